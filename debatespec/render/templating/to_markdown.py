"""A template to a .md file. Replay writes many, so the parser runs only for text that needs it."""

import functools
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from debatespec.base.text import clean
from debatespec.render.document.markdown_writer import (
    directive_markdown,
    escape_line_start,
    fenced,
    join_inline,
    span_markdown,
    to_markdown,
)
from debatespec.render.document.tree import Span
from debatespec.render.templating.draft import (
    SLOT,
    SLOT_START,
    DirectiveCall,
    Insertion,
    Isolated,
    Prose,
    Verbatim,
    draft,
)

_BLANK_LINES = re.compile(r"\n{3,}")
_OPENING_FENCE = re.compile(r"(`{3,})[^`]*")
_HEADING = re.compile(r"(#{1,6})(?: |$)")
_INLINE_RISK = re.compile(r"<[A-Za-z/!?]|!\[|\]:|\]\((?!https?://)|```|~~~")
# A heading inside something, or nesting so deep that a parser may give up on the rest of the file.
_LINE_RISK = re.compile(r"[\s>*+\-0-9.)]*#|[\s>*+\-0-9.)]{12}|[ >*+\-0-9.)]*\t")
# Code, and emphasis around whole words, which every reader of Markdown takes the same way.
# Each branch opens with its mark, so that the search skips quickly over words.
_PLAIN_MARKUP = re.compile(
    r"`(?<![`\\]`)[^`]+`(?!`)"
    r"|\*(?<![^\s(]\*)(\*?)(?=\w)[^*_~\\`]{1,300}+(?<=[\w.:!?%)])\*\1(?=[\s,.:;)]|$)"
)
# What prose_rules may read otherwise than GitHub does.
_DOUBTFUL_MARK = re.compile(
    r"[*\\]|(?<![^\W_])_|_(?![^\W_])|\S~|>[0-9$=]"
    r"|://(?![\w.-]+(?:/[\w./?=&#%-]*)?(?:[\s),]|$))"
)
_STARTS_A_BLOCK = re.compile(r" *(?:[-*+] +\S|1\. +\S)")
_NEXT_NUMBER = re.compile(r" *[0-9]+\. +\S")
_ITEM_START = re.compile(r"(?:- |[0-9]+\. )?")


def render_markdown(name: str, data: Mapping[str, Any], project_root: Path, under: int = 0) -> str:
    """`under` is the level of the heading that the text will follow."""
    written = draft(name, data, project_root)
    if written.built_in:
        return _Splicer(written.slots, under).text(written.markdown) + "\n"
    # A project's template may put a slot anywhere, even inside a code span, and only the parser can tell.
    from debatespec.render.templating.to_tree import fill

    return to_markdown(fill(written, under)) + "\n"


def isolate(prose: str, under: int) -> str:
    """Markdown that says the same, with its headings below level `under`, and cannot affect what follows."""
    scanned = _scan(prose)
    if scanned is None:
        from debatespec.render.document.parser import parse_prose

        return to_markdown(parse_prose(prose, under))
    ranks = sorted({level for level, _ in scanned if level})
    return "\n".join(
        "#" * min(under + ranks.index(level) + 1, 6) + line[level:] if level else line
        for level, line in scanned
    )


@functools.lru_cache(maxsize=256)
def _scan(prose: str) -> list[tuple[int, str]] | None:
    """Each line with its heading level. None where it takes the parser to be sure of the structure."""
    scanned: list[tuple[int, str]] = []
    fence = previous = ""
    for line in clean(prose).strip("\n").rstrip().split("\n"):
        level = 0
        if fence:
            if fence in line and not re.fullmatch("`+ *", line):
                return None
            fence = "" if fence in line else fence
        elif opening := _OPENING_FENCE.fullmatch(line):
            fence = opening[1]
        elif _INLINE_RISK.search(line) or _is_doubtful(line):
            return None
        elif heading := _HEADING.match(line):
            level = len(heading[1])
        elif _LINE_RISK.match(line) or _may_run_on(previous, line):
            return None
        elif "|" in previous and line.count("|") > previous.count("|"):
            return None  # a row with extra cells, which a renderer would drop
        scanned.append((level, line))
        previous = line
    if scanned[0][1][:1].isspace():
        return None
    return [*scanned, (0, fence)] if fence else scanned


def _is_doubtful(line: str) -> bool:
    rest = _PLAIN_MARKUP.sub("'", line.lstrip(" ").removeprefix("* "))
    return any(mark in rest for mark in "*\\_~>/") and bool(_DOUBTFUL_MARK.search(rest))


def _may_run_on(previous: str, line: str) -> bool:
    """Whether GitHub might join the line to the one above it, where its author meant a break."""
    if not previous.strip() or not line.strip():
        return False
    is_row = previous.startswith("|") and line.startswith("|")
    is_next_item = _NEXT_NUMBER.match(previous) and _NEXT_NUMBER.match(line)
    return not (is_row or is_next_item or _STARTS_A_BLOCK.match(line) or _HEADING.match(previous))


class _Splicer:
    """Fills a built-in template, which puts a block on a line of its own and text in no code span."""

    def __init__(self, slots: list[Insertion], level: int) -> None:
        self.slots = slots
        self.level = level

    def text(self, markdown: str) -> str:
        return "\n\n".join(filter(None, self.chunks(_BLANK_LINES.sub("\n\n", markdown))))

    def chunks(self, markdown: str) -> Iterator[str]:
        lines: list[str] = []
        for line in markdown.split("\n"):
            if line.startswith("#") and (heading := _HEADING.match(line)):
                self.level = len(heading[1])
            if SLOT_START not in line or len(parts := SLOT.split(line)) == 1:
                lines.append(line.rstrip())
                continue
            slots = [self.slots[int(number)] for number in parts[1::2]]
            spans = [slot for slot in slots if isinstance(slot, Span)]
            if len(spans) == len(slots):
                lines.append(_line(parts, spans))
            else:
                yield "\n".join(lines).strip("\n")
                yield from map(self.block, slots)
                lines = []
        yield "\n".join(lines).strip("\n")

    def block(self, slot: Insertion) -> str:
        if isinstance(slot, Isolated):
            return slot.strip()
        if isinstance(slot, Prose):
            return isolate(slot, self.level)
        if isinstance(slot, Verbatim):
            return fenced(slot.text.removesuffix("\n"), slot.language)
        assert isinstance(slot, DirectiveCall)
        return directive_markdown(slot.name, slot.arguments, self.text(slot.body))


def _line(parts: list[str], spans: list[Span]) -> str:
    in_cell = parts[0].startswith("|")
    bold = False
    for index, span in enumerate(spans):
        before, _, after = parts[2 * index : 2 * index + 3]
        bold ^= before.count("**") % 2 == 1
        text = span_markdown(span, in_cell=in_cell)
        # Emphasis does not open or close beside a space.
        text = text.lstrip() if bold and before.endswith("**") else text
        parts[2 * index + 1] = text.rstrip() if bold and after.startswith("**") else text
    if _ITEM_START.fullmatch(parts[0]):
        return parts[0] + escape_line_start(join_inline(parts[1:])).rstrip()
    return join_inline(parts).rstrip()
