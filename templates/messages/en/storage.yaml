storage:
  prompt: This file is one of several in a program. Give a letter in each column for each variable.
  rule: Answer for the variable itself, not for what it points at. No variable is kept in a register. Other files
    may declare a name `extern`. Being set to zero counts as being initialised.
  head:
    region: Region
    scope: Can be named
    lifetime: Lasts
    initialised: Initialised
  region:
    static: static data
    stack: the stack
    heap: the heap
  scope:
    program: in any file
    file: in this file only
    block: in its block only
  lifetime:
    run: for the whole run
    activation: while its block runs
    freed: until it is freed
  initialised:
    once: once, before the program starts
    each-time: each time its declaration is reached
    by-call: by the caller
    never: never
  step: Where a declaration stands decides who can name it, and `static` hides a global from other files. Globals
    and `static` locals are in static data, set once and kept for the whole run. Parameters and other locals are
    in the frame.
directives:
  prompt: This file is compiled for i386. List the variables in each section and those with `.globl`. Then fill
    in the directives of those declared outside any function.
  rule: Static data that starts as all zeros goes in `.bss`, and the rest in `.data`. `.globl` opens a name to other
    files. `.align` gives the least alignment that the type needs, and `.size` the variable's size.
  sizes: 'Size/alignment in bytes: {sizes}.'
  data: Variables in `.data`
  bss: Variables in `.bss`
  globl: Variables with `.globl`
  of: '`{word}` of `{name}`'
  head: Directives
  none: 'none: it is in the frame'
  step: Globals and `static` locals get static data, which is zero unless initialised. Only a global without `static`
    has external linkage. A static local's label is made unique.
mistake:
  scope-is-lifetime: 'You seem to have treated a static local like any other local. Only its name is local: it lies
    in static data for the whole run.'
  static-global-is-exported: You seem to have opened a `static` global to other files. It has internal linkage.
  static-local-is-visible: You seem to have widened a static local's scope. `static` changes how long it lasts,
    and not who can name it.
  pointer-lives-with-target: You seem to have put the pointer where its target is. The block is on the heap; the
    pointer is an ordinary variable.
  size-of-one-element: You seem to have given the size of one element. `.size` is that of the whole array.
