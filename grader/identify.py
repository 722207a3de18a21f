"""Whose work a submission is, and on which sheet.

The LMS's word outranks what is typed in the file. With neither, the sheet's owner stands, and on a sheet
without an owner, the file's name.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from generator.key import Sheet, Student
from grader.people import People
from grader.senders import Sender, sender_of
from grader.submission import Submission, printable

CHOOSE = "a 'choose' row in overrides.csv"


@dataclass(frozen=True)
class Entry:
    """A submission in its place. With a `doubt`, it is not marked until a person decides."""

    submission: Submission
    sender: Sender | None
    student: Student | None
    sheet: Sheet | None
    doubt: str = ""


def identify_all(
    submissions: Sequence[Submission], people: People, sender: Sender | None = None
) -> list[Entry]:
    names = _file_names([one.file for one in submissions if not one.line])
    return [
        identify(one, sender or sender_of(one.file), people, names.get(one.file, "")) for one in submissions
    ]


def identify(submission: Submission, sender: Sender | None, people: People, file_name: str = "") -> Entry:
    named = people.sheet(submission.sheet)
    student, doubt = _student(submission, sender, named, people, file_name)
    own = people.own_sheets.get(student.id) if student else None
    sheet = named if submission.sheet else own or people.only_copy or people.copies.get(file_name)
    if submission.fault:
        # A stray file is nobody's work unless something ties it to a student.
        tied = sender or named or (student and student.id in people.students)
        return Entry(submission, sender, student if tied else None, sheet, submission.fault)
    return Entry(submission, sender, student, sheet, _sheet_doubt(submission, sheet, student, doubt))


def _sheet_doubt(submission: Submission, sheet: Sheet | None, student: Student | None, doubt: str) -> str:
    if sheet is None and submission.sheet:
        return (
            f"names sheet {submission.sheet}, which is not in this key: it is mistyped or from another "
            f"assignment. To mark it on the student's own sheet, add {CHOOSE}"
        )
    if doubt:
        return f"{doubt}. Say whose it is with {CHOOSE}"
    if sheet is None:
        return "does not say which sheet it answers. Add its line 'sheet: ...'"
    if student and sheet.student and sheet.student.id != student.id:
        return f"is sheet {sheet.id}, which belongs to {sheet.student.id}. To mark it anyway, add {CHOOSE}"
    return ""


def _student(
    submission: Submission, sender: Sender | None, sheet: Sheet | None, people: People, file_name: str
) -> tuple[Student | None, str]:
    if not people.students:
        return _without_a_roster(submission, sender, sheet, people, file_name), ""
    if sender is None:
        return _by_content(submission, sheet, people, file_name)
    if student := people.sent_by(sender):
        return student, ""
    stranger = Student(f"{sender.system} {sender.label}", printable(sender.name))
    if people.would_know(sender):
        return stranger, f"comes from {stranger.id}, who is not in this class"
    student, doubt = _by_content(submission, sheet, people, file_name)
    namesakes = people.namesakes(sender.name)
    if student is None or (namesakes and student.id not in namesakes):
        return (
            stranger,
            doubt or f"comes from {stranger.name} in {sender.system}, but has another's id or sheet",
        )
    return student, doubt


def _by_content(
    submission: Submission, sheet: Sheet | None, people: People, file_name: str
) -> tuple[Student | None, str]:
    owner = people.students[sheet.student.id] if sheet and sheet.student else None
    claimed = [student for claim in submission.claims if (student := _named_in(claim, people))]
    if len({student.id for student in claimed}) > 1:
        return claimed[-1], f"names several students ({', '.join(submission.claims)})"
    if claimed:
        return claimed[0], ""
    if submission.claims and not (owner and owner.id in people.namesakes(submission.claims[0])):
        whose = f" (the sheet is {owner.id}'s)" if owner else ""
        unknown = Student(submission.claims[0], submission.name)
        return unknown, f"names student {unknown.id}, who is not in this class{whose}"
    student = owner or _named_in(file_name, people)
    return student, "" if student else "does not say whose it is"


def _named_in(text: str, people: People) -> Student | None:
    """The student whose identifier is `text`, or one word of it, as in `2024002 张三` or `2024002_ch6`."""
    if student := people.find(text):
        return student
    words = [word for word in re.findall(r"[A-Za-z0-9@.]+", text) if len(word) > 3]
    found = set(filter(None, map(people.find, words)))
    return found.pop() if len(found) == 1 else None


def _without_a_roster(
    submission: Submission, sender: Sender | None, sheet: Sheet | None, people: People, file_name: str
) -> Student:
    typed = submission.claims[0] if submission.claims else ""
    if sender:
        trusted = (
            sender.system in ("Moodle", "Canvas") or typed in sender.usernames
        )  # their numbers say little
        return Student((trusted and typed) or sender.label, submission.name or printable(sender.name))
    copy = sheet.name if sheet and (submission.marker or len(people.copies) > 1) else ""
    return Student(typed or file_name or submission.name or copy or submission.place, submission.name)


def _file_names(files: Sequence[str]) -> Mapping[str, str]:
    """Each file's stem or, where several folders have an `answers.txt`, the name of its folder."""
    paths = {file: PurePosixPath(file) for file in files}
    homes = Counter(stem for _, stem in {(path.parent, path.stem) for path in paths.values()})
    sizes = Counter(parent for parent, _ in {(path.parent, path.stem) for path in paths.values()})

    def name(path: PurePosixPath) -> str:
        if homes[path.stem] == 1:
            return path.stem
        folder = path.parent.name.removesuffix(".zip")
        return folder if sizes[path.parent] == 1 else f"{folder}/{path.stem}"

    return {file: printable(name(path)) for file, path in paths.items()}
