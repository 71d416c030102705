"""What lies on a sheet, above its cells: text boxes, and the tick boxes of a form."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element, ParseError

from debatespec.base.text import one_line
from debatespec.sources.readers import markdown
from debatespec.sources.readers.drawing import Palette, ShapeText, is_hidden
from debatespec.sources.readers.office import Package, is_on, outermost
from debatespec.sources.readers.xlsx.layout import Layout

_USUAL_ROW_PIXELS = 20


class Floating(NamedTuple):
    row: int
    column: int
    text: str  # empty where it is hidden


def text_boxes(drawing: Element, palette: Palette, layout: Layout) -> Iterator[Floating]:
    for anchor in outermost(drawing, "twoCellAnchor", "oneCellAnchor", "absoluteAnchor"):
        row, column = (int(anchor.findtext(f"from/{each}", "0")) + 1 for each in ("row", "col"))
        for shape, is_shown in _shapes(anchor, not _shrinks_away(anchor, row, column, layout)):
            if shape.find(".//compatExt") is not None:
                continue  # a copy of a form's control
            text = ShapeText(shape, palette, palette.fill_of_shape([shape]) or None)
            if text.hides_text or (text.plain and not is_shown):
                yield Floating(row, column, "")
            if text.plain and is_shown:
                yield Floating(row, column, text.plain)


def _shapes(group: Element, is_shown: bool) -> Iterator[tuple[Element, bool]]:
    for each in outermost(group, "sp", "grpSp"):
        if each.tag == "sp":
            yield each, is_shown and not is_hidden(each)
        else:
            yield from _shapes(each, is_shown and not is_hidden(each))


def _shrinks_away(anchor: Element, top: int, left: int, layout: Layout) -> bool:
    """Whether it takes its size from cells that are all hidden."""
    if anchor.tag != "twoCellAnchor" or anchor.get("editAs", "twoCell") != "twoCell":
        return False
    bottom, right = (
        max(start, int(anchor.findtext(f"to/{each}", "0")) + (anchor.findtext(f"to/{each}Off") != "0"))
        for start, each in ((top, "row"), (left, "col"))
    )
    has_no_height = all(row in layout.hidden_rows for row in range(top, bottom + 1))
    return has_no_height or any(left in span and right in span for span in layout.hidden_columns)


def tick_boxes(package: Package, part: str) -> Iterator[Floating]:
    """Each with its label, at the cell where it starts. The part also holds comments, which are not read."""
    try:
        shapes = package.xml(part).findall("shape")
    except ParseError:  # Excel writes HTML's `<br>` into it
        shapes = package.xml(part, repair=lambda data: data.replace(b"<br>", b"<br/>")).findall("shape")
    for shape in shapes:
        control = shape.find("ClientData")
        if control is None or control.get("ObjectType") not in ("Checkbox", "Radio"):
            continue
        if "visibility:hidden" not in shape.get("style", "") and (anchor := control.findtext("Anchor")):
            left, _, top, below_top, _, _, bottom, _ = map(int, anchor.split(","))
            top += bottom > top and (
                bottom - top == 2 or 2 * below_top > _USUAL_ROW_PIXELS
            )  # it overhangs its row
            label = "".join(text for each in shape.findall("textbox") for text in each.itertext())
            box = markdown.box(is_on(control.findtext("Checked", "").strip()))
            yield Floating(top + 1, left + 1, one_line(f"{box} {label}"))
