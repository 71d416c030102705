"""Finding a quotation in what the seats were given."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import TypedDict

from debatespec.base.text import fold
from debatespec.result import Quotation
from debatespec.sources.cutting import cut
from debatespec.sources.passages import Passage
from debatespec.sources.places import place_of

# A stray letter or two is in every text and proves nothing.
_SHORTEST = 3
# How far apart the two sides of an ellipsis may be, in characters.
_WIDEST_GAP = 400
_TYPOGRAPHY = str.maketrans("‘’“”‐–—−", "''\"\"----", "*`")
_ELLIPSIS = re.compile(r"\[?\.\.\.\]?")
_IN_A_NUMBER = re.compile(r"(?<=\d)[.,]\d|(?<=\d[.,])\d")
_LINE_NUMBER = re.compile(r"^ *\d+\| ?", re.MULTILINE)


def _plain(text: str) -> str:
    """Letter case, spacing, curly quotes and Markdown emphasis do not make a quotation false."""
    return fold(text.translate(_TYPOGRAPHY))


def _splits_a_word(text: str, place: int) -> bool:
    around = text[max(place - 1, 0) : place + 1]
    in_a_number = _IN_A_NUMBER.match(text, place)
    return bool(in_a_number) or (len(around) == 2 and around.isascii() and around.isalnum())


class Address(TypedDict, total=False):
    file: str
    line: int
    place: str | None


class Document:
    """A text that may be quoted. `file` is None for the topic, the background and research."""

    def __init__(self, file: str | None, text: str, option: str | None = None) -> None:
        self.file = file
        self.text = text
        self.option = option  # whose own context or description it is

    @classmethod
    def of_passages(cls, passages: Sequence[Passage]) -> "Document":
        """The parts of one file that were read, in order. The lines between them are left empty."""
        parts, line = [], 1
        for passage in passages:
            parts += ["\n" * (passage.line - line) or " " * bool(parts), passage.text]
            line = passage.last_line
        document = cls(passages[0].file, "".join(parts), passages[0].option)
        document.passages = list(passages)
        return document

    @cached_property
    def passages(self) -> list[Passage]:
        return cut(self.file, self.text, self.option)

    @cached_property
    def _index(self) -> tuple[str, list[int]]:
        """The plain text as one line, and where each of its lines ends."""
        lines = [plain + " " if (plain := _plain(line)) else "" for line in self.text.split("\n")]
        return "".join(lines), list(accumulate(map(len, lines)))

    def address(self, line: int, quoted: str) -> Address:
        """Only a file has one."""
        if self.file is None:
            return {}
        return {"file": self.file, "line": line, "place": place_of(self.file, self.text, line, quoted)}

    def lines_with(self, pieces: Sequence[str]) -> Iterator[int]:
        text, line_ends = self._index
        for start in self._starts(pieces[0], 0, len(text)):
            end = start + len(pieces[0])
            for piece in pieces[1:]:
                following = next(self._starts(piece, end, end + _WIDEST_GAP + len(piece)), None)
                if following is None:
                    break
                end = following + len(piece)
            else:
                yield bisect_right(line_ends, start) + 1

    def _starts(self, piece: str, start: int, end: int) -> Iterator[int]:
        """Whole words only: "40 ms" is not a quotation from "140 ms"."""
        text = self._index[0]
        while (start := text.find(piece, start, end)) >= 0:
            if not _splits_a_word(text, start) and not _splits_a_word(text, start + len(piece)):
                yield start
            start += 1


def locate(text: str, passages: Sequence[Document], near_line: int = 0) -> tuple[Document, int] | None:
    """Where it stands more than once in a passage, the line nearest `near_line` is given."""
    # A review shows its files with line numbers, which a model may copy.
    for wording in dict.fromkeys((text, _LINE_NUMBER.sub("", text))):
        pieces = [bare for piece in _ELLIPSIS.split(_plain(wording)) if (bare := piece.strip(" \"'.,;"))]
        if sum(map(len, pieces)) < _SHORTEST:
            continue
        for passage in passages:
            line = min(passage.lines_with(pieces), key=lambda found: abs(found - near_line), default=None)
            if line:
                return passage, line
    return None


def check_quotation(text: str, passages: Sequence[Document], near_line: int = 0) -> Quotation:
    if found := locate(text, passages, near_line):
        passage, line = found
        return Quotation(text=text, verified=True, **passage.address(line, text))
    return Quotation(text=text, verified=False)
