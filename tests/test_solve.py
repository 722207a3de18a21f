import json
from pathlib import Path

PASSING = """program main; var a: integer;
procedure p(x, y: integer);
begin
  x := x + 1; y := y * 3
end;
begin a := 2; p(a, a); writeln(a) end.
"""


def test_types_as_json(command):
    Path("s.c").write_text("typedef struct a { char c; long n; unsigned f : 3; } T;")
    types = json.loads(command("exgen solve s.c --abi x86_64-sysv --json").out)["types"]
    for name in ("struct a", "T"):
        assert [types[name][field] for field in ("size", "align", "offsets", "bit_offsets")] == [
            24,
            8,
            {"c": 0, "n": 8},
            {"f": 128},
        ]


def test_output_under_a_rule_and_under_all(command):
    Path("p.pas").write_text(PASSING, encoding="utf-16")
    line = "exgen solve p.pas --json --passing copy-restore --copy-back right-to-left"
    assert json.loads(command(line).out)["output"].split() == ["3"]
    rows = [line.split() for line in command("exgen solve p.pas --compare").out.splitlines()]
    assert ["reference", "9", "9"] in rows
    assert ["copy-restore", "6", "6"] in rows


def test_the_stack_at_a_line(command):
    Path("p.pas").write_text(PASSING)
    frames = json.loads(command("exgen solve p.pas --at 4 --json").out)["stack"]["frames"]
    assert [(one["label"], one["control_link"], one["access_link"]) for one in frames] == [
        ("main", None, None),
        ("p(2, 2)", 0, 0),
    ]


def test_refused_text_gets_a_caret(command):
    Path("bad.c").write_text("int main() {\n  return nope;\n}")
    done = command("exgen solve bad.c")
    assert done.status == 2
    assert "bad.c:2:10" in done.err
    assert done.err.endswith("    return nope;\n           ^\n")


def test_a_fault_needs_a_person(command):
    Path("f.c").write_text("int main() {\n int x;\n return x;\n}")
    done = command("exgen solve f.c")
    assert (done.status, "f.c:3: unset-variable" in done.err) == (1, True)


def test_a_course_adds_its_own_machine(command):
    sizes = dict.fromkeys(
        ["short", "int", "long", "long_long", "float", "double", "long_double", "pointer"], (2, 2)
    )
    Path("bank").mkdir()
    Path("bank/ours.yaml").write_text(json.dumps({"abis": {"tiny": {"char": [1, 1], **sizes}}}))
    Path("s.c").write_text("struct s { char c; double d; };")
    assert (
        json.loads(command("exgen solve s.c --abi tiny --bank bank --json").out)["types"]["struct s"]["size"]
        == 4
    )
