"""Misconceptions about access links and displays."""

from collections.abc import Sequence

from generator.solver.convention import Convention
from generator.solver.display import DisplayRules
from generator.solver.links import LinkRules
from generator.solver.machine import Activation, MachineRules
from generator.solver.machine.activation import Closure
from generator.solver.machine.rules import State
from generator.solver.program import Procedure, Variable


class LinkIsCaller(MachineRules):
    def access_link(self, caller: Activation, callee: Procedure, state: State) -> Activation | None:
        return caller

    def passed_link(self, closure: Closure, caller: Activation, state: State) -> Activation | None:
        return caller


class RecursionLinksToItself(MachineRules):
    def access_link(self, caller: Activation, callee: Procedure, state: State) -> Activation | None:
        earlier = [frame for frame in state.stack if frame.procedure is callee]
        return earlier[-1] if earlier else _newest(callee.parent, caller)


class PassedLinkFromCaller(MachineRules):
    def passed_link(self, closure: Closure, caller: Activation, state: State) -> Activation | None:
        return self.access_link(caller, closure.procedure, state)


class PassedLinkIsNewest(MachineRules):
    def passed_link(self, closure: Closure, caller: Activation, state: State) -> Activation | None:
        return _newest(closure.procedure.parent, caller)


def _newest(procedure: Procedure | None, top: Activation) -> Activation | None:
    return next((frame for frame in reversed(top.stack()) if frame.procedure is procedure), None)


class OtherOutermostDepth(LinkRules):
    def nesting_depth(self, procedure: Procedure, convention: Convention) -> int:
        return procedure.depth + 1 - convention.outermost_depth


class CountsFrames(LinkRules):
    def hops_to_variable(self, user: Procedure, variable: Variable) -> int:
        return super().hops_to_variable(user, variable) + 1


class CallHopsAreDifference(LinkRules):
    def hops_for_call(self, caller: Procedure, callee: Procedure) -> int:
        return abs(caller.depth - callee.depth)


class EntryPerFrame(DisplayRules):
    def index(self, activation: Activation) -> int:
        return activation.height

    def frame_display(self, activation: Activation) -> Sequence[Activation]:
        return activation.stack()


class SavesCaller(DisplayRules):
    def saved(self, replaced: Activation | None, activation: Activation) -> Activation | None:
        return activation.control_link


class DisplayOmitsOwnFrame(DisplayRules):
    def frame_display(self, activation: Activation) -> Sequence[Activation]:
        return super().frame_display(activation)[:-1]


LINK_MISTAKES = {
    "link-is-caller": LinkIsCaller(),
    "recursion-links-to-itself": RecursionLinksToItself(),
    "passed-link-from-caller": PassedLinkFromCaller(),
    "passed-link-is-newest": PassedLinkIsNewest(),
    "other-outermost-depth": OtherOutermostDepth(),
    "counts-frames": CountsFrames(),
    "call-hops-are-difference": CallHopsAreDifference(),
}
DISPLAY_MISTAKES = {
    "entry-per-frame": EntryPerFrame(),
    "saves-caller": SavesCaller(),
    "display-omits-own-frame": DisplayOmitsOwnFrame(),
}
