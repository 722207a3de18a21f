kind: stack-contents
topic: stack
title: {en: Mutual recursion with a static local, zh-CN: 带静态局部变量的相互递归}
difficulty: 3
language: c
draw:
  start: {int: [5, 14]}
  seen: {int: [1, 9]}
  down: {int: [1, 3]}
  count: {choice: ["s += n", "s++", "s = s + n - 1"]}
  y: {choice: ["m - 1", "m - 2", "m / 2"]}
source: |
  int x = {{ start }};
  void g(int m);

  void f(int n)
  {
      static int s = {{ seen }};
      {{ count }};
      x--;
      g(n - {{ down }}); @here
  }

  void g(int m)
  {
      int y = {{ y }};
      if (y > 0)
          f(y);
  }

  int main(void)
  {
      g(x);
  }
ask: {line: "{{ at.here }}", visit: 2}
mistakes: [static-starts-afresh]
