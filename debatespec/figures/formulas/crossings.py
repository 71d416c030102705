"""Moves one input away from its value, and finds each place at which the result changes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from debatespec.figures.formulas.bands import ONE, ZERO, Band
from debatespec.figures.formulas.curves import FLAT, Curve, Curves
from debatespec.figures.formulas.evaluation import NoValue, exact, settled
from debatespec.result.comparison import Criterion
from debatespec.result.formulas import Crossing

MOST_CROSSINGS = 5  # on each side of the value
_MOST_STOPS = 80  # at which the result might have changed
_MOST_STEPS = 600  # from one stop to the next


class _Limit(NamedTuple):
    option: str
    row: str
    limit: float
    room: Curve  # below zero where the limit is broken


class _Guard(NamedTuple):
    """The result cannot change while every guard's curve stays on its side of zero."""

    curve: Curve
    is_negative: bool


class _State(NamedTuple):
    broken: tuple[_Limit, ...]
    leaders: dict[str, str]  # by row

    @property
    def out(self) -> dict[str, _Limit]:
        return {each.option: each for each in reversed(self.broken)}


@dataclass(frozen=True)
class Search:
    """`figures` go by row, then by option. They leave out an option that no value of the input lets in."""

    curves: Curves
    rows: Sequence[Criterion]
    figures: Mapping[str, Mapping[str, Curve]]
    choice: str | None
    tolerance: Decimal
    allowance: int  # of work, after which the span is cut short


class Walk:
    """From the input's value to one end of the span."""

    def __init__(self, search: Search, start: Decimal, end: Decimal) -> None:
        self._search, self._curves = search, search.curves
        self._start, self._end = start, end
        self._sign = ONE if end > start else -ONE
        self._most_work = search.curves.work + search.allowance
        self._clear_to: dict[_Guard, Decimal] = {}
        self._limits = list(self._all_limits())
        # The least is the best.
        self._costs = {
            row.name: {
                option: curve if row.better == "lower" else FLAT.plus(curve, -ONE)
                for option, curve in search.figures[row.name].items()
            }
            for row in search.rows
            if row.better
        }

    def crossings(self) -> tuple[list[Crossing], Decimal]:
        """The nearest first, and how far the search got."""
        found: list[Crossing] = []
        here, step = self._start, 4 * self._search.tolerance * self._sign
        state = self._state(here, {})
        for _ in range(_MOST_STOPS):
            if self._curves.work > self._most_work:
                break
            stop, gave_up = self._next_stop(state, here)
            if gave_up or stop is None:
                return found, self._end if stop is None else stop
            at = _plainest(stop, 2 * self._search.tolerance)
            for probe in (at, at + step):
                if self._is_beyond(probe, self._end) or not self._is_beyond(probe, here):
                    continue
                try:
                    after = self._state(probe, state.leaders)
                    found += self._crossing(state, after, at, probe)
                except NoValue:
                    return found, at
                state, here = after, probe
            if len(found) >= MOST_CROSSINGS or self._is_beyond(at + step, self._end):
                return found, at
        return found, here

    def _is_beyond(self, value: Decimal, other: Decimal) -> bool:
        return (value - other) * self._sign > 0

    def _all_limits(self) -> Iterator[_Limit]:
        for row in self._search.rows:
            for limit, sign in ((row.at_least, ONE), (row.at_most, -ONE)):
                for option, curve in self._search.figures[row.name].items():
                    if curve.multiples and limit is not None:
                        yield _Limit(option, row.name, limit, Curve(-sign * exact(limit)).plus(curve, sign))

    def _state(self, at: Decimal, earlier: Mapping[str, str]) -> _State:
        """An option keeps its lead through a tie, and at the start a tie is the choice's."""
        broken = tuple(each for each in self._limits if self._curves.value(each.room, at) < 0)
        out, leaders = {each.option for each in broken}, {}
        for row, curves in self._costs.items():
            costs = {
                option: self._curves.value(each, at) for option, each in curves.items() if option not in out
            }
            least = min(costs.values(), default=None)
            if best := [option for option, cost in costs.items() if cost == least]:
                preferred = (earlier.get(row), self._search.choice)
                leaders[row] = next((each for each in preferred if each and each in best), best[0])
        return _State(broken, leaders)

    def _guards(self, state: _State) -> Iterator[_Guard]:
        yield from (_Guard(each.room, each in state.broken) for each in self._limits)
        out = state.out
        for row, leader in state.leaders.items():
            ahead = self._costs[row][leader]
            for option, cost in self._costs[row].items():
                if option != leader and option not in out and cost.multiples != ahead.multiples:
                    yield _Guard(cost.plus(ahead, -ONE), is_negative=False)

    def _next_stop(self, state: _State, here: Decimal) -> tuple[Decimal | None, bool]:
        """Where a guard may first fail, if any may, and whether that is only where the work ran out."""
        stop, gave_up = None, False
        for guard in self._guards(state):
            start = self._clear_to.get(guard, here)
            end = self._end if stop is None else stop
            clear_to, is_sure = self._cleared(guard, start if self._is_beyond(start, here) else here, end)
            self._clear_to[guard] = clear_to
            if self._is_beyond(end, clear_to):
                stop, gave_up = clear_to, not is_sure
        return stop, gave_up

    def _cleared(self, guard: _Guard, here: Decimal, end: Decimal) -> tuple[Decimal, bool]:
        """How far the guard is proved to hold. Stretches grow while it does, and shrink around a doubt."""
        tolerance, width = self._search.tolerance, abs(end - here)
        for _ in range(_MOST_STEPS):
            if not self._is_beyond(end, here):
                return here, True
            if self._curves.work > self._most_work:
                break
            there = end if width >= abs(end - here) else here + width * self._sign
            width = abs(there - here)
            try:
                clear, doubtful = _shares(self._curves.band(guard.curve, here, there), guard.is_negative)
            except NoValue:
                clear, doubtful = ZERO, ONE
            if clear == 1:
                here, width = there, 2 * width
                continue
            here += (there - here) * clear
            if width * doubtful <= tolerance:
                return here, True
            width *= min(doubtful, Decimal("0.5"))
        return here, False

    def _crossing(self, before: _State, after: _State, at: Decimal, probe: Decimal) -> list[Crossing]:
        """What has changed, if anything that bears on the decision: a trailing rival may drop out unsaid."""
        place = {"at": float(at), "includes_at": probe == at}
        was_out, is_out = before.out, after.out
        watched = [self._search.choice, *before.leaders.values()] if self._search.choice else list(is_out)
        dropped = [is_out[option] for option in watched if option in is_out and option not in was_out]
        returned = [limit for option, limit in was_out.items() if option not in is_out]
        returned.sort(key=lambda limit: limit.option not in after.leaders.values())
        for kind, limits in (("breaks_limit", dropped), ("meets_limit", returned)):
            for option, row, limit, _ in limits:
                return [
                    Crossing.model_validate(
                        place | {"kind": kind, "row": row, "option": option, "limit": limit}
                    )
                ]
        for row, leader in before.leaders.items():
            if (option := after.leaders[row]) != leader:
                gap = self._costs[row][option].plus(self._costs[row][leader], -ONE)
                is_level = not self._curves.value(gap, at - 4 * self._search.tolerance * self._sign)
                lead = {
                    "kind": "lead",
                    "row": row,
                    "option": option,
                    "overtakes": leader,
                    "from_a_tie": is_level,
                }
                return [Crossing.model_validate(place | lead)]
        return []


def _shares(band: Band, is_negative: bool) -> tuple[Decimal, Decimal]:
    """The share of a stretch, from its start, that is clear; and the share after it that holds the doubt."""
    if band.high < 0 if is_negative else band.low >= 0:
        return ONE, ZERO
    band = band.scaled(-ONE) if is_negative else band
    first, fall = band.middle - band.slope, 2 * band.slope
    if settled(fall) >= 0:
        return ZERO, ONE if settled(first + band.margin) >= 0 else ZERO
    clear, failed = (max(ZERO, min(ONE, (first + side * band.margin) / -fall)) for side in (-1, 1))
    # A curve that must stay negative and only reaches zero at the stretch's very end has failed there.
    return min(clear, ONE - Decimal("1e-40")), failed - clear


def _plainest(near: Decimal, within: Decimal) -> Decimal:
    """A round number where there is one, so that a step at 300 is not found at 299.99999999."""
    coarse = near.quantize(ONE.scaleb(within.adjusted() + 2))
    return (coarse if abs(coarse - near) <= within else near.quantize(ONE.scaleb(within.adjusted()))) + 0
