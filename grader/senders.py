"""Who sent a file, according to the name that an LMS gave it."""

import re
from dataclasses import dataclass
from typing import Literal

MOODLE = re.compile(r"(?P<name>[^_]*)_(?P<id>\d+)_assignsubmission_")
BLACKBOARD = re.compile(r"(?P<who>.+?_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?P<rest>_.*|\.txt$)")
CANVAS = re.compile(
    r"(?P<name>[^\WA-Z]+?)(?P<late>_LATE|_late)?_(?P<id>\d+)_(?:(?P<upload>\d{1,18})_.|(?:text|link)\.html$)"
)
RECEIPT = re.compile(r"^Submission Field:(.*?)(?:^Comments:|^Files:|\Z)", re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Sender:
    """`id` is Moodle's participant number, Canvas's user id, Gradescope's e-mail address or, for Blackboard,
    the assignment's title and the username, which only a list of usernames can tell apart.

    `time` orders a student's attempts. So does `upload`, but files of one attempt differ in it too.
    """

    system: Literal["Moodle", "Canvas", "Blackboard", "Gradescope"]
    id: str
    name: str = ""
    time: str = ""
    upload: int = 0
    late: bool = False

    @property
    def usernames(self) -> list[str]:
        """What a Blackboard username may be, the longest first."""
        parts = self.id.split("_")
        return ["_".join(parts[start:]) for start in range(1, len(parts))]

    @property
    def label(self) -> str:
        """What to call a student of whom nothing else is known."""
        match self.system:
            case "Moodle":
                return f"Participant {self.id}"
            case "Blackboard":
                return self.usernames[-1]
        return self.id


def sender_of(file: str) -> Sender | None:
    """The outermost name counts, because the student chose those within it."""
    for part in (part[:300] for part in file.split("/")):
        if found := MOODLE.match(part):
            return Sender("Moodle", found["id"], found["name"])
        if found := BLACKBOARD.match(part):
            day, time = found["time"][:10], found["time"][11:].replace("-", ":")
            return Sender("Blackboard", found["who"], time=f"{day} {time}")
        if found := CANVAS.match(part):
            upload = int(found["upload"] or 0)
            return Sender("Canvas", found["id"], found["name"], upload=upload, late=bool(found["late"]))
    return None


def typed_in_receipt(file: str, text: str) -> str | None:
    """What the student typed, if this is the receipt that Blackboard adds to every attempt."""
    found = BLACKBOARD.match(file.rpartition("/")[2][:300])
    if not found or found["rest"] != ".txt":
        return None
    typed = RECEIPT.search(text)
    return typed[1] if typed else text
