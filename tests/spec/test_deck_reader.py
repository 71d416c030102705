"""Every deck here is synthetic."""

import random

import pptx
import pytest
from lxml import etree
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE
from pptx.oxml.ns import nsdecls
from pptx.util import Inches

from tests.support.documents import reading_of
from tests.support.hiding import BLACK, WHITE, blank_slide, font_of, picture, rectangle, saved, text_box

TERMS = "\nSupport by e-mail\nStorage as needed"


def read(deck):
    return reading_of("pptx", saved(deck)).text.strip().split("\n\n")[1:]


def xml(text):
    return etree.fromstring(f"<any {nsdecls('a', 'p')}>{text}</any>")[0]


@pytest.mark.parametrize(
    ("boxes", "expected"),
    [
        (
            [("Alder", 1, 1), ("Birch", 5, 1), ("$10", 1.1, 2), ("$20", 5.1, 2.05), ("Prices", 3, 0)],
            ["Prices", "| Alder | Birch |\n| --- | --- |\n| $10 | $20 |"],
        ),
        (
            [("Alder", 1, 1), ("$10", 3.2, 1), ("Birch", 1, 3), ("$20", 3.2, 3), ("Before tax", 1, 6)],
            ["| Alder | $10 |\n| --- | --- |\n| Birch | $20 |", "Before tax"],
        ),
        (
            [("Alder", 4, 1), ("Birch", 7, 1), ("Price", 1, 2), ("$10", 4, 2), ("$20", 7, 2)],
            ["|  | Alder | Birch |\n| --- | --- | --- |\n| Price | $10 | $20 |"],
        ),
        (
            [("Alder", 1, 1), ("Birch", 5, 1), (f"$10{TERMS}", 1, 2), (f"$20{TERMS}", 5, 2)],
            ["Alder", f"$10{TERMS}", "Birch", f"$20{TERMS}"],
        ),
        (
            [("Alder", 1, 1), ("Birch", 1, 4), (f"$10{TERMS}", 5, 1), (f"$20{TERMS}", 5, 4)],
            ["Alder", f"$10{TERMS}", "Birch", f"$20{TERMS}"],
        ),
    ],
    ids=["headings above", "labels beside", "both", "cards", "cards in rows"],
)
def test_boxes_are_read_as_they_stand_in_any_order_of_making(boxes, expected):
    pick, (deck, _) = random.Random(1), blank_slide()
    for _ in range(4):
        slide = deck.slides.add_slide(deck.slide_layouts[6])
        for each in pick.sample(boxes, len(boxes)):
            text_box(slide, *each)
    assert [each for each in read(deck) if not each.startswith("## Slide")] == expected * 4


def test_placeholders_stand_where_their_layout_puts_them():
    deck = pptx.Presentation()
    slide = deck.slides.add_slide(deck.slide_layouts[4])
    for index, text in enumerate(["Alder", f"$10{TERMS}", "Birch", f"$20{TERMS}"], start=1):
        slide.placeholders[index].text = text
    slide.shapes._spTree.append(slide.placeholders[2]._element)
    assert read(deck) == ["Alder", f"$10{TERMS}", "Birch", f"$20{TERMS}"]


def test_what_is_shown_is_kept():
    deck, slide = blank_slide()
    rectangle(slide, BLACK, 0, 0, 2, 0.5)
    text_box(slide, "on a box", 0, 0, colour=WHITE)
    slide.shapes.add_picture(picture(), *map(Inches, (3, 0, 2, 0.5)))
    text_box(slide, "on a picture", 3, 0, colour=WHITE)
    rectangle(slide, BLACK, 0, 1, 2, 0.5).text = "in a shape"
    text_box(slide, "partly off", 9, 1)
    text_box(slide, "under glass", 0, 2)
    rectangle(slide, WHITE, 0, 2, 2, 0.5)._element.xpath(".//a:srgbClr")[0].append(
        xml('<a:alpha val="30000"/>')
    )
    text_box(slide, "under a clear picture", 3, 2)
    slide.shapes.add_picture(picture((0, 0, 0, 0), "RGBA"), *map(Inches, (3, 2, 2, 0.5)))
    text_box(slide, "uncovered in the show", 0, 3)
    cover = rectangle(slide, WHITE, 0, 3, 2, 0.5)
    slide._element.append(xml(f'<p:timing><p:spTgt spid="{cover.shape_id}"/></p:timing>'))
    group = slide.shapes.add_group_shape()
    text_box(group, "moved in with its group", 20, 4)
    group.left = 0
    slide.shapes.add_table(1, 1, *map(Inches, (0, 5, 2, 1))).table.cell(0, 0).text = "in a styled table"
    font_of(slide.shapes[-1].table.cell(0, 0)).color.rgb = WHITE
    dark = deck.slides.add_slide(deck.slide_layouts[1])
    dark.slide_layout.background.fill.solid()
    dark.slide_layout.background.fill.fore_color.rgb = BLACK
    text_box(dark, "on a dark layout", 0, 0, colour=WHITE)

    text, doubts, _ = reading_of("pptx", saved(deck))
    words = [each.text or "" for shown in deck.slides for each in shown._element.iter("{*}t")]
    assert (len(words), [each for each in words if each not in text], doubts) == (10, [], ())


def test_numbers_ticks_and_merged_cells():
    deck, slide = blank_slide()
    numbered, lettered = (
        '<a:buAutoNum type="arabicPeriod" startAt="3"/>',
        '<a:buAutoNum type="alphaLcParenR"/>',
    )
    bullets = [(0, numbered), (1, lettered), (0, numbered), (1, lettered), (0, '<a:buChar char="û"/>')]
    frame = text_box(slide, "a\nb\nc\nd\ne", 0, 0).text_frame
    for paragraph, (level, bullet) in zip(frame.paragraphs, bullets, strict=True):
        paragraph.level = level
        paragraph._p.get_or_add_pPr().extend([xml('<a:buFont typeface="Wingdings"/>'), xml(bullet)])
    table = slide.shapes.add_table(2, 2, *map(Inches, (0, 3, 4, 1))).table
    table.cell(0, 0).merge(table.cell(1, 0))
    for cell, text in zip([(0, 0), (0, 1), (1, 1)], ["Basic", "þ", "¨"], strict=True):
        table.cell(*cell).text = text
        font_of(table.cell(*cell)).name = "Wingdings" if cell[1] else "Arial"
    assert read(deck) == ["3. a\n  a) b\n4. c\n  a) d\n- ✗ e", "| Basic | ☑ |\n| --- | --- |\n| Basic | ☐ |"]


def test_a_chart_has_its_formats_and_no_series_that_is_filtered_out():
    deck, slide = blank_slide()
    data = CategoryChartData(number_format="0.0%")
    data.add_category("2026").add_sub_category("Q1")
    data.add_series("Uptime", [0.9986])
    data.add_series("Draft", [0.5])
    chart = slide.shapes.add_chart(XL_CHART_TYPE.COLUMN_CLUSTERED, 0, 0, 99, 99, data).chart
    chart.value_axis.axis_title.text_frame.text = "Share of hours"
    draft = chart.series[1]._element
    etree.SubElement(draft.getparent(), "extLst").append(draft)
    assert read(deck) == [
        "Share of hours",
        "|  | Uptime |\n| --- | --- |\n| 2026 Q1 | 99.9% (exactly 99.86%) |",
    ]


def test_the_words_of_a_template_are_given_once():
    deck, slide = blank_slide()
    slide.slide_layout.shapes._spTree.append(text_box(slide, "Prices exclude tax", 0, 7)._element)
    for each in (slide, deck.slides.add_slide(slide.slide_layout)):
        text_box(each, "Plans", 0, 0)
    assert read(deck) == ["Plans", "Prices exclude tax", "## Slide 2", "Plans"]
