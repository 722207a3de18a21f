run:
  moment: 第 {line} 行即将{nth} 次执行时
  moment-one: 第 {line} 行即将首次执行时
  nth:
    '1': 第 {number}
    '2': 第 {number}
    '3': 第 {number}
    other: 第 {number}
  side:
    control: '{control_link}'
    access: '{access_link}'
    display: 显示表
  line: 行
  step: 步骤
  enter: 进入 `{name}`
  copy-back: 把 `{formal}` 写回 `{actual}`
  declare: 初始化 `{name}`
  prints: 输出 `{text}`
output:
  numbers: 依次输出的数
  under: 输出：{case}
  rule: 作用域规则
  line: 输出的第 {number} 行
  prompt:
    scoping: 写出该程序在各作用域规则下输出的数。
    lines: 写出该程序输出的每一行上的数。
  globals:
    c: 若活动着的函数都没有声明某个名字，则它指全局变量。
    pascal: 主程序的变量就是全局变量。
  step:
    table: 表中每行是该步执行之后的值。`?` 表示尚未赋值，`x=5` 表示该形参代表 `x`。递归过程只列出最新的活动。
    result: 输出为 `{output}`。
    c: C 语言的实参都按值传递。函数只有通过指针才能改变调用者的变量；`static` 局部变量的值在两次调用之间保持不变。
    pascal: 名字指正文中包围它的最近的声明。只有 `var` 形参才会改变调用者的变量。
case:
  static: 静态作用域
  dynamic: 动态作用域
  dynamic-deep: 动态作用域，深绑定
  dynamic-shallow: 动态作用域，浅绑定
case-rule:
  static: 静态作用域下，名字指正文中包围它的最近的声明。
  dynamic: 动态作用域下，变量名指栈中声明了它的最新活动里的那个变量。
  dynamic-deep: 动态作用域、深绑定时，先在当前活动中查找变量，再沿栈查找更早的活动；对作为实参的过程，则从用它本名把它传出去的那个活动继续查找。
  dynamic-shallow: 浅绑定时，总是从调用者的活动继续查找。
case-step:
  static: 名字的含义由过程声明的位置决定，与调用者无关。
  dynamic: 过程自己没有声明的名字，先到调用者中查找，再到调用者的调用者中查找。
  dynamic-deep: 作为实参的过程使用它被传递时有效的那些变量。
  dynamic-shallow: 作为实参的过程使用它被调用时有效的那些变量。
binding:
  prompt: 对表中名字的每次使用，写出它所对应的声明所在的行号。
  use: 第 {line} 行的 `{name}`
  declared: '{use} 的声明'
  rule:
    c: 采用静态作用域。声明从其所在位置起到所在程序块结束为止有效，但内层程序块重新声明该名字之处除外。
    pascal: 采用静态作用域。声明在所在过程及其内层过程中有效，但重新声明该名字的内层过程除外。
  head:
    use: 名字的使用
    line: 声明所在行
    name: 名字
    used: 使用所在行
    hidden: 被它遮蔽的声明
    elsewhere: 不在作用域内的声明
  step: 从使用名字的程序块开始逐层向外查找，遇到的第一个声明即为所求；不包围该使用的程序块不起作用。
mistake:
  static-means-global: 你似乎认为静态作用域就是使用全局变量。它指的是包围该使用的最近的声明，可能属于某个外层过程。
  static-is-dynamic: 这是动态作用域下的结果。静态作用域下，名字的含义由包围过程的正文决定，与调用者无关。
  other-binding: 你似乎把深绑定和浅绑定弄反了。深绑定使用过程被传递时的变量，浅绑定使用它被调用时的变量。
  dynamic-is-static: 这是静态作用域下的结果。动态作用域下，名字指栈中声明了它的最新活动里的变量。
  binding-outlives-call: 你似乎使用了已经返回的过程的变量。活动结束时，它的绑定也随之结束。
  local-overwrites-outer: 你似乎让局部变量覆盖了同名的外层变量。局部变量有自己的存储单元，只是遮蔽了外层变量。
  static-starts-afresh: 你似乎在每次调用时都初始化了静态局部变量。它只初始化一次，其值在各次调用之间保留。
  copy-changes-argument: 你似乎认为给形参赋值会改变实参。值参数只是一个副本。
  pointer-is-reference: 你似乎认为给指针形参赋值会改变调用者的指针。指针本身是副本，共享的只是它所指的对象。
  nearest-in-text: 你似乎取了正文中位于其上方的最近的声明。只有当声明所在的程序块包围该使用时，它才有效。
  outermost-declaration: 你似乎取了最外层的声明。内层的同名声明会遮蔽它。
