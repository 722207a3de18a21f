"""How many access links the compiled code follows. The counts depend on the text alone."""

from generator.solver.convention import Convention
from generator.solver.program import Procedure, Variable


class LinkRules:
    def nesting_depth(self, procedure: Procedure, convention: Convention) -> int:
        return procedure.depth + convention.outermost_depth

    def hops_to_variable(self, user: Procedure, variable: Variable) -> int:
        """From the frame of the procedure that uses a name to the frame that holds it."""
        return user.depth - variable.owner.depth if variable.owner else 0

    def hops_for_call(self, caller: Procedure, callee: Procedure) -> int:
        """From the caller's frame to the frame that the callee's access link must point at."""
        return caller.depth - callee.depth + 1


LINK_RULES = LinkRules()
