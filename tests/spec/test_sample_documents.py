"""Other people's public documents, which stay among the shared samples, read as a person would read them."""

import shutil

import pytest

from debatespec.sources.places import place_of
from debatespec.spec.context.files import context_of
from tests.support.command import SAMPLES

FOLDER = SAMPLES / "documents" / "context"
pytestmark = pytest.mark.skipif(not FOLDER.is_dir(), reason="the shared samples are absent")


def read(project, name):
    source, copy = FOLDER / name, project.write("specs/.keep").with_name(name)
    (shutil.copytree if source.is_dir() else shutil.copy)(source, copy)
    return context_of(project.load(f"topic: t\ncontext: {name}"))


@pytest.mark.parametrize(
    ("name", "passages"),
    [
        (
            "2023-half-year-analyses-by-segment.xlsx",
            ["| 9 | Zone NA | 12,553 | 2,713 | 2,632 | (81) |", "| 11 | Operating profit | 7,262 | 6,619 |"],
        ),
        ("copy-protected.pdf", ["Recent advances in document image analysis", "recent efforts"]),
        ("google-doc-document.pdf", ["| Population | 273.879.750^1 | 83,190,556^2 |", "^1 2021 estimate"]),
        ("libreoffice-form.pdf", ["Alice]", "Birthday", "[ ] Female", "Bob]"]),
        ("md-equations.docx", ["((mλ)/a)", "2.2×10^(-4)", "sin^(-1)"]),
        ("md-test.rtf", ["This is a Sample RTF File\n\nIt is included"]),
        ("md-test_mskanji.csv", ["佐藤太郎,30,東京"]),
        ("md-test_wikipedia.html", ["# Microsoft", "| Company type | Public |", "## History"]),
        (
            "multicolumn.pdf",
            [
                "Donec nonummy pellentesque ante.",
                "## Page 2 lacus vel est. Curabitur consectetuer. Suspendisse vel felis.",
                "| Czech Republic | 10.7 | 78,866 | Prague | Czech |",
            ],
        ),
        ("sample-presentation.pptx", ["\n  - And another one\n    - This one is a sub-sub-bullet"]),
        ("strikethrough.docx", ["~~Today's Special: Salmon~~ Sold out"]),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_passages_in_order(project, name, passages):
    (item,) = read(project, name).items
    text = " ".join(item.text.split()) if name == "multicolumn.pdf" else item.text
    places = [text.index(passage) for passage in passages]
    assert places == sorted(places)
    assert len(text) < 100_000
    assert not any(markup in text for markup in ("<div", "\\rtf", "base64"))


def test_every_row_of_a_dense_table_adds_up(project):
    found = read(project, "background-checks.pdf")
    lines = found.items[0].text.splitlines()
    rows = [line[2:-2].split(" | ") for line in lines if line.startswith("| ")][3:]
    figures = {
        name: [int("".join(filter(str.isdigit, cell)) or 0) for cell in cells] for name, *cells in rows
    }
    assert len(figures) == 56
    assert figures["Alabama"][:3] == [18_870, 23_022, 22_650]
    assert all(len(row) == 24 and sum(row[:-1]) == row[-1] for row in figures.values())
    assert place_of("a.pdf", found.items[0].text, 20) == "page 1"
    assert not found.warnings


def test_a_folder_with_pictures(project):
    found = read(project, "madr-decisions")
    assert (len(found.items), len(found.skipped)) == (21, 4)
