title: {en: Run-time storage organisation, zh-CN: 运行时存储空间的组织}
questions:
  - {template: struct-offsets, points: 10}
  - {template: frame-array-element, points: 15}
  - {template: links-with-recursion, points: 15}
  - {template: passing-changing-index, points: 15}
  - {template: scope-static-or-dynamic, points: 10}
  - {template: tree-of-two-calls, points: 10}
  - {template: stack-of-gcd, points: 15}
  - {template: heap-first-and-best-fit, points: 10}
