"""What goes back into the LMS: a gradebook file that can only add marks, and Moodle's feedback files."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.archive import zipped
from generator.errors import UserError
from generator.render.markup import points
from generator.roster import students_in
from generator.tables import Row, heading, write_csv
from grader.gradebooks import Gradebook, read_number
from grader.grades import Grades, Problem
from grader.people import People
from grader.senders import sender_of

NO_GRADE = ("", "needsgrading", "inprogress", "需要评分", "进行中")


@dataclass(frozen=True)
class Upload:
    """`summary` says what is in `content`, and `problems` who was left out of it and why."""

    content: bytes
    summary: str
    problems: tuple[Problem, ...]


def make_upload(
    book: Gradebook, grades: Grades, people: People, most: float | None, overwrite: bool
) -> Upload:
    table, title = book.table, book.table.header[book.column]
    most = most or book.most
    if not most:
        raise UserError(
            f"{table.name} does not give the points that '{title}' is out of. Give them with --out-of N."
        )
    waiting = {grade.student: grade for grade in grades.students if grade.status == "graded"}
    listed: dict[str, list[Row]] = {}
    for row, record in students_in(table):
        if (student := people.same_as(record)) and student.id in waiting:
            listed.setdefault(student.id, []).append(row)
    columns = sorted({*book.kept, book.column})
    rows: list[list[str]] = [[table.header[at] for at in columns]]
    problems, same = [], 0
    for id, grade in waiting.items():
        mark = round((grade.score or 0) / grade.out_of * most, 2)
        reason = _obstacle(book, listed.get(id, []), mark, overwrite)
        if reason:
            problems.append(Problem(table.name, f"{id} is not in the upload: {reason}."))
        elif read_number(listed[id][0].cells[book.column]) == mark:
            same += 1
        else:
            cells = list(listed[id][0].cells)
            cells[book.column] = f"{mark:.2f}"
            rows.append([cells[at] for at in columns])
    if book.system == "Canvas" and heading(table.header[0]) == "lastname":
        rows = _with_one_name_column(rows)
    summary = f"{len(rows) - 1} marks for {book.system}'s column '{title}', out of {points(most)}"
    content = write_csv(rows, csv.QUOTE_ALL if book.system == "Blackboard" else csv.QUOTE_MINIMAL)
    return Upload(content, summary + f"; {same} are there already" * bool(same), tuple(problems))


def _obstacle(book: Gradebook, rows: Sequence[Row], mark: float, overwrite: bool) -> str:
    if len(rows) != 1:
        return f"the gradebook has {len(rows) or 'no'} rows for this student"
    there = rows[0].cells[book.column]
    if book.is_locked(rows[0]):
        return "the LMS has locked this grade"
    if overwrite or heading(there) in NO_GRADE or read_number(there) == mark:
        return ""
    return f"the gradebook has '{there}', which is kept. To replace it with {points(mark)}, add --overwrite"


def _with_one_name_column(rows: list[list[str]]) -> list[list[str]]:
    """Canvas may export a name in two columns, but imports it only from one."""
    header, *students = rows
    return [["Student", *header[2:]], *([", ".join(filter(None, row[:2])), *row[2:]] for row in students)]


def moodle_feedback(pages: Path, grades: Grades, people: People) -> bytes | None:
    """Named like Moodle's own download, by which it finds each page's student. None if it could find no one."""
    numbers = {id: number for number, id in people.participants.items()}
    files = {}
    for grade in grades.students:
        sender = sender_of(grade.file)
        number = numbers.get(grade.student) or (sender and sender.system == "Moodle" and sender.id)
        page = pages / f"{grade.page}.html"
        if number and grade.status == "graded" and page.exists():
            name = " ".join(re.sub(r"[\W_]", " ", grade.name).split()) or "Participant"
            files[f"{name}_{number}_assignsubmission_file_feedback.html"] = page.read_bytes()
    return zipped(files) if files else None
