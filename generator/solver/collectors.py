"""A graph of heap objects, and what each kind of garbage collector does with it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct, field

from generator.solver.heap import Bytes, Chunk, HeapRules, Name, Size, laid_out, release

Root = Annotated[str, Meta(pattern="^[a-z][a-z0-9]?$")]
# What each root and each object points at, in the order of its fields.
Pointers = Mapping[str, Sequence[str]]


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    """The pointer `from` a root or object `to` an object is set to null, or made to point at `now`."""

    holder: str = field(name="from")
    old: Name = field(name="to")
    new: Name | None = field(name="now", default=None)


class Objects(Struct, frozen=True, forbid_unknown_fields=True):
    """`objects` maps each object to those that it points at, and `roots` each root to its object. The
    objects lie side by side from address 0 as listed, with `sizes`: one for all, or one each. The program
    makes `changes` before anything is asked. A copying collector copies to `to_space`."""

    roots: Annotated[dict[Root, Name], Meta(min_length=1, max_length=3)]
    objects: Annotated[dict[Name, tuple[Name, ...]], Meta(min_length=2, max_length=12)]
    changes: Annotated[tuple[Change, ...], Meta(max_length=6)] = ()
    sizes: Size | tuple[Size, ...] = 1
    to_space: Bytes = 10_000

    def __post_init__(self) -> None:
        if isinstance(self.sizes, tuple) and len(self.sizes) != len(self.objects):
            raise ValueError("give one size for all objects, or one for each")
        pointers = self.before
        for change in (None, *self.changes):
            if change:
                if change.old not in pointers.get(change.holder, ()):
                    raise ValueError(f"there is no pointer from {change.holder} to {change.old}")
                if not {change.holder, change.new or change.holder} <= {*reach(pointers, self.roots)}:
                    raise ValueError(f"the change to {change.holder} uses an object that cannot be reached")
                pointers = changed(pointers, change)
            for holder, targets in pointers.items():
                if len(set(targets) & set(self.objects)) < len(targets):
                    raise ValueError(f"{holder} points twice at one object, or at one that is not listed")

    @property
    def before(self) -> Pointers:
        return {root: (target,) for root, target in self.roots.items()} | self.objects

    @property
    def after(self) -> Pointers:
        pointers = self.before
        for change in self.changes:
            pointers = changed(pointers, change)
        return pointers

    @property
    def chunks(self) -> tuple[Chunk, ...]:
        sizes = self.sizes if isinstance(self.sizes, tuple) else (self.sizes,) * len(self.objects)
        return laid_out(list(zip(self.objects, sizes, strict=True)))


def changed(pointers: Pointers, change: Change) -> Pointers:
    targets = (change.new if target == change.old else target for target in pointers[change.holder])
    return {**pointers, change.holder: tuple(filter(None, targets))}


def reach(pointers: Pointers, starts: Iterable[str]) -> list[str]:
    """`starts` and all that they lead to, breadth first."""
    found = list(starts)
    for holder in found:
        found += [target for target in pointers[holder] if target not in found]
    return found


def depth_first(pointers: Pointers, starts: Iterable[str]) -> list[str]:
    """The same, in the order in which a recursive walk comes to them."""
    found: list[str] = []
    pending = list(starts)[::-1]
    while pending:
        if (holder := pending.pop()) not in found:
            found.append(holder)
            pending += reversed(pointers[holder])
    return found


class CollectorRules:
    # Tracing. The orders include the roots.

    def starts(self, graph: Objects) -> list[str]:
        return list(graph.roots)

    def marking_order(self, graph: Objects) -> list[str]:
        return depth_first(graph.after, self.starts(graph))

    def compacting_order(self, graph: Objects) -> list[str]:
        marked = self.marking_order(graph)
        return [name for name in graph.objects if name in marked]

    def copying_order(self, graph: Objects) -> list[str]:
        """Cheney: to-space is itself the queue of objects to scan."""
        return reach(graph.after, self.starts(graph))

    # Counting

    def is_counted(self, holder: str, graph: Objects) -> bool:
        return True

    def lowered(self, target: str, pointers: Pointers) -> Sequence[str]:
        """The objects whose counts fall when a pointer to `target` is overwritten."""
        return [target]

    def released(self, freed: str, pointers: Pointers) -> Sequence[str]:
        """The objects whose counts fall when one is freed."""
        return pointers[freed]

    def is_freed(self, name: str, count: int, pointers: Pointers, graph: Objects) -> bool:
        return count <= 0


class Counted(Struct, frozen=True):
    """The counts just after a change, or after an object is freed."""

    cause: Change | str | None  # None: at the start
    counts: dict[str, int]


def count_references(graph: Objects, rules: CollectorRules) -> list[Counted]:
    pointers = graph.before
    counts = Counter(
        target for holder in pointers if rules.is_counted(holder, graph) for target in pointers[holder]
    )
    history: list[Counted] = []

    def record(cause: Change | str | None) -> None:
        freed = {*freed_by_counting(history), cause}
        history.append(
            Counted(cause, {name: 0 if name in freed else max(0, counts[name]) for name in graph.objects})
        )

    record(None)
    for change in graph.changes:
        falling: list[str] = []
        if rules.is_counted(change.holder, graph):
            counts.update(filter(None, [change.new]))
            falling += rules.lowered(change.old, pointers)
        counts.subtract(falling)
        pointers = changed(pointers, change)
        record(change)
        for name in falling:
            if name not in freed_by_counting(history) and rules.is_freed(name, counts[name], pointers, graph):
                released = rules.released(name, pointers)
                counts.subtract(released)
                falling += released
                record(name)
    return history


def freed_by_counting(history: Sequence[Counted]) -> list[str]:
    return [step.cause for step in history if isinstance(step.cause, str)]


def sweep(graph: Objects, marked: Sequence[str], rules: HeapRules) -> tuple[Chunk, ...]:
    chunks = graph.chunks
    for chunk in graph.chunks:
        if chunk.name not in marked:
            chunks, _ = release(chunks, chunk, True, rules)
    return chunks


def moved(graph: Objects, order: Sequence[str], start: int) -> tuple[Chunk, ...]:
    """The objects in `order`, side by side from `start`."""
    sizes = {chunk.name: chunk.size for chunk in graph.chunks}
    return laid_out([(name, sizes[name]) for name in order], start)
