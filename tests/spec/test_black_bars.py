"""Text under a shape, in synthetic workbooks and Word documents."""

import re
import zipfile
from io import BytesIO

import docx
import pytest
from docx.oxml import parse_xml

from tests.support.documents import reading_of, workbook
from tests.support.hiding import paragraph, run, word

BLACK, WHITE = {"color": "#000000"}, {"color": "#FFFFFF"}


def salaries(cell, text="", prepare=lambda sheet: None, **box):
    def fill(_, sheet):
        sheet.set_column("B:B", 20)
        for row, values in enumerate(
            [("Role", "Salary", "Team"), ("Lead", 98765, "Web"), ("Junior", 43210, "App")]
        ):
            sheet.write_row(row, 0, values)
        sheet.write("A5", "The offer that we will make is 55,555 a year.")
        prepare(sheet)
        sheet.insert_textbox(cell, text, {"width": 145, "height": 20, "fill": BLACK, **box})

    return workbook(fill)


@pytest.mark.parametrize(
    "box",
    [
        {},
        {"width": 48, "height": 16, "x_offset": 95, "y_offset": 2},
        {"width": 156, "height": 27, "x_offset": -5, "y_offset": -4},
        {"prepare": lambda sheet: sheet.set_row(1, 60), "y_offset": 58},
    ],
    ids=["on the cell", "on its digits", "overhanging", "in a tall row"],
)
def test_a_cell_under_a_black_bar_is_left_out_and_its_neighbours_stay(box):
    text, doubts, _ = reading_of("xlsx", salaries("B2", **box))
    assert "| Lead | [blacked out] | Web |" in text
    assert "| Role | Salary | Team |" in text and "| Junior | 43210 | App |" in text
    assert "1 cell" in doubts[0]


def test_a_bar_on_text_that_runs_past_its_cell_or_is_merged():
    assert "55,555" not in reading_of("xlsx", salaries("C5", width=50)).text

    def merge(sheet):
        sheet.merge_range("A7:C9", "77,777")

    assert "77,777" not in reading_of("xlsx", salaries("B9", prepare=merge)).text


def test_a_bar_that_is_tied_to_one_cell_and_has_its_own_size():
    saved = BytesIO()
    with zipfile.ZipFile(BytesIO(salaries("B2"))) as source, zipfile.ZipFile(saved, "w") as target:
        for name in source.namelist():
            text = re.sub(
                "<xdr:to>.*</xdr:to>", '<xdr:ext cx="1381125" cy="190500"/>', source.read(name).decode()
            )
            target.writestr(name, text.replace("twoCellAnchor", "oneCellAnchor"))
    text = reading_of("xlsx", saved.getvalue()).text
    assert "| Lead | [blacked out] | Web |" in text and "43210" in text


def test_each_of_hundreds_of_bars_counts():
    def fill(_, sheet):
        for row in range(400):
            sheet.write_row(row, 0, ["Lead", 98765])
            sheet.insert_textbox(row, 1, "", {"width": 64, "height": 20, "fill": BLACK})

    assert reading_of("xlsx", workbook(fill)).text.count("| Lead | [blacked out] |") == 400


def test_a_filled_box_hides_only_the_cells_that_it_covers_whole():
    text = reading_of("xlsx", salaries("B2", "Withheld", fill=WHITE, height=30)).text
    assert "98765" not in text and "43210" in text and "Text box: Withheld" in text


@pytest.mark.parametrize(
    ("cell", "box"),
    [
        ("B2", {"fill": {"none": True}}),
        ("B2", {"height": 3, "y_offset": 18}),
        ("B2", {"fill": WHITE, "width": 60}),
        ("E2", {}),
        ("A4", {}),
    ],
    ids=["an outline", "a rule", "a part", "beside", "between"],
)
def test_other_shapes_hide_nothing(cell, box):
    text, doubts, _ = reading_of("xlsx", salaries(cell, **box))
    assert all(each in text for each in ("98765", "43210", "55,555", "Web")) and not doubts


BAR = """<w:drawing xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
 xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing"
 xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"
 xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape">
<wp:anchor behindDoc="{behind}" simplePos="0" relativeHeight="9" locked="0" layoutInCell="1" allowOverlap="1">
<wp:simplePos x="0" y="0"/>
<wp:positionH relativeFrom="column"><wp:posOffset>0</wp:posOffset></wp:positionH>
<wp:positionV relativeFrom="paragraph"><wp:posOffset>{top}</wp:posOffset></wp:positionV>
<wp:extent cx="2000000" cy="{height}"/>{wrap}<wp:docPr id="9" name="Rectangle"/>
<a:graphic><a:graphicData uri="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"><wps:wsp>
<wps:spPr><a:xfrm><a:off x="0" y="0"/><a:ext cx="2000000" cy="{height}"/></a:xfrm>
<a:prstGeom prst="rect"/>{fill}</wps:spPr><wps:bodyPr/></wps:wsp></a:graphicData></a:graphic>
</wp:anchor></w:drawing>"""
THEMES_BLACK = '<a:solidFill><a:schemeClr val="tx1"/></a:solidFill>'
LINES = ["First 11.", "Second 22.", "Third 33.", "Fourth 44.", "Fifth 55."]


def letter(top=0, height=15, behind=0, wrap="<wp:wrapNone/>", fill=THEMES_BLACK):
    """The bar is tied to the second paragraph. Sizes are in points."""
    document = docx.Document()
    paragraphs = [document.add_paragraph(line) for line in LINES]
    bar = BAR.format(top=top * 12_700, height=height * 12_700, behind=behind, wrap=wrap, fill=fill)
    paragraphs[1].add_run().element.append(parse_xml(bar))
    document.save(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("bar", "gone"),
    [
        ({}, [1]),
        ({"top": -2, "height": 19}, [1]),
        ({"height": 30}, [1, 2]),
        ({"top": -16}, [0]),
        ({"height": 2}, []),
        ({"behind": 1}, []),
        ({"wrap": '<wp:wrapSquare wrapText="bothSides"/>'}, []),
        ({"fill": "<a:noFill/>"}, []),
    ],
    ids=["on it", "overhanging", "tall", "above", "a rule", "behind", "wrapped", "an outline"],
)
def test_a_paragraph_under_a_black_bar_is_left_out(bar, gone):
    text, doubts, _ = reading_of("docx", letter(**bar))
    expected = ["[blacked out]" if index in gone else line for index, line in enumerate(LINES)]
    assert (text.strip().split("\n\n"), bool(doubts)) == (expected, bool(gone))


@pytest.mark.parametrize(
    ("looks", "is_gone"),
    [
        (
            'style="position:absolute;margin-top:0;height:15pt;z-index:9" fillcolor="black [3213]"',
            True,
        ),
        ('style="position:absolute;margin-top:.5pt;height:.2in" fillcolor="#000000"', True),
        ('style="position:absolute;height:15pt;z-index:-9" fillcolor="black"', False),
        ('style="position:absolute;height:1.5pt" fillcolor="black"', False),
        ('style="position:absolute;height:15pt" fillcolor="black" filled="f"', False),
        ('style="position:absolute;height:15pt"', False),
        ('style="height:15pt" fillcolor="black"', False),
    ],
    ids=["black", "in inches", "behind", "a rule", "an outline", "white", "in the line"],
)
def test_a_bar_as_word_saves_it_for_older_versions(looks, is_gone):
    body = f"{paragraph('First 11.')}<p>{run('Second 22.')}<r><pict><rect {looks}/></pict></r></p>"
    text = reading_of("docx", word(body + paragraph("Third 33."))).text
    assert ("22" not in text) == is_gone and "11" in text and "33" in text
