"""Displays, worked out from a run's activations."""

from collections.abc import Sequence

from msgspec import Struct

from generator.solver.machine import Activation


class Display(Struct, frozen=True):
    """One global display. Entries are indexed by nesting depth, counted from 0."""

    entries: tuple[Activation | None, ...]
    live: int  # entries from this index on are stale: the running procedure cannot use them
    saved: tuple[Activation | None, ...]  # for each frame on the stack, the entry that it replaced


class DisplayRules:
    def index(self, activation: Activation) -> int:
        """The entry that a new activation takes."""
        return activation.procedure.depth

    def saved(self, replaced: Activation | None, activation: Activation) -> Activation | None:
        return replaced

    def frame_display(self, activation: Activation) -> Sequence[Activation]:
        """The display kept in a frame: its static chain, outermost first, and then itself."""
        chain = [activation]
        while link := chain[-1].access_link:
            chain.append(link)
        return chain[::-1]


DISPLAY_RULES = DisplayRules()


def global_display(
    activations: Sequence[Activation], top: Activation, rules: DisplayRules = DISPLAY_RULES
) -> Display:
    """The display while `top` runs, after the calls in `activations` (all those made so far).

    This is the scheme in which a frame saves one entry. A procedure that is called through a
    parameter may need more than that, and then `entries[:live]` is not `frame_display(top)`.
    """
    entries: dict[int, Activation | None] = {}
    stack: list[tuple[Activation, Activation | None]] = []

    def return_to(frame: Activation | None) -> None:
        while stack and stack[-1][0] is not frame:
            finished, saved = stack.pop()
            entries[rules.index(finished)] = saved

    for activation in activations:
        return_to(activation.control_link)
        index = rules.index(activation)
        stack.append((activation, rules.saved(entries.get(index), activation)))
        entries[index] = activation
    return_to(top)
    size = 1 + max(index for index, entry in entries.items() if entry)
    return Display(tuple(map(entries.get, range(size))), rules.index(top) + 1, tuple(s for _, s in stack))


def frame_displays(top: Activation, rules: DisplayRules = DISPLAY_RULES) -> list[Sequence[Activation]]:
    """The display in each frame on the stack, oldest frame first."""
    return [rules.frame_display(frame) for frame in top.stack()]
