kind: assembly
title: {en: Indexing in assembly, zh-CN: 汇编代码中的下标运算}
difficulty: 3
language: c
draw:
  element: {choice: [short, int, long]}
  formals: {shuffle: ["{{ element }} **a", int b, int c, int d]}
  own: {choice: [short, int]}
  length: {int: [3, 9]}
  style: {choice: ["", "__stdcall "]}
source: |
  void {{ style }}f({{ formals[0] }}, {{ formals[1] }},
         {{ formals[2] }}, {{ formals[3] }})
  {
      {{ own }} t[{{ length }}];
      a[b][c] = d;
      t[b] = c;
  }
ask: {gaps: 7}
require: ["'scale' in meanings"]
