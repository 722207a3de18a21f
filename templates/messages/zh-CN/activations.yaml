tree:
  prompt: 在草稿纸上画出该程序的活动树，然后填表。
  moment: 所问的控制栈是 `{name}` {nth} 次被调用、刚进入时的栈；按从旧到新的次序列出，包括新的活动记录。
  count: 整个运行中的活动个数
  depth: 栈中同时存在的活动记录的最大个数
  stack: 栈中各个 `{name}` 的实参 `{parameter}`
  rule: '`{name}` 算一个活动，也有活动记录；每次调用都算，即使立即返回。输入输出例程不算。'
  left-to-right: 运算对象和实参从左到右求值。
  step:
    draw: 每次调用是一个结点，它依次发出的调用是它的子结点。
    figure: 活动树。
    marked: 活动树。带阴影的路径就是所问的控制栈。
    totals: 树中共有 {nodes} 个结点。控制栈总是一条从根出发的路径，最长的路径有 {depth} 个结点：{path}。
    stack: 调用按先序发生。到 `{name}` 的{nth} 次调用的路径是 {path}。
stack:
  prompt: 表中按从旧到新的次序列出了{moment}栈中的活动记录。填写此刻各记录中的内容。
  rule: 填写各变量此刻的值，它可能不同于进入过程时的值。
  addresses: '`{name}` 运行时 `{register}` 为 {base}。{control_link}保存调用者的 `{register}`，请写出其数值。各活动记录首尾相接，其间没有临时变量或保存的寄存器。'
  link: '{control_link}'
  static: 静态数据
  value: 值
  static-value: '{name} 的值'
  frame-value: 活动记录 {frame} 中的 `{name}`
  frame-link: 活动记录 {frame} 的{control_link}
  step:
    trace: 跟踪程序运行到该时刻。每次调用都有自己的变量，表中列出的是最新的；静态数据只有一份。
    addresses: 各活动记录的大小（含实参）为：{sizes}。从一个记录到下一个记录，`{register}` 要越过调用者记录的剩余部分和被调者记录的开头部分。
    figure: 控制栈。带阴影的是正在运行的过程。
dead:
  prompt: 考察{moment}的状态，然后填表。
  dangling: '{pointers} 中哪些是悬空指针'
  leaked: 已泄漏的块
  reachable: 未释放且可达的块
  first-use: 继续运行时，首次读写已失效存储单元的行
  rule:
    dangling: 若所指对象的生存期已结束，则指针悬空。复制指针不访问所指对象；已失效的存储单元不会再被分配。
    blocks: 堆块按分配的次序从 1 起编号。若某块未被释放，而从存活的变量出发、经过未释放的块的指针链都到不了它，则它已泄漏。
  step:
    trace: 跟踪各个指针。`#2` 表示第 2 个堆块，`†` 表示生存期已结束的存储单元。
    first-use: 第 {line} 行首次通过悬空指针读写。
  head:
    pointer: 指针
    target: 所指对象
    block: 块
    state: 状态
  block:
    freed: 在第 {line} 行释放
    leaked: 已泄漏：未释放且不可达
    reachable: 未释放且可达
  target:
    nothing: 无
    heap: 第 {line} 行分配的块，尚未释放
    static: '`{name}`，它在静态数据区，整个运行期间都存在'
    stack: '`{name}`，其所在程序块仍在运行'
    dead-heap: 第 {line} 行分配、第 {freed} 行释放的块：悬空
    dead-stack: 第 {line} 行的 `{name}`，其所在程序块已结束：悬空
mistake:
  main-not-counted: 你似乎漏掉了主程序。它是活动树的根，也有活动记录。
  equal-calls-merged: 你似乎把实参相同的调用只算了一次。每次调用都是一个单独的活动。
  tree-is-call-graph: 你似乎数的是过程的个数。活动树中每次调用是一个结点。
  finished-calls-stay: 你似乎把已结束的调用留在了栈中。调用返回时，其活动记录即出栈。
  left-siblings-stay: 你似乎把结点左边的兄弟留在了栈中。它们已经返回，控制栈只是从根出发的那条路径。
  local-outlives-its-block: 你似乎认为局部变量在程序块结束后仍然存在。它的存储随程序块结束而失效，指向它的指针即悬空。
  freed-block-lives-on: 你似乎忽略了已释放的块。`free` 之后，指向该块的所有指针都悬空。
  static-local-dies: 你似乎认为静态局部变量随调用结束而消失。它只是名字是局部的，存储在整个运行期间都存在。
  unfreed-is-leaked: 你似乎把未释放的块都算作泄漏。仍然可达的块并未泄漏。
  freed-is-leaked: 你似乎把已释放的块也算上了。已释放的块已归还，不算泄漏。
