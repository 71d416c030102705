"""How a total follows one input while all others stay.

A curve is a constant plus multiples of parts. The first part is the input itself, and any other is an
operation that is not linear, such as `ceil(users / 10)`. Parts that two totals share cancel in their gap.
"""

from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from debatespec.figures.formulas.bands import ONE, ZERO, Band, band_of, either
from debatespec.figures.formulas.evaluation import NoValue, applied, settled
from debatespec.figures.formulas.parser import NEGATION, Name, Node, Number

_NEGLIGIBLE = Decimal("1e-50")  # what is left of a multiple that cancels, where it was a quotient


class Curve(NamedTuple):
    constant: Decimal
    multiples: tuple[tuple[int, Decimal], ...] = ()  # by the part's number

    def plus(self, other: "Curve", times: Decimal = ONE) -> "Curve":
        constant = self.constant + other.constant * times
        if not other.multiples:
            return Curve(constant, self.multiples)
        multiples = dict(self.multiples)
        for part, multiple in other.multiples:
            multiples[part] = multiples.get(part, ZERO) + multiple * times
        return Curve(
            constant, tuple(each for each in sorted(multiples.items()) if abs(each[1]) > _NEGLIGIBLE)
        )


FLAT = Curve(ZERO)
INPUT = Curve(ZERO, ((0, ONE),))


class Curves:
    """Makes the curves of one input, and holds their parts."""

    def __init__(self) -> None:
        self._parts: list[tuple[str, tuple[Curve, ...]]] = [("input", ())]
        self._numbers: dict[tuple[str, tuple[Curve, ...]], int] = {}
        self.work = 0  # the parts that have been worked out

    def of(self, tree: Node, named: Mapping[str, Curve]) -> Curve:
        if isinstance(tree, Number):
            return Curve(tree.value)
        if isinstance(tree, Name):
            return named[tree.key]
        operands = tuple([self.of(each, named) for each in tree.operands])
        first, last = operands[0], operands[-1]
        match tree.operator:
            case "+":
                return first.plus(last)
            case "-":
                return first.plus(last, -ONE)
            case "*" if not first.multiples:
                return FLAT.plus(last, first.constant)
            case "*" if not last.multiples:
                return FLAT.plus(first, last.constant)
            case "/" if not last.multiples and settled(last.constant):
                return FLAT.plus(first, 1 / last.constant)
            case "if":
                if not first.multiples:
                    return operands[1] if settled(first.constant) else last
                return self._part("if", operands)
        if tree.operator == NEGATION:
            return FLAT.plus(first, -ONE)
        if any(each.multiples for each in operands):
            return self._part(tree.operator, operands)
        try:
            return Curve(applied(tree.operator, [each.constant for each in operands]))
        except NoValue:  # in a branch that may never be taken
            return self._part(tree.operator, operands)

    def _part(self, operator: str, operands: tuple[Curve, ...]) -> Curve:
        part = (operator, operands)
        if part not in self._numbers:
            self._numbers[part] = len(self._parts)
            self._parts.append(part)
        return Curve(ZERO, ((self._numbers[part], ONE),))

    def value(self, curve: Curve, at: Decimal) -> Decimal:
        if not curve.multiples:
            return settled(curve.constant)
        return settled(self._band(curve, {0: Band(at)}).middle)

    def band(self, curve: Curve, start: Decimal, end: Decimal) -> Band:
        return self._band(curve, {0: Band((start + end) / 2, (end - start) / 2)})

    def _band(self, curve: Curve, known: dict[int, Band]) -> Band:
        band = Band(curve.constant)
        for part, multiple in curve.multiples:
            if part not in known:
                known[part] = self._part_band(part, known)
            band = band.plus(known[part], multiple)
        return band

    def _part_band(self, part: int, known: dict[int, Band]) -> Band:
        self.work += 1
        operator, operands = self._parts[part]
        if operator != "if":
            return band_of(operator, [self._band(each, known) for each in operands])
        condition = self._band(operands[0], known)
        if condition.low > 0 or condition.high < 0:
            return self._band(operands[1], known)
        otherwise = self._band(operands[2], known)
        return (
            either(self._band(operands[1], known), otherwise)
            if condition.low or condition.high
            else otherwise
        )
