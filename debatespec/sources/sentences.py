"""The sentences of a passage, and the clauses of a sentence, as spans of its text."""

import re
from functools import lru_cache
from itertools import pairwise

from debatespec.base.words import STOP_WORDS
from debatespec.sources.passages import Passage

Span = tuple[int, int]

NEGATION = re.compile(r"\b(?:not|no|never|cannot|neither|nor|none|without|unable)\b|n['’]t\b", re.IGNORECASE)
# A line shorter than this was ended by its writer, and not by the margin.
_SHORT_LINE = 55
_END = re.compile(r"[.!?][\"”’)*]*\s+|[。！？]\s*|\n\s*")
_ABBREVIATION = re.compile(
    r"(?:\b(?:e\.g|i\.e|approx|incl|excl|ex|vs|ca|est|nr|mr|mrs|(?-i:Ms)|dr|rs)|^\W*\d+)\.$", re.I
)
_LABEL = re.compile(r"[^\W\d][^\n:.,]{0,40}:\s")
_CLAUSE_EDGE = re.compile(
    r"(?:[;，；]|,(?=\s)|\s[-–—](?=\s+[^\W\d])|—"
    r"|\s(?=(?:and|but|while|whereas|or|plus|versus|vs|against|compared|although|though|then|\+)\.?\s))\s*",
    re.IGNORECASE,
)
_PIPE = re.compile(r"(?<!\\)\|")
_EMPHASIS = re.compile(r"\*\*|__|`|(?<![\w*])[*_](?=\S)([^*_\n]+)(?<=\S)[*_](?![\w*])")


def unmarked(text: str) -> str:
    """With spaces for Markdown's emphasis, so that every offset stays the same."""
    return _EMPHASIS.sub(lambda found: f" {found[1]} " if found[1] else " " * len(found[0]), text)


@lru_cache(maxsize=1024)
def sentences(passage: Passage) -> tuple[Span, ...]:
    """They cover the whole text. A row's are its cells, and those of code its lines."""
    text = passage.text
    if passage.separator:
        return _cell_spans(passage)
    if passage.kind == "code":
        starts = [found.end() for found in re.finditer("\n", text)]
    else:
        starts = [found.end() for found in _END.finditer(text) if _ends_sentence(text, found)]
    return tuple(pairwise([0, *starts, len(text)]))


def _ends_sentence(text: str, found: re.Match[str]) -> bool:
    before, following = text[: found.start()].rpartition("\n")[2], text[found.end() : found.end() + 1]
    if not following:
        return False
    if found[0][0] != "\n":
        is_abbreviation = _ABBREVIATION.search(before[-12:] + found[0][0]) or (
            re.search(r"\b[a-z]\.[a-z]$", before) and not following.isupper()  # "p.a." may end one too
        )
        return not is_abbreviation and (not following.islower() or found[0][0] != "." or "\n" in found[0])
    last_word = before.rstrip().rpartition(" ")[2].lower()
    if last_word in STOP_WORDS - {"no"} or last_word in ("per", "plus") or last_word.endswith((",", ":")):
        return False
    is_label = bool(_LABEL.match(text, found.end()))
    return is_label or (len(before) < _SHORT_LINE and following.isupper())


def _cell_spans(passage: Passage) -> tuple[Span, ...]:
    """One for each of `passage.cells`, less the separators and the quotes around it."""
    text = passage.text
    if passage.separator == "|":
        edges = [found.start() for found in _PIPE.finditer(text)]
    else:
        cell_or_edge = re.finditer(rf'"[^"]*"|({re.escape(passage.separator)})', text)
        edges = [found.start() for found in cell_or_edge if found[1]]
    spans = [(start + 1, end) for start, end in pairwise([-1, *edges, len(text)])]
    if passage.separator == "|" and text.rstrip().endswith("|"):
        spans.pop()
    trimmed = []
    for start, end in spans[-len(passage.cells) :]:
        cell = text[start:end]
        start += len(cell) - len(cell.lstrip(' "'))
        trimmed.append((start, start + len(cell.strip(' "'))))
    return tuple(trimmed)


def clauses(text: str, sentence: Span) -> list[Span]:
    """A clause begins with the word that joins it on, such as "but"."""
    start, end = sentence
    edges = (found.end() for found in _CLAUSE_EDGE.finditer(text, start, end))
    return list(pairwise([start, *(edge for edge in edges if edge < end), end]))


def index_at(spans: tuple[Span, ...] | list[Span], offset: int) -> int:
    return max((index for index, (start, _) in enumerate(spans) if start <= offset), default=0)


def whole_words(passage: Passage, start: int, end: int) -> str:
    """The whole sentences that hold a span, or the whole row, so that no "not" is lost."""
    if passage.separator:
        return passage.words
    spans = sentences(passage)
    first, last = spans[index_at(spans, start)], spans[index_at(spans, max(start, end - 1))]
    words = passage.text[first[0] : last[1]]
    if passage.kind != "code":
        words = re.sub(r"^\s*(?:[-*+•▪◦–>]|#+) +|\*\*", "", words)
    return " ".join(words.split())


def statements(passage: Passage) -> list[str]:
    """A row whole, or each sentence. A contract strings many terms into one, so it is cut at semicolons."""
    if passage.separator:
        return [passage.words]
    whole = (whole_words(passage, *span) for span in sentences(passage))
    return [part.strip() for each in whole for part in each.split(";")]
