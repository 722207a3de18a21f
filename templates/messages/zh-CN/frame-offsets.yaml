field:
  return-address: 返回地址
  control-link: "{control_link}"
  access-link: "{access_link}"
  result-address: 返回值的地址
  return-value: 返回值
  machine-state: 保存的机器状态
  argument-count: 参数个数
  caller-display: 全局 display 地址
  display: display 表
  parameters: 参数
  locals: 局部数据
  temporaries: 临时变量
  dope-vectors: 内情向量
frame:
  unit: {bytes: 字节, cells: 单元}
  grows:
    down: 栈向低地址方向增长，大小以{unit}计。
    up: 栈向高地址方向增长，大小以{unit}计。
  order: 活动记录按入栈顺序依次为：{fields}。
  arguments: {left-to-right: 实参（从左到右）, right-to-left: 实参（从右到左）}
  slots: ，每个实参所占空间为 {slot} {unit}的整数倍
  locals: 局部变量（按声明顺序）
  display: display 表（从最外层到本过程所在层，每层占 {word}）
  sized: "{field}（占 {size}）"
  start: 活动记录的起点
  base: "`{register}` 指向{base}。数据的地址指它的最低地址。"
  aligned: 每个局部变量放在前一个之后最近的、偏移为其对齐值整数倍的位置，空隙不再回填。大小/对齐值：{sizes}。
  unaligned: 不加衬垫。大小：{sizes}。
  reference: "`var` 形参中存放的是指针。"
  rows: 数组按行存放。
  blocks: 程序块的变量排在其外层块的变量之后；不会同时活跃的程序块从同一位置开始分配。
  figure: "`{name}` 的活动记录，高地址在上，偏移以{unit}计。斜线表示未用的空间。"
  schematic: 教材中完整的活动记录从起点起依次为：{fields}。
  figure-block: 此时正在执行从第 {line} 行开始的程序块。
offsets:
  prompt: 按下述教材约定，给出 `{name}` 的活动记录中下列各项的地址，写成 `{register}+n` 或 `{register}-n` 的形式。
  indices: 数组元素的地址用 {indices} 表示，如 `{register}+n+k*{index}`。
  answer: 答案
  address-of: "{what} 的地址"
  on-line: 第 {line} 行的 `{name}`
  size: 局部变量区的大小（{unit}）
  frame-size: 含实参的整个活动记录（{unit}）
  rounded: 局部变量区的大小向上取整到 {slot} 的整数倍。
  column: {pushed: 入栈内容, size: 大小, align: 对齐值, address: 地址}
  step:
    down: 按入栈顺序逐项计算。每一项位于前一项之下，其地址等于前一项的地址减去自身大小；局部变量还要再下移到其对齐值的整数倍处。偏移从 `{register}` 算起。
    up: 按入栈顺序逐项计算。每一项从前一项结束处开始。偏移从 `{register}` 算起。
    indirect: （存放地址）
    static: "`{name}` 是静态变量，位于静态数据区，不占活动记录的空间。"
    array-parameter: "`{name}` 虽然写成数组，但 C 语言只传递指向其首元素的指针。"
    element: "`{element}` 比所在变量的起点 `{start}` 高 `{within}`，因此地址为 `{address}`。"
    size: 局部变量区占 {locals} {unit}，整个活动记录占 {size} {unit}。
mistake:
  forgets-return-address: 你似乎漏掉了返回地址。调用时它被压栈，和其他域一样占用活动记录的空间。
  forgets-access-link: 你似乎漏掉了{access_link}。嵌套过程的活动记录中除了{control_link}，还有{access_link}。
  arguments-reversed: 你似乎把实参的入栈顺序弄反了。顺序以约定为准，最后入栈的实参离栈顶最近。
  arguments-packed: 你似乎只按实参自身的大小分配了空间。每个实参都占完整的参数槽，`char` 也不例外。
  argument-copied: 你似乎把整个实参复制到了活动记录中。对 C 的数组形参和 `var` 形参，传递的只是指针。
  locals-unaligned: 你似乎把局部变量紧挨着存放了。每个局部变量的偏移必须是其对齐值的整数倍。
  array-at-last-element: 你给出的似乎是数组最后一个元素的地址。无论栈向哪个方向增长，数组的地址都是首元素的地址，即最低地址。
  static-in-frame: 你似乎在活动记录中为静态局部变量留了位置。它位于静态数据区，不占栈空间。
  blocks-do-not-share: 你似乎给每个程序块都单独分配了空间。不会同时活跃的程序块共用同一片空间。
  ignores-lower-bound: 你似乎把下标从 0 算起了。应先减去数组的下界。
  index-not-scaled: 你似乎直接加上了下标。应先把下标乘以一个元素（或一行）的大小。
