kind: frame-offsets
title: {en: A matrix and a static local, zh-CN: 二维数组与静态局部变量}
difficulty: 3
language: c
draw:
  length: {int: [4, 12]}
  formals: {shuffle: [int i, short j, "int v[{{ length }}]"]}
  element: {choice: [short, int, double]}
  rows: {int: [2, 5]}
  columns: {int: [3, 7]}
  others: {members: {count: 2, types: [char, short, int, double], names: [s, t]}}
  locals: {shuffle: ["{{ element }} m[{{ rows }}][{{ columns }}];", "{{ others[0] }}", static int calls;]}
source: |
  void fill({{ formals|join(", ") }})
  {
  {% for local in locals %}
      {{ local }}
  {% endfor %}
      {{ others[1] }}
      m[i][j] = v[calls++];
  }
ask: {give: [parameters, locals, size], elements: ["m[i][j]"]}
mistakes: [static-in-frame]
