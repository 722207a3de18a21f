kind: tracing-collector
topic: garbage-collection
title: {en: Mark and sweep, zh-CN: 标记-清扫}
difficulty: 1
language: scenario
draw:
  heap: {graph: {objects: 8, pointers: 9, roots: 1, deletions: 1}}
  sizes: {ints: {between: [8, 56], count: 8, step: 4}}
source: |
  roots: {{ heap.roots }}
  objects: {{ heap.objects }}
  changes: {{ heap.changes }}
  sizes: {{ sizes }}
ask: {collector: mark-sweep}
require: [2 <= garbage <= 3]
mistakes: [marks-breadth-first]
