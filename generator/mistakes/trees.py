"""Misconceptions about activation trees."""

from collections.abc import Sequence

from generator.solver.activations import TreeRules
from generator.solver.machine import Activation


class EqualCallsMerged(TreeRules):
    def nodes(self, activations: Sequence[Activation]) -> Sequence[Activation]:
        return list({one.label: one for one in activations}.values())


class TreeIsCallGraph(TreeRules):
    def nodes(self, activations: Sequence[Activation]) -> Sequence[Activation]:
        return list({one.procedure: one for one in activations}.values())


class MainNotCounted(TreeRules):
    def nodes(self, activations: Sequence[Activation]) -> Sequence[Activation]:
        return activations[1:]

    def stack(self, running: Activation, activations: Sequence[Activation]) -> Sequence[Activation]:
        return running.stack()[1:]


class FinishedCallsStay(TreeRules):
    def stack(self, running: Activation, activations: Sequence[Activation]) -> Sequence[Activation]:
        return activations[: running.number + 1]


class LeftSiblingsStay(TreeRules):
    def stack(self, running: Activation, activations: Sequence[Activation]) -> Sequence[Activation]:
        callers = [None, *running.stack()[:-1]]
        return [one for one in activations[: running.number + 1] if one.control_link in callers]


TREE_MISTAKES = {
    "main-not-counted": MainNotCounted(),
    "equal-calls-merged": EqualCallsMerged(),
    "tree-is-call-graph": TreeIsCallGraph(),
    "finished-calls-stay": FinishedCallsStay(),
    "left-siblings-stay": LeftSiblingsStay(),
}
