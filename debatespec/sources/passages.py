"""The passage: a paragraph, a list's item or a table's row, with all that a person reads it under."""

import csv
import re
from dataclasses import dataclass
from typing import Literal

Kind = Literal["paragraph", "item", "row", "heading", "code"]

_CELL_EDGE = re.compile(r"(?<!\\)\|")
_WORKBOOKS = (".xlsx", ".xlsm")


@dataclass(frozen=True, slots=True)
class Passage:
    file: str | None  # None for the topic, the background, an option's description and research
    text: str  # its own words, exactly as they stand in the file's text from `start`
    start: int = 0
    line: int = 1
    last_line: int = 1
    kind: Kind = "paragraph"
    place: str | None = None  # where a line means little: page 3, slide 2 or Costs, row 5
    headings: tuple[str, ...] = ()  # outermost first, then a list's lead-in and the items above it
    columns: tuple[str, ...] = ()  # a row's column headings, one for each of its cells
    separator: str = ""  # between a row's cells
    notes: tuple[str, ...] = ()  # such as "In thousands of $"
    option: str | None = None  # whose own context or description it is from

    @property
    def cells(self) -> list[str]:
        """A row's cells. A workbook's row number is not one of them."""
        if not self.separator:
            return []
        return cells_of(self.text, self.separator)[is_workbook(self.file) :]

    @property
    def label(self) -> str:
        """A row's first cell that is not empty."""
        return next(filter(None, self.cells), "")

    @property
    def words(self) -> str:
        """On one line, for a reader. A row gives each cell under its column's heading."""
        if not self.separator:
            return " ".join(self.text.split())
        cells = self.cells
        columns = [*self.columns, *[""] * len(cells)]
        pairs = zip(columns, cells, strict=False)
        return "; ".join(f"{column}: {cell}" if column else cell for column, cell in pairs if cell)

    def line_at(self, offset: int) -> int:
        """The file's line for an offset in `text`."""
        return self.line + self.text.count("\n", 0, offset)


def is_workbook(file: str | None) -> bool:
    return (file or "").lower().endswith(_WORKBOOKS)


def cells_of(row: str, separator: str) -> list[str]:
    if separator == "|":
        return [cell.strip() for cell in _CELL_EDGE.split(row.strip().removeprefix("|").removesuffix("|"))]
    if '"' not in row:
        return [cell.strip() for cell in row.split(separator)]
    try:
        return [cell.strip() for cell in next(csv.reader([row], delimiter=separator, skipinitialspace=True))]
    except csv.Error:
        return [row]
