"""The DOCX, the PDF and the HTML page, read back."""

import io
import zipfile

import docx
import pytest
from docx.shared import Mm
from PIL import Image

from debatespec.base.errors import RenderError
from debatespec.render.output.exports import preflight
from debatespec.result import Export
from tests.support import results
from tests.support.rendering import Page, export, project_at, read_docx, read_pdf
from tests.support.results import Point, panel

RICH = (
    "# Heading\n\n- bullet\n\n3. third\n\n> quoted\n\n```\ncode\n```\n\n[a link](https://example.com/a)\n\n"
    "![picture](http://127.0.0.1:9/p.png) <script>alert(1)</script> <link rel=attachment href=secret.txt>\n\n"
    "שלום עולם, זה Redis\n\n| x | y |\n|---|---|\n" + "".join(f"| row{n} | {n} |\n" for n in range(60))
)


def brief(rationale="Fine.", **fields):
    point = Point("main", "Which?", ("A", "B"), ("01", "00"))
    return panel(seats=("one", "two"), points=[point], argument="Yes.", rationale=rationale, **fields)


@pytest.fixture
def project(tmp_path):
    return project_at(tmp_path)


def test_the_docx_uses_real_styles_links_and_fields(project):
    data = export(brief(RICH), project, "docx").data
    document = read_docx(data)
    styles = {paragraph.text: paragraph.style.name for paragraph in document.paragraphs}
    assert [
        styles[text] for text in (results.CACHE_TOPIC, "The debate", "bullet", "third", "quoted", "code")
    ] == [*("Title", "Heading 1", "List Bullet", "List Number", "Quote", "Code")]
    assert "https://example.com/a" in [link.url for p in document.paragraphs for link in p.hyperlinks]
    body = document.element.body
    assert body.xpath(".//w:p[w:pPr/w:bidi]//w:t/text()") == ["שלום עולם, זה Redis"]
    long = next(table for table in document.tables if len(table.rows) == 61)
    assert long.style.name == "Report Table"
    assert long.rows[0]._tr.xpath("./w:trPr/w:tblHeader")
    anchors = body.xpath(".//w:sdt//w:hyperlink/@w:anchor")
    assert len(anchors) == 5
    assert anchors == body.xpath(".//w:bookmarkStart/@w:name")
    section = document.sections[0]
    assert section.header.paragraphs[0].text == results.CACHE_TOPIC
    assert " PAGE " in section.footer._element.xml
    assert (document.core_properties.author, document.core_properties.created.day) == ("debatespec", 18)
    assert not [
        name for name in zipfile.ZipFile(io.BytesIO(data)).namelist() if "media" in name or "thumb" in name
    ]


def company_template(path):
    """A .dotx with its own page, header and heading look, and with no list styles or numbering."""
    document = docx.Document()
    document.add_paragraph("Sample text")
    document.sections[0].page_width = Mm(180)
    document.sections[0].header.paragraphs[0].text = "Confidential"
    document.styles["Heading 1"].font.name = "Georgia"
    document.styles["Heading 1"].style_id = "berschrift1"
    document.styles["List Bullet"].delete()
    del document.part.rels[
        next(k for k, one in document.part.rels.items() if one.reltype.endswith("numbering"))
    ]
    saved = io.BytesIO()
    document.save(saved)
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(path, "w") as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(b"document.main+xml", b"template.main+xml"))


def test_a_company_template_keeps_its_look(project):
    company_template(project.root / "house.dotx")
    preflight([Export(format="docx", reference="house.dotx")], project)
    document = read_docx(export(brief(RICH), project, "docx", reference="house.dotx").data)
    styles = {paragraph.text: paragraph.style for paragraph in document.paragraphs}
    assert "Sample text" not in styles
    assert (styles["The debate"].font.name, styles["bullet"].name) == ("Georgia", "List Bullet")
    section = document.sections[0]
    assert (section.header.paragraphs[0].text, round(section.page_width.mm)) == ("Confidential", 180)
    assert " PAGE " in section.footer._element.xml


def test_the_pdf_is_an_archive_with_bookmarks_and_metadata(project):
    (project.root / "secret.txt").write_text("secret", encoding="utf-8")
    rendered = export(brief(RICH), project, "pdf")
    pdf = read_pdf(rendered.data)
    assert pdf.metadata.title == pdf.metadata["/topic"] == results.CACHE_TOPIC
    assert "one (anthropic/claude-sonnet-5-5)" in pdf.metadata["/participants"]
    assert (pdf.metadata["/date"], pdf.metadata["/cost"]) == ("2026-12-18", "$0.0884")
    assert b'pdfaid:part="3"' in pdf.xmp_metadata.stream.get_data()
    assert {"How firm it is", "The debate"} <= {
        mark.title for mark in pdf.outline if not isinstance(mark, list)
    }
    pages = [page.extract_text() for page in pdf.pages]
    assert all(f"{number} / {len(pages)}" in text for number, text in enumerate(pages, 1))
    with_rows = [text for text in pages if "\nrow" in text]
    assert len(with_rows) > 1
    assert all("x y\n" in text for text in with_rows)
    assert any("Votes by round" in text for text in pages)
    assert not pdf.attachments
    assert not any(page.images for page in pdf.pages)


def test_a_missing_font_is_named(tmp_path):
    # An old script that few machines have a font for, and a private character that none has.
    rendered = export(brief("\U00011a00 \U0010fff0"), project_at(tmp_path, font="No Such Sans"), "pdf")
    assert "The font No Such Sans is not installed" in rendered.warnings[0]
    assert "U+10FFF0" in rendered.warnings[-1]
    assert all(
        "Install Noto Sans Zanabazar" in warning for warning in rendered.warnings if "U+11A00" in warning
    )


def test_korean_and_emoji_show_or_are_warned_of(project):
    rendered = export(brief("# 결정 决定 ✅\n\n| 결정 |\n|---|\n| 决定 ✅ |\n\n`결정`"), project, "pdf")
    text = "".join(page.extract_text() for page in read_pdf(rendered.data).pages)
    assert text.count("결정") == 3 or any("Noto Sans CJK" in warning for warning in rendered.warnings)


def test_the_page_is_one_file_that_loads_nothing(tmp_path):
    Image.new("RGB", (200, 50), "red").save(tmp_path / "logo.jpg")
    project = project_at(
        tmp_path, name="Acme <b>", primary="#402060", font="A</style><script>", logo="logo.jpg"
    )
    html = export(brief(RICH), project, "html").data.decode()
    page = Page(html)
    assert page.count("script") == page.count("link") == page.count("b") == 0
    assert [attributes["src"][:15] for _, attributes in page.elements if "src" in attributes] == [
        "data:image/png;"
    ]
    assert "<script>alert(1)</script>" in page.text
    assert '<p dir="rtl">שלום' in html
    assert "#402060" in html
    assert "url(" not in html
    targets = {"#" + attributes["id"] for _, attributes in page.elements if "id" in attributes}
    assert targets == {a["href"] for _, a in page.elements if a.get("href", "").startswith("#")} != set()


def test_the_logo_reaches_the_docx_header(tmp_path):
    Image.new("RGB", (200, 50), "red").save(tmp_path / "logo.png")
    document = read_docx(export(brief(), project_at(tmp_path, name="Acme", logo="logo.png"), "docx").data)
    assert document.sections[0].header._element.xpath(".//wp:docPr/@descr") == ["Acme"]


@pytest.mark.parametrize(
    ("brand", "fields", "message"),
    [
        ({"logo": "gone.png"}, {}, "logo gone.png is not a file"),
        ({"logo": "junk.docx"}, {}, "logo junk.docx is not an image"),
        ({"logo": "../outside.png"}, {}, "outside the project"),
        ({}, {"reference": "junk.docx"}, "reference junk.docx is not an Office file"),
        ({}, {"reference": "empty.docx"}, "does not open as a .docx or .dotx"),
        ({}, {"template": "gone.j2"}, "no template named gone.j2"),
        ({}, {"path": "../out.docx"}, "outside the project"),
        ({}, {"path": ".git/out.docx"}, "inside .git"),
        ({}, {"path": "setup.py"}, "must end in .docx"),
    ],
)
def test_preflight_refuses_what_could_not_be_rendered(tmp_path, brand, fields, message):
    (tmp_path / "junk.docx").write_text("junk", encoding="utf-8")
    zipfile.ZipFile(tmp_path / "empty.docx", "w").close()
    with pytest.raises(RenderError, match=message):
        preflight([Export(format="docx", **fields)], project_at(tmp_path, **brand))
