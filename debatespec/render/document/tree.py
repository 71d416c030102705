"""The document tree: what the parser makes and every writer draws. Its text has no control characters."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

Align = Literal["left", "center", "right"]


@dataclass(frozen=True, slots=True)
class Span:
    """A run of text in one style. A newline in it is a line break."""

    text: str
    bold: bool = False
    italic: bool = False
    strike: bool = False
    code: bool = False
    url: str | None = None  # http, https or mailto
    tone: str | None = None  # a name for Theme.tone; only a template can set it
    sources: tuple[tuple[int, str], ...] = ()  # where it is a sentence's mark, each number with its place


Inlines = tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    spans: Inlines


@dataclass(frozen=True, slots=True)
class Heading:
    level: int  # 1-6
    spans: Inlines
    in_prose: bool = False  # a model's or a user's, and so no part of the document's outline


@dataclass(frozen=True, slots=True)
class Code:
    text: str  # with no final newline
    language: str = ""


@dataclass(frozen=True, slots=True)
class Quote:
    children: "Blocks"


@dataclass(frozen=True, slots=True)
class ListBlock:
    items: "tuple[Blocks, ...]"
    start: int | None = None  # None for bullets


@dataclass(frozen=True, slots=True)
class Table:
    """Every row has as many cells as the header."""

    header: tuple[Inlines, ...]
    rows: tuple[tuple[Inlines, ...], ...]
    aligns: tuple[Align, ...]


@dataclass(frozen=True, slots=True)
class Rule:
    pass


@dataclass(frozen=True, slots=True)
class Directive:
    """What Markdown cannot say. A writer that does not know the name draws the children."""

    name: str
    arguments: dict[str, Any] = field(default_factory=dict)
    children: "Blocks" = ()


Block = Paragraph | Heading | Code | Quote | ListBlock | Table | Rule | Directive
Blocks = tuple[Block, ...]


def span_text(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def walk(blocks: Iterable[Block]) -> Iterator[Block]:
    """Every block at any depth, in reading order."""
    for block in blocks:
        yield block
        if isinstance(block, Quote | Directive):
            yield from walk(block.children)
        elif isinstance(block, ListBlock):
            for item in block.items:
                yield from walk(item)


def lines_of(blocks: Iterable[Block]) -> Iterator[Inlines]:
    """The text as styled lines, for a place that cannot hold blocks."""
    for block in walk(blocks):
        if isinstance(block, Paragraph | Heading):
            yield block.spans
        elif isinstance(block, Code):
            yield from ((Span(line, code=True),) for line in block.text.split("\n") if line.strip())
        elif isinstance(block, Table):
            for row in (block.header, *block.rows):
                yield joined(row, " | ")


def joined(parts: Iterable[Inlines], separator: str) -> Inlines:
    return tuple(span for part in parts for span in (Span(separator), *part))[1:]


def plain_text(blocks: Iterable[Block]) -> str:
    return "\n".join(map(span_text, lines_of(blocks)))
