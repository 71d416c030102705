"""The DOCX package around the body: page, header, footer, lists, links and properties."""

import io
from itertools import count
from typing import Any

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.parts.numbering import NumberingPart
from docx.shared import Emu, Mm, Twips
from lxml import etree

from debatespec.account import wording
from debatespec.base.text import one_line, shorten
from debatespec.render.document.direction import language
from debatespec.render.formats.job import ExportJob
from debatespec.render.formats.ooxml import normalise, set_properties
from debatespec.render.formats.page import REPORT
from debatespec.render.formats.theme import Logo
from debatespec.render.formats.word import markup
from debatespec.render.formats.word.body import INDENT, LIST_LEVELS, Body
from debatespec.render.formats.word.markup import element, value
from debatespec.render.formats.word.reference import adopt_styles, open_reference
from debatespec.render.formats.word.styles import fragment, install_styles, reset_styles

_UNWANTED_PARTS = ("thumbnail", "stylesWithEffects", "customXml")


def write_docx(job: ExportJob) -> bytes:
    reference = job.reference()
    document = _blank(job) if reference is None else open_reference(reference, job.export.reference or "")
    section = document.sections[-1]
    margins = (section.left_margin or Mm(21)) + (section.right_margin or Mm(21)) + (section.gutter or 0)
    width = Emu((section.page_width or Mm(210)) - margins).twips
    styles = (install_styles if reference is None else adopt_styles)(
        document.styles.element, job.theme, width
    )

    def link(url: str) -> str:
        return str(document.part.relate_to(url, RELATIONSHIP_TYPE.HYPERLINK, is_external=True))

    drawing_ids = count(document.part.next_id)

    def embed(picture: bytes, description: str) -> str:
        inline = document.part.new_pic_inline(io.BytesIO(picture), Twips(width))
        inline.docPr.id = next(drawing_ids)
        inline.docPr.set("descr", description)
        return markup.element("drawing", etree.tostring(inline, encoding="unicode"))

    body = Body(
        job.tree(REPORT),
        job.theme,
        styles,
        width,
        link,
        _Lists(document).start,
        embed,
        has_reference=reference is not None,
    )
    for block in fragment(body.xml()):
        document.element.body.sectPr.addprevious(block)
    _add_margins_text(document, job, styles, width)
    for zoom in document.settings.element.xpath("w:zoom[not(@w:percent)]"):
        zoom.set(qn("w:percent"), "100")  # the schema requires it, and python-docx's own document lacks it
    set_properties(document.core_properties, job)
    saved = io.BytesIO()
    document.save(saved)
    return normalise(saved.getvalue())


def _blank(job: ExportJob) -> Any:
    document: Any = docx.Document()
    reset_styles(document.styles.element, job.theme, language(job.properties.title))
    document.part.numbering_part.element.clear()
    for relationships in (document.part.package.rels, document.part.rels):
        for key in [key for key, one in relationships.items() if one.reltype.endswith(_UNWANTED_PARTS)]:
            del relationships[key]
    for setting in document.settings.element.iter(qn("w:compatSetting")):
        if setting.get(qn("w:name")) == "compatibilityMode":
            setting.set(qn("w:val"), "15")
    section = document.sections[0]
    section.page_width, section.page_height = Mm(210), Mm(297)
    section.left_margin = section.right_margin = Mm(21)
    section.top_margin, section.bottom_margin = Mm(25), Mm(22)
    return document


def _add_margins_text(document: Any, job: ExportJob, styles: dict[str, str], width: int) -> None:
    """A reference's own header and footer are kept, and gain a page number only if they lack one."""
    section, layout = document.sections[-1], _margin_layout(document, styles, width)
    sides = [(section.header, section.footer)]
    if document.settings.odd_and_even_pages_header_footer:
        sides.append((section.even_page_header, section.even_page_footer))
    for header, footer in sides:
        if _is_empty(header):
            title = markup.run(shorten(job.properties.title, 80))
            _replace(header, markup.paragraph(styles["header"], title, layout))
            if job.theme.logo:
                _add_logo(header.paragraphs[0], job.theme.logo, job.theme.name)
        if not _is_numbered(header) and not _is_numbered(footer):
            date = wording.long_date(job.properties.dated)
            words = one_line(" · ".join(filter(None, (job.theme.name, date)))) if _is_empty(footer) else ""
            pages = markup.run(f"{words}\t") + markup.field("PAGE", "1")
            line = markup.paragraph(styles["footer"], pages, layout)
            if _is_empty(footer):
                _replace(footer, line)
            else:
                footer._element.extend(fragment(line))
    if not job.export.reference:
        _clear_first_header(section, job, styles)


def _clear_first_header(section: Any, job: ExportJob, styles: dict[str, str]) -> None:
    """The first page shows the topic as its title."""
    section.different_first_page_header_footer = True
    _replace(section.first_page_header, markup.paragraph(styles["header"]))
    _replace(section.first_page_footer, markup.paragraph(styles["footer"]))
    if job.theme.logo:
        _add_logo(section.first_page_header.paragraphs[0], job.theme.logo, job.theme.name)


def _margin_layout(document: Any, styles: dict[str, str], width: int) -> str:
    """Flush left with one stop at the right margin, whatever the header and footer styles have."""
    own = [
        each
        for each in document.styles.element
        if each.get(qn("w:styleId")) in (styles["header"], styles["footer"])
    ]
    stops = sorted(
        {stop for style in own for stop in style.xpath("w:pPr/w:tabs/w:tab/@w:pos")} - {str(width)}
    )
    cleared = "".join(element("tab", val="clear", pos=stop) for stop in stops)
    tabs = element("tabs", cleared + element("tab", val="right", pos=width))
    return tabs + markup.NO_INDENT + value("jc", "left")


def _is_numbered(part: Any) -> bool:
    return any("PAGE" in code for code in part._element.xpath(".//w:instrText/text() | .//@w:instr"))


def _is_empty(part: Any) -> bool:
    return not part._element.xpath(".//w:r | .//w:tbl")


def _replace(part: Any, xml: str) -> None:
    part._element[:] = fragment(xml)


def _add_logo(paragraph: Any, logo: Logo, name: str) -> None:
    height = min(Mm(8), Mm(36) * logo.height // logo.width)
    picture = paragraph.add_run("\t").add_picture(io.BytesIO(logo.data), height=Emu(max(height, 1)))
    picture._inline.docPr.set("descr", name or "Logo")


class _Lists:
    """Word numbers a list by its id, so each numbered list gets its own."""

    def __init__(self, document: Any) -> None:
        self.root = _numbering(document)
        self.bullets = self._define("bullet")
        self.numbers = self._define("decimal")
        self.bullet_list = self.root.add_num(self.bullets).numId

    def start(self, first: int | None, level: int) -> int:
        if first is None:
            return int(self.bullet_list)
        numbered = self.root.add_num(self.numbers)
        numbered.add_lvlOverride(level).add_startOverride(first)
        return int(numbered.numId)

    def _define(self, kind: str) -> int:
        number = 1 + max(map(int, self.root.xpath("./w:abstractNum/@w:abstractNumId")), default=0)
        levels = ""
        for level in range(LIST_LEVELS):
            mark = "•–"[level % 2] if kind == "bullet" else f"%{level + 1}."
            indent = element("pPr", element("ind", left=INDENT * (level + 1), hanging=INDENT))
            look = value("start", 1) + value("numFmt", kind) + value("lvlText", mark) + value("lvlJc", "left")
            levels += element("lvl", look + indent, ilvl=level)
        place = len(self.root.xpath("./w:numPicBullet | ./w:abstractNum"))
        self.root.insert(place, fragment(element("abstractNum", levels, abstractNumId=number))[0])
        return number


def _numbering(document: Any) -> Any:
    """python-docx cannot create this part, and a document that has never held a list lacks it."""
    try:
        return document.part.part_related_by(RELATIONSHIP_TYPE.NUMBERING).element
    except KeyError:
        root = parse_xml(f"<w:numbering {nsdecls('w')}/>")
        part = NumberingPart(
            PackURI("/word/numbering.xml"), CONTENT_TYPE.WML_NUMBERING, root, document.part.package
        )
        document.part.relate_to(part, RELATIONSHIP_TYPE.NUMBERING)
        return root
