"""What openpyxl leaves out when it streams a sheet: sizes, and what is hidden, merged or not calculated."""

from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from xml.etree.ElementTree import Element

from openpyxl.utils import coordinate_to_tuple

from debatespec.sources.readers.drawing import POINT
from debatespec.sources.readers.office import is_on

LAST_ROW, LAST_COLUMN = 1_048_576, 16_384
CHARACTER = 5.25 * POINT  # a digit of the usual font, in which a column's width is given
_USUAL_HEIGHT, _USUAL_WIDTH = 15, 9.14


@dataclass
class Sizes:
    """The heights of the rows, or the widths of the columns."""

    usual: float = 0
    others: dict[int, float] = field(default_factory=dict)

    def start(self, number: int) -> float:
        numbers, gains = self._gains
        return (number - 1) * self.usual + gains[bisect_left(numbers, number)]

    @cached_property
    def _gains(self) -> tuple[list[int], list[float]]:
        numbers = sorted(self.others)
        return numbers, [0, *accumulate(self.others[each] - self.usual for each in numbers)]


@dataclass
class Layout:
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    rows: Sizes = field(default_factory=Sizes)
    columns: Sizes = field(default_factory=Sizes)
    merged: list[str] = field(default_factory=list)
    uncalculated: dict[tuple[int, int], str] = field(default_factory=dict)
    conditional: list[str] = field(default_factory=list)  # the ranges that rules may colour
    has_picture: bool = False  # behind all its cells
    area: int = 0  # the cells that streaming visits, empty ones too

    @classmethod
    def of(cls, sheet: Element) -> "Layout":
        usual = next((each.attrib for each in sheet.findall("sheetFormatPr")), {})
        layout = cls(
            rows=Sizes(float(usual.get("defaultRowHeight") or _USUAL_HEIGHT) * POINT),
            columns=_widths(sheet, float(usual.get("defaultColWidth") or _USUAL_WIDTH)),
            merged=[each.attrib["ref"] for each in sheet.iterfind("mergeCells/mergeCell")],
            has_picture=sheet.find("picture") is not None,
        )
        for rules in sheet.findall("conditionalFormatting") + sheet.findall("extLst//conditionalFormatting"):
            layout.conditional += (rules.get("sqref") or rules.findtext("sqref", "")).split()
        hidden = (each for each in sheet.findall("cols/col")[:LAST_COLUMN] if _is_hidden(each, "width", 0.3))
        layout.hidden_columns = [
            range(int(each.attrib["min"]), int(each.attrib["max"]) + 1) for each in hidden
        ]
        number = 0
        for row in sheet.iterfind("sheetData/row"):
            number = int(row.get("r", number + 1))
            if number > LAST_ROW:
                raise ValueError("Excel has no such row")
            if _is_hidden(row, "ht", 1.5):
                layout.hidden_rows.add(number)
                layout.rows.others[number] = 0
            elif height := row.get("ht"):
                layout.rows.others[number] = float(height) * POINT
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

    def hides_column(self, column: int) -> bool:
        return any(column in span for span in self.hidden_columns)


def _widths(sheet: Element, usual: float) -> Sizes:
    widths, done = Sizes(usual * CHARACTER), 0
    for each in sheet.findall("cols/col")[:LAST_COLUMN]:
        width = 0 if is_on(each.get("hidden")) else float(each.get("width") or usual) * CHARACTER
        first, last = max(int(each.get("min", 1)), done + 1), min(int(each.get("max", 0)), LAST_COLUMN)
        widths.others |= dict.fromkeys(range(first, last + 1), width)
        done = max(done, last)
    return widths


def _is_hidden(line: Element, size: str, two_pixels: float) -> bool:
    """A row or a column can also be dragged shut."""
    return is_on(line.get("hidden")) or float(line.get(size) or "inf") <= two_pixels
