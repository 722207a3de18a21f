kind: struct-alignment
title: {en: One struct on two machines, zh-CN: 同一结构体在两种机器上的布局}
difficulty: 2
language: c
draw:
  machines: {choice: [[i386-sysv, sparc32], [i386-sysv, x86_64-sysv], [win32, i386-sysv], [win64, x86_64-sysv], [arm32, aarch64]]}
  tag: {choice: [record, packet, sample, symbol]}
  members: {members: {count: 5, types: [char, short, int, "int *"], once: [char, long, double], arrays: 1}}
source: |
  struct {{ tag }} {
  {% for member in members %}
      {{ member }}
  {% endfor %}
  };
ask: {give: [offsets, size], machines: "{{ machines }}"}
require: [all_different(sizes), padding > 0, sizes|max <= 64]
