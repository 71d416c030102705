"""Decks as LibreOffice draws them: each word is on its slide, in its shape, clear of others, and readable."""

import functools
import io
import shutil
import subprocess
from itertools import takewhile
from typing import NamedTuple

import pytest
from lxml import etree
from PIL import Image
from pptx.dml.color import RGBColor
from pptx.util import Pt

from debatespec.render.formats.theme import contrast
from tests.support import company_decks, decks, results, stories
from tests.support.command import SAMPLES

pytestmark = pytest.mark.skipif(
    not (shutil.which("soffice") and shutil.which("pdftotext")), reason="needs LibreOffice and Poppler"
)
RESULTS = {
    **{name: results.CASES[name] for name in ("largest", "korean", "duel")},
    **{name: stories.STORIES[name] for name in ("job_queue", "widest", "several_points", "review")},
    "long_winded": decks.long_winded,
}
REAL = sorted(SAMPLES.glob("documents/references/*.pptx"))
REFERENCES = [*(kind for kind in company_decks.KINDS if kind != "plain"), *(path.stem for path in REAL)]
ONLY_THE_COVER = ("artwork_under_subtitle", "untitled_cover", "bare_cover")  # differs from other references
CASES = [*RESULTS, "wordy", "markdown", "wide font", "reference", *REFERENCES]


contrast_of = functools.cache(contrast)


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


def markdown():
    """Over-long words, and the real samples where they are present."""
    samples = [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob("model-markdown/*.md"))]
    long_words = f"{'W' * 300} `{'m' * 200}` {'決定' * 150}\n\n| A | B |\n|---|---|\n| {'M' * 200} | ✅ b |"
    return results.panel(rationale="\n\n".join([long_words, *reversed(samples)]))


def first_slides(data):
    deck = decks.opened(data)
    for entry in deck.element.sldIdLst[5:]:
        deck.part.drop_rel(entry.rId)
        deck.element.sldIdLst.remove(entry)
    deck.save(saved := io.BytesIO())
    return saved.getvalue()


def spoiled(data, root):
    """A deck with a dark title on a dark cover, text too large for its boxes, and a box off the slide."""
    deck = decks.opened(data)
    summary, matrix = deck.slides[1], deck.slides[2]
    for size in summary.element.xpath(".//a:rPr[@sz]"):
        size.set("sz", "3600")
    matrix.shapes.add_textbox(Pt(900), Pt(10), Pt(400), Pt(20)).text_frame.text = "W" * 24
    deck.slides[0].shapes.title.text_frame.paragraphs[0].runs[0].font.color.rgb = RGBColor(40, 60, 90)
    deck.save(root / "spoiled.pptx")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("decks")
    # Notes are not drawn, and the turns in them take time to write and to load.
    render = functools.partial(decks.render, root=root, transcript=False)
    rendered = {name: render(result()) for name, result in RESULTS.items()}
    rendered["wordy"] = render(decks.wordy(12, 7))
    rendered["markdown"] = render(markdown())
    rendered["wide font"] = render(results.suite(), brand={"font": "DejaVu Sans"})
    reference = company_decks.save("plain", root / "company.potx")
    rendered["reference"] = render(results.negotiation(), reference=reference)
    (theirs := root / "theirs").mkdir()
    for path in REAL:
        shutil.copyfile(path, theirs / path.name)
    for name in REFERENCES:
        if name in company_decks.KINDS:
            company_decks.save(name, theirs / f"{name}.pptx")
        rendered[name] = render(stories.signed(), reference=f"theirs/{name}.pptx")
    for name, one in rendered.items():
        (root / f"{name}.pptx").write_bytes(first_slides(one.data) if name in ONLY_THE_COVER else one.data)
    spoiled(rendered["korean"].data, root)
    profile = f"-env:UserInstallation={(root / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", *sorted(root.glob("*.pptx"))]
    subprocess.run(command, cwd=root, check=True, capture_output=True, timeout=600)
    return root


def pages(pdf):
    listing = subprocess.run(["pdftotext", "-bbox", pdf, "-"], check=True, capture_output=True).stdout
    for page in etree.fromstring(listing, etree.XMLParser(recover=True)).iter("{*}page"):
        words = []
        for word in page:
            left, top, right, bottom = (float(word.get(key)) for key in ("xMin", "yMin", "xMax", "yMax"))
            leading = (bottom - top) / 5  # a word's box is taller than its ink
            words.append(Word(word.text or "", left, top + leading, right, bottom - leading))
        yield float(page.get("width")), float(page.get("height")), words


def is_within(word, left, top, right, bottom):
    return (
        left - 2 <= word.left and word.right <= right + 2 and top - 3 <= word.top <= word.bottom <= bottom + 3
    )


def on_one_level(words):
    """Each pair of words of which the lower starts above the other's foot."""
    ordered = sorted(words, key=lambda word: word.top)
    for index, word in enumerate(ordered):
        for other in takewhile(lambda other, foot=word.bottom: other.top < foot, ordered[index + 1 :]):
            yield word, other


def faults(folder, name):
    slides = decks.opened((folder / f"{name}.pptx").read_bytes()).slides
    for number, (slide, (width, height, words)) in enumerate(
        zip(slides, pages(folder / f"{name}.pdf"), strict=True)
    ):
        assert words
        shapes = [(s.left.pt, s.top.pt, s.left.pt + s.width.pt, s.top.pt + s.height.pt) for s in slide.shapes]
        for word in words:
            if not is_within(word, 6, 6, width - 6, height - 6):
                yield "off the slide", number + 1, word.text
            elif not any(is_within(word, *shape) for shape in shapes):
                yield "outside its shape", number + 1, word.text
        for a, b in on_one_level(words):
            if min(a.right, b.right) - max(a.left, b.left) > 2 and min(a.bottom, b.bottom) > max(
                a.top, b.top
            ):
                yield "over other text", number + 1, f"{a.text} / {b.text}"


def contrasts(folder, name):
    """For each run of text: the contrast of the colour that it is drawn in with the pixels behind it."""
    pdf, zoom = folder / f"{name}.pdf", 1.25
    listing = ["pdftohtml", "-xml", "-i", "-stdout", "-zoom", str(zoom), pdf]
    root = etree.fromstring(
        subprocess.run(listing, check=True, capture_output=True).stdout, etree.XMLParser(recover=True)
    )
    subprocess.run(["pdftoppm", "-r", str(72 * zoom), pdf, folder / f"{name}-page"], check=True)
    colours = {font.get("id"): font.get("color") for font in root.iter("fontspec")}
    for page, path in zip(root.iter("page"), sorted(folder.glob(f"{name}-page-*")), strict=True):
        image = Image.open(path)
        for run in page.iter("text"):
            left, top, width, height = (int(run.get(key)) for key in ("left", "top", "width", "height"))
            if not any(char.isalnum() for char in "".join(run.itertext())) or not width * height:
                continue
            pixels = (
                image.crop((left, top, left + width, top + height))
                .resize((min(width, 40), 10), 0)
                .getcolors(400)
            )
            ink = colours[run.get("font")]
            behind = sorted((contrast_of(ink, f"#{bytes(rgb).hex()}"), count) for count, rgb in pixels)
            ratios = [ratio for ratio, count in behind for _ in range(count)]
            # The letters and their soft edges are the lower part of these.
            yield ratios[len(ratios) * 3 // 4], page.get("number"), "".join(run.itertext())
        path.unlink()


@pytest.mark.parametrize("name", ["job_queue", "review", *REFERENCES])
def test_all_text_has_wcags_contrast_with_its_ground(name, folder):
    measured = list(contrasts(folder, name))
    assert len(measured) > 100
    assert [one for one in measured if one[0] < 4.5] == []


def test_the_check_of_contrast_finds_dark_on_dark(folder):
    ratio, page, _ = next(contrasts(folder, "spoiled"))
    assert (page, round(ratio, 1)) == ("1", 1.3)


@pytest.mark.parametrize("name", CASES)
def test_no_text_is_off_its_slide_or_over_other_text(name, folder):
    assert list(faults(folder, name)) == []


def test_the_check_finds_each_kind_of_fault(folder):
    kinds = {kind for kind, _, _ in faults(folder, "spoiled")}
    assert kinds == {"off the slide", "outside its shape", "over other text"}


def test_the_largest_case_is_as_large_as_promised():
    result = results.largest()
    assert (len(result.seats), len(result.decisions), len(result.decisions[0].options)) == (12, 5, 7)
    assert len(result.topic) >= 200
