cache:
  array: The array `{array}` starts at address {start} and has elements of {element} bytes.
  records: The array `{array}` starts at address {start} and holds records of {element} bytes, whose first member
    `{member}` has {size}.
  prompt: Each row's loops start with an empty cache. Fill in the table.
  rule:
    size: The cache has {lines} lines of {size} bytes. Memory is divided into blocks of that size, numbered from
      0, and a miss loads the whole block.
    full: A block may go in any line, and replaces the least recently used.
    direct: 'It is direct-mapped: block n goes in line n mod {sets}.'
    sets: Block n goes in set n mod {sets}, which has {ways} lines, and replaces the least recently used there.
    reads: Only the arrays are read through the cache, from left to right.
    row-major: Arrays are stored row by row.
    column-major: Arrays are stored column by column.
    time: In cycles, every read takes {hit}, and a miss {penalty} more.
    rounding: Round a half upwards.
  loops: Loops
  misses: Misses
  time: Cycles for all reads
  mean: Mean cycles a read, to 2 decimals
  blank: '{what}, row {number}'
  step:
    blocks: An address lies in block number address ÷ {size}, rounded down. Write down the block of each read, and
      the pattern soon repeats.
    figure: 'Row {number}: the blocks of the first reads. Misses are shaded.'
    once: The {reads} reads touch {blocks} blocks. None is replaced while it is still needed, so there are {misses}
      misses.
    evicted: The {reads} reads touch only {blocks} blocks, but blocks are replaced before they are read again, so
      there are {misses} misses.
    time: They take {reads} × {hit} + {misses} × {penalty} = {time} cycles.
    mean: The mean is {hit} + {penalty} × {misses} ÷ {reads} = {mean} cycles.
mistake:
  other-array-order: You seem to have stored the array the other way round. The rules say whether its rows or its
    columns lie together.
  members-side-by-side: You seem to have put the members that are read side by side. They lie a whole record apart.
  miss-loads-one-element: You seem to have loaded one element at a miss. The whole block is loaded, so its other
    elements then hit.
  nothing-evicted: You seem to have kept every block. The cache is small, and a new block replaces an old one.
  any-line-will-do: You seem to have put a block in any free line. Its number decides where it must go.
  penalty-replaces-hit-time: You seem to have charged a miss only the penalty. It takes the time of a hit as well.
