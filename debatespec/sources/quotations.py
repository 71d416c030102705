"""Finding the passage at which a quotation points."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from debatespec.base.words import STOP_WORDS
from debatespec.result import Quotation
from debatespec.sources.documents import Document, Sources, searchable
from debatespec.sources.passages import Passage
from debatespec.sources.sentences import NEGATION, sentences, whole_words
from debatespec.sources.whose import is_anothers, whose

# A stray letter or two is in every text and proves nothing.
_SHORTEST = 3
_WIDEST_GAP = 80  # words between the two sides of an ellipsis
_MOST_PLACES = 300  # tried in one document
_MOST_WORDS = 400
_ENOUGH = 0.7  # of a loose quotation's words must be in the passage
_UNSPACED = "\u0e00-\u0fff\u3040-\u30ff\u3400-\u9fff"
# Letter case, spacing, punctuation and emphasis do not make a quotation false. A sign or an operator does.
_TOKEN = re.compile(
    rf"[{_UNSPACED}]|(?:[^\W\d_{_UNSPACED}]|[\u00ad\u0300-\u036f\u0900-\u0dff])+|\d+|(?<=\d)[.,](?=\d)"
    r"|[$€£¥₹%<>=≤≥]|!(?==)|(?<=\S )\+|(?<![\w%])[-−](?=[$€£¥₹]?\d)"
)
_ELLIPSIS = re.compile(r"\[?(?:\.\.\.|…)\]?")
_PIECE_EDGE = re.compile(r"\[?(?:\.\.\.|…)\]?|(?<=[.!?;])[\"”]?\s+|\n|\"\s*(?:,|and)\s*\"|\s[-•]\s")
_LINE_NUMBER = re.compile(r"^ *\d+\| ?", re.MULTILINE)
_PAGE_NUMBER = re.compile(r"\W*(?:page )?\d+(?: ?(?:of|/) ?\d+)?\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Found:
    """A span of a passage."""

    document: Document
    passage: Passage
    start: int
    end: int
    exact: bool = True  # the quotation has these very words
    further: tuple["Found", ...] = ()  # the other passages that the same quotation runs into or joins on
    missing: tuple[str, ...] = ()  # a loose quotation's words that the source does not have

    @property
    def parts(self) -> list["Found"]:
        return [replace(self, further=()), *self.further]

    @property
    def line(self) -> int:
        return self.passage.line_at(self.start)

    @property
    def words(self) -> str:
        """The source's own, as whole sentences or rows."""
        return " ".join(dict.fromkeys(whole_words(each.passage, each.start, each.end) for each in self.parts))

    def quotation(self, text: str = "") -> Quotation:
        """`text` is what a model wrote. Without it, the source speaks for itself."""
        # Pieces that a model joined do not stand together in the source.
        file, words = self.passage.file, (self if self.exact else self.parts[0]).words
        return Quotation(
            text=text or words,
            verified=self.exact or not text,
            file=file,
            line=self.line if file else None,
            place=self.document.place(self.passage, self.passage.text[self.start : self.end]),
            words=words,
        )


class _Token(NamedTuple):
    word: str
    start: int
    end: int


@lru_cache(maxsize=4096)
def _tokens(text: str) -> tuple[_Token, ...]:
    return tuple(
        _Token(searchable(each[0]).replace("−", "-"), *each.span()) for each in _TOKEN.finditer(text)
    )


def _words(text: str) -> list[str]:
    return [token.word for token in _tokens(text)]


def check_quotation(text: str, documents: Sequence[Document], near_line: int = 0) -> Quotation:
    """Verified only word for word. Of several places in a document, it has the one nearest `near_line`."""
    for document in documents:
        if places := list(islice(_exact(text, document, near_line), _MOST_PLACES if near_line else 1)):
            return min(places, key=lambda each: abs(each.line - near_line)).quotation(text)
    return Quotation(text=text, verified=False)


def find(text: str, sources: Sources, option: str = "") -> Found | None:
    """The likeliest place, even for a careless quotation. A place that is about `option` comes first."""

    def rank(found: Found) -> int:
        spans = [(each.passage, each.start, each.end) for each in found.parts]
        if not option or any(option in whose(each, sources.options, *span) for each, *span in spans):
            return 0
        return 1 + all(is_anothers(each, sources.options, option, *span) for each, *span in spans)

    def best(places: Iterator[Found]) -> Found | None:
        others = []
        for found in places:
            if not rank(found):
                return found
            others.append(found)
        return min(others, key=rank, default=None)

    def exact(words: str) -> Found | None:
        return best(each for document in sources.documents for each in _exact(words, document))

    def loose(words: str) -> Found | None:
        scored = [each for document in sources.documents for each in _loose(words, document, option)]
        return best(found for _, found in sorted(scored, key=lambda each: -each[0]))

    if found := exact(text):
        return found
    pieces = [piece for piece in _PIECE_EDGE.split(text)[:12] if len(_words(piece)) > 1]
    parts = [each for piece in pieces if len(pieces) > 1 and (each := exact(piece) or loose(piece))]
    if len(parts) < max(len(pieces), 1) and (whole := loose(text)):
        parts = [whole]
    if not parts:
        return None
    first, *further = (part for each in sorted(parts, key=rank) for part in each.parts)
    had = {word for each in (first, *further) for word in _words(f"{each.words} {_above(each.passage)}")}
    had.update(_words(option))
    missing = tuple(text[start:end] for word, start, end in _tokens(text) if word not in had)
    return replace(first, exact=False, further=tuple(further), missing=missing)


def _exact(text: str, document: Document, near_line: int = 0) -> Iterator[Found]:
    # A review shows its files with line numbers, which a model may copy.
    for wording in dict.fromkeys((text, _LINE_NUMBER.sub("", text))):
        pieces = [words for piece in _ELLIPSIS.split(wording) if (words := _words(piece))]
        longest = sorted({word for piece in pieces for word in piece}, key=lambda each: (-len(each), each))[
            :5
        ]
        if sum(len(word) for piece in pieces for word in piece) < _SHORTEST:
            continue
        if not all(word in document.searchable_text for word in longest):
            continue
        opening = pieces[0][0]
        reach = 2 + sum(map(len, pieces)) // 2 + 4 * len(pieces)
        starts = _openings(document, opening, min(longest, key=document.searchable_text.count), reach)
        if near_line:
            starts.sort(key=lambda index: abs(document.passages[index].line - near_line))
        for index in starts[:_MOST_PLACES]:
            yield from _starting_in(document, index, pieces)


def _openings(document: Document, opening: str, rarest: str, reach: int) -> list[int]:
    """The passages in which a quotation may start: at or shortly before one that has its rarest word."""
    texts = document.searchable_passages
    holding = [index for index, text in enumerate(texts) if rarest in text]
    before = (index - back for index in holding[:_MOST_PLACES] for back in range(1, min(reach, index) + 1))
    near = [index for index in dict.fromkeys((*holding, *before)) if opening in texts[index]]
    return sorted(near[:_MOST_PLACES]) + near[_MOST_PLACES:]


def _starting_in(document: Document, index: int, pieces: list[list[str]]) -> Iterator[Found]:
    first = document.passages[index]
    run = [(first, token) for token in _tokens(first.text)]
    wanted = len(run) + sum(map(len, pieces)) + _WIDEST_GAP * (len(pieces) - 1)
    starts = [place for place, (_, token) in enumerate(run) if token.word == pieces[0][0]]
    last_line = first.last_line
    for passage in document.passages[index + 1 : index + 40] if starts else ():
        if len(run) >= wanted or passage.line > last_line + 6:  # a searched file has gaps
            break
        last_line = passage.last_line
        if not (passage.place and _PAGE_NUMBER.fullmatch(passage.text)):
            run += [(passage, token) for token in _tokens(passage.text)]
    words = [token.word for _, token in run]
    for start in starts:
        end = _end_of(pieces, words, start)
        if end and not _cuts_a_number(run, start) and not _cuts_a_number(run, end):
            spans: dict[Passage, list[_Token]] = {}
            for passage, token in run[start:end]:
                spans.setdefault(passage, []).append(token)
            found, *further = (
                Found(document, each, held[0].start, held[-1].end) for each, held in spans.items()
            )
            yield replace(found, further=tuple(further))


def _end_of(pieces: list[list[str]], words: list[str], start: int) -> int | None:
    """Where the pieces end, if they stand in order from `start` and no ellipsis hides a negation."""
    end = start
    for number, piece in enumerate(pieces):
        places = range(end, end + (_WIDEST_GAP if number else 0) + 1)
        place = next((each for each in places if words[each : each + len(piece)] == piece), None)
        if place is None or NEGATION.search(" ".join(words[end:place]).replace("n t", "n't")):
            return None
        end = place + len(piece)
    return end


def _cuts_a_number(run: list[tuple[Passage, _Token]], edge: int) -> bool:
    """ "$40" is no quotation from "$40,000" or "$40k", and "3" none from "S3"."""
    if not 0 < edge < len(run):
        return False
    (passage, before), (following, after) = run[edge - 1], run[edge]
    if passage is not following or before.end != after.start:
        return False
    marks = "." if passage.separator == "," else ".,"
    is_word = before.word.isascii() and after.word.isascii() and (before.word + after.word).isalnum()
    return is_word or before.word in marks or after.word in marks


def _above(passage: Passage) -> str:
    return " ".join((passage.file or "", *passage.headings, *passage.columns, *passage.notes))


def _loose(text: str, document: Document, option: str) -> Iterator[tuple[float, Found]]:
    """The sentences that have most of a quotation's words, each with the share that it has."""
    name = set(_words(option))
    wanted = {word for word in _words(text)[:_MOST_WORDS] if word.isalnum()} - STOP_WORDS
    if not (wanted := wanted - name) or sum(map(len, wanted)) < _SHORTEST:
        return
    if sum(word in document.searchable_text for word in wanted) < _ENOUGH * len(wanted) - 1:
        return
    counts = [sum(word in each for word in wanted) for each in document.searchable_passages]
    for index in sorted(range(len(counts)), key=lambda each: -counts[each])[:30]:
        passage = document.passages[index]
        above = wanted.intersection(_words(_above(passage)))
        spans = [(0, len(passage.text))] if passage.separator else list(sentences(passage))
        pairs = [(first[0], second[1]) for first, second in pairwise(spans)]
        scored = []
        for start, end in (*spans, *pairs):
            own = [
                each for each in _tokens(passage.text) if start <= each.start < end and each.word in wanted
            ]
            had = {each.word for each in own} | above
            is_near = len(had) >= _ENOUGH * len(wanted) or (len(had) == 2 == len(wanted) - 1)
            if own and is_near:
                scored.append(
                    (len(had) / len(wanted), Found(document, passage, own[0].start, own[-1].end, False))
                )
        if scored:
            top = max(share for share, _ in scored)
            yield from (each for each in scored[:8] if each[0] == top)
