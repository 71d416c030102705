"""A point's options side by side: what the seats read, and what code concluded from it."""

from typing import Literal

from debatespec.result.base import Quotation, Value
from debatespec.result.formulas import Input, WorkbookCell, Working

MARKS = ("meets", "fails")
RATINGS = ("strong", "fair", "weak")

CellValue = float | str  # a number for a figure, a mark for a requirement, or a rating
FactValue = CellValue | tuple[float, float]  # the team may give a figure as a range
CellSource = Literal["facts", "sources", "formula", "not in the sources", "seats", "disputed", "unknown"]


class Criterion(Value):
    """A row of the table. A requirement's name is its sentence."""

    name: str
    kind: Literal["requirement", "figure", "rating"]
    description: str = ""
    unit: str = ""
    better: Literal["higher", "lower"] | None = None
    at_least: float | None = None
    at_most: float | None = None
    formula: str = ""  # code works such a figure out, and no seat is asked for it

    @property
    def must_hold(self) -> bool:
        return self.kind == "requirement" or self.at_least is not None or self.at_most is not None


class DeclaredTable(Value):
    """What a spec says of one point's options, beyond their names."""

    rows: list[Criterion] = []  # requirements, then criteria
    descriptions: dict[str, str] = {}  # by option
    facts: dict[str, dict[str, FactValue]] = {}  # by option, then by row or input
    inputs: list[Input] = []
    formulas: dict[str, dict[str, str]] = {}  # the facts that are formulas, by option, then by row or input
    fact_cells: dict[str, dict[str, WorkbookCell]] = {}  # where facts were read from, in the same way

    @property
    def rows_and_inputs(self) -> list[Criterion]:
        """Whatever an option may have a cell for. An input is read as a figure is, but it is no row."""
        inputs = [
            Criterion(name=each.name, kind="figure", description=each.description, unit=each.unit)
            for each in self.inputs
        ]
        return [*self.rows, *inputs]


class CitedNumber(Value):
    """A number from which a figure was read. The file's stored text has it from `start` to `end`."""

    file: str
    line: int
    start: int
    end: int
    text: str  # its digits as they are written, such as 1,200
    value: float = 0  # of those digits alone: 40 for $40k


class Share(Value):
    """The seats that gave one answer for a cell."""

    value: CellValue | None
    seats: list[str]
    range: tuple[float, float] | None = None


class SeatCell(Value):
    """What one seat put in a cell."""

    seat: str
    value: CellValue | None  # None is unknown
    finding: str = ""
    quotation: Quotation | None = None
    sourced: bool = False  # code read each of a figure's numbers from a passage
    range: tuple[float, float] | None = None  # where the passage gives one; `value` is then None
    why: str = ""  # why it does not count; empty where it does, or where the seat gave no answer


class Cell(Value):
    value: CellValue | None  # None where it is disputed or unknown
    source: CellSource  # facts are the team's; seats is their view, which code has not checked
    finding: str = ""
    file: str | None = None
    line: int | None = None
    place: str | None = None  # as a quotation's
    passes: bool | None = None  # on a row that must hold; None where that is unconfirmed
    views: list[SeatCell] = []
    quotation: Quotation | None = None  # the passage that it rests on, or the one that `why` speaks of
    more_quotations: list[Quotation] = []  # for the other numbers of a product or a sum
    numbers: list[CitedNumber] = []
    arithmetic: str = ""  # the value from `numbers`, such as n1 * 1000 / 12; empty where they do not give it
    range: tuple[float, float] | None = None  # the lower and the upper end; `value` is then None
    why: str = ""  # a sentence on why it does not count, or does not settle its limit
    split: list[Share] = []  # the largest first; empty where the seats gave one answer
    working: Working | None = None  # of a formula, also where it gave no value

    @property
    def is_checked(self) -> bool:
        return self.source in ("facts", "sources", "formula")


class OptionAssessment(Value):
    ruled_out_by: list[str] = []  # names of rows
    unconfirmed: list[str] = []
    beaten_by: list[str] = []  # names of options
    cells: dict[str, Cell] = {}  # by row, and by input where the option has a figure of its own
