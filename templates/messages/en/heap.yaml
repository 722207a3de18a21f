heap:
  prompt: A heap starts as in the first table. Serve the requests in order, starting afresh for each policy, and
    give the address of each new block. Then describe the free chunks that are left.
  address: Address
  size: Size
  state: Holds
  unused: free
  request: Request
  block: Address of `{name}`
  under: '{what} ({policy})'
  free: Free chunks' sizes, in address order
  largest: Largest n for which `malloc(n)` succeeds
  policy:
    first-fit: First fit
    best-fit: Best fit
    next-fit: Next fit
  rule:
    list: Sizes are in bytes, and the free list is in address order.
    first-fit: First fit takes the first chunk that is large enough.
    best-fit: Best fit takes the smallest that is large enough, and of equal ones the first.
    next-fit: Next fit searches from what is left of the chunk last used (if nothing is, from the next chunk), and
      wraps round; its first search starts at 0.
    header: A block takes {header} bytes more than was asked for, for its header; its address is the header's. A
      free chunk's size counts all its bytes.
    no-header: Blocks have no headers.
    align: Its whole size is rounded up to a multiple of {align}.
    low: A block is cut from the low end of its chunk, and the rest stays free.
    high: A block is cut from the high end of its chunk, and the rest stays free.
    remainder: If less than {least} bytes would be left, the block takes the whole chunk.
    coalesce: A freed block merges at once with free neighbours.
    no-coalesce: Free chunks are never merged.
    refused: 'A request that cannot be met changes nothing: write -1.'
  step:
    before: Before
    after: After
    figure: The heap. Blocks in use are shaded, and a free chunk shows its size.
    sizes: Free sizes
    cut: takes {taken} bytes at {at}, from the chunk of {size}
    freed: leaves a free chunk of {size} at {start}
    refused: no chunk has {needed} bytes
    nothing: nothing to free
    largest: A block must lie within one chunk, so only the largest chunk counts, less any header and rounding.
      The other free bytes are lost to fragmentation.
  prompt-one: A heap starts as in the first table. Serve the requests in order, and give the address of each new
    block. Then describe the free chunks that are left.
mistake:
  always-first-fit: This is the result under first fit. Best fit looks at every chunk, and next fit starts where
    the last search ended.
  best-fit-takes-largest: You seem to have taken the largest chunk. Best fit takes the smallest that is large enough.
  next-fit-skips-remainder: You seem to have resumed after the chunk last used. Next fit looks first at what is
    left of it.
  remainder-leaves-list: You seem to have used up the whole chunk. What the block does not need stays on the free
    list.
  splits-any-remainder: You seem to have split off a remainder that is too small. It goes with the block.
  cuts-from-other-end: You seem to have cut the block from the wrong end of its chunk. The rules say which end.
  header-forgotten: You seem to have left out the header. Every block takes that much more than was asked for.
  request-not-rounded: You seem not to have rounded the block's size up, as the rules ask.
  no-coalescing: You seem to have left free neighbours apart. A freed block merges with them.
  coalesces-upwards-only: You seem to have merged only with the chunk after the block. It merges with the one before
    it too.
  holes-add-up: You seem to have added up separate holes. A block must lie within one chunk.
