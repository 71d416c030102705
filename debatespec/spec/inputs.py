"""The `inputs` of a spec: named numbers for formulas, which are typed or stand in a workbook's cell."""

import re
from collections.abc import Mapping
from typing import Annotated, ClassVar, NamedTuple

from pydantic import Field

from debatespec.base.text import quoted
from debatespec.figures.facts import read_amount
from debatespec.figures.formulas.evaluation import exact
from debatespec.figures.formulas.parser import NAME
from debatespec.result.formulas import Input, WorkbookCell
from debatespec.spec.parsing.keys import Keys
from debatespec.spec.parsing.values import Line, Prose, Reads, read_line

_CELL = re.compile(r"(?P<file>.+\.\w{2,5})#(?P<place>.*)")
_CURRENCY = re.compile("[$€£¥₹]")

# It is read once a matrix has filled it in, and the unit is known.
Amount = Annotated[str, Reads(read_line, {"type": ["number", "string"]})]


def _read_name(value: object) -> str:
    if not re.fullmatch(NAME, name := read_line(value)) or len(name) > 64:
        cure = "Start with a letter, and use up to 64 letters, digits and `_`, as in `list_price`."
        raise ValueError(f"a formula could not name {quoted(name)}. {cure}")
    return name


def _read_ends(value: object) -> object:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError("expected the lowest and the highest value. Write them as `[150, 600]`.")
    return value


InputName = Annotated[str, Reads(_read_name, {"type": "string"})]


class InputKeys(Keys):
    """A number, a workbook's cell such as plan.xlsx#Inputs!B2, or a map."""

    short_form = "value"
    cures: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("min", "max", "low", "high"), "Write both ends as `range: [150, 600]`."),
        **dict.fromkeys(("cell", "file", "default"), "Did you mean `value`?"),
        "formula": "A formula belongs to a criterion, or to an option's `facts`.",
    }

    value: Amount | None = Field(
        default=None, description="A number or a workbook's cell. Without one, each option has its own."
    )
    range: Annotated[tuple[Amount, Amount], Reads(_read_ends, dict)] | None = Field(
        default=None, description="The lowest and the highest value that the team thinks likely."
    )
    unit: Line = Field(default="", description="What it is counted in.")
    description: Prose = Field(default="", description="What it is, for the seats and the reader.")


class Reading(NamedTuple):
    value: float
    unit: str = ""  # what the number shows of its unit, where none is declared
    is_percentage: bool = False


CellNumbers = Mapping[WorkbookCell, Reading]


def cell_in(text: str) -> WorkbookCell | None:
    found = _CELL.fullmatch(text) if "#" in text else None
    return found and WorkbookCell(file=found["file"].strip(), place=found["place"].strip())


def read_number(text: str, unit: str, *, name: str = "", is_percentage: bool = False) -> Reading:
    """A person's one number. Without a unit, 10% is 0.1. Raises ValueError with the message."""
    if not unit and text.endswith("%"):
        return Reading(float(exact(read_number(text, "%").value) / 100), is_percentage=True)
    shown = "" if unit else "".join(_CURRENCY.findall(text)[:1])
    value = read_amount(text, unit or shown, name)
    if is_percentage and abs(value) > 1:
        raise ValueError(f"{quoted(text)} would be {value * 100:g}%. Write it with its `%` sign.")
    return Reading(value, shown)


def cell_number(cell: WorkbookCell, unit: str, numbers: CellNumbers) -> Reading | None:
    """None until the workbook has been read. In a unit of %, a cell that shows 10% is 10."""
    reading = numbers.get(cell)
    if reading and reading.is_percentage and unit.startswith("%"):
        return Reading(float(exact(reading.value) * 100))
    return reading


def with_value(declared: Input, text: str, numbers: CellNumbers) -> Input:
    cell = cell_in(text)
    reading = cell_number(cell, declared.unit, numbers) if cell else read_number(text, declared.unit)
    changes = dict(cell or ())
    if reading:
        is_percentage = declared.is_percentage or reading.is_percentage
        changes |= {
            "value": reading.value,
            "unit": declared.unit or reading.unit,
            "is_percentage": is_percentage,
        }
    return declared.model_copy(update=changes)


def with_range(declared: Input, ends: tuple[str, str]) -> Input:
    low, high = (read_number(end, declared.unit, is_percentage=declared.is_percentage) for end in ends)
    if low.value > high.value:
        raise ValueError("The range runs downwards. Put the lower end first.")
    is_percentage = declared.is_percentage or low.is_percentage or high.is_percentage
    if is_percentage and not declared.is_percentage and not declared.file and abs(declared.value or 0) > 1:
        raise ValueError("The range is in % and the value is not. Write the value with its `%` sign too.")
    return declared.model_copy(update={"range": (low.value, high.value), "is_percentage": is_percentage})
