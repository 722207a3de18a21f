"""Code for statements and whole functions, in the textbook's frame."""

from itertools import count

from msgspec import Struct

from generator.solver import tree
from generator.solver.abi import Abi
from generator.solver.arithmetic import constant_value
from generator.solver.c.operators import binary, converted
from generator.solver.c.scalars import scalars_of
from generator.solver.frames import Frame
from generator.solver.i386.expressions import (
    PARTS,
    SUFFIXES,
    CodeRules,
    ExpressionCompiler,
    is_fixed,
    is_signed,
    refuse,
)
from generator.solver.i386.instructions import Immediate, Instruction, Memory, Operand, Quantity
from generator.solver.types import Array, Record, is_variable_length

CODE_RULES = CodeRules()
# The jump that is taken when a comparison fails: for signed operands, and for the others.
UNLESS = {
    "==": ("jne", "jne"),
    "!=": ("je", "je"),
    "<": ("jge", "jae"),
    "<=": ("jg", "ja"),
    ">": ("jle", "jbe"),
    ">=": ("jl", "jb"),
}


class Listing(Struct, frozen=True):
    instructions: tuple[Instruction, ...]
    strings: dict[str, str]  # the label of each string literal


def compile_function(frame: Frame, abi: Abi, rules: CodeRules = CODE_RULES) -> Listing:
    """Raises `SourceError` for C that this compiler does not cover."""
    compiler = _Compiler(frame, abi, rules)
    compiler.function()
    return Listing(tuple(compiler.code), compiler.strings)


class _Compiler(ExpressionCompiler):
    def __init__(self, frame: Frame, abi: Abi, rules: CodeRules) -> None:
        super().__init__(frame, abi, rules)
        self.labels = (f".L{frame.procedure.name}{number}" for number in count(1))

    def function(self) -> None:
        procedure = self.frame.procedure
        assert procedure.body
        self.emit("pushl", "%ebp", role="save-fp")
        self.emit("movl", "%esp", "%ebp", role="set-fp")
        if self.frame.locals_size:
            room = Quantity(self.frame.locals_size, "locals", procedure.name)
            self.emit("subl", Immediate(room), "%esp", role="reserve")
        self.statement(procedure.body)
        if self.code[-1].role != "return":
            self.line = procedure.last_line
            self._leave()

    def _leave(self) -> None:
        procedure, size = self.frame.procedure, self.frame.parameters_size
        self.emit("leave", role="leave")
        if size and self.rules.callee_pops(procedure):
            self.emit("ret", Immediate(Quantity(size, "arguments", procedure.name)), role="return")
        else:
            self.emit("ret", role="return")

    def statement(self, node: tree.Stmt) -> None:
        self.line = node.line
        match node:
            case tree.Compound():
                for statement in node.statements:
                    self.statement(statement)
            case tree.Declare(variable=variable) if variable.role == "hidden" or is_variable_length(
                variable.type
            ):
                raise refuse(node, "a variable-length array")
            case tree.Declare() if not node.runs:
                pass
            case tree.Declare(variable=variable, initials=[initial]) if not isinstance(
                variable.type, Array | Record
            ):
                self._store(tree.Name(node.line, node.column, variable.type, 0, variable), initial.value)
            case tree.Evaluate():
                self._perform(node.expression)
            case tree.Jump(kind="return"):
                if node.value:
                    self.load(node.value)
                self._leave()
            case tree.If():
                self._if(node)
            case tree.While():
                self._while(node)
            case _:
                raise refuse(node, "this statement")

    def _if(self, node: tree.If) -> None:
        end = next(self.labels)
        self._jump_unless(node.test, end)
        self.statement(node.then)
        if node.otherwise:
            otherwise, end = end, next(self.labels)
            self.emit("jmp", end)
            self.emit(f"{otherwise}:")
            self.statement(node.otherwise)
        self.emit(f"{end}:")

    def _while(self, node: tree.While) -> None:
        again, end = next(self.labels), next(self.labels)
        for statement in node.start:
            self.statement(statement)
        self.emit(f"{again}:")
        if node.test:
            self._jump_unless(node.test, end)
        self.statement(node.body)
        self.line = node.line
        if node.update:
            self._perform(node.update)
        self.emit("jmp", again)
        self.emit(f"{end}:")

    def _jump_unless(self, test: tree.Expr, label: str) -> None:
        if isinstance(test, tree.Binary) and test.operator in UNLESS:
            self.emit("cmpl", self.operands(test), "%eax")
            self.emit(UNLESS[test.operator][not is_signed(test.left.type)], label)
        else:
            self.load(test)
            self.emit("testl", "%eax", "%eax")
            self.emit("je", label)

    def _perform(self, node: tree.Expr) -> None:
        """An expression whose value is not wanted."""
        match node:
            case tree.Assign(operator=""):
                self._store(node.target, node.value)
            case tree.Assign() if not node.target.effects:
                at = node.line, node.column
                result = binary(node.operator, node.target, node.value, scalars_of(self.abi), at)
                self._store(node.target, converted(result, node.target.type))
            case tree.Call() | tree.Builtin():
                self.call(node)
            case _:
                self.load(node)

    def _store(self, target: tree.Expr, value: tree.Expr) -> None:
        width = self.width(target)
        number, value = constant_value(value), self.bare(value, width)
        source: Operand = PARTS["%eax"][width]
        if number is not None:
            source, place = Immediate(number), self.place(target)
        elif is_fixed(target):
            self.load(value)
            place = self.place(target)
        elif self.is_leaf(value):
            source, place = PARTS["%edx"][width], self.place(target)
            self.load(value, "%edx")
        else:
            self.emit("leal", self.place(target), "%eax")
            self.emit("pushl", "%eax")
            self.load(value)
            self.emit("popl", "%ecx")
            place = Memory(base="%ecx")
        self.emit(f"mov{SUFFIXES[width]}", source, place)
