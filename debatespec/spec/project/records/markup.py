"""A record's text as plain blocks under their headings, whichever markup it was written in."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from debatespec.base.text import fold, one_line

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_STRUCK_TAG = re.compile(r"<(/?)(?:s|del|strike)\b", re.IGNORECASE)
_SECTION_NUMBER = re.compile(r"^(?:[\d.)]+|[ivx]+\.|[^\w\s]+)\s+")
_BOLD_ALONE = re.compile(r"(\*\*|__)(status|context|decision(?: outcome)?|consequences):?\1:?", re.IGNORECASE)

# Each is a pattern for one line of AsciiDoc, and the Markdown for it.
_ASCIIDOC = [
    (r"^(=+) ", lambda found: "#" * len(found[1]) + " "),
    (r"^:(?:revdate|date):", "- Date:"),
    (r"^:(status|super[sc]eded[-_ ]by):", r"- \1:"),
    (r"^(:[\w-]+!?:.*|//.*|\[[^\]]*\]+|\.\w.*|={4,}|\*{4,}|\+)$", ""),
    (r"^(-{4,}|\.{4,})$", "```"),
    (r"^(\*{1,5}|\.{1,5}) ", lambda found: "  " * (len(found[1]) - 1) + "- "),
    (r"^([\w ]+):: ", r"- \1: "),
    (r"\[\.?line-through\]#+([^#]*)#+", r"~~\1~~"),
    (r"image::?([^\s\[]+)\[([^\]]*)\]", r"![\2](\1)"),
    (r"(?:link:|xref:|(?=https?://))([^\s\[]+)\[([^\]]+)\]", r"[\2](\1)"),
    (r"<<([^,>]+),\s*([^>]+)>>", r"[\2](\1)"),
    (r"(?<![\w*])\*(\w[^*]*)\*(?![\w*])", r"**\1**"),
]
_ASCIIDOC_TABLE = re.compile(r"^\|===+\n(.*?)^\|===+$", re.DOTALL | re.MULTILINE)
_UNDERLINED = re.compile(r"^(?:([=\-~^*#])\1{2,}\n)?(\w.*)\n([=\-~^*#])\3{2,}$", re.MULTILINE)


class Block(NamedTuple):
    kind: Literal["paragraph", "item", "row", "other"]  # other is a picture or code
    text: str  # it keeps its line ends
    cells: Sequence[str] = ()


@dataclass
class Section:
    title: str  # empty for what stands before the first heading, the record's title aside
    level: int
    blocks: list[Block] = field(default_factory=list)

    @property
    def name(self) -> str:
        return _SECTION_NUMBER.sub("", fold(self.title)).rstrip(":")


def as_markdown(text: str, suffix: str) -> str:
    """As much of AsciiDoc and reStructuredText as a record uses."""
    if suffix in (".adoc", ".asciidoc"):
        text = _ASCIIDOC_TABLE.sub(_markdown_table, text)
        for pattern, markdown in _ASCIIDOC:
            text = re.sub(pattern, markdown, text, flags=re.MULTILINE)  # type: ignore[call-overload]
    elif suffix == ".rst":
        styles = list(dict.fromkeys((each[1], each[3]) for each in _UNDERLINED.finditer(text)))
        text = _UNDERLINED.sub(lambda each: f"{'#' * (styles.index((each[1], each[3])) + 1)} {each[2]}", text)
        text = re.sub(r"^:([\w -]+):", r"- \1:", re.sub(r"(?m)^\.\. .*", "", text), flags=re.MULTILINE)
    return text


def sections_of(markdown: str) -> tuple[str, list[Section]]:
    """The title, and the sections in their order. What is struck out is left out, but in the title."""
    title, sections = "", [Section("", 1)]
    tokens, cells, depth = _parser().parse(markdown), list[str](), 0
    for index, token in enumerate(tokens):
        tag, blocks = tokens[index - 1].tag, sections[-1].blocks
        depth += token.nesting if token.tag == "li" else 0
        if token.type in ("fence", "code_block"):
            blocks.append(Block("other", ""))
        elif token.type == "tr_close":
            blocks.append(Block("row", " ".join(cells), cells))
            cells = []
        elif token.type != "inline":
            continue
        elif tag in ("th", "td"):
            cells.append(one_line(_plain(token)))
        elif tag == "h1" and not title:
            title = one_line(_plain(token, keeps_struck=True))
        elif tag.startswith("h") or (not depth and _BOLD_ALONE.fullmatch(token.content)):
            sections.append(Section(one_line(_plain(token)), int(tag[1]) if tag != "p" else 2))
        else:
            text = _plain(token)
            blocks.append(Block("other" if not text else "item" if depth else "paragraph", text))
    return title, sections


def plain_text(markdown: str) -> str:
    return one_line(_plain(_parser().parseInline(markdown)[0]))


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt().enable(["table", "strikethrough"])


def _plain(inline: "Token", *, keeps_struck: bool = False) -> str:
    return "".join(_texts(inline.children or (), keeps_struck=keeps_struck)).strip()


def _texts(children: Sequence["Token"], *, keeps_struck: bool) -> Iterator[str]:
    is_struck = False
    for child in children:
        if child.tag == "s":
            is_struck = child.nesting > 0
        elif child.type == "html_inline":
            if tag := _STRUCK_TAG.match(child.content):
                is_struck = not tag[1]
            elif child.content.lower().startswith("<br"):
                yield "\n"
        elif child.type.endswith("break"):
            yield "\n"
        elif child.type != "image" and (keeps_struck or not is_struck):
            yield child.content


def _markdown_table(table: re.Match[str]) -> str:
    """A row is a line, or where each cell has a line of its own, a paragraph."""
    lines = [line for line in table[1].split("\n") if "|" in line]
    rows = table[1].split("\n\n") if all(line.count("|") == 1 for line in lines) else lines
    cells = [[one_line(cell) for cell in row.split("|")[1:]] for row in rows if "|" in row]
    if not cells:
        return ""
    cells.insert(1, ["---"] * len(cells[0]))
    return "\n" + "".join(f"| {' | '.join(row)} |\n" for row in cells)
