"""A company's own template: which layouts are used, where the text goes, and what is said when it cannot."""

import io
import itertools
import shutil

import pytest
from pptx.util import Pt

from debatespec.base.errors import RenderError
from debatespec.result.layout_names import LayoutNames
from tests.support import company_decks, decks, results, stories
from tests.support.command import SAMPLES
from tests.support.decks import body_text, opened, parts, render
from tests.support.schemas import needs_schemas, schema_errors

REFERENCES = SAMPLES / "documents" / "references"
THEIR_PARTS = ("ppt/slideMasters/", "ppt/slideLayouts/", "ppt/theme/")


def on(kind, root, **export):
    reference = company_decks.save(kind, root / "company.pptx")
    return render(stories.job_queue(), root, reference=reference, **export)


def layout_names(data):
    return [slide.slide_layout.name for slide in opened(data).slides]


@pytest.mark.parametrize("name", ["company.pptx", "company.potx"])
def test_a_reference_gives_its_master_and_size_but_not_its_slides(name, tmp_path):
    rendered = render(results.one_point(), tmp_path, reference=company_decks.save("plain", tmp_path / name))
    data, deck = rendered.data, opened(rendered.data)
    assert deck.slide_width * 3 == deck.slide_height * 4
    assert len(deck.slide_layouts) == 11
    assert "Company band" in [shape.name for shape in deck.slide_master.shapes]
    assert b"7A1F5C" in parts(data)["ppt/theme/theme1.xml"]
    assert b"secret" not in b"".join(parts(data).values())
    cover, *others = layout_names(data)
    assert cover == "Title Slide"
    assert set(others) <= {"Title and Content", "Two Content", "Title Only"}
    assert all(placeholder.text for slide in deck.slides for placeholder in slide.placeholders)
    assert rendered.warnings == []


def test_a_deck_that_we_wrote_serves_as_a_reference(tmp_path):
    (tmp_path / "old.pptx").write_bytes(render(results.duel(), tmp_path).data)
    plain, again = (decks.slides_of(results.one_point(), tmp_path, reference=r) for r in (None, "old.pptx"))
    assert list(map(body_text, again)) == list(map(body_text, plain))


def test_a_blank_first_master_is_passed_over(tmp_path):
    deck = opened(on("blank_first_master", tmp_path).data)
    assert {slide.slide_layout.slide_master.part for slide in deck.slides} == {deck.slide_masters[1].part}


@pytest.mark.parametrize(
    ("kind", "layout"),
    [("artwork_under_subtitle", "Title Slide"), ("untitled_cover", "Brand A"), ("bare_cover", "Brand A")],
)
def test_the_branded_cover_is_used_and_says_that_ai_prepared_the_deck(kind, layout, tmp_path):
    cover, second, *_ = opened(on(kind, tmp_path).data).slides
    assert (cover.slide_layout.name, cover.shapes.title.text) == (layout, stories.job_queue().topic)
    assert "Prepared by AI" in body_text(cover) and "Postgres queue" in second.shapes.title.text
    texts = sorted((one.top, one.top + one.height) for one in cover.shapes if one.text_frame.text)
    assert all(above[1] <= below[0] + Pt(4) for above, below in itertools.pairwise(texts))


def test_a_cover_without_a_title_placeholder_can_be_named(tmp_path):
    assert layout_names(on("plain", tmp_path, layouts=LayoutNames(cover="Blank")).data)[0] == "Blank"


def test_a_deck_has_view_properties_and_none_of_the_references(tmp_path):
    data = on("plain", tmp_path).data
    assert parts(data)["ppt/viewProps.xml"].count(b"<p:") == 1
    assert b"viewProps.xml" in parts(data)["ppt/_rels/presentation.xml.rels"]


def test_nothing_covers_a_logo_or_a_band_at_the_foot(tmp_path):
    left, top, width, height = map(Pt, company_decks.LOGO)
    for slide in opened(on("logo_in_the_way", tmp_path).data).slides:
        for one in (shape for shape in slide.shapes if not shape.name.startswith(("Footer", "Slide Number"))):
            margin = Pt(7.2) if one.is_placeholder else 0  # a placeholder's text stands inside its box
            beside = one.left + one.width - margin <= left or one.left >= left + width
            assert beside or one.top + one.height <= top or one.top + margin >= top + height, one.name
            assert one.top + one.height - margin <= Pt(470), one.name


def test_a_smaller_slide_has_the_same_layout_in_smaller_type(tmp_path):
    deck = opened(on("small_slides", tmp_path).data)
    assert len(deck.slides) == len(decks.slides_of(stories.job_queue(), tmp_path))
    assert all(one.top + one.height <= deck.slide_height for slide in deck.slides for one in slide.shapes)
    assert min(int(size) for one in deck.slides for size in one.element.xpath(".//a:tc//a:rPr/@sz")) == 900


def test_a_ground_that_cannot_be_read_on_gets_a_panel_and_a_warning_with_the_cure(tmp_path):
    rendered = on("busy_picture", tmp_path)
    cover, content = rendered.warnings
    assert all(words in cover for words in ("“Title Slide” of company.pptx", "`layouts: {cover: NAME}`"))
    assert all(words in content for words in ("white panel", "`layouts: {content: NAME}`", "Title Only"))
    assert all(slide.shapes[0].name.startswith("Panel") for slide in opened(rendered.data).slides)


def test_a_picture_that_cannot_be_examined_is_reported(tmp_path):
    deck = opened((tmp_path / company_decks.save("busy_picture", tmp_path / "company.pptx")).read_bytes())
    [picture] = (one.target_part for one in deck.slide_master.part.rels.values() if "image" in one.reltype)
    picture._blob = b"a vector drawing"
    deck.save(tmp_path / "company.pptx")
    warnings = render(results.one_point(), tmp_path, reference="company.pptx").warnings
    assert "could not be examined" in warnings[0]


def test_an_export_names_its_layouts(tmp_path):
    named = LayoutNames(cover="section  header", content="1/Title Only")
    cover, *others = layout_names(on("plain", tmp_path, layouts=named).data)
    assert (cover, set(others)) == ("Section Header", {"Title Only"})
    with pytest.raises(RenderError, match=r"company.pptx has no layout “Agenda”.*“Two Content”"):
        on("plain", tmp_path, layouts=LayoutNames(content="Agenda"))


def test_an_unusable_reference_is_named(tmp_path):
    deck = opened(render(results.one_point(), tmp_path).data)
    for layout in deck.slide_layouts:
        for title in layout.element.xpath(".//p:sp[.//p:ph[@type='title' or @type='ctrTitle']]"):
            title.getparent().remove(title)
    deck.save(saved := io.BytesIO())
    for content, cure in ((saved.getvalue(), "title placeholder"), (b"text", "Save it again")):
        (tmp_path / "bad.pptx").write_bytes(content)
        with pytest.raises(RenderError, match=f"bad.pptx.*{cure}"):
            render(results.one_point(), tmp_path, reference="bad.pptx")


@needs_schemas
@pytest.mark.parametrize("kind", ["dark_colour_map", "small_slides", "bare_cover"])
def test_slides_on_a_reference_are_valid(kind, tmp_path):
    assert schema_errors(on(kind, tmp_path).data) == []


@needs_schemas
@pytest.mark.parametrize(
    ("name", "cover", "content", "masters"),
    [
        ("nasa", "Title Slide", "Title, Content", (0, 1)),
        ("onocom", "タイトル スライド", "タイトルとコンテンツ", (0, 0)),
        ("thu-side", "标题幻灯片", "标题和内容", (0, 0)),
    ],
)
def test_real_templates_get_the_layouts_that_their_makers_use(name, cover, content, masters, tmp_path):
    shutil.copyfile(REFERENCES / f"{name}.pptx", tmp_path / "real.pptx")
    rendered = render(stories.job_queue(), tmp_path, reference="real.pptx")
    deck, names = opened(rendered.data), layout_names(rendered.data)
    assert (names[0], content in names, rendered.warnings) == (cover, True, [])
    assert (
        tuple(list(deck.slide_masters).index(deck.slides[n].slide_layout.slide_master) for n in (0, 1))
        == masters
    )
    assert sum(slide.shapes.title.text.startswith("Appendix: ") for slide in deck.slides) == 1
    assert "Prepared by AI" in body_text(deck.slides[0])
    assert "Postgres queue" in deck.slides[1].shapes.title.text
    for slide in list(deck.slides)[1:]:
        content = [one for one in slide.shapes if not one.name.startswith(("Foot", "Slide Number"))]
        assert max(one.top + one.height for one in content) > deck.slide_height * 0.42, (
            slide.shapes.title.text
        )
    assert [error for error in schema_errors(rendered.data) if not error.startswith(THEIR_PARTS)] == []


def test_a_specs_layouts_are_checked_before_any_call_and_then_used(team):
    company_decks.save("plain", team.root / "company.potx")

    def run(layouts, reference="../company.potx"):
        team.spec(exports=[{"format": "pptx", "reference": reference, "layouts": layouts}])
        return team.cli("run")

    assert "has no layout “Agenda”" in run({"content": "Agenda"}).output
    assert "cover" in run({"covr": "Title Slide"}).output
    assert "Add one, or remove `layouts`" in run({"cover": "Title Slide"}, reference=None).output
    assert team.server.calls == []
    assert run({"content": "Title Only"}).code == 0
    assert set(layout_names((team.root / "exports/cache/cache.pptx").read_bytes())[1:]) == {"Title Only"}
