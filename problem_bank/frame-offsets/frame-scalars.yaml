kind: frame-offsets
title: {en: Parameters and locals, zh-CN: 形参与局部变量的地址}
difficulty: 1
language: c
draw:
  name: {choice: [update, measure, render, combine]}
  types: {sample: {from: [int, short, double, long, float], count: 2}}
  formals: {shuffle: ["{{ types[0] }}", "{{ types[1] }}", char]}
  locals: {members: {count: 4, types: [short, int, double, "int *"], once: [char], names: [u, v, w, x], arrays: 1, lengths: [2, 9]}}
source: |
  void {{ name }}({{ formals[0] }} a, {{ formals[1] }} b, {{ formals[2] }} c)
  {
  {% for local in locals %}
      {{ local }}
  {% endfor %}
      /* ... */
  }
ask: {give: [parameters, locals, size]}
mistakes: [arguments-reversed]
