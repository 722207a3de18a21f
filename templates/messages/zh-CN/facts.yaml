facts:
  options: "{head}：{options}。"
  blank: "{item}（{head}）"
  order: 按先后顺序写出各步的编号
  why: 理由
