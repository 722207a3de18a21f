"""What the misconceptions about a running program have in common."""

from generator.solver.machine import MachineRules, Semantics
from generator.solver.program import Program


class RunMistake(MachineRules):
    def bears_on(self, semantics: Semantics, program: Program) -> bool:
        """Whether a student could make it under these rules."""
        return True
