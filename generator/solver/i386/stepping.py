"""Following %esp and %ebp through the calling and return sequences of one statement."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct

from generator.solver.i386.instructions import WORD, Instruction


class Registers(Struct, frozen=True):
    """The two registers after an instruction."""

    instruction: Instruction | None  # None: a callee's body, which leaves both as it finds them
    function: str
    esp: int
    ebp: int


class StackRules:
    def push(self, esp: int) -> int:
        return esp - WORD

    def pop(self, esp: int) -> int:
        return esp + WORD

    def call(self, esp: int) -> int:
        """It pushes the return address."""
        return self.push(esp)

    def leave(self, ebp: int) -> int:
        """It copies %ebp to %esp, and pops the control link."""
        return self.pop(ebp)

    def ret(self, esp: int, operand: int) -> int:
        return self.pop(esp) + operand


STACK_RULES = StackRules()


def step_through(
    statement: Sequence[Instruction],
    start: Registers,
    callees: Mapping[str, Sequence[Instruction]],
    rules: StackRules = STACK_RULES,
) -> list[Registers]:
    """Up to the last instruction that belongs to a call."""
    esp, ebp, trace = start.esp, start.ebp, []
    for function, instruction in _executed(statement, start.function, callees):
        if instruction:
            amount = sum(quantity.value for quantity in instruction.quantities())
            match instruction.operation, instruction.role:
                case "pushl", _:
                    esp = rules.push(esp)
                case "popl", _:
                    esp = rules.pop(esp)
                case _, "call":
                    esp = rules.call(esp)
                case _, "set-fp":
                    ebp = esp
                case _, "reserve":
                    esp -= amount
                case _, "leave":
                    esp, ebp = rules.leave(ebp), start.ebp
                case _, "return":
                    esp = rules.ret(esp, amount)
                case _, "remove":
                    esp += amount
        trace.append(Registers(instruction, function, esp, ebp))
    while trace and trace[-1].instruction and trace[-1].instruction.role == "body":
        trace.pop()
    return trace


def _executed(
    statement: Sequence[Instruction], caller: str, callees: Mapping[str, Sequence[Instruction]]
) -> Iterator[tuple[str, Instruction | None]]:
    for instruction in statement:
        yield caller, instruction
        if instruction.role == "call":
            name = str(instruction.operands[0])
            code = callees[name]
            yield from ((name, one) for one in code if one.role in ("save-fp", "set-fp", "reserve"))
            yield name, None
            yield from ((name, one) for one in code[-2:])
