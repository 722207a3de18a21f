"""Misconceptions about what a name means, and about what a C function can change."""

from generator.mistakes.runs import RunMistake
from generator.solver.bindings import BindingRules
from generator.solver.machine import Activation, Semantics
from generator.solver.machine.activation import Closure
from generator.solver.machine.rules import Found, State
from generator.solver.program import Mode, Program, Use, Variable
from generator.solver.types import Pointer


class _Static(RunMistake):
    def bears_on(self, semantics: Semantics, program: Program) -> bool:
        return semantics.scoping == "static"


class _Dynamic(RunMistake):
    def bears_on(self, semantics: Semantics, program: Program) -> bool:
        return semantics.scoping == "dynamic"


class StaticMeansGlobal(_Static):
    def static_lookup(self, variable: Variable, user: Activation, state: State) -> Found:
        if variable.owner is not user.procedure:
            while variable.shadows:
                variable = variable.shadows
        return super().static_lookup(variable, user, state)


class StaticIsDynamic(_Static):
    def lookup(self, variable: Variable, user: Activation, state: State) -> Found:
        return self.dynamic_lookup(variable, user, state)


class DynamicIsStatic(_Dynamic):
    def lookup(self, variable: Variable, user: Activation, state: State) -> Found:
        return self.static_lookup(variable, user, state)


class BindingOutlivesCall(_Dynamic):
    def dynamic_lookup(self, variable: Variable, user: Activation, state: State) -> Found:
        for holder in (user, *reversed(state.activations)):
            if found := holder.find(variable.name):
                return found, holder
        return super().dynamic_lookup(variable, user, state)


class OtherBinding(_Dynamic):
    def bears_on(self, semantics: Semantics, program: Program) -> bool:
        return super().bears_on(semantics, program) and any(site.passed for site in program.calls)

    def passed_environment(self, closure: Closure, caller: Activation, state: State) -> Activation | None:
        return caller if state.semantics.binding == "deep" else closure.passer


class LocalOverwritesOuter(RunMistake):
    def bears_on(self, semantics: Semantics, program: Program) -> bool:
        return any(one.shadows for one in program.variables)

    def makes_new_variable(self, variable: Variable) -> bool:
        return False


class StaticStartsAfresh(RunMistake):
    def bears_on(self, semantics: Semantics, program: Program) -> bool:
        return any((one.role, one.storage) == ("local", "static") for one in program.variables)

    def initialises_again(self, static_local: Variable) -> bool:
        return True


class CopyChangesArgument(RunMistake):
    def bears_on(self, semantics: Semantics, program: Program) -> bool:
        return any(one.role == "parameter" for one in program.variables)

    def mode(self, parameter: Variable, semantics: Semantics) -> Mode:
        return "value" if isinstance(parameter.type, Pointer) else "reference"


class PointerIsReference(RunMistake):
    def bears_on(self, semantics: Semantics, program: Program) -> bool:
        return any(isinstance(one.type, Pointer) for one in program.variables)

    def mode(self, parameter: Variable, semantics: Semantics) -> Mode:
        return "reference" if isinstance(parameter.type, Pointer) else parameter.mode


class NearestInText(BindingRules):
    def declaration(self, use: Use, program: Program) -> Variable:
        above = [one for one in program.variables if (one.line, one.column) < (use.line, use.column)]
        return next(one for one in reversed(above) if one.name == use.variable.name)


class OutermostDeclaration(BindingRules):
    def declaration(self, use: Use, program: Program) -> Variable:
        variable = use.variable
        while variable.shadows:
            variable = variable.shadows
        return variable


VALUE_MISTAKES = {
    "local-overwrites-outer": LocalOverwritesOuter(),
    "static-starts-afresh": StaticStartsAfresh(),
    "copy-changes-argument": CopyChangesArgument(),
    "pointer-is-reference": PointerIsReference(),
}
OUTPUT_MISTAKES = {
    "static-means-global": StaticMeansGlobal(),
    "static-is-dynamic": StaticIsDynamic(),
    "other-binding": OtherBinding(),
    "dynamic-is-static": DynamicIsStatic(),
    "binding-outlives-call": BindingOutlivesCall(),
    **VALUE_MISTAKES,
}
BINDING_MISTAKES = {"nearest-in-text": NearestInText(), "outermost-declaration": OutermostDeclaration()}
