"""One seat's cell, read from the passages at which it points."""

import math
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from debatespec.base.text import fold, listing
from debatespec.base.words import STOP_WORDS
from debatespec.figures.arithmetic import Term, sums_in
from debatespec.figures.cited import cited
from debatespec.figures.labels import Wanted
from debatespec.figures.placed import Placed
from debatespec.figures.reading import Figure, FigureReader, Unread
from debatespec.figures.vocabulary import stem, stems
from debatespec.result.base import Quotation
from debatespec.result.comparison import MARKS, RATINGS, CitedNumber, Criterion, SeatCell
from debatespec.sources.documents import Sources
from debatespec.sources.quotations import Found, find
from debatespec.sources.sentences import NEGATION, sentences, whole_words
from debatespec.sources.whose import is_anothers, whose

# To the end of its clause.
_FROM_A_NUMBER = re.compile(r"\(*[-−]?[$€£¥₹]?\d(?:(?![,.] )[^=:;])*")
_QUALIFIES = re.compile(r"(?:but|however|except|only|not|this|that|yet|unless)\b", re.IGNORECASE)
_MOST_QUOTATIONS = 6
_WHOLE_PASSAGE = 600  # the check sees all of a passage up to this many characters


@dataclass(frozen=True)
class Claim:
    """A statement that the check reads against a passage."""

    option: str
    row: str
    evidence: str
    statement: str
    amount: str = ""  # a figure as its source writes it; empty for a mark


@dataclass(frozen=True)
class SeatReading:
    cell: SeatCell
    quotations: tuple[Quotation, ...] = ()  # in the source's words: what it rests on, or what `why` speaks of
    numbers: tuple[CitedNumber, ...] = ()
    claim: Claim | None = None
    arithmetic: str = ""
    # What the seat quoted too, and the check read, but is not worth showing.
    aside: tuple[Quotation, ...] = ()


def reading_of(
    seat: str,
    row: Criterion,
    sources: Sources,
    *,
    option: str,
    quotation: str,
    finding: str,
    value: str,
    quotations: Sequence[str] = (),
    fellows: Sequence[Criterion] = (),
) -> SeatReading:
    """`fellows` are the option's other figures that a formula takes together with this one."""
    if fold(finding).rstrip(".") in (*MARKS, *RATINGS):  # a bare verdict could contradict the cell's value
        finding = ""
    if option not in sources.options:
        sources = Sources(sources.documents, (*sources.options, option))
    texts = list(dict.fromkeys(filter(None, (quotation, *quotations))))[:_MOST_QUOTATIONS]
    places = [find(text, sources, option) for text in texts]
    cell = SeatCell(seat=seat, value=None, finding=finding)
    if texts:
        own = places[0].quotation(texts[0]) if places[0] else Quotation(text=texts[0], verified=False)
        cell = cell.model_copy(update={"quotation": own})
    if row.kind == "figure":
        quoted = [part for each in places if each for part in each.parts]
        reader = FigureReader(Wanted.of(row, fellows), sources, option, quoted)
        return _figure(cell, row, sources, option, value, reader)
    if value not in (MARKS if row.kind == "requirement" else RATINGS):
        return SeatReading(cell)
    cell = cell.model_copy(update={"value": value})
    pointed = [(text, found) for text, found in zip(texts, places, strict=True) if found]
    return _mark(cell, row, sources, option, pointed)


def evidence_of(found: Found) -> str:
    """The passage as the check sees it: with its file, its headings and its notes."""
    shown = []
    for part in found.parts:
        passage = part.passage
        # What "it" stands for is in an earlier sentence.
        start = 0 if len(passage.text) <= _WHOLE_PASSAGE else max(part.start - _WHOLE_PASSAGE // 3, 0)
        end = len(passage.text) if len(passage.text) <= _WHOLE_PASSAGE else part.end
        source = f"About {passage.option}" if passage.option else ""
        above = " > ".join(filter(None, (source, passage.file, *passage.headings)))
        shown += [f"[{above}]" if above else "", *passage.notes, whole_words(passage, start, end)]
    return "\n".join(dict.fromkeys(filter(None, shown)))


def _together(parts: Sequence[Found]) -> Found:
    return replace(parts[0], further=tuple(parts[1:]))


def _mark(
    cell: SeatCell, row: Criterion, sources: Sources, option: str, pointed: Sequence[tuple[str, Found]]
) -> SeatReading:
    """A rating is an opinion, and so is a mark without a context. Either still shows its passage."""
    faithful = [found for text, found in pointed if _is_faithful(text, found, row)]
    parts = [part for found in faithful for part in found.parts]
    own = [
        each for each in parts if not is_anothers(each.passage, sources.options, option, each.start, each.end)
    ]
    own = [each for each in own if stems(each.words) - stems(option)]  # a name alone says nothing
    quoted = {each.words: each for each in _narrowed(own, row)}.values()
    # Beside another passage, the option's description adds nothing unless it speaks of the row.
    aside = [each for each in list(quoted)[1:] if _only_describes(each, row)]
    shown = tuple(each.quotation() for each in quoted if each not in aside)
    if row.kind == "rating" or not sources.has_context:
        return SeatReading(cell, shown)
    if own:
        claim = Claim(option, row.name, evidence_of(_together(own)), f"For {option}: {row.name}")
        return SeatReading(cell, shown, claim=claim, aside=tuple(each.quotation() for each in aside))
    others = {name for each in parts for name in whose(each.passage, sources.options, each.start, each.end)}
    if others - {option}:
        why, shown = (
            f"The quoted passage is about {listing(sorted(others - {option}))}.",
            (parts[0].quotation(),),
        )
    elif cell.quotation and not parts:
        why = "The quotation is not in the sources."
    else:
        why = "No passage was quoted for it."
    return SeatReading(cell.model_copy(update={"why": why}), shown)


def _only_describes(found: Found, row: Criterion) -> bool:
    passage = found.passage
    return bool(passage.option and not passage.file) and not stems(found.words) & stems(row.name)


def _narrowed(parts: Sequence[Found], row: Criterion) -> list[Found]:
    """Of a long quotation, the sentences that share words with the row, and any that qualifies them."""
    asked, narrowed = stems(row.name), []
    for part in parts:
        text = part.passage.text
        spans = [each for each in sentences(part.passage) if each[0] < part.end and part.start < each[1]]
        shared = [len(stems(text[start:end]) & asked) for start, end in spans]
        if not part.passage.separator and max(shared, default=0) > 1:
            first = next(index for index, count in enumerate(shared) if count)
            last = max(
                index
                for index, count in enumerate(shared)
                if count or (index > first and _QUALIFIES.match(text, spans[index][0]))
            )
            part = replace(part, start=max(part.start, spans[first][0]), end=min(part.end, spans[last][1]))
        narrowed.append(part)
    return narrowed


def _is_faithful(text: str, found: Found, row: Criterion) -> bool:
    """A careless quotation may change a small word, but not a name, a number, a "not" or the row's words."""
    if found.exact:
        return True
    spans = " ".join(each.passage.text[max(each.start - 12, 0) : each.end] for each in found.parts)
    if bool(NEGATION.search(text)) != bool(NEGATION.search(spans)) and not found.passage.separator:
        return False
    had, asked = stems(found.words), stems(row.name)
    changed = [word for word in found.missing if word.lower() not in STOP_WORDS and stem(word) not in had]
    return 4 * len(changed) <= len(stems(text)) and not any(
        stem(word) in asked or not word.isalpha() or not word.islower() for word in changed if word.isalnum()
    )


def _figure(
    cell: SeatCell, row: Criterion, sources: Sources, option: str, value: str, reader: FigureReader
) -> SeatReading:
    sums = list(sums_in(value))
    if not sums:
        is_blank = not re.search(r"\d", value)
        return SeatReading(cell.model_copy(update={"why": "" if is_blank else "It is no number or sum."}))
    failures = []
    # Where a seat shows its working, its own result is not looked at.
    for terms in sums[:1] if len(sums[0]) > 1 or len(sums[0][0].factors) > 1 else sums:
        try:
            return _read(cell, row, sources, option, reader.read(terms))
        except Unread as failure:
            failures.append(failure)
    claimed = _claimed(sums[0])
    for figure in _workings(cell.finding, reader):
        if claimed is not None and math.isclose(figure.low, claimed):
            return _read(cell, row, sources, option, figure)
    unread = failures[0]
    if unread.placed:
        return SeatReading(cell.model_copy(update={"why": unread.why}), (_found(unread.placed).quotation(),))
    return SeatReading(cell.model_copy(update={"value": claimed, "why": unread.why}))


def _workings(finding: str, reader: FigureReader) -> Iterator[Figure]:
    """A seat that works the sum out itself often leaves its working in the finding."""
    for text in _FROM_A_NUMBER.findall(finding)[:4]:
        for terms in sums_in(text.rstrip(".")):
            if len(terms) > 1 or len(terms[0].factors) > 1:
                with suppress(Unread):
                    yield reader.read(terms)


def _claimed(terms: Sequence[Term]) -> float | None:
    """What the seat's own numbers come to. It is shown, and nothing is concluded from it."""
    try:
        products = (
            term.sign
            * math.prod(1 / each.amount.low if each.divides else each.amount.low for each in term.factors)
            for term in terms
        )
        total = float(sum(products))
    except (ZeroDivisionError, OverflowError):
        return None
    is_plain = all(each.amount.low == each.amount.high for term in terms for each in term.factors)
    return total if is_plain and abs(total) < 1e100 else None


def _found(placed: Placed) -> Found:
    span = placed.sentence if placed.passage.separator else (placed.amount.start, placed.amount.end)
    return Found(placed.document, placed.passage, *span)


def _read(cell: SeatCell, row: Criterion, sources: Sources, option: str, figure: Figure) -> SeatReading:
    low, high = float(figure.low), float(figure.high)
    read = {"value": low} if low == high else {"range": (low, high)}
    places = [_found(each) for each in figure.amounts]
    quotations = {(each.passage, each.words): each.quotation() for each in reversed(places)}
    numbers, arithmetic = cited(figure)
    amount = listing(each.text for each in figure.amounts)
    what = f"{option}'s {row.name}{f' ({row.description})' if row.description else ''}"
    # Without the amount, the check could not tell this year's price from last year's in one passage.
    statement = f"{what}: {amount}." if len(figure.amounts) == 1 else f"{what} follows from {amount}."
    claim = Claim(option, row.name, evidence_of(_together(places)), statement, amount)
    return SeatReading(
        cell.model_copy(update={**read, "sourced": True}),
        tuple(quotations[key] for key in dict.fromkeys((each.passage, each.words) for each in places)),
        numbers,
        claim if sources.has_context else None,
        arithmetic,
    )
