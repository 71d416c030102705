"""The paragraphs that a black bar may lie over.

A Word file does not say where its lines fall. So heights are guessed low, which errs towards leaving out.
"""

import math
import re
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from debatespec.sources.readers import paint
from debatespec.sources.readers.drawing import POINT, Palette, is_bar, is_upright_rectangle
from debatespec.sources.readers.office import is_on, outermost

_LINE = 13 * POINT
_CHARACTERS_A_LINE = 110
_POINTS = {"pt": 1, "in": 72, "cm": 28.35, "mm": 2.835}


def under_bars(part: Element, palette: Palette) -> set[Element]:
    paragraphs = list(outermost(part, "p"))
    covered: set[Element] = set()
    for index, paragraph in enumerate(paragraphs):
        for top, bottom in (*_bars(paragraph, palette), *_older_bars(paragraph)):
            # A bar that is drawn by hand overhangs its line.
            covered.update(_within(paragraphs, range(index, len(paragraphs)), bottom - _LINE / 2))
            covered.update(_within(paragraphs, range(index - 1, -1, -1), -top - _LINE / 2))
    return covered


def _bars(paragraph: Element, palette: Palette) -> Iterator[tuple[float, float]]:
    """The top and the bottom of each, from the paragraph's top."""
    for anchor in paragraph.iter("anchor"):
        shape, extent = anchor.find("graphic/graphicData/wsp"), anchor.find("extent")
        if shape is None or extent is None or anchor.find("wrapNone") is None:
            continue  # text flows around the other kinds
        is_shown = not any(is_on(each.get("hidden")) for each in anchor.findall("docPr"))
        is_in_front, height = not is_on(anchor.get("behindDoc")), int(extent.get("cy", 0))
        fill = palette.fill_of_shape([shape])
        if is_shown and is_in_front and is_upright_rectangle(shape) and is_bar(shape, fill, height):
            # Word ties a shape to the nearest paragraph, also where it measures from the page.
            top = int(anchor.findtext("positionV[@relativeFrom='paragraph']/posOffset") or 0)
            yield top, top + height


def _older_bars(paragraph: Element) -> Iterator[tuple[float, float]]:
    """The same in VML, which Word writes for a document in compatibility mode."""
    for shape in paragraph.iterfind("r/pict/rect"):
        style = shape.get("style", "").replace(" ", "")
        if "position:absolute" not in style or re.search("z-index:-|visibility:hidden", style):
            continue
        colour = shape.get("fillcolor", "").partition(" ")[0]
        fill = paint.BLACK if colour == "black" else paint.from_hex(colour.removeprefix("#"))
        is_over_text = shape.get("filled") not in ("f", "false") and shape.find("wrap[@type]") is None
        top = 0 if re.search("vertical-relative:(?!text)", style) else _length(style, "margin-top")
        if is_over_text and is_bar(shape, fill, height := _length(style, "height")):
            yield top, top + height


def _length(style: str, name: str) -> float:
    found = re.search(rf"(?:^|;){name}:(-?\d{{0,6}}\.?\d{{1,9}})({'|'.join(_POINTS)})", style)
    return float(found[1]) * _POINTS[found[2]] * POINT if found else 0


def _within(paragraphs: Sequence[Element], order: range, reach: float) -> Iterator[Element]:
    for index in order:
        if reach <= 0:
            return
        yield paragraphs[index]
        characters = sum(len(each.text or "") for each in paragraphs[index].iter("t"))
        reach -= _LINE * max(math.ceil(characters / _CHARACTERS_A_LINE), 1)
