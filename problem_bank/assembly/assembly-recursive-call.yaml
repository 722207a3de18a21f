kind: assembly
title: {en: Gaps in a listing, zh-CN: 补全汇编代码}
difficulty: 2
language: c
draw:
  formals: {shuffle: [i, k, m]}
  locals: {shuffle: ["long j;", "short s;", "char c;"]}
  pad: {int: [2, 9]}
  use: {sample: {from: [i, k, m], count: 3}}
source: |
  void func(long {{ formals|join(", long ") }})
  {
      char name[{{ pad }}];
  {% for local in locals %}
      {{ local }}
  {% endfor %}
      j = {{ use[0] }} - 1;
      s = {{ use[1] }};
      func(j, s, {{ use[2] }});
  }
ask: {gaps: 6}
