"""Synthetic documents of every format that show one text, and hide others in each way that the format has.

`BUILDERS[suffix](visible, hide)` gives a file's bytes. It calls `hide(way)` for each text to hide.
"""

import json
import zipfile
from email.message import EmailMessage
from html import escape
from io import BytesIO

import pptx
from pptx.dml.color import RGBColor
from pptx.enum.dml import MSO_THEME_COLOR
from pptx.util import Inches, Pt

from tests.support.documents import pdf, text_at, workbook

_NAMESPACES = (
    'xmlns="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"'
)
WHITE, BLACK = RGBColor(255, 255, 255), RGBColor(0, 0, 0)


def word(body, **parts):
    """A Word file from its body's XML, without prefixes. A part is named for its kind, as `styles` is."""

    def links(targets):
        listed = (f'<Relationship Id="{each}" Type="x/{each}" Target="{each}.xml"/>' for each in targets)
        return f"<Relationships>{''.join(listed)}</Relationships>"

    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("_rels/.rels", links(["officeDocument"]))
        archive.writestr("_rels/officeDocument.xml.rels", links(parts))
        archive.writestr("officeDocument.xml", f"<document {_NAMESPACES}><body>{body}</body></document>")
        for kind, content in parts.items():
            tag = {"header": "hdr", "footer": "ftr"}.get(kind, kind)
            archive.writestr(f"{kind}.xml", f"<{tag} {_NAMESPACES}>{content}</{tag}>")
    return file.getvalue()


def run(text, look=""):
    return f"<r><rPr>{look}</rPr><t>{escape(text)}</t></r>"


def paragraph(text, look="", settings=""):
    return f"<p><pPr>{settings}</pPr>{run(text, look)}</p>"


def field(code, result="", data=""):
    start = f'<r><fldChar fldCharType="begin"><ffData>{data}</ffData></fldChar></r>'
    return f'{start}{code}<r><fldChar fldCharType="separate"/></r>{result}<r><fldChar fldCharType="end"/></r>'


def _docx(visible, hide):
    def box(way, properties="", look=""):
        inside = f"<txbx><txbxContent>{paragraph(hide(way))}</txbxContent></txbx>"
        drawing = f"<drawing><anchor><docPr {properties}/>{inside}</anchor></drawing>"
        return f"<p><r><rPr>{look}</rPr>{drawing}</r></p>"

    black = '<shd val="clear" fill="000000"/>'
    merged = (
        f'<tr><tc><tcPr><vMerge val="restart"/></tcPr>{paragraph("Plan")}</tc></tr>'
        f"<tr><tc><tcPr><vMerge/></tcPr>{paragraph(hide('under a merged cell'))}</tc></tr>"
    )
    body = [
        *map(paragraph, visible.split("\n")),
        paragraph(hide("hidden"), "<vanish/>"),
        paragraph(hide("character style"), '<rStyle val="Derived"/>'),
        paragraph(hide("paragraph style"), settings='<pStyle val="Draft"/>'),
        paragraph(hide("white"), '<color val="FFFFFF"/>'),
        paragraph(hide("highlighter"), '<highlight val="black"/>'),
        paragraph(hide("shading"), '<color val="000000"/>', black),
        paragraph(hide("tiny"), '<sz val="2"/>'),
        f"<p><del>{run(hide('deleted'))}</del><moveFrom>{run(hide('moved'))}</moveFrom></p>",
        f"<p>{field(run(hide('code of a field')))}</p>",
        f"<p><oMath>{run(hide('formula'), '<vanish/>')}</oMath></p>",
        '<p><del><r><footnoteReference id="1"/></r></del></p>',
        box("hidden box", 'hidden="1"'),
        box("box in a hidden run", look="<vanish/>"),
        f"<tbl>{merged}<tr><trPr><del/></trPr><tc>{paragraph(hide('deleted row'))}</tc></tr></tbl>",
        '<sectPr><headerReference type="first" r:id="header"/></sectPr>',
    ]
    return word(
        "".join(body),
        styles='<style styleId="Draft"><rPr><vanish/></rPr></style>'
        '<style styleId="Derived"><basedOn val="Draft"/></style>',
        footnotes=f'<footnote id="1">{paragraph(hide("note with no mark"))}</footnote>',
        comments=f"<comment>{paragraph(hide('comment'))}</comment>",
        header=paragraph(hide("header that is off")),
    )


def saved(document):
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def blank_slide():
    deck = pptx.Presentation()
    return deck, deck.slides.add_slide(deck.slide_layouts[6])


def text_box(holder, text, left, top, width=2, height=0.5, colour=None):
    """Its place and size are in inches."""
    shape = holder.shapes.add_textbox(*map(Inches, (left, top, width, height)))
    shape.text = text
    if colour:
        font_of(shape).color.rgb = colour
    return shape


def font_of(shape):
    return shape.text_frame.paragraphs[0].runs[0].font


def rectangle(slide, colour, *place):
    shape = slide.shapes.add_shape(1, *map(Inches, place))
    shape.fill.solid()
    shape.fill.fore_color.rgb = colour
    return shape


def picture(colour="navy", mode="RGB"):
    from PIL import Image

    Image.new(mode, (4, 4), colour).save(file := BytesIO(), "PNG")
    return file


def _pptx(visible, hide):
    deck, slide = blank_slide()
    text_box(slide, visible, 0, 0, 10)
    text_box(slide, hide("hidden shape"), 0, 1)._element.xpath(".//p:cNvPr")[0].set("hidden", "1")
    group = slide.shapes.add_group_shape()
    text_box(group, hide("hidden group"), 3, 1)
    group._element.xpath(".//p:cNvPr")[0].set("hidden", "1")
    text_box(slide, hide("off the slide"), 11, 1)
    group = slide.shapes.add_group_shape()
    text_box(group, hide("group off the slide"), 6, 1)
    group.left = Inches(-5)
    text_box(slide, hide("white"), 0, 2, colour=WHITE)
    font_of(
        text_box(slide, hide("theme's background"), 3, 2)
    ).color.theme_color = MSO_THEME_COLOR.BACKGROUND_1
    font_of(text_box(slide, hide("no fill"), 6, 2)).fill.background()
    font_of(text_box(slide, hide("tiny"), 0, 3)).size = Pt(1)
    text_box(slide, hide("covered"), 3, 3)
    rectangle(slide, WHITE, 3, 3, 2, 0.5)
    text_box(slide, hide("under a picture"), 6, 3)
    slide.shapes.add_picture(picture(), *map(Inches, (6, 3, 2, 0.5)))
    rectangle(slide, BLACK, 0, 4, 2, 0.5)
    text_box(slide, hide("black on black"), 0, 4)
    text_box(slide, hide("under a bar"), 3, 4, 4)
    rectangle(slide, BLACK, 3, 4.1, 2, 0.3)
    table = slide.shapes.add_table(1, 2, *map(Inches, (0, 5, 4, 1))).table
    table.cell(0, 0).merge(table.cell(0, 1))
    table.cell(0, 1).text = hide("under a merged cell")
    slide.notes_slide.notes_text_frame.text = hide("notes")
    skipped = deck.slides.add_slide(deck.slide_layouts[0])
    skipped.shapes.title.text = hide("hidden slide")
    skipped._element.set("show", "0")
    return saved(deck)


def _xlsx(visible, hide):
    def fill(book, sheet):
        sheet.write_string("A1", visible)
        looks = {
            "format": {"num_format": ";;;"},
            "format's colour": {"num_format": "0;0;0;[White]@"},
            "white": {"font_color": "white"},
            "black on black": {"bg_color": "black"},
            "one colour": {"font_color": "#336699", "bg_color": "#336699"},
            "tiny": {"font_size": 1},
        }
        for row, (way, look) in enumerate(looks.items(), start=1):
            sheet.write(row, 0, hide(way), book.add_format(look))
        sheet.write_rich_string("A8", "Plan ", book.add_format(looks["white"]), hide("part of a cell"))
        sheet.write_column("A9", [hide("row"), hide("row dragged shut")])
        sheet.set_row(8, None, None, {"hidden": True})
        sheet.set_row(9, 0.75)
        sheet.write_row("B1", [hide("column"), hide("column dragged shut")])
        sheet.set_column("B:B", None, None, {"hidden": True})
        sheet.set_column_pixels("C:C", 1)
        sheet.merge_range("A11:A12", "Plan")
        sheet.write("A12", hide("under a merged cell"))
        sheet.write_comment("A1", hide("comment"))
        sheet.insert_textbox("E2", hide("white in a box"), {"font": {"color": "white"}})
        for way, conceal in (("sheet", "hide"), ("very hidden sheet", "very_hidden")):
            other = book.add_worksheet(hide(f"name of a {way}"))
            other.write("A1", hide(way))
            getattr(other, conceal)()

    return workbook(fill)


LAYER = "<< /Type /OCG /Name (Draft) /Usage << /View << /ViewState /OFF >> >> >>"


def _pdf(visible, hide):
    ways = {
        "white": "1 g {text}",
        "black on a black box": "45 {low} 200 14 re f {text}",
        "under a black box": "{text} 45 {low} 200 14 re f",
        "under a white box": "{text} 1 g 45 {low} 200 14 re f",
        "under a thin bar": "{text} 45 {y} 200 6.5 re f",
        "under a thick line": "{text} 20 w 45 {y} m 245 {y} l S",
        "under a picture": "{text} 200 0 0 14 45 {low} cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI",
        "typed over": "{text} 1 g 45 {low} 200 14 re f 0 g {other}",
        "invisible": "3 Tr {text}",
        "transparent": "/Clear gs {text}",
        "clipped": "0 0 9 9 re W n {text}",
        "off the page": "1 0 0 1 900 0 cm {text}",
        "tiny": "1 0 0 1 0 300 cm 0.05 0 0 0.05 0 0 cm {text}",
        "layer": "/OC /Draft BDC {text} EMC",
    }
    shown = "".join(text_at(20, 760 - 12 * n, _in_pdf(line), 6) for n, line in enumerate(visible.split("\n")))
    # Each has a page of its own, since one doubtful text has all of its page checked.
    pages = [
        form.format(text=text_at(50, 400, hide(way)), other=text_at(50, 400, "Typed over it"), y=400, low=397)
        for way, form in ways.items()
    ]
    marked = {"marked for redaction": "/Redact", "under a comment's box": "/Square /IC [0 0 0] /C [0 0 0]"}
    annotations = [
        f"<< /Subtype {kind} /Rect [45 {97 + 30 * n} 245 {111 + 30 * n}] >>"
        for n, kind in enumerate(marked.values())
    ]
    annotations += [
        f"<< /Subtype /FreeText /F {flags} /Rect [{left} 50 {left + 99} 70] /Contents ({hide(way)}) >>"
        for way, flags, left in (
            ("hidden note", 2, 50),
            ("note for print", 32, 50),
            ("note off the page", 0, 900),
        )
    ]
    pages.append("".join(text_at(50, 100 + 30 * n, hide(way)) for n, way in enumerate(marked)))
    return pdf(
        [shown, *pages],
        resource_keys=f"/ExtGState << /Clear << /ca 0 >> >> /Properties << /Draft {LAYER} >>",
        last_page_keys=f"/Annots [{' '.join(annotations)}]",
    )


def _in_pdf(text):
    return text.replace("\\", "\\\\").replace("(", r"\(").replace(")", r"\)")


def _rtf(visible, hide):
    ways = {
        "hidden": r"{\v %s}",
        "hidden until switched off": r"\v %s\v0 ",
        "deleted": r"{\deleted\revauthdel1 %s}",
        "white": r"{\cf2 %s}",
        "highlighter": r"{\highlight1 %s}",
        "shading": r"{\cf1\chcbpat1 %s}",
        "tiny": r"{\fs2 %s}",
        "comment": r"{\*\annotation %s}",
        "note with a hidden mark": r"{\v{\footnote\plain %s}}",
        "hidden box": r"{\shp{\*\shpinst{\sp{\sn fHidden}{\sv 1}}{\shptxt %s}}}",
        "under a merged cell": r"\trowd\clmgf\cellx9\clmrg\cellx99\intbl Plan\cell %s\cell\row\pard ",
        "black cell": r"\trowd\clcbpat1\cellx9\intbl{\cf1 %s}\cell\row\pard ",
    }
    shown = visible.replace("\\", "\\\\").replace("{", r"\{").replace("}", r"\}").split("\n")
    lines = "\\par\n".join([*shown, *(form % hide(way) for way, form in ways.items())])
    return rf"{{\rtf1{{\colortbl;\red0\green0\blue0;\red255\green255\blue255;}}{lines}}}".encode()


def _page(visible, hide):
    styles = {
        "display": "display: none",
        "visibility": "visibility: hidden",
        "opacity": "opacity: 0",
        "size": "font-size: 0",
        "white": "color: #fff",
        "transparent": "color: transparent",
        "black on black": "background: black",
        "far off": "position: absolute; left: -9999px",
        "indented": "text-indent: -9999px",
        "clipped": "position: absolute; clip: rect(0, 0, 0, 0)",
        "no height": "max-height: 0; overflow: hidden",
        "scaled": "transform: scale(0)",
    }
    rules = "".join(f"div > .c{number} {{{style}}}" for number, style in enumerate(styles.values()))
    parts = [
        f"<style>{rules} @media (min-width: 600px) {{#small {{display: none !important}}}}</style>",
        *(f"<p>{escape(line)}</p>" for line in visible.split("\n")),
        *(f"<p style='{style}'><b>{hide(way)}</b></p>" for way, style in styles.items()),
        *(f"<div><p class=c{n}>{hide(f'{way}, by a rule')}</p></div>" for n, way in enumerate(styles)),
        f"<p id=small style='display: block'>{hide('for phones')}</p><p hidden>{hide('attribute')}</p>",
        f"<!-- {hide('comment')} --><template>{hide('template')}</template><dialog>{hide('dialog')}</dialog>",
        f"<input type=hidden value={hide('field')}><font color=white>{hide('font')}</font>",
        f"<video>{hide('fallback')}</video><img style='opacity: 0' alt={hide('label')}>",
    ]
    return "\n".join(parts)


def _eml(visible, hide):
    message = EmailMessage()
    message["Subject"], message["X-Note"] = "Quote", hide("header")
    message.set_content(hide("plain alternative"))
    message.add_alternative(_page(visible, hide), subtype="html")
    return message.as_bytes()


def _ipynb(visible, hide):
    def code(source, printed, **metadata):
        outputs = [{"output_type": "stream", "text": printed}]
        return {"cell_type": "code", "source": source, "outputs": outputs, "metadata": metadata}

    prose = (
        f"Plan <!-- {hide('comment')} --> <span style='display: none'>{hide('style')}</span>\n\n"
        f"[//]: # ({hide('link as a comment')})"
    )
    page = {"output_type": "display_data", "data": {"text/html": f"<p hidden>{hide('in an output')}</p>Plan"}}
    cells = [
        code("show()", visible),
        {"cell_type": "markdown", "source": prose},
        code(hide("collapsed source"), "", jupyter={"source_hidden": True}),
        code("show()", hide("collapsed output"), jupyter={"outputs_hidden": True}),
        code("show()", hide("output collapsed the old way"), collapsed=True),
        code("show()", f"{hide('written over')}\r{'.' * 40}"),
        {"cell_type": "code", "source": "show()", "outputs": [page]},
    ]
    return json.dumps({"cells": cells}).encode()


BUILDERS = {
    "docx": _docx,
    "pptx": _pptx,
    "xlsx": _xlsx,
    "pdf": _pdf,
    "rtf": _rtf,
    "html": lambda visible, hide: _page(visible, hide).encode(),
    "eml": _eml,
    "ipynb": _ipynb,
}


class Planted(dict):
    """A `hide` that makes up a word for each way, and remembers it."""

    def __init__(self, pick):
        self._pick = pick

    def __call__(self, way):
        made_up = "".join(self._pick.choices("bcdfghklmnpqrstvwxz", k=12))
        self[made_up] = way
        return made_up

    def found_in(self, text):
        """The ways of which any eight letters in a row got out."""
        return [way for each, way in self.items() if any(each[n : n + 8] in text for n in range(5))]
