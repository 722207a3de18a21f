cache:
  array: 数组 `{array}` 从地址 {start} 开始，每个元素 {element} 字节。
  records: 数组 `{array}` 从地址 {start} 开始，元素是 {element} 字节的记录，其第一个成员 `{member}` 占 {size} 字节。
  prompt: 每一行的循环开始时高速缓存都是空的。请填表。
  rule:
    size: 高速缓存有 {lines} 行，每行 {size} 字节。内存按此大小分块，从 0 起编号；未命中时装入整块。
    full: 块可以放入任意一行，替换最久未使用的块。
    direct: 采用直接映射：第 n 块放入第 n mod {sets} 行。
    sets: 第 n 块放入第 n mod {sets} 组（每组 {ways} 行），替换组内最久未使用的块。
    reads: 只有数组经由高速缓存读取，从左到右进行。
    row-major: 数组按行存放。
    column-major: 数组按列存放。
    time: 每次读取需 {hit} 个周期，未命中时另加 {penalty} 个周期。
    rounding: 四舍五入。
  loops: 循环
  misses: 未命中次数
  time: 读取的总周期数
  mean: 平均访问周期数（两位小数）
  blank: 第 {number} 行：{what}
  step:
    blocks: 地址除以 {size} 取整即其块号。依次写出每次读取的块号，很快就能看出规律。
    figure: 第 {number} 行：最初若干次读取的块号，带阴影的未命中。
    once: '{reads} 次读取涉及 {blocks} 个块。没有块在仍被需要时被替换，所以未命中 {misses} 次。'
    evicted: '{reads} 次读取只涉及 {blocks} 个块，但块在再次被读之前已被替换，所以未命中 {misses} 次。'
    time: 共需 {reads} × {hit} + {misses} × {penalty} = {time} 个周期。
    mean: 平均为 {hit} + {penalty} × {misses} ÷ {reads} = {mean} 个周期。
mistake:
  other-array-order: 你似乎弄反了数组的存放次序。约定说明了是按行还是按列存放。
  members-side-by-side: 你似乎认为被读取的成员是连续存放的。它们之间相隔整个记录。
  miss-loads-one-element: 你似乎认为未命中时只装入一个元素。装入的是整块，块内其他元素随后都命中。
  nothing-evicted: 你似乎保留了所有的块。高速缓存容量有限，新块会替换旧块。
  any-line-will-do: 你似乎把块放入了任意空行。块号决定了它必须放在哪里。
  penalty-replaces-hit-time: 你似乎对未命中只计了额外的周期。它同样要花命中所需的时间。
