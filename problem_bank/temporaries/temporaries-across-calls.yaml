kind: temporaries
title: {en: Values that must survive a call, zh-CN: 调用期间必须保存的值}
difficulty: 2
language: c
draw:
  v: {shuffle: [i, j, k]}
  t: {sample: {from: ["i + j", "i / k", "j - k", "k * i", "j + 1", "k - 2"], count: 3}}
  value:
    choice:
      - "({{ t[0] }}) * (({{ t[1] }}) + f({{ v[1] }})) - g({{ t[2] }})"
      - "f({{ t[0] }}) + ({{ t[1] }}) * g({{ t[2] }})"
      - "({{ t[0] }}) * f({{ t[1] }}) + g({{ t[2] }})"
      - "({{ t[0] }}) - f(({{ t[1] }}) * g({{ t[2] }}))"
      - "g({{ t[0] }}) * ({{ t[1] }}) + f({{ t[2] }})"
source: |
  int x[20], f(int), g(int);

  void p(int i, int j, int k)
  {
      x[{{ v[0] }}] = {{ value }}; @here
  }
ask: {line: "{{ at.here }}"}
