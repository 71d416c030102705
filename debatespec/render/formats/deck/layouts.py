"""Chooses a presentation's layouts as a person would: one for the cover, and one look for all other slides.

The built-in master and a company's reference deck are read in the same way.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from lxml import etree

from debatespec.base.text import fold, listing
from debatespec.render.formats.deck.frames import Backdrop, ContentFrame, TextArea
from debatespec.render.formats.deck.geometry import Box, emu
from debatespec.render.formats.deck.ground import Ground
from debatespec.render.formats.deck.painting import LayoutPainting, Pictures
from debatespec.render.formats.deck.placeholders import Placeholder, SlideLayout, first
from debatespec.render.formats.theme import Theme
from debatespec.result.layout_names import LayoutNames

_MOST_TRIED = 24  # layouts whose ground is looked at, for each purpose
_COVER_NAME = re.compile(
    r"cover|title (slide|page)|titel(folie|blatt|seite)|deckblatt|couverture|portada|封面|表紙|표지",
    re.IGNORECASE,
)


class UnusableDeck(Exception):
    """Says what the presentation lacks, and the cure."""


@dataclass(frozen=True)
class DeckLayouts:
    cover: Backdrop
    content: Backdrop
    frame: ContentFrame
    by_bodies: dict[int, SlideLayout]  # those that look like `content`, by how many placeholders they fill
    names: list[str]  # of every layout that an export may name

    @cached_property
    def cover_areas(self) -> list[tuple[Placeholder | None, TextArea]]:
        return self.cover.cover_areas()

    @cached_property
    def title_font(self) -> str:
        return self.content.layout.font("titleStyle", "major") or self.content.theme.font

    @cached_property
    def body_font(self) -> str:
        return self.content.layout.font("bodyStyle", "minor") or self.content.theme.font


def choose_layouts(deck: Any, theme: Theme, named: LayoutNames) -> DeckLayouts:
    """The deck still has its own slides, which show what its makers use."""
    chooser = _Chooser(deck, theme)
    content, frame = chooser.content(chooser.candidates(named.content))
    alike = [] if named.content else [one for one in chooser.layouts if _look_alike(one, content.layout)]
    by_bodies = {len(one.bodies): one for one in reversed(alike) if len(one.bodies) in (0, 2)}
    return DeckLayouts(
        cover=chooser.cover(named.cover, content),
        content=content,
        frame=frame,
        by_bodies={0: content.layout, 1: content.layout} | by_bodies,
        names=chooser.names,
    )


class _Chooser:
    def __init__(self, deck: Any, theme: Theme) -> None:
        scale = min(deck.slide_height / emu(540), deck.slide_width / emu(720))
        self._slide = Box(0, 0, deck.slide_width / emu(1) / scale, deck.slide_height / emu(1) / scale)
        self._theme = theme
        self._pictures: Pictures = {}
        self._used = [slide.slide_layout.part for slide in deck.slides]
        # A first slide is most often a cover, which may have a master of its own.
        self._master_uses = Counter(part.slide_master.part for part in self._used[1:] or self._used)
        every = [
            SlideLayout(source, number, scale)
            for number, master in enumerate(deck.slide_masters, 1)
            for source in master.slide_layouts
        ]
        self.layouts = [one for one in every if one.has_title and not one.title.is_vertical]
        self._untitled = [one for one in every if not one.has_title]
        self.names = list(dict.fromkeys(one.name for one in self.layouts))

    def candidates(self, name: str | None) -> list[SlideLayout]:
        if not self.layouts:
            raise UnusableDeck("has no layout with a title placeholder. Add one in the Slide Master view")
        found = [one for one in self.layouts if name is None or _is_named(one, name)]
        if not found:
            known = listing(f"“{one}”" for one in self.names)
            raise UnusableDeck(f"has no layout “{name}” with a title. Under `layouts`, name one of {known}")
        return found

    def content(self, candidates: list[SlideLayout]) -> tuple[Backdrop, ContentFrame]:
        """The likeliest layout that can be read as it is, or else the likeliest that has room."""
        roomy = []
        for layout in sorted(candidates, key=self._content_rank, reverse=True)[:_MOST_TRIED]:
            backdrop = self._backdrop(layout)
            frame = backdrop.content_frame()
            if frame.has_room and not frame.body.needs_panel:
                return backdrop, frame
            if frame.has_room:
                roomy.append((backdrop, frame))
        if not roomy:
            raise UnusableDeck(
                "has no layout with room for content under its title. Add one in the Slide Master view, "
                "or name another as `layouts: {content: NAME}` on the export"
            )
        return roomy[0]

    def cover(self, name: str | None, content: Backdrop) -> Backdrop:
        def rank(backdrop: Backdrop) -> tuple[bool, ...]:
            layout = backdrop.layout
            is_own = layout.master_number == content.layout.master_number
            return (
                self._used[:1] == [layout.source.part],
                is_own or _is_decorated(layout),
                backdrop.ground.image != content.ground.image,
                _is_decorated(layout),
                layout.has_title,
                is_own,
            )

        if name:
            named = [one for one in self._untitled if _is_named(one, name)] or self.candidates(name)
            return max(map(self._backdrop, named[:_MOST_TRIED]), key=rank)
        covers = [*map(self._backdrop, [one for one in self.layouts if _is_cover(one)][:_MOST_TRIED])]
        # A layout without a title is worth the trouble only for a look that no other has.
        looks = [backdrop.ground.image for backdrop in (content, *covers)]
        untitled = map(self._backdrop, [*filter(self._may_be_cover, self._untitled)][:_MOST_TRIED])
        covers += [backdrop for backdrop in untitled if backdrop.ground.image not in looks]
        return max(covers, key=rank, default=content)

    def _may_be_cover(self, layout: SlideLayout) -> bool:
        """By its kind or its name, or because it comes first: on its master, or among the slides."""
        is_first = layout.source.part in (layout.master.slide_layouts[0].part, *self._used[:1])
        return _is_decorated(layout) and (
            _is_cover(layout) or is_first or bool(_COVER_NAME.search(layout.name))
        )

    def _content_rank(self, layout: SlideLayout) -> tuple[float, ...]:
        title, bodies = layout.title, layout.bodies
        return (
            not _is_cover(layout) and title.box.y < self._slide.height / 4,
            not any(body.is_vertical for body in bodies),
            self._master_uses[layout.master.part],
            len(bodies) == 1 and bodies[0].box.area > self._slide.area * 0.3,
            _is_decorated(layout),
            self._used.count(layout.source.part),
            layout.source.element.get("type") == "obj",
            -len(bodies),
        )

    def _backdrop(self, layout: SlideLayout) -> Backdrop:
        ground = Ground(LayoutPainting(layout, self._slide, self._pictures))
        return Backdrop(layout, ground, self._slide, self._theme)


def _is_named(layout: SlideLayout, name: str) -> bool:
    return fold(name) in (fold(layout.name), fold(f"{layout.master_number}/{layout.name}"))


def _is_cover(layout: SlideLayout) -> bool:
    kind = layout.source.element.get("type")
    has_subtitle = layout.of_kind("subTitle") and not layout.of_kind("obj")
    return bool(kind == "title" or layout.of_kind("ctrTitle") or has_subtitle)


def _is_decorated(layout: SlideLayout) -> bool:
    background, _ = layout.background
    own = ".//a:blipFill | .//a:gradFill | .//a:srgbClr[@val!='FFFFFF'] | .//a:schemeClr[@val!='bg1']"
    return bool(layout.decorations) or (background is not None and first([background], own) is not None)


def _look_alike(layout: SlideLayout, other: SlideLayout) -> bool:
    def look(one: SlideLayout) -> object:
        title = one.title
        shapes = [shape for shape, _ in (one.background, *one.decorations) if shape is not None]
        return title.box, title.size, title.colour, one.scheme, [etree.tostring(shape) for shape in shapes]

    is_plain = not _is_cover(layout) and not any(body.is_vertical for body in layout.bodies)
    return is_plain and layout.master_number == other.master_number and look(layout) == look(other)
