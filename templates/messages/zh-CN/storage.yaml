storage:
  prompt: 该文件是程序的若干源文件之一。对每个变量，在各列中填一个字母。
  rule: 就变量本身作答，而不是它所指的对象。变量都不放在寄存器中。其他文件可以用 `extern` 声明名字。被置为零也算初始化。
  head:
    region: 存储区
    scope: 可引用范围
    lifetime: 生存期
    initialised: 初始化
  region:
    static: 静态数据区
    stack: 栈
    heap: 堆
  scope:
    program: 所有文件
    file: 仅本文件
    block: 仅所在程序块
  lifetime:
    run: 整个运行期间
    activation: 所在程序块运行期间
    freed: 直到被释放
  initialised:
    once: 程序开始前一次
    each-time: 每次执行到其声明时
    by-call: 由调用者给出
    never: 不初始化
  step: 声明的位置决定名字的可引用范围，`static` 使全局变量对其他文件不可见。全局变量和 `static` 局部变量在静态数据区，只初始化一次，整个运行期间都存在。形参和其他局部变量在活动记录中。
directives:
  prompt: 把该文件编译成 i386 汇编代码。列出各节中的变量和带 `.globl` 的变量，再填写在函数之外声明的各变量的伪指令。
  rule: 初值全为零的静态数据放在 `.bss`，其余放在 `.data`。`.globl` 使名字对其他文件可见。`.align` 给出该类型所需的最小对齐，`.size` 给出变量的大小。
  sizes: 大小/对齐（字节）：{sizes}。
  data: '`.data` 中的变量'
  bss: '`.bss` 中的变量'
  globl: 带 `.globl` 的变量
  of: '`{name}` 的 `{word}`'
  head: 伪指令
  none: 无：它在活动记录中
  step: 全局变量和 `static` 局部变量分配在静态数据区，未初始化的为零。只有不带 `static` 的全局变量具有外部链接。静态局部变量的标号要加以区分。
mistake:
  scope-is-lifetime: 你似乎把静态局部变量当成了普通局部变量。它只是名字是局部的，整个运行期间都在静态数据区。
  static-global-is-exported: 你似乎认为 `static` 全局变量对其他文件可见。它只有内部链接。
  static-local-is-visible: 你似乎扩大了静态局部变量的作用域。`static` 改变的是生存期，而不是可引用范围。
  pointer-lives-with-target: 你似乎把指针放在了它所指对象所在的区域。堆中的是那个块，指针本身只是普通变量。
  size-of-one-element: 你似乎给出了一个元素的大小。`.size` 是整个数组的大小。
