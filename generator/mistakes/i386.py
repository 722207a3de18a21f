"""Misconceptions about what i386 code does to the stack."""

from generator.mistakes.frames import FRAME_MISTAKES
from generator.solver.i386.expressions import CodeRules
from generator.solver.i386.instructions import WORD
from generator.solver.i386.stepping import StackRules
from generator.solver.i386.varargs import FORMAT_OFFSET, PrintfRules


class CallPushesNothing(StackRules):
    def call(self, esp: int) -> int:
        return esp

    def ret(self, esp: int, operand: int) -> int:
        return esp + operand


class LeaveDoesNotPop(StackRules):
    def leave(self, ebp: int) -> int:
        return ebp


class RetIgnoresOperand(StackRules):
    def ret(self, esp: int, operand: int) -> int:
        return super().ret(esp, 0)


class IndexNotScaled(CodeRules):
    def scale(self, element_size: int) -> int:
        return 1


class ReadsFromFormat(PrintfRules):
    def first_offset(self) -> int:
        return FORMAT_OFFSET


class EveryConversionOneWord(PrintfRules):
    def read_size(self, conversion: str) -> int:
        return WORD


class CharIsOneByte(PrintfRules):
    def read_size(self, conversion: str) -> int:
        return 1 if conversion.endswith("c") else super().read_size(conversion)


STACK_MISTAKES = {
    "call-pushes-nothing": CallPushesNothing(),
    "leave-does-not-pop": LeaveDoesNotPop(),
    "ret-ignores-operand": RetIgnoresOperand(),
}
_IN_LISTINGS = ("forgets-return-address", "arguments-reversed", "arguments-packed", "locals-unaligned")
LISTING_MISTAKES = {
    **{name: FRAME_MISTAKES[name] for name in _IN_LISTINGS},
    "index-not-scaled": IndexNotScaled(),
}
PRINTF_MISTAKES = {
    "reads-from-format": ReadsFromFormat(),
    "every-conversion-one-word": EveryConversionOneWord(),
    "char-is-one-byte": CharIsOneByte(),
}
