arrays:
  prompt: 写出{moment}，`{name}` 的活动中的下列地址，形如 `{register}+n` 或 `{register}-n`。
  pointer: 指向 `{name}` 的指针所在的地址
  dope-vector: '`{name}` 的内情向量所在的地址'
  start: 数组 `{name}` 的起始地址
  element: '`{element}` 的地址'
  top: '`{top}` 中的地址'
  rule:
    pointer: 变长数组在局部变量中只占一个指针。
    dope-vector: 变长数组在局部变量中只占一个内情向量：一个指针，另外每一维各有一个同样大小的域。
    place: 数组本身在所有局部变量之后按声明次序压栈，0 号元素在最低地址。元素的大小：{sizes}。
    rounded: 局部变量和每个数组所占的空间都向上取整到 {slot} 的倍数；数组从其空间的低地址端开始。
    top-down: '`{top}` 保存已用的最低地址。'
    top-up: '`{top}` 保存已用的最高地址。'
  head:
    array: 数组
    size: 各维长度 × 元素大小
    room: 所占空间
    start: 起始地址
  cell:
    pointer: 指向 {name} 的指针
    dope-vector: '{name} 的内情向量'
  step:
    fixed: 固定部分由编译器安排，到 `{edge}` 为止。数组紧随其后，长度由本次调用决定。
    element: '`{element}` 之前有 {before} 个元素，所以它比数组的起始地址高 {within}。'
    figure: 活动记录及其数组，高地址在上。
temporaries:
  prompt: 第 {line} 行要计算下列各值。对每个调用，写出在它运行期间必须保存的那些值的字母。
  rule: 先计算赋值目标的地址。运算对象和实参从左到右计算，每个运算一旦可以进行就立即进行。简单变量和常数在运算时才读取。调用自己的实参在调用时即被用掉。
  address: '`{text}` 的地址'
  blank: 调用 `{call}` 期间须保存的值
  head:
    kept: 须保存的值
    value: 计算
    used: 用于步骤
    across: 跨越的调用
  step: 若一个值在调用之前算出、在调用之后才使用，它就必须在调用期间保存。
mistake:
  length-not-scaled: 你似乎把数组的长度当成了它的大小。还要乘以元素的大小。
  starts-at-far-end: 你似乎让数组从高地址端开始。不论栈向哪个方向增长，0 号元素都在最低地址。
  top-ignores-arrays: 你似乎只算到活动记录的固定部分。栈顶在各数组之外。
  column-by-column: 你似乎按列存放了数组。C 语言按行存放。
  keeps-all-earlier: 你似乎保存了之前算出的所有值。已经用过的值不再需要。
  keeps-arguments: 你似乎保存了该调用自己的实参。它们已交给被调者，之后不再需要。
  forgets-target-address: 你似乎漏掉了赋值目标的地址。它最先算出，最后才用到。
