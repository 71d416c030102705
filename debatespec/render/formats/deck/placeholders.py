"""Reads a layout: its placeholders, with what each inherits from the master, and its colours and fonts."""

import functools
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from lxml import etree
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.oxml.ns import namespaces

from debatespec.base.text import one_line
from debatespec.render.formats.deck.colours import Scheme, fraction, read_colour
from debatespec.render.formats.deck.geometry import EMU_PER_POINT, Box
from debatespec.render.formats.deck.master import SECTION_PLACEHOLDER

TITLES = ("title", "ctrTitle")
FILLS = "*[self::a:noFill or self::a:solidFill or self::a:gradFill or self::a:blipFill or self::a:pattFill]"
_ON_MASTER = {"ctrTitle": "title", "subTitle": "body", "obj": "body"}
_MARGINS = (("l", 91_440), ("r", 91_440), ("t", 45_720), ("b", 45_720))


@dataclass(frozen=True)
class Placeholder:
    kind: str
    name: str
    identity: dict[str, str]  # the attributes by which a slide refers to it
    box: Box
    margins: tuple[float, float]  # across and down, both sides together
    size: float | None  # None, as is `colour`, where programs would differ on it
    colour: str | None
    capitals: bool
    spacing: float
    is_vertical: bool
    text: str
    fill: Any
    alignment: str = "l"
    is_in_layout: bool = True  # false for the title that a cover without one is given


@dataclass(frozen=True, eq=False)
class SlideLayout:
    source: Any  # python-pptx's layout
    master_number: int
    scale: float  # the slide's real size, over the size that it is laid out at

    @property
    def name(self) -> str:
        return one_line(self.source.name)

    @cached_property
    def master(self) -> Any:
        return self.source.slide_master

    @cached_property
    def theme_part(self) -> Any:
        return self.master.part.part_related_by(RT.THEME)

    @cached_property
    def theme(self) -> Any:
        return etree.fromstring(self.theme_part.blob, etree.XMLParser(resolve_entities=False))

    @cached_property
    def own_colour_map(self) -> Any:
        return first([self.source.element], "p:clrMapOvr/a:overrideClrMapping")

    @cached_property
    def scheme(self) -> Scheme:
        slots = {
            etree.QName(slot).localname: read_colour(slot[0], {})
            for slot in first([self.theme], ".//a:clrScheme").iterchildren("{*}*")
        }
        names = (
            first([self.master.element], "p:clrMap") if self.own_colour_map is None else self.own_colour_map
        )
        return slots | {name: slots[slot] for name, slot in names.attrib.items()}

    def font(self, style: str, role: str) -> str | None:
        own = f"p:txStyles/p:{style}/a:lvl1pPr/a:defRPr/a:latin/@typeface[not(starts-with(., '+'))]"
        name = first([self.master.element], own) or first([self.theme], f".//a:{role}Font/a:latin/@typeface")
        return str(name) if name else None

    @cached_property
    def decorations(self) -> list[tuple[Any, Any]]:
        """The shapes that show on every slide, from the back, each with the part that holds its pictures."""
        hidden = self.source.element.get("showMasterSp") in ("0", "false")
        return [
            (shape.element, page.part)
            for page in ([self.source] if hidden else [self.master, self.source])
            for shape in page.shapes
            if not shape.is_placeholder
        ]

    @cached_property
    def background(self) -> tuple[Any, Any]:
        page = self.master if self.source.element.cSld.bg is None else self.source
        return page.element.cSld.bg, page.part

    @cached_property
    def placeholders(self) -> list[Placeholder]:
        parents = {one.element.ph.get("type", "obj"): one.element for one in self.master.placeholders}
        found = (self._placeholder(shape, parents) for shape in self.source.placeholders)
        return [one for one in found if one]

    def of_kind(self, *kinds: str) -> list[Placeholder]:
        return [one for one in self.placeholders if one.kind in kinds and one.name != SECTION_PLACEHOLDER]

    @property
    def has_title(self) -> bool:
        return bool(self.of_kind(*TITLES))

    @property
    def title(self) -> Placeholder:
        return self.of_kind(*TITLES)[0]

    @property
    def bodies(self) -> list[Placeholder]:
        return self.of_kind("subTitle") + self.of_kind("obj", "body")

    @property
    def section(self) -> Placeholder | None:
        return next((one for one in self.placeholders if one.name == SECTION_PLACEHOLDER), None)

    def _placeholder(self, shape: Any, parents: dict[str, Any]) -> Placeholder | None:
        kind = shape.element.ph.get("type", "obj")
        chain = [one for one in (shape.element, parents.get(_ON_MASTER.get(kind, kind))) if one is not None]
        place = [
            first(chain, f"p:spPr/a:xfrm/a:{path}") for path in ("off/@x", "off/@y", "ext/@cx", "ext/@cy")
        ]
        if not all(place):
            return None
        style = "titleStyle" if kind in TITLES else "bodyStyle"
        levels = [first([one], "p:txBody/a:lstStyle/a:lvl1pPr") for one in chain]
        levels.append(first([self.master.element], f"p:txStyles/p:{style}/a:lvl1pPr"))
        levels = [level for level in levels if level is not None]
        unit = EMU_PER_POINT * self.scale
        left, right, top, bottom = (
            int(first(chain, f"p:txBody/a:bodyPr/@{side}Ins") or usual) / unit for side, usual in _MARGINS
        )
        size = first(levels, "a:defRPr/@sz")
        return Placeholder(
            kind=kind,
            name=shape.name,
            identity={k: v for k, v in shape.element.ph.attrib.items() if k in ("type", "sz", "idx")},
            box=Box(*(int(value) / unit for value in place)),
            margins=(left + right, top + bottom),
            size=int(size) / 100 / self.scale if size else None,
            colour=self._text_colour(first(levels, "a:defRPr/a:solidFill/*")),
            capitals=first(levels, "a:defRPr/@cap") in ("all", "small"),
            spacing=max(1, fraction(first(levels, "a:lnSpc/a:spcPct/@val"))),
            is_vertical=first(chain, "p:txBody/a:bodyPr/@vert") not in (None, "horz"),
            text="".join(search("p:txBody//a:r/a:t/text()")(shape.element)),
            fill=first(chain, f"p:spPr/{FILLS}"),
            alignment=str(first(levels, "@algn") or "l"),
        )

    def _text_colour(self, colour: Any) -> str | None:
        # LibreOffice and PowerPoint differ on what a slide inherits from a layout with its own colour map.
        if colour is None or self.own_colour_map is not None:
            return None
        is_plain_name = colour.get("val") in self.scheme and len(colour) == 0
        return str(colour.get("val")) if is_plain_name else read_colour(colour, self.scheme)


@functools.cache
def search(path: str) -> Any:
    return etree.XPath(path, namespaces=namespaces("a", "p", "r"))


def first(elements: list[Any], path: str) -> Any:
    """What is at `path` in the first of the elements that has it, or None."""
    return next((found for element in elements for found in search(path)(element)), None)
