"""Misconceptions about passing parameters."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from generator.mistakes.runs import RunMistake
from generator.solver import tree
from generator.solver.machine import Activation, Semantics
from generator.solver.machine.rules import Item
from generator.solver.program import Mode, Program, Variable
from generator.solver.spelling import PRECEDENCE


@dataclass(frozen=True)
class _About(RunMistake):
    asked: Mode

    def bears_on(self, semantics: Semantics, program: Program) -> bool:
        return semantics.passing == self.asked


@dataclass(frozen=True)
class AnotherMode(_About):
    applied: Mode

    def mode(self, parameter: Variable, semantics: Semantics) -> Mode:
        return self.applied


class CopiesBackReversed(_About):
    def copy_back_order(self, left_to_right: Sequence[Item], semantics: Semantics) -> Sequence[Item]:
        return super().copy_back_order(left_to_right, semantics)[::-1]


class AddressAtOtherTime(_About):
    def address_at_return(self, semantics: Semantics) -> bool:
        return not super().address_at_return(semantics)


class DirectWriteSurvives(_About):
    def left_in_argument(self, mode: Mode, at_call: Any, now: Any, formal: Any) -> Any:
        return formal if now == at_call else now


class ValueProtectsVariable(_About):
    def left_in_argument(self, mode: Mode, at_call: Any, now: Any, formal: Any) -> Any:
        return at_call


class NameIsCaptured(_About):
    def name_environment(self, caller: Activation, callee: Activation) -> Activation:
        return callee


class NameWithoutParentheses(_About):
    def grouping(self, node: tree.Binary, argument: Callable[[tree.Expr], tree.Binary | None]) -> tree.Binary:
        level = PRECEDENCE["c"]
        if (left := argument(node.left)) and level[left.operator] < level[node.operator]:
            return replace(left, right=replace(node, left=left.right))
        if (right := argument(node.right)) and level[right.operator] <= level[node.operator]:
            return replace(right, left=replace(node, right=right.left))
        return node


PASSING_MISTAKES = {
    "value-is-reference": AnotherMode("value", "reference"),
    "value-protects-variable": ValueProtectsVariable("value"),
    "reference-is-copy-restore": AnotherMode("reference", "copy-restore"),
    "reference-is-name": AnotherMode("reference", "name"),
    "copy-restore-is-reference": AnotherMode("copy-restore", "reference"),
    "copies-back-reversed": CopiesBackReversed("copy-restore"),
    "address-at-other-time": AddressAtOtherTime("copy-restore"),
    "direct-write-survives": DirectWriteSurvives("copy-restore"),
    "name-evaluated-once": AnotherMode("name", "reference"),
    "name-is-captured": NameIsCaptured("name"),
    "name-without-parentheses": NameWithoutParentheses("name"),
    "need-is-name": AnotherMode("need", "name"),
    "need-is-value": AnotherMode("need", "value"),
}
