"""Misconceptions about how an allocator chooses, splits and merges chunks."""

from collections.abc import Sequence

from msgspec.structs import replace

from generator.solver.heap import Chunk, Heap, HeapRules, Policy


class AlwaysFirstFit(HeapRules):
    def choose(self, fitting: Sequence[Chunk], policy: Policy, mark: int) -> Chunk:
        return fitting[0]


class BestFitTakesLargest(HeapRules):
    def choose(self, fitting: Sequence[Chunk], policy: Policy, mark: int) -> Chunk:
        if policy == "best-fit":
            return max(fitting, key=lambda chunk: chunk.size)
        return super().choose(fitting, policy, mark)


class NextFitSkipsRemainder(HeapRules):
    def mark(self, chunk: Chunk, remainder: Chunk | None) -> int:
        return chunk.end


class RemainderLeavesList(HeapRules):
    def splits(self, remainder: int, heap: Heap) -> bool:
        return False


class SplitsAnyRemainder(HeapRules):
    def splits(self, remainder: int, heap: Heap) -> bool:
        return remainder > 0


class CutsFromOtherEnd(HeapRules):
    def cuts_low(self, heap: Heap) -> bool:
        return not super().cuts_low(heap)


class HeaderForgotten(HeapRules):
    def needed(self, size: int, heap: Heap) -> int:
        return super().needed(size, replace(heap, header=0))

    def largest_request(self, free: Sequence[Chunk], heap: Heap) -> int:
        return super().largest_request(free, replace(heap, header=0))


class RequestNotRounded(HeapRules):
    def needed(self, size: int, heap: Heap) -> int:
        return size + heap.header


class NoCoalescing(HeapRules):
    def merges(self, freed: Chunk, neighbour: Chunk) -> bool:
        return False


class CoalescesUpwardsOnly(HeapRules):
    def merges(self, freed: Chunk, neighbour: Chunk) -> bool:
        return neighbour.address > freed.address


class HolesAddUp(HeapRules):
    def largest_request(self, free: Sequence[Chunk], heap: Heap) -> int:
        return super().largest_request([Chunk(0, sum(chunk.size for chunk in free))], heap)


HEAP_MISTAKES = {
    "always-first-fit": AlwaysFirstFit(),
    "best-fit-takes-largest": BestFitTakesLargest(),
    "next-fit-skips-remainder": NextFitSkipsRemainder(),
    "remainder-leaves-list": RemainderLeavesList(),
    "splits-any-remainder": SplitsAnyRemainder(),
    "cuts-from-other-end": CutsFromOtherEnd(),
    "header-forgotten": HeaderForgotten(),
    "request-not-rounded": RequestNotRounded(),
    "no-coalescing": NoCoalescing(),
    "coalesces-upwards-only": CoalescesUpwardsOnly(),
    "holes-add-up": HolesAddUp(),
}
