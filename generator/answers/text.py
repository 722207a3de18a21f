"""What every answer goes through before it is read."""

import re
import unicodedata
from functools import lru_cache

LONGEST_ANSWER = 300

# Dashes that word processors and input methods put in place of a minus sign, and other look-alikes.
PLAIN = str.maketrans(
    {
        **dict.fromkeys("‐‑‒–—―−⁃˗➖﹘ー", "-"),
        **dict.fromkeys("×∗·⋅", "*"),
        **dict.fromkeys("\u200b\u200c\u200d\u2060\ufeff`"),
        "、": ",",
        "。": ".",
        "【": "[",
        "】": "]",
    }
)


class Unreadable(ValueError):
    """The text is not an answer of the blank's type. The message says why."""


@lru_cache(maxsize=16384)
def tidy(text: str) -> str:
    """`text` in half-width, lower-case characters, without quotes around it or a full stop after it."""
    if len(text) > LONGEST_ANSWER:
        raise Unreadable(f"longer than {LONGEST_ANSWER} characters")
    if not text.isascii():
        # Normalising would turn 2³ into 23 and 1½ into 11/2.
        if any(
            unicodedata.decomposition(character).startswith(("<super>", "<sub>", "<fraction>"))
            for character in text
        ):
            raise Unreadable("has a power, a subscript or a fraction")
        text = unicodedata.normalize("NFKC", text)
    return re.sub(r"\s+", " ", text.translate(PLAIN).lower()).strip(" \"'“”‘’").rstrip(" .,;")
