"""A PDF's text. A PDF knows no tables, so they are recognised by their aligned columns."""

import logging
import re
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from statistics import median

from pypdf import PageObject, PdfReader
from pypdf.errors import DependencyError, LimitReachedError

from debatespec.spec import limits
from debatespec.spec.context.readers import ENCRYPTED, UnreadableError, too_large
from debatespec.spec.context.readers.parts import MOST_COLUMNS, markdown_table

# With no handler, pypdf's remarks on each harmless oddity would be printed.
logging.getLogger("pypdf").addHandler(logging.NullHandler())

_CELL = re.compile(r"\S+(?: {1,2}\S+)*")
_LIST_MARKER = re.compile(r"\W|\(?\w{1,2}[.)]")
_PROSE_WIDTH = 30
_LIGATURES = str.maketrans({"ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"})

Cells = list[re.Match[str]]


def blocks(data: bytes) -> Iterator[str]:
    try:
        reader = PdfReader(BytesIO(data))
        if reader.is_encrypted:
            raise UnreadableError(*ENCRYPTED)
        _check_size(reader)
        for page in reader.pages:
            yield _page_text(page).translate(_LIGATURES).strip()
    except DependencyError:  # raised for AES, where no cryptography library is installed
        raise UnreadableError(*ENCRYPTED) from None
    except LimitReachedError:
        raise too_large(limits.megabytes(limits.DOCUMENT_EXPANDED_BYTES)) from None


def _check_size(reader: PdfReader) -> None:
    if len(reader.pages) > limits.DOCUMENT_PAGES:
        raise too_large(f"{limits.DOCUMENT_PAGES:,} pages")
    total = 0
    for page in reader.pages:
        contents = page.get_contents()
        size = 0 if contents is None else len(contents.get_data())
        total += size
        if size > limits.PDF_PAGE_BYTES:
            raise too_large(f"{limits.megabytes(limits.PDF_PAGE_BYTES)} a page")
        if total > limits.DOCUMENT_EXPANDED_BYTES:
            raise too_large(limits.megabytes(limits.DOCUMENT_EXPANDED_BYTES))


def _page_text(page: PageObject) -> str:
    """Reading order keeps columns of prose apart, so the layout is used only where it shows a table."""
    plain = page.extract_text()
    if not plain.strip():
        return ""
    layout = page.extract_text(extraction_mode="layout", layout_mode_space_vertically=False)
    if len("".join(layout.split())) < len("".join(plain.split())):
        return plain  # the layout leaves out rotated and embedded text
    lines = [cells for line in layout.splitlines() if (cells := list(_CELL.finditer(line)))]
    parts, has_table = [], False
    for _, group in groupby(lines, key=_is_row):
        run = list(group)
        table = _table(run)
        has_table = has_table or bool(table)
        parts.append(table or "\n".join(" ".join(cells[0].string.split()) for cells in run))
    return "\n\n".join(parts) if has_table else plain


def _is_row(cells: Cells) -> bool:
    return len(cells) > 2 or (len(cells) == 2 and not _LIST_MARKER.fullmatch(cells[0][0]))


def _table(lines: list[Cells]) -> str:
    """Lines as a table whose columns are those of the fullest line; nothing where they are not one."""
    columns = max(lines, key=len)
    is_prose = all(median(len(cells[side][0]) for cells in lines) > _PROSE_WIDTH for side in (0, -1))
    if len(lines) < 2 or not _is_row(lines[0]) or len(columns) > MOST_COLUMNS or is_prose:
        return ""
    rows = []
    for cells in lines:
        row = [""] * len(columns)
        for index, cell in enumerate(cells):
            row[index if len(cells) == len(columns) else _nearest(cell, columns)] += f" {cell[0]}"
        rows.append(row)
    return markdown_table(rows)


def _nearest(cell: re.Match[str], columns: Cells) -> int:
    gaps = [max(cell.start(), each.start()) - min(cell.end(), each.end()) for each in columns]
    return gaps.index(min(gaps))
