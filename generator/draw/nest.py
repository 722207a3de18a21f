"""A random nest of Pascal procedures with one chain of calls through it.

The chain is drawn first, and each call's target is placed somewhere that its caller can see: inside the
caller, or earlier inside something that encloses it. So the program needs no `forward`.
"""

from dataclasses import dataclass, field

from generator.bank.model import Nest
from generator.draw.stream import Stream

ATTEMPTS = 300
NAMES = "pqrstuw"
VARIABLES = "abcdefghijkmxyz"


@dataclass(eq=False)
class _Procedure:
    parent: "_Procedure | None"
    children: list["_Procedure"] = field(default_factory=list)
    name: str = "main"
    variables: list[str] = field(default_factory=list)
    # What each of its activations does, oldest first.
    turns: list[str] = field(default_factory=list)
    takes_procedure: bool = False

    @property
    def ancestry(self) -> list["_Procedure"]:
        """Itself, then each procedure around it."""
        return [self, *self.parent.ancestry] if self.parent else [self]

    def visible(self) -> list["_Procedure"]:
        found = list(self.children)
        for inner in self.ancestry:
            if inner.parent:
                found += inner.parent.children[: inner.parent.children.index(inner) + 1]
        return found


def draw_nest(wanted: Nest, stream: Stream) -> str:
    for _ in range(ATTEMPTS):
        if chain := _chain(wanted, stream):
            return _program(chain, wanted, stream)
    raise ValueError(
        "no nest has that shape: `calls` must equal `procedures`, or exceed it with `recursion`, "
        "and `depth` may be at most `procedures` + 1"
    )


def _chain(wanted: Nest, stream: Stream) -> list[_Procedure] | None:
    """The procedures on the stack, oldest first, or None if this attempt missed the shape."""
    repeats = wanted.calls - wanted.procedures
    if repeats < 0 or bool(repeats) != wanted.recursion:
        return None
    again = stream.some(range(2, wanted.calls + 1), repeats)
    through = stream.between(3, max(3, wanted.calls)) if wanted.passed else 0
    chain = [_Procedure(None)]
    for call in range(1, wanted.calls + 1):
        # A procedure that is called through a parameter was named by the caller's caller.
        namer = chain[-2] if call == through else chain[-1]
        if call in again:
            known = [one for one in namer.visible() if chain.count(one) == 1 and not one.takes_procedure]
            if not known or call + 1 == through:
                return None
            callee = stream.choice(known)
        else:
            homes = [one for one in namer.ancestry if len(one.ancestry) < wanted.depth]
            home = stream.choice([homes[0], *homes])
            callee = _Procedure(home, takes_procedure=call + 1 == through)
            home.children.insert(0, callee)
        chain.append(callee)
    deep_enough = max(len(one.ancestry) for one in chain) == wanted.depth
    return chain if deep_enough and through <= wanted.calls else None


def _program(chain: list[_Procedure], wanted: Nest, stream: Stream) -> str:
    main, *procedures = dict.fromkeys(chain)
    for procedure, name in zip(procedures, stream.shuffled(NAMES), strict=False):
        procedure.name = name
    # Few enough names that some are declared twice, and hide one another.
    pool = stream.sample(
        VARIABLES, min(len(VARIABLES), wanted.depth + 2 * stream.count(wanted.variables) + 1)
    )
    for procedure in (main, *procedures):
        procedure.variables = sorted(stream.some(pool, stream.count(wanted.variables)))
    for position, (caller, callee) in enumerate(zip(chain, chain[1:], strict=False)):
        passed = f"({chain[position + 2].name})" if callee.takes_procedure else ""
        caller.turns.append("job" if caller.takes_procedure else callee.name + passed)
    seen = sorted({name for around in chain[-1].ancestry for name in around.variables})
    shown = " + ".join(stream.sample(seen, min(3, len(seen)))) or "'here'"
    chain[-1].turns.append(f"writeln({shown})")
    twice = [procedure for procedure in procedures if len(procedure.turns) > 1]
    lines = ["program main;", *_body(main, chain[-1], twice, stream)]
    return "\n".join(lines).removesuffix(";") + "."


def _body(procedure: _Procedure, last: _Procedure, twice: list[_Procedure], stream: Stream) -> list[str]:
    """Its declarations and statements. A flag for each procedure in `twice` tells its activations apart."""
    flags = [] if procedure.parent else [f"{one.name}1st" for one in twice]
    declared = [
        f"{', '.join(names)}: {type_};"
        for names, type_ in ((procedure.variables, "integer"), (flags, "boolean"))
        if names
    ]
    lines = [f"var {' '.join(declared)}"] if declared else []
    for child in procedure.children:
        heading = f"procedure {child.name}{'(procedure job)' if child.takes_procedure else ''};"
        lines += [f"  {line}" for line in (heading, *_body(child, last, twice, stream))]
    setup = "".join(f"{name} := {stream.between(1, 9)}; " for name in procedure.variables)
    setup += "".join(f"{flag} := true; " for flag in flags)
    mark = " @here" if procedure is last else ""
    if procedure in twice:
        first, second = procedure.turns
        flag = f"{procedure.name}1st"
        test = f"  if {flag} then begin {flag} := false; {first} end"
        return [*lines, f"begin {setup}".rstrip(), test, f"  else {second}{mark}", "end;"]
    if mark and setup:
        return [*lines, f"begin {setup}".rstrip(), f"  {procedure.turns[0]}{mark}", "end;"]
    if mark:
        return [*lines, "begin", f"  {procedure.turns[0]}{mark}", "end;"]
    return [*lines, f"begin {setup}{procedure.turns[0]} end;"]
