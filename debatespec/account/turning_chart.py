"""The totals drawn against the input that is nearest to turning."""

import math
from collections.abc import Sequence
from itertools import pairwise

from debatespec.account.line_chart import Axis, Line, LineChart, Mark
from debatespec.account.turning import Subject, turning_sentence
from debatespec.figures.formulas.break_even import figures_along
from debatespec.figures.formulas.totals import figure_of
from debatespec.figures.formulas.wording import sign_of
from debatespec.result import Decision
from debatespec.result.comparison import Criterion
from debatespec.result.formulas import BreakEven, Crossing

_MOST_LINES = 5
_SAMPLES = 200
_FAR = 5  # times as far as the nearest crossing, from which one on the other side is not drawn

Point = tuple[float, float]


def turning_chart(point: Decision, choice: str | None) -> LineChart | None:
    entry = next((each for each in point.break_even if each.at is not None), None)
    if entry is None or entry.at is None:
        return None
    reach = _FAR * abs(entry.at - entry.value)
    crossings = sorted([*entry.above[:1], *entry.below[:1]], key=lambda each: abs(each.at - entry.value))
    row = next(row for row in point.criteria if row.name == crossings[0].row)
    crossings = [each for each in crossings if each.row == row.name and abs(each.at - entry.value) <= reach]
    subject = Subject(point, entry)
    shown = [entry.value, *(each.at for each in crossings), *(subject.input.range or ())]
    room = (max(shown) - min(shown)) / 4 or abs(entry.value) / 4 or 1
    x_ticks = _ticks(max(min(shown) - room, min(entry.span[0], 0)), max(shown) + room)
    options = _options(point, row, choice, crossings)
    lines = _lines(point, entry, row, options, x_ticks[0], x_ticks[-1])
    if len(lines) < len(options):  # such as a cost for each user, which has no value at none
        lines = _lines(point, entry, row, options, min(shown), max(shown))
    if not lines:
        return None
    limits = [limit for limit in (row.at_least, row.at_most) if limit is not None]
    figures = [y for points in lines.values() for _, y in points]
    y_ticks = _ticks(min(figures), max(figures))
    others = (f"option-{index}" for index in (0, 2, 3, 4, 5))
    return LineChart(
        title=f"{row.name}, as {subject.words} {'change' if subject.is_count else 'changes'}",
        summary=turning_sentence(point, entry),
        x=Axis(
            title=subject.axis_title,
            ticks=x_ticks,
            sign="%" if subject.input.is_percentage else sign_of(subject.input.unit),
        ),
        y=Axis(title=", ".join(filter(None, (row.name, row.unit))), ticks=y_ticks, sign=sign_of(row.unit)),
        lines=[
            Line(words=option, tone="accent" if option == choice else next(others), points=points)
            for option, points in lines.items()
        ],
        marks=[
            Mark(words=f"Now {subject.number(entry.value)}", tone="muted", at=entry.value),
            *(
                Mark(words=f"Turns at {subject.number(subject.bound(each.at))}", tone="warn", at=each.at)
                for each in crossings
            ),
        ],
        limits=[
            Mark(words="Limit", tone="bad", at=each) for each in limits if y_ticks[0] <= each <= y_ticks[-1]
        ],
        likely=subject.input.range,
    )


def _options(point: Decision, row: Criterion, choice: str | None, crossings: Sequence[Crossing]) -> list[str]:
    """The choice, those that the crossings are about, and then the best of the rest."""
    figures = {
        option: figure
        for option, each in point.comparison.items()
        if (figure := figure_of(each.cells.get(row.name))) is not None
    }
    rest = [option for option in figures if set(point.comparison[option].ruled_out_by) <= {row.name}]
    rest.sort(key=figures.__getitem__, reverse=row.better == "higher")
    named = (choice, *(option for each in crossings for option in (each.overtakes, each.option)), *rest)
    return [option for option in dict.fromkeys(named) if option and option in figures][:_MOST_LINES]


def _lines(
    point: Decision, entry: BreakEven, row: Criterion, options: Sequence[str], low: float, high: float
) -> dict[str, list[Point]]:
    values = {float(f"{low + (high - low) * step / _SAMPLES:.12g}") for step in range(_SAMPLES + 1)}
    # With a value on each side of a crossing, a step is drawn upright just where it is.
    near = (each.at + side * (high - low) / 1e5 for each in (*entry.below, *entry.above) for side in (-1, 1))
    xs = sorted(values.union(each for each in near if low < each < high))
    lines = figures_along(point, entry, row.name, options, xs) if len(xs) > 1 else {}
    return {option: _corners(list(zip(xs, ys, strict=True))) for option, ys in lines.items()}


def _corners(points: Sequence[Point]) -> list[Point]:
    """A straight line needs only its ends, which leaves a chart's data short enough to edit."""
    kept = [points[0]]
    for (x, y), (next_x, next_y) in pairwise(points[1:]):
        last_x, last_y = kept[-1]
        if not math.isclose(y, last_y + (next_y - last_y) * (x - last_x) / (next_x - last_x), rel_tol=1e-9):
            kept.append((x, y))
    return [*kept, points[-1]]


def _ticks(low: float, high: float) -> list[float]:
    """Round numbers that take in both ends."""
    width = max(high - low, abs(high) / 1e6) if high > low else abs(high) or 1
    power = 10.0 ** math.floor(math.log10(width / 6))
    step = next(each * power for each in (1, 2, 5, 10, 20) if width / (each * power) <= 6.5)
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [float(f"{index * step:.12g}") for index in range(first, max(last, first + 1) + 1)]
