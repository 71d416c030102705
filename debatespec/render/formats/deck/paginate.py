"""From sections to pages: the size of type, continuation slides, and thin sections that share one."""

from dataclasses import dataclass, replace

from debatespec.render.document.tree import Block, Heading, Paragraph, Span
from debatespec.render.formats.deck.compose import SMALLEST_BODY, Composer
from debatespec.render.formats.deck.elements import SlideElement
from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.layouts import DeckLayouts, Placeholder
from debatespec.render.formats.deck.measure import allowance
from debatespec.render.formats.deck.outline import SlideSection
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.text import shorten

_SMALLEST_TITLE, _LARGEST_TITLE = 18, 28  # titles here are sentences
_CONTINUED = " (continued)"
# Larger type is used where the slide is then no fuller than this.
_ROOMY_SIZES = ((18, 0.6), (16, 0.96))
_BARE, _THIN, _WELL_FILLED = 0.25, 0.5, 0.6


@dataclass(frozen=True)
class FittedTitle:
    text: str
    size: float
    box: Box


@dataclass(frozen=True)
class PlannedSlide:
    title: FittedTitle
    section: SlideSection
    content: SlideElement
    area: Box
    is_first: bool
    fullness: float  # in the smallest type


def fit_title(text: str, place: Placeholder, font: str, growth: float = 0) -> FittedTitle:
    """The largest type that fits. Failing that the box grows by up to `growth`, and then the text is cut."""

    def height(words: str, size: float) -> float:
        para = SlideParagraph(
            (Span(words.upper() if place.capitals else words),), size, allowance(font), bold=True
        )
        return para.height(place.box.width - place.margins[0]) * place.spacing + place.margins[1]

    size, words = place.size, shorten(text, 600)
    while size > _SMALLEST_TITLE and height(words, size) > place.box.height:
        size = max(size - 2, _SMALLEST_TITLE)
    while len(words) > 20 and height(words, size) > place.box.height + growth:
        words = shorten(text, len(words) * 9 // 10)
    return FittedTitle(words, size, place.box._replace(height=max(place.box.height, height(words, size))))


def paginate(sections: list[SlideSection], layouts: DeckLayouts) -> list[PlannedSlide]:
    """Sections that may join do so where that fills the slides most evenly. An empty one is dropped."""
    alone = [(section, pages) for section in sections if (pages := _pages(section, layouts))]
    best: list[list[PlannedSlide]] = [[]]  # for each number of sections
    for end, (joined, pages) in enumerate(alone):
        choices = [best[end] + pages]
        for start in reversed(range(end)):
            (above, own), (below, _) = alone[start : start + 2]
            if not below.directives("join"):
                break
            joined = replace(above, blocks=[*above.blocks, Heading(3, (Span(below.title),)), *joined.blocks])
            if len(pages := _pages(joined, layouts)) > len(own):
                break
            choices.append(best[start] + pages)
        best.append(min(choices, key=_unevenness))
    return best[-1]


def _unevenness(pages: list[PlannedSlide]) -> float:
    return sum((page.fullness - _WELL_FILLED) ** 2 + max(_BARE - page.fullness, 0) for page in pages)


def _pages(section: SlideSection, layouts: DeckLayouts) -> list[PlannedSlide]:
    place, growth = layouts.by_bodies[1].title, layouts.body.height / 6
    place = replace(place, size=min(place.size, _LARGEST_TITLE))
    title = fit_title(section.title, place, layouts.title_font, growth)
    blocks: list[Block] = section.blocks
    if title.text != section.title:
        blocks = [Paragraph((Span(section.title, bold=True),)), *blocks]
    area = layouts.body.below(title.box.bottom + 4)
    dense = Composer(SMALLEST_BODY, layouts.allowance, area)
    content = dense.stack(blocks)
    if not content.elements:
        return []
    if section.directives("spare"):
        fuller = replace(dense, with_spares=True)
        if (whole := fuller.stack(blocks)).height(area.width) <= area.height:
            dense, content = fuller, whole
    if content.height(area.width) <= area.height:
        roomy = ((replace(dense, size=size).stack(blocks), most) for size, most in _ROOMY_SIZES)
        chosen = next((one for one, most in roomy if one.height(area.width) <= area.height * most), content)
        return [PlannedSlide(title, section, chosen, area, True, content.height(area.width) / area.height)]
    again = fit_title(shorten(title.text, 120) + _CONTINUED, place, layouts.title_font, growth)
    area = area.below(again.box.bottom + 4)
    parts = enumerate(_split(content, area))
    return [
        PlannedSlide(
            again if index else title, section, part, area, not index, part.height(area.width) / area.height
        )
        for index, part in parts
    ]


def _split(content: SlideElement, area: Box) -> list[SlideElement]:
    parts: list[SlideElement] = []
    remainders: list[SlideElement] = []
    left: SlideElement | None = content
    while left:
        remainders.append(left)
        head, left = left.take(area.width, area.height, must=True)
        assert head is not None
        parts.append(head)
    if len(parts) > 1 and parts[-1].height(area.width) < area.height * _THIN:
        parts[-2:] = _balanced(remainders[-2], area) or parts[-2:]
    return parts


def _balanced(content: SlideElement, area: Box) -> list[SlideElement]:
    """What two slides hold, shared so that the emptier of them is as full as it can be."""
    splits = (content.take(area.width, area.height * percent / 100, False) for percent in range(100, 40, -5))
    pairs = [
        [head, tail] for head, tail in splits if head and tail and tail.height(area.width) <= area.height
    ]
    return max(pairs, key=lambda pair: min(part.height(area.width) for part in pair), default=[])
