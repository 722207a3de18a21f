kind: access-links
title: {en: A procedure passed down a recursion, zh-CN: 沿递归向下传递的过程}
difficulty: 3
language: pascal
draw:
  last: {int: [3, 5]}
  when: {int: [1, "{{ last - 1 }}"]}
  through: {choice: [job, call]}
  shown: {choice: [show, outer]}
source: |
  program main;
    procedure idle; begin writeln(0) end;
    procedure a(n: integer; procedure job);
      procedure show;
      begin
        writeln(n) @here
      end;
      procedure outer; begin show end;
      procedure call; begin job end;
    begin
      if n = {{ last }} then {{ through }}
      else if n = {{ when }} then a(n + 1, {{ shown }})
      else a(n + 1, job)
    end;
  begin a(1, idle) end.
ask: {give: [links], line: "{{ at.here }}"}
mistakes: [passed-link-is-newest]
