"""DOCX output on companies' own documents. All but the shared sample are synthetic."""

import zipfile
from io import BytesIO

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Pt, RGBColor
from PIL import Image

from debatespec.account import account_of
from tests.support import results
from tests.support.command import SAMPLES
from tests.support.rendering import export, project_at, read_docx
from tests.support.schemas import needs_schemas, schema_errors
from tests.support.stories import STORIES

SAMPLE = SAMPLES / "documents" / "references" / "gongwen.dotx"


def picture(colour):
    file = BytesIO()
    Image.new("RGB", (120, 30), colour).save(file, "PNG")
    return file


def saved(document):
    file = BytesIO()
    document.save(file)
    return file.getvalue()


def letterhead():
    """A logo in its header; indented prose in two columns, with a picture, a note and a comment."""
    document = docx.Document()
    normal = document.styles["Normal"]
    normal.font.name, normal.font.size = "Georgia", Pt(11)
    normal.paragraph_format.first_line_indent = normal.paragraph_format.left_indent = Cm(2)
    normal.paragraph_format.alignment = WD_ALIGN_PARAGRAPH.JUSTIFY
    section = document.sections[0]
    section.header.paragraphs[0].add_run().add_picture(picture("teal"))
    section.footer.paragraphs[0].text = "Example Ltd, internal"
    section._sectPr.find(qn("w:cols")).set(qn("w:num"), "2")
    document.add_picture(picture("red"))
    document.add_comment(document.add_paragraph("Sample words").runs, "Sample comment")
    notes = f"<w:footnotes {nsdecls('w')}><w:footnote w:id='1'><w:p><w:r><w:t>Sample note</w:t></w:r></w:p>"
    data = f"{notes}</w:footnote></w:footnotes>".encode()
    part = Part(PackURI("/word/footnotes.xml"), CONTENT_TYPE.WML_FOOTNOTES, data, document.part.package)
    document.part.relate_to(part, RELATIONSHIP_TYPE.FOOTNOTES)
    return saved(document)


def brochure():
    """A huge white title for a cover picture, a new page for each chapter, and fixed, wide leading."""
    document = docx.Document()
    title = document.styles["Title"]
    title.font.size, title.font.color.rgb = Pt(54), RGBColor(255, 255, 255)
    title.paragraph_format.space_before = Pt(240)
    document.styles["Heading 1"].paragraph_format.page_break_before = True
    document.styles["Normal"].paragraph_format.line_spacing = Pt(30)
    document.styles["Normal"].paragraph_format.first_line_indent = Cm(-1)
    document.styles.add_style("Note", WD_STYLE_TYPE.CHARACTER)
    document.settings.odd_and_even_pages_header_footer = True
    document.add_picture(picture("red"))
    return saved(document)


def sample():
    if not SAMPLE.exists():
        pytest.skip("the shared samples are absent")
    return SAMPLE.read_bytes()


def written(folder, reference, story="job_queue"):
    fields = {}
    if reference:
        (folder / "house.docx").write_bytes(reference())
        fields["reference"] = "house.docx"
    return export(STORIES[story](), project_at(folder), "docx", **fields).data


def inherited(style, path):
    while style is not None:
        if found := style.element.xpath(path):
            return found[0]
        style = style.base_style
    return None


@pytest.mark.parametrize("reference", [letterhead, brochure, sample])
def test_its_layout_does_not_reach_our_text(tmp_path, reference):
    document = docx.Document(BytesIO(written(tmp_path, reference)))
    by_id = {style.style_id: style for style in document.styles}
    in_tables = set(document.element.xpath("//w:tc//w:pStyle/@w:val"))
    assert in_tables
    for style in (by_id[each] for each in set(document.element.xpath("//w:pStyle/@w:val"))):
        assert style.type == WD_STYLE_TYPE.PARAGRAPH
        assert inherited(style, "w:pPr/w:ind/@w:firstLine") == "0", style.name
        assert inherited(style, "w:pPr/w:ind/@w:firstLineChars") == "0", style.name
        assert inherited(style, "w:pPr/w:pageBreakBefore") is None, style.name
        assert inherited(style, "w:rPr/w:color/@w:val") != "FFFFFF", style.name
        assert int(inherited(style, "w:rPr/w:sz/@w:val")) <= 56, style.name
        if style.style_id in in_tables:
            assert inherited(style, "w:pPr/w:jc/@w:val") != "both", style.name
    assert not document.element.xpath("//w:cols | //w:docGrid")


def test_its_header_stays_and_its_content_goes(tmp_path):
    data = written(tmp_path, letterhead)
    with zipfile.ZipFile(BytesIO(data)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert [part for name, part in parts.items() if "/media/" in name] == [picture("teal").getvalue()]
    assert [name for name, part in parts.items() if b"Sample " in part or "thumbnail" in name] == []
    document = docx.Document(BytesIO(data))
    assert document.sections[0].footer.paragraphs[0].text == "Example Ltd, internal"
    assert inherited(document.paragraphs[-1].style, "w:rPr/w:rFonts/@w:ascii") == "Georgia"


@needs_schemas
@pytest.mark.parametrize(
    ("reference", "story"),
    [
        *((None, story) for story in ("job_queue", "widest", "duel", "review", "overruled", "undebated")),
        *((reference, "job_queue") for reference in (letterhead, brochure, sample)),
    ],
)
def test_every_part_is_valid(tmp_path, reference, story):
    assert schema_errors(written(tmp_path, reference, story)) == []


def test_the_contents_has_links_and_no_place_for_page_numbers(tmp_path):
    document = docx.Document(BytesIO(written(tmp_path, None))).element
    (instruction,) = document.xpath("//w:sdt//w:instrText/text()")
    assert "\\n" in instruction.split()
    assert not document.xpath("//w:sdt//w:r/w:tab")
    anchors = document.xpath("//w:sdt//w:hyperlink/@w:anchor")
    assert anchors
    assert set(anchors) <= set(document.xpath("//w:bookmarkStart/@w:name"))


def test_sections_start_at_heading_2_where_heading_1_is_the_title(tmp_path):
    def titled():
        document = docx.Document()
        title = document.styles["Title"]
        title.base_style, title.font.size = document.styles["Heading 1"], None
        return saved(document)

    document = docx.Document(BytesIO(written(tmp_path, titled)))
    styles = {each.text: each.style.name for each in document.paragraphs}
    assert styles["Summary"] == "Heading 2"
    assert '"1-2"' in document.element.xpath("//w:sdt//w:instrText/text()")[0]


def test_no_property_that_a_header_may_show_names_a_model(tmp_path):
    result = results.one_point()
    core = read_docx(export(result, project_at(tmp_path), "docx").data).core_properties
    assert core.subject == account_of(result).headline
    assert not any(seat.model.encode() in core._element.xml.encode() for seat in result.seats)
