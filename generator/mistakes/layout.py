"""Misconceptions about where a record's members lie."""

from collections.abc import Sequence

from generator.solver.abi import Abi, Base
from generator.solver.layout import Layout, LayoutRules, MemberLayout


class NoPadding(LayoutRules):
    def member_align(self, member: Layout, siblings: Sequence[Layout], abi: Abi) -> int:
        return 1


class NoTailPadding(LayoutRules):
    def struct_size(self, end: int, align: int, members: Sequence[MemberLayout]) -> int:
        return end


class AlignmentIsSize(LayoutRules):
    def member_align(self, member: Layout, siblings: Sequence[Layout], abi: Abi) -> int:
        return max(member.size, 1)


class AlignToWord(LayoutRules):
    def member_align(self, member: Layout, siblings: Sequence[Layout], abi: Abi) -> int:
        return abi.pointer.size


class AlignToWidest(LayoutRules):
    def member_align(self, member: Layout, siblings: Sequence[Layout], abi: Abi) -> int:
        return max(sibling.align for sibling in siblings)


class ReusesTailPadding(LayoutRules):
    def member_size(self, member: Layout) -> int:
        return max((inner.offset + inner.size for inner in member.members), default=member.size)


class UnionNotPadded(LayoutRules):
    def union_size(self, largest: int, align: int, members: Sequence[MemberLayout]) -> int:
        return largest


class UnionIsSum(LayoutRules):
    def union_size(self, largest: int, align: int, members: Sequence[MemberLayout]) -> int:
        return sum(member.size for member in members)


class LongIsEight(LayoutRules):
    def scalar_size(self, base: Base, abi: Abi) -> int:
        return super().scalar_size("long_long" if base == "long" else base, abi)


LAYOUT_MISTAKES = {
    "no-padding": NoPadding(),
    "no-tail-padding": NoTailPadding(),
    "alignment-is-size": AlignmentIsSize(),
    "align-to-word": AlignToWord(),
    "align-to-widest": AlignToWidest(),
    "reuses-tail-padding": ReusesTailPadding(),
    "union-not-padded": UnionNotPadded(),
    "union-is-sum": UnionIsSum(),
    "long-is-eight": LongIsEight(),
}
