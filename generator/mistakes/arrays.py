"""Misconceptions about arrays whose size is known only at run time."""

from collections.abc import Sequence

from generator.solver.convention import Convention
from generator.solver.variable_length import ArrayRules


class LengthNotScaled(ArrayRules):
    def room(self, elements: int, element_size: int, convention: Convention) -> int:
        return super().room(elements, 1, convention)


class StartsAtFarEnd(ArrayRules):
    def start(self, lowest: int, room: int, convention: Convention) -> int:
        return lowest + room


class TopIgnoresArrays(ArrayRules):
    def stack_end(self, fixed_edge: int, arrays_edge: int) -> int:
        return fixed_edge


class ColumnByColumn(ArrayRules):
    def position(self, indices: Sequence[int], lengths: Sequence[int]) -> int:
        return super().position(indices[::-1], lengths[::-1])


ARRAY_MISTAKES = {
    "length-not-scaled": LengthNotScaled(),
    "starts-at-far-end": StartsAtFarEnd(),
    "top-ignores-arrays": TopIgnoresArrays(),
    "column-by-column": ColumnByColumn(),
}
