"""Tables as people and LMSs save them (CSV, TSV, XLSX), and CSV that Excel opens safely."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from generator.errors import UserError
from generator.files import decode

WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
SEPARATORS = ",;\t|，"
MOST_TITLE_ROWS = 30
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]")
# The two ways in which people keep a spreadsheet from retyping a cell: ="007" and '007.
KEPT_AS_TEXT = re.compile(r"""="([^"]*)"|'([-+=@\d][^']*)""")

HeaderTest = Callable[[Sequence[str]], bool]


@dataclass(frozen=True)
class Row:
    """`cells` has a cell for each column. `spill` is whatever stands to the right of the header."""

    line: int
    cells: tuple[str, ...]
    spill: tuple[str, ...] = ()


@dataclass(frozen=True)
class Table:
    """`name` is the file's, with the worksheet's where a workbook has several."""

    name: str
    header: tuple[str, ...]
    rows: tuple[Row, ...]


def heading(text: str) -> str:
    """A column's heading without case, spaces or punctuation: `E-mail address` is `emailaddress`."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def read_tables(data: bytes, name: str, is_header: HeaderTest) -> list[Table]:
    """The table of a text file, or of each worksheet. It starts at the row that `is_header` accepts."""
    if data.startswith(WORKBOOK_SIGNATURES):
        grids = _worksheets(data, name)
        found = [
            _table(f"{name}[{title}]" if len(grids) > 1 else name, enumerate(grid, 1), is_header)
            for title, grid in grids.items()
        ]
        return [table for table in found if table]
    text = decode(data, name)
    readings = [_table(name, _records(text, name, mark), is_header) for mark in SEPARATORS]
    return sorted(filter(None, readings), key=lambda table: -len(table.header))[:1]


def columns_of(data: bytes, name: str) -> str:
    """What seems to be the header of a table that has none that we know, for a message."""
    tables = read_tables(data, name, lambda cells: sum(map(bool, cells)) > 1) or read_tables(data, name, any)
    return ", ".join(repr(cell[:60]) for cell in tables[0].header[:60]) if tables else "none"


def write_csv(rows: Iterable[Sequence[str | float | None]], quoting: Any = csv.QUOTE_MINIMAL) -> bytes:
    """CSV for Excel: with the mark that announces UTF-8, and with no text that it would run as a formula."""
    text = io.StringIO()
    csv.writer(text, quoting=quoting).writerows([_cell(value) for value in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _cell(value: str | float | None) -> str:
    if isinstance(value, str):
        return f"'{value}" if FORMULA.match(value) and value != "-" else value
    return "" if value is None else f"{round(value, 2):g}"


def _table(name: str, records: Iterable[tuple[int, Sequence[str]]], is_header: HeaderTest) -> Table | None:
    cleaned = ((line, tuple(map(_clean, cells))) for line, cells in records)
    filled = ((line, cells) for line, cells in cleaned if any(cells) and not cells[0].startswith("```"))
    header = next((cells for _, cells in islice(filled, MOST_TITLE_ROWS) if is_header(cells)), None)
    if header is None:
        return None
    width = len(header)
    rows = tuple(
        Row(line, cells[:width] + ("",) * (width - len(cells)), cells[width:] if any(cells[width:]) else ())
        for line, cells in filled
        if cells != header  # two downloads pasted together repeat it
    )
    return Table(name, header, rows)


def _clean(cell: str) -> str:
    text = cell.strip().strip("\ufeff\u200b")
    kept = KEPT_AS_TEXT.fullmatch(text)
    return (kept[1] or kept[2] or "") if kept else text


def _records(text: str, name: str, separator: str) -> Iterable[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{name}:{line}: this is not a table ({error}). Look for an open quote.") from None


def _worksheets(data: bytes, name: str) -> dict[str, list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            title: [
                [_as_typed(value) for value in row]
                for row in book.get_sheet_by_name(title, load_merged_cells=False).to_python(
                    skip_empty_area=False, preserve_errors=True
                )
            ]
            for title in book.sheet_names
        }
    except CalamineError as error:
        raise UserError(f"{name}: this workbook cannot be opened ({error}). Save it again as XLSX.") from None


def _as_typed(value: object) -> str:
    # A spreadsheet keeps 15 digits, so a longer number stays in the form that shows that it lost some.
    # An error such as #NAME? has a `value`, and must not pass for an empty cell.
    return f"{value:.15g}" if isinstance(value, float) else str(getattr(value, "value", value))
