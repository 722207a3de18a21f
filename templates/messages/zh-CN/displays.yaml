display:
  prompt:
    global: 第一个表按从旧到新的次序列出了{moment}栈中的活动记录。写出各记录中保存的显示表项，以及显示表各项所指活动记录的编号。
    per-frame: 表中按从旧到新的次序列出了{moment}栈中的活动记录。写出各记录中的嵌套层次显示表，各项用所指活动记录的编号表示。
  rule:
    global: 只有一张嵌套层次显示表 `d`，以嵌套深度为下标。过程进入时把本深度的表项保存在自己的活动记录中，再让该项指向自己的记录；返回时恢复该项。空的表项写 0，开始时各项均为空。
    per-frame: 每个活动记录都有自己的显示表，从最外层到本层每层一项，按此次序排列。
  head:
    global: 保存的表项
    per-frame: 显示表
    entry: 表项
    target: 指向
    copied: 复制的项数
  blank:
    global: 活动记录 {frame} 中保存的表项
    per-frame: 活动记录 {frame} 的显示表
    entry: '`{entry}` 所指的活动记录'
  step:
    global: 逐次跟踪调用和返回时显示表的变化。每次调用先保存将被改写的那一项。
    per-frame: 新的活动记录从调用者的显示表中复制本层以外各层的表项，再添上自己。
    chains: 每张显示表就是把该记录的{access_link}从最外层起依次列出。
    call: '`{name}` 开始，成为记录 {number}'
    return: '`{name}` 返回'
    saved: '保存的 {entry}: {number}'
    figure: 控制栈，以及正在运行的过程可以使用的表项。
mistake:
  entry-per-frame: 你似乎为每个活动记录设了一个表项。显示表是每个嵌套深度一项。
  saves-caller: 你似乎保存的是调用者的活动记录。应当保存的是本过程所在深度原来的表项。
  display-omits-own-frame: 你似乎漏掉了本活动记录。它是自己的显示表的最后一项。
