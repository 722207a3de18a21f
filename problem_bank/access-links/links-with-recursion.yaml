kind: access-links
title: {en: Links under recursion, zh-CN: 递归调用时的链}
difficulty: 2
language: pascal
draw:
  program: {nest: {procedures: 5, depth: 4, calls: 7, recursion: true}}
source: "{{ program }}"
ask: {give: [links, calls], line: "{{ at.here }}"}
require: [3 <= links_unlike_control <= 4]
mistakes: [recursion-links-to-itself]
