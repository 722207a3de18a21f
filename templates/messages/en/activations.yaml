tree:
  prompt: Draw this program's activation tree on rough paper, and fill in the table.
  moment: The stack is asked for as `{name}` is entered for the {nth} time; list its frames oldest first, with the
    new one last.
  count: Activations in the whole run
  depth: Most frames on the stack at once
  stack: Argument `{parameter}` of each `{name}` on the stack
  rule: '`{name}` counts as an activation and has a frame, and so does every call, even one that returns at once.
    Input and output routines do not count.'
  left-to-right: Operands and arguments are evaluated from left to right.
  step:
    draw: Each call is a node, and its children are the calls that it makes, in order.
    figure: The activation tree.
    marked: The activation tree. The shaded path is the stack that is asked for.
    totals: 'The tree has {nodes} nodes. The stack is always a path from the root, and a longest path has {depth}
      nodes: {path}.'
    stack: Calls happen in preorder. The path to the {nth} call of `{name}` is {path}.
stack:
  prompt: The table lists the stack {moment}, oldest frame first. Fill in what each frame holds at that moment.
  rule: Give each variable's value at that moment, which may differ from its value on entry.
  addresses: While `{name}` runs, `{register}` is {base}. A {control_link} holds the caller's `{register}`; give
    it as a number. Frames lie end to end, with no temporaries or saved registers.
  link: '{Control_link}'
  static: Static data
  value: Value
  static-value: Value of {name}
  frame-value: '`{name}` in frame {frame}'
  frame-link: '{Control_link} of frame {frame}'
  step:
    trace: Follow the run up to that moment. Each call gets variables of its own, and the table shows the newest;
      static data has one copy.
    addresses: 'The sizes of the frames, with their arguments, are: {sizes}. From one frame to the next, `{register}`
      moves past the rest of the caller''s frame and the start of the callee''s.'
    figure: The stack, with the running procedure shaded.
dead:
  prompt: Stop the program {moment}, and fill in the table.
  dangling: Which of {pointers} dangle
  leaked: Blocks that have leaked
  reachable: Blocks that are in use and can be reached
  first-use: If it runs on, the first line that reads or writes dead storage
  rule:
    dangling: A pointer dangles if its target's lifetime has ended. Copying a pointer does not touch its target,
      and dead storage is not used again.
    blocks: Heap blocks are numbered from 1 in the order allocated. A block has leaked if it is not freed and no
      chain of pointers leads to it from a live variable through blocks in use.
  step:
    trace: Follow the pointers. `#2` is heap block 2, and `†` marks storage whose lifetime has ended.
    first-use: Line {line} is the first to read or write through a pointer that dangles.
  head:
    pointer: Pointer
    target: Points at
    block: Block
    state: State
  block:
    freed: freed on line {line}
    leaked: 'leaked: not freed, and out of reach'
    reachable: in use, and within reach
  target:
    nothing: nothing
    heap: the block from line {line}, which is in use
    static: '`{name}`, which is in static data for the whole run'
    stack: '`{name}`, whose block is still running'
    dead-heap: 'the block from line {line}, freed on line {freed}: it dangles'
    dead-stack: '`{name}` of line {line}, whose block has ended: it dangles'
mistake:
  main-not-counted: You seem to have left out the main program. It is the root of the tree, and has a frame.
  equal-calls-merged: You seem to have counted calls with equal arguments once. Every call is an activation of its
    own.
  tree-is-call-graph: You seem to have counted the procedures. The tree has a node for each call.
  finished-calls-stay: You seem to have kept finished calls on the stack. A frame is popped when its call returns.
  left-siblings-stay: 'You seem to have kept a node''s earlier siblings on the stack. They have returned: the stack
    is only the path from the root.'
  local-outlives-its-block: You seem to have kept a local alive after its block ended. Its storage goes with the
    block, and pointers to it dangle.
  freed-block-lives-on: You seem to have overlooked a freed block. After `free`, every pointer to that block dangles.
  static-local-dies: 'You seem to have ended a static local with its call. Only its name is local: its storage lasts
    for the whole run.'
  unfreed-is-leaked: You seem to have counted every block that is not freed. One that can still be reached has not
    leaked.
  freed-is-leaked: You seem to have counted freed blocks too. A freed block is back with the allocator, so it has
    not leaked.
