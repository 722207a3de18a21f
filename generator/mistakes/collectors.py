"""Misconceptions about reference counting and tracing collectors."""

from collections.abc import Sequence

from generator.mistakes.heap import NoCoalescing
from generator.solver.collectors import CollectorRules, Objects, Pointers, depth_first, reach


class CountingFreesCycles(CollectorRules):
    def is_freed(self, name: str, count: int, pointers: Pointers, graph: Objects) -> bool:
        return name not in reach(pointers, graph.roots)


class FreeingDoesNotCascade(CollectorRules):
    def released(self, freed: str, pointers: Pointers) -> Sequence[str]:
        return ()


class LowersAllDownstream(FreeingDoesNotCascade):
    def lowered(self, target: str, pointers: Pointers) -> Sequence[str]:
        return reach(pointers, [target])


class RootsNotCounted(CollectorRules):
    def is_counted(self, holder: str, graph: Objects) -> bool:
        return holder not in graph.roots


class PointedAtIsLive(CollectorRules):
    def marking_order(self, graph: Objects) -> list[str]:
        return depth_first(graph.after, self.starts(graph) + _pointed_at(graph))

    def copying_order(self, graph: Objects) -> list[str]:
        return list(dict.fromkeys(super().copying_order(graph) + _pointed_at(graph)))


class FirstRootOnly(CollectorRules):
    def starts(self, graph: Objects) -> list[str]:
        return list(graph.roots)[:1]


class MarksBreadthFirst(CollectorRules):
    def marking_order(self, graph: Objects) -> list[str]:
        return reach(graph.after, self.starts(graph))


class CompactsInVisitingOrder(CollectorRules):
    def compacting_order(self, graph: Objects) -> list[str]:
        return self.marking_order(graph)


class CopiesDepthFirst(CollectorRules):
    def copying_order(self, graph: Objects) -> list[str]:
        return self.marking_order(graph)


class CopiesInAddressOrder(CollectorRules):
    def copying_order(self, graph: Objects) -> list[str]:
        return self.compacting_order(graph)


def _pointed_at(graph: Objects) -> list[str]:
    return sorted({target for targets in graph.after.values() for target in targets})


COUNTING_MISTAKES = {
    "counting-frees-cycles": CountingFreesCycles(),
    "freeing-does-not-cascade": FreeingDoesNotCascade(),
    "lowers-all-downstream": LowersAllDownstream(),
    "roots-not-counted": RootsNotCounted(),
}
TRACING_MISTAKES = {
    "pointed-at-is-live": PointedAtIsLive(),
    "first-root-only": FirstRootOnly(),
    "marks-breadth-first": MarksBreadthFirst(),
    "compacts-in-visiting-order": CompactsInVisitingOrder(),
    "copies-depth-first": CopiesDepthFirst(),
    "copies-in-address-order": CopiesInAddressOrder(),
    "sweep-does-not-merge": NoCoalescing(),
}
