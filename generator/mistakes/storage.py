"""Misconceptions about C's storage classes."""

from generator.solver.layout import Layout
from generator.solver.program import Program, Variable
from generator.solver.storage import Initialised, Lifetime, Region, Scope, StorageRules, heap_pointers


class ScopeIsLifetime(StorageRules):
    def region(self, variable: Variable, program: Program) -> Region:
        return "static" if variable.role == "global" else "stack"

    def lifetime(self, variable: Variable) -> Lifetime:
        return "run" if variable.role == "global" else "activation"


class StaticLocalIsVisible(StorageRules):
    def scope(self, variable: Variable) -> Scope:
        return (
            "file" if variable.role == "local" and variable.storage == "static" else super().scope(variable)
        )


class StaticGlobalIsExported(StorageRules):
    def scope(self, variable: Variable) -> Scope:
        return "program" if variable.role == "global" else "block"


class StaticInitialisedEachTime(StorageRules):
    def initialised(self, variable: Variable) -> Initialised:
        return (
            "each-time"
            if variable.role == "local" and variable.initialised
            else super().initialised(variable)
        )


class PointerLivesWithTarget(StorageRules):
    def region(self, variable: Variable, program: Program) -> Region:
        return "heap" if variable in heap_pointers(program) else super().region(variable, program)


class SizeOfOneElement(StorageRules):
    def data_size(self, measured: Layout) -> int:
        return (measured.element or measured).size


class AlignedToSize(StorageRules):
    def data_align(self, measured: Layout) -> int:
        return measured.size


_BOTH = {"scope-is-lifetime": ScopeIsLifetime(), "static-global-is-exported": StaticGlobalIsExported()}
STORAGE_MISTAKES = {
    **_BOTH,
    "static-local-is-visible": StaticLocalIsVisible(),
    "static-starts-afresh": StaticInitialisedEachTime(),
    "pointer-lives-with-target": PointerLivesWithTarget(),
}
DIRECTIVE_MISTAKES = {
    **_BOTH,
    "size-of-one-element": SizeOfOneElement(),
    "alignment-is-size": AlignedToSize(),
}
