"""A page for each student, in their sheet's language, that says nothing about anyone else."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from markupsafe import Markup
from msgspec.structs import replace

from generator.key import Key, Question, Sheet
from generator.messages import Wording
from generator.render.markup import environment
from generator.workers import each
from grader.grades import Grade, Grades

Detail = Literal["full", "marks", "none"]

STUDENTS_AT_ONCE = 100  # of those who share a sheet, and so its worked solutions


def write_feedback(
    folder: Path, key: Key, grades: Grades, detail: Detail, jobs: int | None = None
) -> list[str]:
    """Returns the questions on which today's solver does not agree with the key."""
    if detail == "none":
        return []
    on_sheet: dict[str | None, list[Grade]] = defaultdict(list)
    for grade in grades.students:
        if grade.score is not None:
            on_sheet[grade.sheet].append(grade)
    tasks: list[tuple[Sheet, Sequence[Grade]]] = [
        (sheet, on_sheet[sheet.id][start : start + STUDENTS_AT_ONCE])
        for sheet in key.sheets
        for start in range(0, len(on_sheet[sheet.id]), STUDENTS_AT_ONCE)
    ]
    folder.mkdir()
    write = partial(_write_pages, folder, replace(key, sheets=()), detail == "full")
    results = each(write, tasks, "Writing feedback", jobs, few=8 if detail == "full" else 200)
    return list(dict.fromkeys(question for unexplained in results for question in unexplained))


def _write_pages(folder: Path, key: Key, full: bool, task: tuple[Sheet, Sequence[Grade]]) -> list[str]:
    sheet, grades = task
    solutions, style = {}, Markup()
    if full:
        from generator.explain import stylesheet

        solutions = {question.number: _solution(key, sheet, question) for question in sheet.questions}
        style = stylesheet()
    page = environment().get_template("feedback.html")
    for grade in grades:
        html = page.render(
            say=Wording(sheet.lang), sheet=sheet, grade=grade, solutions=solutions, style=style
        )
        (folder / f"{grade.page}.html").write_bytes(html.encode(errors="replace"))
    return [
        f"sheet {sheet.id}, question {number}" for number, (_, steps) in solutions.items() if steps is None
    ]


def _solution(key: Key, sheet: Sheet, question: Question) -> tuple[Markup, Markup | None]:
    """The question as printed, and its steps if they lead to the key's answers."""
    from generator.explain import explain, question_html

    try:
        explanation = explain(key, sheet, question)
        return question_html(sheet, question), explanation.html if explanation.agrees else None
    except Exception:  # the marks come from the key, so no fault in a solver may hold them up
        return Markup(), None
