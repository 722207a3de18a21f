"""Instructions in AT&T syntax. Every number that follows from the layout remembers what it stands for."""

from collections.abc import Iterator, Mapping
from typing import Literal

from msgspec import Struct

WORD = 4

# "address" is a place in the frame; "start" is such a place before an index is added; "offset" counts
# from a pointer.
Meaning = Literal["address", "start", "offset", "scale", "locals", "arguments"]
# An instruction's part in the calling and return sequences.
Role = Literal["argument", "call", "save-fp", "set-fp", "reserve", "body", "leave", "return", "remove"]


class Quantity(Struct, frozen=True):
    value: int
    meaning: Meaning
    subject: str  # the C text that it belongs to

    @property
    def name(self) -> str:
        return f"{self.meaning} {self.subject}"


class Immediate(Struct, frozen=True):
    number: int | Quantity | str  # text is a label


class Memory(Struct, frozen=True):
    """symbol + displacement + base + index * scale"""

    displacement: int | Quantity = 0
    base: str = ""
    index: str = ""
    scale: int | Quantity = 1
    symbol: str = ""


Operand = str | Immediate | Memory  # text is a register or a label


class Instruction(Struct, frozen=True):
    operation: str  # or a label with its colon
    operands: tuple[Operand, ...]
    role: Role
    line: int

    def quantities(self) -> Iterator[Quantity]:
        for operand in self.operands:
            match operand:
                case Immediate(Quantity() as number):
                    yield number
                case Memory():
                    yield from (n for n in (operand.displacement, operand.scale) if isinstance(n, Quantity))

    def spell(self, hidden: Mapping[str, str] | None = None) -> str:
        """`hidden` has the text that stands in for some quantities, by their names."""
        operands = ", ".join(_spell(operand, hidden or {}) for operand in self.operands)
        return f"{self.operation} {operands}".rstrip()


def _spell(operand: Operand, hidden: Mapping[str, str]) -> str:
    def number(part: int | Quantity | str) -> str:
        return hidden.get(part.name, str(part.value)) if isinstance(part, Quantity) else str(part)

    match operand:
        case str():
            return operand
        case Immediate():
            return f"${number(operand.number)}"
        case Memory(Quantity(meaning="address") as whole) if whole.name in hidden:
            return hidden[whole.name]
    start = "+".join(
        filter(None, (operand.symbol, number(operand.displacement) if operand.displacement else ""))
    )
    if operand.index:
        return f"{start}({operand.base},{operand.index},{number(operand.scale)})"
    return f"{start}({operand.base})" if operand.base else start
