kind: activation-tree
topic: activation-trees
title: {en: A function that calls itself twice, zh-CN: 两次调用自身的函数}
difficulty: 1
language: c
draw:
  n: {int: [5, 12]}
  least: {int: [1, 4]}
  calls: {sample: {from: [n - 1, n - 2, n - 3, n - 4, n / 2, n / 3], count: 2}}
source: |
  int f(int n)
  {
      int s, t;
      if (n <= {{ least }})
          return 1;
      s = f({{ calls[0] }});
      t = f({{ calls[1] }});
      return s + t;
  }

  int main(void)
  {
      printf("%d\n", f({{ n }}));
  }
require: [10 <= work <= 16]
