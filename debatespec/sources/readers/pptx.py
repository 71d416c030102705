"""A deck: each slide's title, shapes, tables, charts and notes."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from debatespec.base import limits
from debatespec.base.text import one_line
from debatespec.sources.readers import markdown, too_large
from debatespec.sources.readers.formulas import formula
from debatespec.sources.readers.office import Package, outermost

_TITLES = ("title", "ctrTitle")
_FURNITURE = ("sldNum", "dt", "ftr", "hdr", "sldImg")


def blocks(data: bytes, *, notes: bool) -> Iterator[str]:
    package = Package(data)
    main = package.links("")["officeDocument"]
    links = package.links(main)
    presentation = package.xml(main)
    if presentation.tag != "presentation":
        raise ValueError("another kind of Office file")
    slides = presentation.findall("sldIdLst/sldId")
    if len(slides) > limits.DOCUMENT_PAGES:
        raise too_large(f"{limits.DOCUMENT_PAGES:,} slides")
    for number, slide in enumerate(slides, start=1):
        yield from _slide(package, links[slide.attrib["r:id"]], number, notes)


def _slide(package: Package, part: str, number: int, reads_notes: bool) -> list[str]:
    links = package.links(part)
    titles, body = [], []
    for shape in outermost(package.xml(part), "sp", "tbl", "chart", "relIds"):
        if shape.tag == "tbl":
            rows = [[_text(cell) for cell in row.findall("tc")] for row in shape.findall("tr")]
            body.append(markdown.table(rows))
        elif shape.tag != "sp":
            body.append(package.figure(shape, links))
        elif _placeholder(shape) in _TITLES:
            titles.append(_text(shape))
        elif _placeholder(shape) not in _FURNITURE:
            body.append(_text(shape, keeps_levels=True))
    has_notes = reads_notes and "notesSlide" in links
    shapes = outermost(package.xml(links["notesSlide"]), "sp") if has_notes else iter(())
    if notes := "\n".join(_text(each) for each in shapes if _placeholder(each) not in _FURNITURE).strip():
        body.append(f"Notes: {notes}")
    title = one_line(" ".join(titles))
    heading = f"## Slide {number}: {title}" if title else f"## Slide {number}"
    return [heading, *body] if title or any(body) else []


def _placeholder(shape: Element) -> str:
    found = shape.find("nvSpPr/nvPr/ph")
    return "" if found is None else found.get("type", "")


def _text(shape: Element, *, keeps_levels: bool = False) -> str:
    written = [(each, text) for each in shape.iter("p") if (text := markdown.marked(_runs(each))).strip()]
    levels = [_level(paragraph) for paragraph, _ in written]
    if not keeps_levels or not any(levels):
        return "\n".join(text for _, text in written)
    return "\n".join(f"{'  ' * level}- {text}" for level, (_, text) in zip(levels, written, strict=True))


def _level(paragraph: Element) -> int:
    properties = paragraph.find("pPr")
    return 0 if properties is None else min(int(properties.get("lvl", 0)), 8)


def _runs(paragraph: Element) -> Iterator[markdown.Run]:
    for piece in outermost(paragraph, "r", "fld", "br", "oMath"):
        look = {} if (properties := piece.find("rPr")) is None else properties.attrib
        text = (
            formula(piece) if piece.tag == "oMath" else "\n" if piece.tag == "br" else piece.findtext("t", "")
        )
        is_raised = float(look.get("baseline", "0").rstrip("%")) > 0
        yield markdown.Run(text, look.get("strike", "noStrike") != "noStrike", is_raised)
