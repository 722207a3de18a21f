kind: variable-length-arrays
topic: variable-length-data
title: {en: Dope vectors, zh-CN: 内情向量}
difficulty: 3
language: c
draw:
  v: {ints: {between: [3, 8], count: 2}}
  index: {ints: {between: [1, 4], count: 2}}
  types: {sample: {from: [short, int, double], count: 2}}
  locals: {shuffle: ["{{ types[0] }} a[n][m];", "{{ types[1] }} b[m + 1];", "int i;"]}
source: |
  void f(int n, int m)
  {
  {% for local in locals %}
      {{ local }}
  {% endfor %}
      a[{{ index[0] }}][{{ index[1] }}] = 0; @here
  }

  int main(void)
  {
      f({{ v[0] }}, {{ v[1] }});
  }
ask: {line: "{{ at.here }}", dope_vectors: true, elements: {a: "{{ index }}"}}
mistakes: [column-by-column]
