"""Fits a title to its area."""

from dataclasses import dataclass

from debatespec.base.text import shorten
from debatespec.render.document.tree import Span
from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.measure import allowance
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.placeholders import Placeholder

_SMALLEST, _SMALLEST_IF_FIXED = 18, 16


@dataclass(frozen=True)
class FittedTitle:
    text: str
    size: float
    box: Box


@dataclass(frozen=True)
class TitleFitter:
    place: Placeholder
    box: Box
    font: str
    largest: float
    growth: float = 0

    def fit(self, text: str) -> FittedTitle:
        """The largest type that fits. Failing that the box grows, and then the text is cut."""
        size, shown = self.largest, shorten(text, 600)
        smallest = _SMALLEST if self.growth else _SMALLEST_IF_FIXED
        while size > smallest and self._height(shown, size) > self.box.height:
            size = max(size - 2, smallest)
        while len(shown) > 20 and self._height(shown, size) > self.box.height + self.growth:
            shown = shorten(text, len(shown) * 9 // 10)
        return FittedTitle(
            shown, size, self.box._replace(height=max(self.box.height, self._height(shown, size)))
        )

    def _height(self, text: str, size: float) -> float:
        spans = (Span(text.upper() if self.place.capitals else text),)
        paragraph = SlideParagraph(spans, size, allowance(self.font), bold=True)
        return paragraph.height(self.box.width) * self.place.spacing
