heap:
  prompt: 堆的初始状态见第一个表。按次序处理各请求（每种策略都从初始状态开始），写出每个新块的地址，再写出最后剩下的空闲块的情况。
  address: 地址
  size: 大小
  state: 内容
  unused: 空闲
  request: 请求
  block: '`{name}` 的地址'
  under: '{what}（{policy}）'
  free: 各空闲块的大小（按地址次序）
  largest: 使 `malloc(n)` 成功的最大 n
  policy:
    first-fit: 首次适配
    best-fit: 最佳适配
    next-fit: 下次适配
  rule:
    list: 大小以字节计，空闲表按地址排序。
    first-fit: 首次适配取第一个足够大的空闲块。
    best-fit: 最佳适配取足够大的空闲块中最小的，大小相同时取靠前的。
    next-fit: 下次适配从上次所用空闲块的剩余部分（若无剩余则从下一块）开始查找，到末尾后回到开头；第一次从地址 0 开始。
    header: 每个块另需 {header} 字节的块头；块的地址指块头的地址。空闲块的大小包括它的全部字节。
    no-header: 块没有块头。
    align: 块的总大小向上取整到 {align} 的倍数。
    low: 从空闲块的低地址端切出新块，其余部分仍空闲。
    high: 从空闲块的高地址端切出新块，其余部分仍空闲。
    remainder: 若剩余部分不足 {least} 字节，则整个空闲块都分给它。
    coalesce: 释放的块立即与相邻的空闲块合并。
    no-coalesce: 空闲块不合并。
    refused: 无法满足的请求不改变堆，其地址写 -1。
  step:
    before: 之前
    after: 之后
    figure: 堆。带阴影的块正在使用，空闲块中标的是其大小。
    sizes: 空闲块大小
    cut: 从大小为 {size} 的空闲块中取地址 {at} 起的 {taken} 字节
    freed: 在地址 {start} 处得到大小为 {size} 的空闲块
    refused: 没有空闲块达到 {needed} 字节
    nothing: 没有可释放的块
    largest: 一个块必须位于同一个空闲块内，所以只看最大的空闲块，并扣除块头和取整的部分。其余空闲字节成了碎片。
  prompt-one: 堆的初始状态见第一个表。按次序处理各请求，写出每个新块的地址，再写出最后剩下的空闲块的情况。
mistake:
  always-first-fit: 这是首次适配的结果。最佳适配要比较所有空闲块，下次适配从上次结束处开始。
  best-fit-takes-largest: 你似乎取了最大的空闲块。最佳适配取足够大的空闲块中最小的。
  next-fit-skips-remainder: 你似乎从上次所用空闲块之后开始查找。下次适配先看它的剩余部分。
  remainder-leaves-list: 你似乎用掉了整个空闲块。多出的部分仍留在空闲表中。
  splits-any-remainder: 你似乎切出了过小的剩余部分。它应一并分给该块。
  cuts-from-other-end: 你似乎从空闲块的另一端切出了新块。约定说明了从哪一端切。
  header-forgotten: 你似乎漏掉了块头。每个块都要在请求的大小之外加上块头。
  request-not-rounded: 你似乎没有按约定把块的大小向上取整。
  no-coalescing: 你似乎没有合并相邻的空闲块。释放的块要与它们合并。
  coalesces-upwards-only: 你似乎只与后面的空闲块合并了。它也要与前面的空闲块合并。
  holes-add-up: 你似乎把不相邻的空闲块加在了一起。一个块必须位于同一个空闲块内。
