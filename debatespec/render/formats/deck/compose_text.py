"""From Markdown's own blocks to paragraphs and tables, at one size of type."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from debatespec.render.document.tree import (
    Align,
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
from debatespec.render.formats.deck.column_widths import column_groups
from debatespec.render.formats.deck.directives import TableArguments
from debatespec.render.formats.deck.elements import SlideElement
from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.table import SlideTable
from debatespec.render.formats.deck.text import ShadedBox, Subheading, Text

SMALL_TYPE = 12  # of labels and footnotes
_MARKS = ("●", "○")
_DEEPEST_LIST = 4
_LONGEST_SUBHEADING = 200
_LONG_TABLE = 9  # rows, beyond which they are set closer
Part = SlideParagraph | SlideElement


@dataclass(frozen=True)
class TextComposer:
    size: int  # of body text; tables and code are two points smaller
    allowance: float
    area: Box  # what a slide has room for
    in_box: bool = False

    def paragraph(self, spans: Inlines = (), size: float | None = None) -> SlideParagraph:
        spaced = tuple(replace(span, text=span.text.expandtabs(4)) for span in spans)
        return SlideParagraph(spaced, size or self.size, self.allowance, space_before=self.size * 0.55)

    def parts(self, blocks: Iterable[Block], item: SlideParagraph | None = None) -> Iterator[Part]:
        """`item` gives the indent and tone of the list item or quotation that the blocks are in."""
        for block in blocks:
            match block:
                case Paragraph():
                    paragraph = self.paragraph(block.spans)
                    # A line that introduces what follows stays with it.
                    leads = paragraph.text.endswith(":") or all(span.bold for span in block.spans)
                    yield _within(replace(paragraph, is_heading=leads and len(paragraph.text) < 80), item)
                case Heading():
                    yield self._heading(block, item)
                case Quote():
                    indent = min((item.indent if item else 0) + 18, 90)
                    yield from self.parts(
                        block.children, replace(self.paragraph(), indent=indent, tone="muted")
                    )
                case ListBlock():
                    yield from self._list(block, item)
                case Code():
                    lines = (
                        self.paragraph((Span(line, code=True),), self.size - 2)
                        for line in block.text.split("\n")
                    )
                    yield ShadedBox(Text([replace(line, space_before=0) for line in lines]), "code")
                case Table():
                    yield from self.tables(block, TableArguments())
                case Directive():
                    yield from self.directive(block, item)

    def directive(self, block: Directive, item: SlideParagraph | None) -> Iterator[Part]:
        return self.parts(block.children, item)

    def tables(self, table: Table, given: TableArguments) -> Iterator[SlideElement]:
        is_long = len(table.rows) > _LONG_TABLE
        is_numbered = given.style == "numbered"

        def cells(row: Sequence[Inlines], is_header: bool = False) -> list[Text]:
            sizes = (
                [self.size + 12, *[min(self.size + 2, 18)] * len(row)]
                if is_numbered
                else [self.size - 2] * len(row)
            )
            columns = zip(row, table.aligns, sizes, strict=False)
            return [self._cell(spans, align, size, is_header, is_long) for spans, align, size in columns]

        header, rows = cells(table.header, True), [cells(row) for row in table.rows]
        if max(len(span_text(spans)) for spans in table.header) > _LONGEST_SUBHEADING:
            # Too tall a header to repeat on every slide becomes the first row.
            header, rows = cells([()] * len(header), True), [header, *rows]
        highlighted = given.highlight - 1
        repeated = [0, highlighted] if 0 < highlighted < len(header) else [0]
        for shown in column_groups([header, *rows], self.area.width, repeated, given.style == "matrix"):
            own_header, *own_rows = ([row[index] for index in shown] for row in (header, *rows))
            changes = {
                "widths": given.widths if len(given.widths) == len(shown) and min(given.widths) > 0 else [],
                "total": given.total and bool(rows),
                "highlight": shown.index(highlighted) + 1 if highlighted in shown else 0,
            }
            if rows or any(table.header):
                own = given.model_copy(update=changes)
                yield SlideTable(own_header, own_rows, own, 2.5 if is_long else 4, self.area.height)

    def _cell(self, spans: Inlines, align: Align, size: int, is_header: bool, is_long: bool) -> Text:
        """Lines that are wholly muted are notes on the first, and so are small."""
        paragraph = replace(self.paragraph(spans, size), align=align)
        if paragraph.text in _MARKS and not is_long and not is_header:
            return Text([replace(paragraph, size=size + 6)])
        first, *others = paragraph.broken()
        lines = [replace(first, bold=True, tone="primary") if is_header else first]
        for line in others:
            is_note = is_header or all(span.tone == "muted" or not span.text.strip() for span in line.spans)
            lines.append(
                replace(line, size=SMALL_TYPE, space_before=1) if is_note else replace(line, space_before=4)
            )
        return Text([_bulleted(line) for line in lines])

    def _heading(self, block: Heading, item: SlideParagraph | None) -> Part:
        paragraph = replace(self.paragraph(block.spans), bold=True, tone="primary", is_heading=True)
        if block.level == 5 and not block.in_prose:
            return _within(
                replace(paragraph, size=SMALL_TYPE, is_label=True, space_before=self.size * 1.4), item
            )
        if block.in_prose or self.in_box or block.level > 3 or len(paragraph.text) > _LONGEST_SUBHEADING:
            larger = 2 if self.in_box and not block.in_prose and block.level <= 3 else 0
            return _within(replace(paragraph, size=self.size + larger, space_before=self.size * 0.85), item)
        return Subheading(paragraph)

    def _list(self, block: ListBlock, item: SlideParagraph | None) -> Iterator[Part]:
        level = min(item.level + 1, _DEEPEST_LIST) if item and item.hanging else 0
        digits = 0 if block.start is None else len(str(block.start + len(block.items) - 1))
        hanging = self.size * (1.1 + 0.55 * digits)
        indent = min(item.indent if item else 0, 100) + hanging
        place = replace(
            self.paragraph(), level=level, indent=indent, hanging=hanging, tone=item.tone if item else None
        )
        for number, blocks in enumerate(block.items, block.start or 0):
            parts = list(self.parts(blocks, place))
            first = parts.pop(0) if parts and isinstance(blocks[0], Paragraph | Heading) else place
            if not isinstance(first, SlideParagraph):
                parts.insert(0, first)
                first = place
            marker: str | int = number if block.start is not None else "–" if level else "•"
            if block.start is not None and not 0 < number <= 32_767:  # beyond PowerPoint's own numbering
                first, marker = replace(first, spans=(Span(f"{number}. "), *first.spans)), "•"
            yield replace(first, marker=marker, hanging=hanging, space_before=self.size * 0.45)
            yield from parts


def _bulleted(line: SlideParagraph) -> SlideParagraph:
    """Markdown has no list in a cell, so a line there that starts with a bullet is made an item."""
    if not line.spans or not line.spans[0].text.startswith("• "):
        return line
    first = replace(line.spans[0], text=line.spans[0].text[2:])
    return replace(line, spans=(first, *line.spans[1:]), marker="•", indent=line.size, hanging=line.size)


def _within(paragraph: SlideParagraph, item: SlideParagraph | None) -> SlideParagraph:
    if item is None:
        return paragraph
    return replace(paragraph, indent=item.indent, level=item.level, tone=paragraph.tone or item.tone)
