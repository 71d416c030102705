"""A workbook's sheets, with the values that they show, by row number and column letter."""

import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from typing import IO, Any
from xml.etree.ElementTree import Element

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import coordinate_to_tuple, get_column_letter, range_boundaries

from debatespec.base import limits
from debatespec.base.text import listing, one_line, plural, quoted
from debatespec.sources.readers import Block, Doubt, Progress, markdown, too_large
from debatespec.sources.readers.number_formats import written
from debatespec.sources.readers.office import Package, is_on

Cells = dict[int, dict[int, str]]  # by row, then column

_LAST_ROW, _LAST_COLUMN = 1_048_576, 16_384


@dataclass
class Layout:
    """What openpyxl leaves out when it streams a sheet."""

    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[str] = field(default_factory=list)
    uncalculated: dict[tuple[int, int], str] = field(default_factory=dict)
    area: int = 0  # the cells that streaming visits, empty ones too

    @classmethod
    def of(cls, sheet: Element) -> "Layout":
        layout = cls(merged=[each.attrib["ref"] for each in sheet.iterfind("mergeCells/mergeCell")])
        hidden = (each for each in sheet.findall("cols/col")[:_LAST_COLUMN] if is_on(each.get("hidden")))
        layout.hidden_columns = [
            range(int(each.attrib["min"]), int(each.attrib["max"]) + 1) for each in hidden
        ]
        number = 0
        for row in sheet.iterfind("sheetData/row"):
            number = int(row.get("r", number + 1))
            if number > _LAST_ROW:
                raise ValueError("Excel has no such row")
            if is_on(row.get("hidden")):
                layout.hidden_rows.add(number)
            if len(row):
                layout.area += coordinate_to_tuple(last)[1] if (last := row[-1].get("r")) else len(row)
        layout.area += number
        formulas = sheet.findall("sheetData/row/c[f][@r]")
        # Programs that write formulas and cannot calculate them store no result, or 0 for each.
        is_blank = len(formulas) > 1 and all(cell.findtext("v") == "0" for cell in formulas)
        for cell in formulas:
            if is_blank or (not cell.findtext("v") and cell.get("t") != "str"):
                layout.uncalculated[coordinate_to_tuple(cell.attrib["r"])] = cell.findtext("f") or "…"
        return layout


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
    reader: Any = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.archive = archive
    reader.read_chartsheet = lambda *_: None  # its figures are on another sheet
    with warnings.catch_warnings(action="ignore"):  # about features that openpyxl could not save again
        reader.read()
    if len(sheets := reader.wb.worksheets) > limits.DOCUMENT_PAGES:
        raise too_large(f"{limits.DOCUMENT_PAGES:,} sheets")
    return reader.wb, {sheet.title: archive.layouts[sheet._worksheet_path] for sheet in sheets}


def blocks(data: bytes) -> Iterator[Block]:
    book, layouts = open_workbook(data)
    hidden, uncalculated = [], []
    for sheet in book.worksheets:
        name, layout = one_line(sheet.title), layouts[sheet.title]
        if sheet.sheet_state != "visible":
            hidden.append(f"the sheet {quoted(name)}")
            continue
        cells: Cells = {}
        yield from _read_cells(sheet, layout, cells)
        uncalculated += [f"{name}!{get_column_letter(column)}{row}" for row, column in layout.uncalculated]
        hidden += [f"{what} of {quoted(name)}" for what in _drop_hidden(cells, layout)]
        if columns := sorted({column for row in cells.values() for column in row}):
            if len(columns) * len(cells) > limits.WORKBOOK_AREA:
                raise _too_wide()
            _fill_merged(cells, columns, layout.merged)
            yield f"## Sheet: {name}"
            rows = ([str(row), *(cells[row].get(each, "") for each in columns)] for row in sorted(cells))
            yield markdown.table([["Row", *map(get_column_letter, columns)], *rows])
    if hidden:
        yield Doubt(f"hides {listing(hidden[:8])}. The seats read only what is shown: unhide what they need.")
    if uncalculated:
        yield Doubt(
            f"holds no result for {plural(len(uncalculated), 'formula')}, such as {uncalculated[0]}. "
            "Open it in a spreadsheet program, recalculate it and save it."
        )


def _too_wide() -> Exception:
    return too_large(f"{limits.WORKBOOK_AREA:,} cells, with the empty ones between them")


def _read_cells(sheet: Any, layout: Layout, cells: Cells) -> Iterator[Progress]:
    sheet.reset_dimensions()  # many programs store a wrong size, which would cut the sheet short
    characters = 0
    for number, row in enumerate(sheet.iter_rows(), start=1):
        for cell in row:
            if cell.value is not None and (text := written(cell.value, cell.number_format).strip()):
                is_struck = cell.has_style and cell.font.strike
                cells.setdefault(cell.row, {})[cell.column] = markdown.struck(text) if is_struck else text
                characters += len(text)
        if characters > limits.CONTEXT_CHARACTERS:  # one long text can be shared by every cell
            raise too_large(f"{limits.CONTEXT_CHARACTERS:,} characters")
        if number % 1000 == 0:
            yield Progress(f"row {number:,} of {quoted(sheet.title)}")
    for (number, column), formula in layout.uncalculated.items():
        values = cells.setdefault(number, {})
        values[column] = f"{values[column]} (={formula})" if column in values else f"={formula}"


def _drop_hidden(cells: Cells, layout: Layout) -> Iterator[str]:
    """Yields what it dropped."""
    used = {column for row in cells.values() for column in row}
    columns = {column for span in layout.hidden_columns for column in used if column in span}
    rows = layout.hidden_rows & cells.keys()
    for number in list(cells):
        for column in columns & cells[number].keys():
            del cells[number][column]
        if number in rows or not cells[number]:
            del cells[number]
    yield from (plural(len(each), noun) for each, noun in ((rows, "row"), (columns, "column")) if each)


def _fill_merged(cells: Cells, columns: list[int], merged: list[str]) -> None:
    """A merged label stands in each row and column that it covers. A title alone in its row stands once."""
    room = limits.WORKBOOK_AREA
    for reference in merged:
        left, top, right, bottom = (each or 1 for each in range_boundaries(reference))
        if not (text := markdown.spanned(cells.get(top, {}).get(left, ""))):
            continue
        if (room := room - (bottom - top + 1) * (right - left + 1) - len(columns)) < 0:
            return
        covered = [each for each in columns if left <= each <= right] if len(cells[top]) > 1 else [left]
        for number in range(top, bottom + 1):
            for column in covered if number in cells else ():
                cells[number].setdefault(column, text)
