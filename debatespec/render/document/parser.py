"""The one parser: Markdown to the document tree. HTML stays text, and an image becomes a link."""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any, cast

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.token import Token

from debatespec.base.text import clean
from debatespec.render.document.links import safe_url
from debatespec.render.document.prose_rules import allow_cjk_emphasis, read_as_meant
from debatespec.render.document.tree import (
    Align,
    Block,
    Blocks,
    Code,
    Heading,
    Inlines,
    ListBlock,
    Paragraph,
    Quote,
    Rule,
    Span,
    Table,
    span_text,
)

_MAX_NESTING = 20
_STYLES = {"strong": "bold", "em": "italic", "s": "strike"}
# With any {placeholder} or <placeholder> in it, so that a pattern of an address is not cut down to a link.
_BARE_URL = re.compile(
    r"(https?://(?:[!#-'*-;=?-Z\\^_a-z~]|\([\w.,%-]*\)|\{[\w-]*\}|(?<=[/:=.])<[\w-]*>)+(?<![.,;:!?'*]))",
    re.ASCII,
)
_BREAK_TAG = re.compile(r"<br ?/?>", re.IGNORECASE)
_LABEL = re.compile(r"\w[\w -]{0,30}:(?:\s|$)")
_SHORTEST_WRAPPED_LINE = 60
_CONTAINER_MARKS = re.compile(r"^(?:\s*>)*\s*")


@functools.lru_cache(maxsize=512)
def parse_prose(text: str, under: int = 0) -> Blocks:
    """A model's or a user's text, on its own. Its headings come out below level `under`."""
    return _TreeBuilder(clean(text), under, as_meant=True).document()


@functools.lru_cache(maxsize=512)
def parse_markdown(text: str, under: int | None = None) -> Blocks:
    """What a template wrote, by CommonMark's letter. With `under`, its headings move as those of prose do."""
    return _TreeBuilder(clean(text), under, as_meant=False).document()


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return True  # safe_url decides, later: a refused address is still shown

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


@functools.cache
def _parser(as_meant: bool) -> MarkdownIt:
    options = {"html": False, "maxNesting": _MAX_NESTING, "inline_definitions": True}
    parser = _Parser("commonmark", options).enable(["table", "strikethrough"])
    return parser.use(read_as_meant if as_meant else allow_cjk_emphasis)


class _TreeBuilder:
    def __init__(self, text: str, prose_under: int | None, *, as_meant: bool) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.references: dict[str, Any] = {}
        self.as_meant = as_meant
        self.tokens = _parser(as_meant).parse(text, self.references)
        self.in_prose = prose_under is not None
        used = sorted({token.tag for token in self.tokens if token.type == "heading_open"})
        self.levels = {
            tag: int(tag[1]) if prose_under is None else min(prose_under + rank, 6)
            for rank, tag in enumerate(used, 1)
        }

    def document(self) -> Blocks:
        # Past its nesting limit the parser drops text, so such a text is shown as it was typed.
        if any(token.level >= _MAX_NESTING - 2 for token in self.tokens):
            return (Code(self.text.strip("\n")),)
        return self.blocks(iter(self.tokens))

    def blocks(self, tokens: Iterator[Token]) -> Blocks:
        found: list[Block] = []
        for token in tokens:
            if token.nesting < 0:
                break
            found.append(self.block(token, tokens))
        return tuple(found)

    def block(self, token: Token, tokens: Iterator[Token]) -> Block:
        match token.type:
            case "paragraph_open":
                return Paragraph(self.enclosed(tokens))
            case "heading_open":
                return Heading(self.levels[token.tag], self.enclosed(tokens), self.in_prose)
            case "fence" | "code_block":
                return Code(clean(token.content).removesuffix("\n"), token.info.strip())
            case "blockquote_open":
                return Quote(self.blocks(tokens))
            case "bullet_list_open" | "ordered_list_open":
                items = []
                while next(tokens).nesting > 0:
                    items.append(self.blocks(tokens))
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                return ListBlock(tuple(items), start)
            case "table_open":
                return self.table(tokens)
            case "definition":
                title = f" {token.meta['title']}" if token.meta["title"] else ""
                return Paragraph(_linked(Span(clean(f"[{token.meta['label']}]: {token.meta['url']}{title}"))))
            case _:
                return Rule()

    def table(self, tokens: Iterator[Token]) -> Table:
        rows: list[list[Inlines]] = []
        aligns: list[Align] = []
        line = 0
        while (token := next(tokens)).type != "table_close":
            if token.type == "tr_open":
                rows.append([])
                line = token.map[0] if token.map else 0
            elif token.type in ("th_open", "td_open"):
                if token.tag == "th":
                    aligns.append(cast(Align, str(token.attrs.get("style", "left")).rpartition(":")[2]))
                rows[-1].append(_cell(self.enclosed(tokens)))
            elif token.type == "tr_close" and len(rows) > 1:
                rows[-1][-1] += self.extra_cells(line, len(aligns))
        return Table(tuple(rows[0]), tuple(map(tuple, rows[1:])), tuple(aligns))

    def extra_cells(self, line: int, columns: int) -> Inlines:
        """What the parser drops from a row that is longer than the header."""
        cells = escapedSplit(_CONTAINER_MARKS.sub("", self.lines[line]).strip().removeprefix("|"))
        extra = " | ".join(cell.strip() for cell in cells[columns:] if cell.strip())
        if not extra:
            return ()
        (inline,) = _parser(self.as_meant).parseInline(f" | {extra}", self.references)
        return _cell(self.spans(inline.children or []))

    def enclosed(self, tokens: Iterator[Token]) -> Inlines:
        inline, _closing = next(tokens), next(tokens)
        return self.spans(inline.children or [])

    def spans(self, tokens: Sequence[Token]) -> Inlines:
        found: list[Span] = []
        styles, line_start = [Span("")], 0
        links: list[tuple[Token, int]] = []
        tokens = [token for token in tokens if token.content or token.type != "text"]
        for index, token in enumerate(tokens):
            style = styles[-1]
            if token.nesting > 0 and token.tag == "a":
                styles.append(replace(style, url=safe_url(str(token.attrs["href"]))))
                links.append((token, len(found)))
            elif token.nesting > 0:
                change: dict[str, Any] = {_STYLES[token.tag]: True}
                styles.append(replace(style, **change))
            elif token.nesting < 0:
                styles.pop()
                if token.tag == "a":
                    opening, start = links.pop()
                    found += _rest_of_link(opening, span_text(found[start:]), styles[-1])
            elif token.type == "image":
                alt = span_text(self.spans(token.children or []))
                title = f" {token.attrs['title']}" if "title" in token.attrs else ""
                found += _linked(
                    replace(style, text=clean(f"{alt} (image: {token.attrs['src']}{title})".lstrip()))
                )
            elif token.type == "softbreak":
                following = tokens[min(index + 1, len(tokens) - 1)]
                kept = self.as_meant and not _is_wrapped(span_text(found[line_start:]), following)
                found.append(replace(style, text="\n" if kept else " "))
                line_start = len(found)
            elif token.type == "hardbreak":
                found.append(replace(style, text="\n"))
                line_start = len(found)
            elif token.type == "code_inline":
                found.append(replace(style, text=token.content, code=True))
            else:
                found += _linked(replace(style, text=clean(token.content)))
        runs = groupby((span for span in found if span.text), key=_style_of)
        return tuple(Span(span_text(run), *style) for style, run in runs)


def _style_of(span: Span) -> tuple[bool, bool, bool, bool, str | None]:
    return span.bold, span.italic, span.strike, span.code, span.url


def _is_wrapped(line: str, after: Token) -> bool:
    """People wrap a sentence over lines; models end a line where they mean a break."""
    if line.endswith(":") or _LABEL.match(after.content):
        return False
    if after.type == "text" and after.content[0].islower():
        return True
    starts_an_item = after.type == "strong_open" or (after.type == "text" and not after.content[0].isalnum())
    return len(line) >= _SHORTEST_WRAPPED_LINE and not starts_an_item


def _linked(span: Span) -> Inlines:
    if span.url or "://" not in span.text:
        return (span,)
    parts = _BARE_URL.split(span.text)
    urls = {part: safe_url(part) for part in parts[1::2] if "{" not in part and "<" not in part}
    return tuple(replace(span, text=part, url=urls.get(part)) for part in parts if part)


def _rest_of_link(opening: Token, label: str, style: Span) -> Inlines:
    """Its title, and its address where no click would reach it."""
    address = str(opening.attrs["href"])
    hidden = address if address != label and not (label and safe_url(address)) else ""
    rest = f"{hidden} {opening.attrs.get('title', '')}".strip()
    return _linked(replace(style, text=clean(f" ({rest})"))) if rest else ()


def _cell(spans: Inlines) -> Inlines:
    """`<br>` is the only way to break a line in a cell, and models use it."""
    return tuple(span if span.code else replace(span, text=_BREAK_TAG.sub("\n", span.text)) for span in spans)
