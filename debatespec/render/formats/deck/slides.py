"""Draws the cover and the planned slides, with their footers and speaker notes."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any
from xml.sax.saxutils import escape

from debatespec.base.text import shorten
from debatespec.render.document.direction import is_right_to_left
from debatespec.render.document.tree import Paragraph, Span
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


@dataclass(frozen=True)
class SlideWriter:
    deck: Any
    layouts: DeckLayouts
    footer: str

    def add_cover(self, cover: SlideSection) -> SlideSection:
        """Its first paragraphs fill the layout's other placeholders. Returns what found no place."""
        layout, (top, *others) = self.layouts.cover.layout, self.layouts.cover_areas
        shapes = ShapeWriter(self.deck, layout, top[1].palette, cover.title)
        shapes.panels(area for _, area in (top, *others))
        largest = layout.title.size or _COVER_TITLE
        title = TitleFitter(layout.title, top[1].box, self.layouts.title_font, largest).fit(cover.title)
        _add_title(shapes, layout.title, top[1], title)
        left = [block for block in cover.blocks if not is_directive(block, "notes")]
        for index, (place, area) in enumerate(others, 1):
            taken: list[Paragraph] = []
            while left and isinstance(left[0], Paragraph) and self._fitted([*taken, left[0]], place, area):
                taken.append(left[0])
                del left[0]
                if index < len(others):
                    break
            if taken:
                shapes.palette = area.palette
                shapes.cover_text(place, area.box, self._fitted(taken, place, area))
        shapes.finish(layout)
        write_notes(shapes.slide, cover.notes)
        if title.text != cover.title:
            left.insert(0, Paragraph((Span(cover.title),)))
        return SlideSection(shorten(cover.title, 120), blocks=left)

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
    alignment = '<a:pPr algn="r" rtl="1"/>' if is_right_to_left(title.text) else alignment
    run = f"<a:r>{_run_style(place, area, title.size)}<a:t>{escape(title.text)}</a:t></a:r>"
    shapes.placeholder(place, f"<a:p>{alignment}{run}</a:p>", title.box)


def _run_style(place: Placeholder, area: TextArea, size: float) -> str:
    """Only what must differ from the layout, so that a change to the master still reaches the slides."""
    own_size = f' sz="{round(size * 100)}"' if size != place.size else ""
    weight = ' b="1"' if place.size is None and place.kind in ("title", "ctrTitle") else ""
    reads = place.colour and area.palette.reads(place.colour)
    return f"<a:rPr{own_size}{weight}>{'' if reads else area.palette.text_fill('text')}</a:rPr>"
