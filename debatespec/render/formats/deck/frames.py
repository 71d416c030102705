"""Where the title and the content go on one layout, clear of what the layout shows, and in what colours."""

from dataclasses import dataclass, replace

from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.ground import Ground
from debatespec.render.formats.deck.palette import Palette
from debatespec.render.formats.deck.placeholders import Placeholder, SlideLayout
from debatespec.render.formats.theme import WHITE, Theme

_UNDER_TITLE, _OVER_FOOTER, _OVER_EDGE = 9, 11, 30
_TWO_LINES = 54  # of a title
_LEAST_TITLE = 38
_LEAST_WIDTH, _LEAST_HEIGHT = 400, 160


@dataclass(frozen=True)
class TextArea:
    box: Box  # of the text itself, within any margins
    palette: Palette
    needs_panel: bool = False  # nothing can be read on the layout's own ground here


@dataclass(frozen=True)
class ContentFrame:
    title: TextArea
    title_growth: float  # how far a long title may reach below its box
    body: TextArea

    @property
    def has_room(self) -> bool:
        return _is_roomy(self.body.box)


@dataclass(frozen=True)
class Backdrop:
    """A layout with its ground."""

    layout: SlideLayout
    ground: Ground
    slide: Box
    theme: Theme

    def area(self, box: Box, place: Placeholder | None) -> TextArea | None:
        """The clear part of the box, with the placeholder's colour of text where that reads."""
        clear = self.ground.clear_area(box)
        return clear and TextArea(clear.box, self._palette(place, clear.ground))

    def panel(self, box: Box, place: Placeholder | None) -> TextArea:
        return TextArea(box, self._palette(place, WHITE), needs_panel=True)

    def content_frame(self) -> ContentFrame:
        place = self.layout.title
        largest = max(self.layout.bodies, key=lambda body: body.box.area, default=None)
        title = self._title()
        region = self._body_region(largest, (title.box if title else place.box).bottom, title is not None)
        body = self.area(region, largest)
        if not body or not _is_roomy(body.box) or body.box.area < region.area * 0.45:
            body = self.panel(region, largest)
        if title is None:
            # The title's place is on a banner that it cannot be read on, so it heads the content instead.
            top = body.box._replace(height=_TWO_LINES)
            title = replace(body, box=top, palette=self._palette(place, body.palette.ground))
            body = replace(body, box=body.box.below(top.bottom + _UNDER_TITLE))
        reach = title.box._replace(height=title.box.height + body.box.height / 6)
        below = self.area(reach, place)
        is_free = below and below.box == reach and below.palette.on_dark == title.palette.on_dark
        can_grow = title.needs_panel or (is_free and not body.needs_panel and title.box.y < body.box.y)
        return ContentFrame(title, body.box.height / 6 if can_grow else 0, body)

    def cover_areas(self) -> list[tuple[Placeholder | None, TextArea]]:
        """The title's, and then one or two for what follows it. The last reaches down as far as it can."""
        title = self.layout.title
        areas: list[tuple[Placeholder | None, TextArea]] = [
            (title, self._title() or self.panel(inner(title), title))
        ]
        places: list[Placeholder | None] = [*self.layout.bodies[:2]]
        for place in places or [None]:
            box = (
                inner(place) if place else inner(title)._replace(y=title.box.bottom + _UNDER_TITLE, height=0)
            )
            if len(places) < 2 and box.y > title.box.y:
                box = box.down_to(max(box.bottom, self._foot()))
            area = self.area(box, place)
            is_usable = area and area.box.width >= box.width / 2 and area.box.height >= min(box.height, 70)
            shorter = box._replace(height=min(box.height, 130))
            areas.append((place, area if area and is_usable else self.panel(shorter, place)))
        return areas

    def _title(self) -> TextArea | None:
        box = inner(self.layout.title)
        area = self.area(box, self.layout.title)
        if area and area.box.width >= box.width * 0.6 and area.box.height >= min(box.height, _LEAST_TITLE):
            return area
        return None

    def _body_region(self, largest: Placeholder | None, title_foot: float, is_under_title: bool) -> Box:
        """As wide as the body placeholder, and from the title to the footer."""
        slide = self.slide
        if largest and largest.box.width > slide.width * 0.55 and largest.box.height > slide.height * 0.3:
            box = largest.box.inset(largest.margins[0] / 2, 0)
            if title_foot > box.y + box.height / 3:  # the title is beside or below it
                return box
        else:
            box = slide.inset(slide.width * 0.06, slide.height * 0.1)
        top = title_foot + _UNDER_TITLE if is_under_title else min(self.layout.title.box.y, box.y)
        return box._replace(y=top).down_to(self._foot())

    def _foot(self) -> float:
        footers = (one.box.y for one in self.layout.of_kind("dt", "ftr", "sldNum"))
        tops = [top - _OVER_FOOTER for top in footers if top > self.slide.height * 0.7]
        return min([self.slide.height - _OVER_EDGE, *tops])

    def _palette(self, place: Placeholder | None, ground: str) -> Palette:
        return Palette(self.theme, self.layout.scheme, (place and place.colour) or "dk1", ground)


def inner(place: Placeholder) -> Box:
    return place.box.inset(place.margins[0] / 2, place.margins[1] / 2)


def _is_roomy(box: Box) -> bool:
    return box.width >= _LEAST_WIDTH and box.height >= _LEAST_HEIGHT
