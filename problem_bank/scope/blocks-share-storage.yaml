kind: frame-offsets
topic: scope
title: {en: Blocks that share storage, zh-CN: 共用存储的程序块}
difficulty: 2
language: c
draw:
  outer: {members: {count: 2, types: [int, short, double], names: [a, b]}}
  middle: {members: {count: 1, types: [int, char, double], names: [b], arrays: [0, 1]}}
  first: {members: {count: 2, types: [int, char, short], names: [a, c], arrays: 1}}
  second: {members: {count: 1, types: [int, short, double], names: [b], arrays: 1}}
source: |
  void f(void)
  {
      {{ outer|join(" ") }}
      {
          {{ middle[0] }}
          {
              {{ first|join(" ") }}
          }
          {
              {{ second[0] }}
          }
      }
  }
ask: {give: [locals, size]}
mistakes: [blocks-do-not-share]
