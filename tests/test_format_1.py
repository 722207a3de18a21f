"""What users stored in format 1 opens, whole. The files beside this test are never regenerated."""

import json
import shutil
from pathlib import Path

from generator.key import encode_key, load_key
from grader.grades import encode_grades, load_grades

STORED = Path(__file__).parent / "format-1"


def holds(new, old):
    if isinstance(old, dict):
        return all(name in new and holds(new[name], value) for name, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def test_nothing_is_lost_in_opening():
    key, grades = STORED / "quiz/instructor/key.json", STORED / "graded/grades.json"
    assert holds(json.loads(encode_key(load_key(key))), json.loads(key.read_bytes()))
    assert holds(json.loads(encode_grades(load_grades(grades))), json.loads(grades.read_bytes()))


def test_the_same_work_gets_the_same_marks(command):
    shutil.copytree(STORED, ".", dirs_exist_ok=True)
    done = command("exgrade answers.txt --key quiz --out graded")
    assert (done.status, "No marks changed." in done.out) == (0, True)


def test_the_handout_gains_a_sheet_from_its_own_templates(command):
    shutil.copytree(STORED, ".", dirs_exist_ok=True)
    assert command("exgen worksheet bank/quiz.yaml --bank bank --copies 1 --out quiz --jobs 1").status == 0
    assert (
        load_key(Path("quiz/instructor/key.json")).sheets[:-1]
        == load_key(STORED / "quiz/instructor/key.json").sheets
    )
