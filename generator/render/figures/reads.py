"""Reads in the order in which they are made: each shows its block of memory, and a miss is shaded."""

from collections.abc import Sequence

from generator.render.svg import SHADE, Canvas, Figure, width_of
from generator.solver.cache import Read

HEIGHT = 15


def reads_figure(rows: Sequence[tuple[str, Sequence[Read]]], caption: str) -> Figure:
    width = max(20, *(width_of(str(read.block)) + 6 for _, reads in rows for read in reads))
    canvas = Canvas()
    for row, (title, reads) in enumerate(rows):
        y = row * (HEIGHT + 3)
        canvas.text(-6, y + HEIGHT / 2, title, "end")
        for column, read in enumerate(reads):
            if read.missed:
                canvas.box(column * width, y, width, HEIGHT, SHADE)
            canvas.text((column + 0.5) * width, y + HEIGHT / 2, str(read.block), bold=read.missed)
    return canvas.figure(caption)
