"""Misconceptions about arrays in a cache."""

from msgspec.structs import replace

from generator.solver.cache import Array, Cache, CacheRules, Order


class OtherArrayOrder(CacheRules):
    def strides(self, array: Array, order: Order) -> tuple[int, ...]:
        return super().strides(array, "column-major" if order == "row-major" else "row-major")


class MembersSideBySide(CacheRules):
    def strides(self, array: Array, order: Order) -> tuple[int, ...]:
        return super().strides(replace(array, element=array.read_size), order)


class MissLoadsOneElement(CacheRules):
    def block(self, address: int, cache: Cache) -> int:
        return address


class NothingEvicted(CacheRules):
    def is_full(self, held: int, cache: Cache) -> bool:
        return False


class AnyLineWillDo(CacheRules):
    def sets(self, cache: Cache) -> int:
        return 1


class PenaltyReplacesHitTime(CacheRules):
    def time(self, reads: int, misses: int, cache: Cache) -> int:
        return (reads - misses) * cache.hit_time + misses * cache.miss_penalty


CACHE_MISTAKES = {
    "other-array-order": OtherArrayOrder(),
    "members-side-by-side": MembersSideBySide(),
    "miss-loads-one-element": MissLoadsOneElement(),
    "nothing-evicted": NothingEvicted(),
    "any-line-will-do": AnyLineWillDo(),
    "penalty-replaces-hit-time": PenaltyReplacesHitTime(),
}
