"""Which declaration each use of a name means under static scope."""

from generator.solver.program import Program, Use, Variable


class BindingRules:
    def declaration(self, use: Use, program: Program) -> Variable:
        """The one in the closest block around the use, which the front end has found."""
        return use.variable


def uses_on(line: int, program: Program) -> list[Use]:
    """The first use of each variable on a line."""
    found: dict[Variable, Use] = {}
    for use in program.uses:
        if use.line == line:
            found.setdefault(use.variable, use)
    return list(found.values())
