kind: struct-alignment
title: {en: Offsets and padding, zh-CN: 成员的偏移与衬垫}
difficulty: 1
language: c
abi: "{{ machine }}"
draw:
  machine: {choice: [i386-sysv, x86_64-sysv, sparc32, win64]}
  tag: {choice: [node, entry, item, token, cell]}
  members: {members: {count: 6, types: [char, short, int, long, float, "char *"], once: [char, double], arrays: 1}}
source: |
  struct {{ tag }} {
  {% for member in members %}
      {{ member }}
  {% endfor %}
  };
ask: {give: [offsets, size, align, padding]}
require: [gaps >= 2, size <= 64]
mistakes: [no-padding]
