"""What a seat's figure comes to. The seat only points at numbers: their passages say what each one is.

Where a reading is in doubt the figure is unknown: a wrong value could rule an option out, or let it pass.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, islice, product
from typing import NamedTuple

from debatespec.figures.arithmetic import Factor, Term
from debatespec.figures.fit import Fit, in_row_unit, plain_unit
from debatespec.figures.labels import Wanted
from debatespec.figures.lookup import about, amounts_like, is_written_as
from debatespec.figures.placed import Doubt, Placed, placed_in
from debatespec.figures.stated import Stated, stated
from debatespec.figures.units import MONTH, YEAR, Measure, Unit, cancelled, period
from debatespec.sources.documents import Sources
from debatespec.sources.quotations import Found

# What turns one unit into another, so that no passage need state it.
_CONVERSIONS = frozenset(
    {1, 2, 3, 4, 7, 8, 12, 24, 26, 30, 52, 60, 100, 365, 720, 730, 1000, 1024, 3600, 86_400, 10**6}
)
_TOLERANCE = Fraction(1, 10)  # a month is 4 weeks to some, and 4.33 to others
_ROUNDING = 0.005
_MOST_PLACES = 6  # tried for each number of a product
_MOST_PRODUCTS = 2000
_LARGEST = 10**100


@dataclass(frozen=True)
class Figure:
    low: Fraction
    high: Fraction
    amounts: tuple[Placed, ...]  # first the one that is measured in the row's unit
    divisors: tuple[Placed, ...] = ()  # those of them that divide
    terms: tuple["Figure", ...] = ()  # of a whole sum


class Unread(Exception):
    """Why a figure does not count, in a sentence. `placed` is None where no passage has its number."""

    def __init__(self, why: str, placed: Placed | None = None) -> None:
        super().__init__(why)
        self.why, self.placed = why, placed

    @classmethod
    def of(cls, placed: Placed, doubt: Doubt) -> "Unread":
        return cls(f"“{placed.text}” {doubt}.", placed)


class _Operand(NamedTuple):
    factor: Factor
    placed: Placed | None = None  # None for a unit's factor
    said: Stated | None = None


class FigureReader:
    """Reads figures for one cell. `quoted` are the places at which the seat's quotations point."""

    def __init__(self, wanted: Wanted, sources: Sources, option: str, quoted: Sequence[Found]) -> None:
        self._wanted, self._sources, self._option = wanted, sources, option
        self._fit = Fit(wanted, option, sources.options)

        def is_outside(placed: Placed, found: Found) -> tuple[bool, bool]:
            spans = ((placed.amount.start, placed.amount.end), placed.sentence)
            first, second = (end <= found.start or found.end <= start for start, end in spans)
            return first, second

        ranked = [
            (is_outside(each, found), each)
            for found in quoted
            for each in placed_in(found.document, found.passage)
        ]
        self._quoted = list(dict.fromkeys(each for _, each in sorted(ranked, key=lambda pair: pair[0])))

    def read(self, terms: Sequence[Term]) -> Figure:
        """Raises `Unread`."""
        parts: list[Figure] = []
        for term in terms:
            if len(terms) > 1 and any(factor.values == {0} for factor in term.factors):
                continue  # adding nothing needs no passage
            taken = [each.amounts[0] for each in parts]
            is_lone = len(term.factors) == 1
            part = self._lone(term.factors[0], taken) if is_lone else self._product(term.factors)
            if any(set(each.amounts) == set(part.amounts) for each in parts):
                raise Unread.of(part.amounts[0], Doubt("is counted twice"))
            parts.append(part if term.sign > 0 else replace(part, low=-part.high, high=-part.low))
        if not parts:
            raise Unread("No passage says that it is zero.")
        used = tuple(dict.fromkeys(each for part in parts for each in part.amounts))
        for placed in (part.amounts[0] for part in parts):
            try:
                self._fit.check_whole(placed, used)
            except Doubt as doubt:
                raise Unread.of(placed, doubt) from None
        low, high = sum(each.low for each in parts), sum(each.high for each in parts)
        figure = Figure(Fraction(low), Fraction(high), used, terms=tuple(parts))
        if max(-figure.low, figure.high) > _LARGEST:
            raise Unread("The figure is too large to be meant.", used[0])
        return figure

    def _stated(self, placed: Placed) -> Stated:
        return stated(placed, self._wanted, self._sources.options)

    def _elsewhere(self, factor: Factor, sources: Sources | None = None) -> Iterator[Placed]:
        values = factor.values
        found = amounts_like(sorted(values), sources or self._sources, self._option)
        return (each for each in found if is_written_as(each, values) and each not in self._quoted)

    def _lone(self, factor: Factor, taken: Sequence[Placed]) -> Figure:
        doubts: list[Unread] = []
        for placed in self._places(factor):
            try:
                self._fit.check_owner(placed)
                if placed in taken:
                    raise Doubt("is counted twice")
                return self._converted(placed)
            except Doubt as doubt:
                doubts.append(Unread.of(placed, doubt))
        if figure := self._worked_out(factor):
            return figure
        raise doubts[0] if doubts else self._missing(factor)

    def _places(self, factor: Factor) -> Iterator[Placed]:
        """In the quoted passages, or else in the option's own. Outside a table, a zero must be quoted."""
        quoted = [each for each in self._quoted if is_written_as(each, factor.values)]
        own = [each for each in quoted if self._fit.is_own(each)]
        yield from dict.fromkeys((*own, *quoted))
        for each in () if own else self._elsewhere(factor, about(self._option, self._sources)):
            # Seats give 0 for what they cannot find, and much else in prose is "free".
            if self._fit.is_own(each) and (factor.values != {0} or each.passage.separator):
                yield each

    def _converted(self, placed: Placed) -> Figure:
        said = self._stated(placed)
        factor = in_row_unit(said, self._wanted)
        return Figure(said.low * factor, said.high * factor, (placed,))

    def _worked_out(self, factor: Factor) -> Figure | None:
        """A seat may give 28 for "4 weeks", or 600 for "$15 a user" where there are 40, with no working."""
        claims = [*factor.values, *(each / self._wanted.scale for each in factor.values)]
        for placed in self._quoted:
            with suppress(Doubt, Unread):
                self._fit.check_owner(placed)
                said = self._stated(placed)
                counts = [
                    each for each in said.unit.per if each.is_count and each not in self._wanted.unit.per
                ]
                if said.low in claims or said.high in claims:  # with the scale of its heading
                    with suppress(Doubt):
                        return self._converted(placed)
                if len(counts) == 1 and said.low and plain_unit(said.unit, self._wanted) == said.unit:
                    return self._for_all(placed, said, counts[0], factor)
                figure = self._converted(placed)
                if any(
                    math.isclose(end, claim, rel_tol=_ROUNDING)
                    for end in (figure.low, figure.high)
                    for claim in claims
                ):
                    return figure
        return None

    def _for_all(self, placed: Placed, said: Stated, count: Measure, total: Factor) -> Figure:
        for_one = replace(
            said, unit=Unit(said.unit.measure, tuple(each for each in said.unit.per if each != count))
        )
        times = total.amount.low * count.size / (said.low * in_row_unit(for_one, self._wanted))
        if times.denominator != 1 or times < 2:
            raise Doubt("is no whole multiple")
        many = Factor(replace(total.amount, numbers=(), low=times, high=times), str(times))
        price = _Operand(Factor(placed.amount, placed.text), placed, said)
        for operand in self._operands(many, []):
            if operand.placed and (figure := self._multiplied([price, operand])):
                return figure
        raise Doubt("has no count")

    def _missing(self, factor: Factor) -> Unread:
        if factor.values == {0}:
            return Unread("No quoted passage says that it is free, or zero.")
        for placed in self._quoted:
            if is_written_as(placed, [-each for each in factor.values]):
                return Unread(f"The passage has “{placed.text}”, with the other sign.", placed)
        for placed in islice(self._elsewhere(factor), 50):
            with suppress(Doubt):
                self._converted(placed)
                try:
                    self._fit.check_owner(placed)
                except Doubt as doubt:
                    return Unread.of(placed, doubt)
                return Unread(f"“{placed.text}” was not quoted, and its passage names no option.", placed)
        return Unread(f"No passage about {self._option} has “{factor.text.strip()}”.")

    def _operands(self, factor: Factor, doubts: list[Unread], *, is_quoted: bool = False) -> list[_Operand]:
        """What a number of a product may be: a quoted amount, a unit's factor, or an amount elsewhere."""
        shares = [each * 100 for each in factor.values]

        def read(places: Iterable[Placed]) -> Iterator[_Operand]:
            for placed in places:
                try:
                    said = self._stated(placed)
                    is_shared = not self._is_measured(said)
                    self._fit.check_owner(placed, is_shared=is_shared)
                    if is_shared or placed in self._quoted or self._fit.is_own(placed):
                        yield _Operand(factor, placed, said)
                except Doubt as doubt:
                    if placed in self._quoted or self._fit.is_own(placed):
                        doubts.append(Unread.of(placed, doubt))

        quoted = [
            each
            for each in self._quoted
            if is_written_as(each, factor.values)
            or (_is_share(each.amount.unit) and is_written_as(each, shares))
        ]
        is_constant = not factor.amount.unit.is_money and self._may_convert(factor)
        constant = [_Operand(factor)] if is_constant else []
        places = chain(quoted, () if is_quoted else self._elsewhere(factor))
        return [*constant, *islice(read(places), _MOST_PLACES)]

    def _may_convert(self, factor: Factor) -> bool:
        span = self._wanted.span
        lengths = [cancelled([span], [period(each)]) for each in (MONTH, YEAR)] if span else []
        amount = factor.amount
        return amount.low == amount.high and (amount.low in _CONVERSIONS or amount.low in lengths)

    def _is_measured(self, said: Stated) -> bool:
        """Whether it is of the row's own kind, and so must be the option's."""
        wanted, measure = self._wanted.unit.measure, said.unit.measure
        return bool(wanted and measure and (measure.kind == wanted.kind or measure.is_money))

    def _product(self, factors: Sequence[Factor]) -> Figure:
        doubts: list[Unread] = []
        for is_quoted in (True, False):  # the other files are searched only where the quotations fall short
            choices = [self._operands(factor, doubts, is_quoted=is_quoted) for factor in factors]
            for operands in islice(product(*choices), _MOST_PRODUCTS):
                if figure := self._multiplied(operands):
                    return figure
        for factor, operands_of in zip(factors, choices, strict=True):
            if not operands_of:
                own = (each for each in doubts if each.placed and is_written_as(each.placed, factor.values))
                raise next(own, None) or self._missing(factor)
        placed = next((each.placed for operands in choices for each in operands if each.placed), None)
        written = " × ".join(
            f"1/{each.text.strip()}" if each.divides else each.text.strip() for each in factors
        )
        raise Unread(
            f"By the units in their passages, {written} does not come to {self._wanted.unit_name}.", placed
        )

    def _multiplied(self, operands: Sequence[_Operand]) -> Figure | None:
        """The product, where its units cancel to the row's, and the seat's unit factors are right."""
        read = [(each.factor, each.placed, each.said) for each in operands if each.placed and each.said]
        places = [placed for _, placed, _ in read]
        if not read or len(set(places)) < len(places):
            return None
        first = next((placed for _, placed, said in read if self._is_measured(said)), places[0])
        ends, units = [Fraction(1)], []
        for factor, placed, said in read:
            is_fraction = _is_share(said.unit) and not (placed == first and _is_share(self._wanted.unit))
            plain = _as_fraction(said) if is_fraction else said
            if factor.divides and plain.low <= 0 <= plain.high:
                return None
            values = [1 / each if factor.divides else each for each in (plain.low, plain.high)]
            ends = [end * value for end in ends for value in values]
            units.append((plain, factor.divides))
        unit_factor = self._unit_factor(units)
        if unit_factor is None or not _converts_rightly(operands, unit_factor):
            return None
        divisors = tuple(placed for factor, placed, _ in read if factor.divides)
        amounts = tuple(dict.fromkeys((first, *places)))
        return Figure(min(ends) * unit_factor, max(ends) * unit_factor, amounts, divisors)

    def _unit_factor(self, units: Sequence[tuple[Stated, bool]]) -> Fraction | None:
        """What turns the product into the row's unit. Each amount comes with whether it divides."""
        wanted = self._wanted
        if len(units) == 1:
            with suppress(Doubt):
                return None if units[0][1] else in_row_unit(units[0][0], wanted)
            return None
        above, below = list(wanted.unit.per), [wanted.unit.measure] if wanted.unit.measure else []
        for said, divides in units:
            if self._is_another_span(said):
                return None
            own, rates = [said.unit.measure] if said.unit.measure else [], list(said.unit.per)
            above += rates if divides else own
            below += own if divides else rates
        factor = cancelled(above, below)
        if factor is None and wanted.span and not wanted.unit.period:
            factor = cancelled([*above, wanted.span], below)
        return None if factor is None else factor / wanted.scale

    def _is_another_span(self, said: Stated) -> bool:
        """A total for the first year is not the price times the 24 months of the contract."""
        measure, span = said.unit.measure, self._wanted.span
        if not (span and measure and measure.kind == "time" and measure.size >= MONTH) or said.unit.per:
            return False
        return (cancelled([period(said.low * measure.size)], [span]) or 0) > 1


def _is_share(unit: Unit) -> bool:
    return bool(unit.measure and unit.measure.kind == "percent")


def _as_fraction(share: Stated) -> Stated:
    periods = tuple(each for each in share.unit.per if not each.is_count)
    return Stated(share.low / 100, share.high / 100, Unit(None, periods))


def _converts_rightly(operands: Sequence[_Operand], unit_factor: Fraction) -> bool:
    """A seat may leave the conversion to code. If it makes one, it must be that which the units need."""
    constants = [each.factor for each in operands if not each.placed]
    given = math.prod(1 / each.amount.low if each.divides else each.amount.low for each in constants)
    has_share = any(each.said and _is_share(each.said.unit) for each in operands)  # "3 / 100", for 3%
    needed = [Fraction(1), unit_factor, *([Fraction(1, 100), unit_factor / 100] if has_share else [])]
    return any(abs(given - each) <= each * _TOLERANCE for each in needed)
