"""Labelled lines as people type them: `1a: 8`, `1A. 8`, `1(a) 8`, `**1a**＝8`, `| 1a | 8 |`."""

import re
from collections.abc import Iterator
from functools import lru_cache

from generator.answers import is_empty
from grader.submission import LONGEST_KEPT, Submission, from_fields, meaning

LONGEST_LINE = 2_000

# Character for character, so that a place in the folded line is the same place in the typed one.
HALF_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 32, 0xA0: 32, 0x3002: 46}
LEAD = r"[\s>*+•|`_\ufeff\u200b-]*"
ANSWER = re.compile(
    rf"{LEAD}(?:\d+\. +)?(?:q(?:uestion)? ?)?[(\[]?(?P<number>\d{{1,3}})"
    r"(?:\.?(?P<close>[a-z])(?![a-z0-9])|\.? ?\((?P<bracketed>[a-z])\)|[. -]{1,2}(?P<apart>[a-z])(?=[:.)=]))"
    r"[*`]*(?:\.?[)\]])?(?:\.(?=\s*[:=])|\s*(?:[:=、|,;]|->|→)|\.)?(?:\s*[:=])?(?:\*\*(?=\s|$))?",
    re.IGNORECASE,
)
FIELD = re.compile(rf"{LEAD}(?P<name>[^:=|\t]{{1,40}})[:=|\t](?:\*\*(?=\s|$))?")
UNPUNCTUATED = re.compile(r"\s*(?P<name>sheet|student(?: id)?|卷号|学号) *(?=\S*\d\S*$)", re.IGNORECASE)
NEXT_ANSWER = re.compile(r"(?<=[^\s,;|*>+-])[\s,;；，]{1,20}(?=\d{1,3}[a-z][:：])", re.IGNORECASE)
DECORATION = re.compile(r"[\s|:`~*=_-]*|```\w+")
MORE_NUMBERS = re.compile(r"[\s\d,;+−-]+")


def read_lines(file: str, text: str) -> Submission:
    fields: list[tuple[str, str]] = []
    stray: list[str] = []
    open_answer = False  # whether the next line may carry on the last answer
    for line in _lines(text):
        if line == "#":
            open_answer = False
        elif labelled := _labelled(line):
            if labelled[0].lower() == "1a" and not any(name[:1].isdigit() for name, _ in fields):
                stray.clear()  # a title or a date
            fields.append(labelled)
            open_answer = labelled[0][:1].isdigit()
        elif DECORATION.fullmatch(line):
            continue
        elif open_answer and (is_empty(fields[-1][1]) or MORE_NUMBERS.fullmatch(line)):
            label, so_far = fields.pop()
            fields.append((label, f"{so_far.strip('_')} {_bare(line)}"[:LONGEST_LINE]))
        else:
            open_answer = False
            if re.search(r"\d", line):
                stray.append(f"the line '{line.strip()[:60]}'")
    return from_fields(file, fields, stray)


def _lines(text: str) -> Iterator[str]:
    """A line for each label, and `#` for a comment."""
    for line in text.splitlines():
        start = line.lstrip(" \t\ufeff\u3000\xa0")[:LONGEST_LINE]
        if start.startswith("##") and ANSWER.match(start.lstrip("#")):  # a Markdown heading
            yield start.lstrip("#")
        elif start.startswith(("#", "//")):
            yield "#"
        elif start:
            yield from NEXT_ANSWER.split(start)


@lru_cache(maxsize=4096)
def _labelled(line: str) -> tuple[str, str] | None:
    folded = line if line.isascii() else line.translate(HALF_WIDTH)
    if found := ANSWER.match(folded):
        label = found["number"] + (found["close"] or found["bracketed"] or found["apart"])
        # In "1a - 8" nobody can tell a dash from a minus sign, so the whole line goes to a person.
        unclear = found[0][-1].isalpha() and re.match(r"\s*[-–—]\s|-", folded[found.end() :])
        return label, line if unclear else _bare(line[found.end() :])
    for pattern in (FIELD, UNPUNCTUATED):
        if (found := pattern.match(folded)) and meaning(found["name"]):
            return found["name"], _bare(line[found.end() :])
    return None


def _bare(value: str) -> str:
    """A value without a comment after it or Markdown around it."""
    text = value.partition(" # ")[0].strip().strip("|").strip()
    if len(text) <= LONGEST_KEPT and (text.startswith(("*", "`", "_")) or "\\" in text):
        text = re.sub(r"\\(?=[-*_()\[\].+])", "", re.sub(r"^(\*\*?|`|_+)([^_].*?)_*\1$", r"\2", text))
    return text
