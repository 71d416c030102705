"""Affine arithmetic: bounds on a formula while one input moves along a stretch of its values.

A band is a straight line with a margin on both sides, and the formula's value is sure to stay inside it.
Sampling would step over a narrow crossing, as `ceil` makes them. A band proves that there is none.
"""

import math
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import reduce
from typing import NamedTuple

from debatespec.figures.formulas.evaluation import NoValue, applied, settled
from debatespec.figures.formulas.parser import COMPARISONS

ZERO, HALF, ONE = Decimal(0), Decimal("0.5"), Decimal(1)
_FLOAT_ERROR = Decimal("1e-15")
_LARGEST_EXPONENT = 600  # of e, which a float can hold


class Band(NamedTuple):
    """`middle + slope * t`, give or take `margin`, as t goes from -1 at the stretch's start to 1."""

    middle: Decimal
    slope: Decimal = ZERO
    margin: Decimal = ZERO

    @property
    def reach(self) -> Decimal:
        return abs(self.slope) + self.margin

    @property
    def low(self) -> Decimal:
        return settled(self.middle - self.reach)

    @property
    def high(self) -> Decimal:
        return settled(self.middle + self.reach)

    def plus(self, other: "Band", times: Decimal = ONE) -> "Band":
        return Band(
            self.middle + other.middle * times,
            self.slope + other.slope * times,
            self.margin + other.margin * abs(times),
        )

    def minus(self, other: "Band") -> "Band":
        return self.plus(other, -ONE)

    def scaled(self, factor: Decimal) -> "Band":
        return Band(ZERO).plus(self, factor)


def band_of(operator: str, operands: Sequence[Band]) -> Band:
    """Raises NoValue where the operation may have no value somewhere in the stretch."""
    if not any(each.reach for each in operands):
        return Band(applied(operator, [each.middle for each in operands]))
    first = operands[0]
    match operator:
        case "*":
            return _product(*operands)
        case "/":
            return _product(first, _power(operands[1], Band(-ONE)))
        case "^":
            return _power(*operands)
        case "max":
            return reduce(_larger, operands)
        case "min":
            return reduce(_larger, (each.scaled(-ONE) for each in operands)).scaled(-ONE)
        case _ if operator in COMPARISONS:
            return _comparison(operator, first.minus(operands[1]))
    return _stepped(operator, *operands)


def either(first: Band, second: Band) -> Band:
    half = first.minus(second).scaled(HALF)
    margin = abs(half.middle) + abs(half.slope) + max(first.margin, second.margin)
    return Band(second.middle + half.middle, second.slope + half.slope, margin)


def _between(ends: Sequence[Decimal]) -> Band:
    return Band((min(ends) + max(ends)) / 2, ZERO, (max(ends) - min(ends)) / 2)


def _product(left: Band, right: Band) -> Band:
    bend = left.slope * right.slope / 2
    margin = left.margin * (abs(right.middle) + right.reach) + right.margin * (
        abs(left.middle) + abs(left.slope)
    )
    slope = left.middle * right.slope + right.middle * left.slope
    return Band(left.middle * right.middle + bend, slope, margin + abs(bend))


def _larger(left: Band, right: Band) -> Band:
    gap = left.minus(right)
    if gap.low >= 0 or gap.high <= 0:
        return left if gap.low >= 0 else right
    return either(left, right)


def _comparison(operator: str, gap: Band) -> Band:
    possible = [gap.low, gap.high, *([ZERO] if gap.low < 0 < gap.high else [])]
    return _between([applied(operator, [each, ZERO]) for each in possible])


def _stepped(operator: str, value: Band, places: Band | None = None) -> Band:
    shift = int(places.low) if places else 0
    if places and shift != int(places.high):
        return value.plus(Band(ZERO, ZERO, ONE.scaleb(min(-shift, 30))))
    rest = [Decimal(shift)] if places else []
    ends = [applied(operator, [end, *rest]) for end in (value.low, value.high)]
    step = ONE.scaleb(max(-30, min(-shift, 30)))
    if ends[1] - ends[0] <= step:
        return _between(ends)
    lift = {"ceil": HALF, "floor": -HALF, "round": ZERO}[operator]
    return value.plus(Band(lift, ZERO, HALF), step)


def _power(base: Band, exponent: Band) -> Band:
    power = settled(exponent.middle)
    if exponent.reach or power != power.to_integral_value():
        if base.low == 0 and exponent.low > 0:
            return _between(
                [ZERO, *(applied("^", [base.high, end]) for end in (exponent.low, exponent.high))]
            )
        if base.low <= 0:
            raise NoValue("may take a root of a negative number")
        logarithm = _product(_by_floats(math.log, base), exponent)
        if logarithm.high > _LARGEST_EXPONENT:
            raise NoValue("may give too large a number")
        return _by_floats(math.exp, logarithm)
    if base.low <= 0 <= base.high:
        return _between([applied("^", [end, power]) for end in (base.low, ZERO, base.high)])
    return _bent(lambda value: applied("^", [value, power]), base)


def _by_floats(function: Callable[[float], float], of: Band) -> Band:
    """Logarithms are a thousand times slower in decimals, so the margin takes in a float's error."""
    band = _bent(lambda value: Decimal(function(float(value))), of)
    error = (abs(band.middle) + band.reach + 1) * (abs(of.middle).min(_LARGEST_EXPONENT) + 8) * _FLOAT_ERROR
    return band.plus(Band(ZERO, ZERO, error))


def _bent(function: Callable[[Decimal], Decimal], of: Band) -> Band:
    """For a function that bends one way. It strays from its chord by at most twice its gap in the middle."""
    if not of.reach:
        return Band(function(of.middle))
    low, middle, high = (function(of.middle + side * of.reach) for side in (-1, 0, 1))
    rise = (high - low) / (2 * of.reach)
    return Band(middle, rise * of.slope, abs(rise) * of.margin + abs(middle - (low + high) / 2))
