"""The amounts in a sentence that a model wrote, and whether the sources give each to the same option."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import chain, combinations
from typing import Literal

from debatespec.figures.amounts import Amount
from debatespec.figures.labels import Wanted
from debatespec.figures.lookup import amounts_like
from debatespec.figures.placed import Doubt, Placed, placed_in
from debatespec.figures.stated import Stated, stated
from debatespec.figures.units import Measure, Unit, conversion
from debatespec.sources.documents import Document, Sources
from debatespec.sources.whose import subject_at

# An amount may be restated in another unit of time, or by another period.
_RESTATED = (3, 4, 7, 12, 24, 30, 52, 60, 365)
_ROUNDING = 0.005
_TIMES = re.compile(r" ?(?:times\b|x\b|×)(?! ?[$€£¥₹\d])")
_MULTIPLE = Unit(Measure("multiple"))

Standing = Literal["sourced", "misattributed", "unsourced"]


@dataclass(frozen=True)
class ProseAmount:
    text: str  # as the sentence has it
    standing: Standing
    # These two are worked out only for an amount that some source has.
    said_of: frozenset[str] = frozenset()  # the options to which the sentence gives it
    # Those to which passages and cells give it; all of them where it is misattributed.
    owners: frozenset[str] = frozenset()


def amounts_in(
    sentence: str, sources: Sources, *, about: str = "", known: Mapping[str, Iterable[float]] | None = None
) -> list[ProseAmount]:
    """An amount is a number with a unit, or one above 12 that is no year. Smaller ones mostly count things.

    `about` is the option of a sentence that names none. `known` has the table's figures by option, and the
    limits under "". Their differences, sums and ratios are nobody's.
    """
    document = Document(None, sentence, about or None)
    figures = {option: list(values) for option, values in (known or {}).items()}
    found = []
    for placed in (each for passage in document.passages for each in placed_in(document, passage)):
        if multiple := _TIMES.match(placed.passage.text, placed.amount.end):
            placed = replace(placed, amount=replace(placed.amount, end=multiple.end(), unit=_MULTIPLE))
        if _is_amount(placed.amount):
            found.append(_judged(placed, sources, figures))
    return found


def _judged(placed: Placed, sources: Sources, figures: Mapping[str, list[float]]) -> ProseAmount:
    amount = placed.amount
    text = placed.passage.text[amount.start : amount.end]
    values = [amount.low] if amount.low == amount.high else [amount.low, amount.high]
    searches = [_owners(value, amount, sources, figures) for value in values]
    firsts = [next(search, None) for search in searches]
    if None in firsts:
        return ProseAmount(text, "unsourced")
    said_of = subject_at(placed.passage, sources.options, amount.start).options
    ends = [_until(said_of, chain([first or ""], rest)) for first, rest in zip(firsts, searches, strict=True)]
    is_true = not said_of or all(owners & {"", *said_of} for owners in ends)
    return ProseAmount(
        text, "sourced" if is_true else "misattributed", said_of, frozenset().union(*ends) - {""}
    )


def _is_amount(amount: Amount) -> bool:
    measure, value = amount.unit.measure, amount.high
    if not value:
        return False
    is_year = amount.numbers[0].text.isdecimal() and 1990 <= value <= 2100
    is_count = value.denominator == 1 and value <= 12
    return amount.unit == _MULTIPLE or bool(measure and not measure.is_count) or not (is_year or is_count)


def _until(said_of: frozenset[str], owners: Iterator[str]) -> set[str]:
    """The search ends with the first owner that makes the sentence true, since a context may be large."""
    found = set()
    for owner in owners:
        found.add(owner)
        if not said_of or not owner or owner in said_of:
            break
    return found


def _owners(
    value: Fraction, amount: Amount, sources: Sources, figures: Mapping[str, list[float]]
) -> Iterator[str]:
    """Each option that has this amount, and "" where it is nobody's."""
    if amount.unit == _MULTIPLE:
        yield from [""] if _is_a_true_multiple(value, sources, figures) else []
        return
    owners = [option for option, own in figures.items() if any(_is_near(value, each) for each in own)]
    yield from owners
    measure = amount.unit.measure
    others = [float(each) * amount.scale for each in amount.numbers[0].readings]
    if amount.unit.period or (measure and measure.kind == "time"):
        number, (cents, parts) = float(value), (value * 100).as_integer_ratio()
        others += [number * each for each in _RESTATED if each % parts == 0]
        others += [number / each for each in _RESTATED if cents % (each * parts) == 0]
    # The amount as it is written is looked for first, and only then in other units.
    for placed in chain(amounts_like([value], sources), amounts_like(others, sources)):
        if _is_the_same(placed, value, amount.unit, sources):
            subject = subject_at(placed.passage, sources.options, placed.amount.start)
            owners += subject.options or [placed.passage.option or ""]
            yield from subject.options or [placed.passage.option or ""]
    # A figure that is one option's own is not excused by being a difference too.
    if not owners and any(_is_near(value, each) for each in _derived(figures, amount.unit)):
        yield ""


def _is_a_true_multiple(value: Fraction, sources: Sources, figures: Mapping[str, list[float]]) -> bool:
    pairs = combinations(sorted({each for own in figures.values() for each in own if each > 0}), 2)
    return any(abs(high / low - value) <= value / 20 for low, high in pairs) or any(
        each.amount.low == value and _TIMES.match(each.passage.text, each.amount.end)
        for each in amounts_like([value], sources)
    )


def _is_near(one: Fraction | float, other: Fraction | float) -> bool:
    return math.isclose(one, other, rel_tol=_ROUNDING)


def _is_the_same(placed: Placed, value: Fraction, unit: Unit, sources: Sources) -> bool:
    """What either side leaves unsaid is taken to agree, so that only a plain difference counts."""
    amount = placed.amount
    if amount.unit.measure and unit.measure and amount.unit.is_money != unit.is_money:
        return False
    said = Stated(amount.low, amount.high, amount.unit)
    with suppress(Doubt):
        said = stated(placed, Wanted("", unit, 1, None, frozenset(), frozenset()), sources.options)
    ours, theirs = unit.measure, said.unit.measure
    if not ours or not theirs or (ours.is_count and theirs.is_count):
        is_measured = ours and not ours.is_count
        if (is_measured and not placed.passage.separator) or (ours and theirs and not theirs.is_count):
            return False
        ours = theirs = None
    periods = [(unit.period,), (said.unit.period,)] if unit.period and said.unit.period else [(), ()]
    factor = conversion(Unit(theirs, periods[1]), Unit(ours, periods[0]))
    return factor is not None and any(
        _is_near(abs(value), abs(end) * factor) for end in (said.low, said.high)
    )


def _derived(figures: Mapping[str, list[float]], unit: Unit) -> Iterator[float]:
    values = sorted({each for own in figures.values() for each in own})
    is_share = unit.measure and unit.measure.kind == "percent"
    for low, high in combinations(values, 2):
        if not is_share:
            yield from (high - low, high + low)
            yield from [(high - low) * 12] if unit.period else []
        elif low > 0:
            yield from (high - low, round(100 * (high - low) / high), round(100 * (high - low) / low))
