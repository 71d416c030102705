"""The numbers behind a table's totals: the inputs, each total's working, and where the result turns."""

import re
from typing import Literal

from debatespec.result.base import Value

_PLACE = re.compile(r"(?:(?P<sheet>.+)!)?\$?(?P<column>[A-Za-z]{1,3})\$?(?P<row>[1-9][0-9]{0,6})")


class WorkbookCell(Value):
    file: str  # relative to the spec
    place: str  # such as Inputs!B2

    @property
    def address(self) -> tuple[str, str, int] | None:
        """The sheet, which may be left out, the column and the row. None where the place is not one cell."""
        if not (found := _PLACE.fullmatch(self.place)):
            return None
        sheet = found["sheet"] or ""
        sheet = sheet[1:-1].replace("''", "'") if sheet.startswith("'") and sheet.endswith("'") else sheet
        return sheet, found["column"].upper(), int(found["row"])


class Input(Value):
    """A named number for formulas. One without a value is a figure of each option."""

    name: str
    value: float | None = None
    range: tuple[float, float] | None = None  # what the team thinks likely
    unit: str = ""
    description: str = ""
    is_percentage: bool = False  # written as 10%, which counts as 0.1
    file: str | None = None  # a workbook, relative to the spec
    place: str | None = None  # its cell, such as Inputs!B2

    @property
    def is_shared(self) -> bool:
        return self.value is not None or self.file is not None


class Operand(Value):
    """A name in a formula, with the number that it stood for and that number's source."""

    name: str
    value: float | None
    source: str  # `inputs` for one that all options share, and otherwise the source of the option's cell
    file: str | None = None
    line: int | None = None
    place: str | None = None


class Working(Value):
    formula: str  # as the spec has it
    numbers: str  # the same with the numbers put in: 0 + 36 × 250 × 20
    operands: list[Operand] = []


class Crossing(Value):
    """A value of an input at which the result changes, for one who comes from the input's own value."""

    at: float
    includes_at: bool  # it has changed at this very value, and not only beyond it
    kind: Literal["lead", "breaks_limit", "meets_limit"]
    row: str
    option: str  # that takes the lead, or crosses the limit
    overtakes: str | None = None  # the option that loses the lead
    from_a_tie: bool = False  # the two were level for a stretch before it
    limit: float | None = None


class BreakEven(Value):
    """Where the result turns as one input moves, while the others stay."""

    input: str  # users, or Osprey.price for one option's own
    name: str  # without the option
    option: str | None = None
    value: float
    at: float | None  # the nearest crossing; None where the span has none
    in_range: bool = False  # some crossing lies inside the input's `range`
    span: tuple[float, float]  # what was searched
    below: list[Crossing] = []  # the nearest first
    above: list[Crossing] = []


class ChangedFigure(Value):
    """An input, a cell or a limit that is not what the seats debated."""

    name: str  # of the input or the row
    option: str | None = None  # None for a shared input, and for a limit
    limit: Literal["at_least", "at_most"] | None = None
    before: float | str | tuple[float, float] | None  # a figure, a word or a range
    after: float | str | tuple[float, float] | None
    cited: list[float] = []  # the source's own numbers that have changed, as they were
