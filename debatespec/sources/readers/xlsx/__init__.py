"""A workbook's sheets, with the values that they show, by row number and column letter."""

import warnings
import zipfile
from collections.abc import Iterator
from io import BytesIO
from itertools import product
from typing import IO, Any
from xml.etree.ElementTree import Element

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import get_column_letter, range_boundaries

from debatespec.base import limits
from debatespec.base.text import one_line, plural, quoted
from debatespec.sources.readers import markdown
from debatespec.sources.readers.blocks import Block, Doubt, Progress, hides, too_large
from debatespec.sources.readers.drawing import Palette
from debatespec.sources.readers.office import Package
from debatespec.sources.readers.xlsx.cells import CellText
from debatespec.sources.readers.xlsx.covered import covered_cells
from debatespec.sources.readers.xlsx.floating import text_boxes, tick_boxes
from debatespec.sources.readers.xlsx.layout import Layout

Cells = dict[int, dict[int, str]]  # by row, then column


class _CheckedArchive(zipfile.ZipFile):
    """Holds each part that openpyxl opens to the limits, before it does."""

    def __init__(self, data: bytes) -> None:
        self.package = Package(data)
        self.layouts: dict[str, Layout] = {}
        super().__init__(BytesIO(data))

    def open(self, name: Any, *arguments: Any, **keywords: Any) -> IO[bytes]:
        if name in self.NameToInfo and name not in self.layouts:
            self.layouts[name] = Layout.of(self.package.xml(name))
            if sum(each.area for each in self.layouts.values()) > limits.WORKBOOK_AREA:
                raise _too_wide()
        return super().open(name, *arguments, **keywords)


def open_workbook(data: bytes) -> tuple[Any, dict[str, Layout]]:
    """openpyxl's read-only workbook, held to the limits, and the layout of each sheet by its title."""
    archive = _CheckedArchive(data)
    reader: Any = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False, rich_text=True)
    reader.archive = archive
    reader.read_chartsheet = lambda *_: None  # its figures are on another sheet
    with warnings.catch_warnings(action="ignore"):  # about features that openpyxl could not save again
        reader.read()
    if len(sheets := reader.wb.worksheets) > limits.DOCUMENT_PAGES:
        raise too_large(f"{limits.DOCUMENT_PAGES:,} sheets")
    return reader.wb, {sheet.title: archive.layouts[sheet._worksheet_path] for sheet in sheets}


def blocks(data: bytes) -> Iterator[Block]:
    book, layouts = open_workbook(data)
    package = book._archive.package
    theme = package.links(package.links("")["officeDocument"]).get("theme", "")
    palette = Palette(package.xml(theme) if theme.lower() in package.entries else None)
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    hidden: list[str] = []
    uncalculated = []
    for sheet in shown:
        name, layout = one_line(sheet.title), layouts[sheet.title]
        hidden_here: list[str] = []
        yield from _sheet(sheet, layout, package, palette, hidden_here)
        hidden += [f"{what} of {quoted(name)}" for what in hidden_here]
        uncalculated += [f"{name}!{get_column_letter(column)}{row}" for row, column in layout.uncalculated]
    if hidden_sheets := len(layouts) - len(shown):
        hidden.append(plural(hidden_sheets, "sheet"))
    yield from hides(hidden)
    if uncalculated:
        yield Doubt(
            f"holds no result for {plural(len(uncalculated), 'formula')}, such as {uncalculated[0]}. "
            "Open it in a spreadsheet program, recalculate it and save it."
        )


def _sheet(
    sheet: Any, layout: Layout, package: Package, palette: Palette, hidden: list[str]
) -> Iterator[Block]:
    """Adds what it leaves out to `hidden`."""
    links = package.links(sheet._worksheet_path)
    tables = [
        package.xml(part).attrib["ref"]
        for part in set(links.values())
        if "/tables/" in part and part.lower() in package.entries
    ]
    text = CellText(sheet.parent, palette, [*layout.conditional, *tables], has_picture=layout.has_picture)
    cells: Cells = {}
    yield from _read_cells(sheet, layout, text, cells)
    merged = list(_as_merged(cells, layout))
    for row, column, box in tick_boxes(package, links["vmlDrawing"]) if "vmlDrawing" in links else ():
        values = cells.setdefault(row, {})
        values[column] = f"{values.get(column, '')} {box}".strip()
    hidden += _drop_hidden(cells, layout)
    drawing = package.xml(links["drawing"]) if "drawing" in links else Element("wsDr")
    boxes = sorted(text_boxes(drawing, palette, layout))
    covered = covered_cells(drawing, palette, layout, cells, merged)
    for (row, column), seen in covered.items():
        cells[row][column] = seen
    unseen = text.hidden | covered.keys()
    hidden += [plural(len(unseen), "cell")] if unseen else []
    hidden += ["text in a box"] if not all(each.text for each in boxes) else []
    if cells or any(each.text for each in boxes):
        yield f"## Sheet: {one_line(sheet.title)}"
    if columns := sorted({column for row in cells.values() for column in row}):
        if len(columns) * len(cells) > limits.WORKBOOK_AREA:
            raise _too_wide()
        _fill_merged(cells, columns, merged)
        rows = ([str(row), *(cells[row].get(each, "") for each in columns)] for row in sorted(cells))
        yield markdown.table([["Row", *map(get_column_letter, columns)], *rows])
    yield from (f"Text box: {each.text}" for each in boxes if each.text)


def _too_wide() -> Exception:
    return too_large(f"{limits.WORKBOOK_AREA:,} cells, with the empty ones between them")


def _read_cells(sheet: Any, layout: Layout, cell_text: CellText, cells: Cells) -> Iterator[Progress]:
    sheet.reset_dimensions()  # many programs store a wrong size, which would cut the sheet short
    characters = 0
    for number, row in enumerate(sheet.iter_rows(), start=1):
        for column, cell in enumerate(row, start=1):
            formula = layout.uncalculated.get((number, column)) if layout.uncalculated else None
            if (cell.value is not None or formula) and (text := cell_text.of(cell, formula)):
                cells.setdefault(number, {})[column] = text
                characters += len(text)
        if characters > limits.CONTEXT_CHARACTERS:  # one long text can be shared by every cell
            raise too_large(f"{limits.CONTEXT_CHARACTERS:,} characters")
        if number % 1000 == 0:
            yield Progress(f"row {number:,} of {quoted(sheet.title)}")


def _as_merged(cells: Cells, layout: Layout) -> Iterator[tuple[list[int], list[int]]]:
    """The rows and columns that show each merged cell. Its text moves to the first, and hides the rest."""
    room = limits.WORKBOOK_AREA
    for reference in layout.merged:
        left, top, right, bottom = (each or 1 for each in range_boundaries(reference))
        if (
            room := room
            - (bottom - top + 1) * (right - left + 1)
            - len(layout.hidden_columns) * (right - left + 1)
        ) < 0:
            return
        rows = [row for row in range(top, bottom + 1) if row not in layout.hidden_rows]
        columns = [column for column in range(left, right + 1) if not layout.hides_column(column)]
        if not rows or not columns:
            continue
        text = cells.get(top, {}).get(left)
        for row, column in product(range(top, bottom + 1), range(left, right + 1)):
            cells.get(row, {}).pop(column, None)
        if text:
            cells.setdefault(rows[0], {})[columns[0]] = text
            yield rows, columns


def _drop_hidden(cells: Cells, layout: Layout) -> Iterator[str]:
    """Yields what it dropped."""
    used = {column for row in cells.values() for column in row}
    columns = set(filter(layout.hides_column, used))
    rows = {row for row in layout.hidden_rows if cells.get(row)}
    for number in list(cells):
        for column in columns & cells[number].keys():
            del cells[number][column]
        if number in rows or not cells[number]:
            del cells[number]
    yield from (plural(len(each), noun) for each, noun in ((rows, "row"), (columns, "column")) if each)


def _fill_merged(cells: Cells, used: list[int], merged: list[tuple[list[int], list[int]]]) -> None:
    """A merged label stands in each row and column that it covers. A title alone in its row stands once."""
    are_used = set(used)
    for rows, columns in merged:
        if text := markdown.spanned(cells[rows[0]][columns[0]]):
            covered = are_used.intersection(columns) if len(cells[rows[0]]) > 1 else columns[:1]
            for row, column in product(cells.keys() & rows, covered):
                cells[row].setdefault(column, text)
