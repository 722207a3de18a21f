"""The decisions that the machine makes at a call, at a return and at each use of a name."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeVar

from generator.solver import tree
from generator.solver.links import LINK_RULES, LinkRules
from generator.solver.machine.activation import Activation, Closure
from generator.solver.machine.settings import Semantics
from generator.solver.program import Mode, Procedure, Program, Variable

Item = TypeVar("Item")
# A declaration, and the activation that holds it. C's globals are in none.
Found = tuple[Variable, Activation | None]


class State(Protocol):
    """What a rule may look at."""

    program: Program
    semantics: Semantics
    activations: list[Activation]  # all so far; a finished one keeps its outermost bindings
    stack: list[Activation]
    globals: dict[str, Variable]  # C's, by name


class MachineRules:
    links: LinkRules = LINK_RULES

    # Passing arguments

    def mode(self, parameter: Variable, semantics: Semantics) -> Mode:
        for name, mode in semantics.per_parameter:
            if name in (parameter.name, parameter.qualified_name):
                return mode
        return semantics.passing or parameter.mode

    def copy_back_order(self, left_to_right: Sequence[Item], semantics: Semantics) -> Sequence[Item]:
        return left_to_right if semantics.copy_back == "left-to-right" else left_to_right[::-1]

    def address_at_return(self, semantics: Semantics) -> bool:
        """If so, each address is worked out just before its own value is copied back."""
        return semantics.address_at == "return"

    def left_in_argument(self, mode: Mode, at_call: Any, now: Any, formal: Any) -> Any:
        """What a variable passed by value, result or copy-restore holds after the return."""
        return now if mode == "value" else formal

    def name_environment(self, caller: Activation, callee: Activation) -> Activation:
        """Where a name argument's names are sought first. Any not among its locals are the caller's."""
        return caller

    def grouping(self, node: tree.Binary, argument: Callable[[tree.Expr], tree.Binary | None]) -> tree.Binary:
        """How an operation groups when `argument(operand)` is a name argument such as `a + b`: as written."""
        return node

    # Links

    def access_link(self, caller: Activation, callee: Procedure, state: State) -> Activation | None:
        """For a direct call of a nested procedure, and for one that is being passed."""
        link: Activation | None = caller
        for _ in range(self.links.hops_for_call(caller.procedure, callee)):
            link = link and link.access_link
        return link

    def closure(self, procedure: Procedure, passer: Activation | None, state: State) -> Closure:
        link = self.access_link(passer, procedure, state) if passer and procedure.parent else None
        return Closure(procedure, link, passer)

    def passed_link(self, closure: Closure, caller: Activation, state: State) -> Activation | None:
        """The access link of a procedure that is called through a parameter."""
        if state.semantics.binding == "deep":
            return closure.access_link
        return next((a for a in reversed(state.stack) if a.procedure is closure.procedure.parent), None)

    def passed_environment(self, closure: Closure, caller: Activation, state: State) -> Activation | None:
        """Where that procedure's free names are sought under dynamic scope."""
        return closure.passer if state.semantics.binding == "deep" else caller

    # Names

    def lookup(self, variable: Variable, user: Activation, state: State) -> Found:
        """`variable` is the declaration that static scope gives the name."""
        if state.semantics.scoping == "static":
            return self.static_lookup(variable, user, state)
        return self.dynamic_lookup(variable, user, state)

    def static_lookup(self, variable: Variable, user: Activation, state: State) -> Found:
        holder = user if variable.owner else None
        while holder and holder.procedure is not variable.owner:
            holder = holder.access_link
        return variable, holder

    def dynamic_lookup(self, variable: Variable, user: Activation, state: State) -> Found:
        holder: Activation | None = user
        while holder:
            if holder.alive and (found := holder.find(variable.name)):
                return found, holder
            holder = holder.dynamic_link
        return state.globals.get(variable.name, variable), None

    # Declarations

    def makes_new_variable(self, variable: Variable) -> bool:
        """Whether a local that hides an outer variable gets storage of its own."""
        return True

    def initialises_again(self, static_local: Variable) -> bool:
        return False


MACHINE_RULES = MachineRules()
