objects:
  prompt: 表中列出了堆中的对象及其所指的对象。根为 {roots}。
  changes: 随后依次：{changes}。
  deleted: 指针 {pointer} 被置空
  moved: 指针 {pointer} 改为指向 `{new}`
  object: 对象
  fields: 指向
  changes-one: 随后，{changes}。
counts:
  prompt: 该堆用引用计数管理。写出上述改变之后的情况。
  rule: 来自根的指针同样计数。先增加新目标的计数，再减少原目标的计数。计数变为 0 的对象立即释放，它的指针随之不再计数。
  counts: '`{names}` 的引用计数（按此次序，已释放的写 0）'
  freed: 被释放的对象
  missed: 不可达但未被释放的对象
  step:
    table: 对象的计数就是指向它的指针个数。逐一跟踪每次改变，以及由此释放的每个对象。
    freed: 释放 `{name}`
    figure: 改变前后的对象。
    cycle: 带阴影的对象不可达，但环使它们的计数不为 0。
tracing:
  prompt:
    mark-sweep: 然后运行标记-清扫回收器。
    mark-compact: 然后运行标记-压缩回收器。
    copying: 然后运行 Cheney 复制回收器。
  rule:
    mark-sweep: 标记按深度优先递归进行：对象首次被访问时即标记，根和指针按所列次序处理，改变后的指针位置不变。清扫时合并相邻的空闲块；此外没有别的空闲空间。
    mark-compact: 存活对象向地址 0 滑动，保持原有次序，其间不留空隙。
    copying: 目标空间从地址 {start} 开始。先复制根所指的对象，再依次扫描各副本。根和指针按所列次序处理，改变后的指针位置不变。
  garbage: 成为垃圾的对象
  marked: 存活对象（按标记的次序）
  free: 各空闲块的大小（按地址次序）
  order: 存活对象（按新地址的次序）
  addresses: 它们的新地址
  step:
    collected: 回收时
    figure: 从根出发到不了带阴影的对象，所以它们是垃圾。
    mark-sweep: 标记时沿一个指针走到底再处理下一个，次序为 `{order}`。清扫时释放其余对象。
    mark-compact: 存活对象按地址次序为 `{order}`。每个对象的新地址是它之前各存活对象的大小之和。
    copying: 目标空间本身就是队列，所以按广度优先复制：`{order}`。它们从地址 {start} 起依次存放。
    to-space: 回收之后的目标空间。
mistake:
  counting-frees-cycles: 你似乎释放了环中的对象。它们互相指向，计数不会变为 0。
  freeing-does-not-cascade: 你似乎释放第一个对象后就停止了。它的指针也随之消失，其他对象的计数要相应减少。
  lowers-all-downstream: 你似乎减少了该指针下游所有对象的计数。只有其直接目标的计数减少，除非该目标因此被释放。
  roots-not-counted: 你似乎没有算上根。来自根的指针也要计数。
  pointed-at-is-live: 你似乎保留了所有被指向的对象。只有从根可达的对象才是存活的。
  first-root-only: 你似乎只从一个根出发。每个根可达的对象都是存活的。
  marks-breadth-first: 你似乎是逐层标记的。递归标记先沿一个指针走到底。
  compacts-in-visiting-order: 你似乎按访问次序放置了对象。滑动压缩保持它们在内存中的次序。
  copies-depth-first: 你似乎按深度优先复制。Cheney 回收器把副本当作队列扫描，即广度优先。
  copies-in-address-order: 你似乎保持了原来的次序。复制回收器按到达对象的先后放置它们。
  sweep-does-not-merge: 你似乎没有合并相邻的空闲块。清扫时要把它们合成一块。
