"""What a number measures, and how one unit converts to another. Units are known by their English names."""

import re
from dataclasses import dataclass
from fractions import Fraction

_DAY = 86_400
_MONTH, _YEAR = 30 * _DAY, 365 * _DAY

CURRENCIES = {
    "usd": "$ usd dollar dollars",
    "eur": "€ eur euro euros",
    "gbp": "£ gbp",
    "jpy": "¥ jpy yen",
    "inr": "₹ inr rupee rupees",
    **{code: code for code in ("chf", "cad", "aud", "sek", "nok", "dkk", "pln", "brl", "cny")},
}
_SECONDS: dict[str, Fraction | int] = {
    "ns nanosecond nanoseconds": Fraction(1, 10**9),
    "µs μs microsecond microseconds": Fraction(1, 10**6),
    "ms millisecond milliseconds": Fraction(1, 1000),
    "s sec secs second seconds": 1,
    "min mins minute minutes": 60,
    "h hr hrs hour hours hourly": 3600,
    "d day days daily": _DAY,
    "wk wks week weeks weekly": 7 * _DAY,
    "mo month months monthly": _MONTH,
    "yr yrs year years yearly annum annually": _YEAR,
}
_BYTES = {
    "byte bytes": 1,
    **{f"{prefix}b": 1000**power for power, prefix in enumerate("kmgtp", start=1)},
    **{f"{prefix}ib": 1024**power for power, prefix in enumerate("kmgtp", start=1)},
}
_SIZES: dict[str, dict[str, Fraction | int]] = {
    **{currency: {names: 1} for currency, names in CURRENCIES.items()},
    "time": _SECONDS,
    "data": dict(_BYTES),
    "mass": {"gram grams": 1, "kg kilogram kilograms": 1000, "tonne tonnes": 10**6},
    "length": {"mm": 1, "cm": 10, "metre metres meter meters": 1000, "km": 10**6},
    "percent": {"% percent": 1},
}
_MEASURES = {
    name: (kind, Fraction(size))
    for kind, sizes in _SIZES.items()
    for names, size in sizes.items()
    for name in names.split()
}
_SCALES = {"k": 10**3, "thousand": 10**3, "thousands": 10**3, "million": 10**6, "millions": 10**6}
PER = ("a", "an", "per", "each", "every", "/")
_ADVERBS = ("hourly", "daily", "weekly", "monthly", "yearly", "annually")
# A week of these is not seven days.
_WORKING = ("working", "work", "business", "person", "man", "engineer", "engineering", "developer", "staff")
_JOINERS = ("and", "or", "but", "plus", "to", "in", "within", "after", "over", "with", "at", "than")
_WORD = re.compile(r"[^\W\d_]+|[$€£¥₹%/]")


@dataclass(frozen=True)
class Unit:
    kind: str = ""  # a currency, time, data, mass, length or percent; empty for anything else
    size: Fraction = Fraction(1)  # in the kind's smallest usual unit
    period: Fraction | None = None  # the seconds in "a month" or "per second"
    is_working_time: bool = False
    scale: int = 1  # a column in thousands

    @property
    def is_money(self) -> bool:
        return self.kind in CURRENCIES


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def unit_after_number(text: str) -> Unit:
    """The unit that opens `text`, as in "ms a lookup" or "jobs a day and more words"."""
    words = words_of(text)
    words = words[: next((place for place, word in enumerate(words) if word in _JOINERS), None)]
    is_working_time = bool(words) and words[0] in _WORKING
    return _unit(words[is_working_time : is_working_time + 1], words, is_working_time)


def declared_unit(text: str) -> Unit:
    """A criterion's unit, whose measure may be any word before "a" or "per"."""
    words = words_of(text)
    measured = words[: next((place for place, word in enumerate(words) if word in PER), None)]
    scale = next((_SCALES[word] for word in measured if word in _SCALES), 1)
    if "m" in measured and len(measured) > 1:  # $M
        scale = 10**6
    return _unit(measured, words, any(word in _WORKING for word in measured), scale)


def _unit(measured: list[str], words: list[str], is_working_time: bool, scale: int = 1) -> Unit:
    known = (_MEASURES[word] for word in measured if word in _MEASURES and word not in _ADVERBS)
    kind, size = next(known, ("", Fraction(1)))
    periods = (
        _MEASURES[word][1]
        for before, word in zip(["", *words], words, strict=False)
        if (before in PER or word in _ADVERBS) and _MEASURES.get(word, ("",))[0] == "time"
    )
    return Unit(kind, size, next(periods, None), is_working_time and kind == "time", scale)


def conversion(given: Unit, wanted: Unit) -> Fraction | None:
    """What turns a number in one unit into the other; None where nothing does. A bare number fits any."""
    factor = Fraction(1, wanted.scale)
    if given.kind:
        is_working_time = given.is_working_time or wanted.is_working_time
        if given.kind != wanted.kind or (is_working_time and given.size != wanted.size):
            return None
        factor *= _ratio(given.size, wanted.size, is_time=given.kind == "time")
    if given.period and wanted.period:
        factor *= _ratio(wanted.period, given.period, is_time=True)
    return factor


def _ratio(size: Fraction, other: Fraction, *, is_time: bool) -> Fraction:
    """A month is 30 days, and yet a year is 12 months."""
    if is_time and {size, other} == {_MONTH, _YEAR}:
        return Fraction(12) if size == _YEAR else Fraction(1, 12)
    return size / other
