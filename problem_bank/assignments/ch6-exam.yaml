title: {en: "Run-time storage organisation: examination", zh-CN: 运行时存储空间的组织：考试}
questions:
  - struct-two-machines
  - frame-matrix
  - links-to-variables
  - display-after-calls
  - passing-global-alias
  - scope-deep-or-shallow
  - storage-directives
  - assembly-arrays
  - heap-coalescing
  - gc-compact-or-copy
