"""Misconceptions about when storage dies and when it is lost."""

from generator.solver.lifetimes import LifetimeRules, Target
from generator.solver.machine import HeapBlock


class LocalOutlivesItsBlock(LifetimeRules):
    def is_dead(self, target: Target) -> bool:
        return target.storage.freed_line is not None


class FreedBlockLivesOn(LifetimeRules):
    def is_dead(self, target: Target) -> bool:
        return not target.storage.alive and target.storage.heap_size is None


class StaticLocalDies(LifetimeRules):
    def is_dead(self, target: Target) -> bool:
        return super().is_dead(target) or bool(target.static and target.static.role == "local")


class UnfreedIsLeaked(LifetimeRules):
    def is_leaked(self, block: HeapBlock) -> bool:
        return block.freed_line is None


class FreedIsLeaked(LifetimeRules):
    def is_leaked(self, block: HeapBlock) -> bool:
        return not block.reachable


LIFETIME_MISTAKES = {
    "local-outlives-its-block": LocalOutlivesItsBlock(),
    "freed-block-lives-on": FreedBlockLivesOn(),
    "static-local-dies": StaticLocalDies(),
    "unfreed-is-leaked": UnfreedIsLeaked(),
    "freed-is-leaked": FreedIsLeaked(),
}
