kind: parameter-passing
title: {en: A global that is also an argument, zh-CN: 既是全局变量又是实参}
difficulty: 2
language: c
draw:
  g: {int: [2, 9]}
  h: {int: [1, 9]}
  call: {choice: ["g, h", "h, g", "g, g"]}
  body: {statements: {count: 3, targets: [x, y, g], operands: [x, y, g]}}
  order: {choice: [left-to-right, right-to-left]}
source: |
  int g = {{ g }}, h = {{ h }};

  void f(int x, int y)
  {
  {% for statement in body %}
      {{ statement }};
  {% endfor %}
  }

  int main(void)
  {
      f({{ call }});
      printf("%d %d\n", g, h);
  }
ask: {passing: [value, reference, copy-restore], copy_back: "{{ order }}"}
require: [all_different(answers), largest_value <= 60, smallest_output >= 0]
