"""From sections to slides, by measurement: which layout fits, the size of type, and where a slide ends."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from debatespec.base.text import shorten
from debatespec.render.document.tree import Block, Directive, Heading, Paragraph, Span, lines_of
from debatespec.render.formats.deck.compose import SMALLEST_BODY, Composer
from debatespec.render.formats.deck.elements import SlideElement, Stack
from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.layouts import DeckLayouts
from debatespec.render.formats.deck.measure import allowance
from debatespec.render.formats.deck.outline import SlideSection, is_directive
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.text import Footnote
from debatespec.render.formats.deck.titles import FittedTitle, TitleFitter

_USUAL_TITLE, _LARGEST_TITLE = 24, 28  # titles here are sentences
_SMALLEST_SHARED_TITLE = 20
_CONTINUED = " (continued)"
_OVER_FOOTNOTE = 10
# Larger type is used where the slide is then no fuller than this.
_ROOMY_SIZES = ((18, 0.78), (16, 0.94))
_TOO_FULL_TO_JOIN = 1.15  # over one, as a joined slide may drop what is spare
_BARE, _THIN, _WELL_FILLED = 0.36, 0.5, 0.55


@dataclass(frozen=True)
class PlannedSlide:
    title: FittedTitle
    section: SlideSection
    placed: list[tuple[SlideElement, Box]]
    fullness: float  # in the smallest type
    alternative: int
    is_first: bool = True


@dataclass(frozen=True)
class _Body:
    """A section's blocks in one of its layouts, with their footnote at the foot of the area."""

    blocks: list[Block]
    composer: Composer
    footnote: list[tuple[SlideElement, Box]]

    @classmethod
    def of(cls, blocks: list[Block], area: Box, font: str) -> "_Body":
        composer = Composer(SMALLEST_BODY, allowance(font), area)
        blocks = [*blocks, *_sources(blocks)]
        lines = list(composer.parts(block for block in blocks if is_directive(block, "footnote")))
        footnote = Footnote([line for line in lines if isinstance(line, SlideParagraph)])
        others = [block for block in blocks if not is_directive(block, "footnote")]
        height = footnote.height(area.width)
        if not 0 < height <= area.height / 4 or footnote.paragraphs != lines:
            return cls(blocks, composer, [])
        foot = area.below(area.bottom - height)
        return cls(others, replace(composer, area=area.down_to(foot.y - _OVER_FOOTNOTE)), [(footnote, foot)])

    def content(self, size: int = SMALLEST_BODY) -> Stack:
        return replace(self.composer, size=size).stack(self.blocks)

    def fullness(self, content: SlideElement) -> float:
        return content.height(self.composer.area.width) / self.composer.area.height

    def placed(self, content: SlideElement) -> list[tuple[SlideElement, Box]]:
        return [(content, self.composer.area), *self.footnote]


def _sources(blocks: list[Block]) -> Iterator[Block]:
    """A footnote with the place of each mark that this layout shows."""
    if cited := sorted({source for line in lines_of(blocks) for span in line for source in span.sources}):
        places = "   ".join(f"[{number}]\u00a0{place}" for number, place in cited)
        yield Directive("footnote", children=(Paragraph((Span("Sources: ", bold=True), Span(places))),))


def paginate(sections: list[SlideSection], layouts: DeckLayouts) -> list[PlannedSlide]:
    """Sections that may join do so where that fills the slides most evenly. An empty one is dropped."""
    titles = _title_fitter(sections, layouts)
    alone = [(section, slides) for section in sections if (slides := _slides(section, layouts, titles))]
    best: list[list[PlannedSlide]] = [[]]  # for each number of sections
    for end, (joined, slides) in enumerate(alone):
        choices = [best[end] + slides]
        for start in reversed(range(end)):
            (above, own), (below, _) = alone[start : start + 2]
            if not below.directives("join") or own[-1].fullness + slides[0].fullness > _TOO_FULL_TO_JOIN:
                break
            densest = max(own[0].alternative, slides[0].alternative)
            joined = replace(above, blocks=[*above.blocks, Heading(3, (Span(below.title),)), *joined.blocks])
            if below.part not in above.part:
                joined.part = " · ".join(filter(None, (above.part, below.part)))
            slides = _slides(joined, layouts, titles)
            if len(slides) > len(own) or slides[0].alternative > densest:
                break
            choices.append(best[start] + slides)
        best.append(min(choices, key=_unevenness))
    return best[-1]


def _title_fitter(sections: list[SlideSection], layouts: DeckLayouts) -> TitleFitter:
    """Titles share the size at which the longest fits, unless that is small."""
    place, frame = layouts.content.layout.title, layouts.frame
    largest = min(place.size or _USUAL_TITLE, _LARGEST_TITLE)
    fitter = TitleFitter(place, frame.title.box, layouts.title_font, largest, frame.title_growth)
    shared = min((fitter.fit(one.title).size for one in sections if one.blocks), default=largest)
    return replace(fitter, largest=min(largest, max(shared, _SMALLEST_SHARED_TITLE)))


def _unevenness(slides: list[PlannedSlide]) -> float:
    return sum((one.fullness - _WELL_FILLED) ** 2 + max(_BARE - one.fullness, 0) for one in slides)


def _slides(section: SlideSection, layouts: DeckLayouts, titles: TitleFitter) -> list[PlannedSlide]:
    title = titles.fit(section.title)
    whole_title = [Paragraph((Span(section.title, bold=True),))] * (title.text != section.title)

    def under(fitted: FittedTitle) -> Box:
        area = layouts.frame.body.box
        return area.below(fitted.box.bottom + 4) if fitted.box != titles.box else area

    for alternative, blocks in _layouts_of(section):
        body = _Body.of([*whole_title, *blocks], under(title), layouts.body_font)
        content = body.content()
        if not content.elements and not body.footnote:
            return []
        if (fullness := body.fullness(content)) <= 1:
            roomy = ((body.content(size), most) for size, most in _ROOMY_SIZES)
            chosen = next((one for one, most in roomy if body.fullness(one) <= most), content)
            return [PlannedSlide(title, section, body.placed(chosen), fullness, alternative)]
    again = titles.fit(shorten(title.text, 120) + _CONTINUED)
    area = min(under(title), under(again), key=lambda box: box.height)
    body = _Body.of([*whole_title, *blocks], area, layouts.body_font)
    return [
        PlannedSlide(
            again if n else title, section, body.placed(part), body.fullness(part), alternative, not n
        )
        for n, part in enumerate(_split(body.content(), body.composer.area))
    ]


def _layouts_of(section: SlideSection) -> Iterator[tuple[int, list[Block]]]:
    """From the most wanted: each alternative with what is spare, and then without."""
    count = max((len(one.children) for one in section.directives("alternatives")), default=1)
    for alternative in range(max(count, 1)):
        for with_spares in (True, False) if section.directives("spare") else (False,):
            yield alternative, _resolved(section.blocks, alternative, with_spares)


def _resolved(blocks: list[Block], alternative: int, with_spares: bool) -> list[Block]:
    kept: list[Block] = []
    for block in blocks:
        if not isinstance(block, Directive):
            kept.append(block)
        elif block.name == "alternatives":
            kept += _resolved([*block.children[: alternative + 1][-1:]], alternative, with_spares)
        elif block.name == "alternative" or (block.name == "spare" and with_spares):
            kept += _resolved([*block.children], alternative, with_spares)
        elif block.name not in ("spare", "notes"):
            kept.append(
                replace(block, children=tuple(_resolved([*block.children], alternative, with_spares)))
            )
    return kept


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
