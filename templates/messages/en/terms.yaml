terms:
  access-control: {access_link: access link, control_link: control link}
  static-dynamic: {access_link: static link, control_link: dynamic link}
list: {comma: ", ", semicolon: "; ", last: "{first} and {last}"}
