kind: stack-contents
topic: stack
title: {en: The stack of a recursive function, zh-CN: 递归函数的控制栈}
difficulty: 2
language: c
draw:
  # Built backwards from the result and three quotients, so that there are always four calls.
  g: {int: [1, 6]}
  q1: {int: [2, 5]}
  q2: {int: [1, 3]}
  q3: {int: [1, 3]}
  y: {choice: ["{{ g * q1 * q2 + g }}"]}
  base: {int: [20, 90]}
  keeps: {choice: [true, false]}
source: |
  int x = {{ y * q3 + g * q1 }}, y = {{ y }};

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
require: [frames == 5, largest_value < 150]
