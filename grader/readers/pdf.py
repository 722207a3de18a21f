"""The form fields of a filled-in worksheet."""

import io
import logging
import re
from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import Any

from pypdf import PdfReader
from pypdf.generic import NullObject, StreamObject, create_string_object

from grader.submission import BY_HAND, Submission, from_fields

SHEET_ID = re.compile(r"\b[0-9A-HJKMNP-TV-Z]{4}-[0-9A-HJKMNP-TV-Z]{4}\b")
WRITING = frozenset({"/FreeText", "/Ink", "/Stamp"})

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # what it can repair is no news to an instructor


def read_pdf(file: str, data: bytes) -> Submission:
    reader = PdfReader(io.BytesIO(data))
    marks = [mark.get_object() for page in reader.pages for mark in page.annotations or ()]
    # Some programs keep only the boxes on the pages, and some only the form's own list of fields.
    form = _entry(reader.root_object, "/AcroForm")
    nodes = [mark for mark in marks if _entry(mark, "/Subtype") == "/Widget"]
    nodes += [field.get_object() for field in _entry(form, "/Fields") or ()]
    written_on = any(_entry(mark, "/Subtype") in WRITING for mark in marks)
    fields = [(_text(node, "/T").rpartition(".")[2], _text(node, "/V")) for node in nodes]
    submission = from_fields(file, fields, ["writing outside the boxes"] if written_on else [])
    if submission.answers and not (written_on and submission.is_blank):
        return submission
    why = "is written on, not filled in" if written_on else "has no form fields: it is flattened or scanned"
    return replace(submission, sheet=submission.sheet or _printed_id(data), fault=f"{why}. {BY_HAND}")


def _entry(node: Any, name: str) -> Any:
    return node[name] if isinstance(node, dict) and name in node else None


def _text(node: Any, name: str) -> str:
    """A field's own entry or, for a box that belongs to a field, its parent's."""
    value = _entry(node, name)
    if value is None:
        value = _entry(_entry(node, "/Parent"), name)
    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return "" if value is None or isinstance(value, NullObject) else str(value)


def _printed_id(data: bytes) -> str:
    import pypdfium2

    pages = islice(pypdfium2.PdfDocument(data), 10)
    printed = Counter(
        code for page in pages for code in SHEET_ID.findall(page.get_textpage().get_text_range())
    )
    return max(printed, key=printed.__getitem__, default="")
