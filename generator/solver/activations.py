"""Reading an activation tree."""

from collections.abc import Sequence

from generator.solver.machine import Activation


class TreeRules:
    def nodes(self, activations: Sequence[Activation]) -> Sequence[Activation]:
        """Every call makes a node, and the main program is the root."""
        return activations

    def stack(self, running: Activation, activations: Sequence[Activation]) -> Sequence[Activation]:
        """The control stack is the path from the root to the running activation."""
        return running.stack()


def greatest_depth(activations: Sequence[Activation], rules: TreeRules) -> int:
    """The most frames that are on the stack at once."""
    return max(len(rules.stack(one, activations)) for one in activations)
