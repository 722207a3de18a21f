lms:
  variant: 题目编号 {code}
  none: 无
  answers: 作答要求：
  how:
    number: 数值用十进制，不带单位。
    decimal: 小数四舍五入到两位。
    offset: 地址的形式已经给出，各空只填数值，负数要带负号。
    choice: 选择题填选项的字母或名称。
    sequence: 一空有多项时，各项之间用一个空格分隔；没有则填 `none` 或“无”。
    set: 集合按从小到大或字母顺序填写，各元素之间用一个空格分隔；空集填 `none` 或“无”。
    typing: 请用半角字符作答，不要填写其他内容。
