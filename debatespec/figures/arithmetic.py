"""A figure as a seat or a spec gives it: one number, or a sum of products."""

import re
from dataclasses import dataclass
from fractions import Fraction

from debatespec.figures.numbers import DecimalMark, Number, numbers_in
from debatespec.figures.units import PER, conversion, declared_unit, words_of

_LONGEST = 200
_OPERATOR = re.compile(r"([*×]|(?<![^\W\d])x(?![^\W\d])|÷|/(?=\s*[$€£¥₹]?\s*\d))")
_PLUS = re.compile(r"(?<!\de)\+")
_ROUGHLY = re.compile(r"\s*(?:~|≈|about|around|roughly|approx\.?|approximately)?\s*", re.IGNORECASE)
_UNIT_WORDS = re.compile(r"(?:[^\W\d]|[\s$€£¥₹%/°.-])*")
# These make a number a bound or a guess, or scale it in a way that is not read.
_QUALIFIER = re.compile(
    r"\b(?:or|to|more|less|least|most|max|plus|extra|not|unknown|hundred|dozen|lakh|crore|trillion|mio|mrd)\b"
    r"|^\s*(?:[kmb]\b|[万萬億亿千])",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Factor:
    number: Number
    divides: bool = False


def parse_sum(text: str, unit: str, mark: DecimalMark = "") -> list[list[Factor]] | None:
    """The terms of a sum, each as its factors. None for a range, a bound, or anything else."""
    if len(text) > _LONGEST:
        return None
    terms = []
    for term in _PLUS.split(text.partition("=")[0]):  # code does the arithmetic
        pieces = _OPERATOR.split(term)
        factors = []
        for operator, piece in zip(["*", *pieces[1::2]], pieces[::2], strict=True):
            if (number := _lone_number(piece, unit, mark)) is None:
                return None
            factors.append(Factor(number, divides=operator in "/÷"))
        terms.append(factors)
    return terms


def _lone_number(text: str, unit: str, mark: DecimalMark) -> Number | None:
    number = next(numbers_in(text, mark), None)
    if number is None or not _ROUGHLY.fullmatch(text[: number.start]):
        return None
    rest = text[number.start + len(number.text) :]
    is_plain = _UNIT_WORDS.fullmatch(rest) and not _QUALIFIER.search(rest)
    return number if is_plain or rest.strip().casefold() == unit.casefold() else None


def read_amount(text: str, unit: str) -> float | None:
    """A person's one number, in `unit` unless it names another that converts. None where it is not clear."""
    number = _lone_number(text, unit, ".") if len(text) <= _LONGEST else None
    if number is None or len(number.readings) > 1:
        return None
    factor = factor_to(number, unit)
    return None if factor is None else float(number.readings[0] * factor)


def factor_to(number: Number, unit: str) -> Fraction | None:
    """What turns a number, with the words after it, into `unit`. None for 3 sprints, where that is days."""
    if not number.unit.kind:
        words = words_of(number.following)
        if words and words[0] not in (*words_of(unit), *PER):
            return None
        if not number.unit.period and not number.has_scale:
            return Fraction(1)  # it is in the unit already, even if that is thousands
    return conversion(number.unit, declared_unit(unit))
