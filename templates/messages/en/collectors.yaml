objects:
  prompt: The table lists a heap's objects and what each points at. The roots are {roots}.
  prompt-one: The table lists a heap's objects and what each points at. The only root is {roots}.
  changes: 'Then, in this order: {changes}.'
  deleted: the pointer {pointer} is set to null
  moved: the pointer {pointer} is changed to point at `{new}`
  object: Object
  fields: Points at
  changes-one: Then {changes}.
counts:
  prompt: The heap is managed by reference counting. Describe it after the changes.
  rule: A pointer from a root counts like any other. A new target's count rises before the old one's falls. An object
    is freed as soon as its count is 0, and its pointers then no longer count.
  counts: Counts of `{names}`, in that order (0 if freed)
  freed: Objects that are freed
  missed: Objects that cannot be reached, but are not freed
  step:
    table: An object's count is the number of pointers to it. Follow each change, and each object that it frees.
    freed: '`{name}` is freed'
    figure: The objects before and after.
    cycle: The shaded objects cannot be reached, but a cycle keeps their counts above 0.
tracing:
  prompt:
    mark-sweep: A mark-and-sweep collector then runs.
    mark-compact: A mark-and-compact collector then runs.
    copying: Cheney's copying collector then runs.
  rule:
    mark-sweep: 'Marking is recursive and depth first: an object is marked when first reached, and roots and pointers
      are taken in the order listed. A changed pointer keeps its place. The sweep merges free neighbours; there
      is no other free space.'
    mark-compact: Live objects slide towards address 0 and keep their order, with no gaps between them.
    copying: To-space starts at {start}. The roots' objects are copied first, and the copies are then scanned in
      order. Roots and pointers are taken in the order listed, and a changed pointer keeps its place.
  garbage: Objects that are garbage
  marked: Live objects, in the order marked
  free: Sizes of the free chunks, in address order
  order: Live objects, in the order of their new addresses
  addresses: Those new addresses
  step:
    collected: At the collection
    figure: No path from a root leads to the shaded objects, so they are garbage.
    mark-sweep: Marking follows each pointer to its end before it takes the next, which gives `{order}`. The sweep
      frees all the others.
    mark-compact: In address order the live objects are `{order}`. Each one's new address is the sum of the sizes
      of those before it.
    copying: 'To-space is its own queue, so objects are copied breadth first: `{order}`. They lie side by side from
      {start}.'
    to-space: To-space after the collection.
mistake:
  counting-frees-cycles: You seem to have freed a cycle. Its objects point at each other, so their counts never
    reach 0.
  freeing-does-not-cascade: You seem to have stopped at the first object freed. Its pointers go with it, which lowers
    other counts.
  lowers-all-downstream: You seem to have lowered every count beyond the pointer. Only its own target's falls, unless
    that is then freed.
  roots-not-counted: You seem to have left out the roots. A pointer from a root counts too.
  pointed-at-is-live: You seem to have kept every object that something points at. It is live only if a path leads
    to it from a root.
  first-root-only: You seem to have started from one root only. Every root keeps its objects alive.
  marks-breadth-first: You seem to have marked level by level. Recursive marking follows one pointer to its end
    first.
  compacts-in-visiting-order: You seem to have placed the objects in the order visited. Sliding keeps their order
    in memory.
  copies-depth-first: You seem to have copied depth first. Cheney's collector scans the copies as a queue, which
    is breadth first.
  copies-in-address-order: You seem to have kept the old order. A copying collector places objects in the order
    in which it reaches them.
  sweep-does-not-merge: You seem to have left free neighbours apart. The sweep merges them into one chunk.
