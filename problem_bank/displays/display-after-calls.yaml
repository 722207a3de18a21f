kind: displays
title: {en: The display after a chain of calls, zh-CN: 一串调用之后的显示表}
difficulty: 2
language: pascal
draw:
  program: {nest: {procedures: 6, depth: 4, calls: 7, recursion: true}}
source: "{{ program }}"
ask: {line: "{{ at.here }}"}
require: [depth >= 3]
mistakes: [entry-per-frame]
