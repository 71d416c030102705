"""From the slide directives to elements: columns, cards, callouts, key figures and charts."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from debatespec.render.document.tree import Block, Directive, Span, Table
from debatespec.render.formats.deck.chart import SlideChart
from debatespec.render.formats.deck.compose_text import SMALL_TYPE, Part, TextComposer
from debatespec.render.formats.deck.directives import (
    ArrowArguments,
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
from debatespec.render.formats.deck.line_chart import SlideLineChart
from debatespec.render.formats.deck.outline import is_directive
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.text import Arrow, ShadedBox, Text
from debatespec.render.formats.line_chart import chart_in

SMALLEST_BODY = 14
_CARD_GUTTER, _TILE_GUTTER = 16, 12
_NARROWEST_COLUMN = 170
_LARGEST_LEAD = 20  # under a title of 24
_TALLER, _TO_THE_FOOT = 110, 400  # how much a tall box may grow, and a solid one


class Composer(TextComposer):
    def stack(self, blocks: Iterable[Block]) -> Stack:
        return Stack(self.elements(blocks))

    def elements(self, blocks: Iterable[Block]) -> list[SlideElement]:
        """Paragraphs that follow one another share a text box."""
        found: list[SlideElement] = []
        for is_text, run in groupby(self.parts(blocks), key=lambda part: isinstance(part, SlideParagraph)):
            parts = list(run)
            paragraphs = [part for part in parts if isinstance(part, SlideParagraph)]
            found += [Text(paragraphs)] if is_text else [p for p in parts if isinstance(p, SlideElement)]
        return found

    def directive(self, block: Directive, item: SlideParagraph | None) -> Iterator[Part]:
        muted = replace(self.paragraph(), tone="muted")
        match block.name:
            case "notes" | "join" | "limit":
                return
            case "lead":
                yield from replace(self, size=min(self.size + 4, _LARGEST_LEAD)).parts(block.children, item)
            case "caption":
                yield from replace(self, size=SMALLEST_BODY).parts(block.children, muted)
            case "footnote":
                for part in replace(self, size=SMALL_TYPE).parts(block.children, muted):
                    yield replace(part, space_before=2) if isinstance(part, SlideParagraph) else part
            case "columns":
                yield from self._columns(block)
            case "cards":
                yield from self._cards(block)
            case "metrics":
                yield from self._metrics([arguments(MetricArguments, one) for one in _named(block, "metric")])
                yield from self.parts(_others(block, "metric"), item)
            case "callout" if content := self._inside(block):
                yield _callout(content, arguments(CalloutArguments, block))
            case "arrow":
                given = arguments(ArrowArguments, block)
                yield Arrow(self.paragraph((Span(given.label, bold=True),)).inverted(), given.tone)
            case "chart":
                yield SlideChart(arguments(ChartArguments, block), self.allowance, self.area.height - 40)
            case "lines":
                yield SlideLineChart(chart_in(block), self.area.height - 40)
            case "table":
                for child in block.children:
                    if isinstance(child, Table):
                        yield from self.tables(child, arguments(TableArguments, block))
                    else:
                        yield from self.parts([child], item)
            case "prose":
                yield from self._prose(block)
            case _:
                yield from super().directive(block, item)

    def _narrowed(self, width: float) -> "Composer":
        return replace(self, area=self.area._replace(width=width))

    def _inside(self, block: Directive) -> SlideElement | None:
        elements = replace(self, in_box=True).elements(block.children)
        return Stack(elements) if len(elements) > 1 else next(iter(elements), None)

    def _columns(self, block: Directive) -> Iterator[SlideElement]:
        columns = [one for one in _named(block, "column") if _has_content(one)]
        weights = [arguments(ColumnArguments, one).width for one in columns]
        widths = [self.area.width * weight / sum(weights) for weight in weights]
        if len(columns) > 1 and min(widths) >= _NARROWEST_COLUMN:
            parts = zip(columns, widths, strict=True)
            stacks = [Stack(self._narrowed(own).elements(one.children), is_column=True) for one, own in parts]
            yield SideBySide(stacks, weights)
        else:
            yield from (element for one in columns for element in self.elements(one.children))
        yield from self.elements(_others(block, "column"))

    def _cards(self, block: Directive) -> Iterator[SlideElement]:
        across = min(arguments(CardsArguments, block).across, max(1, int(self.area.width // 200)))
        inner = self._narrowed(self.area.width / across)
        cards = [
            ShadedBox(content, "card", arguments(ToneArguments, child).tone, growth=self.size * 3)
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
            needs = [(*tile.paragraphs[0].widths(), tile.paragraphs[1].widths()[1]) for tile in tiles]
            weights = [max(word if wraps else max(label, 86), value) + 30 for word, label, value in needs]
            if sum(weights) + _TILE_GUTTER * (len(row) - 1) <= self.area.width:
                break
        else:
            if len(row) > 1:
                half = (len(row) + 1) // 2
                yield from (*self._metrics(row[:half]), *self._metrics(row[half:]))
                return
        boxes = [
            ShadedBox(tile, "badge", metric.tone) if metric.solid else ShadedBox(tile, "card")
            for tile, metric in zip(tiles, row, strict=True)
        ]
        if boxes:
            yield SideBySide(boxes, weights, _TILE_GUTTER, together=True)

    def _metric(self, metric: MetricArguments, size: int) -> Text:
        lines = (
            replace(self.paragraph((Span(metric.label),), SMALLEST_BODY), tone="muted"),
            replace(self.paragraph((Span(metric.value),), size), tone=metric.tone, bold=True, space_before=1),
        )
        return Text([line.inverted() if metric.solid else line for line in lines])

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
    """A table or code would not read on a solid ground."""
    if given.solid and isinstance(content, Text):
        inverted = Text([paragraph.inverted() for paragraph in content.paragraphs])
        return ShadedBox(
            inverted, "statement" if given.tall else "badge", given.tone, _TO_THE_FOOT * given.tall
        )
    return ShadedBox(content, "callout", given.tone, _TALLER * given.tall)


def _flowed(run: list[SlideElement], column: float) -> list[SlideElement]:
    return [TwoColumnText(Stack(run))] if Stack(run).height(column) > 130 else run


def _has_content(block: Block) -> bool:
    is_wrapper = isinstance(block, Directive) and block.name not in ("chart", "lines", "metric", "arrow")
    return any(map(_has_content, block.children)) if isinstance(block, Directive) and is_wrapper else True


def _named(block: Directive, name: str) -> list[Directive]:
    return [child for child in block.children if is_directive(child, name)]


def _others(block: Directive, name: str) -> list[Block]:
    return [child for child in block.children if not is_directive(child, name)]
