"""Where a line of a document's text stands in the document, by the headings that its reader wrote."""

import re

from debatespec.base.text import fold

_WORKBOOKS = ("xlsx", "xlsm")
_HEADINGS = {
    "pdf": (re.compile(r"## Page (\d+)"), "page {}"),
    "pptx": (re.compile(r"## Slide (\d+)(?::.*)?"), "slide {}"),
    "ipynb": (re.compile(r"## Cell (\d+)"), "cell {}"),
    **dict.fromkeys(_WORKBOOKS, (re.compile(r"## Sheet: (.+)"), "sheet {}")),
}
_NUMBERED_HEADING = re.compile(r"^## (?:Page|Slide|Cell) \d+", re.MULTILINE)
_ROW = re.compile(r"^\| (\d+) \|", re.MULTILINE)
_COLUMN_LETTERS = "| Row | "
_CELL_EDGE = re.compile(r"(?<!\\)\|")


def place_of(path: str, text: str, line: int, quoted: str = "") -> str | None:
    """`page 3`, `slide 2` or `Costs!B5`; None where the line's number is itself the place.

    `line` counts from 1. In a spreadsheet, `quoted` picks the cell; without one the place is the row.
    """
    if not (kind := _HEADINGS.get(_suffix(path))):
        return None
    heading, wording = kind
    lines = text.split("\n", line)[:line]
    letters = ""
    for earlier in reversed(lines):
        if earlier.startswith(_COLUMN_LETTERS):
            letters = letters or earlier
        elif found := heading.fullmatch(earlier):
            row = _ROW.match(lines[-1]) if _suffix(path) in _WORKBOOKS else None
            return _cell(found[1], row[1], letters, lines[-1], quoted) if row else wording.format(found[1])
    return None


def place_heading(path: str, line: str) -> tuple[str, str | None] | None:
    """The place that a reader's heading opens, and its title. A page has none, and a slide's may be empty."""
    kind = _HEADINGS.get(_suffix(path))
    if not kind or not (found := kind[0].fullmatch(line)):
        return None
    is_titled = _suffix(path) not in ("pdf", "ipynb")
    return kind[1].format(found[1]), line.partition(": ")[2] if is_titled else None


def without_addresses(path: str, text: str) -> str:
    """The same lines less the numbers of pages, slides and rows, which are not the document's own figures."""
    if _suffix(path) in _WORKBOOKS:
        return _ROW.sub("|", text)
    return _NUMBERED_HEADING.sub("", text) if _suffix(path) in _HEADINGS else text


def _suffix(path: str) -> str:
    return path.rpartition(".")[2].lower()


def _cell(sheet: str, row: str, letters: str, line: str, quoted: str) -> str:
    cells = list(zip(_cells(letters), map(fold, _cells(line)), strict=False))[1:]
    wanted = fold(quoted).strip(" |")
    holding = [letter for letter, cell in cells if wanted and wanted in cell]
    columns = [letter for letter, cell in cells if cell and cell == wanted] or holding
    return f"{sheet}!{columns[0]}{row}" if len(columns) == 1 else f"{sheet}, row {row}"


def _cells(line: str) -> list[str]:
    return [cell.strip() for cell in _CELL_EDGE.split(line)[1:-1]]
