kind: access-links
title: {en: Nesting depths and links on the stack, zh-CN: 嵌套深度与栈中的链}
difficulty: 1
language: pascal
draw:
  program: {nest: {procedures: 5, depth: 4, calls: 5}}
source: "{{ program }}"
ask: {give: [depths, links], line: "{{ at.here }}"}
require: [links_unlike_control == 2]
