arrays:
  prompt: Give these addresses in the activation of `{name}`, {moment}, in the form `{register}+n` or `{register}-n`.
  pointer: Where the pointer to `{name}` is kept
  dope-vector: Where the dope vector of `{name}` is kept
  start: Where the array `{name}` starts
  element: Address of `{element}`
  top: Address in `{top}`
  rule:
    pointer: Among the locals, a variable-length array has only a pointer.
    dope-vector: 'Among the locals, a variable-length array has only a dope vector: a pointer, and one field of
      that size for each dimension.'
    place: 'The arrays themselves are pushed after all the locals, in the order declared, with element 0 at the
      lowest address. Sizes of elements: {sizes}.'
    rounded: The room for the locals, and for each array, is rounded up to a multiple of {slot}; an array starts
      at the low end of its room.
    top-down: '`{top}` holds the lowest address in use.'
    top-up: '`{top}` holds the highest address in use.'
  head:
    array: Array
    size: Lengths × element
    room: Room
    start: Starts at
  cell:
    pointer: pointer to {name}
    dope-vector: dope vector of {name}
  step:
    fixed: The compiler lays out the fixed part, which ends at `{edge}`. The arrays follow it, with the lengths
      of this call.
    element: '`{element}` has {before} elements before it, so it lies {within} above its array''s start.'
    figure: The frame and its arrays, with high addresses at the top.
temporaries:
  prompt: Line {line} computes the values below. For each call, give the letters of those that must be kept safe
    while it runs.
  rule: The address of the target is computed first. Operands and arguments are computed from left to right, and
    each operator is applied as soon as it can be. A plain variable or constant is read only when its operator is
    applied. A call's own arguments are used up by it.
  address: the address of `{text}`
  blank: Values kept across `{call}`
  head:
    kept: Values kept across it
    value: Computes
    used: Used in step
    across: Kept across
  step: A value must be kept across a call if it is computed before the call and used after it.
mistake:
  length-not-scaled: You seem to have taken an array's length for its size. Multiply it by the size of an element.
  starts-at-far-end: You seem to have started the array at its high end. Element 0 has the lowest address, whichever
    way the stack grows.
  top-ignores-arrays: You seem to have stopped at the fixed part of the frame. The top of the stack lies beyond
    the arrays.
  column-by-column: You seem to have stored the array column by column. C stores it row by row.
  keeps-all-earlier: You seem to have kept every earlier value. One that has been used is not needed again.
  keeps-arguments: You seem to have kept the call's own arguments. They are handed to the callee, and not needed
    after it.
  forgets-target-address: You seem to have left out the address of the target. It is computed first and needed last.
