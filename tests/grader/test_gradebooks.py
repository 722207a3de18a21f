"""An upload holds only this assignment's new marks."""

import zipfile
from pathlib import Path

import pytest

from tests.grader.keys import MARY, ZHANG, form

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (11),ch6 (12),Current Score
    Points Possible,,,,,10.00,20.00,(read only)
"Example, Ann",71,0012345,aexample,A,7,,70
"张, 三",72,2024002,zsan,A,8,{zhang},80
"O'Sample, Mary_Jo",73,2024003,mj_o,A,9,15.00,90
"Student, Test",99,,test,A,,,
"""
BLACKBOARD = """Last Name\tFirst Name\tUsername\tStudent ID\t\
Total [Total Pts: up to 50 Score] |4\tStorage [Total Pts: 50 Score] |5
Example\tAnn\taexample\t0012345\t\tNeeds Grading
张\t三\tzsan\t2024002\t\t
"""


@pytest.fixture
def upload(course):
    course.hand_in("a.txt", form(course.ann, {"1c": "1"}))
    course.hand_in("z.txt", form(course.zhang))
    course.hand_in("m.txt", form(course.mary, {"1c": "?"}))

    def run(gradebook, options="", encoding="utf-8"):
        Path("book.csv").write_text(gradebook, encoding=encoding)
        course.grade(f"--gradebook book.csv --feedback marks {options}")
        return Path("grades/ch6/upload.csv").read_text(encoding="utf-8-sig").splitlines()

    return run


@pytest.mark.parametrize("there", ["EX", "12.00"])
def test_canvas_keeps_what_is_there(there, upload, course):
    ann = [
        "Student,ID,SIS User ID,SIS Login ID,Section,ch6 (12)",
        '"Example, Ann",71,0012345,aexample,A,18.00',
    ]
    assert upload(CANVAS.format(zhang=there)) == ann
    assert f"{ZHANG.id} is not in the upload: the gradebook has '{there}'" in course.reasons
    assert upload(CANVAS.format(zhang=there), "--overwrite") == [*ann, '"张, 三",72,2024002,zsan,A,20.00']
    course.grade()
    assert not Path("grades/ch6/upload.csv").exists()


def test_canvas_takes_a_name_in_one_column(upload):
    gradebook = "LastName,FirstName,ID,SIS Login ID,Section,ch6 (12)\n"
    gradebook += "Points Possible,,,,,20\nExample,Ann,71,aexample,A,\n"
    assert upload(gradebook) == [
        "Student,ID,SIS Login ID,Section,ch6 (12)",
        '"Example, Ann",71,aexample,A,18.00',
    ]


def test_blackboard(upload):
    assert upload(BLACKBOARD, encoding="utf-16") == [
        '"Username","Storage [Total Pts: 50 Score] |5"',
        '"aexample","45.00"',
        '"zsan","50.00"',
    ]


def test_a_moodle_worksheet_with_feedback(upload, shared):
    worksheet = (shared / "lms-files/moodle-5.0-downloads/assign-grading-worksheet.csv").read_text(
        encoding="utf-8"
    )
    assert upload(worksheet) == [
        "Identifier,Grade,Last modified (grade)",
        "Participant 3,9.00,-",
        "Participant 2,10.00,-",
    ]
    with zipfile.ZipFile("grades/ch6/moodle-feedback.zip") as archive:
        assert archive.namelist() == [
            f"{who}_assignsubmission_file_feedback.html" for who in ("Ann Example_3", "张三_2")
        ]
        assert ZHANG.id.encode() in archive.read(archive.namelist()[1])


def test_a_moodle_export_needs_its_column_and_maximum(upload, course, shared):
    path = shared / "lms-files/moodle-5.0-downloads/gradebook-export.csv"
    done = course.command("exgrade in --gradebook", path)
    assert done.status == 2
    assert all(text in done.err for text in ("--column", "Assignment: HW 1 (Real)", "Quiz: Quiz 1 (Real)"))
    assert "--out-of" in course.command("exgrade in --column HW --gradebook", path).err
    assert upload(path.read_text(encoding="utf-8"), "--column HW --out-of 5") == [
        "ID number,Email address,Assignment: HW 1 (Real),Last downloaded from this course",
        "0012345,ann@example.com,4.50,1798909183",
        "2024002,zhang@example.com,5.00,1798909183",
    ]


def test_an_unknown_form_lists_its_columns(upload, course):
    Path("other.csv").write_text(f"id,mark\n{MARY.id},3\n")
    done = course.command("exgrade in --gradebook other.csv")
    assert (done.status, "'id', 'mark'" in done.err, Path("grades").exists()) == (2, True, False)
