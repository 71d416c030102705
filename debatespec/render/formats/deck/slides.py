"""Draws the cover and the pages as slides, with their footers and speaker notes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any
from xml.sax.saxutils import escape

from debatespec.render.document.direction import is_right_to_left
from debatespec.render.document.tree import Directive, Paragraph, Span
from debatespec.render.formats.deck.canvas import Layout, Placeholder, SlideLayouts
from debatespec.render.formats.deck.compose import SMALLEST_BODY
from debatespec.render.formats.deck.measure import allowance
from debatespec.render.formats.deck.notes import write_notes
from debatespec.render.formats.deck.outline import Section
from debatespec.render.formats.deck.paginate import Page, Title, fit_title
from debatespec.render.formats.deck.paragraph import Para
from debatespec.render.formats.deck.pen import ShapeWriter
from debatespec.text import shorten

_NUMBER_FIELD = "{B6F15528-21DE-4FAA-801E-634DDDAF4B2B}"


@dataclass(frozen=True)
class Slides:
    deck: Any
    canvas: SlideLayouts
    footer: str

    def add_cover(self, cover: Section) -> Section:
        """Its first paragraphs fill the layout's other placeholders. Returns what found no place."""
        layout = self.canvas.cover
        pen = ShapeWriter(self.deck, layout, self.canvas.palette, cover.title)
        title = fit_title(cover.title, layout.title, self.canvas.title_font)
        _add_title(pen, layout, title)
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
                pen.placeholder(place, pen.inherited(self._fitted(paragraphs, place)))
        write_notes(pen.slide, cover.notes)
        if title.text != cover.title:
            left.insert(0, Paragraph((Span(cover.title),)))
        return Section(shorten(cover.title, 120), blocks=left)

    def add_page(self, page: Page) -> None:
        layouts = self.canvas.by_bodies
        pen = ShapeWriter(self.deck, layouts[1], self.canvas.palette, page.title.text)
        _add_title(pen, layouts[1], page.title)
        page.content.draw(pen, page.area)
        layout = layouts[min(len(pen.bodies), max(layouts))]
        pen.use_layout(layout)
        if layout.section and page.section.part:
            pen.placeholder(layout.section, self._one_line(page.section.part, layout.section))
        for place in layout.of_kind("ftr"):
            # Given its box again, or LibreOffice drops the layout's type for its own.
            pen.placeholder(place, self._one_line(self.footer, place), place.box)
        for place in layout.of_kind("sldNum"):
            number = f'<a:fld id="{_NUMBER_FIELD}" type="slidenum"><a:t>{len(self.deck.slides)}</a:t></a:fld>'
            pen.placeholder(place, f"<a:p>{number}</a:p>")
        if page.is_first:
            write_notes(pen.slide, page.section.notes)

    def _fitted(self, paragraphs: list[Paragraph], place: Placeholder) -> list[Para]:
        """In the largest type that fits, or none."""

        def attempts() -> Iterator[list[Para]]:
            for size in range(max(int(place.size), SMALLEST_BODY), SMALLEST_BODY - 1, -1):
                yield [Para(one.spans, size, self.canvas.allowance) for one in paragraphs]

        width, room = place.box.width - place.margins[0], place.box.height - place.margins[1]
        fits = (
            paras for paras in attempts() if sum(p.height(width) + 4 for p in paras) * place.spacing <= room
        )
        return next(fits, [])

    def _one_line(self, text: str, place: Placeholder) -> str:
        """Shortened to fit: a footer and a part's name only repeat what the slides say."""
        words = shorten(text, 200)
        blank = Para((), place.size, allowance(self.canvas.body_font) * (1.1 if place.capitals else 1))
        while len(words) > 4:
            para = replace(blank, spans=(Span(words.upper() if place.capitals else words, place.capitals),))
            if len(para.lines(place.box.width - place.margins[0])) == 1:
                break
            words = shorten(text, len(words) * 9 // 10)
        return f"<a:p><a:r><a:t>{escape(words)}</a:t></a:r></a:p>"


def _add_title(pen: ShapeWriter, layout: Layout, title: Title) -> None:
    place = layout.title
    direction = '<a:pPr algn="r" rtl="1"/>' if is_right_to_left(title.text) else ""
    size = f'<a:rPr sz="{round(title.size * 100)}"/>' if title.size != place.size else ""
    paragraph = f"<a:p>{direction}<a:r>{size}<a:t>{escape(title.text)}</a:t></a:r></a:p>"
    pen.placeholder(place, paragraph, title.box if title.box != place.box else None)
