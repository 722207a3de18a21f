kind: activation-tree
topic: activation-trees
title: {en: A function that calls itself twice, zh-CN: 两次调用自身的函数}
difficulty: 1
language: c
draw:
  least: {int: [1, 4]}
  less: {ints: {between: [1, 5], count: 2}}
  more: {int: [0, 2]}
source: |
  int f(int n)
  {
      int s, t;
      if (n <= {{ least }})
          return 1;
      s = f(n - {{ less[0] }});
      t = f(n - {{ less[1] }});
      return s + t;
  }

  int main(void)
  {
      printf("%d\n", f({{ least + less[0] + less[1] + more }}));
  }
require: [10 <= work <= 16]
