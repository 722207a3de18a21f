links:
  prompt:
    depths: Give each procedure's nesting depth.
    links: The table lists the stack {moment}, oldest frame first. Give the number of the frame that each {access_link}
      points at.
    uses: For each variable on line {line}, give the number of {access_link}s that are followed to reach it.
    offsets: Give the offset of each variable on line {line} from `{register}` in the frame that holds it, as a
      signed number.
    calls: For each call, give the number of links that the caller follows to find the target of the callee's {access_link}.
  rule:
    link: Scope is static. A frame's {access_link} points at a frame of the procedure in which its own is declared.
    depth: '`{name}` has depth {depth}.'
    uses: A local takes 0 links, and the variables of `{name}` are reached through links like any others.
    calls: The caller's own frame is 0 links away.
  head:
    procedure: Procedure
    depth: Depth
    frame: Frame
    link: '{Access_link} to frame'
    variable: Variable
    uses: Links followed
    offsets: Offset
    call: Call
    parent: Declared in
    why: How the link is found
  call: '`{caller}` calls `{callee}`'
  blank:
    depth: Depth of `{name}`
    link: '{Access_link} of frame {frame}'
    use: Links followed to reach `{name}`
    offset: Offset of `{name}`
    call: Links followed when {call}
  step:
    depths: A procedure is one deeper than the one in which it is declared.
    links: Go through the calls in order, and set each new frame's {access_link}.
    figure: The stack, with the running procedure shaded.
    uses: The links followed to a variable are the depth of its use less the depth of its declaration, whatever
      is on the stack between them.
    calls: The caller follows its own depth, less the callee's, plus 1.
  why:
    own: '`{callee}` is declared in its caller, `{caller}`.'
    followed: '`{callee}` is declared in `{parent}`, which is {count} links from `{caller}`.'
    followed-one: '`{callee}` is declared in `{parent}`, which is 1 link from `{caller}`.'
    passed: '`{callee}` was passed together with its link: the frame of `{parent}` that the passer could see.'
mistake:
  link-is-caller: You seem to have pointed the {access_link} at the caller. That is the {control_link}; the {access_link}
    leads to the procedure that encloses this one in the text.
  recursion-links-to-itself: You seem to have linked a recursive call to the earlier frame of the same procedure.
    Both link to a frame of the procedure around it.
  passed-link-from-caller: You seem to have let the caller work out a passed procedure's link. It is worked out
    when the procedure is passed, and travels with it.
  passed-link-is-newest: You seem to have linked a passed procedure to the newest frame of its parent. It keeps
    the frame that was visible when it was passed.
  other-outermost-depth: Your depths are off by one. The rules give the depth of the main program.
  counts-frames: 'You seem to have counted the frames visited. Count the links between them: a local takes none.'
  call-hops-are-difference: You seem to have taken the difference of the depths. The link must reach the callee's
    parent, which takes the caller's depth, less the callee's, plus 1.
