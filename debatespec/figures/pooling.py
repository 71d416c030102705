"""From each seat's cells to one table, and what follows from it. Nothing else says that an option passes."""

from collections.abc import Mapping, Sequence
from decimal import ROUND_HALF_UP, Context

from debatespec.figures.cells import SeatReading
from debatespec.figures.formulas.totals import rows_to_read, totals_of
from debatespec.result.comparison import (
    RATINGS,
    Cell,
    CellValue,
    Criterion,
    DeclaredTable,
    OptionAssessment,
)

_TWO_DIGITS = Context(prec=2, rounding=ROUND_HALF_UP)


def compare(
    options: Sequence[str],
    table: DeclaredTable,
    readings: Mapping[tuple[str, str], Sequence[SeatReading]],
    seats: int,
) -> dict[str, OptionAssessment]:
    """`readings` go by option and row. `seats` counts every model seat, whether or not it answered."""
    cells = {
        option: {
            row.name: pool(row, readings.get((option, row.name), ()), seats)
            for row in rows_to_read(table, option)
        }
        for option in options
    }
    return conclude(table.rows, {option: with_declared(table, option, cells[option]) for option in options})


def with_declared(table: DeclaredTable, option: str, read: Mapping[str, Cell]) -> dict[str, Cell]:
    """All of an option's cells: those that the seats read, the team's facts, and the formulas' totals."""
    cells = dict(read)
    for name, value in table.facts.get(option, {}).items():
        cells[name] = Cell(
            value=value, source="facts", **dict(table.fact_cells.get(option, {}).get(name, ()))
        )
    cells |= totals_of(table, option, cells)
    for row in table.rows:
        if row.name not in read and (cell := cells[row.name]).value is not None:
            cells[row.name] = cell.model_copy(update={"passes": passes(row, cell.value)})
    return {row.name: cells[row.name] for row in table.rows_and_inputs if row.name in cells}


def conclude(rows: Sequence[Criterion], cells: Mapping[str, dict[str, Cell]]) -> dict[str, OptionAssessment]:
    """What follows from each option's cells."""
    options = list(cells)
    must_hold = [row.name for row in rows if row.must_hold]
    failed = {
        option: [name for name in must_hold if cells[option][name].passes is False] for option in options
    }
    return {
        option: OptionAssessment(
            ruled_out_by=failed[option],
            unconfirmed=[name for name in must_hold if cells[option][name].passes is None],
            beaten_by=[
                other for other in options if not failed[other] and _beats(cells[other], cells[option], rows)
            ],
            cells=cells[option],
        )
        for option in options
    }


def pool(row: Criterion, readings: Sequence[SeatReading], seats: int) -> Cell:
    """The value on which more than half of the seats agree."""
    views = [reading.cell for reading in readings]
    known = [reading for reading in readings if reading.cell.value is not None]
    groups: dict[object, list[SeatReading]] = {}
    for reading in known:
        groups.setdefault(_agreement_key(row, reading.cell.value), []).append(reading)
    agreeing = max(groups.values(), key=len, default=[])
    if 2 * len(agreeing) <= seats:
        is_disputed = len(groups) > 1 and 2 * len(known) >= seats
        return Cell(value=None, source="disputed" if is_disputed else "unknown", views=views)
    checked = [reading for reading in agreeing if reading.cell.sourced or row.kind != "figure"]
    if 2 * len(checked) <= seats:
        shown = _middle(agreeing).cell
        return Cell(value=shown.value, source="not in the sources", finding=shown.finding, views=views)
    middle = _middle(checked)
    return Cell(
        value=middle.cell.value,
        source="sources" if row.kind == "figure" else "seats",
        finding=middle.cell.finding,
        passes=passes(row, middle.cell.value),
        views=views,
        **middle.address,
    )


def _agreement_key(row: Criterion, value: CellValue | None) -> object:
    """Figures agree to two significant digits, unless a limit runs between them."""
    if not isinstance(value, float):
        return value
    return _TWO_DIGITS.create_decimal(repr(value)), passes(row, value)


def _middle(readings: Sequence[SeatReading]) -> SeatReading:
    """The median, with ties broken by what the seats wrote and never by their order."""

    def rank(each: SeatReading) -> tuple[object, ...]:
        return each.cell.value, not each.address, not each.cell.finding, each.cell.finding, repr(each.address)

    ordered = sorted(readings, key=rank)
    middle = ordered[(len(ordered) - 1) // 2].cell.value
    return next(each for each in ordered if each.cell.value == middle)


def passes(row: Criterion, value: CellValue | None) -> bool | None:
    if not row.must_hold:
        return None
    if not isinstance(value, float):
        return value == "meets"
    return (row.at_least is None or value >= row.at_least) and (row.at_most is None or value <= row.at_most)


def merit(row: Criterion, cell: Cell) -> float | None:
    """A number that is higher for a better cell; None where code may conclude nothing from it."""
    if cell.value is None or cell.source == "not in the sources" or not has_direction(row):
        return None
    if isinstance(cell.value, str):
        return -RATINGS.index(cell.value)
    return cell.value if row.better == "higher" else -cell.value


def has_direction(row: Criterion) -> bool:
    return row.kind == "rating" or row.better is not None


def _beats(winner: Mapping[str, Cell], loser: Mapping[str, Cell], rows: Sequence[Criterion]) -> bool:
    is_better = False
    for row in filter(has_direction, rows):
        ours, theirs = merit(row, winner[row.name]), merit(row, loser[row.name])
        if ours is None or theirs is None or ours < theirs:
            return False
        is_better = is_better or ours > theirs
    return is_better
