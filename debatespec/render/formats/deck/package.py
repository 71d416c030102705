"""Opening the presentation to draw in, and saving it with nothing left of where it came from."""

import io
from typing import Any

import pptx
from lxml import etree
from pptx.opc.constants import CONTENT_TYPE
from pptx.opc.constants import RELATIONSHIP_TYPE as RT
from pptx.opc.package import Part
from pptx.opc.packuri import PackURI
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from debatespec.base.errors import RenderError
from debatespec.base.text import shorten
from debatespec.render.formats.deck.layouts import DeckLayouts, UnusableDeck, choose_layouts
from debatespec.render.formats.deck.master import branded_presentation
from debatespec.render.formats.job import ExportJob
from debatespec.render.formats.ooxml import load_reference, normalise, set_properties
from debatespec.result.layout_names import LayoutNames

_LEFTOVERS = (RT.THUMBNAIL, RT.EXTENDED_PROPERTIES, RT.CORE_PROPERTIES, RT.PRINTER_SETTINGS, RT.VIEW_PROPS)


def open_deck(job: ExportJob) -> tuple[Any, DeckLayouts]:
    """An empty presentation: the built-in one, or the export's reference without its slides."""
    reference, named = job.reference(), job.export.layouts or LayoutNames()
    if reference is None:
        deck = branded_presentation(job.theme)
        return deck, choose_layouts(deck, job.theme, LayoutNames())
    name = job.export.reference or ""
    deck = load_reference(pptx.Presentation, reference, name)
    try:
        layouts = choose_layouts(deck, job.theme, named)
        _warn_of_grounds(job, layouts)
        _drop_slides(deck)
    except UnusableDeck as lack:
        raise RenderError(f"The reference {name} {lack}.") from None
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, etree.XMLSyntaxError):
        raise RenderError(
            f"The reference {name} has a damaged slide master. Save it again from PowerPoint."
        ) from None
    return deck, layouts


def _warn_of_grounds(job: ExportJob, layouts: DeckLayouts) -> None:
    for key, backdrop, areas in (
        ("cover", layouts.cover, [area for _, area in layouts.cover_areas]),
        ("content", layouts.content, [layouts.frame.body]),
    ):
        layout = f"the layout “{backdrop.layout.name}” of {job.export.reference}"
        cure = f"name another on the export, as `layouts: {{{key}: NAME}}`"
        if any(area.needs_panel for area in areas):
            known = shorten(", ".join(layouts.names), 300)
            job.warn(
                f"Text cannot be read on {layout}, so it stands on a white panel. "
                f"Add a layout with a plain ground, or {cure}. The layouts are {known}."
            )
        elif not backdrop.ground.is_complete:
            job.warn(
                f"A picture on {layout} could not be examined, so text on it may be unreadable. "
                f"Save the picture as a PNG, or {cure}."
            )


def save_deck(deck: Any, job: ExportJob) -> bytes:
    for owner in (deck.part.package, deck.part):
        _drop_relations(owner, _LEFTOVERS)
    _add_view_properties(deck)
    set_properties(deck.core_properties, job)
    _list_notes_master(deck)
    saved = io.BytesIO()
    deck.save(saved)
    return normalise(saved.getvalue())


def _add_view_properties(deck: Any) -> None:
    """The standard lets a deck lack this part, but validators predict that PowerPoint would repair it."""
    empty = etree.tostring(parse_xml(f"<p:viewPr {nsdecls('p')}/>"), encoding="UTF-8", standalone=True)
    part = Part(PackURI("/ppt/viewProps.xml"), CONTENT_TYPE.PML_VIEW_PROPS, deck.part.package, empty)
    deck.part.relate_to(part, RT.VIEW_PROPS)


def _drop_relations(owner: Any, kinds: tuple[str, ...]) -> None:
    for key in [key for key, relation in owner._rels.items() if relation.reltype in kinds]:
        owner._rels.pop(key)


def _drop_slides(deck: Any) -> None:
    """With the sections, custom shows and links that name them, which PowerPoint would offer to repair."""
    for element in deck.element.xpath(
        "p:sldIdLst/p:sldId | p:custShowLst | p:extLst/p:ext[*[local-name()='sectionLst']]"
    ):
        element.getparent().remove(element)
    _drop_relations(deck.part, (RT.SLIDE, RT.COMMENT_AUTHORS))
    for master in deck.slide_masters:
        for page in (master, *master.slide_layouts):
            for key in [key for key, relation in page.part.rels.items() if relation.reltype == RT.SLIDE]:
                for link in page.element.xpath(f".//*[@r:id='{key}']"):
                    link.getparent().remove(link)
                page.part.rels.pop(key)


def _list_notes_master(deck: Any) -> None:
    """python-pptx adds a notes master without listing it."""
    keys = [key for key, relation in deck.part.rels.items() if relation.reltype == RT.NOTES_MASTER]
    if keys and not deck.element.xpath("p:notesMasterIdLst"):
        entry = f'<p:notesMasterId r:id="{keys[0]}"/>'
        listed = f"<p:notesMasterIdLst {nsdecls('p', 'r')}>{entry}</p:notesMasterIdLst>"
        deck.element.sldMasterIdLst.addnext(parse_xml(listed))
