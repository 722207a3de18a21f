"""What a run says on the screen. What needs a person comes last, where it stays in view."""

from collections import Counter
from collections.abc import Sequence
from unicodedata import east_asian_width

from generator.render.markup import points
from grader.grades import Grade, Grades
from grader.history import changes
from grader.results import FEEDBACK_ZIP, UPLOAD
from grader.run import Graded
from grader.submission import printable

MOST_LINES = 30
WIDEST_CELL = 32


def summary(graded: Graded) -> str:
    grades, report = graded.grades, graded.folder / "report.html"
    changed = [f"{c.student}: {c.before} -> {c.after}: {c.why}" for c in changes(graded.earlier, grades)]
    counts = Counter(grade.status for grade in grades.students)
    parts = [
        _table(grades.students),
        _section("Changed since the last run:", changed) or "No marks changed." * bool(graded.earlier),
        _section("Needs a person:", _for_a_person(grades)),
        f"{graded.handout.name}: {counts['graded']} graded, {counts['needs-review']} to review, "
        f"{counts['missing']} missing. Wrote {graded.folder / 'grades.csv'} and {report}."
        + f"\nDecisions go in {graded.handout.overrides}."
        * bool(grades.problems and graded.handout.overrides),
    ]
    if graded.upload:
        parts.append(f"To upload: {graded.folder / UPLOAD}, with {graded.upload.summary}.")
    if (graded.folder / FEEDBACK_ZIP).exists():
        parts.append(f"Feedback for Moodle: {graded.folder / FEEDBACK_ZIP}.")
    return "\n\n".join(filter(None, parts))


def _for_a_person(grades: Grades) -> list[str]:
    problems = [
        f"{one.file}{f' ({one.student})' if one.student else ''}: {one.reason}" for one in grades.problems
    ]
    return problems + [
        f"{one.student}: {len(one.blanks)} wrong answers are the right ones of sheet {one.sheet}"
        + (f" ({one.owner})." if one.owner else ".")
        for one in grades.likenesses
    ]


def _section(title: str, lines: Sequence[str]) -> str:
    shown = [printable(line, 1_000) for line in lines[:MOST_LINES]]
    if len(lines) > MOST_LINES:
        shown.append(f"... and {len(lines) - MOST_LINES} more in the report")
    return "\n  ".join([title, *shown]) if lines else ""


def _table(grades: Sequence[Grade]) -> str:
    rows = [("student", "name", "score", "status")]
    for grade in grades:
        score = "-" if grade.score is None else f"{points(grade.score)}/{points(grade.out_of)}"
        status = grade.status + ", late" * grade.late
        rows.append((printable(grade.student), printable(grade.name, WIDEST_CELL), score, status))
    widths = [min(max(map(_width, column)), WIDEST_CELL) for column in zip(*rows, strict=True)]
    padded = (
        (cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)) for row in rows
    )
    return "\n".join("  ".join(cells).rstrip() for cells in padded) if grades else ""


def _width(text: str) -> int:
    return len(text) + sum(east_asian_width(character) in "WF" for character in text)
