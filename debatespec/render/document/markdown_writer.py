"""The document tree as Markdown that holds no HTML, no image and nothing left open."""

import json
import re
import string
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from typing import Any

from debatespec.base.text import slug
from debatespec.render.document.links import safe_url
from debatespec.render.document.tree import (
    Block,
    Code,
    Directive,
    Heading,
    Inlines,
    ListBlock,
    Paragraph,
    Quote,
    Span,
    Table,
    span_text,
)

_QUOTED_DIRECTIVES = ("verdict", "callout")
_INLINE_MARK = re.compile(
    r"[\\`*|]|(?<![^\W_])_|_(?![^\W_])|\](?=[(:\[])|~(?![0-9$])|(?<=\S)~|&(?=#?\w+;)|#(?=\s*$)|<(?! )"
)
_MARK_CHARACTERS = frozenset("\\`*|_]~&#<")
_ADDRESS = re.compile(r"https?://\S*")
_BLOCK_MARK = re.compile(r"[-+=#>:]|[0-9]+(?=[.)](?:\s|$))")
_EMPHASIS = (("strike", "~~"), ("bold", "**"), ("italic", "*"))
_JSON_ESCAPES = {ord(mark): f"\\u{ord(mark):04x}" for mark in "<!"}
_ZERO_WIDTH_SPACE = "&#8203;"
_RULERS = {"left": "---", "center": ":-:", "right": "--:"}


def to_markdown(blocks: Iterable[Block]) -> str:
    return "\n\n".join(filter(None, map(_block, blocks)))


def escape(text: str) -> str:
    if not _MARK_CHARACTERS.isdisjoint(text):
        text = _INLINE_MARK.sub(lambda mark: "&lt;" if mark[0] == "<" else "\\" + mark[0], text)
    return _ADDRESS.sub(_unlinked_if_faulty, text) if "://" in text else text


def _unlinked_if_faulty(address: re.Match[str]) -> str:
    """GitHub links any bare address, even a malformed one, and would take our escapes as a part of it."""
    is_sound = not re.search(r"[\\{&]", address[0]) and safe_url(address[0].rstrip(".,;:!?)"))
    return address[0] if is_sound else address[0].replace("://", "\\://")


def escape_line_start(line: str) -> str:
    line = line.lstrip()
    mark = _BLOCK_MARK.match(line)
    if not mark:
        return line
    at = mark.end() if mark[0].isdigit() else 0
    return f"{line[:at]}\\{line[at:]}"


def join_inline(parts: Iterable[str]) -> str:
    """Neighbours must not add up to an image, a link or a definition."""
    line = ""
    for part in parts:
        if line[-1:] + part[:1] in ("![", "](", "][", "]:") and not _is_escaped(line):
            line = f"{line[:-1]}\\{line[-1]}"
        line += part
    return line


def span_markdown(span: Span, *, in_cell: bool = False) -> str:
    """Without its emphasis."""
    if span.sources:
        return f" {span.text}"
    if span.code:
        text = code_span(span.text.replace("|", "\\|") if in_cell else span.text)
    else:
        text = escape(span.text)
    if not span.url:
        return text
    url = span.url.replace("(", "%28").replace(")", "%29")
    if span.url == span.text and not span.code:
        return f"<{span.url}>"
    label = text if span.code else re.sub(r"(\\.)|([\[\]])", lambda mark: mark[1] or f"\\{mark[2]}", text)
    return f"[{label}]({url})"


def fenced(text: str, language: str) -> str:
    fence = "`" * max(3, _longest_backticks(text) + 1)
    return f"{fence}{language.replace('`', '')}\n{text}\n{fence}"


def directive_markdown(name: str, arguments: dict[str, Any], body: str) -> str:
    if name == "front-matter":
        # JSON is YAML. Its escapes keep a renderer that knows no front matter from seeing markup.
        values = {key: json.dumps(value, ensure_ascii=False) for key, value in arguments.items() if value}
        lines = (f"{slug(key)}: {value.translate(_JSON_ESCAPES)}" for key, value in values.items())
        return "\n".join(("---", *lines, "---"))
    return _quoted(body) if body and name in _QUOTED_DIRECTIVES else body


def _quoted(markdown: str) -> str:
    return "\n".join(f"> {line}" if line else ">" for line in markdown.split("\n"))


def _block(block: Block) -> str:
    match block:
        case Paragraph():
            lines = (escape_line_start(line).rstrip() for line in _inline(block.spans).split("\n"))
            return "\\\n".join(filter(None, lines))
        case Heading():
            return f"{'#' * block.level} {_inline(block.spans)}".replace("\n", " ")
        case Code():
            return fenced(block.text, block.language)
        case Quote():
            return _quoted(to_markdown(block.children))
        case ListBlock():
            return _list(block)
        case Table():
            rows = [[_inline(cell, in_cell=True) for cell in row] for row in (block.header, *block.rows)]
            table = [f"| {' | '.join(row)} |".replace("\n", "<br>") for row in rows]
            table.insert(1, f"|{'|'.join(_RULERS[align] for align in block.aligns)}|")
            return "\n".join(table)
        case Directive():
            return directive_markdown(block.name, block.arguments, to_markdown(block.children))
        case _:
            return "***"


def _list(block: ListBlock) -> str:
    items = []
    for index, item in enumerate(block.items):
        marker = "- " if block.start is None else f"{block.start + index}. "
        first, *rest = to_markdown(item).split("\n")
        items.append("\n".join([marker + first, *(line and " " * len(marker) + line for line in rest)]))
    return "\n".join(items)


def _inline(spans: Inlines, depth: int = 0, *, in_cell: bool = False) -> str:
    if depth == len(_EMPHASIS):
        # Text is escaped after it is joined, or two harmless halves could make one tag.
        runs = groupby(spans, key=lambda span: (span.code, span.url, span.sources))
        whole = (Span(span_text(run), code=code, url=url, sources=cited) for (code, url, cited), run in runs)
        lines = (
            replace(span, text=span.text.replace("\n", " ")) if span.code or span.url else span
            for span in whole
        )
        return join_inline(span_markdown(span, in_cell=in_cell) for span in lines)
    style, mark = _EMPHASIS[depth]
    groups = [(styled, tuple(run)) for styled, run in groupby(spans, key=lambda span: getattr(span, style))]
    parts = [_inline(run, depth + 1, in_cell=in_cell) for _, run in groups]
    for index, (styled, _) in enumerate(groups):
        text = parts[index]
        if styled and (core := text.strip()):
            parts[index] = text.replace(core, f"{mark}{core}{mark}", 1)
            if index:
                before = parts[index - 1]
                parts[index - 1] = before[:-1] + "".join(_beside_mark(before[-1:], text[0]))
            if index + 1 < len(parts):
                after = parts[index + 1]
                parts[index + 1] = "".join(_beside_mark(after[:1], text[-1])[::-1]) + after[1:]
    return join_inline(parts)


def _beside_mark(outer: str, inner: str) -> tuple[str, str]:
    """How to write the character outside a mark of emphasis, and what to put between the two.

    GitHub prints a mark that touches another, or that stands between punctuation and a letter.
    """
    if inner.isspace() or not outer.strip():
        return outer, ""
    if outer in "*~":
        return outer, _ZERO_WIDTH_SPACE
    is_obeyed = inner.isalnum() or outer in string.punctuation or unicodedata.category(outer)[0] == "P"
    return outer if is_obeyed else f"&#{ord(outer)};", ""


def code_span(text: str) -> str:
    ticks = "`" * (_longest_backticks(text) + 1)
    padding = " " if "`" in text or text != text.strip() else ""
    return f"{ticks}{padding}{text}{padding}{ticks}"


def _longest_backticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _is_escaped(line: str) -> bool:
    before = line[:-1]
    return (len(before) - len(before.rstrip("\\"))) % 2 == 1
