kind: storage-classes
title: {en: Storage classes, zh-CN: 存储类别}
difficulty: 1
language: c
draw:
  v: {ints: {between: [2, 40], count: 3}}
  outer: {shuffle: [["static long ", " = {{ v[0] }}"], ["short ", " = {{ v[1] }}"]]}
  inner:
    sample:
      from:
        - ["static int ", " = {{ v[2] }}"]
        - ["int ", " = n + 1"]
        - ["int ", ""]
        - ["char *", " = malloc(n)"]
        - ["static long ", ""]
      count: 3
source: |
  {{ outer[0]|join("a") }};
  {{ outer[1]|join("b") }};

  void f(int n)
  {
      {{ inner[0]|join("c") }};
      {{ inner[1]|join("d") }};
      {{ inner[2]|join("e") }};
  }
ask: {give: [region, scope, initialised]}
mistakes: [scope-is-lifetime]
