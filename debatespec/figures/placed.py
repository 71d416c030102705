"""An amount in its passage, and the words around and above it that may qualify it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from debatespec.figures.amounts import CURRENCY, Amount, amounts_in
from debatespec.figures.labels import label_of
from debatespec.figures.numbers import DecimalMark, decimal_mark
from debatespec.figures.units import count_of, measure_named
from debatespec.figures.vocabulary import GENERIC_STEMS, NOW, stems
from debatespec.sources.documents import Document
from debatespec.sources.names import mentions
from debatespec.sources.passages import Passage
from debatespec.sources.sentences import Span, clauses, index_at, sentences, unmarked
from debatespec.sources.whose import subject_at

BLANK = "\0"  # stands where an amount was taken out of its words
_LONGEST = 20_000  # no figure is read from a longer row
_NEARBY = 12  # passages on each side
# The headings of a column, or the labels of a row, whose cells speak of the figures beside them.
_QUALIFYING = re.compile(
    r"(?:\w+ )?(?:units?|currency|billing|billed|period|per|basis|frequency|model|notes?|comments?|remarks?"
    r"|item|description|metric|measure|status)(?: \w+)?",
    re.IGNORECASE,
)
_ASIDE_WITH_AMOUNT = re.compile(rf"\([^()]*{BLANK}[^()]*\)")
_OF_PRICES = re.compile(
    r"^\W*(?:the |each |its |their )?pric(?:es?|ing) (?:is|are|was|were)\b"
    r"|\b(?:priced|billed|charged|charges|bills|licensed|sold) (?:per|by the|for each)\b",
    re.IGNORECASE,
)
_OF_THE_LAST = re.compile(r"\W*(?:per\b|(?:that|this)(?: \w+)?(?: is| was|['’]s)\b)|\s*/", re.IGNORECASE)
_FILLERS = (GENERIC_STEMS - stems("monthly yearly annual annually")) | stems("plus vs versus")


class Doubt(Exception):
    """Why code concludes nothing, as the end of a sentence about the amount."""


@dataclass(frozen=True)
class Placed:
    document: Document
    passage: Passage
    amount: Amount

    @property
    def text(self) -> str:
        return " ".join(unmarked(self.passage.text)[self.amount.start : self.amount.end].split())

    @cached_property
    def sentence_index(self) -> int:
        return index_at(sentences(self.passage), self.amount.start)

    @property
    def sentence(self) -> Span:
        return sentences(self.passage)[self.sentence_index]

    @cached_property
    def clauses(self) -> list[Span]:
        """Those of its sentence. None ends inside an amount, such as "between $5 and $9"."""
        amounts = [each.amount for each in placed_in(self.document, self.passage)]
        starts = [start for start, _ in clauses(self.passage.text, self.sentence)]
        starts = [at for at in starts if not any(each.start < at < each.end for each in amounts)]
        return list(zip(starts, [*starts[1:], self.sentence[1]], strict=True))

    @property
    def clause(self) -> Span:
        return self.clauses[index_at(self.clauses, self.amount.start)]

    @property
    def cell_labels(self) -> list[str]:
        """A cell's column heading and its row's label."""
        passage, index = self.passage, self.sentence_index
        if not passage.separator:
            return []
        own = passage.cells[index : index + 1]
        return [*passage.columns[index : index + 1], *([] if own == [passage.label] else [passage.label])]

    @property
    def label(self) -> str:
        """The words that say what it is an amount of."""
        words = _without_amounts(self.document, self.passage)[slice(*self.clause)]
        return " ".join((words, *self.cell_labels))


@lru_cache(maxsize=512)
def placed_in(document: Document, passage: Passage) -> tuple[Placed, ...]:
    if len(passage.text) > _LONGEST:
        return ()
    text = unmarked(passage.text)
    mark = _mark_around(document, passage) if re.search(r"\d[.,]\d{3}", text) else ""
    amounts = (each for start, end in sentences(passage) for each in amounts_in(text, start, end, mark))
    return tuple(Placed(document, passage, amount) for amount in amounts)


def _mark_around(document: Document, passage: Passage) -> DecimalMark:
    return decimal_mark(text for each in document.around(passage, 30) for text in each.cells or [each.text])


@lru_cache(maxsize=512)
def _without_amounts(document: Document, passage: Passage) -> str:
    """Times stay, since they may say what a total covers."""
    text = unmarked(passage.text)
    for each in placed_in(document, passage):
        amount, measure = each.amount, each.amount.unit.measure
        is_time = measure and measure.kind == "time" and not amount.unit.per
        if not is_time and (measure or amount.scale > 1 or amount.unit.per or amount.is_free):
            text = text[: amount.start] + BLANK * (amount.end - amount.start) + text[amount.end :]
    return text


class Surroundings:
    """The words that may qualify one amount, from the nearest outward."""

    def __init__(self, placed: Placed, options: Sequence[str]) -> None:
        self.placed, self.options = placed, options
        self.text = unmarked(placed.passage.text)
        self.rest = _without_amounts(placed.document, placed.passage)
        self.others = [
            each.amount
            for each in placed_in(placed.document, placed.passage)
            if each != placed and each.sentence_index == placed.sentence_index
        ]

    @property
    def nearby(self) -> list[Passage]:
        return self.placed.document.around(self.placed.passage, _NEARBY)

    def is_alike(self, other: Amount) -> bool:
        ours, theirs = self.placed.amount.unit.measure, other.unit.measure
        return other.is_free or not ours or bool(theirs and ours.kind == theirs.kind)

    def leans(self, clause: Span) -> bool:
        """Whether it leans on an earlier clause, as in "The monthly fee is $5 at Alder and $7 at Birch"."""
        words = self.rest[slice(*clause)]
        names = stems(" ".join(words[each.start : each.end] for each in mentions(words, self.options)))
        return not stems(words) - names - _FILLERS and not NOW.search(self.text, *clause)

    @property
    def in_clause(self) -> str:
        """Its own clause, less an aside that is about another amount."""
        start, end = self.placed.clause
        after = _ASIDE_WITH_AMOUNT.sub(" ", self.rest[self.placed.amount.end : end])
        return self.rest[start : self.placed.amount.end] + after

    @cached_property
    def in_sentence(self) -> list[str]:
        """The sentence's other clauses, less those that speak of a like amount of their own."""
        own = self.placed.clause

        def is_shared(clause: Span) -> bool:
            has_own = any(clause[0] <= each.start < clause[1] for each in filter(self.is_alike, self.others))
            return not has_own or (clause < own and self.leans(own))

        return [self.rest[slice(*each)] for each in self.placed.clauses if each != own and is_shared(each)]

    @cached_property
    def in_table(self) -> list[str]:
        """Its column's heading, its row's label, and what stands under a heading such as Unit or Notes."""
        passage, index = self.placed.passage, self.placed.sentence_index
        labels = self.placed.cell_labels
        for place, cell in enumerate(passage.cells):
            column = passage.columns[place] if place < len(passage.columns) else ""
            is_qualifier = not column or _QUALIFYING.fullmatch(column) or cell.lower().startswith("per ")
            if place != index and is_qualifier and cell not in labels:
                labels.append(_as_said(column, cell))
        for row in self.nearby if passage.columns and index else ():
            if row != passage and row.columns == passage.columns and _QUALIFYING.fullmatch(row.label):
                labels += [_as_said(row.label, cell) for cell in row.cells[index : index + 1]]
        return labels

    @cached_property
    def above(self) -> list[str]:
        """Remarks, notes and headings. A caption counts only where it is short or speaks of money."""
        passage = self.placed.passage
        notes = [each for note in passage.notes for each in re.split(r"(?<=[.!?])\s+(?=[A-Z])", note)]
        notes = [each for each in notes if each.count(" ") < 8 or label_of(each).is_of_money]
        return [
            _less_prices(unmarked(each)) for each in (*self._remarks(), *notes, *reversed(passage.headings))
        ]

    def _remarks(self) -> Iterator[str]:
        """Sentences close by that have no price, and say how to take this one: "That is per user"."""
        placed = self.placed
        subject = subject_at(placed.passage, self.options, placed.amount.start)
        following = placed.document.around(placed.passage, 1)
        for passage in placed.document.around(placed.passage, 3):
            if passage.headings != placed.passage.headings or passage.separator:
                continue
            for start, end in sentences(passage):
                words = unmarked(passage.text[start:end])
                is_next = (
                    passage in following
                    and passage.start + start > placed.passage.start + placed.amount.start
                )
                is_remark = _OF_PRICES.search(words) or (is_next and _OF_THE_LAST.match(words))
                theirs = subject_at(passage, self.options, start) if is_remark else subject
                if is_remark and not re.search(CURRENCY, words) and (theirs == subject or not theirs):
                    yield words


def _as_said(heading: str, cell: str) -> str:
    """A cell as it would be said beside the amount: "month", under Per, is "per month"."""
    heading, word = heading.lower(), cell.lower()
    if heading.startswith("bill") and word.startswith(("annual", "year")):
        return "billed annually"
    measure = measure_named(cell) or count_of(cell)
    is_one = len(word) > 3 and not word.endswith("s") and measure.kind in ("time", "user")
    is_divisor = heading.endswith(("per", "period", "basis", "unit"))
    return f"per {cell}" if is_divisor and is_one else _less_prices(cell)


def _less_prices(text: str) -> str:
    """Another amount's currency and period are its own."""
    for amount in reversed(amounts_in(text)):
        if amount.unit.is_money and amount.low:
            text = text[: amount.start] + BLANK + text[amount.end :]
    return text
