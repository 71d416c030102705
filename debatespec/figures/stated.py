"""What a passage states with one of its amounts, once its sentence and all that it stands under are read."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from debatespec.figures.doubts import check_is_plain
from debatespec.figures.labels import Wanted, label_of
from debatespec.figures.placed import Doubt, Placed, Surroundings
from debatespec.figures.units import ANY, DOLLARS, YEAR, Measure, Unit, measure_named
from debatespec.figures.vocabulary import GENERIC_STEMS, ONCE, stems

_COUNTED_OUT = re.compile(r"\s*,?\s*(?:at|of|@|x|×)\s*")
_BEFORE_A_VALUE = re.compile(r"(?:^\W*|[:=]\W*|\b(?:is|was|of|are|costs?)\s+(?:about\s+)?)$")
_PHRASE = re.compile(r"\W*(?:for|over|across|in)\b", re.IGNORECASE)
_CURRENCY_SIGN = re.compile(r"[$€£¥₹]")


@dataclass(frozen=True)
class Stated:
    low: Fraction
    high: Fraction
    unit: Unit
    span: Measure | None = None  # the time that a total covers, or that a rate lasts


def stated(placed: Placed, wanted: Wanted, options: Sequence[str]) -> Stated:
    """Raises `Doubt` unless code understands all that qualifies the amount."""
    around = Surroundings(placed, options)
    check_is_plain(around, wanted)
    if not placed.amount.is_free:
        return _Reading(around, wanted).stated()
    if not wanted.unit.is_money:
        raise Doubt("is a price")
    return Stated(Fraction(0), Fraction(0), wanted.unit)


class _Reading:
    """What is attached to the amount comes first, and then the nearest label that says more."""

    def __init__(self, around: Surroundings, wanted: Wanted) -> None:
        self._around, self._wanted = around, wanted
        self._placed, self._amount = around.placed, around.placed.amount
        self._own = [label_of(each) for each in (around.in_clause, *around.in_table)]
        self._near = [*self._own, *map(label_of, around.in_sentence)]
        self._far = [label_of(each) for each in around.above]

    def stated(self) -> Stated:
        measure = self._measure()
        scale = self._scale(measure)
        phrases = [label_of(each) for each in self._around.in_sentence if _PHRASE.match(each)]
        spans = (label.span for label in (*self._own, *phrases) if label.span)
        span = next(spans, None) if measure.is_money else None
        unit = Unit(measure, self._rates(measure))
        return Stated(self._amount.low * scale, self._amount.high * scale, unit, span)

    def _measure(self) -> Measure:
        own = self._amount.unit.measure
        if own and own.kind == "usd" and self._placed.text.lstrip("-(").startswith("$"):
            named = next((each.currency for each in (*self._near, *self._far) if each.currency), None)
            return named if named and named.kind in DOLLARS else own
        return own or self._measure_from_labels()

    def _measure_from_labels(self) -> Measure:
        """A bare number is a figure only where it is the value of a label, as in a cell or after "is"."""
        if not _BEFORE_A_VALUE.search(self._around.text[self._placed.clause[0] : self._amount.start]):
            raise Doubt("has no unit")
        for label in self._near:
            if label.currency:
                return label.currency
            if label.measure and not (label.is_of_money and label.measure.kind == "time"):
                return label.measure
        wanted = self._wanted.unit.measure
        asked = (self._wanted.name_words | stems(self._wanted.unit_name)) - GENERIC_STEMS
        if wanted and wanted.is_count and stems(self._placed.label) & asked:
            return wanted
        is_of_money = any(label.is_of_money for label in self._near)
        counted = next((label.counted for label in self._near if label.counted), None)
        if counted and not is_of_money:
            return counted
        for label in self._far:
            if found := label.currency or (None if is_of_money or label.is_of_money else label.measure):
                return found
        is_of_money = is_of_money or any(label.is_of_money for label in self._far[:1])
        if is_of_money and wanted and wanted.is_money and self._has_no_other_currency(wanted):
            return wanted
        if not is_of_money and (counted := next((label.counted for label in self._far[:1]), None)):
            return counted
        raise Doubt("has no unit")

    def _has_no_other_currency(self, wanted: Measure) -> bool:
        signs = (sign for each in self._around.nearby for sign in _CURRENCY_SIGN.findall(each.text))
        return all(measure_named(sign) == wanted for sign in signs)

    def _scale(self, measure: Measure) -> int:
        is_bare_count = measure.is_count and not self._amount.unit.measure
        if self._amount.scale > 1 or not (measure.is_money or is_bare_count):
            return 1
        if scale := next((label.scale for label in self._own if label.scale > 1), None):
            return scale
        scale = next((label.scale for label in (*self._near, *self._far) if label.scale > 1), 1)
        # A note on a report's tables may not be meant for its sentences, nor one on money for a head count.
        is_prose = self._placed.passage.kind == "paragraph" and self._amount.high >= 1000
        if scale > 1 and (is_bare_count or is_prose):
            raise Doubt("may or may not be in the thousands or millions that a note gives")
        return scale

    def _rates(self, measure: Measure) -> tuple[Measure, ...]:
        per = [*self._amount.unit.per, *self._counted_out()]
        is_once = any(ONCE.search(each) for each in (self._around.in_clause, *self._placed.cell_labels))
        # What a heading says of prices is not said of a time, a size or a fee that is paid once.
        labels = [*self._near, *self._far] if measure.is_money and not is_once else self._own
        takes_period = measure.is_money or self._placed.passage.separator or self._wanted.unit.per
        for label in labels:
            kinds = {each.kind for each in per} | (set() if takes_period else {"time"})
            added = [each for each in label.per if each.kind not in kinds]
            if len({each for each in added if each.kind == "time"}) > 1:
                raise Doubt("stands under two periods")
            per += [each for each in added if not (ANY in kinds and each.is_count)]
        if not measure.is_money or is_once or any(each.kind == "time" for each in per):
            return tuple(per)
        if unclear := next((label.unclear for label in self._near if label.unclear), ""):
            raise Doubt(f"has “{unclear}” beside it, which may or may not be its period")
        billed = [label.billed for label in labels if label.billed][:1]
        # Price lists give a month's price "billed annually" as often as a year's.
        if billed and billed[0].size == YEAR:
            raise Doubt("is billed annually, but does not say for what period it is")
        return (*per, *billed)

    def _counted_out(self) -> Iterator[Measure]:
        """In "60 agents at $15", the price is for each."""
        if all(each.kind == "time" for each in self._amount.unit.per):
            for other in self._around.others:
                measure, between = other.unit.measure, self._around.text[other.end : self._amount.start]
                if measure and measure.is_count and other.low > 1 and _COUNTED_OUT.fullmatch(between):
                    yield measure
