"""The part of a solution that comes from running the program."""

from msgspec.structs import replace

from generator.solve.solution import Failure, Outcome, Stack, StackFrame, Value
from generator.solver.convention import Convention
from generator.solver.errors import Fault
from generator.solver.links import LINK_RULES
from generator.solver.machine import Limits, Moment, Run, Semantics, run
from generator.solver.machine.trace import VariableState
from generator.solver.program import Program
from generator.solver.types import is_procedure

# A comparison makes up to 36 runs, and a program that ends under one rule may not end under another.
COMPARISON_LIMITS = Limits(steps=10_000, cells=500_000, output=10_000)
_PASSING = {
    "as declared": Semantics(),
    "value": Semantics("value"),
    "reference": Semantics("reference"),
    "result": Semantics("result"),
    "copy-restore": Semantics("copy-restore"),
    "copy-restore, right to left": Semantics("copy-restore", copy_back="right-to-left"),
    "copy-restore, address at return": Semantics("copy-restore", address_at="return"),
    "name": Semantics("name"),
    "need": Semantics("need"),
}


def failure(fault: Fault) -> Failure:
    return Failure(fault.kind, fault.line, fault.detail, fault.output)


def notes(result: Run, program: Program) -> tuple[str, ...]:
    """What the output rests on that a reader may not expect."""
    found = []
    if line := result.open_order_line:
        found.append(
            f"Line {line}: the language leaves the order of evaluation open, and it matters here. "
            "This answer goes left to right; a compiler may give another."
        )
    if line := result.negative_division_line:
        rule = "as in C99" if program.language == "c" else "and mod is never negative, as in ISO Pascal"
        found.append(f"Line {line}: a division has a negative operand. It rounds toward zero, {rule}.")
    if leaked := [block for block in result.heap if block.leaked]:
        found.append(
            f"Line {leaked[0].line}: a heap block made here is never freed and can no longer be reached "
            f"({len(leaked)} leaked in all)."
        )
    return tuple(found)


def comparison(program: Program, input: str) -> tuple[Outcome, ...]:
    """Deep and shallow binding are told apart only if some procedure is a value."""
    scopes = {"static": Semantics(), "dynamic": Semantics(scoping="dynamic")}
    if any(site.callee is None for site in program.calls):
        scopes = {
            f"{name}, {binding}": replace(scope, binding=binding)
            for name, scope in scopes.items()
            for binding in ("deep", "shallow")
        }
    has_data = any(not is_procedure(v.type) for p in program.procedures for v in p.parameters)
    outcomes = []
    for passing, modes in list(_PASSING.items())[: None if has_data else 1]:
        for name, scope in scopes.items():
            semantics = replace(modes, scoping=scope.scoping, binding=scope.binding)
            try:
                result = run(program, semantics, input=input, limits=COMPARISON_LIMITS)
                outcomes.append(Outcome(passing, name, result.output, None, result.open_order_line))
            except Fault as fault:
                outcomes.append(Outcome(passing, name, None, failure(fault), None))
    return tuple(outcomes)


def stack_at(
    moment: Moment, program: Program, semantics: Semantics, convention: Convention, input: str
) -> Stack:
    snapshot = run(program, semantics, input=input, stop_at=moment).snapshot
    assert snapshot
    frames = tuple(
        StackFrame(
            state.activation.procedure.name,
            state.activation.label,
            LINK_RULES.nesting_depth(state.activation.procedure, convention),
            state.control_link,
            state.access_link,
            tuple(_value(variable.variable.name, variable) for variable in state.variables),
        )
        for state in snapshot.stack
    )
    return Stack(moment, frames, tuple(_value(s.variable.qualified_name, s) for s in snapshot.statics))


def _value(name: str, state: VariableState) -> Value:
    return Value(name, state.value, state.mode, state.denotes)
