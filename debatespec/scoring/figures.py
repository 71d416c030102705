"""What a seat's figure comes to, and whether each of its numbers is in the sources.

Where a reading is in doubt the figure is unknown: a wrong value could rule an option out, or let it pass.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from debatespec.amounts.arithmetic import Factor, parse_sum
from debatespec.amounts.numbers import Number, numbers_in
from debatespec.amounts.units import Unit, conversion, declared_unit
from debatespec.scoring.quotations import Address, locate
from debatespec.scoring.sources import SourceNumber, Sources
from debatespec.text import fold

# What turns one unit into another, so that no source need state it.
_CONVERSIONS = frozenset({7, 12, 24, 30, 52, 60, 100, 365, 720, 730, 1000, 1024, 3600, 86_400, 10**6})
_CONVERSION_TOLERANCE = 0.1  # a month is 4 weeks to some, and 4.33 to others
_LARGEST = 10**100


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
        self._unit = declared_unit(unit)
        self._sources = sources
        self._option = fold(option)
        self._quoted_at = locate(quotation, sources.passages)
        self._quoted = {value for number in numbers_in(quotation) for value in number.readings}

    def term(self, factors: Sequence[Factor]) -> _Term | None:
        values = [value for factor in factors if (value := self._value(factor.number)) is not None]
        if len(values) < len(factors):
            return None
        if len(factors) == 1:
            return self._lone(factors[0].number, values[0])
        return self._product(factors, values)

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
        as_written = conversion(number.unit, self._unit)
        if as_written is None:
            return None
        if not value:
            return _Term(value, sourced=True)
        is_bare = not number.unit.kind and not number.unit.period
        if is_bare and not number.text[-1].isalpha():
            as_written = Fraction(1)
        claimed = value * as_written
        nearest = self._nearest(
            [*self._sources.with_value(value), *self._sources.converting_to(claimed, self._unit)]
        )
        # A number that has a unit says more than one that has none.
        for source in sorted(nearest, key=lambda each: not each.number.unit.kind):
            factor = conversion(_filled(source.number.unit, number.unit), self._unit)
            if factor is None:
                continue
            if source.value != value or factor == as_written:
                return _Term(source.value * factor, True, source)
            if not any(self._is_stated(each, claimed) for each in nearest):
                # The seat left the source's unit off, as in 4 for "4 weeks".
                has_no_unit = is_bare or (number.unit.is_money and not number.unit.period)
                is_meant = has_no_unit and value in self._quoted and self._quoted_at is not None
                return _Term(value * factor, True, source) if is_meant else None
        return None if value in self._quoted and nearest else _Term(claimed, sourced=False)

    def _is_stated(self, source: SourceNumber, value: Fraction) -> bool:
        factor = conversion(source.number.unit, self._unit)
        return bool(source.number.unit.kind and factor and source.value * factor == value)

    def _product(self, factors: Sequence[Factor], values: Sequence[Fraction]) -> _Term | None:
        found = [self._source_of_factor(value) for value in values]
        units = [
            _filled(source.number.unit if source else Unit(), factor.number.unit)
            for factor, source in zip(factors, found, strict=True)
        ]
        operands = []
        for factor, value, source, unit in zip(factors, values, found, units, strict=True):
            is_percentage = unit.kind == "percent" != self._unit.kind and (
                not source or source.value == value
            )
            operand = value / 100 if is_percentage and 100 not in values else value
            if factor.divides and not operand:
                return None
            operands.append(1 / operand if factor.divides else operand)
        constants = [
            value in _CONVERSIONS and not unit.is_money for value, unit in zip(values, units, strict=True)
        ]
        prices = [
            unit for factor, unit in zip(factors, units, strict=True) if unit.is_money and not factor.divides
        ]
        if len(prices) > 1 or any(self._unit.is_money and price.kind != self._unit.kind for price in prices):
            return None
        needed = self._needed_conversion(units, constants)
        applied = math.prod(
            each for each, is_constant in zip(operands, constants, strict=True) if is_constant
        )
        if needed not in (None, 1) and not math.isclose(applied, needed or 1, rel_tol=_CONVERSION_TOLERANCE):
            return None
        may_convert = needed != 1 and any(found)
        sourced = all(
            source or not value or (is_constant and may_convert)
            for source, value, is_constant in zip(found, values, constants, strict=True)
        )
        return _Term(Fraction(math.prod(operands)), sourced, next(filter(None, found), None))

    def _source_of_factor(self, value: Fraction) -> SourceNumber | None:
        percentages = (
            each for each in self._sources.with_value(value * 100) if each.number.unit.kind == "percent"
        )
        return next(iter(self._nearest([*self._sources.with_value(value), *percentages])), None)

    def _needed_conversion(self, units: Sequence[Unit], constants: Sequence[bool]) -> Fraction | None:
        """What the product's one measured number must be multiplied by, where its units settle that."""
        measured = [
            unit
            for unit, is_constant in zip(units, constants, strict=True)
            if (unit.period or unit.kind not in ("", "percent")) and not (is_constant and not unit.kind)
        ]
        if len(measured) != 1 or bool(measured[0].period) != bool(self._unit.period):
            return None
        return conversion(measured[0], self._unit)

    def _nearest(self, found: Sequence[SourceNumber]) -> list[SourceNumber]:
        """Those closest to the quotation; without one, those on a line that names the option."""

        def distance(each: SourceNumber) -> tuple[bool, int]:
            if self._quoted_at is None:
                return self._option not in each.line_text.casefold(), 0
            passage, line = self._quoted_at
            return (False, abs(each.line - line)) if each.passage is passage else (True, 0)

        least = min(map(distance, found), default=None)
        return [each for each in found if distance(each) == least]


def _filled(in_source: Unit, as_written: Unit) -> Unit:
    """The source's unit, and the seat's where the source has none, as in a table's cell."""
    measure = in_source if in_source.kind else as_written
    return replace(measure, period=in_source.period or as_written.period)


def _digits(text: str) -> str:
    return "".join(char for char in text if char.isdecimal() or char in ".,")
