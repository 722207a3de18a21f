kind: cache-misses
topic: locality
title: {en: Records or separate arrays, zh-CN: 记录数组与分立数组}
difficulty: 3
language: scenario
draw:
  n: {choice: [24, 32, 40, 48, 56, 64]}
  record: {choice: [8, 16]}
  lines: {choice: [4, 8]}
  shift: {choice: [0, 0, 32, 64]}
  hit: {int: [1, 4]}
  penalty: {choice: [10, 15, 25, 30, 50]}
source: |
  cache: {lines: {{ lines }}, line_size: 32, ways: 1, hit_time: {{ hit }}, miss_penalty: {{ penalty }}}
  arrays:
    r: {shape: [{{ n }}], element: {{ record }}, member: key}
    x: {shape: [{{ n }}], element: 4, start: 1024}
    y: {shape: [{{ n }}], element: 4, start: {{ 2048 + shift }}}
  nests:
    - {loops: {i: {{ n }}}, reads: {r: [i]}}
    - {loops: {i: {{ n }}}, reads: {x: [i]}}
    - {loops: {i: {{ n }}}, reads: {x: [i], y: [i]}}
ask: {give: [misses, mean]}
