kind: data-directives
topic: storage-classes
title: {en: Directives for static data, zh-CN: 静态数据的伪指令}
difficulty: 2
language: c
draw:
  v: {ints: {between: [2, 40], count: 4}}
  class: {shuffle: ["static ", "", ""]}
  types: {sample: {from: [char, short, long, double], count: 3}}
  length: {int: [3, 9]}
  rest: {shuffle: [" = {{ v[0] }}", "[{{ length }}]", "[{{ length }}] = { {{ v[1] }} }"]}
  inner: {sample: {from: [["static long ", " = {{ v[2] }}"], ["short ", " = {{ v[3] }}"], ["static int ", ""]], count: 2}}
source: |
  {{ class[0] }}{{ types[0] }} aa{{ rest[0] }};
  {{ class[1] }}{{ types[1] }} bb{{ rest[1] }};
  {{ class[2] }}{{ types[2] }} cc{{ rest[2] }};

  void f(void)
  {
      {{ inner[0]|join("dd") }};
      {{ inner[1]|join("ee") }};
  }
