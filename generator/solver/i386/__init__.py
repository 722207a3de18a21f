"""32-bit x86 as the lectures use it: a plain compiler for small C functions, and what a call does to the stack."""
