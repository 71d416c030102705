"""The passages that one page's sentences and cells rest on, each with the quoted words marked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

from markupsafe import Markup

from debatespec.account.values import Citation, Sentence
from debatespec.result import ContextFile
from debatespec.sources.documents import Document
from debatespec.sources.passages import Passage
from debatespec.sources.sentences import sentences, whole_words

_MOST_PASSAGES = 4  # that one quotation runs through
_SHORTEST_FURTHER = 12  # letters. A shorter sentence of a later passage may be in the quotation by chance
_MOST_UNMARKED = 320  # characters on each side of the quoted words
_LINE_LABEL = re.compile(r"^\[line [0-9]+\] ", re.MULTILINE)
_LAST_WORD = re.compile(r"(?<!\S)\S{1,16}$")
_BULLET = re.compile(r"\s*(?:[-*+•>]|#+) +")
_MARK = Markup(
    '<button class="cite" type="button" popovertarget="source-{0}" aria-label="Source {0}: {1}">{0}</button>'
)


@dataclass(frozen=True)
class Piece:
    text: str
    is_quoted: bool
    column: str = ""  # the heading over a row's cell


@dataclass(frozen=True)
class MarkedPassage:
    pieces: list[Piece]
    kind: str = "paragraph"
    above: list[str] = field(default_factory=list)  # the headings and notes that it is read under


class Evidence:
    def __init__(self, context: Sequence[ContextFile]) -> None:
        self._documents = {
            file.path: Document(file.path, _LINE_LABEL.sub("", file.text) if file.is_excerpt else file.text)
            for file in context
        }
        self._excerpts = {file.path for file in context if file.is_excerpt}
        self.numbers: dict[Citation, int] = {}  # in the order in which the page cites them

    def marked(self, text: Sentence) -> Markup:
        """With a numbered button for each of its passages. They never stand alone on a line."""
        numbered = (
            (self.numbers.setdefault(each, len(self.numbers) + 1), each.place) for each in text.citations
        )
        marks = Markup().join(_MARK.format(number, place) for number, place in numbered)
        last = ending[0] if (ending := _LAST_WORD.search(text)) else ""
        return Markup('{}<span class="tight">{}{}</span>').format(text.removesuffix(last), last, marks)

    def passages(self, citation: Citation) -> list[MarkedPassage]:
        """Only the quoted words, where they are from the spec or their passage cannot be found."""
        found = list(self._in_its_file(citation))
        return found or ([MarkedPassage([Piece(citation.words, True)])] if citation.words else [])

    def _in_its_file(self, citation: Citation) -> Iterator[MarkedPassage]:
        document, line = self._documents.get(citation.file or ""), citation.line
        if document and citation.file in self._excerpts:
            line = _line_in_excerpt(document, citation.words)
            citation = replace(citation, line=line)
        if document is None or line is None:
            return
        following = [each for each in document.passages if each.last_line >= line][:_MOST_PASSAGES]
        for passage in following:
            pieces = _cells(passage, citation) if passage.separator else _sentences(passage, citation)
            if any(piece.is_quoted for piece in pieces):
                yield MarkedPassage(pieces, passage.kind, [*passage.headings, *passage.notes])


def _line_in_excerpt(document: Document, words: str) -> int | None:
    """An excerpt's lines are not the file's, so the sentence with which the words begin is looked for."""
    quoted = _letters(words)
    for passage in document.passages if quoted else ():
        for start, end in [(0, len(passage.text))] if passage.separator else sentences(passage):
            own = _letters(whole_words(passage, start, end))
            if own == quoted or (len(own) >= _SHORTEST_FURTHER and quoted.startswith(own)):
                return passage.line_at(start)
    return None


def _cells(row: Passage, citation: Citation) -> list[Piece]:
    is_quoted = _is_quoted(row, (0, len(row.text)), citation)
    columns = [*row.columns, *[""] * len(row.cells)]
    return [Piece(cell, is_quoted, column) for cell, column in zip(row.cells, columns, strict=False) if cell]


def _sentences(passage: Passage, citation: Citation) -> list[Piece]:
    bullet = _BULLET.match(passage.text) if passage.kind != "code" else None
    pieces, done = [], bullet.end() if bullet else 0
    spans = sentences(passage)
    for is_quoted, run in groupby(spans, lambda span: _is_quoted(passage, span, citation)):
        if is_quoted:
            start, *_, end = (edge for span in run for edge in span)
            start, end = max(start, done), len(passage.text[:end].rstrip())
            before = passage.text[done:start]
            before = f"…{before[-_MOST_UNMARKED:]}" if len(before) > _MOST_UNMARKED else before
            pieces += [Piece(before, False), Piece(passage.text[start:end], True)]
            done = end
    after = passage.text[done:]
    return [*pieces, Piece(f"{after[:_MOST_UNMARKED]}…" if len(after) > _MOST_UNMARKED else after, False)]


def _is_quoted(passage: Passage, span: tuple[int, int], citation: Citation) -> bool:
    """A result that was stored without the source's words has only their line."""
    first, last = passage.line_at(span[0]), passage.line_at(len(passage.text[: span[1]].rstrip()))
    is_at_its_line = first <= (citation.line or 0) <= last
    if not citation.words:
        return is_at_its_line
    own, quoted = _letters(whole_words(passage, *span)), _letters(citation.words)
    if is_at_its_line:
        return bool(own) and (own in quoted or quoted in own)
    return first > (citation.line or 0) and len(own) >= _SHORTEST_FURTHER and own in quoted


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold())
