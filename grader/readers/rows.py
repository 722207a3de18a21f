"""Tables with a row for each student: a form service's export, or the marking workbook."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.roster import Columns
from generator.tables import Table, heading, read_tables
from grader.submission import LABEL, Submission, from_fields, meaning, printable

# A form numbers its questions ("3、1a"), and its author may add the prompt ("1a: offset of x").
NUMBERING = re.compile(r"\d+[、.] ?(?=\d|\w\w)")
PROMPTED = re.compile(r"(?:q|question ?)?(\d{1,3} ?\(?[a-z])(?![a-z0-9])", re.IGNORECASE)
POINTS = re.compile(r"q(\d{1,3})points")


def read_rows(file: str, data: bytes) -> list[Submission] | None:
    """None if there is no such table in the file."""
    tables = read_tables(data, file, _is_header)
    return [submission for table in tables for submission in _submissions(table)] if tables else None


def rows_as_lines(file: str, data: bytes) -> str:
    """One student's table with a row for each blank, as labelled lines."""
    tables = read_tables(data, file, lambda cells: bool(meaning(cells[0])))
    rows = [cells for one in tables for cells in (one.header, *(row.cells + row.spill for row in one.rows))]
    return "\n".join(f"{name}: {', '.join(filter(None, rest))}" for name, *rest in rows)


def _column(cell: str) -> str:
    """The label or the name of the field that a column holds."""
    text = unicodedata.normalize("NFKC", cell[:200])
    if numbered := NUMBERING.match(text):
        text = text[numbered.end() :]
    prompted = PROMPTED.match(text)
    return meaning(prompted[1] if prompted else text)


def _is_header(cells: Sequence[str]) -> bool:
    columns = [_column(cell) for cell in cells]
    labels = sum(bool(LABEL.fullmatch(column)) for column in columns)
    marked = any(POINTS.fullmatch(heading(cell)) for cell in cells)
    about_whom = bool({"sheet", "student", "name"} & {*columns})
    return labels > 1 or (about_whom and (labels > 0 or marked))


def _submissions(table: Table) -> Iterator[Submission]:
    people = Columns.of(table.header)
    columns = [_column(cell) for cell in table.header]
    typed = next((at for at, cell in enumerate(table.header) if heading(cell) == "student"), None)
    wanted = [(at, name) for at, name in enumerate(columns) if name and name not in ("student", "name")]
    marked = {at: int(q[1]) for at, cell in enumerate(table.header) if (q := POINTS.fullmatch(heading(cell)))}
    marker = next((cell for cell in table.header if cell.startswith("marker-")), "")
    for row in table.rows:
        student = people.student(row)
        claims = (row.cells[typed] if typed is not None else "", student.id, student.login, student.email)
        fields = [(name, row.cells[at]) for at, name in wanted if row.cells[at]]
        found = from_fields(table.name, [*fields, ("name", student.name), *(("id", one) for one in claims)])
        points = {number: printable(row.cells[at]) for at, number in marked.items() if row.cells[at]}
        fault = "has more cells than the header. Put quotes around an answer with commas" if row.spill else ""
        yield replace(found, line=row.line, points=points, marker=marker, fault=found.fault or fault)
