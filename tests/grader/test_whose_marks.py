"""The right marks go to the right person, and a doubt goes to a person."""

import zipfile
from pathlib import Path

import pytest

from generator.key import encode_key
from tests.grader.keys import ANN, MARY, ZHANG, form, make_key

FULL, MISSING = ("graded", 10), ("missing", None)


def test_without_an_id_the_sheets_owner_stands(course):
    course.hand_in("x.txt", form(course.zhang, student=""))
    assert course.grade()[ZHANG.id] == FULL


def test_a_shared_sheet_goes_by_file_name(course_with):
    course = course_with(make_key(copies=1))
    course.hand_in("ann.txt", form(course.ann))
    course.hand_in("bo.txt", form(course.ann, {"1c": "1"}))
    assert course.grade() == {"ann": FULL, "bo": ("graded", 9)}


def test_the_lms_outranks_what_is_typed(course):
    course.hand_in("exampleann_71_900_a.txt", form(course.ann, {"1c": "1"}))
    course.hand_in("zhangsan_72_901_a.txt", form(course.ann))
    marks = course.grade()
    assert (marks[ANN.id], marks[ZHANG.id]) == (("graded", 9), ("needs-review", None))
    assert f"belongs to {ANN.id}" in course.reasons


@pytest.mark.parametrize(
    ("first", "second", "late"),
    [
        ("sample_73_900_a.txt", "sample_LATE_73_901_a-1.txt", True),
        ("HW_1_mj_o_attempt_2030-01-02-10-00-00_a.txt", "HW_1_mj_o_attempt_2030-01-03-09-00-00_a.txt", False),
    ],
)
def test_the_latest_resubmission_counts(first, second, late, course):
    course.hand_in(first, form(course.mary))
    course.hand_in(second, form(course.mary, {"1c": "1"}))
    assert course.grade()[MARY.id] == ("graded", 9)
    assert course.students[MARY.id]["late"] is late


@pytest.mark.parametrize("download", ["assign-download-folders.zip", "assign-download-flat.zip"])
def test_a_real_moodle_download_joins_its_worksheet(download, course, shared):
    samples = shared / "lms-files" / "moodle-5.0-downloads"
    with zipfile.ZipFile(samples / download) as archive:
        for name in archive.namelist():
            sheet = {"3": course.ann, "2": course.zhang, "1": course.mary}[name.split("_")[1]]
            text = form(sheet, student="").partition("\n")[2]
            course.hand_in(name, text.replace("\n", "<br>") if name.endswith("html") else text)
    assert set(course.grade(f"--roster {samples / 'assign-grading-worksheet.csv'}").values()) == {FULL}


@pytest.mark.parametrize(
    ("change", "score", "reason"),
    [
        (lambda text: text + "1c: 1\n", 9, "different answers"),
        (lambda text: text.replace("1c: ", "1c: about "), 9, "cannot be read"),
        (lambda text: text.replace("7K3M", "XXXX"), None, "not in this key"),
        (lambda text: text.partition("1a")[0] + "1a:\n1b:\n", 0, "no answer at all"),
    ],
)
def test_doubts_need_review(change, score, reason, course):
    course.hand_in("a.txt", change(form(course.ann)))
    assert course.grade()[ANN.id] == ("needs-review", score)
    assert reason in course.reasons


def test_a_stranger_takes_nobodys_marks(course):
    course.hand_in("a.txt", form(course.ann, student="999"))
    course.hand_in("b.txt", form(course.zhang, student=ANN.name))
    marks = course.grade()
    assert (marks[ANN.id], marks[ZHANG.id], marks["999"]) == (MISSING, MISSING, ("needs-review", None))


def test_two_submissions_wait_for_a_choice(course):
    course.hand_in("a.txt", form(course.ann))
    course.hand_in("b.txt", form(course.ann, {"1c": "1"}))
    assert course.grade()[ANN.id] == ("needs-review", 9)
    course.override(f"choose,{ANN.id},,a.txt,asked her")
    assert course.grade()[ANN.id] == FULL


def test_two_handouts_are_not_mixed(course):
    other = make_key(first=50)
    Path("worksheets/b/instructor").mkdir(parents=True)
    Path("worksheets/b/instructor/key.json").write_bytes(encode_key(other))
    course.hand_in("a.txt", form(course.ann))
    assert course.grade()[ANN.id] == FULL
    course.hand_in("z.txt", form(other.sheets[1]))
    done = course.command("exgrade in")
    assert (done.status, done.err.count(": 1 of the submissions")) == (2, 2)
    assert "another hand-out" in course.command("exgrade in --key worksheets/b --out grades/ch6").err
