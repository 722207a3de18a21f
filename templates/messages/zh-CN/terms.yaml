terms:
  access-control: {access_link: 访问链, control_link: 控制链}
  static-dynamic: {access_link: 静态链, control_link: 动态链}
list: {comma: 、, semicolon: ；, last: "{first}、{last}"}
