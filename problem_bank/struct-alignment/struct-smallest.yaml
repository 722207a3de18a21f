kind: struct-alignment
title: {en: The smallest order of members, zh-CN: 最省空间的成员顺序}
difficulty: 2
language: c
abi: "{{ machine }}"
draw:
  machine: {choice: [x86_64-sysv, sparc32, win64]}
  members: {members: {count: 5, types: [char, short, int, long], once: [char, double], arrays: [1, 2], lengths: [2, 7]}}
source: |
  struct record {
  {% for member in members %}
      {{ member }}
  {% endfor %}
  };
ask: {give: [size, padding, smallest]}
require: [saving > 0, size <= 80]
