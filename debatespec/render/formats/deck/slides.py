"""Draws the cover and the planned slides, with their footers and speaker notes."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple
from xml.sax.saxutils import escape, quoteattr

from debatespec.base.text import shorten
from debatespec.render.document.direction import is_right_to_left
from debatespec.render.document.tree import Block, Paragraph, Span
from debatespec.render.formats.deck.compose import SMALLEST_BODY
from debatespec.render.formats.deck.frames import TextArea, inner
from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.layouts import DeckLayouts
from debatespec.render.formats.deck.measure import allowance
from debatespec.render.formats.deck.notes import write_notes
from debatespec.render.formats.deck.outline import SlideSection, is_directive
from debatespec.render.formats.deck.paginate import PlannedSlide
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.placeholders import Placeholder
from debatespec.render.formats.deck.shapes import ShapeWriter
from debatespec.render.formats.deck.titles import FittedTitle, TitleFitter

_NUMBER_FIELD = "{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}"
_COVER_TITLE, _SUBTITLE, _FOOTER = 36, 22, 10
_MOST_SMALL_PRINT = 150  # points of height


class _CoverText(NamedTuple):
    place: Placeholder | None
    area: TextArea
    paragraphs: list[SlideParagraph]


@dataclass(frozen=True)
class SlideWriter:
    deck: Any
    layouts: DeckLayouts
    footer: str

    def add_cover(self, cover: SlideSection) -> SlideSection:
        """Its first paragraphs fill the layout's other placeholders. Returns what found no place."""
        layout, ((title_place, title_area), *others) = self.layouts.cover.layout, self.layouts.cover_areas
        assert title_place is not None
        largest = title_place.size or _COVER_TITLE
        title = TitleFitter(title_place, title_area.box, self.layouts.title_font, largest).fit(cover.title)
        left = [block for block in cover.blocks if not is_directive(block, "notes")]
        texts: list[_CoverText] = []
        for index, (place, area) in enumerate(others, 1):
            taken: list[Paragraph] = []
            while left and isinstance(left[0], Paragraph) and self._fitted([*taken, left[0]], place, area):
                taken.append(left[0])
                del left[0]
                if index < len(others):
                    break
            if taken:
                texts.append(_CoverText(place, area, self._fitted(taken, place, area)))
        if title.text != cover.title:
            left.insert(0, Paragraph((Span(cover.title),)))
        if small_print := self._small_print(left, [title.box, *(text.area.box for text in texts)]):
            texts, left = [*texts, small_print], []
        shapes = ShapeWriter(self.deck, layout, title_area.palette, cover.title)
        shapes.panels([title_area, *(text.area for text in texts)])
        _add_title(shapes, title_place, title_area, title)
        for text in texts:
            shapes.palette = text.area.palette
            shapes.cover_text(text.place, text.area.box, text.paragraphs)
        shapes.finish(layout)
        write_notes(shapes.slide, cover.notes)
        return SlideSection(shorten(cover.title, 120), blocks=left)

    def _small_print(self, blocks: list[Block], used: list[Box]) -> _CoverText | None:
        """A few lines, such as who prepared the deck, go elsewhere on the cover, not on an empty slide."""
        room = allowance(self.layouts.body_font)
        lines = [
            SlideParagraph(block.spans, SMALLEST_BODY, room, space_before=6)
            for block in blocks
            if isinstance(block, Paragraph)
        ]
        if not lines or len(lines) < len(blocks):
            return None
        for area in self.layouts.cover.spare_areas(used):
            height = sum(line.height(area.box.width) + line.space_before for line in lines)
            if height <= min(area.box.height, _MOST_SMALL_PRINT):
                is_under = area.box.y > used[0].y
                box = (
                    area.box.below(area.box.bottom - height) if is_under else area.box._replace(height=height)
                )
                return _CoverText(None, replace(area, box=box), lines)
        return None

    def add(self, slide: PlannedSlide) -> None:
        frame, by_bodies = self.layouts.frame, self.layouts.by_bodies
        shapes = ShapeWriter(self.deck, by_bodies[1], frame.body.palette, slide.title.text)
        shapes.panels([frame.title, frame.body])
        _add_title(shapes, by_bodies[1].title, frame.title, slide.title)
        for element, box in slide.placed:
            element.draw(shapes, box)
        layout = by_bodies[min(len(shapes.bodies), max(by_bodies))]
        if layout.section and slide.section.part:
            self._add_line(shapes, layout.section, slide.section.part)
        for place in layout.of_kind("ftr"):
            self._add_line(shapes, place, place.text.strip() or self.footer)
        for place in layout.of_kind("sldNum"):
            self._add_line(shapes, place, str(len(self.deck.slides)))
        shapes.finish(layout)
        if slide.is_first:
            write_notes(shapes.slide, slide.section.notes)

    def _fitted(
        self, paragraphs: list[Paragraph], place: Placeholder | None, area: TextArea
    ) -> list[SlideParagraph]:
        """In the largest type that fits, or none. The first is the subtitle, and the others are smaller."""
        largest = min(int((place and place.size) or _SUBTITLE), _SUBTITLE)
        for size in range(max(largest, SMALLEST_BODY), SMALLEST_BODY - 1, -1):
            fitted = [
                SlideParagraph(
                    one.spans, SMALLEST_BODY if n else size, allowance(self.layouts.body_font), space_before=6
                )
                for n, one in enumerate(paragraphs)
            ]
            if sum(one.height(area.box.width) + one.space_before for one in fitted) <= area.box.height + 6:
                return fitted
        return []

    @cached_property
    def _line_areas(self) -> dict[tuple[Box, str | None], TextArea | None]:
        return {}

    def _add_line(self, shapes: ShapeWriter, place: Placeholder, text: str) -> None:
        """A footer, a number or a part's name. It only repeats what the slides say, so it may be cut."""
        if (place.box, place.colour) not in self._line_areas:
            self._line_areas[place.box, place.colour] = self.layouts.content.area(inner(place), place)
        area, size = self._line_areas[place.box, place.colour], place.size or _FOOTER
        if area is None or area.box.area < inner(place).area * 0.6:
            return
        shown = shorten(text, 200)
        room = allowance(self.layouts.body_font) * (1.1 if place.capitals else 1)
        while len(shown) > 4:
            spans = (Span(shown.upper() if place.capitals else shown, place.capitals),)
            if len(SlideParagraph(spans, size, room).lines(area.box.width)) == 1:
                break
            shown = shorten(text, len(shown) * 9 // 10)
        run = f"{_run_style(place, area, size)}<a:t>{escape(shown)}</a:t>"
        run = (
            f'<a:fld id="{_NUMBER_FIELD}" type="slidenum">{run}</a:fld>'
            if place.kind == "sldNum"
            else f"<a:r>{run}</a:r>"
        )
        # A footer is given its box again, or LibreOffice drops the layout's type for its own.
        shapes.placeholder(place, f"<a:p>{run}</a:p>", area.box, restate_box=place.kind == "ftr")


def _add_title(shapes: ShapeWriter, place: Placeholder, area: TextArea, title: FittedTitle) -> None:
    alignment = '<a:pPr algn="l"/>' if place.size is None else ""
    alignment = alignment if place.is_in_layout else f"<a:pPr algn={quoteattr(place.alignment)}/>"
    alignment = '<a:pPr algn="r" rtl="1"/>' if is_right_to_left(title.text) else alignment
    run = f"<a:r>{_run_style(place, area, title.size)}<a:t>{escape(title.text)}</a:t></a:r>"
    shapes.placeholder(place, f"<a:p>{alignment}{run}</a:p>", title.box, restate_box=not place.is_in_layout)


def _run_style(place: Placeholder, area: TextArea, size: float) -> str:
    """Only what must differ from the layout, so that a change to the master still reaches the slides."""
    own_size = f' sz="{round(size * 100)}"' if size != place.size or not place.is_in_layout else ""
    weight = ' b="1"' if place.size is None and place.kind in ("title", "ctrTitle") else ""
    reads = place.is_in_layout and place.colour and area.palette.reads(place.colour)
    return f"<a:rPr{own_size}{weight}>{'' if reads else area.palette.text_fill('text')}</a:rPr>"
