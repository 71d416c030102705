"""Decks as LibreOffice draws them: no word leaves its slide, runs over another, or outgrows its shape."""

import shutil
import subprocess
from itertools import combinations
from typing import NamedTuple

import pytest
from lxml import etree
from pptx.util import Pt

from tests.support import decks, results
from tests.support.command import SAMPLES

pytestmark = pytest.mark.skipif(
    not (shutil.which("soffice") and shutil.which("pdftotext")), reason="needs LibreOffice and Poppler"
)
CASES = ["largest", "korean", "five_points", "duel", "review", "wordy", "markdown", "wide font", "reference"]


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


def spoiled(data, root):
    """A deck whose text is too large for its boxes, and one of whose boxes hangs off the slide."""
    deck = decks.opened(data)
    summary, matrix = deck.slides[1], deck.slides[2]
    for size in summary.element.xpath(".//a:rPr[@sz]"):
        size.set("sz", "3600")
    matrix.shapes.add_textbox(Pt(900), Pt(10), Pt(400), Pt(20)).text_frame.text = "W" * 24
    deck.save(root / "spoiled.pptx")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = tmp_path_factory.mktemp("decks")
    rendered = {name: decks.render(results.CASES[name](), root) for name in CASES if name in results.CASES}
    rendered["wordy"] = decks.render(decks.wordy(12, 7), root)
    rendered["markdown"] = decks.render(markdown(), root)
    rendered["wide font"] = decks.render(results.suite(), root, brand={"font": "DejaVu Sans"})
    reference = decks.company_deck(root / "company.potx")
    rendered["reference"] = decks.render(results.negotiation(), root, reference=reference)
    for name, one in rendered.items():
        (root / f"{name}.pptx").write_bytes(one.data)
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
        for a, b in combinations(words, 2):
            if min(a.right, b.right) - max(a.left, b.left) > 2 and min(a.bottom, b.bottom) > max(
                a.top, b.top
            ):
                yield "over other text", number + 1, f"{a.text} / {b.text}"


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
