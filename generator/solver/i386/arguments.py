"""What a caller pushes, and who takes it off the stack again."""

from msgspec import Struct

from generator.solver import tree
from generator.solver.abi import Abi, align_up
from generator.solver.errors import SourceError
from generator.solver.i386.instructions import WORD
from generator.solver.layout import layout
from generator.solver.program import Procedure
from generator.solver.types import Function, Pointer, Record, Scalar

AnyCall = tree.Call | tree.Builtin


class Argument(Struct, frozen=True):
    expression: tree.Expr
    size: int  # on the stack


class CallRules:
    def argument_slot(self, size: int) -> int:
        return align_up(size, WORD)

    def callee_pops(self, callee: Procedure) -> bool:
        """A variadic function cannot know how much was pushed, whatever it was declared to be."""
        return callee.call_style == "stdcall" and not callee.type.variadic


CALL_RULES = CallRules()


def callee_of(call: AnyCall) -> Procedure | None:
    """None for a function of the library."""
    if isinstance(call, tree.Builtin):
        return None
    if not isinstance(call.callee, tree.ProcedureName) or isinstance(call.type, Record):
        raise SourceError("a call must name a function that does not return a struct", call.line, call.column)
    return call.callee.procedure


def callee_pops(call: AnyCall, rules: CallRules = CALL_RULES) -> bool:
    callee = callee_of(call)
    return callee is not None and rules.callee_pops(callee)


def arguments(call: AnyCall, abi: Abi, rules: CallRules = CALL_RULES) -> list[Argument]:
    """In the order written, which is that of rising addresses."""
    declared = 0
    if isinstance(call, tree.Call) and isinstance(pointer := call.callee.type, Pointer):
        declared = len(pointer.target.parameters or ()) if isinstance(pointer.target, Function) else 0
    found = []
    for position, argument in enumerate(call.arguments):
        # A float for which no parameter is declared travels as a double.
        widened = position >= declared and isinstance(argument.type, Scalar) and argument.type.base == "float"
        size = abi.double.size if widened else layout(argument.type, abi).size
        found.append(Argument(argument, rules.argument_slot(size)))
    return found
