"""Draws the cover and the pages as slides, with their footers and speaker notes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any
from xml.sax.saxutils import escape

from debatespec.render.document.direction import is_right_to_left
from debatespec.render.document.tree import Directive, Paragraph, Span
from debatespec.render.formats.deck.compose import SMALLEST_BODY
from debatespec.render.formats.deck.layouts import DeckLayouts, Placeholder, SlideLayout
from debatespec.render.formats.deck.measure import allowance
from debatespec.render.formats.deck.notes import write_notes
from debatespec.render.formats.deck.outline import SlideSection
from debatespec.render.formats.deck.paginate import FittedTitle, PlannedSlide, fit_title
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.shapes import ShapeWriter
from debatespec.text import shorten

_NUMBER_FIELD = "{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}"


@dataclass(frozen=True)
class SlideWriter:
    deck: Any
    layouts: DeckLayouts
    footer: str

    def add_cover(self, cover: SlideSection) -> SlideSection:
        """Its first paragraphs fill the layout's other placeholders. Returns what found no place."""
        layout = self.layouts.cover
        shapes = ShapeWriter(self.deck, layout, self.layouts.palette, cover.title)
        title = fit_title(cover.title, layout.title, self.layouts.title_font)
        _add_title(shapes, layout, title)
        left = [
            block for block in cover.blocks if not (isinstance(block, Directive) and block.name == "notes")
        ]
        places = layout.bodies[:2]
        for place in places:
            paragraphs: list[Paragraph] = []
            while left and isinstance(left[0], Paragraph) and self._fitted([*paragraphs, left[0]], place):
                paragraphs.append(left[0])
                del left[0]
                if place is not places[-1]:
                    break
            if paragraphs:
                shapes.placeholder(place, shapes.inherited(self._fitted(paragraphs, place)))
        write_notes(shapes.slide, cover.notes)
        if title.text != cover.title:
            left.insert(0, Paragraph((Span(cover.title),)))
        return SlideSection(shorten(cover.title, 120), blocks=left)

    def add_page(self, page: PlannedSlide) -> None:
        layouts = self.layouts.by_bodies
        shapes = ShapeWriter(self.deck, layouts[1], self.layouts.palette, page.title.text)
        _add_title(shapes, layouts[1], page.title)
        page.content.draw(shapes, page.area)
        layout = layouts[min(len(shapes.bodies), max(layouts))]
        shapes.use_layout(layout)
        if layout.section and page.section.part:
            shapes.placeholder(layout.section, self._one_line(page.section.part, layout.section))
        for place in layout.of_kind("ftr"):
            # Given its box again, or LibreOffice drops the layout's type for its own.
            shapes.placeholder(place, self._one_line(self.footer, place), place.box)
        for place in layout.of_kind("sldNum"):
            number = f'<a:fld id="{_NUMBER_FIELD}" type="slidenum"><a:t>{len(self.deck.slides)}</a:t></a:fld>'
            shapes.placeholder(place, f"<a:p>{number}</a:p>")
        if page.is_first:
            write_notes(shapes.slide, page.section.notes)

    def _fitted(self, paragraphs: list[Paragraph], place: Placeholder) -> list[SlideParagraph]:
        """In the largest type that fits, or none."""

        def attempts() -> Iterator[list[SlideParagraph]]:
            for size in range(max(int(place.size), SMALLEST_BODY), SMALLEST_BODY - 1, -1):
                yield [SlideParagraph(one.spans, size, self.layouts.allowance) for one in paragraphs]

        width, room = place.box.width - place.margins[0], place.box.height - place.margins[1]
        fits = (
            paras for paras in attempts() if sum(p.height(width) + 4 for p in paras) * place.spacing <= room
        )
        return next(fits, [])

    def _one_line(self, text: str, place: Placeholder) -> str:
        """Shortened to fit: a footer and a part's name only repeat what the slides say."""
        words = shorten(text, 200)
        blank = SlideParagraph(
            (), place.size, allowance(self.layouts.body_font) * (1.1 if place.capitals else 1)
        )
        while len(words) > 4:
            para = replace(blank, spans=(Span(words.upper() if place.capitals else words, place.capitals),))
            if len(para.lines(place.box.width - place.margins[0])) == 1:
                break
            words = shorten(text, len(words) * 9 // 10)
        return f"<a:p><a:r><a:t>{escape(words)}</a:t></a:r></a:p>"


def _add_title(shapes: ShapeWriter, layout: SlideLayout, title: FittedTitle) -> None:
    place = layout.title
    direction = '<a:pPr algn="r" rtl="1"/>' if is_right_to_left(title.text) else ""
    size = f'<a:rPr sz="{round(title.size * 100)}"/>' if title.size != place.size else ""
    paragraph = f"<a:p>{direction}<a:r>{size}<a:t>{escape(title.text)}</a:t></a:r></a:p>"
    shapes.placeholder(place, paragraph, title.box if title.box != place.box else None)
