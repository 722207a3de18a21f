kind: name-binding
topic: scope
title: {en: Which declaration is meant, zh-CN: 名字对应哪个声明}
difficulty: 1
language: c
draw:
  v: {shuffle: [a, b, c]}
  middle: {sample: {from: [a, b, c], count: [1, 2]}}
  left: {sample: {from: [a, b, c], count: [1, 2]}}
  right: {sample: {from: [a, b, c], count: 1}}
source: |
  int {{ v[0] }} = 1, {{ v[1] }} = 1;
  int main(void)
  {
      int {{ v[2] }} = 2;
      {
          int {{ middle|join(" = 3, ") }} = 3;
          {
              int {{ left|join(" = 4, ") }} = 4;
              printf("%d\n", a + b + c); @first
          }
          {
              int {{ right[0] }} = 5;
              printf("%d\n", a + b + c); @second
          }
      }
  }
ask: {lines: ["{{ at.first }}", "{{ at.second }}"]}
mistakes: [nearest-in-text]
