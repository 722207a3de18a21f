"""Misconceptions about where things lie in an activation record."""

from collections.abc import Sequence

from generator.solver.convention import Convention, FrameField
from generator.solver.frames import FrameRules
from generator.solver.layout import Layout
from generator.solver.program import Procedure, Variable
from generator.solver.types import Array, Type


class Forgets(FrameRules):
    def __init__(self, field: FrameField) -> None:
        self.forgotten = field

    def field_size(self, field: FrameField, procedure: Procedure, convention: Convention) -> int:
        return 0 if field == self.forgotten else super().field_size(field, procedure, convention)


class ArgumentsReversed(FrameRules):
    def push_order(self, parameters: Sequence[Variable], convention: Convention) -> Sequence[Variable]:
        return super().push_order(parameters, convention)[::-1]


class ArgumentsPacked(FrameRules):
    def parameter_slot(self, size: int, convention: Convention) -> int:
        return size


class ArgumentCopied(FrameRules):
    def parameter_type(self, parameter: Variable) -> Type:
        declared = parameter.declared_type
        return declared if isinstance(declared, Array) and declared.length else parameter.type


class LocalsUnaligned(FrameRules):
    def local_align(self, variable: Variable, measured: Layout, convention: Convention) -> int:
        return 1


class ArrayAtLastElement(FrameRules):
    def local_offset(self, variable: Variable, lowest: int, measured: Layout) -> int:
        return lowest + measured.size - measured.element.size if measured.element else lowest


class StaticInFrame(FrameRules):
    def takes_space(self, variable: Variable) -> bool:
        return True


class BlocksDoNotShare(FrameRules):
    def siblings_share(self) -> bool:
        return False


class IgnoresLowerBound(FrameRules):
    def index_origin(self, array: Array) -> int:
        return 0


class IndexNotScaled(FrameRules):
    def stride(self, array: Array, element: Layout) -> int:
        return 1


FRAME_MISTAKES = {
    "forgets-return-address": Forgets("return-address"),
    "forgets-access-link": Forgets("access-link"),
    "arguments-reversed": ArgumentsReversed(),
    "arguments-packed": ArgumentsPacked(),
    "argument-copied": ArgumentCopied(),
    "locals-unaligned": LocalsUnaligned(),
    "array-at-last-element": ArrayAtLastElement(),
    "static-in-frame": StaticInFrame(),
    "blocks-do-not-share": BlocksDoNotShare(),
    "ignores-lower-bound": IgnoresLowerBound(),
    "index-not-scaled": IndexNotScaled(),
}
