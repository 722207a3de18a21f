links:
  prompt:
    depths: 写出各过程的嵌套深度。
    links: 表中按从旧到新的次序列出了{moment}栈中的活动记录。写出各{access_link}所指活动记录的编号。
    uses: 对第 {line} 行的每个变量，写出访问它需要沿{access_link}走几步。
    offsets: 写出第 {line} 行的每个变量在其所在活动记录中相对于 `{register}` 的偏移（带符号的整数）。
    calls: 对每个调用，写出调用者为找到被调过程的{access_link}所应指向的记录，需要沿链走几步。
  rule:
    link: 采用静态作用域。{access_link}指向直接外层过程的一个活动记录。
    depth: '`{name}` 的嵌套深度为 {depth}。'
    uses: 局部变量走 0 步；`{name}` 的变量也同样沿链访问。
    calls: 到调用者自己的活动记录为 0 步。
  head:
    procedure: 过程
    depth: 嵌套深度
    frame: 活动记录
    link: '{access_link}指向'
    variable: 变量
    uses: 沿链步数
    offsets: 偏移
    call: 调用
    parent: 声明于
    why: 如何确定
  call: '`{caller}` 调用 `{callee}`'
  blank:
    depth: '`{name}` 的嵌套深度'
    link: 活动记录 {frame} 的{access_link}
    use: 访问 `{name}` 的沿链步数
    offset: '`{name}` 的偏移'
    call: '{call} 时的沿链步数'
  step:
    depths: 过程的嵌套深度比它的直接外层过程大 1。
    links: 按调用的次序，逐个确定新活动记录的{access_link}。
    figure: 控制栈。带阴影的是正在运行的过程。
    uses: 访问变量的沿链步数等于使用处的深度减去声明处的深度，与栈中间隔多少个活动记录无关。
    calls: 调用者的沿链步数等于它的深度减去被调过程的深度，再加 1。
  why:
    own: '`{callee}` 就声明在调用者 `{caller}` 中。'
    followed: '`{callee}` 声明在 `{parent}` 中，从 `{caller}` 沿链走 {count} 步可达。'
    passed: '`{callee}` 是连同它的链一起传来的，即传递者当时可见的那个 `{parent}` 的活动记录。'
mistake:
  link-is-caller: 你似乎让{access_link}指向了调用者。那是{control_link}；{access_link}指向正文中的直接外层过程。
  recursion-links-to-itself: 你似乎让递归调用指向了同一过程的前一个活动记录。两者都应指向其直接外层过程的活动记录。
  passed-link-from-caller: 你似乎让调用者来确定过程参数的链。它在过程被传递时就已确定，并随过程一起传递。
  passed-link-is-newest: 你似乎让过程参数指向了其外层过程最新的活动记录。它保持被传递时可见的那个记录。
  other-outermost-depth: 你的深度都差 1。约定给出了主程序的深度。
  counts-frames: 你似乎数的是经过的活动记录个数。应当数其间的链，局部变量为 0 步。
  call-hops-are-difference: 你似乎只取了深度之差。链要指向被调过程的直接外层，步数为调用者深度减被调过程深度再加 1。
