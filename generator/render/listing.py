"""Source text as HTML. Weight and slant do the highlighting, so it survives a black and white printer."""

import re

from markupsafe import Markup, escape

C_WORDS = (
    "auto break case char const continue default do double else enum extern float for if int long register "
    "return short signed sizeof static struct switch typedef union unsigned void volatile while __stdcall"
)
PASCAL_WORDS = (
    "and array begin case const div do downto else end for forward function if mod nil not of or procedure "
    "program record repeat then to type until var while with"
)


def _tokens(words: str, comment: str, string: str, flags: int = 0) -> re.Pattern[str]:
    word = rf"\b(?:{'|'.join(words.split())})\b"
    # Neighbouring keywords share an element: each one costs a box in the PDF's layout.
    return re.compile(rf"(?P<i>{comment})|{string}|(?P<b>{word}(?: +{word})*)", re.DOTALL | flags)


TOKENS = {
    "c": _tokens(C_WORDS, r"/\*.*?\*/|//[^\n]*", r'"(?:\\.|[^"\\])*"' + r"|'(?:\\.|[^'\\])*'"),
    "pascal": _tokens(PASCAL_WORDS, r"\{.*?\}|\(\*.*?\*\)|//[^\n]*", r"'[^']*'", re.IGNORECASE),
}


def highlighted(source: str, language: str) -> Markup:
    source = source.rstrip("\n")
    pieces: list[str] = []
    done = 0
    for token in TOKENS[language].finditer(source):
        if tag := token.lastgroup:
            pieces += [escape(source[done : token.start()]), f"<{tag}>{escape(token[0])}</{tag}>"]
            done = token.end()
    return Markup("".join([*pieces, escape(source[done:])]))


def line_numbers(source: str) -> str:
    return "\n".join(str(number) for number in range(1, source.count("\n") + 1))
