"""The deck as a PowerPoint file: master, brand, reference decks, templates and bytes."""

import re
import time

import pytest
from lxml import etree
from PIL import Image

from debatespec.base.errors import RenderError
from tests.support import results, stories
from tests.support.command import debatespec
from tests.support.decks import body_text, from_template, opened, parts, render, tables
from tests.support.schemas import needs_schemas, schema_errors


@pytest.fixture(scope="module", params=["several_points", "job_queue", "duel", "review"])
def data(request, tmp_path_factory):
    return render(stories.STORIES[request.param](), tmp_path_factory.mktemp("deck")).data


def test_slides_use_their_layouts_placeholders_and_leave_none_empty(data):
    deck = opened(data)
    assert deck.slide_width * 9 == deck.slide_height * 16
    kinds = []
    for slide in deck.slides:
        offered = {(p.element.ph_idx, p.element.ph_type) for p in slide.slide_layout.placeholders}
        assert {(p.element.ph_idx, p.element.ph_type) for p in slide.placeholders} == offered
        assert all(placeholder.text.strip() for placeholder in slide.placeholders)
        kinds.append({placeholder.placeholder_format.type.name for placeholder in slide.placeholders})
    assert all({"TITLE", "FOOTER", "SLIDE_NUMBER"} <= own for own in kinds[1:])


@needs_schemas
def test_every_part_is_valid(data):
    assert schema_errors(data) == []


def test_type_is_at_least_14_points_and_12_in_tables_code_labels_and_footnotes(data):
    for slide in opened(data).slides:
        for shape in slide.shapes:
            least = 1200 if shape.name.startswith(("Table", "Code", "Footnote")) else 1400
            for run in shape.element.xpath(".//a:rPr[@sz]"):
                assert int(run.get("sz")) >= (1200 if run.get("cap") else least), shape.name
    assert not any(b"normAutofit" in part for name, part in parts(data).items() if "/slides/" in name)


def test_tables_and_charts_have_alt_text_and_shapes_have_their_own_ids(data):
    deck = opened(data)
    for page in (*deck.slides, *deck.slide_layouts, deck.slide_master):
        ids = page.element.xpath(".//p:cNvPr/@id")
        assert len(ids) == len(set(ids))
    frames = [one for slide in deck.slides for one in slide.element.xpath(".//p:nvGraphicFramePr/p:cNvPr")]
    assert len(frames) > 3
    assert all(len(frame.get("descr", "")) > 20 for frame in frames)


def test_the_notes_master_is_listed_and_no_library_default_is_left(data):
    listed = [etree.QName(child).localname for child in opened(data).element]
    assert listed[:5] == ["sldMasterIdLst", "notesMasterIdLst", "sldIdLst", "sldSz", "notesSz"]
    files = parts(data)
    assert not any(re.search("thumbnail|printerSettings", name) for name in files)
    assert not re.search(b"Steve Canny|python-pptx|2013-|Macintosh", b"".join(files.values()))
    assert opened(data).core_properties.created.year == 2026


def test_two_exports_give_the_same_bytes(tmp_path):
    saved, next_tick = [], 0
    for seed in ("1", "2"):
        (project := tmp_path / seed / ".git").mkdir(parents=True)
        folder = results.store(stories.job_queue(), project.parent)
        time.sleep(max(0, next_tick - time.time()))
        env = {"PYTHONHASHSEED": seed}
        done = debatespec("export", folder.name, "--format", "pptx", cwd=project.parent, env=env)
        assert done.returncode == 0, done.output
        next_tick = time.time() // 2 * 2 + 2  # a zip's clock ticks every two seconds
        saved.append((folder / f"{folder.name}.pptx").read_bytes())
    assert saved[0] == saved[1]


def test_the_brand_goes_into_the_theme_and_the_master(tmp_path):
    Image.new("RGB", (300, 100), "red").save(tmp_path / "logo.png")
    brand = {"name": "R&D", "primary": "#551122", "accent": "#0055AA", "font": "Georgia", "logo": "logo.png"}
    data = render(results.one_point(), tmp_path, brand=brand).data
    theme = parts(data)["ppt/theme/theme1.xml"].decode()
    assert all(words in theme for words in ('accent1><a:srgbClr val="551122"', "0055AA", '"Georgia"'))
    slides = b"".join(part for name, part in parts(data).items() if "/slides/" in name)
    assert not re.search(b"551122|0055AA|Georgia", slides)
    for page in (opened(data).slide_master, opened(data).slide_layouts[0]):
        [logo] = [shape for shape in page.shapes if shape.name == "Logo"]
        assert logo.width == pytest.approx(3 * logo.height, rel=0.01)


@pytest.mark.parametrize(
    ("cover", "mark"), [("# {{ topic }}\n\nFor the board\n\n", "##"), ("", "##"), ("", "###")]
)
def test_a_plain_markdown_template_gives_a_slide_for_each_heading(cover, mark, tmp_path):
    template = (
        f"{cover}{mark} Seats\n\n{{% for seat in seats %}}\n- {{{{ seat.name }}}}\n{{% endfor %}}\n\n"
        f"{mark} Nothing here\n\n{mark} Result\n\n| Choice |\n|---|\n| {{{{ decisions[0].choice }}}} |\n"
    )
    slides = list(opened(from_template(template, tmp_path).data).slides)
    assert [slide.shapes.title.text for slide in slides] == [results.CACHE_TOPIC, "Seats", "Result"]
    assert slides[1].placeholders[1].text.splitlines() == list(results.SEATS)
    assert slides[1].slide_layout.name == "Title and Content"
    assert tables(slides[2]) == [[["Choice"], ["Redis"]]]


ALTERNATIVES = """## Fits
{%% call directive("alternatives") %%}
{%% call directive("alternative") %%}wanted {{ "%s " * 350 }}{%% endcall %%}
{%% call directive("alternative") %%}plainer{%% endcall %%}
{%% endcall %%}
"""


@pytest.mark.parametrize(("word", "shown"), [("iiiiiiii", "wanted"), ("WWWWWWWW", "plainer")])
def test_an_alternative_is_chosen_by_the_width_of_its_text_and_not_its_length(word, shown, tmp_path):
    _, slide = opened(from_template(ALTERNATIVES % word, tmp_path).data).slides
    assert body_text(slide).split()[0] == shown


def test_a_footnote_stands_at_the_foot_of_every_slide_of_its_table(tmp_path):
    rows = "{% for n in range(40) %}\n| {{ n }} |\n{% endfor %}\n"
    template = f'## Long\n\n{{% call directive("footnote") %}}Key{{% endcall %}}\n\n| N |\n|---|\n{rows}'
    _, *slides = opened(from_template(template, tmp_path).data).slides
    assert len(slides) > 1
    for slide in slides:
        table, note = (one for one in slide.shapes if one.name.startswith(("Table", "Footnote")))
        assert note.text == "Key"
        assert table.top + table.height < note.top


def test_a_wrong_directive_argument_is_named(tmp_path):
    with pytest.raises(RenderError, match=r'own.md.j2: directive\("chart"\), series'):
        from_template('## Chart\n\n{{ directive("chart", labels=["a"]) }}', tmp_path)
