passing:
  prompt:
    pascal: 若所有参数分别按下列方式传递，写出该程序输出的数。
    c: 该程序采用 C 语言的写法，但参数分别按下列方式传递。写出它输出的数。
  mode: 传递方式
  order:
    left-to-right: 从左到右
    right-to-left: 从右到左
  address:
    call: 调用时
    return: 返回时（各自写回之前）
  temporary: 需要地址时，不是变量的实参先存入临时单元。
  static: 采用静态作用域。
case:
  value: 值调用（传值）
  reference: 引用调用（传地址）
  result: 结果调用（只传出）
  copy-restore: 复制-恢复（得结果）
  name: 换名调用（传名）
  need: 按需调用
case-rule:
  value: 值调用把实参的值复制给形参。
  reference: 引用调用在调用时取实参的地址。
  result: 结果调用不传入值，返回时{order}写回，地址在{address}确定。
  copy-restore: 复制-恢复在调用时传入值，返回时{order}写回，地址在{address}确定。
  name: 换名调用在每次使用形参时，在调用者的环境中把实参作为整体重新求值。
  need: 按需调用在首次使用形参时在调用者的环境中求值，此后沿用该值。
case-step:
  value: 每个形参都是新的变量，给它赋值不影响实参。
  reference: 每个形参都是调用时实参所在存储单元的别名。
  result: 实参只在过程返回时才改变。
  copy-restore: 过程体操作的是副本。返回时副本覆盖实参，不论实参此时是什么值。
  name: 每次使用形参，都按当时的值重新计算实参。
  need: 实参在形参首次被使用时求值，此后不再求值。
mistake:
  value-is-reference: 这是引用调用的结果。值调用时形参是副本，给它赋值不影响实参。
  value-protects-variable: 你似乎认为按值传递的变量不会改变。过程体仍可以直接用它的名字给它赋值。
  reference-is-copy-restore: 这是复制-恢复的结果。引用调用时，每次赋值都立即改变实参。
  reference-is-name: 这是换名调用的结果。引用调用的地址在调用时就已确定，之后下标或运算对象改变也不影响它。
  copy-restore-is-reference: 这是引用调用的结果。复制-恢复操作的是副本，返回时才写回。
  copies-back-reversed: 你似乎按相反的次序写回了结果。约定给出了次序，最后写回的值有效。
  address-at-other-time: 你似乎弄错了确定写回地址的时刻。约定说明了是在调用时还是在返回时确定。
  direct-write-survives: 你似乎保留了过程体直接赋给该变量的值。写回时它会被覆盖。
  name-evaluated-once: 你似乎只在调用时计算了一次实参。换名调用在每次使用时都重新计算。
  name-is-captured: 你似乎把实参中的名字当成了被调过程的局部变量。它们保持在调用者中的含义。
  name-without-parentheses: 你似乎在代入实参时没有加括号。换名调用把实参作为一个整体求值。
  need-is-name: 这是换名调用的结果。按需调用会记住第一次求得的值。
  need-is-value: 这是值调用的结果。按需调用在首次使用时才求值，那时变量可能已经改变。
