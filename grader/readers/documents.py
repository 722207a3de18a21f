"""The lines of text in a web page or a Word document."""

import io
import zipfile
from html.parser import HTMLParser
from xml.etree.ElementTree import Element, fromstring

from grader.finding import LARGEST_FILE

WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
WORD_BODY = "word/document.xml"

# Raised and struck-out text keeps a sign, so that 2³ is not read as 23, nor a correction as one number.
HTML_STARTS = {"sup": "^", "s": "~", "del": "~", "strike": "~", "td": " | ", "th": " | ", "br": "\n"}
HTML_STARTS |= {f"h{level}": "\n## " for level in range(1, 7)}
HTML_BLOCKS = frozenset({"p", "div", "li", "tr", "pre", "table", "h1", "h2", "h3", "h4", "h5", "h6"})
WORD_CHARACTERS = {"br": "\n", "cr": "\n", "tab": "\t", "noBreakHyphen": "-", "sym": "\ufffd"}


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.hidden = self.in_cell = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.hidden = tag in ("script", "style", "title")
        self.in_cell |= tag in ("td", "th")
        self.pieces.append(HTML_STARTS.get(tag) or self._gap(tag))

    def handle_endtag(self, tag: str) -> None:
        self.hidden = False
        self.in_cell &= tag not in ("td", "th", "tr", "table")
        self.pieces.append(self._gap(tag))

    def handle_data(self, data: str) -> None:
        if not self.hidden:
            self.pieces.append(data if data.strip() else " ")

    def _gap(self, tag: str) -> str:
        return "" if tag not in HTML_BLOCKS else " " if self.in_cell and tag != "tr" else "\n"


def html_text(page: str) -> str:
    parser = _Page()
    parser.feed(page)
    parser.close()
    return "".join(parser.pieces)


def word_text(data: bytes) -> str | None:
    """None if this archive is not a Word document."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if WORD_BODY not in archive.namelist():
            return None
        with archive.open(WORD_BODY) as body:
            return _text(fromstring(body.read(LARGEST_FILE)))


def _text(element: Element) -> str:
    inside = "".join(map(_text, element))
    match element.tag.rpartition("}")[2]:
        case "t":
            return element.text or ""
        case "p":
            return inside + "\n"
        case "tc":
            return " | " + inside.replace("\n", " ")
        case "tr":
            return inside + "\n"
        case "pPr" | "moveFrom":
            return ""
        case "vertAlign" if element.get(f"{WORD}val") == "superscript":
            return "^"
        case "sup":
            return "^" + inside
        case "den":
            return "/" + inside
        case "strike" | "dstrike" if element.get(f"{WORD}val") not in ("0", "false"):
            return "~"
        case tag:
            return WORD_CHARACTERS.get(tag, inside)
