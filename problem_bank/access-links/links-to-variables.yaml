kind: access-links
title: {en: Reaching a non-local variable, zh-CN: 访问非局部变量}
difficulty: 2
language: pascal
draw:
  program: {nest: {procedures: 4, depth: 4, calls: 4, variables: 2}}
source: "{{ program }}"
ask: {give: [uses, offsets], line: "{{ at.here }}"}
require: [hops|length == 4, distinct(hops) >= 3]
