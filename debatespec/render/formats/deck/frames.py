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
        title = self._title(place)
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
        title, bodies = self._cover_places()
        areas: list[tuple[Placeholder | None, TextArea]] = [
            (title, self._title(title) or self.panel(inner(title), title))
        ]
        places: list[Placeholder | None] = [*bodies[:2]]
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

    def spare_areas(self, used: list[Box]) -> list[TextArea]:
        """Where else a cover has room, best first: clear ground under its text or over it, then a panel."""
        page = self.slide.inset(self.slide.width * 0.06, _OVER_EDGE / 2)
        under = page.below(max(box.bottom for box in used) + _UNDER_TITLE)
        over = page.down_to(min(box.y for box in used) - _UNDER_TITLE)
        boxes = [box for box in (under, over) if box.height > 0]
        clear = (self.area(box, None) for box in boxes)
        return [
            *(area for area in clear if area and area.box.width >= _LEAST_WIDTH * 0.6),
            *(self.panel(box, None) for box in boxes),
        ]

    def _cover_places(self) -> tuple[Placeholder, list[Placeholder]]:
        """Without a title placeholder, the title takes the largest text's place, or else clear ground."""
        bodies = self.layout.bodies
        if self.layout.has_title:
            return self.layout.title, bodies
        if largest := max(bodies, key=lambda one: (one.size or 0, -one.box.y), default=None):
            box = largest.box
        else:
            middle = self.slide.inset(self.slide.width * 0.06, self.slide.height * 0.2)
            clear = self.area(middle, None)
            box = clear.box if clear and _is_roomy(clear.box) else middle
            box = box._replace(height=box.height * 0.45)
        title = Placeholder(
            kind="title",
            name="Title",
            identity={"type": "title"},
            box=box,
            margins=(14.4, 7.2),
            size=largest.size if largest else None,
            colour=largest.colour if largest else None,
            capitals=False,
            spacing=1,
            is_vertical=False,
            text="",
            fill=None,
            alignment=largest.alignment if largest else "l",
            is_in_layout=False,
        )
        return title, [one for one in bodies if one is not largest]

    def _title(self, place: Placeholder) -> TextArea | None:
        box = inner(place)
        area = self.area(box, place)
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
