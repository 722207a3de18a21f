"""A gradebook as an LMS exports it: which LMS it is from, and which column is this assignment's."""

import re
from dataclasses import dataclass
from pathlib import Path

from generator.errors import UserError
from generator.files import read_bytes
from generator.roster import Columns
from generator.tables import Row, Table, columns_of, heading, read_tables
from grader.people import IDENTIFIER_HEADINGS

CANVAS = re.compile(r"(?P<title>.+) \(\d+\)")
BLACKBOARD = re.compile(r"(?P<title>.+?) \[[^\]:]+: (?P<most>[\d.,]+) [^\]]*\] ?\|\d+")
MOODLE = re.compile(r"(?:[^:：]+[:：] ?)?(?P<title>.+?) ?[(（](?:Real|实数|分数|真实值?)[)）]", re.IGNORECASE)
MOODLE_TOTAL = re.compile(r"(course|category|.+) total|(课程|类别)(总分|合计)", re.IGNORECASE)
CANVAS_KEYS = ("student", "lastname", "firstname", "id", "sisuserid", "sisloginid", "section")


@dataclass(frozen=True)
class Gradebook:
    """`kept` are the columns that the LMS needs besides `column`. `most` is None if the file has no maximum."""

    system: str
    table: Table
    kept: tuple[int, ...]
    column: int
    most: float | None

    def is_locked(self, row: Row) -> bool:
        return any(
            heading(row.cells[at]) in ("no", "否")
            for at in _named(self.table, "gradecanbechanged", "成绩可以更改")
        )


def read_number(text: str) -> float | None:
    """The last point or comma is the decimal mark."""
    found = re.fullmatch(r"(-?\d[\d.,\s]*?)(?:[.,](\d+))?", text)
    return float(f"{re.sub(r'[^0-9-]', '', found[1])}.{found[2] or 0}") if found else None


def read_gradebook(path: Path, titles: list[str], column: str | None) -> Gradebook:
    """`titles` are the names by which the assignment goes, and `column` is the instructor's own choice."""
    data = read_bytes(path)
    for table in read_tables(
        data, str(path), lambda cells: Columns.of(cells).identifies or _is_worksheet(cells[0])
    ):
        if _is_worksheet(table.header[0]):
            return _moodle_worksheet(table, column)
        if "lms_id" in Columns.of(table.header).places:
            at = _choose(table, CANVAS, titles, column)
            possible = [row for row in table.rows if "pointspossible" in map(heading, row.cells)]
            most = read_number(possible[0].cells[at]) if possible else None
            return Gradebook("Canvas", table, _named(table, *CANVAS_KEYS), at, most)
        if any(map(BLACKBOARD.fullmatch, table.header)) and (login := _named(table, "username", "用户名")):
            at = _choose(table, BLACKBOARD, titles, column)
            found = BLACKBOARD.fullmatch(table.header[at])
            return Gradebook("Blackboard", table, login, at, found and read_number(found["most"]))
        downloaded = _named(table, "lastdownloadedfromthiscourse", "最后从本课程下载", "上次从本课程下载")
        if downloaded or any(map(MOODLE.fullmatch, table.header)):
            places = Columns.of(table.header).places
            keys = sorted(places[field] for field in ("number", "login", "email") if field in places)
            # With the time of the download, Moodle refuses the file if a grade has changed since.
            return Gradebook(
                "Moodle", table, (*keys, *downloaded), _choose(table, MOODLE, titles, column), None
            )
    raise UserError(
        f"{path}: this is not a Canvas gradebook, a Moodle grading worksheet or gradebook export, or a Blackboard "
        f"grade file. Its columns are: {columns_of(data, str(path))}. Give the LMS's own download, and choose "
        "its column with --column."
    )


def _is_worksheet(first: str) -> bool:
    return heading(first) in IDENTIFIER_HEADINGS


def _named(table: Table, *names: str) -> tuple[int, ...]:
    return tuple(at for at, cell in enumerate(table.header) if heading(cell) in names)


def _moodle_worksheet(table: Table, column: str | None) -> Gradebook:
    at = _choose(table, re.compile("(?P<title>Grade|成绩|评分|分数)", re.IGNORECASE), [], column)
    modified = _named(table, "lastmodifiedgrade", "上次修改评分", "最后修改评分")
    if not modified:
        raise UserError(
            f"{table.name}: the column 'Last modified (grade)' is missing. Download the worksheet again."
        )
    most = [
        read_number(row.cells[at]) for row in table.rows[:1] for at in _named(table, "maximumgrade", "最高分")
    ]
    return Gradebook("Moodle", table, (0, *modified), at, most[0] if most else None)


def _choose(table: Table, pattern: re.Pattern[str], titles: list[str], wanted: str | None) -> int:
    found = {at: match["title"] for at, cell in enumerate(table.header) if (match := pattern.fullmatch(cell))}
    offered = {
        at: title for at, title in found.items() if pattern is not MOODLE or not MOODLE_TOTAL.fullmatch(title)
    }
    names = [wanted] if wanted else titles
    words = [
        re.compile(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9]|[-_.]\w)", re.IGNORECASE) for name in names
    ]
    for chosen in (
        [at for at, cell in enumerate(table.header) if wanted and heading(cell) == heading(wanted)],
        [at for at, title in offered.items() if heading(title) in map(heading, names)],
        [at for at in offered if any(word.search(table.header[at]) for word in words)],
        [] if wanted else list(offered),
    ):
        if len(chosen) == 1:
            return chosen[0]
    listed = "".join(f"\n  {table.header[at]}" for at in offered or range(len(table.header)))
    raise UserError(
        f"{table.name}: no one column is clearly for '{(wanted or (titles or ['the grade'])[0])}'. "
        f"Choose one with --column TITLE:{listed}"
    )
