"""From a class's submissions and the instructor's overrides to its grades."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import sha256

import msgspec

from generator.files import file_stems
from generator.key import Key, Sheet, Student
from grader.attempts import Attempts, sort_out
from grader.copying import likenesses
from grader.grades import Applied, Grade, Grades, Problem, Status
from grader.identify import Entry, identify_all
from grader.overrides import Override, last_set
from grader.people import People
from grader.rulings import Rulings
from grader.scoring import Score, score_work
from grader.senders import Sender
from grader.submission import Submission, printable


def fingerprint(key: Key) -> str:
    """The same for a hand-out however many sheets it has gained."""
    return sha256(f"grades {key.assignment} {key.plan} {key.seed}".encode()).hexdigest()[:16]


def grade_class(
    submissions: Sequence[Submission],
    people: People,
    overrides: Sequence[Override] = (),
    earlier: Grades | None = None,
    sender: Sender | None = None,
) -> Grades:
    """With a `sender`, everything is theirs, whatever the files are called."""
    key = people.key
    # An untouched row is no submission.
    handed_in = [one for one in submissions if one.fault or not (one.line and one.is_blank)]
    untouched = sorted({one.file for one in submissions} - {one.file for one in handed_in})
    rulings = Rulings(overrides, people, identify_all(handed_in, people, sender))
    students = dict(people.students)
    entries: dict[str, list[Entry]] = defaultdict(list)
    problems = []
    for entry in rulings.entries:
        if entry.student:
            students.setdefault(entry.student.id, entry.student)
            entries[entry.student.id].append(entry)
        else:
            problems.append(Problem(entry.submission.place, entry.doubt))
    before = {grade.student: grade for grade in earlier.students} if earlier else {}
    pages = _pages(list(students), people)
    grades = []
    for id, student in students.items():
        grade, theirs = _grade(student, entries[id], people, rulings, before.get(id))
        grades.append(msgspec.structs.replace(grade, page=pages[id]))
        problems += theirs
    problems += rulings.unused()
    problems = [Problem(printable(one.file), f"{one.reason}.", one.student) for one in problems]
    alike = likenesses(key, [grade for grade in grades if not rulings.has_total(grade.student)])
    return Grades(
        1, key.assignment, fingerprint(key), tuple(grades), tuple(problems), tuple(alike), tuple(untouched)
    )


def _pages(ids: Sequence[str], people: People) -> dict[str, str]:
    """A student's feedback is named like their worksheet, which is what distribution.csv promises."""
    named = {id: sheet.name for id, sheet in people.own_sheets.items()}
    others = [id for id in ids if id not in named]
    return named | dict(zip(others, file_stems(others, named.values()), strict=True))


def _grade(
    student: Student, entries: Sequence[Entry], people: People, rulings: Rulings, before: Grade | None
) -> tuple[Grade, list[Problem]]:
    chosen = rulings.chosen.get(student.id)
    attempts = sort_out([chosen] if chosen else entries)
    work, sheet, score = _certain(student, attempts, people, rulings)
    out_of = (sheet or people.key.sheets[0]).points
    theirs = rulings.about(student.id, sheet)
    place = work.submission.place if work else "overrides.csv"
    doubts = [(entry.submission.place, reason) for entry, reason in attempts.doubts]
    doubts += [(place, reason) for reason in score.doubts] if score else []
    total = score.total if score else None
    applied = [
        *(score.applied if score else ()),
        *(row for row in theirs if row.action == "choose" and chosen),
    ]
    if ruling := last_set(theirs, "", out_of):
        total, doubts = ruling.points, []
        applied.append(ruling)
    rulings.used.update(applied)
    digest = _digest(entries)
    record = {row: _as_applied(row, digest, before) for row in applied}
    doubts += _stale(record, digest)
    status: Status = "needs-review" if doubts else "missing" if total is None else "graded"
    sender = work.sender if work else None
    grade = Grade(
        student.id,
        student.name,
        sheet.id if sheet else None,
        status,
        None if total is None else round(total, 2),
        out_of,
        round(score.automatic, 2) if score and work else None,
        {number: round(points, 2) for number, points in score.questions.items()} if score else {},
        score.blanks if score else {},
        printable(place) if work else "",
        tuple(printable(entry.submission.place) for entry in entries),
        sender.time if sender else "",
        sender.late if sender else False,
        digest,
        tuple(record.values()),
    )
    remarks = [Problem(entry.submission.place, reason) for entry, reason in attempts.remarks]
    return grade, [Problem(file, reason, student.id) for file, reason in doubts] + remarks


def _certain(
    student: Student, attempts: Attempts, people: People, rulings: Rulings
) -> tuple[Entry | None, Sheet | None, Score | None]:
    """The work that counts. Until a person chooses among several, only the lowest score is certain."""
    share = people.key.follow_through
    scored = [
        (
            work,
            work.sheet,
            score_work(work.sheet, work.submission, rulings.about(student.id, work.sheet), share),
        )
        for work in attempts.rivals
        if work.sheet
    ]
    if scored:
        return min(scored, key=lambda candidate: candidate[2].total)
    sheet = people.own_sheets.get(student.id) or people.only_copy
    theirs = rulings.about(student.id, sheet)
    if sheet and any(row.action == "set" and row.target for row in theirs):
        nothing = Submission("overrides.csv")
        return None, sheet, score_work(sheet, nothing, theirs, share)
    return None, sheet, None


def _digest(entries: Sequence[Entry]) -> str:
    """Of everything that a student has handed in."""
    digests = sorted({entry.submission.digest for entry in entries})
    return sha256("".join(digests).encode()).hexdigest()[:16] if digests else ""


def _as_applied(row: Override, digest: str, before: Grade | None) -> Applied:
    """A new override was written for the work that the last run showed."""
    if row.action not in ("set", "choose"):
        return Applied(str(row), "")
    known = [applied for applied in before.overrides if applied.override == str(row)] if before else []
    return known[0] if known else Applied(str(row), (before and before.digest) or digest or "none")


def _stale(record: dict[Override, Applied], digest: str) -> Iterator[tuple[str, str]]:
    for row, applied in record.items():
        if applied.digest not in ("", digest or "none"):
            yield (
                row.place,
                "the submission has changed since this override was written. It is still applied: edit its "
                "comment to confirm it, or remove it",
            )
