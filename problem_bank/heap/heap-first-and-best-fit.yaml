kind: heap-allocation
topic: heap
title: {en: First fit and best fit, zh-CN: 首次适配与最佳适配}
difficulty: 1
language: scenario
draw:
  holes: {ints: {between: [20, 120], count: 4, step: 10}}
  used: {ints: {between: [10, 60], count: 3, step: 10}}
  sizes: {ints: {between: [10, 80], count: 4, step: 5}}
source: |
  chunks:
    - {size: {{ holes[0] }}}
    - {size: {{ used[0] }}, name: X}
    - {size: {{ holes[1] }}}
    - {size: {{ used[1] }}, name: Y}
    - {size: {{ holes[2] }}}
    - {size: {{ used[2] }}, name: Z}
    - {size: {{ holes[3] }}}
  requests:
  {% for size in sizes %}
    - {allocate: {{ "ABCD"[loop.index0] }}, size: {{ size }}}
  {% endfor %}
ask: {policies: [first-fit, best-fit]}
require: [all_different(heaps), refused <= 1]
