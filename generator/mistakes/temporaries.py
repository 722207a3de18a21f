"""Misconceptions about which intermediate values a call must leave alone."""

from generator.solver.temporaries import TemporaryRules, Value


class KeepsAllEarlier(TemporaryRules):
    def survives(self, value: Value, call: Value) -> bool:
        return value.made < call.made


class KeepsArguments(TemporaryRules):
    def survives(self, value: Value, call: Value) -> bool:
        return value.used == call.made or super().survives(value, call)


class ForgetsTargetAddress(TemporaryRules):
    def survives(self, value: Value, call: Value) -> bool:
        return value.role != "address" and super().survives(value, call)


TEMPORARY_MISTAKES = {
    "keeps-all-earlier": KeepsAllEarlier(),
    "keeps-arguments": KeepsArguments(),
    "forgets-target-address": ForgetsTargetAddress(),
}
