"""Code for expressions, without optimisation.

A value is computed in %eax, its left operand first. A right operand that needs computing makes the left
one wait on the stack. Only integers of up to a word and pointers are computed with; anything wider can
be passed as an argument.
"""

from msgspec.structs import replace

from generator.solver import tree
from generator.solver.abi import Abi
from generator.solver.arithmetic import constant_value
from generator.solver.c.operators import decayed
from generator.solver.errors import SourceError
from generator.solver.frames import Frame
from generator.solver.i386.arguments import AnyCall, Argument, CallRules, arguments, callee_pops
from generator.solver.i386.instructions import (
    WORD,
    Immediate,
    Instruction,
    Meaning,
    Memory,
    Operand,
    Quantity,
    Role,
)
from generator.solver.layout import layout
from generator.solver.spelling import spell, spell_type
from generator.solver.storage import label_of
from generator.solver.types import VOID, Array, Pointer, Record, Scalar, Type, is_variable_length

OPERATIONS = {"+": "addl", "-": "subl", "*": "imull", "&": "andl", "|": "orl", "^": "xorl"}
SUFFIXES = {1: "b", 2: "w", 4: "l"}
PARTS = {"%eax": {1: "%al", 2: "%ax", 4: "%eax"}, "%edx": {1: "%dl", 2: "%dx", 4: "%edx"}}


class CodeRules(CallRules):
    def scale(self, element_size: int) -> int:
        return element_size


def refuse(node: tree.Node, what: str) -> SourceError:
    return SourceError(f"an i386 listing cannot be made for {what}", node.line, node.column)


def is_signed(type_: Type) -> bool:
    return isinstance(type_, Scalar) and type_.low < 0


def is_fixed(node: tree.Expr) -> bool:
    """Whether its address is known without running any code."""
    match node:
        case tree.Member():
            return is_fixed(node.base)
        case tree.Index(base=tree.Expr(type=Array())):
            return constant_value(node.index) is not None and is_fixed(node.base)
    return isinstance(node, tree.Name)


class ExpressionCompiler:
    def __init__(self, frame: Frame, abi: Abi, rules: CodeRules) -> None:
        self.frame, self.abi, self.rules = frame, abi, rules
        self.code: list[Instruction] = []
        self.strings: dict[str, str] = {}
        self.line = frame.procedure.first_line

    def emit(self, operation: str, *operands: Operand, role: Role = "body") -> None:
        self.code.append(Instruction(operation, operands, role, self.line))

    def width(self, node: tree.Expr) -> int:
        """The size of a value that fits in a register."""
        match node.type:
            case Pointer() | Scalar(base="char" | "short" | "int" | "long"):
                return layout(node.type, self.abi).size
        raise refuse(node, f"computing with '{spell_type(node.type)}'")

    def bare(self, node: tree.Expr, needed: int = WORD) -> tree.Expr:
        """Without the conversions that leave the lowest `needed` bytes of a register as they are."""
        while isinstance(node, tree.Convert) and self.width(node) >= needed:
            node = node.operand
        return node

    def is_leaf(self, node: tree.Expr) -> bool:
        """Whether one instruction loads it."""
        return constant_value(node) is not None or is_fixed(self.bare(node))

    def word_operand(self, node: tree.Expr) -> Operand | None:
        """The value as an instruction can use it in place, if it can."""
        self.width(node)
        if (number := constant_value(node)) is not None:
            return Immediate(number)
        match node := self.bare(node):
            case tree.Address(operand=tree.Text(value=text)):
                label = f".L{self.frame.procedure.name}.text{len(self.strings)}"
                return Immediate(self.strings.setdefault(text, label))
        return self.place(node) if is_fixed(node) and self.width(node) == WORD else None

    def place(self, node: tree.Expr) -> Memory:
        """Where an l-value lies. It may use %eax and %ecx."""
        offset, memory = self._locate(node)
        meaning: Meaning = "offset" if memory.base != "%ebp" else "start" if memory.index else "address"
        return replace(memory, displacement=offset and Quantity(offset, meaning, spell(node)))

    def _locate(self, node: tree.Expr) -> tuple[int, Memory]:
        match node:
            case _ if is_variable_length(node.type):
                raise refuse(node, "a variable-length array")
            case tree.Name(variable=variable) if variable.storage == "static":
                return 0, Memory(symbol=label_of(variable))
            case tree.Name():
                return self.frame.slot(node.variable).offset, Memory(base="%ebp")
            case tree.Member(field=field) if field.name and field.width is None:
                offset, memory = self._locate(node.base)
                return offset + layout(node.base.type, self.abi).named_members()[field.name].offset, memory
            case tree.Deref():
                self.load(node.pointer)
                return 0, Memory(base="%eax")
            case tree.Index():
                return self._element(node)
        raise refuse(node, f"the address of '{spell(node)}'")

    def _element(self, node: tree.Index) -> tuple[int, Memory]:
        size = Quantity(self.rules.scale(layout(node.type, self.abi).size), "scale", spell(node))
        in_place = isinstance(node.base.type, Array)
        if (index := constant_value(node.index)) is not None:
            first = node.base if in_place else tree.Deref(node.line, node.column, node.type, 0, node.base)
            offset, memory = self._locate(first)
            return offset + index * size.value, memory
        if in_place and is_fixed(node.base):
            self.load(node.index)
            offset, memory = self._locate(node.base)
            memory = replace(memory, index="%eax")
        else:
            self.pair(decayed(node.base), node.index)
            offset, memory = 0, Memory(base="%eax", index="%ecx")
        if size.value in (1, 2, 4, 8):
            return offset, replace(memory, scale=size)
        self.emit("imull", Immediate(size), memory.index)
        return offset, memory

    def pair(self, left: tree.Expr, right: tree.Expr) -> None:
        """The left value in %eax and the right one in %ecx."""
        self.load(left)
        if self.is_leaf(right):
            self.load(right, "%ecx")
            return
        self.emit("pushl", "%eax")
        self.load(right)
        self.emit("movl", "%eax", "%ecx")
        self.emit("popl", "%eax")

    def operands(self, node: tree.Binary) -> Operand:
        """Put the left value in %eax, and say where the right one is."""
        if operand := self.word_operand(node.right):
            self.load(node.left)
            return operand
        self.pair(node.left, node.right)
        return "%ecx"

    def load(self, node: tree.Expr, register: str = "%eax") -> None:
        """Only a leaf can go to another register than %eax."""
        if operand := self.word_operand(node):
            self.emit("movl", operand, register)
            return
        match node := self.bare(node):
            case tree.Name() | tree.Member() | tree.Index() | tree.Deref():
                self.emit(self._move(node), self.place(node), register)
            case tree.Address():
                self.emit("leal", self.place(node.operand), register)
            case tree.Convert():
                self.load(node.operand)
                self._narrow(node)
            case tree.Call() | tree.Builtin():
                self.call(node)
                self._narrow(node)
            case tree.Unary(operator="-" | "~"):
                self.load(node.operand)
                self.emit("negl" if node.operator == "-" else "notl", register)
            case tree.Binary(operator="+", type=Pointer(target), left=tree.Expr(type=Pointer())):
                element = tree.Index(node.line, node.column, target, node.effects, node.left, node.right)
                self.emit("leal", self.place(element), register)
            case tree.Binary(left=tree.Expr(type=Scalar()), type=Scalar()) if node.operator in OPERATIONS:
                self.emit(OPERATIONS[node.operator], self.operands(node), register)
            case tree.Binary(operator="/" | "%") if is_signed(node.type):
                self.pair(node.left, node.right)
                self.emit("cltd")
                self.emit("idivl", "%ecx")
                if node.operator == "%":
                    self.emit("movl", "%edx", register)
            case _:
                raise refuse(node, f"'{spell(node)}'")

    def _move(self, node: tree.Expr) -> str:
        """The instruction that makes a whole word of such a value."""
        width = self.width(node)
        return "movl" if width == WORD else f"mov{'s' if is_signed(node.type) else 'z'}{SUFFIXES[width]}l"

    def _narrow(self, node: tree.Expr) -> None:
        if (width := self.width(node)) < WORD:
            self.emit(self._move(node), PARTS["%eax"][width], "%eax")

    def call(self, node: AnyCall) -> None:
        removed_by_callee = callee_pops(node, self.rules)
        if node.type != VOID:
            self.width(node)
        pushed = arguments(node, self.abi, self.rules)
        for argument in reversed(pushed):
            self._push(argument)
        self.emit("call", node.name if isinstance(node, tree.Builtin) else spell(node.callee), role="call")
        if pushed and not removed_by_callee:
            size = Quantity(sum(argument.size for argument in pushed), "arguments", spell(node))
            self.emit("addl", Immediate(size), "%esp", role="remove")

    def _push(self, argument: Argument) -> None:
        node = argument.expression
        if isinstance(node.type, Record) or layout(node.type, self.abi).size > WORD:
            start, memory = self._locate(node)
            for offset in reversed(range(0, argument.size, WORD)):
                self.emit("pushl", replace(memory, displacement=start + offset), role="argument")
        elif operand := self.word_operand(node):
            self.emit("pushl", operand, role="argument")
        else:
            self.load(node)
            self.emit("pushl", "%eax", role="argument")
