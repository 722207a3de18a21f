title: {en: Run-time storage organisation, zh-CN: 运行时存储空间的组织}
course: {en: "Compilers, chapter 6", zh-CN: 编译原理 第 6 章}
questions: [struct-offsets, struct-nested, frame-scalars, frame-array-element]
