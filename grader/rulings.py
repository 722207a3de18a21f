"""Overrides matched to this class's students, sheets and files, and those that match nothing."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.key import Sheet, Student
from grader.grades import Problem
from grader.identify import Entry
from grader.overrides import Override
from grader.people import People


class Rulings:
    """`entries` are the submissions after every `choose` has given its file to its student."""

    def __init__(self, overrides: Sequence[Override], people: People, entries: Sequence[Entry]) -> None:
        self.entries = list(entries)
        self.chosen: dict[str, Entry] = {}
        self.used: set[Override] = set()
        self._people = people
        self._order = {row: position for position, row in enumerate(overrides)}
        self._faults: dict[Override, str] = {}
        self._by_student: dict[str, list[Override]] = defaultdict(list)
        self._by_sheet: dict[str, list[Override]] = defaultdict(list)  # "" is every sheet
        self._senders = {entry.student.id: entry.student for entry in entries if entry.student}
        for row in sorted(overrides, key=lambda row: row.action != "choose"):
            if fault := self._place(row):
                self._faults[row] = fault

    def about(self, student: str, sheet: Sheet | None) -> list[Override]:
        """In the file's order, so that a later row has the last word."""
        on_sheet = self._by_sheet[""] + self._by_sheet[sheet.id] if sheet else []
        return sorted(self._by_student[student] + on_sheet, key=self._order.__getitem__)

    def has_total(self, student: str) -> bool:
        return any(row.action == "set" and not row.target for row in self._by_student[student])

    def unused(self) -> Iterator[Problem]:
        for row in self._order:
            if row not in self.used:
                reason = self._faults.get(row) or self._why_unused(row)
                yield Problem(row.place, f"'{row}' matches nothing: {reason}. Correct or remove the row")

    def _place(self, row: Override) -> str:
        people = self._people
        if not row.student:
            self._by_sheet[""].append(row)
            return ""
        student = people.find(row.student) or self._senders.get(row.student)
        if row.action == "choose" and not people.students:
            student = student or Student(row.student, "")
        if student is None:
            sheet = people.sheet(row.student)
            if sheet is None or row.action in ("set", "choose"):
                return (
                    f"there is no student {row.student}"
                    + " (without --roster, only those who hand in are known)" * (not people.students)
                )
            self._by_sheet[sheet.id].append(row)
        elif row.action == "accept":
            sheets = [
                e.sheet for e in self.entries if e.student and e.student.id == student.id and not e.doubt
            ]
            for id in {sheet.id for sheet in sheets if sheet}:
                self._by_sheet[id].append(row)
        elif row.action == "choose":
            return self._choose(row, student)
        else:
            self._by_student[student.id].append(row)
        return ""

    def _choose(self, row: Override, student: Student) -> str:
        ending = "/" + row.value.replace("\\", "/")
        found = [at for at, entry in enumerate(self.entries) if f"/{entry.submission.place}".endswith(ending)]
        found = [at for at in found if self.entries[at].student == student] or found
        if len(found) != 1:
            return f"{len(found)} submissions have a path that ends in {row.value}"
        entry = self.entries[found[0]]
        if any(entry is other for id, other in self.chosen.items() if id != student.id):
            return "an earlier row gives that file to another student"
        sheet = entry.sheet or self._people.own_sheets.get(student.id) or self._people.only_copy
        self._senders[student.id] = student
        if entry.submission.fault:  # it cannot be marked, so the row says only whose it is
            self.entries[found[0]] = replace(entry, student=student)
            self.used.add(row)
            return ""
        if sheet is None:
            return "that file names no sheet of this key. Correct its sheet line"
        self.entries[found[0]] = self.chosen[student.id] = replace(
            entry, student=student, sheet=sheet, doubt=""
        )
        self._by_student[student.id].append(row)
        return ""

    def _why_unused(self, row: Override) -> str:
        match row.action:
            case "accept":
                return f"nobody on that sheet gave this answer to {row.target}"
            case "void":
                return f"no marked sheet has a blank, a question or a template '{row.target}'"
        return "its target is not on the sheet, is worth fewer points, or is set again by a later row"
