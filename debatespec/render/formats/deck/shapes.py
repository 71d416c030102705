"""Draws shapes on one slide."""

import copy
import math
from collections.abc import Iterable, Sequence
from typing import Any
from xml.sax.saxutils import quoteattr

from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from debatespec.render.formats.deck.frames import TextArea
from debatespec.render.formats.deck.geometry import Box, emu
from debatespec.render.formats.deck.palette import Palette
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.placeholders import Placeholder, SlideLayout, search

_NAMESPACES = nsdecls("a", "p", "r")
_RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
ARROW = '<a:prstGeom prst="homePlate"><a:avLst><a:gd name="adj" fmla="val 35000"/></a:avLst></a:prstGeom>'
_NO_FILL = "<a:noFill/>"
_PANEL_MARGIN = 10
_LENGTHS = (
    ".//a:off/@* | .//a:ext/@cx | .//a:ext/@cy | .//a:gridCol/@w | .//a:tr/@h | .//a:*/@sz | .//a:spcPts/@val"
    " | .//a:pPr/@indent | .//a:*/@*[starts-with(name(), 'mar') or substring(name(), 2) = 'Ins']"
)


class ShapeWriter:
    def __init__(self, deck: Any, layout: SlideLayout, palette: Palette, subject: str) -> None:
        relation, self.slide = deck.part.add_slide(layout.source)
        deck.element.get_or_add_sldIdLst().add_sldId(relation)
        self.palette = palette
        self.subject = subject  # for alt text
        self.bodies: list[Any] = []  # text boxes that can become the layout's body placeholders
        self._tree = self.slide.element.cSld.spTree

    def link(self, url: str) -> str:
        return str(self.slide.part.relate_to(url, RT.HYPERLINK, is_external=True))

    def paragraphs(self, paragraphs: Sequence[SlideParagraph]) -> str:
        return "".join(one.xml(self.palette, self.link, not index) for index, one in enumerate(paragraphs))

    def text(
        self,
        name: str,
        box: Box,
        paragraphs: Sequence[SlideParagraph],
        fill: str = _NO_FILL,
        padding: tuple[float, float] = (0, 0),
        anchor: str = "t",
        outline: str = _RECTANGLE,
    ) -> Any:
        across, down = map(emu, padding)
        return self._add(
            f'<p:sp {_NAMESPACES}><p:nvSpPr>{self._identity(name)}<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr>'
            f"<p:spPr>{box.xfrm()}{outline}{fill}<a:ln>{_NO_FILL}</a:ln></p:spPr><p:txBody>"
            f'<a:bodyPr wrap="square" lIns="{across}" tIns="{down}" rIns="{across}" bIns="{down}" '
            f'numCol="1" anchor="{anchor}"><a:noAutofit/></a:bodyPr>'
            f"<a:lstStyle/>{self.paragraphs(paragraphs)}</p:txBody></p:sp>"
        )

    def cover_text(self, place: Placeholder | None, box: Box, paragraphs: Sequence[SlideParagraph]) -> None:
        """In a placeholder, it keeps the layout's alignment."""
        if place is None:
            self.text("Text", box, paragraphs)
            return
        shape = self.placeholder(place, self.paragraphs(paragraphs), box)
        for style in search(".//a:pPr[@rtl='0']")(shape) if place.size else ():
            del style.attrib["algn"]
        if box.height > place.box.height or place.size is None:
            shape.txBody[0].set("anchor", "t")

    def rectangle(self, name: str, box: Box, fill: str) -> None:
        self._add(
            f"<p:sp {_NAMESPACES}><p:nvSpPr>{self._identity(name)}<p:cNvSpPr/><p:nvPr/></p:nvSpPr>"
            f"<p:spPr>{box.xfrm()}{_RECTANGLE}{fill}<a:ln>{_NO_FILL}</a:ln></p:spPr></p:sp>"
        )

    def panels(self, areas: Iterable[TextArea]) -> None:
        for area in areas:
            if area.needs_panel:
                self.rectangle("Panel", area.box.inset(-_PANEL_MARGIN, -_PANEL_MARGIN / 2), area.palette.gap)

    def line(self, box: Box, fill: str, weight: float = 0.75) -> None:
        self._add(
            f"<p:cxnSp {_NAMESPACES}><p:nvCxnSpPr>{self._identity('Line')}<p:cNvCxnSpPr/><p:nvPr/>"
            f'</p:nvCxnSpPr><p:spPr>{box.xfrm()}<a:prstGeom prst="line"><a:avLst/></a:prstGeom>'
            f'<a:ln w="{emu(weight)}" cap="flat">{fill}</a:ln></p:spPr></p:cxnSp>'
        )

    def table(self, box: Box, table: str, alt: str) -> None:
        self._add(
            f"<p:graphicFrame {_NAMESPACES}><p:nvGraphicFramePr>{self._identity('Table', alt)}"
            '<p:cNvGraphicFramePr><a:graphicFrameLocks noGrp="1"/></p:cNvGraphicFramePr><p:nvPr/>'
            f"</p:nvGraphicFramePr>{box.xfrm('p:xfrm')}<a:graphic>"
            f'<a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/table">{table}'
            "</a:graphicData></a:graphic></p:graphicFrame>"
        )

    def placeholder(self, place: Placeholder, paragraphs: str, box: Box, restate_box: bool = False) -> Any:
        """`box` is the text's own. Where that is the layout's, the slide inherits it."""
        outer = box.inset(-place.margins[0] / 2, -place.margins[1] / 2)
        is_moved = restate_box or math.dist(outer, place.box) > 0.1
        return self._add(
            f"<p:sp {_NAMESPACES}><p:nvSpPr>{self._identity(place.name)}{_as_placeholder(place)}</p:nvSpPr>"
            f"<p:spPr>{outer.xfrm() if is_moved else ''}</p:spPr>"
            f"<p:txBody><a:bodyPr/><a:lstStyle/>{paragraphs}</p:txBody></p:sp>"
        )

    def finish(self, layout: SlideLayout) -> None:
        """Moves to the layout that suits what was drawn, fills its placeholders, and scales to its size."""
        part = self.slide.part
        part.rels.pop(part.relate_to(part.slide_layout.part, RT.SLIDE_LAYOUT))
        part.relate_to(layout.source.part, RT.SLIDE_LAYOUT)
        if layout.own_colour_map is not None:
            self.slide.element.get_or_add_clrMapOvr()[:] = [copy.deepcopy(layout.own_colour_map)]
        for shape, place in zip(self.bodies, layout.bodies, strict=False):
            shape.nvSpPr[1:] = parse_xml(f"<p:nvSpPr {_NAMESPACES}>{_as_placeholder(place)}</p:nvSpPr>")[:]
        if layout.scale != 1:
            charts = (one.target_part._element for one in part.rels.values() if one.reltype == RT.CHART)
            for length in (one for root in (self._tree, *charts) for one in search(_LENGTHS)(root)):
                length.getparent().set(length.attrname, str(round(int(length) * layout.scale)))

    def _identity(self, name: str, alt: str = "") -> str:
        number = len(self._tree)  # one more than the last id: the tree starts with two elements and id 1
        description = f" descr={quoteattr(alt)}" if alt else ""
        return f'<p:cNvPr id="{number}" name={quoteattr(f"{name} {number - 1}")}{description}/>'

    def _add(self, xml: str) -> Any:
        self._tree.append(shape := parse_xml(xml))
        return shape


def _as_placeholder(place: Placeholder) -> str:
    identity = " ".join(f"{key}={quoteattr(value)}" for key, value in place.identity.items())
    return f'<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {identity}/></p:nvPr>'
