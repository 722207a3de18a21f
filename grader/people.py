"""The class: the key's students, with what rosters and gradebooks add about them."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from generator.errors import UserError
from generator.key import Key, Sheet, Student
from generator.roster import identifiers, read_class_tables, students_in, tidy_id
from generator.tables import Row, heading
from grader.senders import Sender
from grader.submission import sheet_code

PARTICIPANT = re.compile(r"\D+?(\d+)")
IDENTIFIER_HEADINGS = ("identifier", "标识符")


class People:
    """Students and sheets by every identifier that they have. A name alone never finds anyone."""

    def __init__(self, key: Key, lists: Iterable[Path] = ()) -> None:
        self.key = key
        self.students: dict[str, Student] = {}
        self.participants: dict[str, str] = {}  # Moodle's number in this assignment, to a student's id
        self.own_sheets = {sheet.student.id: sheet for sheet in key.sheets if sheet.student}
        self.copies = {sheet.name: sheet for sheet in key.sheets if not sheet.student}
        self.only_copy = key.sheets[0] if self.copies and len(key.sheets) == 1 else None
        self._sheets = {sheet_code(sheet.id): sheet for sheet in key.sheets}
        self._exact: dict[str, str] = {}
        self._loose: dict[str, set[str]] = defaultdict(set)
        self._names: dict[str, set[str]] = defaultdict(set)
        for student in filter(None, (sheet.student for sheet in key.sheets)):
            self._add(student, student)
        for path in lists:
            self._add_list(path)

    def sheet(self, text: str) -> Sheet | None:
        return self._sheets.get(sheet_code(text))

    def find(self, text: str) -> Student | None:
        """Whoever has this number, login or address: exactly or, if only one does, but for case and zeros."""
        typed = tidy_id(text)
        return self.students.get(typed) or self.same_as(Student(typed, ""))

    def same_as(self, record: Student) -> Student | None:
        known = identifiers(record)
        found = {self._exact[one] for one in known if one in self._exact}
        found = found or {match for one in known for match in self._loose.get(_loosely(one), ())}
        return self.students[found.pop()] if len(found) == 1 else None

    def sent_by(self, sender: Sender) -> Student | None:
        match sender.system:
            case "Moodle":
                return self.students.get(self.participants.get(sender.id, ""))
            case "Canvas":
                return self.students.get(self._exact.get(f"lms:{sender.id}", ""))
            case "Blackboard":
                return next(filter(None, map(self.find, sender.usernames)), None)
            case "Gradescope":
                return self.find(sender.id)

    def would_know(self, sender: Sender) -> bool:
        """Whether we hold the kind of identifier that this LMS uses, so that a stranger is really one."""
        match sender.system:
            case "Moodle":
                return bool(self.participants)
            case "Canvas":
                return any(student.lms_id for student in self.students.values())
            case "Blackboard":
                return any(student.login for student in self.students.values())
            case "Gradescope":
                return bool(self.students)

    def namesakes(self, name: str) -> set[str]:
        """The ids of students so called, in whatever order an LMS puts the parts of a name."""
        return self._names.get(_letters(name), set()) if name else set()

    def _add_list(self, path: Path) -> None:
        records = [
            (participant_number(table.header, row), record)
            for table in read_class_tables(path)
            for row, record in students_in(table)
            if record.id
        ]
        # Matched before any is added, so that 07 and 7 in one list stay two students.
        matches = [self.same_as(record) for _, record in records]
        if self.students and not any(matches):
            raise UserError(
                f"{path}: none of its students has an id, login or e-mail address that the key or an earlier "
                "--roster has. Check that it is this class's, or add a --roster that gives both."
            )
        for (number, record), known in zip(records, matches, strict=True):
            if known and record.id != known.id and _loosely(record.id) == _loosely(known.id):
                known = None if sum(match == known for match in matches) > 1 else known
            if known or self.copies:  # otherwise they have no sheet, and are no part of this hand-out
                self._add(known or record, record)
                if number:
                    self.participants[number] = (known or record).id

    def _add(self, student: Student, record: Student) -> None:
        added = {
            field: getattr(student, field) or getattr(record, field) for field in Student.__struct_fields__
        }
        self.students[student.id] = replace(student, **added)
        for identifier in identifiers(record):
            self._exact.setdefault(identifier, student.id)
            self._loose[_loosely(identifier)].add(student.id)
        self._names[_letters(record.name)].add(student.id)


def participant_number(header: tuple[str, ...], row: Row) -> str:
    """The number in `Participant 3`, in a Moodle grading worksheet."""
    found = heading(header[0]) in IDENTIFIER_HEADINGS and PARTICIPANT.fullmatch(row.cells[0])
    return found[1] if found else ""


def _loosely(identifier: str) -> str:
    return re.sub(r"^(id:)?0+(?=\d+$)", r"\1", identifier.casefold())


def _letters(name: str) -> str:
    return "".join(sorted(heading(name)))
