"""Whether an amount is what a cell asks for: the option's own, in the row's unit, and the whole of it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from debatespec.base.text import listing
from debatespec.figures.labels import Wanted
from debatespec.figures.placed import Doubt, Placed, placed_in
from debatespec.figures.stated import Stated, stated
from debatespec.figures.units import YEAR, Measure, Unit, cancelled, conversion
from debatespec.figures.vocabulary import ADDS, GENERIC_STEMS, MONEY_STEMS, NOW, ONCE, stem, stems
from debatespec.sources.names import is_proper
from debatespec.sources.sentences import unmarked
from debatespec.sources.whose import Subject, named_in, subject_at

_UNPRICED_PART = re.compile(
    r"(?:\bplus\b|\+|\bexcluding\b|\bbefore\b)\s+(?!(?:\w+ )?(?:vat|tax|gst))(?:[\w-]+\s+){0,2}?"
    r"(?:usage|overages?|fees?|charges?|costs?|expenses|egress|traffic|commission|materials|travel)\b",
    re.IGNORECASE,
)
_JOINED = re.compile(r"\W*(?:and|with)\b")
_NEIGHBOURS = 10  # passages on each side in which a better labelled amount is looked for


def in_row_unit(said: Stated, wanted: Wanted) -> Fraction:
    """What turns the amount into the row's unit. Raises `Doubt` where nothing does."""
    unit, target = plain_unit(said.unit, wanted), wanted.unit
    span = said.span if not unit.period else None
    if said.span and unit.period and target.period and said.span.size < 0.98 * YEAR:
        raise Doubt("holds only for a time")
    if span and target.period:  # a total over three years, in a row by the year
        unit = Unit(unit.measure, (*unit.per, span))
    elif span and wanted.span and cancelled([span], [wanted.span]) != 1:
        raise Doubt("covers another length of time than the row does")
    if unit.period and wanted.span and not target.period:  # a rate, in a row that totals a time
        if said.span and (cancelled([said.span], [wanted.span]) or 0) < 1:
            raise Doubt("holds only for a time")
        target = Unit(target.measure, (*target.per, wanted.span))
    factor = conversion(unit, target)
    if factor is None:
        raise Doubt(_mismatch(unit, target, wanted.unit_name))
    return factor / wanted.scale


def plain_unit(unit: Unit, wanted: Wanted) -> Unit:
    """Less what it is "per", where that goes without saying: 1.2 ms a lookup, or 2% of each sale."""
    if not unit.measure or unit.measure.kind not in ("time", "percent"):
        return unit
    is_instant, is_share = unit.measure.size <= 1, unit.measure.kind == "percent"
    asked = {each.kind for each in wanted.unit.per}

    def is_implied(rate: Measure) -> bool:
        if rate.kind in asked:
            return False
        if rate.kind == "time":  # 99.9% monthly uptime
            return bool(wanted.words & stems("uptime availability sla")) and is_share
        return rate.is_count and (is_instant or stem(rate.kind) in wanted.words)

    return Unit(unit.measure, tuple(each for each in unit.per if not is_implied(each)))


def _mismatch(unit: Unit, target: Unit, name: str) -> str:
    if conversion(Unit(unit.measure), Unit(target.measure)) is None:
        return f"cannot be turned into {name}"
    asked = {each.kind for each in target.per}
    if extra := [each.kind for each in unit.per if each.kind not in asked and each.kind != "time"]:
        return f"is per {extra[0]}, and was not multiplied by how many there are"
    if unit.period and not target.period:
        return f"recurs, and the row's unit, {name}, has no period"
    missing = "for what period it is" if target.period and not unit.period else "what it is per"
    return f"does not say {missing}, and the row is in {name}"


def _is_named(wanted: Wanted, words: str) -> bool:
    return bool(stems(words) & (wanted.words - GENERIC_STEMS))


class Fit:
    """The tests for one cell."""

    def __init__(self, wanted: Wanted, option: str, options: Sequence[str]) -> None:
        self._wanted, self._option, self._options = wanted, option, options

    def subject(self, placed: Placed) -> Subject:
        return subject_at(placed.passage, self._options, placed.amount.start)

    def is_own(self, placed: Placed) -> bool:
        return self._option in self.subject(placed).options and placed.passage.option in (None, self._option)

    def check_owner(self, placed: Placed, *, is_shared: bool = False) -> None:
        """A shared number, such as how many users there are, may stand beside any name but an option's."""
        subject, owner = self.subject(placed), placed.passage.option
        if owner not in (None, self._option):
            raise Doubt(f"is from what was given for {owner}")
        if subject.options and self._option not in subject.options:
            raise Doubt(f"is said of {listing(sorted(subject.options))}")
        if is_shared:
            return
        if subject.compared:
            raise Doubt("is in a comparison, which does not show whose it is")
        # An option such as "Build it ourselves" may go by any name, so that is left to the check.
        stranger = subject.stranger if subject else self._section_of_a_stranger(placed)
        if stranger and is_proper(self._option) and not stems(stranger) & self._wanted.words:
            raise Doubt(f"is said of {stranger}")

    def _section_of_a_stranger(self, placed: Placed) -> str:
        """Where a document has a section for each vendor, the heading of one that is no option."""
        headings = placed.passage.headings
        for other in {each.headings for each in placed.document.around(placed.passage, 60)}:
            for ours, theirs in zip(headings, other, strict=False):
                if ours != theirs:
                    if (
                        is_proper(ours)
                        and named_in(theirs, self._options)
                        and not named_in(ours, self._options)
                    ):
                        return ours
                    break
        return ""

    def check_whole(self, placed: Placed, used: Sequence[Placed]) -> None:
        """`used` are all the amounts of the seat's sum."""
        unit = self._stated(placed).unit
        for other in self._beside(placed, used):
            between = placed.passage.text[other.amount.end : placed.amount.start]
            if other.passage == placed.passage and other.text.endswith("%") and between.strip() == "of":
                raise Doubt(f"comes after “{other.text} of”")
            if self._is_rival(other, placed, unit):
                raise Doubt(f"is one of several amounts there, and the row may mean “{other.text}”")
        if self._wanted.unit.is_money and not self._names_a_part(placed):
            self._check_no_more_to_pay(placed, used)

    def _stated(self, placed: Placed) -> Stated:
        return stated(placed, self._wanted, self._options)

    def _beside(self, placed: Placed, used: Sequence[Placed]) -> Iterator[Placed]:
        """The same subject's other amounts, in the passage and in its neighbours under the same headings."""
        subject = self.subject(placed)
        for passage in placed.document.around(placed.passage, _NEIGHBOURS):
            if passage.headings == placed.passage.headings and (subject or passage == placed.passage):
                others = placed_in(placed.document, passage)
                yield from (each for each in others if each not in used and self.subject(each) == subject)

    def _match(self, placed: Placed) -> int:
        return len(stems(placed.label) & (self._wanted.name_words - GENERIC_STEMS))

    def _is_rival(self, other: Placed, placed: Placed, unit: Unit) -> bool:
        """Another amount that fits the row, and whose words fit it at least as well."""
        is_close = other.passage == placed.passage and (
            other.sentence_index == placed.sentence_index or placed.passage.separator or placed.amount.is_free
        )
        ours, theirs = self._match(placed), self._match(other)
        if theirs < ours or not (is_close or (theirs and not ours)):
            return False
        if theirs == ours and self._is_a_fellows(other) and not self._is_a_fellows(placed):
            return False
        with suppress(Doubt):
            said, own = self._stated(other), self._stated(placed)
            value = said.low * in_row_unit(said, self._wanted)
            with suppress(Doubt):
                if value == own.low * in_row_unit(own, self._wanted):
                    return False
            if theirs > ours:
                return True
            # Of "$79 a month or $790 a year", a row by the year means the second.
            if unit.per == self._wanted.unit.per != said.unit.per:
                return False
            return not (self._is_narrower(other) and not self._is_narrower(placed))
        return False

    def _is_narrower(self, placed: Placed) -> bool:
        """Whether it is for a thing on the side, such as setting up or a free delivery."""
        return self._wanted.unit.is_money and bool(placed.amount.is_free or ONCE.search(placed.label))

    def _names_a_part(self, placed: Placed) -> bool:
        """Whether the row asks for just this charge, as "Setup fee" does."""
        whole = GENERIC_STEMS | stems("total overall whole first team user seat agent")
        return bool(stems(placed.label) & (self._wanted.name_words - whole)) or "total" in stems(placed.label)

    def _check_no_more_to_pay(self, placed: Placed, used: Sequence[Placed]) -> None:
        text = unmarked(placed.passage.text)
        last = max(each.amount.end for each in used if each.passage == placed.passage)
        part = _UNPRICED_PART.search(text, last, placed.sentence[1])
        is_priced = part and re.match(r"\s*(?:of|at|:)?\s*[$€£¥₹]\d", text[part.end() :])
        if part and not is_priced and not any(_is_named(each, part[0]) for each in self._wanted.fellows):
            raise Doubt(f"is only a part: the passage adds “{part[0]}”")
        for other in self._beside(placed, used):
            is_in_reach = (
                other.passage == placed.passage or other.passage.kind == placed.passage.kind == "item"
            )
            if is_in_reach and self._is_further_charge(other, placed) and not self._is_a_fellows(other):
                raise Doubt(f"is only a part: there is also “{other.text}”")

    def _is_a_fellows(self, charge: Placed) -> bool:
        """Whether the formula counts the charge through another figure. Among like units, words decide."""
        may_be_ours = self._has_unit_of(self._wanted, charge)
        return any(
            self._has_unit_of(fellow, charge) and (not may_be_ours or _is_named(fellow, charge.label))
            for fellow in self._wanted.fellows
        )

    def _has_unit_of(self, wanted: Wanted, placed: Placed) -> bool:
        with suppress(Doubt):
            return bool(in_row_unit(stated(placed, wanted, self._options), wanted))
        return False

    def _is_further_charge(self, other: Placed, placed: Placed) -> bool:
        unit, label = other.amount.unit, other.label
        is_share = (
            unit.measure and unit.measure.kind == "percent" and not re.search(r"(?i)vat|tax|gst", label)
        )
        if (
            not (unit.is_money or is_share)
            or not other.amount.high
            or re.search(r"(?i)option|add-?on", label)
        ):
            return False
        if self._wanted.unit.period and not unit.per and ONCE.search(label):
            return False  # a fee that is paid once is no part of a running cost
        is_same_sentence = other.passage == placed.passage and other.sentence_index == placed.sentence_index
        later = max(other, placed, key=lambda each: each.amount.start) if is_same_sentence else other
        if ADDS.search(later.label):
            return not is_share or is_same_sentence
        if is_share:
            return is_same_sentence and bool(stems(label) & MONEY_STEMS - GENERIC_STEMS or unit.per)
        with suppress(Doubt):
            unit = self._stated(other).unit
        is_joined = is_same_sentence and _JOINED.match(later.label) and not NOW.search(later.label)
        is_usage = any(each.kind not in ("time", "user") for each in unit.per)
        is_in_total = self._wanted.span and ONCE.search(label) and not unit.per
        return bool(is_joined or is_usage or is_in_total)
