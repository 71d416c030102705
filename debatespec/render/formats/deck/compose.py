"""From the document tree's blocks to elements, at one size of type."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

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
from debatespec.render.formats.deck.chart import SlideChart
from debatespec.render.formats.deck.directives import (
    CalloutArguments,
    CardsArguments,
    ChartArguments,
    ColumnArguments,
    MetricArguments,
    TableArguments,
    ToneArguments,
    arguments,
)
from debatespec.render.formats.deck.elements import GUTTER, SideBySide, SlideElement, Stack, TwoColumnText
from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.table import SlideTable, column_groups
from debatespec.render.formats.deck.text import ShadedBox, Subheading, Text

SMALLEST_BODY = 14
_CARD_GUTTER, _TILE_GUTTER = 16, 12
_MARKS = ("●", "○")
_DEEPEST_LIST = 4
_LONGEST_SUBHEADING = 200


@dataclass(frozen=True)
class Composer:
    size: int  # of body text; tables and code are two points smaller
    allowance: float
    area: Box  # what a slide has room for
    with_spares: bool = False
    in_panel: bool = False

    def stack(self, blocks: Iterable[Block]) -> Stack:
        return Stack(self.elements(blocks))

    def elements(self, blocks: Iterable[Block]) -> list[SlideElement]:
        """Paragraphs that follow one another share a text box."""
        found: list[SlideElement] = []
        for is_text, run in groupby(
            self._parts(blocks, None), key=lambda part: isinstance(part, SlideParagraph)
        ):
            parts = list(run)
            paras = [part for part in parts if isinstance(part, SlideParagraph)]
            found += [Text(paras)] if is_text else [p for p in parts if isinstance(p, SlideElement)]
        return found

    def para(self, spans: Inlines, size: float | None = None) -> SlideParagraph:
        spaced = tuple(replace(span, text=span.text.expandtabs(4)) for span in spans)
        return SlideParagraph(spaced, size or self.size, self.allowance, space_before=self.size * 0.55)

    def _parts(
        self, blocks: Iterable[Block], item: SlideParagraph | None
    ) -> Iterator[SlideParagraph | SlideElement]:
        """`item` gives the indent of the list item or quotation that the blocks are in."""
        for block in blocks:
            match block:
                case Paragraph():
                    para = self.para(block.spans)
                    # A line that introduces what follows stays with it.
                    leads = para.text.endswith(":") or all(span.bold for span in block.spans)
                    yield _within(replace(para, is_heading=leads and len(para.text) < 80), item)
                case Heading():
                    yield self._heading(block, item)
                case Quote():
                    indent = min((item.indent if item else 0) + 18, 90)
                    yield from self._parts(
                        block.children, replace(self.para(()), indent=indent, tone="muted")
                    )
                case ListBlock():
                    yield from self._list(block, item)
                case Code():
                    lines = [
                        self.para((Span(line, code=True),), self.size - 2) for line in block.text.split("\n")
                    ]
                    yield ShadedBox(Text([replace(line, space_before=0) for line in lines]), "code")
                case Table():
                    yield from self._tables(block, TableArguments())
                case Directive():
                    yield from self._directive(block, item)

    def _heading(self, block: Heading, item: SlideParagraph | None) -> SlideParagraph | SlideElement:
        para = replace(self.para(block.spans), bold=True, tone="primary", is_heading=True)
        if block.in_prose or self.in_panel or block.level > 3 or len(para.text) > _LONGEST_SUBHEADING:
            larger = 2 if self.in_panel and not block.in_prose and block.level <= 3 else 0
            return _within(replace(para, size=self.size + larger, space_before=self.size * 0.85), item)
        return Subheading(para)

    def _list(self, block: ListBlock, item: SlideParagraph | None) -> Iterator[SlideParagraph | SlideElement]:
        level = min(item.level + 1, _DEEPEST_LIST) if item and item.hanging else 0
        digits = 0 if block.start is None else len(str(block.start + len(block.items) - 1))
        hanging = self.size * (1.1 + 0.55 * digits)
        indent = min(item.indent if item else 0, 100) + hanging
        place = replace(
            self.para(()), level=level, indent=indent, hanging=hanging, tone=item.tone if item else None
        )
        for number, blocks in enumerate(block.items, block.start or 0):
            parts = list(self._parts(blocks, place))
            first = parts.pop(0) if parts and isinstance(blocks[0], Paragraph | Heading) else place
            if not isinstance(first, SlideParagraph):
                parts.insert(0, first)
                first = place
            marker: str | int = number if block.start is not None else "–" if level else "•"
            if block.start is not None and not 0 < number <= 32_767:  # beyond PowerPoint's own numbering
                first, marker = replace(first, spans=(Span(f"{number}. "), *first.spans)), "•"
            yield replace(first, marker=marker, hanging=hanging, space_before=self.size * 0.4)
            yield from parts

    def _tables(self, table: Table, given: TableArguments) -> Iterator[SlideElement]:
        def cells(row: Sequence[Inlines], is_header: bool = False) -> list[Text]:
            pairs = zip(row, table.aligns, strict=True)
            return [self._cell(spans, align, is_header, len(table.rows) <= 9) for spans, align in pairs]

        header, rows = cells(table.header, True), [cells(row) for row in table.rows]
        if max(len(span_text(spans)) for spans in table.header) > _LONGEST_SUBHEADING:
            # Too tall a header to repeat on every slide becomes the first row.
            header, rows = cells([()] * len(header), True), [header, *rows]
        for shown in column_groups(header, rows, self.area.width):
            own_header, *own_rows = ([row[index] for index in shown] for row in (header, *rows))
            weights = given.widths if len(given.widths) == len(shown) and min(given.widths) > 0 else []
            yield SlideTable(own_header, own_rows, weights, given.total and bool(rows), given.alt)

    def _cell(self, spans: Inlines, align: Align, is_header: bool, is_short: bool) -> Text:
        para = replace(self.para(spans, self.size - 2), align=align)
        if is_header:
            return Text([replace(para, bold=True, tone="primary")])
        if para.text in _MARKS and is_short:
            return Text([replace(para, size=para.size + 6)])
        return Text([_bulleted(replace(line, space_before=3)) for line in para.broken()])

    def _directive(
        self, block: Directive, item: SlideParagraph | None
    ) -> Iterator[SlideParagraph | SlideElement]:
        match block.name:
            case "notes" | "join":
                return
            case "spare" if not self.with_spares:
                return
            case "caption":
                small = replace(self, size=SMALLEST_BODY)
                yield from small._parts(block.children, replace(self.para(()), tone="muted"))
            case "columns":
                yield from self._columns(block)
            case "cards":
                yield from self._cards(block)
            case "metrics":
                yield from self._metrics(
                    [arguments(MetricArguments, child) for child in _named(block, "metric")]
                )
                yield from self._parts(_others(block, "metric"), item)
            case "callout" if content := self._inside(block):
                yield _callout(content, arguments(CalloutArguments, block))
            case "chart":
                yield SlideChart(arguments(ChartArguments, block), self.area.height - 40)
            case "table":
                for child in block.children:
                    if isinstance(child, Table):
                        yield from self._tables(child, arguments(TableArguments, block))
                    else:
                        yield from self._parts([child], item)
            case "prose":
                yield from self._prose(block)
            case _:
                yield from self._parts(block.children, item)

    def _narrowed(self, width: float) -> "Composer":
        return replace(self, area=self.area._replace(width=width))

    def _inside(self, block: Directive) -> SlideElement | None:
        elements = replace(self, in_panel=True).elements(block.children)
        return Stack(elements) if len(elements) > 1 else next(iter(elements), None)

    def _columns(self, block: Directive) -> Iterator[SlideElement]:
        columns = [
            (one, arguments(ColumnArguments, one).width) for one in _named(block, "column") if one.children
        ]
        total = sum(weight for _, weight in columns)
        stacks = [
            Stack(self._narrowed(self.area.width * weight / total).elements(one.children), len(columns) > 1)
            for one, weight in columns
        ]
        if columns and self.area.width * min(weight for _, weight in columns) / total >= 170:
            yield SideBySide(stacks, [weight for _, weight in columns])
        else:
            yield from (element for one, _ in columns for element in self.elements(one.children))
        yield from self.elements(_others(block, "column"))

    def _cards(self, block: Directive) -> Iterator[SlideElement]:
        across = min(arguments(CardsArguments, block).across, max(1, int(self.area.width // 200)))
        inner = self._narrowed(self.area.width / across)
        cards = [
            ShadedBox(content, "card", arguments(ToneArguments, child).tone, growth=16)
            for child in _named(block, "card")
            if (content := inner._inside(child))
        ]
        across = max(1, min(across, len(cards)))
        for start in range(0, len(cards), across):
            yield SideBySide(cards[start : start + across], [1] * across, _CARD_GUTTER, together=True)
        yield from self.elements(_others(block, "card"))

    def _metrics(self, row: list[MetricArguments]) -> Iterator[SlideElement]:
        """Tiles as wide as their words need, in smaller type or in more rows where they must be."""
        for size, wraps in ((24, False), (18, False), (18, True)):
            tiles = [self._metric(metric, size) for metric in row]
            needs = [(*tile.paras[0].widths(), tile.paras[1].widths()[1]) for tile in tiles]
            weights = [max(word if wraps else max(label, 86), value) + 30 for word, label, value in needs]
            if sum(weights) + _TILE_GUTTER * (len(row) - 1) <= self.area.width:
                break
        else:
            if len(row) > 1:
                half = (len(row) + 1) // 2
                yield from (*self._metrics(row[:half]), *self._metrics(row[half:]))
                return
        panels = [
            ShadedBox(tile, "badge", metric.tone) if metric.solid else ShadedBox(tile, "card")
            for tile, metric in zip(tiles, row, strict=True)
        ]
        if panels:
            yield SideBySide(panels, weights, _TILE_GUTTER, together=True)

    def _metric(self, metric: MetricArguments, size: int) -> Text:
        def line(words: str, size: int, tone: str) -> SlideParagraph:
            return replace(
                self.para((Span(words),), size), tone="inverse" if metric.solid else tone, space_before=1
            )

        value = replace(line(metric.value, size, metric.tone), bold=True)
        return Text([line(metric.label, SMALLEST_BODY, "muted"), value])

    def _prose(self, block: Directive) -> Iterator[SlideElement]:
        """Two columns, broken by any table or code that needs the whole width."""
        column = (self.area.width - GUTTER) / 2
        elements = self.elements(block.children)
        if column < 350:
            yield from elements
            return
        run: list[SlideElement] = []
        for element in elements:
            if element.least_width() <= column:
                run.append(element)
                continue
            body, heading = run.pop().without_heading() if run else (None, None)
            yield from _flowed([*run, body] if body else run, column)
            yield from [heading, element] if heading else [element]
            run = []
        yield from _flowed(run, column)


def _callout(content: SlideElement, given: CalloutArguments) -> ShadedBox:
    """A link, a table or code would not read on a solid ground."""
    if given.solid and isinstance(content, Text) and not any(s.url for p in content.paras for s in p.spans):
        larger = 2 if sum(len(para.text) for para in content.paras) < 200 else 0
        paras = [replace(p, tone="inverse", size=p.size + larger * (not p.is_heading)) for p in content.paras]
        return ShadedBox(Text(paras), "badge", given.tone)
    return ShadedBox(content, "callout", given.tone)


def _bulleted(line: SlideParagraph) -> SlideParagraph:
    """Markdown has no list in a cell, so a line there that starts with a bullet is made an item."""
    if not line.spans or not line.spans[0].text.startswith("• "):
        return line
    first = replace(line.spans[0], text=line.spans[0].text[2:])
    return replace(line, spans=(first, *line.spans[1:]), marker="•", indent=line.size, hanging=line.size)


def _flowed(run: list[SlideElement], column: float) -> list[SlideElement]:
    return [TwoColumnText(Stack(run))] if Stack(run).height(column) > 130 else run


def _named(block: Directive, name: str) -> list[Directive]:
    return [child for child in block.children if isinstance(child, Directive) and child.name == name]


def _others(block: Directive, name: str) -> list[Block]:
    return [child for child in block.children if not (isinstance(child, Directive) and child.name == name)]


def _within(para: SlideParagraph, item: SlideParagraph | None) -> SlideParagraph:
    return replace(para, indent=item.indent, level=item.level, tone=para.tone or item.tone) if item else para
