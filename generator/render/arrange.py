"""Where a question's parts go on the page, in points.

Every width is settled here, because measuring a table's cells is the slowest part of laying out a page.
"""

from collections.abc import Mapping
from typing import NamedTuple

from generator.key import Blank, Box, Question, Table
from generator.render.measure import text_width

PAGE = 510
GUTTER = 12
NARROWEST_SIDE = 185
TEXT, CODE = 9.5, 8.3
BOXES = {"integer": 58, "choice": 52, "decimal": 70, "address": 104, "sequence": 150, "set": 130}


class Arrangement(NamedTuple):
    """`listing` is the listing's width if the rules stand beside it; `beside` says that the tables do too."""

    listing: float
    beside: bool
    blanks: Mapping[str, Blank]


def arrange(question: Question) -> Arrangement:
    blanks = {blank.label: blank for blank in question.blanks}
    if question.language == "scenario":
        return Arrangement(0, False, blanks)
    listing = max(150, 34 + max(text_width(line, CODE, mono=True) for line in question.source.splitlines()))
    side = PAGE - GUTTER - listing
    if side < NARROWEST_SIDE:
        return Arrangement(0, False, blanks)
    beside = all(sum(column_widths(table, blanks)) <= side for table in question.tables)
    return Arrangement(round(listing), beside, blanks)


def column_widths(table: Table, blanks: Mapping[str, Blank]) -> list[float]:
    """Text columns give way, and wrap, when the table is wider than the page."""
    widths, fixed = [], []
    for index, column in enumerate(zip(*table.rows, strict=True)):
        head = table.head[index] if table.head else ""
        # A heading may take two lines.
        wanted = [
            text_width(head, TEXT) * 0.6 + 10,
            *(text_width(word, TEXT) + 10 for word in head.split() if word.isascii()),
        ]
        wanted += [
            BOXES[blanks[cell.blank].type] if isinstance(cell, Box) else _cell_width(cell, table)
            for cell in column
        ]
        widths.append(max(wanted))
        fixed.append(widths[-1] < 60 or any(isinstance(cell, Box) for cell in column))
    excess = sum(widths) - PAGE
    flexible = sum(width for width, stays in zip(widths, fixed, strict=True) if not stays)
    if excess > flexible * 0.7:
        return [round(width * PAGE / sum(widths)) for width in widths]
    shrink = 1 - excess / flexible if excess > 0 else 1
    return [round(width if stays else width * shrink) for width, stays in zip(widths, fixed, strict=True)]


def _cell_width(text: str, table: Table) -> float:
    return (text_width(text, CODE, mono=True) if table.style == "code" else text_width(text, TEXT)) + 12
