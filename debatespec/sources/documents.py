"""All that the seats read. A file is cut into passages only when something is looked for in it."""

import unicodedata
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from debatespec.sources.cutting import cut
from debatespec.sources.items import ContextItem
from debatespec.sources.passages import Passage
from debatespec.sources.places import place_of


def searchable(text: str) -> str:
    """The form in which a word is looked for, before any passage is read closely."""
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKC", text).casefold().replace("\u00ad", "")


class Document:
    """A text that may be quoted. `file` is None for the topic, the background, a description and research."""

    def __init__(self, file: str | None, text: str, option: str | None = None) -> None:
        self.file = file
        self.text = text
        self.option = option  # whose own context or description it is

    @classmethod
    def of_passages(cls, passages: Sequence[Passage]) -> "Document":
        """The parts of one file that were read, in order. The lines between them are left empty."""
        parts: list[str] = []
        line = 1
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
    def searchable_text(self) -> str:
        return searchable(self.text)

    @cached_property
    def searchable_passages(self) -> list[str]:
        return [searchable(passage.text) for passage in self.passages]

    @cached_property
    def digits(self) -> set[str]:
        return {digit for digit in "0123456789" if digit in self.searchable_text}

    def around(self, passage: Passage, reach: int) -> list[Passage]:
        """The passage, with up to `reach` others on each side."""
        index = bisect_left(self.passages, passage.start, key=lambda each: each.start)
        return self.passages[max(index - reach, 0) : index + reach + 1]

    def place(self, passage: Passage, quoted: str) -> str | None:
        """In a workbook, `quoted` picks the cell of the row."""
        if passage.place and passage.separator and self.file:
            return place_of(self.file, self.text, passage.line, quoted) or passage.place
        return passage.place


def document_of(item: ContextItem, option: str | None = None) -> Document:
    if item.passages:
        return Document.of_passages([replace(each, option=option) for each in item.passages])
    return Document(item.path, item.text, option)


class Sources:
    """The documents, as they are read for one point's options. It is cheap to make."""

    def __init__(self, documents: Sequence[Document], options: Sequence[str] = ()) -> None:
        self.documents = documents
        self.options = tuple(options)

    @property
    def has_context(self) -> bool:
        return any(document.file for document in self.documents)
