"""Whatever students hand in gives the same marks, or is listed for a person."""

import io
import json
import re
import zipfile
from pathlib import Path
from random import Random

import openpyxl
import pypdf
import pypdfium2
import pytest

from generator.errors import UserError
from generator.handout import draw_key
from generator.handout.printing import press_for
from generator.roster import read_roster
from grader.finding import Found
from grader.readers import read_file
from tests.grader.keys import ANN, MARY, ZHANG, answers, form, make_key

FULL = ("graded", 10)


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def docx(text):
    body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in text.splitlines())
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    return zipped(
        {"word/document.xml": f'<w:document xmlns:w="{space}"><w:body>{body}</w:body></w:document>'}
    )


def cells(text):
    return list(zip(*(line.split(": ") for line in text.splitlines()), strict=True))


def xlsx(text):
    book, content = openpyxl.Workbook(), io.BytesIO()
    for row in (["Homework"], [], *cells(text)):
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(content)
    return content.getvalue()


SAVED = {
    "bom.txt": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "utf16.txt": lambda text: text.replace("\n", "\r").encode("utf-16"),
    "gb.txt": lambda text: ("# 第六章作业\n" + text.replace(":", "：")).encode("gb18030"),
    "dots.txt": lambda text: re.sub(r"(\d[a-z]):", lambda m: f"{m[1].upper()}.", text),
    "brackets.txt": lambda text: re.sub(r"(\d)([a-z]):", r"\1(\2)", text).replace("7K3M-", "7k3m"),
    "equals.txt": lambda text: re.sub(r"(\d[a-z]): ", r"\1=", text),
    "list.md": lambda text: re.sub(r"(\w+): (.*)", r"- **\1**: `\2`", text),
    "page.html": lambda text: "".join(f"<p>{line}</p>" for line in text.splitlines()),
    "word.docx": docx,
    "form.json": lambda text: json.dumps(dict(zip(*cells(text), strict=True))),
    "rows.csv": lambda text: "Homework;\n\n" + "".join(";".join(row) + ";extra\n" for row in cells(text)),
    "book.xlsx": xlsx,
    "packed.zip": lambda text: zipped({"a/b.txt": text, "__MACOSX/a/._b.txt": "\0", "a/~$b.docx": "\0"}),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_form(name, course):
    course.hand_in(name, SAVED[name](form(course.ann, {"2b": "1000"})))
    assert course.grade() == {ANN.id: ("graded", 8), ZHANG.id: ("missing", None), MARY.id: ("missing", None)}
    assert course.done.status == 0


def test_filled_rewritten_and_flattened_pdfs(course_with):
    key = draw_key("drill-temporaries", "1", students=[ANN, ZHANG, MARY])
    course, press = course_with(key), press_for(key, key.sheets, "a4")
    for sheet in key.sheets:
        writer, content = pypdf.PdfWriter(clone_from=io.BytesIO(press.worksheet(sheet))), io.BytesIO()
        writer.update_page_form_field_values(None, answers(sheet))
        writer.write(content)
        if sheet is not course.ann:
            document, content = pypdfium2.PdfDocument(content.getvalue()), io.BytesIO()
            if sheet is course.mary:
                pypdfium2.raw.FPDFPage_Flatten(document[0], 0)
                flat, document = document, pypdfium2.PdfDocument.new()
                document.import_pages(flat)
            document.save(content)
        course.hand_in(f"x{sheet.name[-1]}.pdf", content.getvalue())
    assert course.grade("") == {ANN.id: FULL, ZHANG.id: FULL, MARY.id: ("needs-review", None)}
    assert "flattened" in course.reasons
    page = Path(f"grades/ch6/feedback/{ANN.id}.html").read_text(encoding="utf-8")
    assert "Worked solution" in page
    assert not any(other in page for other in (ZHANG.id, ZHANG.name, course.zhang.id))


def test_a_markers_workbook(course):
    book = openpyxl.load_workbook(course.instructor / "marking.xlsx")
    for column, points in zip("DEF", ("4", "2,5", "0"), strict=True):
        book.active[f"{column}2"] = points
    book.save(course.instructor / "marking.xlsx")
    course.hand_in("z.csv", f"student,Q1 points,Q2 points,Q3 points\n{ZHANG.id},4,4,2\n")
    assert course.grade() == {
        ANN.id: ("graded", 6.5),
        ZHANG.id: ("needs-review", None),
        MARY.id: ("missing", None),
    }


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("bomb.zip", zipped({"a.txt": "0" * 20_000_000}), "times its size"),
        ("climb.zip", zipped({"../a.txt": "1a: 1"}), "leads out"),
        ("cut.zip", b"PK\x03\x04junk", "damaged"),
        ("cut.pdf", b"%PDF-1.7 junk", "damaged"),
        ("photo.jpg", b"\xff\xd8\xff\xe0", "photograph"),
        ("deep.json", "[" * 90_000, "nested"),
        ("key.json", '{"format": 1, "sheets": []}', "never taken"),
        ("empty.txt", "", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 12 else "",
)
def test_a_bad_file_costs_only_itself(name, content, reason, course):
    course.hand_in("good.txt", form(course.ann))
    course.hand_in(name, content)
    assert course.grade()[ANN.id] == FULL
    assert re.search(f"{name}.*{reason}", course.reasons)
    assert course.done.status == 1


def test_a_link_is_not_followed(course):
    course.hand_in("good.txt", form(course.ann))
    Path("elsewhere.txt").write_text(form(course.zhang))
    Path("in/link.txt").symlink_to(Path("elsewhere.txt").resolve())
    assert course.grade()[ZHANG.id] == ("missing", None)
    assert "link.txt: is a link" in course.reasons


def test_scripts_and_formulas_stay_text(course_with):
    course = course_with(make_key(copies=1))
    course.hand_in(
        "a.txt", form(course.ann, {"1a": "<script>x()</script>"}, "=1+1") + "name: @SUM(1)<script>\n"
    )
    course.grade()
    assert "'=1+1,'@SUM(1)" in Path("grades/ch6/grades.csv").read_text(encoding="utf-8-sig")
    pages = [path.read_text(encoding="utf-8") for path in Path("grades").rglob("*.html")]
    assert len(pages) == 2
    assert all("<script" not in page and "&lt;script" in page for page in pages)


def mutated(data, draw):
    data = bytearray(data)
    for _ in range(draw.randint(1, 6)):
        at = draw.randrange(len(data) + 1)
        data[at : at + draw.randint(0, 8)] = draw.choice(
            [draw.randbytes(2), b'"', b"\n", b",", b"", b"<", b"\0"]
        )
    return bytes(data)


def test_damaged_submissions_never_meet_a_fault_of_ours():
    draw, text = Random(0), form(make_key().sheets[0])
    for name, save in SAVED.items():
        data = save(text)
        for _ in range(0 if name.endswith((".zip", ".xlsx")) else 80):
            for found in read_file(
                Found(name, mutated(data.encode() if isinstance(data, str) else data, draw))
            ):
                assert "fault in exgrade" not in found.fault


def test_damaged_rosters_are_read_or_refused(tmp_path):
    draw, refused = Random(0), 0
    for _ in range(300):
        (tmp_path / "r.csv").write_bytes(
            mutated('学号,姓名,email\n001,张三,a@b.c\n002,"Li, Si",d@e.f\n'.encode(), draw)
        )
        try:
            assert all(student.id for student in read_roster(tmp_path / "r.csv"))
        except UserError as error:
            assert "r.csv" in str(error)
            refused += 1
    assert 0 < refused < 300
