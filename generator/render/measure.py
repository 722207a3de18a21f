"""How wide text is, near enough to size a column or a figure's box without laying it out."""

from unicodedata import east_asian_width

MONO, SANS = 0.6, 0.5  # of the font's size, for one character


def text_width(text: str, size: float, mono: bool = False) -> float:
    """Text in backticks is measured as code."""
    width = 0.0
    for index, part in enumerate(text.split("`")):
        narrow = MONO if mono or index % 2 else SANS
        wide = 0 if part.isascii() else sum(east_asian_width(character) in "WF" for character in part)
        width += (len(part) - wide) * narrow + wide
    return width * size
