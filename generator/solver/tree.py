"""The typed tree that both front ends build. Names are resolved and every conversion is a node."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import astuple

from generator.solver.types import Field, Type

if TYPE_CHECKING:
    from generator.solver.program import Block, Procedure, Variable

# Bits of `Expr.effects`. Only where one is set can the order of evaluation matter.
CALLS = 1
ASSIGNS = 2


class Node(Struct, frozen=True, eq=False):
    line: int
    column: int


class Expr(Node):
    type: Type
    effects: int


class Number(Expr):
    """Any scalar constant. The null pointer is 0."""

    value: int | float
    text: str


class Text(Expr):
    value: str


class Name(Expr):
    variable: Variable


class ProcedureName(Expr):
    procedure: Procedure


class Index(Expr):
    base: Expr  # an array or a pointer
    index: Expr


class Member(Expr):
    base: Expr
    field: Field


class Deref(Expr):
    pointer: Expr


class Address(Expr):
    operand: Expr
    written: bool = True  # False where an array stands for the address of its first element


class Convert(Expr):
    operand: Expr
    written: bool = False  # True for a cast


class SizeOf(Expr):
    """The size of a variable-length array; other sizes are Numbers."""

    measured: Type


class Unary(Expr):
    operator: str  # - + ! ~
    operand: Expr


class Binary(Expr):
    """Operators have their C spelling in both languages. Both operands have been converted."""

    operator: str
    left: Expr
    right: Expr


class Logical(Expr):
    operator: Literal["&&", "||", ","]
    left: Expr
    right: Expr


class Conditional(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


class Assign(Expr):
    target: Expr
    value: Expr
    operator: str = ""  # `+` for `+=` and `++`
    via: Type | None = None  # the type in which that operator works
    form: Literal["infix", "prefix", "postfix"] = "infix"


class Call(Expr):
    callee: Expr
    arguments: tuple[Expr, ...]


class Builtin(Expr):
    """A call of the standard library. It makes no activation."""

    name: str
    arguments: tuple[Expr, ...]


class Formatted(Expr):
    """An argument of Pascal's `write`: `value:width:decimals`."""

    value: Expr
    width: Expr | None
    decimals: Expr | None


class Stmt(Node):
    pass


class Evaluate(Stmt):
    expression: Expr


class Initial(Node):
    """One part of an initialiser."""

    cell: int
    value: Expr


class Declare(Stmt):
    variable: Variable
    initials: tuple[Initial, ...] | None  # the cells that these leave out are zero

    @property
    def runs(self) -> bool:
        """Whether it is a step of the program, like an assignment."""
        return self.initials is not None and self.variable.storage == "automatic"


class Compound(Stmt):
    statements: tuple[Stmt, ...]
    block: Block | None = None


class If(Stmt):
    test: Expr
    then: Stmt
    otherwise: Stmt | None


class While(Stmt):
    """`while`, and C's `for`."""

    start: tuple[Stmt, ...]
    test: Expr | None
    update: Expr | None
    body: Stmt


class Repeat(Stmt):
    """`do ... while` goes on while its test is true; `repeat ... until` while it is false."""

    body: Stmt
    test: Expr
    goes_on_when: bool


class For(Stmt):
    """Pascal's `for`."""

    counter: Expr
    first: Expr
    last: Expr
    step: int
    body: Stmt


class Switch(Stmt):
    subject: Expr
    cases: tuple[tuple[int, int, int], ...]  # lowest value, highest value, position in `body`
    default: int | None
    body: Compound
    falls_through: bool


class Jump(Stmt):
    kind: Literal["break", "continue", "return"]
    value: Expr | None = None


def walk(node: Node) -> Iterator[Node]:
    """The node and all the nodes under it, each before its parts."""
    pending: list[object] = [node]
    while pending:
        item = pending.pop()
        if isinstance(item, Node):
            yield item
            pending += astuple(item)[:1:-1]
        elif isinstance(item, tuple):
            pending += item[::-1]


def is_lvalue(expression: Expr) -> bool:
    while isinstance(expression, Member):
        expression = expression.base
    return isinstance(expression, Name | Index | Deref)
