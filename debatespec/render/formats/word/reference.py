"""A company's document as the start of ours: its page, header, footer and type stay, and its content goes."""

from typing import Any

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from docx.shared import Pt
from lxml import etree

from debatespec.render.formats.ooxml import load_reference
from debatespec.render.formats.theme import Theme
from debatespec.render.formats.word.markup import NO_INDENT, element, size, value
from debatespec.render.formats.word.styles import fragment, install_styles

_BODY_STYLE = "Report Text"
_OUR_BODY_POINTS, _LARGEST_BODY_POINTS, _LARGEST_POINTS = 10, 12, 28
_FIXED_SIZES = ("Table", "Memo", "Figure", "Note")  # these have only so much room
_WIDEST_SPACING = 480  # twentieths of a point
# The parts that serve the document as a whole. Any other serves only the text that points to it.
_SHARED_PARTS = (
    *("styles", "numbering", "settings", "fontTable", "theme", "webSettings"),
    *("footnotes", "endnotes", "customXml"),
)
_SAMPLE_LAYOUT = ("cols", "docGrid", "lnNumType", "vAlign")
_SAMPLE_SETTINGS = ("trackRevisions", "documentProtection", "mailMerge", "updateFields", "attachedTemplate")


def open_reference(data: bytes, name: str) -> Any:
    document: Any = load_reference(docx.Document, data, name)
    body = document.element.body
    last = body.get_or_add_sectPr()
    # The last section may inherit its header and footer from an earlier one, which is about to go.
    for earlier in reversed(body.xpath("./w:p/w:pPr/w:sectPr")):
        for part in earlier.xpath("./w:headerReference | ./w:footerReference"):
            if not any(
                one.tag == part.tag and one.get(qn("w:type")) == part.get(qn("w:type")) for one in last
            ):
                last.insert(0, part)
    body.clear_content()
    _remove(last, *(f"w:{tag}" for tag in _SAMPLE_LAYOUT), "w:pgNumType/@w:start")
    _remove(document.element, "w:background")  # our colours are chosen for white paper
    _remove(document.settings.element, *(f"w:{tag}" for tag in _SAMPLE_SETTINGS))
    for part in (document.part, document.part.part_related_by(RELATIONSHIP_TYPE.SETTINGS)):
        _drop_unused(part, part.element, _SHARED_PARTS)
    for link in list(document.part.rels.values()):
        if link.reltype.endswith(("/footnotes", "/endnotes")):
            _drop_notes(link.target_part)
    links = document.part.package.rels
    for key in [key for key, link in links.items() if link.reltype.endswith("/thumbnail")]:
        del links[key]
    return document


def adopt_styles(root: Any, theme: Theme, text_width: int) -> dict[str, str]:
    """As `install_styles`, with ours and those that we borrow set on a body style of our own.

    The reference's Normal is laid out for its own prose: its indent, justification or large type would
    break the words in a table.
    """
    theirs = set(root.xpath("w:style/@w:styleId"))
    ids = install_styles(root, theme, text_width)
    by_id = {style.get(qn("w:styleId")): style for style in root.xpath("w:style")}
    normal = ids["Normal"]
    sizes = by_id[normal].xpath("w:rPr/w:sz/@w:val") + root.xpath("w:docDefaults//w:sz/@w:val")
    points = (
        min(_number(sizes[0]) / 2 if sizes else _OUR_BODY_POINTS, _LARGEST_BODY_POINTS) or _OUR_BODY_POINTS
    )
    body = next(iter(root.xpath(f"w:style[w:name/@w:val='{_BODY_STYLE}']/@w:styleId")), "ReportText")
    if body not in by_id:
        root.extend(fragment(_body_style(body, by_id[normal], points)))
    for name, style_id in ids.items():
        if style_id not in theirs and not name.startswith(_FIXED_SIZES):
            _scale_type(by_id[style_id], points / _OUR_BODY_POINTS)
        if style_id in theirs and name in ("header", "footer"):
            continue  # the reference's own header uses it
        for _ in by_id:  # up through its parents, which a damaged file may have in a ring
            if style_id not in by_id or style_id in (normal, body):
                break
            style = by_id[style_id]
            if style_id in theirs:
                _drop_sample_layout(style)
            style_id = style.basedOn_val
            if style_id == normal:
                style.basedOn_val = body
    if ids["Memo Term"] not in theirs:  # room for its labels in a wide font
        label = by_id[ids["Memo Term"]].pPr
        label.ind_left, label.first_line_indent = Pt(120), Pt(-120)
    return ids | {"Normal": body} | _section_headings(ids, by_id)


def _section_headings(ids: dict[str, str], by_id: dict[str, Any]) -> dict[str, str]:
    """Where Heading 1 is the look of a document's title, its sections start at Heading 2."""
    headings = [ids[f"heading {level}"] for level in range(1, 7)]
    title, taken = by_id[ids["Title"]], {}
    if title.basedOn_val == headings[0] and not title.xpath("w:rPr/w:sz"):
        taken, headings = {"Title heading": headings[0]}, [*headings[1:], headings[-1]]
    for style in (by_id[each] for each in headings):
        if not style.xpath("w:pPr/w:spacing"):  # the line grid, which has gone, set it apart
            style.get_or_add_pPr().spacing_before, style.pPr.spacing_after = Pt(10), Pt(4)
    return taken | {f"heading {level}": each for level, each in enumerate(headings, start=1)}


def _body_style(style_id: str, normal: Any, points: float) -> str:
    after = max(map(_number, normal.xpath("w:pPr/w:spacing/@w:after")), default=0)
    layout = (
        element("widowControl")
        + element("spacing", before=0, after=min(max(after, 120), 200), line=264, lineRule="auto")
        + NO_INDENT
        + value("jc", "left")
    )
    ink = value("color", "auto") if _is_pale(normal) else ""
    head = value("name", _BODY_STYLE) + value("basedOn", normal.get(qn("w:styleId"))) + element("qFormat")
    look = element("pPr", layout) + element("rPr", ink + size(points))
    return element("style", head + look, type="paragraph", customStyle=1, styleId=style_id)


def _drop_sample_layout(style: Any) -> None:
    """What suits a cover or a chapter's opening, and not a memo."""
    _remove(style, "w:pPr/w:pageBreakBefore", "w:pPr/w:framePr")
    _remove(style, "w:pPr/w:ind/@w:firstLine", "w:pPr/w:ind/@w:firstLineChars")
    _remove(style, f"w:pPr/w:spacing/@w:before[. > {_WIDEST_SPACING}]")
    _remove(style, f"w:pPr/w:spacing/@w:after[. > {2 * _WIDEST_SPACING}]")
    if _is_pale(style):  # it stood on a picture, which has gone
        _remove(style, "w:rPr/w:color")
    for each in style.xpath(f"w:rPr/*[self::w:sz or self::w:szCs][@w:val > {2 * _LARGEST_POINTS}]"):
        each.set(qn("w:val"), str(2 * _LARGEST_POINTS))
        _remove(style, "w:pPr/w:spacing/@w:line", "w:pPr/w:spacing/@w:lineRule")


def _is_pale(style: Any) -> bool:
    """Whether its text is near white, with no shading of its own to stand on."""
    inks = style.xpath("w:rPr/w:color/@w:val[string-length() = 6]")
    is_shaded = style.xpath(".//w:shd[@w:fill != 'auto' and @w:fill != 'FFFFFF']")
    return bool(inks) and not is_shaded and min(inks[0].upper()[0::2]) >= "D"


def _scale_type(style: Any, factor: float) -> None:
    for each in style.xpath("w:rPr/w:sz | w:rPr/w:szCs"):
        each.set(qn("w:val"), str(round(_number(each.get(qn("w:val"))) * factor)))


def _number(text: str) -> int:
    return int(text) if text.isdecimal() else 0


def _remove(owner: Any, *paths: str) -> None:
    """Elements, or attributes."""
    for found in owner.xpath(" | ".join(paths)):
        if isinstance(found, str):
            del found.getparent().attrib[found.attrname]  # type: ignore[attr-defined]
        else:
            found.getparent().remove(found)


def _drop_unused(part: Any, root: Any, kept: tuple[str, ...] = ()) -> None:
    """Pictures, charts, comments and links would otherwise travel in the file, unseen."""
    used = set(root.xpath("//@*[contains(namespace-uri(), 'relationships')]"))
    for key, link in list(part.rels.items()):
        if key not in used and link.reltype.rpartition("/")[2] not in kept:
            del part.rels[key]


def _drop_notes(part: Any) -> None:
    """All but the separator lines, which the settings name."""
    root = parse_xml(part.blob)
    root[:] = [note for note in root if note.get(qn("w:type"), "normal") != "normal"]
    part._blob = etree.tostring(root, xml_declaration=True, encoding="UTF-8", standalone=True)
    _drop_unused(part, root)
