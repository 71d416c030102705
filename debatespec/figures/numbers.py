"""Finding the numbers in a text. One that could be read in two ways keeps both readings."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from debatespec.figures.units import CURRENCIES

DecimalMark = Literal[".", ",", ".,", ""]  # those that a text is seen to use

_SMALL_WORDS = "zero one two three four five six seven eight nine ten eleven twelve"
WORDS = {word: Fraction(value) for value, word in enumerate(_SMALL_WORDS.split())}
_SPACES = " \u00a0\u2009\u202f"
_NUMBER = re.compile(
    rf"""
    (?=[\d.])(?:(?<![a-z\d_])(?<!\d[.,])|(?<=\b(?:{"|".join(CURRENCIES)}))|(?<=\dx)|(?<=\bx))
    (?P<digits>(?<![$£])\d{{1,3}}(?:[{_SPACES}'’]\d{{3}})+(?:[.,]\d+)?(?!\d|,\d{{3}})
      | \d+(?:[.,]\d+)* | (?<![\w.])\.\d+)
    (?P<exponent>e[-+]?\d\d?\b)?
    | \b(?<![a-z]-)(?<!ty\ )(?P<word>{"|".join(WORDS)})\b(?![- ](?:hundred|half|third|quarters?\ of|time|off))
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LONGEST = 30
_DECIMAL_POINT = re.compile(r"(?<![\w.,])(?:\d+\.(?:\d\d?|\d{4,})|0\.\d+|\d{1,3}(?:,\d{3})+\.\d+)(?!\.?\d)")
_DECIMAL_COMMA = re.compile(r"(?<![\w.,])(?:\d+,\d\d?|0,\d+|\d{1,3}(?:\.\d{3})+,\d+)(?!,?\d)")
_PLAIN = r"(?P<whole>\d*)(?:{mark}(?P<part>\d+))?"
_GROUPED = r"(?P<whole>[1-9]\d?\d?({group})(?:\d\d\2)*\d{{3}}(?:\2\d{{3}})*)(?:{mark}(?P<part>\d+))?"
_NOTATIONS = {
    mark: [re.compile(each.format(mark=re.escape(mark), group=group)) for each in (_PLAIN, _GROUPED)]
    for mark, group in ((".", f"[,{_SPACES}'’]"), (",", f"[.{_SPACES}'’]"))
}


class Number(NamedTuple):
    text: str
    start: int
    end: int
    readings: tuple[Fraction, ...]  # two for 1.400 or 1,400: with a decimal point, then with a decimal comma


def decimal_mark(texts: Iterable[str]) -> DecimalMark:
    text = "\n".join(texts)
    if _DECIMAL_COMMA.search(text):
        return ".," if _DECIMAL_POINT.search(text) else ","
    return "." if _DECIMAL_POINT.search(text) else ""


def numbers_in(text: str, start: int = 0, end: int | None = None) -> Iterator[Number]:
    """Digits inside a name, such as S3, are no number, and neither is 1.2.3."""
    # The pattern looks behind, and a CSV's cell that follows `25,` would pass for the end of a number.
    shift = start if text[start - 1 : start] == "," else 0
    searched = text[start:end] if shift else text
    for found in _NUMBER.finditer(searched, start - shift, len(text) if end is None else end):
        if number := _number(found):
            yield number._replace(start=number.start + shift, end=number.end + shift) if shift else number


def number_at(text: str, start: int, end: int) -> Number | None:
    found = _NUMBER.match(text, start, end)
    return _number(found) if found else None


def _number(found: re.Match[str]) -> Number | None:
    digits = found["digits"]
    if digits and len(digits) > _LONGEST:
        return None
    readings = _readings(digits or found["word"].lower(), found["exponent"])
    return Number(found[0], *found.span(), readings) if readings else None


@lru_cache(maxsize=4096)
def _readings(written: str, exponent: str | None) -> tuple[Fraction, ...]:
    values = [WORDS.get(written)] if written[0].isalpha() else [_value(written, mark) for mark in ".,"]
    factor = Fraction(10) ** int(exponent[1:]) if exponent else 1
    return tuple(dict.fromkeys(value * factor for value in values if value is not None))


def _value(digits: str, mark: str) -> Fraction | None:
    for notation in _NOTATIONS[mark]:
        if found := notation.fullmatch(digits):
            whole = "".join(filter(str.isdecimal, found["whole"]))
            return Fraction(Decimal(f"{whole or 0}.{found['part'] or 0}"))
    return None


def settled(number: Number, mark: DecimalMark, kind: str) -> Fraction | None:
    """The one reading that the text's other numbers, and what this one measures, leave open."""
    if len(number.readings) == 1:
        return number.readings[0]
    by_point, by_comma = number.readings
    is_english = kind in ("usd", "gbp")
    if "," in number.text:
        return by_point if is_english or "," not in mark else None
    if kind == "percent" or (mark == "." and (is_english or kind not in CURRENCIES)):
        return by_point
    return by_comma if mark == "," and kind in CURRENCIES and not is_english else None
