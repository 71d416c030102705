"""Draws the document tree as the body of a DOCX."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from debatespec.render.document import layout
from debatespec.render.document.direction import is_right_to_left
from debatespec.render.document.tree import (
    Block,
    Blocks,
    Code,
    Directive,
    Heading,
    Inlines,
    ListBlock,
    Paragraph,
    Quote,
    Span,
    Table,
    joined,
    span_text,
    walk,
)
from debatespec.render.formats.theme import Theme, tint
from debatespec.render.formats.word import markup
from debatespec.render.formats.word.figures import chart, key_figures, lines
from debatespec.render.formats.word.markup import colour, element, run, shading, size, value
from debatespec.render.formats.word.styles import CALLOUT_TONES

INDENT = 340  # twentieths of a point, for each level of a list
LIST_LEVELS = 9
_MAX_COLUMNS = 63  # Word's limit
_TABLE_POINTS, _SMALLEST_POINTS = 9, 7.5
_WORD = re.compile(r"\b[^\W\d]{1,16}\b")
_WIDE_LETTER = 0.76  # in font sizes: a bold letter of one of the widest common fonts
_PARAGRAPH_STYLES = {
    "lead": "Lead",
    "note": "Note",
    "label": "Label",
    "ballot": "Ballot",
    "cover": "Subtitle",
    "memo": "Memo",
    "terms": "Memo Term",
}
_BULLET_STYLES = {"Ballot": "Ballot Detail", "Memo": "Memo Bullet"}


@dataclass(frozen=True)
class _Place:
    style: str = "Normal"
    depth: int = 0  # of lists
    is_shaded: bool = False


class Body:
    """`link` relates an address to the document and `number` starts a list; each returns its id.

    `embed` adds a picture with its description, and returns its drawing.
    """

    def __init__(
        self,
        blocks: Blocks,
        theme: Theme,
        styles: dict[str, str],
        width: int,
        link: Callable[[str], str],
        number: Callable[[int | None, int], int],
        embed: Callable[[bytes, str], str],
        *,
        has_reference: bool,
    ) -> None:
        self.all, self.theme, self.styles, self.width = blocks, theme, styles, width
        self.link, self.number, self.embed, self.has_reference = link, number, embed, has_reference
        self.outline = layout.outline(blocks)
        self.bookmarks = {id(heading): index for index, heading in enumerate(self.outline, 1)}
        # A lone first-level heading is the title, and Word's Heading 1 is then the level below it.
        self.shift = int(sum(isinstance(block, Heading) and block.level == 1 for block in walk(blocks)) <= 1)
        self.new_page = False

    def xml(self) -> str:
        return self.blocks(self.all, _Place())

    def blocks(self, blocks: Blocks, place: _Place) -> str:
        return "".join(self.block(block, place) for block in blocks)

    def block(self, block: Block, place: _Place) -> str:
        match block:
            case Paragraph() if place.style == "Memo Term" and len(block.spans) > 1:
                label, first, *rest = block.spans
                return self.paragraph(
                    place.style, (label, replace(first, text=f"\t{first.text.lstrip()}"), *rest)
                )
            case Paragraph():
                return self.paragraph(place.style, block.spans, depth=place.depth)
            case Heading():
                return self.heading(block)
            case Code():
                indent = element("ind", left=place.depth * INDENT + 220) if place.depth else ""
                return markup.paragraph(self.styles["Code"], run(block.text), indent)
            case Quote():
                return self.blocks(block.children, replace(place, style="Quote"))
            case ListBlock():
                return self.list(block, place)
            case Table():
                return self.table(block, place) + self.gap()
            case Directive():
                return self.directive(block, place)
            case _:
                return markup.paragraph(self.styles["Rule"])

    def paragraph(
        self, style: str, spans: Inlines, *, first: str = "", last: str = "", depth: int = 0, text: str = ""
    ) -> str:
        """`first` and `last` are properties that the schema puts before and after direction and indent."""
        rtl = is_right_to_left(span_text(spans))
        properties = (
            first + element("pageBreakBefore") * (self.new_page and not first) + element("bidi") * rtl
        )
        properties += (element("ind", left=depth * INDENT) if depth else "") + last
        self.new_page = False
        return markup.paragraph(self.styles[style], "".join(self.span(s, text) for s in spans), properties)

    def span(self, span: Span, extra: str) -> str:
        style = "Hyperlink" if span.url else "Inline Code" if span.code else None
        properties = value("rStyle", self.styles[style]) if style else ""
        marks = {
            "b": span.bold,
            "bCs": span.bold,
            "i": span.italic,
            "iCs": span.italic,
            "strike": span.strike,
        }
        properties += "".join(element(mark) for mark, used in marks.items() if used)
        properties += (colour(self.theme.tone(span.tone)) if span.tone else "") + extra
        properties += value("vertAlign", "superscript") if span.sources else ""
        xml = run(span.text, properties + element("rtl") * is_right_to_left(span.text))
        return f'<w:hyperlink r:id="{self.link(span.url)}">{xml}</w:hyperlink>' if span.url else xml

    def heading(self, heading: Heading) -> str:
        level = heading.level - self.shift
        style = f"heading {max(level, 2 * heading.in_prose)}" if level or heading.in_prose else "Title"
        is_long_title = style == "Title" and len(span_text(heading.spans)) > 100
        xml = self.paragraph(style, heading.spans, text=size(16) * is_long_title)
        if not (index := self.bookmarks.get(id(heading))):
            return xml
        xml = xml.replace(
            "</w:pPr>", "</w:pPr>" + element("bookmarkStart", id=index, name=_bookmark(index)), 1
        )
        return xml.removesuffix("</w:p>") + element("bookmarkEnd", id=index) + "</w:p>"

    def list(self, block: ListBlock, place: _Place) -> str:
        level = min(place.depth, LIST_LEVELS - 1)
        numbering = element("numPr", value("ilvl", level) + value("numId", self.number(block.start, level)))
        style = _BULLET_STYLES.get(place.style, "List Bullet" if block.start is None else "List Number")
        inside = _Place("List Continue", place.depth + 1)
        parts = []
        for item in block.items:
            spans, rest = (item[0].spans, item[1:]) if item and isinstance(item[0], Paragraph) else ((), item)
            parts += [self.paragraph(style, spans, first=numbering), self.blocks(rest, inside)]
        return "".join(parts)

    def table(self, table: Table, place: _Place) -> str:
        table, indent = _within_limit(table), place.depth * INDENT
        shares, cramped = layout.columns(table, even=place.is_shaded)
        widths = [round(share * (self.width - indent)) for share in shares]
        aligns = ["" if align == "left" else value("jc", align) for align in table.aligns]
        is_memo = place.style == "Memo"
        points = 7.5 if cramped else 8 if place.is_shaded else 8.5 if is_memo else None

        def look(cell: Inlines) -> str:
            if not place.is_shaded:
                return ""
            tone = layout.shade(cell)
            ground = shading(tint(self.theme.tone(tone), layout.SHADE)) if tone else ""
            return ground + value("vAlign", "center")

        def row(cells: tuple[Inlines, ...], style: str, properties: str = "", keep: str = "") -> str:
            fitted = _fitted_type(cells, widths, points or _TABLE_POINTS) if self.has_reference else ""
            type_size = fitted or (size(points) if points else "")
            texts = (
                self.paragraph(style, c, first=keep, last=a, text=type_size)
                for c, a in zip(cells, aligns, strict=True)
            )
            whole = element("cantSplit") if len(span_text(joined(cells, ""))) < 600 else ""
            drawn = "".join(map(markup.cell, widths, texts, map(look, cells)))
            return element("tr", element("trPr", whole + properties) + drawn)

        rows = row(table.header, "Table Heading", element("tblHeader"))
        last = len(table.rows) - 1
        # The memo has no room for the gap that a table leaves when it moves whole to the next page.
        kept = (0, last - 2, last - 1) if is_memo else range(last) if layout.is_brief(table) else ()
        for index, cells in enumerate(table.rows):
            rows += row(cells, "Table Text", keep=element("keepNext") * (index in kept and index < last))
        rtl = is_right_to_left(span_text(joined(table.header, " ")))
        style = self.styles["Memo Table" if is_memo else "Report Table"]
        return markup.table(style, widths, rows, indent=indent, rtl=rtl)

    def directive(self, directive: Directive, place: _Place) -> str:
        match directive.name:
            case "verdict" | "callout":
                return self.callout(directive) + self.gap()
            case "figures":
                return key_figures(directive, self.styles, self.width) + self.gap()
            case "chart":
                return chart(directive, self.theme, self.styles, self.width) + self.gap()
            case "lines":
                return lines(directive, self.theme, self.styles, self.embed)
            case "contents":
                return self.contents()
            case "shaded":
                place = replace(place, is_shaded=True)
            case "page-break":
                self.new_page = True
        kicker = ""
        if directive.name == "cover":
            words = filter(None, (self.theme.name, str(directive.arguments.get("kicker", ""))))
            kicker = self.paragraph("Kicker", (Span(" · ".join(words)),))
        style = _PARAGRAPH_STYLES.get(directive.name, place.style)
        return kicker + self.blocks(directive.children, replace(place, style=style))

    def callout(self, directive: Directive) -> str:
        tone = directive.arguments.get("tone")
        style = f"Callout {(tone if tone in CALLOUT_TONES else 'muted').title()}"
        # A verdict opens with its band and then its finding.
        looks = (
            [size(9), colour(self.theme.tone("primary")) + size(16)] if directive.name == "verdict" else []
        )
        return "".join(
            self.paragraph(style, block.spans, text=looks[index])
            if index < len(looks) and isinstance(block, Paragraph)
            else self.block(block, _Place(style))
            for index, block in enumerate(directive.children)
        )

    def contents(self) -> str:
        """Links without page numbers: only Word knows those, and it would ask before working them out."""
        entries = [
            element("hyperlink", run(span_text(heading.spans)), anchor=_bookmark(index), history=1)
            for index, heading in enumerate(self.outline, 1)
        ]
        if not entries:
            return ""
        depth = 2 - self.shift + ("Title heading" in self.styles)
        entries[0] = markup.field_start(f'TOC \\o "1-{depth}" \\h \\n \\z') + entries[0]
        entries[-1] += markup.field_end()
        xml = self.paragraph("TOC Heading", (Span("Contents"),))
        xml += "".join(markup.paragraph(self.styles["toc 1"], entry) for entry in entries)
        gallery = element(
            "docPartObj", value("docPartGallery", "Table of Contents") + element("docPartUnique")
        )
        return element("sdt", element("sdtPr", gallery) + element("sdtContent", xml))

    def gap(self) -> str:
        """Also keeps two tables, or two boxes, from merging."""
        return markup.paragraph(self.styles["Gap"])


def _bookmark(index: int) -> str:
    return f"_Toc{900000000 + index}"


def _fitted_type(cells: tuple[Inlines, ...], widths: list[int], points: float) -> str:
    """Smaller, then narrower type, for a row in which a word might break on a reference's page and font."""
    longest = (max(map(len, _WORD.findall(span_text(cell))), default=1) for cell in cells)
    room = min((width - 180) / 20 / letters for width, letters in zip(widths, longest, strict=True))
    if (fitting := room / _WIDE_LETTER) >= points:
        return ""
    smaller = max(int(2 * fitting) / 2, _SMALLEST_POINTS)
    return value("w", max(70, min(100, int(100 * fitting / smaller)))) + size(smaller)


def _within_limit(table: Table) -> Table:
    if len(table.header) <= _MAX_COLUMNS:
        return table
    last = _MAX_COLUMNS - 1
    header, *rows = ((*row[:last], joined(row[last:], " | ")) for row in (table.header, *table.rows))
    return Table(header, tuple(rows), table.aligns[:_MAX_COLUMNS])
