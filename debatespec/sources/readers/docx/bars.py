"""The paragraphs that a black bar may lie over.

A Word file does not say where its lines fall. So heights are guessed low, which errs towards leaving out.
"""

import math
from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from debatespec.sources.readers.drawing import POINT, Palette, is_bar, is_upright_rectangle
from debatespec.sources.readers.office import is_on, outermost

_LINE = 13 * POINT
_CHARACTERS_A_LINE = 110


def under_bars(part: Element, palette: Palette) -> set[Element]:
    paragraphs = list(outermost(part, "p"))
    covered: set[Element] = set()
    for index, paragraph in enumerate(paragraphs):
        for top, bottom in _bars(paragraph, palette):
            # A bar that is drawn by hand overhangs its line.
            covered.update(_within(paragraphs, range(index, len(paragraphs)), bottom - _LINE / 2))
            covered.update(_within(paragraphs, range(index - 1, -1, -1), -top - _LINE / 2))
    return covered


def _bars(paragraph: Element, palette: Palette) -> Iterator[tuple[int, int]]:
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


def _within(paragraphs: Sequence[Element], order: range, reach: float) -> Iterator[Element]:
    for index in order:
        if reach <= 0:
            return
        yield paragraphs[index]
        characters = sum(len(each.text or "") for each in paragraphs[index].iter("t"))
        reach -= _LINE * max(math.ceil(characters / _CHARACTERS_A_LINE), 1)
