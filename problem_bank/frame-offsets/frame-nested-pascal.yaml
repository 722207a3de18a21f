kind: frame-offsets
title: {en: The frame of a nested procedure, zh-CN: 嵌套过程的活动记录}
difficulty: 3
language: pascal
draw:
  formals: {shuffle: ["i: integer", "var total: real", "scale: real"]}
  low: {int: [1, 5]}
  high: {int: [8, 15]}
  element: {choice: [integer, real]}
  other: {choice: [integer, real, char]}
  locals: {shuffle: ["a: array[{{ low }}..{{ high }}] of {{ element }};", "done: boolean;", "t: {{ other }};"]}
source: |
  program main;
    procedure add({{ formals[0] }};
        {{ formals[1] }}; {{ formals[2] }});
    var
    {% for local in locals %}
      {{ local }}
    {% endfor %}
    begin
      a[i] := i;
      total := total + scale * a[i]
    end;
  begin
  end.
ask: {procedure: add, give: [parameters, locals], elements: ["a[i]"]}
mistakes: [ignores-lower-bound]
