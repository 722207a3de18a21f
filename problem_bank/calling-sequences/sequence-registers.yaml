kind: calling-sequence
topic: calling-sequences
title: {en: The registers through a call, zh-CN: 调用过程中的寄存器}
difficulty: 2
language: c
draw:
  style: {choice: ["", "__stdcall "]}
  arguments: {choice: [{formals: "int a", actuals: x}, {formals: "int a, int b", actuals: "x, 2"}, {formals: "int a, char c", actuals: "x, 'k'"}]}
  length: {int: [2, 9]}
  ebp: {int: [10, 90]}
source: |
  int {{ style }}f({{ arguments.formals }})
  {
      int t[{{ length }}];
      t[0] = a;
      return t[0];
  }

  int main(void)
  {
      int x = {{ length }};
      f({{ arguments.actuals }}); @call
      return 0;
  }
ask: {line: "{{ at.call }}", ebp: "{{ ebp * 100 }}"}
