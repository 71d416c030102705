"""Every document here is synthetic, and built by the test that reads it."""

from io import BytesIO

import docx
import pptx
import pypdf
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE

from debatespec.base.errors import SpecError
from debatespec.sources.places import place_of
from debatespec.spec.context.files import context_of, read_turn

TABLE = "| Plan | Price |\n| --- | --- |\n| Basic | 10 |"


def context(project, entries, more=""):
    return context_of(project.load(f"topic: t\ncontext: {entries}\n{more}")).items


def text_of(project, name, data):
    project.write(f"specs/{name}", data)
    return context(project, name)[0].text


def saved(document):
    file = BytesIO()
    (document.write if isinstance(document, pypdf.PdfWriter) else document.save)(file)
    return file.getvalue()


def blank_pdf(password=None):
    writer = pypdf.PdfWriter()
    writer.add_blank_page(100, 100)
    if password:
        writer.encrypt(password, algorithm="RC4-128")
    return saved(writer)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["Café — €5\nNext\n", "가격을 캐시할까요?\n", "价格缓存方案的比较与选择\n"])
def test_text_in_any_encoding(project, encoding, text):
    assert text_of(project, "a.md", text.replace("\n", "\r\n").encode(encoding)) == text


def test_globs_are_sorted_and_leave_out_what_is_not_context(project):
    for name in ("docs/b.md", "docs/C.MD", "docs/a/z.md", "docs/out.md", "exports/cache/synthesis.md"):
        project.write(name, name)
    for name in (".git/x.md", ".debatespec/x.md", "specs/cassettes/x.md", "exports/db/synthesis.md"):
        project.write(name, name)
    project.write("specs/db.yaml", "topic: t\nexports: {format: adr, path: ../docs/db.md}")
    for name in ("docs/db.md", "DECISIONS.md", "exports/gone/state.json", "exports/gone/synthesis.md"):
        project.write(name, name)
    project.write("exports/crm/leads.md", "A folder of the team's own")
    (project.root / "docs/a/loop").symlink_to(project.root / "docs")
    items = context(project, "[../docs/b.md, ../**/*.md]", "exports: {format: adr, path: ../docs/out.md}")
    assert [item.path for item in items] == [
        "../docs/b.md",
        "../docs/C.MD",
        "../docs/a/z.md",
        "../exports/crm/leads.md",
    ]


def test_a_folder_a_backslash_and_a_name_with_brackets(project):
    project.write("specs/app/[id].tsx", "code")
    for entry in ("app", "app/[id].tsx", "app\\[id].tsx"):
        assert [item.path for item in context(project, entry)] == ["app/[id].tsx"]


def test_all_missing_files_are_named_with_their_places(project):
    project.write("specs/pricing.md", "x")
    with pytest.raises(SpecError, match=r"(?s):2:11: .*Did you mean `pricing.md`.*:2:22: .*matches no file"):
        context(project, "[prcing.md, a/*.txt]")


def test_a_glob_cannot_follow_a_link_out(project, tmp_path):
    (tmp_path / "private.md").write_text("x", encoding="utf-8")
    project.write("specs/a.md", "x").with_name("b.md").symlink_to(tmp_path / "private.md")
    with pytest.raises(SpecError, match="outside the project"):
        context(project, "'*.md'")


@pytest.mark.parametrize(
    ("name", "data", "expected"),
    [
        (".env", "A=1", "secrets"),
        (".ENV.production", "A=1", "secrets"),
        ("id_ed25519", "x", "secrets"),
        ("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "is not text"),
        ("a.xlsx", saved(docx.Document()), "is damaged"),
        ("a.docx", saved(docx.Document())[:2000], "is damaged"),
        ("a.docx", saved(pptx.Presentation()), "is damaged"),
        ("a.docx", b"\xd0\xcf\x11\xe0" + bytes(100), "is encrypted"),
        ("a.pdf", b"%PDF-1.7 cut off", "is damaged"),
        ("a.pdf", blank_pdf(), "has no text"),
        ("a.pdf", blank_pdf("word"), "is encrypted"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "bytes",
)
def test_refused_by_name(project, name, data, expected):
    with pytest.raises(SpecError, match=f":2:10: `{name}` .*{expected}"):
        text_of(project, name, data)


def fill(table):
    for index, text in enumerate(["Plan", "Price", "Basic", "10"]):
        table.cell(*divmod(index, 2)).text = text


def test_docx(project):
    document = docx.Document()
    document.add_heading("Prices", 2)
    fill(document.add_table(2, 2))
    paragraph = document.add_paragraph("It is ", "List Bullet")._p
    paragraph.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>old</w:delText></w:r></w:del>"))
    paragraph.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t>new</w:t></w:r></w:ins>"))
    outer = document.add_table(1, 2)
    outer.cell(0, 0).text = "a|b"
    fill(outer.cell(0, 1).add_table(2, 2))
    assert text_of(project, "a.docx", saved(document)) == (
        f"## Prices\n\n{TABLE}\n\n- It is new\n\n| a\\|b | (Plan, Price; Basic, 10) |\n| --- | --- |\n"
    )


def test_pptx(project):
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[5])
    slide.shapes.title.text = "Prices"
    slide.shapes.add_group_shape().shapes.add_textbox(0, 0, 9, 9).text = "Grouped"
    fill(slide.shapes.add_table(2, 2, 0, 0, 99, 99).table)
    data = CategoryChartData()
    data.categories = ["Q1"]
    data.add_series("Sales", [7])
    slide.shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, 0, 0, 99, 99, data)
    slide.notes_slide.notes_text_frame.text = "Say this"
    shown = f"## Slide 1: Prices\n\nGrouped\n\n{TABLE}\n\n|  | Sales |\n| --- | --- |\n| Q1 | 7 |\n"
    assert text_of(project, "a.pptx", saved(deck)) == shown
    (item,) = context(project, "[{path: a.pptx, notes: true}]")
    assert (item.text, item.reader) == (f"{shown}\nNotes: Say this\n", "pptx/3 notes=true")


def test_pdf(project):
    from weasyprint import HTML

    rows = "<tr><td>Plan<td>Price<tr><td>Basic<td>10"
    page = f"<p>Before</p><table style='width: 100%'>{rows}</table><p>After it</p>"
    assert (
        text_of(project, "a.pdf", HTML(string=page).write_pdf())
        == f"## Page 1\n\nBefore\n\n{TABLE}\n\nAfter it\n"
    )


def test_written_turns(project):
    spec = project.load("topic: t\nperspectives: [a, {name: b, turns: [r1.md, r2.md, r3.md, .env]}]")
    project.write("specs/r1.md", "Café\r\nfirst\r\n".encode("cp1252"))
    project.write("specs/r2.md", " \n".encode("utf-16"))
    project.write("specs/.env", "A=1")
    assert [read_turn(spec, f"r{number}.md") for number in (1, 2, 3)] == ["Café\nfirst", None, None]
    with pytest.raises(SpecError, match=r":2:58: .*secrets"):
        read_turn(spec, ".env")


@pytest.mark.parametrize(
    ("encoding", "named", "text"),
    [
        ("cp1251", "cp1251", "Цена кеша составляет 90 рублей в месяц.\n"),
        ("shift_jis", "cp932", "キャッシュの価格は月に九千円です。\n"),
        ("gbk", "gb18030", "价格缓存方案的比较与选择，每月九十元。\n"),
        ("cp1252", "cp1252", "It’s the vendor’s “best” price – €90.\n"),
        ("utf-16", "utf-16", "Café\n"),
        ("utf-8", None, "BMW,Café\n"),  # it starts as a bitmap does
        ("cp1252", "cp1252", "plain words\n" * 20_000 + "It’s the vendor’s café – €90.\n"),
    ],
    ids=lambda value: str(value)[:9],
)
def test_an_encoding_is_detected_and_named(project, encoding, named, text):
    project.write("specs/a.txt", text.encode(encoding))
    (item,) = context(project, "a.txt")
    assert (item.text, item.encoding) == (text, named)


def test_a_guess_is_shown_and_an_entry_settles_it(project):
    project.write("specs/a.csv", "name\nBjørn\n".encode("cp865"))
    (warning,) = context_of(project.load("topic: t\ncontext: a.csv")).warnings
    assert "is a guess. It reads `name Bj" in warning

    spec = project.load("topic: t\ncontext: [{path: a.csv, encoding: CP865}]")
    assert spec.context == ["a.csv"]
    assert ([item.text for item in context_of(spec).items], context_of(spec).warnings) == (
        ["name\nBjørn\n"],
        (),
    )
    for encoding in ("klingon", "base64", "rot13", "idna"):
        assert "is not known" in project.refusal(f"topic: t\ncontext: {{path: a.csv, encoding: {encoding}}}")


def test_a_stray_byte_does_not_refuse_a_file(project):
    assert text_of(project, "a.csv", b"Redis\0,90\n") == "Redis,90\n"
    project.write("specs/a.txt", b"Caf\xe9 prices")
    (warning,) = context_of(project.load("topic: t\ncontext: {path: a.txt, encoding: utf8}")).warnings
    assert "has letters that were lost. It reads `Caf\ufffd prices`" in warning


def test_a_folder_skips_what_cannot_be_read_and_says_so(project):
    for name, data in {"a.md": "Words", "b.png": bytes(99), "c.png": bytes(98), "d.pdf": blank_pdf()}.items():
        project.write(f"specs/notes/{name}", data)
    found = context_of(project.load("topic: t\ncontext: notes"))
    assert [item.path for item in found.items] == ["notes/a.md"]
    assert found.warnings == (
        "Skipped `notes/b.png` and `notes/c.png`: each is not text.",
        "Skipped `notes/d.pdf`: it has no text.",
    )
    for entries, expected in (
        ("[notes, notes/b.png]", "is not text"),
        ("notes/*.png", "no file that can be read"),
    ):
        with pytest.raises(SpecError, match=expected):
            context(project, entries)


def test_docx_marks_what_is_struck_or_raised_and_leaves_out_what_is_hidden(project):
    document = docx.Document()
    document.styles.add_style("Withdrawn", WD_STYLE_TYPE.CHARACTER).font.strike = True
    paragraph = document.add_paragraph()
    paragraph.add_run("Was ").font.strike = True
    paragraph.add_run("40 ", "Withdrawn")
    paragraph.add_run("now 30", "Withdrawn").font.strike = False
    paragraph.add_run("1").font.superscript = True
    paragraph.add_run(" draft").font.hidden = True
    document.add_paragraph("Deeper", "List Bullet 2")
    top, bottom, power = (f"<m:r><m:t>{text}</m:t></m:r>" for text in ("a+b", "10", "-3"))
    scripted = f"<m:sSup><m:e>{bottom}</m:e><m:sup>{power}</m:sup></m:sSup>"
    fraction = f"<m:f><m:num>{top}</m:num><m:den>{scripted}</m:den></m:f>"
    document.add_paragraph()._p.append(parse_xml(f"<m:oMath {nsdecls('m')}>{fraction}</m:oMath>"))
    assert text_of(project, "a.docx", saved(document)) == (
        "~~Was 40~~ now 30^1\n\n  - Deeper\n\n((a+b)/(10^(-3)))\n"
    )


def test_pptx_keeps_levels_and_struck_text(project):
    deck = pptx.Presentation()
    body = deck.slides.add_slide(deck.slide_layouts[1]).placeholders[1].text_frame
    body.text = "Plans\nBasic"
    body.paragraphs[1].level = 1
    body.paragraphs[1].runs[0]._r.get_or_add_rPr().set("strike", "sngStrike")
    text = text_of(project, "a.pptx", saved(deck))
    assert text == "## Slide 1\n\n- Plans\n  - ~~Basic~~\n"
    assert place_of("a.pptx", text, 4) == "slide 1"
