kind: stack-contents
topic: stack
title: {en: The stack of a recursive function, zh-CN: 递归函数的控制栈}
difficulty: 2
language: c
draw:
  x: {int: [20, 99]}
  y: {int: [6, 40]}
  base: {int: [20, 90]}
  keeps: {choice: [true, false]}
source: |
  int x = {{ x }}, y = {{ y }};

  int gcd(int u, int v)
  {
      if (v == 0)
          return u; @here
  {% if keeps %}
      u = u % v;
      return gcd(v, u);
  {% else %}
      return gcd(v, u % v);
  {% endif %}
  }

  int main(void)
  {
      x = gcd(x, y);
  }
ask: {line: "{{ at.here }}", base: "{{ base * 100 }}"}
require: [frames == 5, x > y]
