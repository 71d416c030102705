"""What a presentation offers to draw on: its layouts, their placeholders, its fonts and its colours.

The built-in master and a company's reference deck are read in the same way.
"""

from dataclasses import dataclass
from typing import Any

from lxml import etree
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.oxml.ns import namespaces

from debatespec.render.formats.deck.geometry import EMU_PER_POINT, Box
from debatespec.render.formats.deck.master import SECTION_PLACEHOLDER
from debatespec.render.formats.deck.measure import allowance
from debatespec.render.formats.deck.palette import Palette
from debatespec.render.formats.theme import Theme

_NAMESPACES = namespaces("a", "p")
_FOOTERS = ("dt", "ftr", "sldNum")
_ON_MASTER = {"ctrTitle": "title", "subTitle": "body", "obj": "body"}


class UnusableDeck(Exception):
    """Says what the presentation lacks."""


@dataclass(frozen=True)
class Placeholder:
    """A layout's placeholder, with what it inherits from the master."""

    kind: str
    name: str
    identity: dict[str, str]  # the attributes by which a slide refers to it
    box: Box
    margins: tuple[float, float]  # across and down, both sides together
    size: float
    capitals: bool
    spacing: float


@dataclass(frozen=True)
class SlideLayout:
    page: Any
    placeholders: list[Placeholder]

    def of_kind(self, *kinds: str) -> list[Placeholder]:
        return [one for one in self.placeholders if one.kind in kinds and one.name != SECTION_PLACEHOLDER]

    @property
    def title(self) -> Placeholder:
        return self.of_kind("title", "ctrTitle")[0]

    @property
    def bodies(self) -> list[Placeholder]:
        return self.of_kind("subTitle") + self.of_kind("obj", "body")

    @property
    def section(self) -> Placeholder | None:
        return next((one for one in self.placeholders if one.name == SECTION_PLACEHOLDER), None)


@dataclass(frozen=True)
class DeckLayouts:
    cover: SlideLayout
    by_bodies: dict[int, SlideLayout]  # by how many body placeholders a slide fills; always has 0 and 1
    body: Box
    palette: Palette
    title_font: str
    body_font: str

    @property
    def allowance(self) -> float:
        return allowance(self.body_font)

    @classmethod
    def of(cls, deck: Any, theme: Theme) -> "DeckLayouts":
        size = Box(0, 0, deck.slide_width / EMU_PER_POINT, deck.slide_height / EMU_PER_POINT)
        read = (_layout(page) for master in deck.slide_masters for page in master.slide_layouts)
        layouts = [layout for layout in read if layout.of_kind("title", "ctrTitle")]
        if not layouts:
            raise UnusableDeck("has no layout with a title placeholder")
        content = max(layouts, key=lambda layout: _fitness(layout, size))
        covers = (
            one for one in layouts if one.page.element.get("type") == "title" or one.of_kind("ctrTitle")
        )
        alike = {len(one.bodies): one for one in reversed(layouts) if _looks_like(one, content)}
        master = content.page.slide_master
        styles = etree.fromstring(master.part.part_related_by(RT.THEME).blob)
        title_font, body_font = (
            _first(
                [master.element],
                f"p:txStyles/p:{style}/a:lvl1pPr/a:defRPr/a:latin/@typeface[not(starts-with(., '+'))]",
            )
            or _first([styles], f".//a:{role}Font/a:latin/@typeface")
            or theme.font
            for style, role in (("titleStyle", "major"), ("bodyStyle", "minor"))
        )
        return cls(
            cover=next(covers, content),
            by_bodies={0: alike.get(0, content), 1: content} | ({2: alike[2]} if 2 in alike else {}),
            body=_body(content, size),
            palette=_palette(master.element, styles, theme),
            title_font=title_font,
            body_font=body_font,
        )


def _first(elements: list[Any], path: str) -> str:
    """The value at `path` in the first of the elements that has one."""
    search = etree.XPath(path, namespaces=_NAMESPACES)
    return next((str(value) for element in elements for value in search(element)), "")


def _layout(page: Any) -> SlideLayout:
    master = page.slide_master
    inherited = {shape.element.ph.get("type", "obj"): shape.element for shape in master.placeholders}
    found = []
    for shape in page.placeholders:
        kind = shape.element.ph.get("type", "obj")
        parent = inherited.get(_ON_MASTER.get(kind, kind))
        chain = [shape.element] if parent is None else [shape.element, parent]
        place = [
            _first(chain, f"p:spPr/a:xfrm/a:{path}") for path in ("off/@x", "off/@y", "ext/@cx", "ext/@cy")
        ]
        if not all(place):
            continue
        style = "titleStyle" if kind in ("title", "ctrTitle") else "bodyStyle"
        levels = [level for one in chain for level in one.xpath("p:txBody/a:lstStyle/a:lvl1pPr")]
        levels += master.element.xpath(f"p:txStyles/p:{style}/a:lvl1pPr")
        left, right, top, bottom = (
            int(_first(chain, f"p:txBody/a:bodyPr/@{side}Ins") or usual) / EMU_PER_POINT
            for side, usual in (("l", 91_440), ("r", 91_440), ("t", 45_720), ("b", 45_720))
        )
        found.append(
            Placeholder(
                kind=kind,
                name=shape.name,
                identity={k: v for k, v in shape.element.ph.attrib.items() if k in ("type", "sz", "idx")},
                box=Box(*(int(value) / EMU_PER_POINT for value in place)),
                margins=(left + right, top + bottom),
                size=int(_first(levels, "a:defRPr/@sz") or 1800) / 100,
                capitals=_first(levels, "a:defRPr/@cap") in ("all", "small"),
                spacing=max(1, int(_first(levels, "a:lnSpc/a:spcPct/@val[number(.)]") or 0) / 100_000),
            )
        )
    return SlideLayout(page, found)


def _fitness(layout: SlideLayout, size: Box) -> tuple[bool, bool, bool, float]:
    """The layout for ordinary slides has a title at the top and one large body."""
    at_top = layout.title.kind == "title" and layout.title.box.y < size.height / 4
    area = max((body.box.width * body.box.height for body in layout.bodies), default=0)
    return at_top, layout.page.element.get("type") == "obj", len(layout.bodies) == 1, area


def _looks_like(layout: SlideLayout, content: SlideLayout) -> bool:
    def look(one: SlideLayout) -> object:
        decorations = sum(not shape.is_placeholder for shape in one.page.shapes)
        own_ground = one.page.element.cSld.bg is not None
        return one.page.slide_master.part, one.title.box, one.title.size, decorations, own_ground

    return look(layout) == look(content)


def _body(content: SlideLayout, size: Box) -> Box:
    """The largest body placeholder, or the room under the title where that is too small to work in."""
    title = content.title.box
    largest = max(content.bodies, key=lambda body: body.box.width * body.box.height, default=None)
    if largest and largest.box.width > size.width * 0.6 and largest.box.height > size.height * 0.45:
        box = largest.box.inset(largest.margins[0] / 2, 0)
    else:
        box = size.inset(size.width * 0.06, size.height * 0.1)
    footers = [one.box.y for one in content.of_kind(*_FOOTERS) if one.box.y > size.height * 0.7]
    box = box._replace(height=min([box.bottom, *footers]) - box.y).below(title.bottom)
    if box.width < 400 or box.height < 160:
        raise UnusableDeck("has no layout with room for content under its title")
    return box


def _palette(master: Any, styles: Any, theme: Theme) -> Palette:
    def rgb(slot: str) -> str:
        colour = f".//a:clrScheme/a:{slot}"
        return "#" + (_first([styles], f"{colour}/a:srgbClr/@val | {colour}/a:sysClr/@lastClr") or "000000")

    mapping = master.xpath("p:clrMap")[0].attrib
    scheme = {name: rgb(slot).upper() for name, slot in mapping.items()}
    body = "p:txStyles/p:bodyStyle/a:lvl1pPr/a:defRPr/a:solidFill"
    if literal := _first([master], f"{body}/a:srgbClr/@val"):
        return Palette(theme, scheme | {f"#{literal}": f"#{literal.upper()}"}, f"#{literal}")
    named = _first([master], f"{body}/a:schemeClr/@val")
    return Palette(theme, scheme, named if named in scheme else "tx1")
