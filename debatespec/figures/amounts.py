"""An amount: a number with all that is attached to it, such as -$1.5k per user per month."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from debatespec.base.text import format_number
from debatespec.base.words import STOP_WORDS
from debatespec.figures.numbers import DecimalMark, Number, number_at, numbers_in, settled
from debatespec.figures.units import (
    ANY,
    CURRENCIES,
    DAY,
    DOLLARS,
    MONTH,
    SQUARE_FOOT,
    WEEK,
    YEAR,
    Measure,
    Unit,
    conversion,
    count_of,
    measure_named,
    period,
)
from debatespec.sources.names import may_be_name

SCALES = {
    **dict.fromkeys(("k", "thousand", "thousands", "grand"), 10**3),
    **dict.fromkeys(("m", "mm", "mn", "mln", "mio", "million", "millions"), 10**6),
    **dict.fromkeys(("b", "bn", "bln", "billion", "billions"), 10**9),
}
PERIOD_WORDS = {
    "hourly": 3600,
    **dict.fromkeys(("daily", "nightly"), DAY),
    "weekly": WEEK,
    "fortnightly": 2 * WEEK,
    **dict.fromkeys(("monthly", "pcm", "p/m"), MONTH),
    "quarterly": 3 * MONTH,
    **dict.fromkeys(("yearly", "annually", "annual", "p.a.", "p.a", "p/a"), YEAR),
}
PERIOD_WORD = rf"(?<![\w-])(?:{'|'.join(map(re.escape, PERIOD_WORDS))})(?![\w-])"
CURRENCY = rf"(?:(?:\b[A-Z]{{1,3}})?[$€£¥₹]|\b(?:{'|'.join(CURRENCIES).upper()})(?![a-zA-Z]))"
_LETTERS = r"[^\W\d_]+"
_BEFORE = re.compile(
    rf"(?P<open>\()?(?P<minus>(?<![^\s(|:=~])[-−–])?(?:(?P<currency>{CURRENCY})\s?(?P<inner>[-−(])?)?$"
)
_SCALE = re.compile(rf"\s?({_LETTERS})\b\.?(?<![a-zA-Z]\.)")
_UNIT = re.compile(rf"[\s‐-]?\s*({CURRENCY}(?!\s?\d)|[%¢]|per cent\b|°\s?[CF]?|{_LETTERS})")
_WORD = re.compile(rf"[\s‐-]({_LETTERS})")
_RATE = re.compile(r"([kmgt])(b)ps|([rqt])ps", re.IGNORECASE)
_PER = re.compile(r"\s*/\s*|\s+(?:per|an?|(?:for )?(?:each|every)|by the|pro|par|por|je)[\s-]+", re.I)
_PER_WORD = re.compile(rf"\s*(?:({PERIOD_WORD})|(?:for )?each\b(?!\s+\w)|each\b|apiece\b)", re.IGNORECASE)
_RANGE = re.compile(r"\s*[-–—‐‑−~]\s*|\s+(?:to|or|through|and)\s+", re.IGNORECASE)
_BETWEEN = re.compile(r"\bbetween\s+$", re.IGNORECASE)
_AREA = re.compile(r"\s*(?:(?:square|sq\.?)\s?(?:(f[eo]{2}t|ft)|met(?:re|er)s?|m)\b|m²)", re.IGNORECASE)
_EXACTLY = re.compile(r"\s*\(exactly ")
_WORKING = {
    "working",
    "work",
    "business",
    "person",
    "man",
    "engineer",
    "engineering",
    "developer",
    "dev",
    "staff",
}
_PLAIN_ADJECTIVES = {"calendar", "full", "whole", "us", "active", "named", "paid", "single", "of"}
_NO_NOUNS = STOP_WORDS | {"per", "every", "plus", "versus", "vs", "x", "times", "apiece", *PERIOD_WORDS}
_MAY_BE_FREE = re.compile(r"free|no(?:thing|\s)")  # a far quicker search
_FREE = re.compile(
    r"""(?: (?:(?<=\bis\s)|(?<=\bare\s)|(?<=['’]s\s)|(?<=\bfor\s)|(?<=:\s)|(?<![^\W])(?<![\w,]\s))
            (?:(?:completely|entirely|totally)\s)?free(?:\sof\scharge|\sto\suse)?(?![\w-])
      | \bcosts?\s(?:us\s)?nothing\b | \b(?:at\s)?no\s(?:cost|charge)\b
      | \bno\s(?=(?:[\w-]+\s){1,2}(?:fees?|costs?|charges?)\b) )""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Amount:
    start: int
    end: int
    numbers: tuple[Number, ...]  # both ends of a range, and none for "free"
    low: Fraction
    high: Fraction
    unit: Unit
    scale: int = 1  # already in `low` and `high`
    doubt: str = ""  # how its own form is unclear, as the end of a sentence about it

    @property
    def is_free(self) -> bool:
        return not self.numbers


def amounts_in(text: str, start: int = 0, end: int | None = None, mark: DecimalMark = "") -> list[Amount]:
    end = len(text) if end is None else end
    found: list[Amount] = []
    done = start
    for number in numbers_in(text, start, end):
        if number.start < done:  # the 6 of "every 6 months"
            continue
        amount = _Reader(text, done, end, mark).amount(number)
        joined = _joined(text, found[-1], amount) if found else None
        found[len(found) - bool(joined) :] = [joined or amount]
        done = amount.end
    return sorted([*found, *_free_in(text, start, end)], key=lambda each: each.start)


def _free_in(text: str, start: int, end: int) -> Iterator[Amount]:
    sentence = text[start:end]
    for found in _FREE.finditer(sentence) if _MAY_BE_FREE.search(sentence.lower()) else ():
        first = start + found.start()
        yield Amount(first, first + len(found[0].rstrip()), (), Fraction(0), Fraction(0), Unit())


def _joined(text: str, first: Amount, second: Amount) -> Amount | None:
    """A range, or a time in two units such as 1 h 30 min."""
    gap, measures = text[first.end : second.start], (first.unit.measure, second.unit.measure)
    numbers, doubt = first.numbers + second.numbers, first.doubt or second.doubt
    sizes = [each.size for each in measures if each and each.kind == "time"]
    if len(sizes) == 2 and sizes[0] > sizes[1] and gap.strip(" ,") in ("", "and") and not first.unit.per:
        total = first.low * sizes[0] / sizes[1] + second.low
        return replace(second, start=first.start, numbers=numbers, low=total, high=total, doubt=doubt)
    if not _RANGE.fullmatch(gap) or len(first.numbers) > 1:
        return None
    if gap.strip() == "and" and not _BETWEEN.search(text, 0, first.start):
        return None
    if gap.strip() == "or" and first.unit.per:
        return None
    unit = Unit(measures[1] or measures[0], second.unit.per or first.unit.per)
    factor = conversion(Unit(measures[0] or unit.measure, first.unit.per or unit.per), unit)
    if factor is None:
        return None
    low = first.low * factor
    if first.scale == 1 and low * second.scale <= second.high:  # $5-10k
        low *= second.scale
    if low > second.high:
        doubt = doubt or "is no range from a lower end to a higher"
    return Amount(first.start, second.end, numbers, low, second.high, unit, second.scale, doubt)


class _Reader:
    """Reads outward from one number, as far as it understands."""

    def __init__(self, text: str, start: int, end: int, mark: DecimalMark) -> None:
        self._text, self._first, self._end, self._mark = text, start, end, mark
        self._at = start
        self._doubt = ""

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self._text, self._at, self._end):
            self._at = found.end()
        return found

    def _peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._text, self._at, self._end)

    def _closes(self) -> bool:
        is_closed = self._text.startswith(")", self._at, self._end)
        self._at += is_closed
        return is_closed

    def amount(self, number: Number) -> Amount:
        before = _BEFORE.search(self._text, max(self._first, number.start - 8), number.start)
        assert before  # every part of it is optional
        self._at = number.end
        start, sign = before.start() + bool(before["open"]), 1
        currency = measure_named(before["currency"]) if before["currency"] else None
        if before["currency"] and not currency:
            self._doubt = "is in a currency that code does not know"
        if before["minus"] == "–":
            self._doubt = "has a dash before it, which may be a minus sign"
        is_spelt_out = before["open"] and not currency and self._peek(re.compile(r"\)\s+[a-z]+s\b"))
        if is_spelt_out:  # sixty (60) days
            start, self._at = before.start(), self._at + 1
        scale = self._scale(is_money=bool(before["currency"]))
        is_negative = before["minus"] or (before["inner"] and (before["inner"] != "(" or self._closes()))
        measure, per = self._measure(currency)
        is_bracketed = before["open"] and not is_spelt_out and self._text.startswith(")", self._at, self._end)
        if is_bracketed and self._is_loss(before.start(), measure):
            start, is_negative = before.start(), self._closes()
        sign = -1 if is_negative else 1
        per += self._rates()
        value = settled(number, self._mark, measure.kind if measure else "")
        if value is None:
            one, other = (format_number(float(each)).replace(",", "") for each in number.readings)
            value, self._doubt = number.readings[0], f"could be {one} or {other}"
        value *= sign * scale
        amount = Amount(start, self._at, (number,), value, value, Unit(measure, per), scale, self._doubt)
        return self._unrounded(amount)

    def _is_loss(self, opening: int, measure: Measure | None) -> bool:
        """Accountants put a loss in brackets, but "Alder ($40)" is an aside."""
        word = re.search(r"([\w'’]+)\s*$", self._text[max(self._first, opening - 40) : opening])
        if (measure and not measure.is_money and measure.kind != "percent") or (
            word and may_be_name(word[1])
        ):
            return False
        if word and word[1].lower() not in STOP_WORDS:
            self._doubt = "stands in brackets, which may mean that it is negative"
            return False
        return True

    def _unrounded(self, shown: Amount) -> Amount:
        """A workbook's reader writes `99.9% (exactly 99.86%)`."""
        if not self._take(_EXACTLY):
            return shown
        number = next(numbers_in(self._text, self._at, self._end), None)
        if number is None:
            return shown
        exact = _Reader(self._text, self._at, self._end, ".").amount(number)
        self._at = exact.end
        self._closes()
        numbers = exact.numbers + shown.numbers
        return replace(exact, start=shown.start, end=self._at, numbers=numbers)

    def _scale(self, *, is_money: bool) -> int:
        found = self._peek(_SCALE)
        if not found or (word := found[1]).lower() not in SCALES:
            return 1
        is_apart = found[0][0].isspace()
        is_money = is_money or bool(re.match(rf"\s?(?:{CURRENCY})", self._text[found.end() : self._end]))
        # Without a currency, 5m may be metres or minutes, and 5 B bytes.
        if (
            not is_money
            and word.lower() in ("m", "mm", "b", "k")
            and (is_apart or word not in ("k", "K", "M", "MM"))
        ):
            return 1
        self._at = found.end(1)
        return SCALES[word.lower()]

    def _measure(self, currency: Measure | None) -> tuple[Measure | None, tuple[Measure, ...]]:
        found = self._peek(_UNIT)
        word = found[1].replace("per cent", "%") if found else ""
        if currency:
            while found and (named := measure_named(found[1])) and named.is_money:
                if currency.kind == "usd" and named.kind in DOLLARS:
                    currency = named
                elif named.kind not in (currency.kind, "usd"):
                    self._doubt = "has two currencies"
                self._at, found = found.end(), _UNIT.match(self._text, found.end(), self._end)
            return currency, ()
        if area := area_at(self._text, self._at, self._end):
            measure, self._at = area
            return measure, ()
        if not found or (word.lower() in _NO_NOUNS and not measure_named(word)):
            return None, ()
        if rate := _RATE.fullmatch(word):
            self._at = found.end()
            return rate_named(rate[0]) or (None, ())
        return self._noun(), ()

    def _noun(self) -> Measure | None:
        """A known measure, or else what is counted: "developers" in "5 Python developers"."""
        first = self._take(_UNIT)
        if first is None:
            return None
        words = [(first[1].replace("per cent", "%").replace(" ", ""), first.end())]
        while len(words) < 3 and (found := _WORD.match(self._text, words[-1][1], self._end)):
            if found[1].lower() in _NO_NOUNS:
                break
            words.append((found[1], found.end()))
        for index, (word, end) in enumerate(words):
            measure, adjectives = measure_named(word), {each.lower() for each, _ in words[:index]}
            if measure and measure.kind == "time" and adjectives & _WORKING:
                measure = Measure(f"working time of {measure.size}")  # a week of these is not seven days
            elif measure and not adjectives <= _PLAIN_ADJECTIVES:
                break
            if measure or (word.endswith("s") and word != "business") or word.lower() in ("people", "staff"):
                self._at = end
                if (
                    measure
                    and measure.kind in DOLLARS
                    and words[index + 1 :][:1]
                    and words[index + 1][0] == "dollars"
                ):
                    self._at = words[index + 1][1]
                return measure or count_of(word)
        return count_of(words[0][0])

    def _rates(self) -> tuple[Measure, ...]:
        rates: list[Measure] = []
        while True:
            if found := rate_at(self._text, self._at, self._end):
                more, self._at = found
                rates += more
            elif word := self._take(_PER_WORD):
                if not word[1] or not any(each.kind == "time" for each in rates):
                    rates.append(period(PERIOD_WORDS[word[1].lower()]) if word[1] else Measure(ANY))
            else:
                return tuple(rates)


def area_at(text: str, start: int, end: int) -> tuple[Measure, int] | None:
    found = _AREA.match(text, start, end)
    return (Measure("area", SQUARE_FOOT if found[1] else Fraction(1)), found.end()) if found else None


def rate_named(word: str) -> tuple[Measure, tuple[Measure, ...]] | None:
    """Mbps is megabits a second, MBps megabytes, and rps requests."""
    if not (rate := _RATE.fullmatch(word)):
        return None
    if rate[3]:
        return count_of({"r": "request", "q": "query", "t": "transaction"}[rate[3].lower()]), (period(1),)
    measure = measure_named(rate[1].upper() + rate[2])
    return (measure, (period(1),)) if measure else None


_RATE_NOUN = re.compile(
    rf"\s*((?:(?:calendar|active|named|paid|single|team|working|business)\s)?)({_LETTERS})"
)
_RATE_SCALE = re.compile(r"\s?(k|m|mn|thousand|million|billion)\b[\s-]*", re.IGNORECASE)
_HYPHENATED = re.compile(rf"-({_LETTERS})")


def rate_at(text: str, start: int, end: int) -> tuple[list[Measure], int] | None:
    """What "per 1,000 messages", "/GB-month" or "every two weeks" divides by, and where it ends."""
    if not (per := _PER.match(text, start, end)):
        return None
    at, count = per.end(), Fraction(1)
    if per[0].split()[-1:] == ["each"] and text.startswith("of ", at):  # "for each of our 3 nodes"
        return [Measure(ANY)], at - 1
    if number := number_at(text, at, end):
        at, count = number.end, number.readings[0]
    if (scale := _RATE_SCALE.match(text, at, end)) and (number or len(scale[1]) > 2):
        at, count = scale.end(), count * SCALES[scale[1].lower()]
    if area := area_at(text, at, end):
        return [Measure("area", area[0].size * count)], area[1]
    noun = _RATE_NOUN.match(text, at, end)
    if not noun or not count or (noun[2].lower() in _NO_NOUNS and not measure_named(noun[2])):
        return None
    measure = measure_named(noun[2]) or count_of(noun[2])
    if measure.kind == "time" and noun[1].strip() in _WORKING:
        measure = Measure(f"working time of {measure.size}")
    rates = [Measure(measure.kind, measure.size * count)]
    if (also := _HYPHENATED.match(text, noun.end(), end)) and (second := measure_named(also[1])):
        return [*rates, second], also.end()
    return rates, noun.end()
