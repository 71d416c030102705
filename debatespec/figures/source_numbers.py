"""The numbers in what the seats were given, and where each stands."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from debatespec.base.text import fold
from debatespec.figures.numbers import Number, decimal_mark, numbers_in
from debatespec.figures.units import Unit, conversion
from debatespec.sources.places import without_addresses
from debatespec.sources.quotations import Document

_COMMA_OUTSIDE_QUOTES = re.compile(r'("[^"]*")|,')


@dataclass(frozen=True)
class SourceNumber:
    number: Number
    value: Fraction  # one of its readings
    passage: Document
    line: int


class Sources:
    def __init__(self, passages: Sequence[Document]) -> None:
        self.passages = passages
        self._converted: dict[Unit, dict[str, list[SourceNumber]]] = {}
        self._naming: dict[str, set[tuple[Document, int]]] = {}

    @cached_property
    def _by_value(self) -> dict[float, list[SourceNumber]]:
        index: dict[float, list[SourceNumber]] = {}
        for passage in self.passages:
            for found in _numbers_of(passage):
                index.setdefault(float(found.value), []).append(found)
        return index

    def with_value(self, value: Fraction) -> list[SourceNumber]:
        return self._by_value.get(float(value), [])

    def lines_naming(self, name: str) -> set[tuple[Document, int]]:
        if name not in self._naming:
            pieces = [fold(name)]
            self._naming[name] = {
                (each, line) for each in self.passages if name for line in each.lines_with(pieces)
            }
        return self._naming[name]

    def converting_to(self, value: Fraction, unit: Unit) -> list[SourceNumber]:
        """Those in another unit that come to this value, to three digits: 4 weeks, for 28 days."""
        if unit not in self._converted:
            index = self._converted[unit] = {}
            for found in (each for same in self._by_value.values() for each in same):
                given = found.number.unit
                may_convert = (
                    given.kind == unit.kind != "" or (given.period and unit.period) or unit.scale > 1
                )
                if may_convert and (factor := conversion(given, unit)) and factor != 1:
                    index.setdefault(_three_digits(found.value * factor), []).append(found)
        return self._converted[unit].get(_three_digits(value), [])

    def unsourced_amounts(self, text: str, also_known: Iterable[float] = ()) -> list[str]:
        """The amounts in a model's prose, as written, that are in neither the sources nor `also_known`.

        An amount is money, or a number with a unit or a scale, or above 12. Smaller ones mostly count things.
        """
        known = {_three_digits(value) for value in (0, *also_known)}
        unsourced = (
            _as_written(number)
            for number in numbers_in(text, decimal_mark(text))
            if _is_amount(number)
            and not any(
                _three_digits(value) in known or self._has(number, value) for value in number.readings
            )
        )
        return list(dict.fromkeys(unsourced))

    def _has(self, number: Number, value: Fraction) -> bool:
        unit = number.unit
        return any(
            not (unit.kind and each.number.unit.kind) or unit.kind == each.number.unit.kind
            for each in self.with_value(value)
        ) or bool(self.converting_to(value, unit))


def _numbers_of(passage: Document) -> Iterator[SourceNumber]:
    lines = without_addresses(passage.file or "", passage.text).split("\n")
    if (passage.file or "").lower().endswith(".csv") and not {";", "\t"} & set(lines[0]):
        lines = [_COMMA_OUTSIDE_QUOTES.sub(lambda found: found[1] or "|", line) for line in lines]
    mark = decimal_mark("\n".join(lines))
    for line_number, line in enumerate(lines, start=1):
        for number in numbers_in(line, mark):
            # In a table that has lost its rules, "40 150" is two numbers.
            apart = (
                numbers_in(number.text.replace(" ", "|"), mark) if re.search(r"\d \d", number.text) else ()
            )
            for each in (number, *apart):
                for value in each.readings:
                    yield SourceNumber(each, value, passage, line_number)


def _three_digits(value: Fraction | float) -> str:
    return f"{float(value):.3g}"


def _is_amount(number: Number) -> bool:
    value = number.readings[0]
    is_year = number.text.isdecimal() and 1990 <= value <= 2100
    is_count = value.denominator == 1 and value <= 12
    return bool(number.unit.kind) or not (is_year or is_count)


def _as_written(number: Number) -> str:
    """With the word for its unit, where it has one: 3 weeks."""
    word = re.match(r"[\s-]*(?:[^\W\d]+|[%$€£¥₹])", number.following)
    has_unit_word = word and number.unit.kind and not number.currency and not number.unit.is_working_time
    return number.text + (word[0] if word and has_unit_word else "")
