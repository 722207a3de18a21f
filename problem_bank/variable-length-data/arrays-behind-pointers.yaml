kind: variable-length-arrays
topic: variable-length-data
title: {en: Arrays sized at run time, zh-CN: 运行时才确定大小的数组}
difficulty: 2
language: c
draw:
  v: {ints: {between: [3, 12], count: 2}}
  types: {sample: {from: [short, int, double], count: 2}}
  second: {choice: [m, n + m, 2 * m]}
  locals: {shuffle: ["{{ types[0] }} a[n];", "{{ types[1] }} b[{{ second }}];", "int i;"]}
source: |
  void f(int n, int m)
  {
  {% for local in locals %}
      {{ local }}
  {% endfor %}
      i = 0; @here
  }

  int main(void)
  {
      f({{ v[0] }}, {{ v[1] }});
  }
ask: {line: "{{ at.here }}"}
