"""A deck: each slide's title, shapes, tables, charts and notes."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from debatespec.spec import limits
from debatespec.spec.context.readers import too_large
from debatespec.spec.context.readers.parts import Package, markdown_table, outermost
from debatespec.text import one_line

_TITLES = ("title", "ctrTitle")
_FURNITURE = ("sldNum", "dt", "ftr", "hdr", "sldImg")


def blocks(data: bytes) -> Iterator[str]:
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
        yield from _slide(package, links[slide.attrib["r:id"]], number)


def _slide(package: Package, part: str, number: int) -> list[str]:
    links = package.links(part)
    titles, body = [], []
    for shape in outermost(package.xml(part), "sp", "tbl", "chart", "relIds"):
        if shape.tag == "tbl":
            rows = [[_text(cell) for cell in row.findall("tc")] for row in shape.findall("tr")]
            body.append(markdown_table(rows))
        elif shape.tag != "sp":
            body.append(package.figure(shape, links))
        elif _placeholder(shape) in _TITLES:
            titles.append(_text(shape))
        elif _placeholder(shape) not in _FURNITURE:
            body.append(_text(shape))
    shapes = outermost(package.xml(links["notesSlide"]), "sp") if "notesSlide" in links else iter(())
    if notes := "\n".join(_text(each) for each in shapes if _placeholder(each) not in _FURNITURE).strip():
        body.append(f"Notes: {notes}")
    title = one_line(" ".join(titles))
    heading = f"## Slide {number}: {title}" if title else f"## Slide {number}"
    return [heading, *body] if title or any(body) else []


def _placeholder(shape: Element) -> str:
    found = shape.find("nvSpPr/nvPr/ph")
    return "" if found is None else found.get("type", "")


def _text(shape: Element) -> str:
    lines = (
        "".join("\n" if piece.tag == "br" else piece.text or "" for piece in outermost(paragraph, "t", "br"))
        for paragraph in shape.iter("p")
    )
    return "\n".join(line for line in lines if line.strip())
