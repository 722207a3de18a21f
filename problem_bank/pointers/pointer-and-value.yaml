kind: program-output
topic: pointers
title: {en: A pointer and a value as arguments, zh-CN: 指针实参与值实参}
difficulty: 1
language: c
draw:
  v: {ints: {between: [1, 9], count: 3}}
  k: {int: [2, 5]}
  first: {choice: ["++*x", "*x += {{ k }}", "*x = *x + y", "*x *= 2"]}
  second: {choice: ["y--", "y += {{ k }}", "y++"]}
  third: {choice: ["z = *x + y", "z += y", "z = z + *x"]}
  calls: {shuffle: ["&x, y", "&y, x"]}
source: |
  int x = {{ v[0] }}, y = {{ v[1] }}, z = {{ v[2] }};

  void p(int *x, int y)
  {
      {{ first }};
      {{ second }};
      {{ third }};
      printf("%d %d %d\n", *x, y, z);
  }

  int main(void)
  {
  {% for call in calls %}
      p({{ call }});
      printf("%d %d %d\n", x, y, z);
  {% endfor %}
  }
require: [largest_value <= 60]
mistakes: [copy-changes-argument]
