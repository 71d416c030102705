"""A deck as its show displays it: each slide's title, shapes, tables and charts."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from debatespec.base import limits
from debatespec.base.text import one_line, plural
from debatespec.sources.readers import charts, markdown
from debatespec.sources.readers.blocks import Block, Doubt, hides, numbered, too_large
from debatespec.sources.readers.drawing import Palette, ShapeText
from debatespec.sources.readers.office import Package, is_on, outermost
from debatespec.sources.readers.pptx.order import Placed, in_order
from debatespec.sources.readers.pptx.shapes import Deck, Shape, Slide

_TITLES = ("title", "ctrTitle")
_FURNITURE = ("sldNum", "dt", "ftr", "hdr", "sldImg")
_NOTES = "has speaker notes, which are not read. To read them, write `{path: ..., notes: true}` for it."


def blocks(data: bytes, *, notes: bool) -> Iterator[Block]:
    package = Package(data)
    main = package.links("")["officeDocument"]
    links = package.links(main)
    presentation = package.xml(main)
    if presentation.tag != "presentation":
        raise ValueError("another kind of Office file")
    slides = presentation.findall("sldIdLst/sldId")
    if len(slides) > limits.DOCUMENT_PAGES:
        raise too_large(f"{limits.DOCUMENT_PAGES:,} slides")
    show = _Show(Deck(package, presentation), reads_notes=notes)
    for number, slide in enumerate(slides, start=1):
        yield from show.slide(links[slide.attrib["r:id"]], number)
    yield from show.doubts()


class _Show:
    def __init__(self, deck: Deck, *, reads_notes: bool) -> None:
        self.deck, self.package, self.reads_notes = deck, deck.package, reads_notes
        self.repeated: set[str] = set()  # footers and the template's words, which are given once
        self.hidden_slides = 0
        self.hiding_slides: set[int] = set()
        self.has_notes = False

    def slide(self, part: str, number: int) -> list[str]:
        root, links = self.package.xml(part), self.package.links(part)
        if not is_on(root.get("show", "1")):
            self.hidden_slides += 1
            return []
        slide = Slide(self.deck, root, links)
        titles, placed, rest = [], [], []
        for shape in slide.shapes():
            is_repeated = shape.is_from_template or shape.kind in _FURNITURE
            if is_repeated and shape.element.find("txBody/p/fld") is not None:
                continue  # the slide's number, or today's date
            if not (text := self._text(shape, slide.palette, number)):
                continue
            if is_repeated:
                rest += [] if text in self.repeated else [text]
                self.repeated.add(text)
            elif shape.kind in _TITLES:
                titles.append(text)
            elif shape.box:
                placed.append(Placed(shape.box, text))
            else:
                rest.append(text)
        if slide.hides_shapes:
            self.hiding_slides.add(number)
        title, body = one_line(" ".join(titles)), [*in_order(placed), *rest, self._notes(links)]
        heading = f"## Slide {number}: {title}" if title else f"## Slide {number}"
        return [heading, *body] if title or any(body) else []

    def _text(self, shape: Shape, palette: Palette, number: int) -> str:
        if shape.element.tag == "sp":
            text = ShapeText(shape.element, palette, shape.ground, shape.styles)
            if text.hides_text and not shape.is_from_template:
                self.hiding_slides.add(number)
            return text.plain if shape.kind in _TITLES else text.with_levels
        return "\n\n".join(
            self._table(each, palette, number)
            if each.tag == "tbl"
            else charts.figure(self.package, each, shape.links)
            for each in outermost(shape.element, "tbl", *charts.FIGURES)
        )

    def _table(self, table: Element, palette: Palette, number: int) -> str:
        def cell(element: Element) -> markdown.Cell:
            if is_on(element.get("hMerge")) or is_on(element.get("vMerge")):
                return markdown.Cell(joins="above" if is_on(element.get("vMerge")) else "left")
            text = ShapeText(element, palette, palette.fill(element.findall("tcPr"), None) or None)
            if text.hides_text:
                self.hiding_slides.add(number)
            return markdown.Cell(text.plain)

        return markdown.table(
            markdown.merged(list(map(cell, row.findall("tc"))) for row in table.findall("tr"))
        )

    def _notes(self, links: dict[str, str]) -> str:
        if "notesSlide" not in links or (self.has_notes and not self.reads_notes):
            return ""
        texts = (
            ShapeText(shape, Palette(None), None).plain
            for shape in outermost(self.package.xml(links["notesSlide"]), "sp")
            if not any(each.get("type") in _FURNITURE for each in shape.iter("ph"))
        )
        notes = "\n".join(texts).strip()
        self.has_notes |= bool(notes)
        return f"Notes: {notes}" if notes and self.reads_notes else ""

    def doubts(self) -> Iterator[Doubt]:
        hidden = [plural(self.hidden_slides, "slide")] if self.hidden_slides else []
        if self.hiding_slides:
            hidden.append(f"text or shapes on {numbered('slide', sorted(self.hiding_slides))}")
        yield from hides(hidden)
        if self.has_notes and not self.reads_notes:
            yield Doubt(_NOTES)
