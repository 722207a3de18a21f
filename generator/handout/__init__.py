"""One hand-out: its key, and the folder that holds it."""

from collections.abc import Sequence
from pathlib import Path

from generator.bank.plan import Choices, make_plan
from generator.handout.keys import empty_key, with_sheets_for
from generator.key import Key, Student


def draw_key(
    assignment: str,
    seed: str | None = None,
    students: Sequence[Student] = (),
    copies: int = 1,
    lang: str | None = None,
    convention: str | None = None,
    bank: Path | None = None,
    jobs: int | None = 1,
) -> Key:
    """The key that `exgen worksheet` would write into a new folder: a sheet for each student, or copies."""
    plan = make_plan(Choices(assignment, bank, lang, convention))
    return with_sheets_for(empty_key(plan, seed), plan, students or copies, jobs)[0]
