"""Who is in the class: a plain `id,name` table, or a list of students as an LMS exports it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.errors import UserError
from generator.files import read_bytes
from generator.key import Student
from generator.tables import Row, Table, columns_of, heading, read_tables

MOST_STUDENTS = 20_000
LONGEST_CELL = 200

# For each field, the headings that mean it, the surest first.
HEADINGS = {
    "number": (
        "sisuserid|sisid|student(id|number|no|nr|num|idnumber)|(学生)?学号(工号)?|学籍号|学工号|学生编号",
        "idnumber|id号|sid|matric(ulation)?(number|no)|roll(number|no)",
        "id",
    ),
    "login": ("sisloginid|username|login(id)?|netid|userid|用户名|账号",),
    "email": ("(student)?e?mail(address)?|(电子)?(邮箱|邮件)(地址)?",),
    "name": ("(student|full)?name|(学生)?姓名|全名",),
    "first": ("firstname|givenname|名|名字",),
    "last": ("lastname|surname|familyname|姓|姓氏",),
}
# A form asks "1、您的学号" or "What is your student ID?".
ASKING = re.compile(r"^\d*(whatis|please)?(enter)?(your)?(请输入|请填写)?([你您]的)?")
NOT_STUDENTS = frozenset({"pointspossible", "studenttest", "teststudent", "overallaverage", "测试学生"})
ROUNDED = re.compile(r"\d([.,]\d+)?e\+\d+", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    """Where a table says who each row is about."""

    places: dict[str, int]

    @classmethod
    def of(cls, header: Sequence[str]) -> "Columns":
        names = [ASKING.sub("", heading(cell)) for cell in header]
        places = {}
        if "id" in names and (
            {"sisloginid", "sisuserid", "sectionid"} & {*names} or {"student", "section"} <= {*names}
        ):
            places["lms_id"] = names.index("id")  # Canvas's own number
        if "lms_id" in places or {"starttime", "completiontime"} & {*names}:  # Microsoft Forms counts rows
            names = ["" if name == "id" else name for name in names]
        for field, patterns in HEADINGS.items():
            found = [at for wanted in patterns for at, name in enumerate(names) if re.fullmatch(wanted, name)]
            if found:
                places[field] = found[0]
        if "student" in names:
            named_only_here = places and not {"name", "last"} & places.keys()
            places.setdefault("name" if named_only_here else "number", names.index("student"))
        return cls(places)

    @property
    def identifies(self) -> bool:
        return bool({"number", "login", "email", "lms_id"} & self.places.keys())

    def student(self, row: Row) -> Student:
        """The student in this row, whose `id` is empty if the row has no identifier."""
        cells = {field: " ".join(row.cells[at].split()) for field, at in self.places.items()}
        number, login, email, lms_id = (
            tidy_id(cells.get(field, "")) for field in ("number", "login", "email", "lms_id")
        )
        first, last = cells.get("first", ""), cells.get("last", "")
        joined = (
            last + first if re.fullmatch(r"[\u3400-\u9fff]+", last + first) else f"{first} {last}".strip()
        )
        name = unicodedata.normalize("NFC", re.sub(r"[\x00-\x1f\x7f]", "", cells.get("name") or joined))
        return Student(number or login or email or lms_id, name, email, login, lms_id)


def tidy_id(text: str) -> str:
    """An identifier in half-width characters, without the `.0` that a spreadsheet adds."""
    return re.sub(r"^(\d+)\.0+$", r"\1", unicodedata.normalize("NFKC", text).strip())


def identifiers(student: Student) -> set[str]:
    """Two records that share one of these are the same person.

    An LMS's own numbers are kept apart from student numbers. Only e-mail addresses ignore case.
    """
    own_id = "" if student.id == student.lms_id else student.id
    known = {text.casefold() if "@" in text else text for text in (own_id, student.login, student.email)}
    return {f"id:{text}" for text in known if text} | ({f"lms:{student.lms_id}"} if student.lms_id else set())


def read_class_tables(path: Path) -> list[Table]:
    """The tables in a file that have a row for each student."""
    data = read_bytes(path)
    tables = read_tables(data, str(path), lambda cells: Columns.of(cells).identifies)
    if not tables:
        raise UserError(
            f"{path}: no column identifies the students (the columns are: {columns_of(data, str(path))}). "
            "Add a header row with 'id' or 'email', such as: id,name"
        )
    return tables


def students_in(table: Table) -> list[tuple[Row, Student]]:
    """The rows that are students, without those that an LMS adds for points, averages and previews."""
    columns = Columns.of(table.header)
    people = [(row, columns.student(row)) for row in table.rows]
    return [
        (row, one) for row, one in people if (one.id or one.name) and heading(one.name) not in NOT_STUDENTS
    ]


def read_roster(path: Path) -> list[Student]:
    students: list[Student] = []
    seen: dict[str, str] = {}
    for table in read_class_tables(path):
        used = Columns.of(table.header).places.values()
        for row, student in students_in(table):
            place = f"{table.name}:{row.line}"
            if fault := _fault(row, student, [row.cells[at] for at in used]):
                raise UserError(f"{place}: {fault}")
            for identifier in sorted(identifiers(student) | {f"id:{student.id}"}):
                if seen.setdefault(identifier, place) != place:
                    raise UserError(
                        f"{place}: '{identifier.partition(':')[2]}' is also at {seen[identifier]}. "
                        "Give each student one row and identifiers of their own."
                    )
            students.append(student)
    if not students:
        raise UserError(f"{path}: there are no students below the header. Add a row for each.")
    if len(students) > MOST_STUDENTS:
        raise UserError(f"{path}: more than the limit of {MOST_STUDENTS:,} students. Split the class.")
    return students


def _fault(row: Row, student: Student, cells: list[str]) -> str:
    if row.spill:
        return "this row has more cells than the header. Put quotes around a name that has a comma."
    if any(len(cell) > LONGEST_CELL or ("\n" in cell and "," in cell) for cell in cells):
        return (
            f"an id or a name runs over other rows or past {LONGEST_CELL} characters. Look for an open quote."
        )
    if not student.id or student.id in ("#N/A", "#REF!"):
        return f"'{student.name}' has no id or e-mail address. Add one, or remove the row."
    if ROUNDED.fullmatch(student.id):
        return (
            f"a spreadsheet has rounded the id to '{student.id}'. Download the roster again, or format "
            "the column as text and retype it."
        )
    return ""
