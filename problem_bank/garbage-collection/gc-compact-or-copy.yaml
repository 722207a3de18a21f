kind: tracing-collector
topic: garbage-collection
title: {en: A collector that moves objects, zh-CN: 移动对象的回收器}
difficulty: 3
language: scenario
draw:
  heap: {graph: {objects: 9, pointers: 11, roots: 2, deletions: 1, moves: 1}}
  sizes: {ints: {between: [8, 56], count: 9, step: 4}}
  collector: {choice: [mark-compact, copying]}
source: |
  roots: {{ heap.roots }}
  objects: {{ heap.objects }}
  changes: {{ heap.changes }}
  sizes: {{ sizes }}
  to_space: 1000
ask: {collector: "{{ collector }}"}
require: [garbage == 3]
