"""For each input of a table, the values at which its result turns."""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from debatespec.base.text import fold
from debatespec.figures.formulas.crossings import Search, Walk
from debatespec.figures.formulas.curves import INPUT, Curve, Curves
from debatespec.figures.formulas.evaluation import NoValue, decimals, exact
from debatespec.figures.formulas.totals import Sheet
from debatespec.result import Decision
from debatespec.result.formulas import BreakEven, Crossing, Input

_REACH = 100  # times the value
_TOLERANCE = Decimal("1e-11")  # of the value
# Work is counted and never timed, so that every machine finds the same. It comes to a few seconds.
_WORK = 200_000
_MOST_WORK_A_SIDE = 20_000


class _Variable(NamedTuple):
    input: Input  # with its value; a row that a formula names counts as an input too
    value: Decimal
    option: str | None


def break_evens(point: Decision) -> list[BreakEven]:
    """Those that turn inside their range come first, and then the nearest to turning."""
    if not any(cell.working for each in point.comparison.values() for cell in each.cells.values()):
        return []
    table = _Table(point)
    variables, found, left = list(table.variables()), [], _WORK
    with decimals():
        for variable in variables:
            # Most inputs need next to none, so one may take more than its share while there is plenty.
            allowance = min(_MOST_WORK_A_SIDE, max(left // 8, _WORK // (2 * len(variables))))
            curves = Curves()
            if each := table.break_even(variable, curves, allowance):
                found.append(each)
            left -= curves.work
    return [entry for entry, _ in sorted(found, key=lambda each: (not each[0].in_range, each[1]))]


def figures_along(
    point: Decision, entry: BreakEven, row: str, options: Sequence[str], values: Sequence[float]
) -> dict[str, list[float]]:
    """A row's figure at each of an input's values, for those of the options that have one at all of them."""
    shown = point.model_copy(update={"comparison": {option: point.comparison[option] for option in options}})
    curves, lines = Curves(), {}
    with decimals():
        for option, named in _Table(shown).curves_of(curves, fold(entry.name), entry.option).items():
            with suppress(NoValue):
                lines[option] = [float(curves.value(named[fold(row)], exact(each))) for each in values]
    return lines


class _Table:
    def __init__(self, point: Decision) -> None:
        self._point = point
        self._rows = {fold(row.name): row for row in point.criteria if row.kind == "figure"}
        self._sheets = {
            option: Sheet.of(point.inputs, each.cells) for option, each in point.comparison.items()
        }
        self._own = {option: set(map(fold, each.cells)) for option, each in point.comparison.items()}

    @cached_property
    def _today(self) -> dict[str, dict[str, Curve]]:
        """Every number and total, by option."""
        today = {}
        for option, sheet in self._sheets.items():
            today[option] = {key: Curve(value) for key, value in sheet.numbers.items()}
            for key, formula in sheet.formulas.items():
                today[option][key] = Curves().of(formula.tree, today[option])
        return today

    def variables(self) -> Iterator[_Variable]:
        named = {
            option: {key for formula in sheet.formulas.values() for key in formula.names}
            & sheet.numbers.keys()
            for option, sheet in self._sheets.items()
        }
        rows = [Input(name=row.name, unit=row.unit) for row in self._rows.values()]
        for each in (*self._point.inputs, *rows):
            key = fold(each.name)
            users = [option for option in self._sheets if key in named[option]]
            if each.value is not None and any(key not in self._own[option] for option in users):
                yield _Variable(each, exact(each.value), None)
            for option in users:
                if key in self._own[option]:
                    yield _Variable(each, self._sheets[option].numbers[key], option)

    def curves_of(self, curves: Curves, key: str, owner: str | None) -> dict[str, dict[str, Curve]]:
        """Every number and total by option, as it follows a shared input or `owner`'s own."""
        moved = dict(self._today)
        for option in [each for each in moved if (each == owner if owner else key not in self._own[each])]:
            moved[option] = named = {**moved[option], key: INPUT}
            for name, formula in self._sheets[option].formulas.items():
                if any(named[each].multiples for each in formula.names):
                    named[name] = curves.of(formula.tree, named)
        return moved

    def break_even(
        self, variable: _Variable, curves: Curves, allowance: int
    ) -> tuple[BreakEven, float] | None:
        """With its distance from turning. None where it moves nothing that is compared or limited."""
        value = variable.value
        figures = self._moving_figures(self.curves_of(curves, fold(variable.input.name), variable.option))
        if not figures:
            return None
        low, high, scale = self._span(variable)
        rows = [row for row in self._rows.values() if row.name in figures]
        search = Search(curves, rows, figures, self._point.choice, scale * _TOLERANCE, allowance)
        try:
            (below, lowest), (above, highest) = (Walk(search, value, end).crossings() for end in (low, high))
        except NoValue:
            return None
        nearest = min([*above[:1], *below[:1]], key=lambda each: abs(each.at - float(value)), default=None)
        entry = BreakEven(
            input=".".join(filter(None, (variable.option, variable.input.name))),
            name=variable.input.name,
            option=variable.option,
            value=float(value),
            at=nearest.at if nearest else None,
            in_range=_is_inside(below, above, variable.input.range),
            span=(float(lowest), float(highest)),
            below=below,
            above=above,
        )
        return entry, abs(nearest.at - entry.value) / (
            abs(entry.value) or float(scale)
        ) if nearest else math.inf

    def _moving_figures(self, named: Mapping[str, Mapping[str, Curve]]) -> dict[str, dict[str, Curve]]:
        """By row, then by option, less the options that are ruled out whatever the input is."""
        figures = {
            row.name: {option: own[key] for option, own in named.items() if key in own}
            for key, row in self._rows.items()
        }
        out = {
            option
            for option, each in self._point.comparison.items()
            for row in each.ruled_out_by
            if option not in figures.get(row, {}) or not figures[row][option].multiples
        }
        moving = {}
        for row in self._rows.values():
            curves = {option: curve for option, curve in figures[row.name].items() if option not in out}
            is_judged = row.must_hold or (row.better and len(curves) > 1)
            if is_judged and any(curve.multiples for curve in curves.values()):
                moving[row.name] = curves
        return moving

    def _span(self, variable: _Variable) -> tuple[Decimal, Decimal, Decimal]:
        """From zero to a hundred times the value, or a percentage to 100%; and the size of a usual value."""
        key = fold(variable.input.name)
        known = [variable.value, *map(exact, variable.input.range or ())]
        known += [sheet.numbers[key] for sheet in self._sheets.values() if key in sheet.numbers]
        whole = 1 if variable.input.is_percentage else 100 if variable.input.unit.startswith("%") else 0
        totals = (abs(own[key].constant) for own in self._today.values() for key in self._rows if key in own)
        # A zero has no size of its own, so it may go as far as the largest figure of the table.
        scale = (
            max(map(abs, known)) or Decimal(whole) or max(totals, default=Decimal(0)) / _REACH or Decimal(1)
        )
        high = (Decimal(whole) if scale <= whole else 2 * scale) if whole else _REACH * scale
        return -high if min(known) < 0 else Decimal(0), high, scale


def _is_inside(
    below: Sequence[Crossing], above: Sequence[Crossing], ends: tuple[float, float] | None
) -> bool:
    if ends is None:
        return False
    low, high = ends
    return any(each.at > low or (each.at == low and each.includes_at) for each in below) or any(
        each.at < high or (each.at == high and each.includes_at) for each in above
    )
