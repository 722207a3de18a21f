sizes:
  pointer: 指针
  struct: 结构体（记录）的每个成员放在下一个满足其对齐值整数倍的偏移处；整体的对齐值取各成员中的最大者，整体大小是该值的整数倍。
  union: 联合体的各成员都从偏移 0 开始；其对齐值取各成员中的最大者，大小是该值的整数倍。
  array: 数组的对齐值与其元素相同。
  pack: 在 `#pragma pack(n)` 之下，各成员的对齐值不超过 n。
struct:
  prompt: 求 `{name}` 在 {machines} 上的存储布局，并填写下表。
  reorder: 再给出一种使其所占空间最小的成员顺序，任写一种即可。
  sizes: "`{machine}` 上各类型的大小/对齐值（字节）：{sizes}。"
  padding-rule: 衬垫只计其直接成员之间及末尾的部分，不计成员内部的。
  bytes: 字节
  answer: 答案
  offset: "`{name}` 的偏移"
  size: "`{name}` 的大小"
  align: "`{name}` 的对齐值"
  padding: "`{name}` 中的衬垫"
  order: 按最优顺序写出成员名
  smallest: 该顺序下的大小
  "on": "{what}（`{machine}`）"
  column: {member: 成员, size: 大小, align: 对齐值, free: 首个空闲字节, padding: 之前的衬垫, offset: 偏移}
  step:
    padded: 各成员到 {end} 处结束。最大的对齐值是 {align}，因此末尾再加 {count} 字节衬垫，大小为 {size}。
    exact: 各成员到 {end} 处结束，恰是最大对齐值 {align} 的整数倍，因此末尾没有衬垫，大小为 {size}。
    map: "{title}。斜线表示未用的字节，衬垫共 {padding} 字节。"
    smallest: 把对齐值大的成员放在前面，每个成员结束处都正好可以放下一个成员，只剩末尾的衬垫。顺序 `{order}` 的大小为 {size}；大小相同的其他顺序也都正确。
    reordered: 按一种最优顺序排列的成员。
mistake:
  no-padding: 你似乎把成员紧挨着存放了。每个成员必须从其对齐值的整数倍处开始，必要时在它之前加衬垫。
  no-tail-padding: 你似乎算到最后一个成员就停止了。结构体的大小要向上取整到其对齐值的整数倍，才能作为数组元素连续存放。
  alignment-is-size: 你似乎按成员的大小来对齐了。应使用它的对齐值；数组、嵌套的结构体以及某些机器上的 `double`，对齐值都小于大小。
  align-to-word: 你似乎把每个成员都按机器字长对齐了。每个成员只需满足自己的对齐值。
  align-to-widest: 你似乎把每个成员都按最大的对齐值对齐了。那是对整个结构体的要求；每个成员只需满足自己的对齐值。
  reuses-tail-padding: 你似乎把下一个成员放进了内层类型末尾的衬垫里。成员占用它的全部大小，包括衬垫。
  union-not-padded: 你似乎认为联合体恰好与其最大的成员一样大。这个大小还要向上取整到联合体的对齐值。
  union-is-sum: 你似乎把联合体各成员的大小相加了。各成员相互重叠，大小由最大的成员决定。
  long-is-eight: 你似乎把 `long` 当成了 8 字节。它在这台机器上的大小以约定为准。
