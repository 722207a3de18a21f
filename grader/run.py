"""One run, up to the grades: find the files and the key, read them, and mark. Nothing is written here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from generator.errors import UserError
from generator.instructor_files import marker_code, marking_workbooks
from generator.key import load_key
from grader.finding import find_files
from grader.gradebooks import read_gradebook
from grader.grades import Grades
from grader.grading import grade_class
from grader.history import earlier_grades
from grader.keys import Handout, find_handout, named_handout
from grader.overrides import read_overrides
from grader.people import People
from grader.reading import read_all
from grader.submission import Submission
from grader.upload import Upload, make_upload

GRADES = Path("grades")


@dataclass(frozen=True)
class Graded:
    """`folder` is where the results belong, and `earlier` is what it holds now."""

    handout: Handout
    people: People
    grades: Grades
    earlier: Grades | None
    folder: Path
    upload: Upload | None = None


@dataclass(frozen=True)
class ForUpload:
    """The instructor's gradebook, and what the command line says about it."""

    path: Path
    column: str | None = None
    out_of: float | None = None
    overwrite: bool = False


def grade_files(
    paths: Sequence[Path],
    key_path: Path | None = None,
    rosters: Sequence[Path] = (),
    out: Path | None = None,
    jobs: int | None = None,
    wanted: ForUpload | None = None,
) -> Graded:
    """`rosters` are any tables of students. A gradebook serves as one more."""
    rosters = [*rosters, *([wanted.path] if wanted else [])]
    handout = named_handout(key_path, paths) if key_path else None
    own_files = [out or GRADES, *rosters, *(handout.files if handout else ())]
    submissions, ignored = read_all(find_files(paths, own_files), jobs)
    handout = handout or find_handout(submissions, paths)
    key = load_key(handout.key)
    if not key.sheets:
        raise UserError(f"{handout.key}: this key has no sheets. Restore it from a copy.")
    submissions = _with_markers(submissions, paths, handout, marker_code(key), jobs)
    overrides = read_overrides(handout.overrides) if handout.overrides else []
    if not submissions and not overrides:
        raise UserError(f"There are no submissions in {', '.join(map(str, paths))}.")
    folder = out or GRADES / handout.name
    earlier = earlier_grades(folder, key)
    titles = [key.assignment, handout.name, key.sheets[0].heading.title]
    book = wanted and read_gradebook(wanted.path, titles, wanted.column)
    people = People(key, rosters)
    grades = grade_class(submissions, people, overrides, earlier)
    upload = make_upload(book, grades, people, wanted.out_of, wanted.overwrite) if wanted and book else None
    problems = grades.problems + (upload.problems if upload else ())
    grades = msgspec.structs.replace(grades, problems=problems, ignored=(*ignored, *grades.ignored))
    return Graded(handout, people, grades, earlier, folder, upload)


def _with_markers(
    found: list[Submission], paths: Sequence[Path], handout: Handout, code: str, jobs: int | None
) -> list[Submission]:
    """Points count only from the hand-out's marking workbooks, or from copies of them."""
    workbooks = marking_workbooks(handout.instructor) if handout.instructor else []
    rows, _ = read_all(find_files(workbooks), jobs)
    named_too = tuple(path.as_posix() for path in paths if any(map(path.samefile, workbooks)))
    found = [one for one in found if not one.file.startswith(named_too)]
    marked = [replace(row, marker=code) for row in rows if row.fault or not row.is_blank]
    return [one if one.marker == code else _from_a_student(one) for one in found] + marked


def _from_a_student(submission: Submission) -> Submission:
    if submission.points:
        fault = "gives points, but is not a copy of this hand-out's instructor/marking.xlsx. Enter them there"
        return replace(submission, points={}, marker="", fault=fault)
    return replace(submission, marker="") if submission.marker else submission
