"""An instructor's own templates and assignments, good and bad."""

import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from generator.kinds import kind_names

GOOD = """kind: struct-alignment
title: Mine
language: c
draw:
  n: {int: [1, 9]}
source: |
  struct s { char c[{{ n }}]; int i; };
require: [n > 0]
"""


@pytest.mark.parametrize("kind", kind_names())
def test_a_new_template_works(kind, command):
    assert command(f"exgen new {kind} --out mine.yaml").status == 0
    assert command("exgen check mine.yaml --draws 2 --convention x86").status == 0
    assert "Worked solution" in command("exgen preview mine.yaml").out
    jsonschema.validate(
        yaml.safe_load(Path("mine.yaml").read_bytes()), json.loads(Path("template.schema.json").read_bytes())
    )


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("struct-alignment", "struct-alinement", 1, "Did you mean 'struct-alignment'"),
        ("title:", "titel:", 2, "Did you mean 'title'"),
        ("[1, 9]}", "[9, 1]}", 5, "backwards"),
        ("[1, 9]}", "[1, 9}", 5, "not valid YAML"),
        ("{{ n }}", "{{ m }}", 7, "'m' is undefined"),
        ("int i;", "integer i;", 7, "integer"),
        ("n > 0", "n > 9", 8, "`n > 9` does not hold"),
        ("{{ n }}", "{{ n.__class__ }}", 7, "not allowed"),
        ("{{ n }}", "{% include '/etc/passwd' %}", 7, "not allowed"),
        ("{{ n }}", "{{ 9 ** 9 ** 9 }}", 7, "not allowed"),
        ("{{ n }}", "{{ 'x' * 999999999 }}", 7, "whole numbers only"),
        ("{{ n }}", "{% for i in range(999999999) %}{% endfor %}", 7, "drawn list"),
        ("Mine", "!!python/object/apply:os.getcwd []", 2, "not valid YAML"),
        ("Mine", "&a [*a, *a]", 2, "limit"),
    ],
)
def test_a_broken_template_gives_its_file_line_and_cause(old, new, line, cause, command):
    Path("t.yaml").write_text(GOOD.replace(old, new))
    done = command("exgen preview t.yaml")
    assert done.status == 2
    assert f"t.yaml:{line}: " in done.err
    assert cause in done.err


def test_check_reports_the_seed_of_a_failure(command):
    Path("t.yaml").write_text(GOOD.replace("{{ n }}", "{{ 9 // (n - 1) + 1 }}"))
    done = command("exgen check t.yaml")
    assert done.status == 1
    again = done.out.split("to see it: ")[1].splitlines()[0]
    assert "division" in command(again).err


def test_an_assignment_of_ones_own(command):
    Path("bank").mkdir()
    Path("bank/mine.yaml").write_text(GOOD)
    Path("quiz.yaml").write_text(
        "title: Quiz 2\ncourse: CS 4\nconvention: sebesta\nlanguage: zh-CN\n"
        "questions: [{template: mine, points: 3}, {topic: heap, pick: 2}]"
    )
    assert command("exgen export quiz.yaml --bank bank --format json --out k.json").status == 0
    (sheet,) = json.loads(Path("k.json").read_bytes())["sheets"]
    assert (sheet["lang"], sheet["heading"]["course"]) == ("zh-CN", "CS 4")
    assert [(q["topic"], q["points"], q["settings"]["convention"]) for q in sheet["questions"]] == [
        ("struct-alignment", 3, "sebesta"),
        *[("heap", 10, "sebesta")] * 2,
    ]


def test_a_sheet_without_yaml(command):
    command("exgen export --topic scope --difficulty 2 --questions 3 --format json --out k.json")
    assert [q["topic"] for q in json.loads(Path("k.json").read_bytes())["sheets"][0]["questions"]] == [
        "scope"
    ] * 3


def test_an_unknown_assignment_suggests_the_nearest(command):
    done = command("exgen worksheet ch7")
    assert (done.status, "Did you mean 'ch6'?" in done.err, list(Path().iterdir())) == (2, True, [])


def test_list_as_json(command):
    listed = json.loads(command("exgen list --json").out)
    assert {"ch6", "ch6-exam", "drill-heap"} <= {one["name"] for one in listed["assignments"]}
    assert {one["difficulty"] for one in listed["templates"]} == {1, 2, 3}
