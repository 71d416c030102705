"""Draws shapes on one slide."""

from collections.abc import Sequence
from typing import Any
from xml.sax.saxutils import quoteattr

from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from debatespec.render.formats.deck.geometry import Box, emu
from debatespec.render.formats.deck.layouts import Placeholder, SlideLayout
from debatespec.render.formats.deck.palette import Palette
from debatespec.render.formats.deck.paragraph import SlideParagraph

_NAMESPACES = nsdecls("a", "p", "r")
_RECTANGLE = '<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>'
_NO_FILL = "<a:noFill/>"


class ShapeWriter:
    def __init__(self, deck: Any, layout: SlideLayout, palette: Palette, subject: str) -> None:
        relation, self.slide = deck.part.add_slide(layout.page)
        deck.element.get_or_add_sldIdLst().add_sldId(relation)
        self.palette = palette
        self.subject = subject  # for alt text
        self.bodies: list[Any] = []  # text boxes that can become the layout's body placeholders
        self._tree = self.slide.element.cSld.spTree

    def link(self, url: str) -> str:
        return str(self.slide.part.relate_to(url, RT.HYPERLINK, is_external=True))

    def paragraphs(self, paras: Sequence[SlideParagraph]) -> str:
        return "".join(para.xml(self.palette, self.link, not index) for index, para in enumerate(paras))

    def inherited(self, paras: Sequence[SlideParagraph]) -> str:
        """Paragraphs that keep their placeholder's alignment and spacing."""
        return "".join(f"<a:p>{para.runs(self.palette, self.link)}</a:p>" for para in paras)

    def text(
        self,
        name: str,
        box: Box,
        paras: Sequence[SlideParagraph],
        fill: str = _NO_FILL,
        padding: tuple[float, float] = (0, 0),
        anchor: str = "t",
    ) -> Any:
        across, down = map(emu, padding)
        colour = f"<a:defRPr>{self.palette.text_fill('text')}</a:defRPr>"
        levels = "".join(
            f"<a:lvl{n + 1}pPr>{colour}</a:lvl{n + 1}pPr>" for n in sorted({p.level for p in paras})
        )
        return self._add(
            f'<p:sp {_NAMESPACES}><p:nvSpPr>{self._identity(name)}<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr>'
            f"<p:spPr>{box.xfrm()}{_RECTANGLE}{fill}</p:spPr><p:txBody>"
            f'<a:bodyPr wrap="square" lIns="{across}" tIns="{down}" rIns="{across}" bIns="{down}" '
            f'numCol="1" anchor="{anchor}"><a:noAutofit/></a:bodyPr>'
            f"<a:lstStyle>{levels}</a:lstStyle>{self.paragraphs(paras)}</p:txBody></p:sp>"
        )

    def rectangle(self, name: str, box: Box, fill: str) -> None:
        self._add(
            f"<p:sp {_NAMESPACES}><p:nvSpPr>{self._identity(name)}<p:cNvSpPr/><p:nvPr/></p:nvSpPr>"
            f"<p:spPr>{box.xfrm()}{_RECTANGLE}{fill}<a:ln>{_NO_FILL}</a:ln></p:spPr></p:sp>"
        )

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

    def placeholder(self, place: Placeholder, paragraphs: str, box: Box | None = None) -> None:
        """With no box it stays where the layout has it."""
        self._add(
            f"<p:sp {_NAMESPACES}><p:nvSpPr>{self._identity(place.name)}{_as_placeholder(place)}</p:nvSpPr>"
            f"<p:spPr>{box.xfrm() if box else ''}</p:spPr>"
            f"<p:txBody><a:bodyPr/><a:lstStyle/>{paragraphs}</p:txBody></p:sp>"
        )

    def use_layout(self, layout: SlideLayout) -> None:
        """Move to the layout that suits what was drawn, and put the body text in its placeholders."""
        part = self.slide.part
        part.rels.pop(part.relate_to(part.slide_layout.part, RT.SLIDE_LAYOUT))
        part.relate_to(layout.page.part, RT.SLIDE_LAYOUT)
        for shape, place in zip(self.bodies, layout.bodies, strict=False):
            shape.nvSpPr[1:] = parse_xml(f"<p:nvSpPr {_NAMESPACES}>{_as_placeholder(place)}</p:nvSpPr>")[:]
            shape.txBody[1].clear()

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
