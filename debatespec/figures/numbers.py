"""Finding the numbers in a text. One that could be read in two ways keeps both readings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from debatespec.figures.units import CURRENCIES, Unit, unit_after_number

DecimalMark = Literal[".", ",", ""]  # the one that a text is seen to use

_SMALL_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
_WORDS = {word: Fraction(value) for value, word in enumerate(_SMALL_WORDS.split())}
_SCALES = {"k": 10**3, "thousand": 10**3, "m": 10**6, "million": 10**6, "b": 10**9, "bn": 10**9}
_SCALES["billion"] = 10**9
_CODES = "|".join(CURRENCIES)
_SPACES = " \u00a0\u2009\u202f"
_NUMBER = re.compile(
    rf"""
    (?=[-−$€£¥₹.\d]|\b(?:US|{_CODES}|{"|".join(_WORDS)}))
    (?P<minus>(?<![^\s(|:=*])[-−])?
    (?:(?P<currency>(?:\bUS)?[$€£¥₹]|\b(?:{_CODES}))[{_SPACES}]?|(?<![a-z\d_])(?<!\d[.,]))
    (?:
        (?P<digits>\d{{1,3}}(?:[{_SPACES}'’]\d{{3}})+(?:[.,]\d+)?(?!\d) | \d+(?:[.,]\d+)* | (?<![\w.])\.\d+)
        (?P<exponent>e[-+]?\d\d?\b)?
      | (?<![a-z]-)(?P<word>{"|".join(_WORDS)})\b(?![- ](?:hundred|half|third|quarter))
    )
    (?:(?P<scale>(?:k|(?-i:M)|(?(currency)[mb]|(?!)))\b|[{_SPACES}]?(?:thousand|million|billion|bn)\b))?
    """,
    re.VERBOSE | re.IGNORECASE,
)
# A unit ends with its clause, or at the next number.
_UNIT_TEXT = re.compile(r"(?:[^\d\n.,;:()|$€£¥₹]|(?<![^\d\s])[$€£¥₹](?!\d)){0,40}")
_LONGEST = 30
_DECIMAL_POINT = re.compile(r"(?<![\w.,])(?:\d+\.(?:\d\d?|\d{4,})|0\.\d+|\d{1,3}(?:,\d{3})+\.\d+)(?!\.?\d)")
_DECIMAL_COMMA = re.compile(r"(?<![\w.,])(?:\d+,\d\d?|0,\d+|\d{1,3}(?:\.\d{3})+,\d+)(?!,?\d)")
_PLAIN = r"(?P<whole>\d*)(?:{mark}(?P<part>\d+))?"
_GROUPED = r"(?P<whole>[1-9]\d?\d?({group})(?:\d\d\2)*\d{{3}}(?:\2\d{{3}})*)(?:{mark}(?P<part>\d+))?"
_NOTATIONS = {
    mark: [re.compile(each.format(mark=re.escape(mark), group=group)) for each in (_PLAIN, _GROUPED)]
    for mark, group in ((".", f"[,{_SPACES}'’]"), (",", f"[.{_SPACES}'’]"))
}


@dataclass(frozen=True)
class Number:
    text: str  # as written, with its currency and its scale: $40k
    start: int
    readings: tuple[Fraction, ...]  # two for 1.400, in a text that does not show its decimal mark
    currency: str
    has_scale: bool
    following: str  # the words after it, which may be its unit

    @property
    def unit(self) -> Unit:
        return _unit_of(self.currency, self.following)


@lru_cache(maxsize=4096)
def _unit_of(currency: str, following: str) -> Unit:
    unit = unit_after_number(following)
    return replace(unit_after_number(currency), period=unit.period) if currency else unit


def decimal_mark(text: str) -> DecimalMark:
    """A comma anywhere casts doubt on 1,400, even where the text has decimal points too."""
    return "," if _DECIMAL_COMMA.search(text) else "." if _DECIMAL_POINT.search(text) else ""


def numbers_in(text: str, mark: DecimalMark = "") -> Iterator[Number]:
    """Digits inside a name, such as S3, are no number, and neither is 1.2.3."""
    for found in _NUMBER.finditer(text):
        if readings := _readings(*found.group("digits", "word", "minus", "exponent", "scale"), mark):
            following = _UNIT_TEXT.match(text, found.end())
            words = following[0] if following else ""
            currency = (found["currency"] or "").upper().replace("US$", "$")
            yield Number(found[0], found.start(), readings, currency, bool(found["scale"]), words)


@lru_cache(maxsize=4096)  # a long document repeats its numbers
def _readings(
    digits: str | None,
    word: str,
    minus: str | None,
    exponent: str | None,
    scale: str | None,
    mark: DecimalMark,
) -> tuple[Fraction, ...]:
    values = _values(digits, mark) if digits else [_WORDS.get(word.lower())]
    factor = Fraction(10) ** int(exponent[1:] if exponent else 0) * (-1 if minus else 1)
    factor *= _SCALES.get((scale or "").strip().casefold(), 1)
    return tuple(value * factor for value in values if value is not None)


def _values(digits: str, mark: DecimalMark) -> list[Fraction | None]:
    if len(digits) > _LONGEST:
        return []
    if digits.isdecimal():
        return [Fraction(int(digits))]
    by_point, by_comma = _value(digits, "."), _value(digits, ",")
    if by_point is None or by_comma is None or by_point == by_comma:
        return [by_comma if by_point is None else by_point]
    is_doubtful = mark == "," if "," in digits else mark != "."
    return [by_point, by_comma] if is_doubtful else [by_point]


def _value(digits: str, mark: str) -> Fraction | None:
    for notation in _NOTATIONS[mark]:
        if found := notation.fullmatch(digits):
            whole = "".join(filter(str.isdecimal, found["whole"]))
            return Fraction(Decimal(f"{whole or 0}.{found['part'] or 0}"))
    return None
