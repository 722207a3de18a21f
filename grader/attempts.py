"""Which of a student's files counts."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from grader.identify import CHOOSE, Entry

MOST_ATTEMPTS = 100


@dataclass(frozen=True)
class Attempts:
    """`rivals` are the different pieces of work that may count: one, unless a person must choose.

    `doubts` hold the student's mark back. `remarks` are on files that the mark does not depend on.
    """

    rivals: tuple[Entry, ...]
    doubts: tuple[tuple[Entry, str], ...] = ()
    remarks: tuple[tuple[Entry, str], ...] = ()


def sort_out(entries: Sequence[Entry]) -> Attempts:
    newest = sorted(entries, key=_age)[-MOST_ATTEMPTS:]
    current = [entry for entry in entries if not any(_replaces(other, entry) for other in newest)]
    sound = [entry for entry in current if not entry.doubt]
    filled = [entry for entry in sound if not entry.submission.is_blank] or sound[:1]
    rivals = tuple({_work(entry): entry for entry in reversed(filled)}.values())[::-1]
    doubts: list[tuple[Entry, str]] = []
    remarks: list[tuple[Entry, str]] = []
    by_marker = any(rival.submission.marker for rival in rivals)  # who has entered what a scan says
    complete = any(map(_is_complete, rivals))
    for entry in current:
        if entry.doubt and not (entry.submission.fault and by_marker):
            (remarks if entry.submission.fault and complete else doubts).append((entry, entry.doubt))
    if len(rivals) > 1:
        reason = f"is one of {len(rivals)} different submissions for this student. Pick one with {CHOOSE}"
        doubts += [(entry, reason) for entry in rivals]
    return Attempts(rivals, tuple(doubts), tuple(remarks))


def _age(entry: Entry) -> tuple[str, bool, int]:
    return (entry.sender.time, entry.sender.late, entry.sender.upload) if entry.sender else ("", False, 0)


def _account(entry: Entry) -> tuple[str, str] | None:
    return (entry.sender.system, entry.sender.id) if entry.sender else None


def _work(entry: Entry) -> object:
    """Equal for copies of one file, unless they come from two accounts."""
    return entry.sheet and entry.sheet.id, entry.submission.digest, _account(entry)


def _replaces(new: Entry, old: Entry) -> bool:
    """Whether the LMS shows `new` to be a resubmission of `old`."""
    if not (new.sender and old.sender) or _account(new) != _account(old):
        return False
    if _age(new)[:2] != _age(old)[:2]:
        return _age(new) > _age(old)
    # A later upload may be the second half of the same attempt, or the PDF beside the text form.
    if PurePosixPath(new.submission.file).suffix != PurePosixPath(old.submission.file).suffix:
        return False
    covers = not new.submission.is_blank and old.submission.answered <= new.submission.answers.keys()
    return new.sender.upload > old.sender.upload > 0 and covers and not old.submission.fault


def _is_complete(work: Entry) -> bool:
    """Whether `work` leaves no room for answers in a file that could not be read."""
    return work.sheet is not None and all(
        work.submission.answers.get(blank.label) for blank in work.sheet.blanks
    )
