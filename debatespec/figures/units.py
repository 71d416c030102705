"""What a number measures, and how one unit converts to another. Units are known by their English names."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

DAY = 86_400
WEEK, MONTH, YEAR = 7 * DAY, 30 * DAY, 365 * DAY
SQUARE_FOOT = Fraction("0.09290304")

CURRENCIES = {
    "usd": "$ us$ usd dollar dollars",
    "eur": "€ eur euro euros",
    "gbp": "£ gbp sterling",
    "jpy": "¥ jpy yen",
    "inr": "₹ inr rupee rupees",
    "cad": "cad c$ ca$ canadian",
    "aud": "aud a$ au$ australian",
    "nzd": "nzd nz$",
    "sgd": "sgd s$",
    "hkd": "hkd hk$",
    "brl": "brl r$",
    "mxn": "mxn mx$ pesos",
    "cny": "cny rmb yuan",
    "chf": "chf francs",
    **{code: code for code in ("sek", "nok", "dkk", "pln", "czk", "huf", "zar", "krw", "aed", "ils", "twd")},
}
# These write "$" too, so a note that names one of them says what a bare "$" is.
DOLLARS = ("usd", "cad", "aud", "nzd", "sgd", "hkd", "mxn", "twd")
_PREFIXES = list(enumerate(zip("kmgtp", ("kilo", "mega", "giga", "tera", "peta"), strict=True), start=1))
_SIZES: dict[str, dict[str, Fraction | int]] = {
    **{currency: {names: 1} for currency, names in CURRENCIES.items()},
    "time": {
        "ns nanosecond nanoseconds": Fraction(1, 10**9),
        "µs μs microsecond microseconds": Fraction(1, 10**6),
        "ms msec millisecond milliseconds": Fraction(1, 1000),
        "s sec secs second seconds": 1,
        "min mins minute minutes": 60,
        "h hr hrs hour hours": 3600,
        "d day days": DAY,
        "wk wks week weeks": WEEK,
        "fortnight fortnights": 2 * WEEK,
        "mo mos mth mths month months": MONTH,
        "qtr quarter quarters": 3 * MONTH,
        "yr yrs year years annum": YEAR,
    },
    "data": {
        "byte bytes": 1,
        "bits": Fraction(1, 8),  # "a bit" is seldom a rate
        **{f"{letter}b {word}byte {word}bytes": 1000**power for power, (letter, word) in _PREFIXES},
        **{f"{letter}ib": 1024**power for power, (letter, _) in _PREFIXES},
        **{f"{letter}bit {word}bit {word}bits": 1000**power // 8 for power, (letter, word) in _PREFIXES},
    },
    "mass": {"gram grams": 1, "kg kilogram kilograms": 1000, "tonne tonnes": 10**6},
    "length": {"mm": 1, "cm": 10, "metre metres meter meters": 1000, "km": 10**6},
    "area": {"m²": 1, "sqft": SQUARE_FOOT},
    "energy": {"wh": 1, "kwh": 1000, "mwh": 10**6},
    "percent": {"% percent pct": 1},
}
_PEOPLE = "user seat person people head employee agent member licence license developer engineer staff dev"
_SYNONYMS = {**dict.fromkeys(_PEOPLE.split(), "user"), "req": "request", "msg": "message"}
ANY = "item"  # what "each" is per, where it does not say


class Measure(NamedTuple):
    kind: str  # a currency, one of the kinds above, working time, or a thing that is counted
    size: Fraction = Fraction(1)  # in the kind's smallest usual unit

    @property
    def is_money(self) -> bool:
        return self.kind in CURRENCIES

    @property
    def is_count(self) -> bool:
        return self.kind not in _SIZES and not self.kind.startswith("working ")


_MEASURES = {
    name: Measure(kind, Fraction(size))
    for kind, sizes in _SIZES.items()
    for names, size in sizes.items()
    for name in names.split()
}
_MEASURES |= dict.fromkeys(("cent", "cents", "¢"), Measure("usd", Fraction(1, 100)))


def measure_named(word: str) -> Measure | None:
    """Letter case matters only in "Mb", which is a megabit."""
    measure = _MEASURES.get(word.lower())
    if measure and measure.kind == "data" and len(word) == 2 and word[0].isupper() and word[1] == "b":
        return Measure("data", measure.size / 8)
    return measure


def count_of(noun: str) -> Measure:
    word = noun.lower()
    singular = word[:-3] + "y" if word.endswith("ies") else word.removesuffix("s") if len(word) > 3 else word
    singular = singular[:-1] if singular.endswith(("xe", "sse", "che", "she")) else singular
    return Measure(_SYNONYMS.get(singular, singular))


def period(seconds: Fraction | int) -> Measure:
    return Measure("time", Fraction(seconds))


@dataclass(frozen=True)
class Unit:
    measure: Measure | None = None  # None for a bare number
    per: tuple[Measure, ...] = ()

    @property
    def is_money(self) -> bool:
        return bool(self.measure and self.measure.is_money)

    @property
    def period(self) -> Measure | None:
        return next((each for each in self.per if each.kind == "time"), None)


def cancelled(above: list[Measure], below: list[Measure]) -> Fraction | None:
    """What a fraction of units comes to, where each one above has one of its kind below."""
    below, factor = list(below), Fraction(1)
    for measure in sorted(above, key=lambda each: each.kind == ANY):
        alike = [each for each in below if each.kind == measure.kind] or [
            each for each in below if each.is_count and measure.is_count and ANY in (each.kind, measure.kind)
        ]
        if not alike:
            return None
        other = measure if measure in alike else alike[0]
        below.remove(other)
        factor *= _ratio(measure, other)
    return None if below else factor


def conversion(given: Unit, wanted: Unit) -> Fraction | None:
    """What turns a number in one unit into the other; None where nothing does."""
    # A time is never set against a period: 4 hours a day is not 4 days an hour.
    measures = cancelled(*([each.measure] if each.measure else [] for each in (given, wanted)))
    rates = cancelled(list(wanted.per), list(given.per))
    return None if measures is None or rates is None else measures * rates


def _ratio(one: Measure, other: Measure) -> Fraction:
    """A month is 30 days, and yet a year is 12 months, and 52 weeks."""
    if one.kind == "time" and (ours := _in_years(one.size)) and (theirs := _in_years(other.size)):
        return ours / theirs
    return one.size / other.size


def _in_years(seconds: Fraction) -> Fraction | None:
    counts = ((YEAR, 1), (MONTH, 12), (WEEK, 52))
    return next((seconds / size / count for size, count in counts if not seconds % size), None)
