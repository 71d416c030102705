"""What a seat's figure comes to, and whether each of its numbers is in the sources.

Where a reading is in doubt the figure is unknown: a wrong value could rule an option out, or let it pass.
"""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from debatespec.base.words import STOP_WORDS
from debatespec.figures.arithmetic import Factor, factor_to, parse_sum
from debatespec.figures.numbers import Number, numbers_in
from debatespec.figures.source_numbers import SourceNumber, Sources
from debatespec.figures.units import Unit, conversion, declared_unit
from debatespec.sources.quotations import Address, Document, locate

# What turns one unit into another, so that no source need state it.
_CONVERSIONS = frozenset({7, 12, 24, 30, 52, 60, 100, 365, 720, 730, 1000, 1024, 3600, 86_400, 10**6})
_TOLERANCE = 0.1  # a month is 4 weeks to some, and 4.33 to others
_LARGEST = 10**100
_NEXT_WORD = re.compile(r" ?([^\W\d]+)")
_NO_NOUNS = STOP_WORDS | {"per", "every"}


@dataclass(frozen=True)
class Figure:
    value: float
    sourced: bool
    address: Address = field(default_factory=Address)


@dataclass(frozen=True)
class _Term:
    value: Fraction
    sourced: bool
    source: SourceNumber | None = None


@dataclass(frozen=True)
class _Operand:
    value: Fraction
    divides: bool
    unit: Unit
    source: SourceNumber | None

    @property
    def is_measured(self) -> bool:
        """Money, a time or a rate, say, and not a count or a share."""
        return bool(self.unit.period) or self.unit.kind not in ("", "percent")


def read_figure(
    text: str, unit: str, sources: Sources, option: str = "", quotation: str = ""
) -> Figure | None:
    """`option` and `quotation` tell which place is meant, where a number stands in several."""
    reader = _FigureReader(unit, sources, option, quotation)
    terms = [reader.term(factors) for factors in parse_sum(text, unit) or ()]
    known = [term for term in terms if term]
    total = sum((term.value for term in known), Fraction(0))
    if not known or len(known) < len(terms) or abs(total) > _LARGEST:
        return None
    sourced = all(term.sourced for term in known)
    source = next((term.source for term in known if term.source), None)
    address = source.passage.address(source.line, source.number.text) if sourced and source else {}
    return Figure(float(total), sourced, address)


class _FigureReader:
    def __init__(self, unit: str, sources: Sources, option: str, quotation: str) -> None:
        self._unit_name = unit
        self._unit = declared_unit(unit)
        self._sources = sources
        self._option = option
        self._quoted_at = locate(quotation, sources.passages)
        self._quoted = {value for number in numbers_in(quotation) for value in number.readings}

    def term(self, factors: Sequence[Factor]) -> _Term | None:
        values = [value for factor in factors if (value := self._value(factor.number)) is not None]
        if len(values) < len(factors):
            return None
        if len(factors) == 1:
            return self._lone(factors[0].number, values[0])
        pairs = zip(factors, values, strict=True)
        return self._product([self._operand(*pair, has_hundred=100 in values) for pair in pairs])

    def _value(self, number: Number) -> Fraction | None:
        """A seat copies 1,400 or 1.400 as it stands, so the source's own notation settles what it means."""
        digits = _digits(number.text)
        in_sources = {
            reading
            for value in number.readings
            for each in self._nearest(self._sources.with_value(value))
            if _digits(each.number.text) == digits
            for reading in each.number.readings
        }
        readings = in_sources or set(number.readings)
        return readings.pop() if len(readings) == 1 else None

    def _lone(self, number: Number, value: Fraction) -> _Term | None:
        as_written = factor_to(number, self._unit_name)
        if as_written is None:
            return None
        if not value:
            return _Term(value, sourced=True)
        claimed = value * as_written
        same = self._sources.with_value(value)
        nearest = self._nearest([*same, *self._sources.converting_to(claimed, self._unit)])
        # What each place comes to. A number that has a unit says more than one that has none.
        meant = [
            _Term(source.value * factor, True, source)
            for source in sorted(nearest, key=lambda each: not each.number.unit.kind)
            if self._may_measure(source.number)
            and (factor := conversion(_filled(source.number.unit, number.unit), self._unit))
        ]
        for term in meant:
            if term.value == claimed or (term.source and term.source.value != value):
                return term
        is_quoted = value in self._quoted and self._quoted_at is not None
        if meant and is_quoted and not number.unit.period and (number.unit.is_money or not number.unit.kind):
            return meant[0]  # the seat left the source's unit off, as in 4 for "4 weeks"
        return None if meant or (is_quoted and nearest) else _Term(claimed, sourced=False)

    def _may_measure(self, number: Number) -> bool:
        """Where the row is in days, "3 sprints" and "4 developers" are numbers of something else."""
        word = _NEXT_WORD.match(number.following)
        return bool(not self._unit.kind or number.unit.kind or not word or word[1].casefold() in _NO_NOUNS)

    def _product(self, operands: Sequence[_Operand]) -> _Term | None:
        prices = [each.unit for each in operands if each.unit.is_money and not each.divides]
        if len(prices) > 1 or any(self._unit.is_money and price.kind != self._unit.kind for price in prices):
            return None
        if any(each.divides and not each.value for each in operands):
            return None
        measured = [each for each in operands if each.is_measured]
        constants = [each for each in operands if each.value in _CONVERSIONS and not each.is_measured]
        # With one measured number, its unit says what the constants must come to.
        needed = None
        if len(measured) == 1 and bool(measured[0].unit.period) == bool(self._unit.period):
            needed = conversion(measured[0].unit, self._unit)
        if needed and needed != 1 and not math.isclose(_multiply(constants), needed, rel_tol=_TOLERANCE):
            return None
        source = next((each.source for each in operands if each.source), None)
        exempt = constants if source and needed != 1 else []
        sourced = all(each.source or not each.value or each in exempt for each in operands)
        return _Term(_multiply(operands), sourced, source)

    def _operand(self, factor: Factor, value: Fraction, *, has_hundred: bool) -> _Operand:
        shares = (
            each for each in self._sources.with_value(value * 100) if each.number.unit.kind == "percent"
        )
        source = next(iter(self._nearest([*self._sources.with_value(value), *shares])), None)
        unit = _filled(source.number.unit if source else Unit(), factor.number.unit)
        is_percentage = unit.kind == "percent" and (source is None or source.value == value)
        if is_percentage and self._unit.kind != "percent" and not has_hundred:
            value /= 100
        return _Operand(value, factor.divides, unit, source)

    def _nearest(self, found: Sequence[SourceNumber]) -> list[SourceNumber]:
        """Those closest to the quotation; without one, those on a line that names the option."""
        distances = [self._distance(each.passage, each.line) for each in found]
        least = min(distances, default=None)
        return [each for each, distance in zip(found, distances, strict=True) if distance == least]

    def _distance(self, passage: Document, line: int) -> float:
        if self._quoted_at is None:
            return (passage, line) not in self._sources.lines_naming(self._option)
        return abs(line - self._quoted_at[1]) if passage is self._quoted_at[0] else math.inf


def _multiply(operands: Sequence[_Operand]) -> Fraction:
    return math.prod((1 / each.value if each.divides else each.value for each in operands), start=Fraction(1))


def _filled(in_source: Unit, as_written: Unit) -> Unit:
    """The source's unit, and the seat's where the source has none, as in a table's cell."""
    measure = in_source if in_source.kind else as_written
    return replace(measure, period=in_source.period or as_written.period)


def _digits(text: str) -> str:
    return "".join(char for char in text if char.isdecimal() or char in ".,")
