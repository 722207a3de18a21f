display:
  prompt:
    global: The first table lists the stack {moment}, oldest frame first. Give the number of the frame that each
      one's saved display entry points at, and that each entry of the display points at.
    per-frame: The table lists the stack {moment}, oldest frame first. Give each frame's display, as the numbers
      of the frames that its entries point at.
  rule:
    global: There is one display `d`, indexed by nesting depth. On entry, a procedure saves the entry for its depth
      in its frame and points that entry at the frame; on return it restores the entry. Write 0 for an entry that
      points at nothing, as all do at the start.
    per-frame: Each frame has a display of its own, with an entry for each nesting level from the outermost to its
      own, in that order.
  head:
    global: Saved entry
    per-frame: Display
    entry: Entry
    target: Points at frame
    copied: Entries copied
  blank:
    global: Entry saved in frame {frame}
    per-frame: Display of frame {frame}
    entry: Frame that `{entry}` points at
  step:
    global: Follow the display through each call and return. A call saves the entry that it is about to change.
    per-frame: A new frame copies from its caller's display one entry for each level outside its own, and then adds
      itself.
    chains: Each display is the frame's chain of {access_link}s, written out from the far end.
    call: '`{name}` starts as frame {number}'
    return: '`{name}` returns'
    saved: 'saved {entry}: {number}'
    figure: The stack, and the entries that the running procedure can use.
mistake:
  entry-per-frame: You seem to have given the display an entry for each frame. It has one for each nesting depth.
  saves-caller: You seem to have saved the caller's frame. What is saved is the old display entry for the procedure's
    own depth.
  display-omits-own-frame: You seem to have left out the frame itself. It is the last entry of its own display.
