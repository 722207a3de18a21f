"""A stretch of stack, high addresses at the top, with offsets on the left and registers on the right."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.render.svg import SHADE, Canvas, Figure, width_of

ROW = 19


class Cell(NamedTuple):
    offset: int  # of its lowest address
    label: str  # empty for padding
    variable: bool = True
    tall: bool = False


def frame_figure(cells: Sequence[Cell], registers: Mapping[str, int], caption: str) -> Figure:
    """Each register points at the highest cell that starts at or below its offset."""
    cells = sorted(cells, key=lambda cell: -cell.offset)
    width = max(130, *(width_of(cell.label, cell.variable) + 20 for cell in cells))
    canvas, top, waiting = Canvas(), 0, dict(registers)
    for cell in cells:
        height = ROW * 2 if cell.tall else ROW
        if cell.label:
            canvas.box(0, top, width, height, "#fff" if cell.variable else SHADE)
            canvas.text(width / 2, top + height / 2, cell.label, mono=cell.variable)
        else:
            canvas.hatched(0, top, width, height)
        top += height
        y = top - ROW / 2
        canvas.text(-6, y, f"{cell.offset:+}" if cell.offset else "0", "end")
        if here := [name for name, offset in waiting.items() if offset >= cell.offset]:
            canvas.arrow((width + 28, y), (width + 1, y))
            canvas.text(width + 32, y, ", ".join(here), "start", bold=True)
            waiting = {name: offset for name, offset in waiting.items() if name not in here}
    return canvas.figure(caption)
