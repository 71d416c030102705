"""From each seat's cells to one table, and what follows from it. Nothing else says that an option passes."""

from collections import Counter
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
    SeatCell,
    Share,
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
    read = {option: _counted_once(table, cells[option]) for option in options}
    return conclude(table.rows, {option: with_declared(table, option, read[option]) for option in options})


def _counted_once(table: DeclaredTable, cells: Mapping[str, Cell]) -> dict[str, Cell]:
    """An input that the seats added another input into is withheld, or a formula would add that twice."""
    inputs = {each.name: cells[each.name] for each in table.inputs if each.name in cells}
    withheld = {
        name: Cell(value=None, source="unknown", views=cell.views, why=f"The seats added {other} into it.")
        for name, cell in inputs.items()
        if " + " in cell.arithmetic
        for other, part in inputs.items()
        if part.numbers and set(part.numbers) < set(cell.numbers)
    }
    return {**cells, **withheld}


def with_declared(table: DeclaredTable, option: str, read: Mapping[str, Cell]) -> dict[str, Cell]:
    """All of an option's cells: those that the seats read, the team's facts, and the formulas' totals."""
    cells = dict(read)
    for name, value in table.facts.get(option, {}).items():
        given = {"value": None, "range": value} if isinstance(value, tuple) else {"value": value}
        place = dict(table.fact_cells.get(option, {}).get(name, ()))
        cells[name] = Cell.model_validate({"source": "facts", **given, **place})
    cells |= totals_of(table, option, cells)
    for row in table.rows:
        if row.name not in read:
            cells[row.name] = judged(row, cells[row.name])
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
    """The value on which more than half of the seats agree, each with what its row needs as evidence."""
    groups = _groups(row, readings)
    cell = Cell(value=None, source="unknown", views=[each.cell for each in readings], split=_split(groups))
    if agreeing := counted(row, readings, seats):
        middle = _middle(agreeing)
        agreed = _resting_on(middle, cell).model_copy(
            update={
                "value": middle.cell.value,
                "range": middle.cell.range,
                "source": "sources" if row.kind == "figure" else "seats",
                "finding": middle.cell.finding,
                "numbers": list(middle.numbers),
                "arithmetic": middle.arithmetic,
            }
        )
        return judged(row, agreed)
    answered = [group for key, group in groups.items() if key is not None]
    largest = max(answered, key=len, default=[])
    if 2 * len(largest) <= seats and len(answered) > 1 and 2 * sum(map(len, answered)) >= seats:
        return cell.model_copy(update={"source": "disputed", "why": "The seats gave different answers."})
    is_agreed = 2 * len(largest) > seats
    withheld = [each for each in (largest if is_agreed else readings) if each.cell.why]
    if not withheld:
        why = (
            f"Only {len(largest)} of {seats} seats gave an answer." if largest else "No seat found an answer."
        )
        return cell.model_copy(update={"why": why})
    whys = Counter(each.cell.why for each in withheld)
    shown = min(withheld, key=lambda each: (-whys[each.cell.why], *_rank(each)))
    cell = _resting_on(shown, cell).model_copy(update={"why": shown.cell.why})
    if is_agreed and row.kind == "figure" and not shown.quotations:
        claimed = {"value": shown.cell.value, "source": "not in the sources", "finding": shown.cell.finding}
        return cell.model_copy(update=claimed)
    return cell


def judged(row: Criterion, cell: Cell) -> Cell:
    """The cell held against its row's requirement or limits, if it is one that counts."""
    if not cell.is_checked and cell.source != "seats":
        return cell
    settles = _settles(row, cell)
    why = "The limit lies inside its range." if row.must_hold and settles is None else ""
    return cell.model_copy(update={"passes": settles, "why": why})


def counted(row: Criterion, readings: Sequence[SeatReading], seats: int) -> list[SeatReading]:
    """The readings that give a cell its value. It is empty unless more than half of the seats have one."""
    groups = _groups(row, [each for each in readings if not each.cell.why])
    agreeing = max((group for key, group in groups.items() if key is not None), key=len, default=[])
    return agreeing if 2 * len(agreeing) > seats else []


def _groups(row: Criterion, readings: Sequence[SeatReading]) -> dict[object, list[SeatReading]]:
    """Figures agree to two significant digits, unless a limit runs between them. None is for no answer."""
    groups: dict[object, list[SeatReading]] = {}
    for reading in readings:
        key: object = reading.cell.value
        if ends := _ends(reading.cell):
            key = *(_TWO_DIGITS.create_decimal(repr(end)) for end in ends), _settles(row, reading.cell)
        groups.setdefault(key, []).append(reading)
    return groups


def _split(groups: Mapping[object, list[SeatReading]]) -> list[Share]:
    shares = [
        Share(value=shown.value, range=shown.range, seats=sorted(each.cell.seat for each in group))
        for group in groups.values()
        for shown in [_middle(group).cell]
    ]
    return sorted(shares, key=lambda share: (-len(share.seats), share.seats)) if len(shares) > 1 else []


def _resting_on(reading: SeatReading, cell: Cell) -> Cell:
    if not reading.quotations:
        return cell
    first, *more = reading.quotations
    place = first.model_dump(include={"file", "line", "place"})
    return cell.model_copy(update={"quotation": first, "more_quotations": more, **place})


def _rank(reading: SeatReading) -> tuple[object, ...]:
    """Ties are broken by what the seats wrote, and never by their order."""
    cell = reading.cell
    return (
        _ends(cell) or (),
        not reading.quotations,
        len(reading.quotations),
        not cell.finding,
        cell.finding,
        cell.why,
        repr(reading.quotations),
    )


def _middle(readings: Sequence[SeatReading]) -> SeatReading:
    ordered = sorted(readings, key=_rank)
    median = _ends(ordered[(len(ordered) - 1) // 2].cell)
    return next(each for each in ordered if _ends(each.cell) == median)


def _ends(cell: Cell | SeatCell) -> tuple[float, float] | None:
    return (cell.value, cell.value) if isinstance(cell.value, float) else cell.range


def _settles(row: Criterion, cell: Cell | SeatCell) -> bool | None:
    """A range settles a limit only where all of it is on one side."""
    if cell.range is None or not row.must_hold:
        return passes(row, cell.value)
    low, high = cell.range
    if passes(row, low) and passes(row, high):
        return True
    is_outside = (row.at_most is not None and low > row.at_most) or (
        row.at_least is not None and high < row.at_least
    )
    return False if is_outside else None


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


def _merits(row: Criterion, cell: Cell) -> list[float]:
    """That of its value, or of both ends of its range."""
    ends = [cell.model_copy(update={"value": end}) for end in cell.range or ()]
    return [each for each in (merit(row, end) for end in ends or [cell]) if each is not None]


def _beats(winner: Mapping[str, Cell], loser: Mapping[str, Cell], rows: Sequence[Criterion]) -> bool:
    is_better = False
    for row in filter(has_direction, rows):
        ours = min(_merits(row, winner[row.name]), default=None)
        theirs = max(_merits(row, loser[row.name]), default=None)
        if ours is None or theirs is None or ours < theirs:
            return False
        is_better = is_better or ours > theirs
    return is_better
