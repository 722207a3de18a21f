"""A heap at several moments, one strip under another: blocks shaded and named, free chunks with their size."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from generator.render.svg import SHADE, WIDEST, Canvas, Figure, width_of
from generator.solver.heap import Chunk

HEIGHT, GAP = 18, 5


def heap_figure(strips: Sequence[tuple[str, Sequence[Chunk]]], caption: str) -> Figure:
    """The strips share one axis, which is stretched wherever two addresses would be too close to print."""
    edges = sorted({edge for _, chunks in strips for one in chunks for edge in (one.address, one.end)})
    least = width_of(str(edges[-1])) + 5
    room = WIDEST - 40 - max(width_of(title, mono=False) for title, _ in strips)
    per_byte = max(0, room - least * (len(edges) - 1)) / (edges[-1] - edges[0])
    widths = (least + (high - low) * per_byte for low, high in pairwise(edges))
    xs = dict(zip(edges, map(round, accumulate(widths, initial=0.0)), strict=True))
    canvas = Canvas()
    for edge, x in xs.items():
        canvas.text(x, -12, str(edge))
        canvas.line((x, -5), (x, 0))
    for row, (title, chunks) in enumerate(strips):
        y = row * (HEIGHT + GAP)
        canvas.text(-8, y + HEIGHT / 2, title, "end", mono=False)
        for chunk in chunks:
            left, right = xs[chunk.address], xs[chunk.end]
            canvas.box(left, y, right - left, HEIGHT, SHADE if chunk.name else "#fff")
            canvas.text(
                (left + right) / 2, y + HEIGHT / 2, chunk.name or str(chunk.size), bold=bool(chunk.name)
            )
    return canvas.figure(caption)
