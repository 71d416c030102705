"""What seats and officials are shown of a point's table."""

from collections.abc import Mapping, Sequence
from typing import Any

from debatespec.base.text import format_value, one_line
from debatespec.figures.claims import Readings
from debatespec.figures.formulas.wording import input_words
from debatespec.figures.pooling import merit
from debatespec.result.comparison import Cell, Criterion, DeclaredTable, OptionAssessment, SeatCell

_MOST_PASSAGES = 3  # of one cell


def table_for_prompt(
    table: DeclaredTable,
    comparison: Mapping[str, OptionAssessment],
    readings: Readings,
    options: Sequence[str],
    *,
    with_views: bool,
    with_passages: bool,
) -> dict[str, Any]:
    """Round 1 has passages and no views: a model trusts its own wrong mark, once it is shown it."""
    cells = {option: comparison[option].cells for option in options if option in comparison}
    out = {
        option: failed
        for option, own in cells.items()
        if (failed := [name for name, cell in own.items() if cell.is_checked and cell.passes is False])
    }
    return {
        "descriptions": {
            option: table.descriptions[option] for option in options if option in table.descriptions
        },
        "rows": [
            _row(row, {option: own[row.name] for option, own in cells.items()}, out, with_views)
            | {"passages": _passages(row, cells, readings) if with_passages else {}}
            for row in table.rows
        ],
        "inputs": [input_words(each) for each in table.inputs if each.value is not None],
        "ruled_out": out,
        "still_in": [option for option in options if option not in out],
    }


def _row(
    row: Criterion, cells: Mapping[str, Cell], out: Mapping[str, object], with_views: bool
) -> dict[str, Any]:
    checked = {option: cell for option, cell in cells.items() if cell.is_checked}
    limits = {"at least": row.at_least, "at most": row.at_most}
    return {
        **row.model_dump(),
        "limits": [
            f"{side} {format_value(limit, row.unit)}" for side, limit in limits.items() if limit is not None
        ],
        "checked": [
            {
                **cell.model_dump(include={"passes", "source", "working"}),
                "option": option,
                "value": _view(cell, row),
            }
            for option, cell in checked.items()
        ],
        "best": _best(row, {option: checked.get(option) for option in cells if option not in out}),
        "views": [
            {"option": option, "value": _view(cell, row), "finding": cell.finding}
            for option, cell in cells.items()
            if with_views and option not in checked
        ],
    }


def _passages(
    row: Criterion, cells: Mapping[str, Mapping[str, Cell]], readings: Readings
) -> dict[str, list[str]]:
    """The source's words, by option. Where a cell does not count, they are those that code let through."""
    passages = {}
    for option, own in cells.items():
        cell = own[row.name]
        if cell.quotation and not cell.why:
            quotations = [cell.quotation, *cell.more_quotations]
        else:
            given = readings.get((option, row.name), ())
            quotations = [each for reading in given if reading.claim for each in reading.quotations]
        if words := list(dict.fromkeys(one_line(each.words) for each in quotations if each.words)):
            passages[option] = words[:_MOST_PASSAGES]
    return passages


def _best(row: Criterion, cells: Mapping[str, Cell | None]) -> str | None:
    """The one option that is best on this row, where there are several and all are checked."""
    merits = {
        option: each for option, cell in cells.items() if cell and (each := merit(row, cell)) is not None
    }
    best = [option for option, each in merits.items() if each == max(merits.values())]
    return best[0] if len(best) == 1 and len(merits) == len(cells) > 1 else None


def _view(cell: Cell, row: Criterion) -> str:
    if cell.source == "disputed":
        return f"disputed ({' / '.join(sorted({_value(view, row) for view in cell.views}))})"
    return _value(cell, row) + (" (not in the sources)" if cell.source == "not in the sources" else "")


def _value(cell: Cell | SeatCell, row: Criterion) -> str:
    return " to ".join(format_value(each, row.unit) for each in cell.range or [cell.value])
