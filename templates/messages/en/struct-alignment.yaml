sizes:
  pointer: pointer
  struct: >-
    Each member of a struct or record lies at the next offset that is a multiple of its alignment. The whole has the
    largest alignment of its members, and its size is a multiple of that.
  union: The members of a union all start at offset 0; its alignment is the largest of theirs, and its size a multiple of that.
  array: An array is aligned like its element.
  pack: Under `#pragma pack(n)`, no member's alignment is more than n.
struct:
  prompt: Lay out `{name}` on {machines}, and fill in the table.
  reorder: Then find an order of its members that makes it as small as it can be; any such order will do.
  sizes: "Size/alignment in bytes on `{machine}`: {sizes}."
  padding-rule: Count the padding between its own members and after the last, not that inside a member.
  bytes: Bytes
  answer: Answer
  offset: Offset of `{name}`
  size: Size of `{name}`
  align: Alignment of `{name}`
  padding: Padding in `{name}`
  order: Member names in a best order
  smallest: Size in that order
  "on": "{what} on `{machine}`"
  column: {member: Member, size: Size, align: Alignment, free: First free byte, padding: Padding before, offset: Offset}
  step:
    padded: The members end at {end}. The largest alignment among them is {align}, so {count} bytes of tail padding bring the size to {size}.
    padded-one: The members end at {end}. The largest alignment among them is {align}, so 1 byte of tail padding brings the size to {size}.
    exact: The members end at {end}, a multiple of the largest alignment, {align}. So there is no tail padding, and the size is {size}.
    map: "{title}. Unused bytes are hatched; the padding comes to {padding}."
    smallest: >-
      With the most aligned members first, each one ends where the next can start, so only tail padding is left. The order
      `{order}` has size {size}, and every other order of that size is right too.
    reordered: The members in a best order.
mistake:
  no-padding: You seem to have put the members side by side. Each must start at a multiple of its alignment, with padding before it if needed.
  no-tail-padding: You seem to have stopped at the last member. A struct's size is rounded up to a multiple of its alignment, so that it can be repeated in an array.
  alignment-is-size: You seem to have aligned each member to its size. Use its alignment, which is smaller for an array, a nested struct and, on some machines, a `double`.
  align-to-word: You seem to have aligned every member to the machine's word. Each member needs only its own alignment.
  align-to-widest: You seem to have aligned every member like the most aligned one. That holds for the struct as a whole; each member needs only its own alignment.
  reuses-tail-padding: You seem to have put the next member in the inner type's tail padding. A member takes its whole size, padding included.
  union-not-padded: You seem to have taken a union to be exactly as large as its largest member. That size is then rounded up to the union's alignment.
  union-is-sum: You seem to have added up a union's members. They overlap, so the largest one sets the size.
  long-is-eight: You seem to have taken `long` to be 8 bytes. On this machine it has the size given in the rules.
