"""What a Gradescope autograder runs: one submission in, `results.json` out.

Until grades are published a student sees only a receipt, which is the same for right and wrong answers.
"""

from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from generator.answers import Unreadable, read
from generator.files import read_bytes, write_atomically
from generator.key import Question, Sheet, load_key
from generator.messages import Wording
from generator.render.markup import plain
from grader.finding import find_files
from grader.grades import Grade
from grader.grading import grade_class
from grader.people import People
from grader.reading import read_all
from grader.senders import Sender
from grader.submission import Submission


class _User(Struct):
    email: str
    name: str = ""


class _Metadata(Struct):
    users: list[_User] = msgspec.field(default_factory=list)


class _Test(Struct, omit_defaults=True):
    name: str
    visibility: str
    output: str
    number: str = ""
    score: float | None = None
    max_score: float | None = None


def autograde(root: Path) -> None:
    people = People(load_key(root / "source" / "key.json"))
    users = msgspec.json.decode(read_bytes(root / "submission_metadata.json"), type=_Metadata).users
    submissions, _ = read_all(find_files([root / "submission"]))
    grades = grade_class(submissions, people, sender=_sender(users, submissions, people))
    grade = next((one for one in grades.students if one.files and one.score is not None), None)
    sheet = people.sheet(grade.sheet or "") if grade else None
    say = Wording((sheet or people.key.sheets[0]).lang)
    if grade and sheet:
        tests = [_Test(say("receipt.title"), "visible", "\n".join(_receipt(grade, sheet, say)))]
        tests += [_question(question, grade, say) for question in sheet.questions]
    else:
        # Gradescope insists on a score.
        tests = [_Test(say("receipt.title"), "visible", say("receipt.not-marked"), score=0, max_score=0)]
    if grades.problems or not grade:
        reasons = "\n".join(f"{one.file}: {one.reason}" for one in grades.problems)
        tests.append(_Test("Needs a person", "hidden" if not grade else "after_published", reasons))
    results = {"test_output_format": "text", "stdout_visibility": "hidden", "tests": tests}
    write_atomically(root / "results" / "results.json", msgspec.json.encode(results))


def _sender(users: list[_User], submissions: list[Submission], people: People) -> Sender | None:
    """Of a group, the member whose sheet was handed in. An instructor's test run may have no user."""
    owners = {sheet.student.id for one in submissions if (sheet := people.sheet(one.sheet)) and sheet.student}
    users = sorted(users, key=lambda user: not ((known := people.find(user.email)) and known.id in owners))
    return Sender("Gradescope", users[0].email, users[0].name) if users else None


def _receipt(grade: Grade, sheet: Sheet, say: Wording) -> Iterator[str]:
    given = {label: mark.given for label, mark in grade.blanks.items() if mark.given}
    yield say("receipt.received", count=len(given), blanks=len(sheet.blanks), id=sheet.id)
    for blank in sheet.blanks:
        try:
            if blank.label in given:
                # Whether numbers are run together depends on the answer, so it would be a hint.
                read(replace(blank, answer="") if blank.type == "sequence" else blank, given[blank.label])
        except Unreadable:
            yield say("receipt.unreadable", label=blank.label)


def _question(question: Question, grade: Grade, say: Wording) -> _Test:
    lines = []
    for blank in question.blanks:
        mark = grade.blanks[blank.label]
        verdict = say(f"feedback.verdict.{mark.verdict}")
        lines.append(f"{blank.label}: {mark.given} ({verdict})")
        if mark.verdict != "right":
            lines[-1] += f" {say('feedback.answer')}: {blank.answer}"
    mistakes = dict.fromkeys(grade.blanks[blank.label].mistake for blank in question.blanks)
    lines += [plain(question.diagnoses[mistake]) for mistake in mistakes if mistake]
    score, number = grade.questions[question.number], str(question.number)
    return _Test(plain(question.title), "after_published", "\n".join(lines), number, score, question.points)


if __name__ == "__main__":
    autograde(Path())
