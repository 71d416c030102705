"""Text reaches the slides whole, whatever it holds."""

import io
import shutil
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from debatespec import result as r
from debatespec.render.document.parser import parse_prose
from debatespec.render.document.tree import Directive
from debatespec.render.formats.deck.compose import Composer
from debatespec.render.formats.deck.geometry import Box
from debatespec.render.formats.deck.measure import Measured, advance, line_starts
from tests.support import decks, results
from tests.support.command import SAMPLES
from tests.support.decks import body_text, slides_of, tables
from tests.support.rendering import GITHUB, Page, letters

SAMPLE_NAMES = ["cut-off-in-fence", "korean-table-emoji", "synthesis-tables", "wide-vote-table"]


SUMMING_UP = "How the AI moderator sums up"


def titled(slides, start):
    return [slide for slide in slides if slide.shapes.title.text.startswith(start)]


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the shared samples are absent")
@pytest.mark.parametrize("name", SAMPLE_NAMES)
def test_model_markdown_is_intact_as_an_argument_and_as_a_rationale(name, tmp_path):
    sample = (SAMPLES / "model-markdown" / f"{name}.md").read_text(encoding="utf-8")
    result = results.panel(rationale=sample)
    turns = [results.changed(t, argument=sample) if t.seat == "scalability" else t for t in result.turns]
    slides = slides_of(results.changed(result, turns=turns), tmp_path)
    page = Page(GITHUB.render(sample))
    own, spoken = titled(slides, SUMMING_UP), letters("".join(map(decks.notes, slides)))
    for shown in (letters("".join(map(body_text, own))), spoken):
        assert [line for line in page.text.splitlines() if letters(line) not in shown] == []
    rows = sum(len(table) - 1 for slide in own for table in tables(slide))
    assert rows == page.count("tr") - page.count("table")
    assert "Where the seats agree" in body_text(own[-1])
    assert not slides[-1].element.xpath(".//a:latin[@typeface='Courier New']")


def test_a_600_word_rationale_and_a_25_row_table_continue_with_nothing_lost(tmp_path):
    prose = " ".join(f"word{n}" for n in range(600))
    rows = [[f"row{n}", decks.words(12, n)] for n in range(25)]
    table = "| Name | Note |\n|---|---|\n" + "\n".join(f"| {name} | {note} |" for name, note in rows)
    title = decks.words(60)[:199] + "?"
    slides = slides_of(results.panel(topic=title, rationale=f"{prose}\n\n{table}"), tmp_path)
    own = titled(slides, SUMMING_UP)
    assert slides[0].shapes.title.text == title
    assert [slide.shapes.title.text.endswith("(continued)") for slide in own[:2]] == [False, True]
    assert prose in " ".join(" ".join(map(body_text, own)).split())
    pieces = [table for slide in own for table in tables(slide)]
    assert len(pieces) > 1
    assert all(piece[0] == ["Name", "Note"] for piece in pieces)
    assert [row for piece in pieces for row in piece[1:]] == rows


AWKWARD = {
    "a row taller than a slide": "| A | B |\n|---|---|\n| x | " + "qz " * 1500 + "|",
    "a header taller than a slide": "| A | " + "qz " * 1500 + "|\n|---|---|\n| x | y |",
    "forty columns": "|" + "qz heading|" * 40 + "\n" + "|---" * 40 + "|\n|" + "qz|" * 40,
    "a table with no rows": "| qz | qz |\n|---|---|",
    "one long word": "qz" * 3000,
    "only headings": "## qz\n" * 90,
    "deep lists": "".join("  " * n + "- qz qz qz\n" for n in range(13)),
    "deep quotations": "> " * 25 + "qz " * 400,
    "long code": "```\n" + "qz " * 300 + "\n" + "\tqz\n" * 80,
    "numbering": "0. qz\n1. qz\n\n---\n\n999999. qz\n\n-\n- ```\n  qz\n  ```\n",
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_markdown_stays_on_its_slides_and_whole(name, tmp_path):
    deck = decks.opened(decks.render(results.panel(rationale=AWKWARD[name]), tmp_path).data)
    assert letters("".join(map(body_text, deck.slides))).count("qz") >= AWKWARD[name].count("qz")
    for shape in (shape for slide in deck.slides for shape in slide.shapes):
        assert shape.top + shape.height <= deck.slide_height
        assert shape.left + shape.width <= deck.slide_width


@pytest.mark.parametrize("field", ["topic", "option", "seat", "notice"])
def test_a_field_of_any_length_is_shown_whole(field, tmp_path):
    given = {"topic": "Which?", "option": "Redis", "seat": "cost", "notice": "Note.", field: "qz " * 700}
    point = results.Point("main", "Which?", (given["option"], "Other thing"), ("010", "000"))
    notices = [r.Notice(kind="note", text=given["notice"])]
    result = results.panel("long", given["topic"], (given["seat"], "b", "c"), [point], notices=notices)
    deck = decks.opened(decks.render(result, tmp_path).data)
    assert "".join(map(body_text, deck.slides)).count("qz") >= 700
    assert all(s.top + s.height <= deck.slide_height for slide in deck.slides for s in slide.shapes)


def test_control_characters_markup_and_formulas_stay_text(tmp_path):
    odd = "=1+1 <b>&amp; {{ x }} %s | *y* \x00\x1b[31m\x0b\ufffe\ud800end"
    point = results.Point("main", odd, (odd, "Other"), ("010", "000"))
    data = decks.render(results.panel("odd", odd, (odd, "b", "c"), [point], argument=odd), tmp_path).data
    assert decks.opened(data).slides[0].shapes.title.text == "=1+1 <b>&amp; {{ x }} %s | *y* end"
    workbooks = [part for name, part in decks.parts(data).items() if name.endswith(".xlsx")]
    assert workbooks
    assert not any(
        b"<f>" in zipfile.ZipFile(io.BytesIO(w)).read("xl/worksheets/sheet1.xml") for w in workbooks
    )


@pytest.mark.skipif(not shutil.which("fc-list"), reason="fontconfig is not installed")
def test_a_missing_font_is_named(tmp_path):
    assert decks.render(results.one_point(), tmp_path).warnings == []
    unshowable = results.panel(rationale="\U00016fe4\U00018b00")  # Khitan, which few machines have
    warnings = decks.render(unshowable, tmp_path, brand={"font": "No Such Grotesk"}).warnings
    assert "No Such Grotesk" in warnings[0]
    assert "Noto Sans Khitan" in warnings[1]


def test_bold_code_and_wide_characters_are_measured():
    assert advance("i", False, False) < advance("i", True, False) < advance("i", False, True)
    assert advance("é", False, False) == advance("e", False, False)
    assert advance("가", False, False) == 1 < advance("✅", False, False)


@given(st.text("ab 가決\n", max_size=200), st.integers(2, 30))
def test_no_line_is_wider_than_its_room(text, room):
    starts = line_starts(text, Measured([1] * len(text), len(text), len(text)), room)
    lines = [text[start:end] for start, end in zip(starts, [*starts[1:], len(text)], strict=True)]
    assert "".join(lines) == text
    assert all(len(line.rstrip(" \n")) <= room for line in lines)


BLOCKS = st.sampled_from(
    ["## Heading", decks.words(8), decks.words(140), "- a\n- b\n  - c", *results.EVIDENCE, *AWKWARD.values()]
)


@settings(max_examples=12)
@given(st.lists(BLOCKS, min_size=1, max_size=4), st.integers(200, 400))
def test_pagination_always_ends_and_never_overfills(blocks, room):
    prose = Directive("prose", children=tuple(b for text in blocks for b in parse_prose(text)))
    left = Composer(14, 1, Box(0, 0, 864, room)).stack([prose])
    for _ in range(200):
        page, left = left.take(864, room, must=True)
        assert page.height(864) <= room
        if left is None:
            return
    pytest.fail("pagination made no progress")
