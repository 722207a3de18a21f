kind: reference-counts
topic: garbage-collection
title: {en: Reference counting, zh-CN: 引用计数}
difficulty: 2
language: scenario
draw:
  heap: {graph: {objects: 8, pointers: 10, roots: 2, deletions: 1, moves: 1}}
source: "{{ heap }}"
require: [freed >= 1, missed >= 2]
