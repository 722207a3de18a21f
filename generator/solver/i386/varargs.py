"""Which stack words `printf` reads. It trusts its format, and walks up the stack from there."""

import re
from typing import Literal

from msgspec import Struct

from generator.solver import tree
from generator.solver.abi import Abi
from generator.solver.errors import SourceError
from generator.solver.frames import Frame, Role
from generator.solver.i386.arguments import arguments
from generator.solver.i386.instructions import WORD
from generator.solver.spelling import spell

FORMAT_OFFSET = 2 * WORD  # above the control link and the return address
CONVERSION = re.compile(r"%[-+ #0]*\d*(?:\.\d+)?(?:(?:hh?|ll?)?[diuxXo]|l?[feg]|[csp])|%.?", re.DOTALL)


class Occupant(Struct, frozen=True):
    """Something on the stack. Its offset counts from the %ebp of `printf`."""

    role: Role | Literal["format", "argument"]
    text: str
    offset: int
    size: int


class Read(Struct, frozen=True):
    conversion: str
    offset: int
    size: int


class PrintfRules:
    def first_offset(self) -> int:
        return FORMAT_OFFSET + WORD

    def read_size(self, conversion: str) -> int:
        """Whatever is narrower than an int is passed as one, and a float as a double."""
        return 2 * WORD if conversion[-1] in "feg" or "ll" in conversion else WORD


PRINTF_RULES = PrintfRules()


def occupants(call: tree.Builtin, caller: Frame, abi: Abi) -> list[Occupant]:
    """From the format upwards: the other arguments, then the caller's whole frame."""
    found: list[Occupant] = []
    offset = FORMAT_OFFSET
    for argument in arguments(call, abi):
        found.append(
            Occupant("argument" if found else "format", spell(argument.expression), offset, argument.size)
        )
        offset += argument.size
    base = offset + caller.locals_size
    return found + [
        Occupant(slot.role, slot.variable.name if slot.variable else "", base + slot.offset, slot.size)
        for slot in sorted(caller.slots, key=lambda slot: slot.offset)
    ]


def reads(call: tree.Builtin, rules: PrintfRules = PRINTF_RULES) -> list[Read]:
    match call.arguments[0]:
        case tree.Address(operand=tree.Text(value=text)):
            conversions = [found for found in CONVERSION.findall(text.partition("\0")[0]) if found != "%%"]
        case _:
            raise SourceError("the format must be a string literal", call.line, call.column)
    found, offset = [], rules.first_offset()
    for conversion in conversions:
        if conversion[-1] not in "diuxXofegcsp":
            raise SourceError(f"the conversion '{conversion}' is not supported", call.line, call.column)
        found.append(Read(conversion, offset, rules.read_size(conversion)))
        offset += found[-1].size
    return found
