"""Placing bit-fields, under the System V, ARM and Microsoft rules."""

from generator.solver.abi import Abi, align_up
from generator.solver.types import Field


class BitCursor:
    """How far a record has been filled."""

    def __init__(self, abi: Abi, union: bool, pack: int) -> None:
        self.rules = abi.bit_fields
        self.union = union
        self.pack = pack
        self.end = 0  # in bytes
        self.free_bits = 0  # just before `end`, left over by the last bit-field
        self.unit = 0  # Microsoft: the size of the storage unit that is open

    def advance_to(self, end: int) -> None:
        self.end = max(self.end, end) if self.union else end
        self.free_bits = self.unit = 0

    def place(self, field: Field, size: int, align: int, packed: bool) -> tuple[int, int]:
        """The field's offset in bits, and the alignment that it gives its record."""
        if self.rules == "microsoft":
            return self._microsoft(field.width or 0, size, 1 if packed else min(align, self.pack or align))
        width = field.width or 0
        bit = 0 if self.union else 8 * self.end - self.free_bits
        # A field may not straddle a unit of its declared type, unless the record is packed.
        straddles = bit % (8 * align) + width > 8 * size and not (packed or self.pack)
        if width == 0 or straddles:
            bit = align_up(bit, 8 * align)
        self.advance_to(align_up(bit + width, 8) // 8)
        self.free_bits = -(bit + width) % 8
        if field.name is None and self.rules == "sysv":  # on ARM an unnamed field aligns the record too
            return bit, 1
        if width and self.pack:
            return bit, min(align, self.pack)
        return bit, 1 if width and packed else align

    def _microsoft(self, width: int, size: int, align: int) -> tuple[int, int]:
        """Fields share a whole unit of their type, and only with neighbours of the same size."""
        if width == 0 and not self.unit:
            return 0, 1
        if self.union:
            self.advance_to(size)
            self.unit = size if width else 0
            return 0, 1
        if width == 0:
            self.advance_to(align_up(self.end, align))
            return 0, align
        if self.unit == size and width <= self.free_bits:
            self.free_bits -= width
            return 8 * self.end - self.free_bits - width, 1
        offset = align_up(self.end, align)
        self.advance_to(offset + size)
        self.unit, self.free_bits = size, 8 * size - width
        return 8 * offset, align
