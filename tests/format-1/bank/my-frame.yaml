kind: frame-offsets
title: {en: The address of an element, zh-CN: 数组元素的地址}
difficulty: 2
language: c
draw:
  formals: {shuffle: [int i, char c, double d]}
  element: {choice: [short, int, double, long]}
  length: {int: [5, 14]}
  index: {int: [2, 4]}
  others: {members: {count: 2, types: [char, short, int, double], names: [x, y]}}
  locals: {shuffle: ["{{ element }} a[{{ length }}];", "{{ others[0] }}", "{{ others[1] }}"]}
source: |
  void f({{ formals|join(", ") }})
  {
  {% for local in locals %}
      {{ local }}
  {% endfor %}
      a[i] = a[{{ index }}];
  }
ask: {give: [parameters, locals, size], elements: ["a[{{ index }}]", "a[i]"]}
mistakes: [array-at-last-element]
