field:
  return-address: return address
  control-link: "{control_link}"
  access-link: "{access_link}"
  result-address: address of the result
  return-value: return value
  machine-state: saved machine state
  argument-count: argument count
  caller-display: address of the caller's display
  display: display
  parameters: parameters
  locals: locals
  temporaries: temporaries
  dope-vectors: dope vectors
frame:
  unit: {bytes: bytes, cells: cells}
  grows:
    down: The stack grows towards lower addresses, and sizes are in {unit}.
    up: The stack grows towards higher addresses, and sizes are in {unit}.
  order: "A frame holds, in the order pushed: {fields}."
  arguments: {left-to-right: "the arguments, left to right", right-to-left: "the arguments, right to left"}
  slots: ", each in a slot that is a multiple of {slot} {unit}"
  locals: the locals, in the order declared
  display: the display ({word} for each nesting level, from the outermost to the procedure's own)
  sized: the {field} ({size})
  start: start of the frame
  base: "`{register}` points at the {base}. A thing's address is its lowest address."
  aligned: "Each local takes the nearest offset beyond the one before it that is a multiple of its alignment; gaps are never filled. Size/alignment: {sizes}."
  unaligned: "There is no padding. Sizes: {sizes}."
  reference: A `var` parameter holds a pointer.
  rows: Arrays are stored row by row.
  blocks: A block's variables come after those of the block around it, and blocks that are never open together start at the same place.
  figure: The frame of `{name}`, with high addresses at the top and offsets in {unit}. Unused space is hatched.
  schematic: "The textbook's picture of a whole record has, from its start: {fields}."
  figure-block: " The block that opens on line {line} is running."
offsets:
  prompt: Give these addresses in the activation record of `{name}` under the textbook layout below, in the form `{register}+n` or `{register}-n`.
  indices: " Give an element's address in terms of {indices}, as in `{register}+n+k*{index}`."
  answer: Answer
  address-of: Address of {what}
  on-line: "`{name}` of line {line}"
  size: Room for the locals, in {unit}
  frame-size: Whole frame with its arguments, in {unit}
  rounded: The room for the locals is rounded up to a multiple of {slot}.
  column: {pushed: Pushed, size: Size, align: Alignment, address: Address}
  step:
    down: Go through the frame in the order in which it is pushed. Each thing lies below the one before it, so its address is that one's address less its own size, and a local then moves down to a multiple of its alignment. Offsets count from `{register}`.
    up: Go through the frame in the order in which it is pushed. Each thing starts where the one before it ends. Offsets count from `{register}`.
    indirect: " (its address)"
    static: "`{name}` is static, so it lies in static data and takes no room in the frame."
    array-parameter: "`{name}` is written as an array, but C passes only a pointer to its first element."
    element: "`{element}` lies `{within}` above the start of its variable, which is at `{start}`. That makes `{address}`."
    size: The locals take {locals} {unit}, and the whole frame {size}.
mistake:
  forgets-return-address: You seem to have left out the return address. The call pushes it, and it takes room in the frame like any other field.
  forgets-access-link: You seem to have left out the {access_link}. A nested procedure's frame has one besides the {control_link}.
  arguments-reversed: You seem to have pushed the arguments in the opposite order. The rules give the order, and the one pushed last lies nearest the top of the stack.
  arguments-packed: You seem to have given each argument only its own size. Every argument takes a whole slot, even a `char`.
  argument-copied: You seem to have copied the whole argument into the frame. For an array parameter in C, or a `var` parameter, only a pointer is passed.
  locals-unaligned: You seem to have put the locals side by side. Each one's offset must be a multiple of its alignment.
  array-at-last-element: You seem to have given the address of the array's last element. An array's address is that of its first element, the lowest, whichever way the stack grows.
  static-in-frame: You seem to have given the static local a place in the frame. It lies in static data, and takes no room on the stack.
  blocks-do-not-share: You seem to have given every block its own storage. Blocks that are never open together use the same storage.
  ignores-lower-bound: You seem to have counted the index from 0. Subtract the array's lower bound first.
  index-not-scaled: You seem to have added the index itself. Multiply it by the size of one element, or of one row.
