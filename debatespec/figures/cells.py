"""One seat's cell, checked against the sources."""

import math
import re
from dataclasses import dataclass, field

from debatespec.base.text import fold
from debatespec.figures.reading import Figure, read_figure
from debatespec.figures.source_numbers import Sources
from debatespec.result.comparison import MARKS, RATINGS, Criterion, SeatCell
from debatespec.sources.quotations import Address, check_quotation

# To the end of its clause.
_FROM_A_NUMBER = re.compile(r"[-−]?[$€£¥₹]?\d(?:(?![,.] )[^=:;()])*")


@dataclass(frozen=True)
class SeatReading:
    cell: SeatCell
    address: Address = field(default_factory=Address)  # of a figure's number, or else of the quotation


def reading_of(
    seat: str, row: Criterion, sources: Sources, *, option: str, quotation: str, finding: str, value: str
) -> SeatReading:
    if fold(finding).rstrip(".") in (*MARKS, *RATINGS):  # a bare verdict could contradict the cell's value
        finding = ""
    quoted = check_quotation(quotation, sources.passages) if quotation else None
    cell = SeatCell(seat=seat, value=None, finding=finding, quotation=quoted)
    if row.kind != "figure":
        is_known = value in (MARKS if row.kind == "requirement" else RATINGS)
        address = Address()
        if quoted and quoted.file and quoted.line:
            address = Address(file=quoted.file, line=quoted.line, place=quoted.place)
        return SeatReading(cell.model_copy(update={"value": value if is_known else None}), address)

    def read(text: str) -> Figure | None:
        return read_figure(text, row.unit, sources, option, quotation)

    figure = read(value)
    if figure is None:
        return SeatReading(cell)
    # A seat that works the sum out itself often leaves its working in the finding.
    for working in map(read, () if figure.sourced else _FROM_A_NUMBER.findall(finding)):
        if working and working.sourced and math.isclose(working.value, figure.value):
            figure = working
            break
    return SeatReading(
        cell.model_copy(update={"value": figure.value, "sourced": figure.sourced}), figure.address
    )
