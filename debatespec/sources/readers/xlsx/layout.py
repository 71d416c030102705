"""What openpyxl leaves out when it streams a sheet: what is hidden, merged, or not calculated."""

from dataclasses import dataclass, field
from xml.etree.ElementTree import Element

from openpyxl.utils import coordinate_to_tuple

from debatespec.sources.readers.office import is_on

LAST_ROW, LAST_COLUMN = 1_048_576, 16_384


@dataclass
class Layout:
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    merged: list[str] = field(default_factory=list)
    uncalculated: dict[tuple[int, int], str] = field(default_factory=dict)
    conditional: list[str] = field(default_factory=list)  # the ranges that rules may colour
    has_picture: bool = False  # behind all its cells
    area: int = 0  # the cells that streaming visits, empty ones too

    @classmethod
    def of(cls, sheet: Element) -> "Layout":
        layout = cls(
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


def _is_hidden(line: Element, size: str, two_pixels: float) -> bool:
    """A row or a column can also be dragged shut."""
    return is_on(line.get("hidden")) or float(line.get(size) or "inf") <= two_pixels
