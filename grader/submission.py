"""What one student handed in, whatever its form."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from hashlib import sha256

from generator.answers import is_empty
from generator.roster import Columns, tidy_id
from generator.tables import heading

LONGEST_KEPT = 400  # longer than any readable answer
MOST_ANSWERS = 2_000
BY_HAND = "Enter its answers or points in instructor/marking.xlsx"

LABEL = re.compile(r"(?:q|question)?0*(\d{1,3}[a-z])")
SHEET = re.compile(r"(?:work)?sheet(?:id|code|no|number)?|卷号|试卷(?:编号|号)?")
LOOK_ALIKES = str.maketrans("OIL", "011")


@dataclass(frozen=True)
class Submission:
    """`claims` are the identifiers typed in it. `answers` has every different answer given to a label.

    `stray` describes writing that belongs to no blank. `points` are a marker's, by question, and `marker` is
    the code on their table. With a `fault`, nothing in it can be marked, and `checksum` is of its bytes.
    """

    file: str
    line: int = 0
    sheet: str = ""
    claims: tuple[str, ...] = ()
    name: str = ""
    answers: dict[str, tuple[str, ...]] = field(default_factory=dict)
    stray: tuple[str, ...] = ()
    points: dict[int, str] = field(default_factory=dict)
    marker: str = ""
    fault: str = ""
    checksum: str = ""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file

    @property
    def answered(self) -> set[str]:
        return {label for label, given in self.answers.items() if given}

    @property
    def is_blank(self) -> bool:
        return not (self.points or any(self.answers.values()))

    @property
    def digest(self) -> str:
        """The same for the same work, however it was saved."""
        given = sorted((label, texts) for label, texts in self.answers.items() if texts)
        return sha256(ascii((given, sorted(self.points.items()), self.checksum)).encode()).hexdigest()[:16]


def sheet_code(text: str) -> str:
    """A sheet id without its case or its dash, and with the digits that people misread as letters."""
    return heading(text).upper().translate(LOOK_ALIKES)


@lru_cache(maxsize=4096)
def meaning(name: str) -> str:
    """What a field or a column holds: a blank's label, `sheet`, `name`, `student`, or nothing known."""
    plain = heading(name)
    if label := LABEL.fullmatch(plain):
        return label[1]
    if SHEET.fullmatch(plain):
        return "sheet"
    columns = Columns.of([name])
    return "student" if columns.identifies else "name" if "name" in columns.places else ""


def from_fields(file: str, fields: Iterable[tuple[str, str]], stray: Sequence[str] = ()) -> Submission:
    """The submission made of named values, such as a form's fields or a file's labelled lines."""
    values: dict[str, list[str]] = {}
    for name, text in fields:
        if what := meaning(name[:80]):
            given = values.setdefault(what, [])
            if not is_empty(text) and len(given) < 5 and (kept := printable(text)) not in given:
                given.append(kept)
    sheets, claims, names = (values.pop(what, []) for what in ("sheet", "student", "name"))
    fault = ""
    if len(sheets) > 1 and len(set(map(sheet_code, sheets))) > 1:
        fault = f"names several sheets ({', '.join(sheets)}). Split it into one file for each"
    elif len(values) > MOST_ANSWERS:
        fault = f"has more than {MOST_ANSWERS:,} answers"
    return Submission(
        file,
        sheet=sheets[0] if sheets else "",
        claims=tuple(map(tidy_id, claims)),
        name=names[0] if names else "",
        answers={} if fault else {label: tuple(given) for label, given in values.items()},
        stray=tuple(map(printable, stray[:5])),
        fault=fault,
    )


def printable(text: str, longest: int = LONGEST_KEPT) -> str:
    """Text on one line and of bounded length, with nothing that a terminal or an encoder would act on."""
    line = " ".join(text.split())[:longest]
    if line.isprintable():
        return line
    shown = {"Cc": "\ufffd", "Cs": "\ufffd", "Cf": ""}
    return "".join(shown.get(unicodedata.category(character), character) for character in line)
