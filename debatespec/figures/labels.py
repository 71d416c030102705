"""What words say of the amounts under or beside them: a heading, a note, a sentence, or a row's own unit."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from debatespec.base.words import STOP_WORDS
from debatespec.figures.amounts import (
    CURRENCY,
    PERIOD_WORD,
    PERIOD_WORDS,
    SCALES,
    amounts_in,
    area_at,
    rate_at,
    rate_named,
)
from debatespec.figures.units import ANY, WEEK, YEAR, Measure, Unit, count_of, measure_named, period
from debatespec.figures.vocabulary import MONEY_STEMS, stem, stems
from debatespec.result.comparison import Criterion

_RATE_START = re.compile(r"\s*/|\s(?:per|an?|each|every|by the|pro|par|por|je|for (?:an?|one))[\s-]")
_BILLED = re.compile(
    rf"(?:billed|paid|payable|invoiced|charged|pay|billing:?)\s+(?:(?:in advance|up front)\s+)?"
    rf"({PERIOD_WORD}|(?:per|every|each|by the|once a) (?:year|quarter|month))"
    rf"|({PERIOD_WORD})\s+(?:plan|contract|term|billing|commitment|agreement|basis)",
    re.IGNORECASE,
)
_CONTRACT_VALUE = re.compile(r" (?:contract|plan) (?:value|price|cost|fee)\b", re.IGNORECASE)
_SEATS_COST = re.compile(r"\b(?:seats?|users?) (?:is|are|costs?) (?=\0)", re.IGNORECASE)
_PERIOD_WORD = re.compile(PERIOD_WORD, re.IGNORECASE)
_LOOSE_PERIOD = re.compile(
    r"\b(?:bi|semi|half|twice|thrice|times)[- ]?(?:a )?(?:week|month|year|annual)\w*", re.I
)
_SCALE = re.compile(
    rf"(?i:\b(thousands?|millions?|billions?|mn|mln|mio|bn)\b)|(?:{CURRENCY})\s?(?i:(k|mm?|bn?|mn))\b"
    rf"|\b([kKmM])\s?(?={CURRENCY})|\((k|K|M|MM)\)|(?<![\d,.])['’]?(000)s?\b"
)
_WORD = re.compile(rf"{CURRENCY}|%|°\s?[CF]?|[^\W\d_]+")
_UNITS_RATE = re.compile(rf"({_WORD.pattern})(?:\s*/\s*|\s+an?\s+)(?![\w]+-)")
_FIRST_YEAR = re.compile(
    r"\b(?:(?:first|1st)[- ]year|year[- ](?:one|1)|for (?:a|the) (?:full |whole )?year)\b", re.I
)
_COVERING = re.compile(
    r"(?:\b(?:for|over|across|first)(?: the| all| our)?(?: first| next)?|[(,]|^)\s*$", re.I
)
_WORKING = re.compile(
    r"\b(?:working|work|business|person|man|engineer(?:ing)?|developer|dev|staff)[\s-]*$", re.I
)


@dataclass(frozen=True)
class Label:
    scale: int = 1
    currency: Measure | None = None
    measure: Measure | None = None  # one that is no currency, as in "Latency (ms)"
    counted: Measure | None = None  # as in "Seats included"
    per: tuple[Measure, ...] = ()
    billed: Measure | None = None  # how often it is paid, which need not be what the amount is for
    span: Measure | None = None  # the time that a total covers
    unclear: str = ""  # words for a period that may or may not be the amount's
    is_of_money: bool = False
    rest: str = field(default="", compare=False)  # its words, less the rates, the scale and the times


def _blank(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]


@lru_cache(maxsize=4096)
def label_of(words: str) -> Label:
    text = " " + re.sub(r"[_\s]", " ", words)
    text = re.sub(r"(?<=[(\[])(?=per\b)|(?<=\bPer)(?=-)", " ", text).replace(" Per ", " per ")
    text = re.sub(r"\b(?:Each|Every|PER)\b", lambda found: found[0].lower(), text).replace(" -", " ")
    unclear = found[0] if (found := _LOOSE_PERIOD.search(text)) else ""
    billed = None
    text = _CONTRACT_VALUE.sub(" price", text)
    if found := _BILLED.search(text):
        word = (found[1] or found[2]).lower()
        billed = period(PERIOD_WORDS[word]) if word in PERIOD_WORDS else measure_named(word.split()[-1])
        text = _blank(text, *found.span())
    per, text = _rates(_SEATS_COST.sub(" per user ", text))
    for found in _PERIOD_WORD.finditer(text):
        following = re.match(r"(?:\s+[^\W\d]+){0,3}", text[found.end() :])
        nouns = stems(following[0] if following else "")
        if nouns and not nouns & MONEY_STEMS and text[found.end() :].split()[0] not in STOP_WORDS:
            unclear = unclear or found[0]  # "weekly backups"
        elif period(PERIOD_WORDS[found[0].lower()]) not in per:
            per.append(period(PERIOD_WORDS[found[0].lower()]))
    scale = 1
    if found := _SCALE.search(text):
        scale = SCALES.get(next(filter(None, found.groups())).lower(), 1000)
        text = _blank(text, *found.span(found.lastindex or 0))
    span = period(YEAR) if _FIRST_YEAR.search(text) else None
    for amount in amounts_in(text):
        if (measure := amount.unit.measure) and measure.kind == "time" and not amount.is_free:
            is_covered = (
                _COVERING.search(text, 0, amount.start) or stems(text[amount.end :][:12]) & MONEY_STEMS
            )
            if is_covered and measure.size * amount.low >= WEEK:
                span = period(measure.size * amount.low)
            text = _blank(text, amount.start, amount.end)
    currency, measure, counted, more = _measures(text)
    is_of_money = bool(currency or stems(text) & MONEY_STEMS)
    return Label(scale, currency, measure, counted, (*per, *more), billed, span, unclear, is_of_money, text)


def _rates(text: str) -> tuple[list[Measure], str]:
    """What the words divide by, and the words without those."""
    per: list[Measure] = []
    at = 0
    while found := _RATE_START.search(text, at):
        at, opening = found.end() - 1 if found[0][-1] != "/" else found.end(), found[0].strip()
        is_one = opening.startswith("for")
        rate = rate_at(f" per {text[found.end() :]}", 0, 60)
        if rate is None or text[: found.start()].endswith(" as"):
            if opening == "each" and not text[found.end() :].strip():
                per.append(Measure(ANY))
            continue
        measures, end = rate[0], found.end() + rate[1] - len(" per ")
        # "A" and a slash have many other uses, so they divide only by a time, a person or a measure.
        is_sure = not measures[0].is_count or measures[0].kind == "user"
        if is_one and measures[0].kind != "user":
            continue
        if opening in ("a", "an") and (not is_sure or text.startswith("-", end)):
            continue
        if (
            opening == "/"
            and not is_sure
            and not stems(text[: found.start()]) & MONEY_STEMS
            and not re.search(CURRENCY, text)
        ):
            continue
        per += measures
        text = _blank(text, found.start(), end)
    return per, text


def _measures(text: str) -> tuple[Measure | None, Measure | None, Measure | None, tuple[Measure, ...]]:
    currency = measure = counted = None
    per: tuple[Measure, ...] = ()
    for found in _WORD.finditer(text):
        word = found[0].replace(" ", "")
        named = measure_named(word)
        is_last = not re.match(r"\s*(?!(?:of|to|at|in|for|on)\b)\w", text[found.end() :])
        if named and named.is_money:
            currency = currency if currency and named.kind == "usd" else named
        elif area := area_at(text, found.start(), len(text)):
            measure = area[0]
            break
        elif rate := rate_named(word):
            measure, per = rate
        elif named and (is_last or named.kind != "time") and text[found.start() - 1] not in "'’":
            is_working = named.kind == "time" and _WORKING.search(text, 0, found.start())
            measure = Measure(f"working time of {named.size}") if is_working else named
        elif word[0] == "°":
            measure = count_of(word)
        elif not counted and word.lower() not in STOP_WORDS and stem(word) not in MONEY_STEMS:
            is_plural = word.endswith("s") and not word.endswith("ss")
            counted = count_of(word) if is_plural or word.lower() in ("people", "staff") else None
    return currency, measure, counted, per


@dataclass(frozen=True)
class Wanted:
    """What a row of the table asks for."""

    unit_name: str
    unit: Unit
    scale: int  # a row in thousands
    span: Measure | None  # the time that its total covers
    words: frozenset[str]  # the stems of its name and description
    name_words: frozenset[str]
    fellows: tuple["Wanted", ...] = ()  # the option's other figures that a formula takes with this one

    @classmethod
    def of(cls, row: Criterion, fellows: Sequence[Criterion] = ()) -> "Wanted":
        wanted = _wanted(row.unit, row.name, row.description)
        return replace(wanted, fellows=tuple(map(cls.of, fellows))) if fellows else wanted


def _with_plain_rates(unit: str) -> str:
    """In a unit, unlike in a sentence, "a" or a slash after a measure or a plural can only divide."""

    def worded(found: re.Match[str]) -> str:
        word = found[1]
        is_plural = word.endswith("s") and word.lower() not in STOP_WORDS
        return f"{word} per " if is_plural or measure_named(word) else found[0]

    return _UNITS_RATE.sub(worded, unit)


@lru_cache(maxsize=256)
def _wanted(unit: str, name: str, description: str) -> Wanted:
    unit = unit or name  # an input such as `servers` may have no other
    own, named = label_of(_with_plain_rates(unit)), label_of(name)
    words = _WORD.findall(unit)
    measure = own.currency or own.measure or own.counted or (count_of(words[0]) if words else None)
    # The name may complete the unit: "Monthly cost per user" in $, or "Messages a day" in messages.
    implied = [each for each in named.per if own.currency or each.kind == "time"]
    per = (*own.per, *(each for each in implied if each.kind not in {known.kind for known in own.per}))
    span = (own.span or named.span or label_of(description).span) if own.currency else None
    return Wanted(unit, Unit(measure, per), own.scale, span, stems(f"{name} {description}"), stems(name))
