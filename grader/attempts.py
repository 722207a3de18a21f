"""Which of a student's files counts."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader.identify import CHOOSE, Entry


@dataclass(frozen=True)
class Attempts:
    """`rivals` are the different pieces of work that may count: one, unless a person must choose.

    `doubts` hold the student's mark back. `remarks` are on files that the mark does not depend on.
    """

    rivals: tuple[Entry, ...]
    doubts: tuple[tuple[Entry, str], ...] = ()
    remarks: tuple[tuple[Entry, str], ...] = ()


def sort_out(entries: Sequence[Entry]) -> Attempts:
    current = [entry for entry in entries if not any(_replaces(other, entry) for other in entries[:100])]
    sound = [entry for entry in current if not entry.doubt]
    filled = [entry for entry in sound if not entry.submission.is_blank] or sound[:1]
    rivals = tuple({_work(entry): entry for entry in reversed(filled)}.values())[::-1]
    doubts: list[tuple[Entry, str]] = []
    remarks: list[tuple[Entry, str]] = []
    for entry in current:
        if entry.doubt:
            harmless = entry.submission.fault and any(_settles(rival, entry) for rival in rivals)
            (remarks if harmless else doubts).append((entry, entry.doubt))
    if len(rivals) > 1:
        reason = f"is one of {len(rivals)} different submissions for this student. Pick one with {CHOOSE}"
        doubts += [(entry, reason) for entry in rivals]
    return Attempts(rivals, tuple(doubts), tuple(remarks))


def _account(entry: Entry) -> tuple[str, str] | None:
    return (entry.sender.system, entry.sender.id) if entry.sender else None


def _work(entry: Entry) -> object:
    """Equal for copies of one file, unless they come from two accounts."""
    return entry.sheet and entry.sheet.id, entry.submission.digest, _account(entry)


def _replaces(new: Entry, old: Entry) -> bool:
    """Whether the LMS shows `new` to be a resubmission of `old`."""
    if not (new.sender and old.sender) or _account(new) != _account(old):
        return False
    if (new.sender.time, new.sender.late) != (old.sender.time, old.sender.late):
        return (new.sender.time, new.sender.late) > (old.sender.time, old.sender.late)
    # A later upload may be the second half of the same attempt, or the untouched PDF beside the text form.
    covers = not new.submission.is_blank and old.submission.answered <= new.submission.answers.keys()
    return new.sender.upload > old.sender.upload > 0 and covers and not old.submission.fault


def _settles(work: Entry, unread: Entry) -> bool:
    """Whether `work` leaves no room for answers in a file that could not be read."""
    submission = work.submission
    if submission.marker or submission.points:  # a marker has entered what the scan says
        return True
    return work.sheet is not None and all(submission.answers.get(blank.label) for blank in work.sheet.blanks)
