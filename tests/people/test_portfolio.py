"""Many decisions in one file."""

import io

import docx
import pptx
import pytest

from tests.support.portfolio import THIRTY, thirty_decisions
from tests.support.standin import StandIn
from tests.support.team import Team


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    return thirty_decisions(tmp_path_factory.mktemp("portfolio"))


@pytest.fixture
def team(recorded, capsys, monkeypatch):
    settings = (recorded / "debatespec.toml").read_text("utf-8")
    with StandIn() as server:
        team = Team(recorded, server, capsys, monkeypatch)
        team.write("debatespec.toml", settings)
        yield team


def words_of(slide):
    tables = (shape.table for shape in slide.shapes if shape.has_table)
    cells = [cell.text for table in tables for row in table.rows for cell in row.cells]
    return " ".join([*(shape.text_frame.text for shape in slide.shapes if shape.has_text_frame), *cells])


def test_the_deck_opens_with_one_slide_of_what_needs_a_person_and_has_one_for_each_decision(team):
    assert team.cli("export", "--portfolio").out == "exports/portfolio.pptx\n"
    slides = list(pptx.Presentation(team.root / "exports/portfolio.pptx").slides)
    titles = [slide.shapes.title.text for slide in slides]
    assert "AI models debated" in words_of(slides[0])
    assert titles[1] == "13 of 30 decisions need a person"
    assert titles[2].startswith("The facts have changed under 2")
    assert all(
        title in words_of(slides[1]) for title, kind in THIRTY.items() if kind in ("proposed", "split")
    )
    for words in ("Out of date (1)", "Failed (1)", "Drifted (2)", "Contested (2)", "Awaiting sign-off (7)"):
        assert words in words_of(slides[1])
    assert len(slides) == 5 + 30
    assert all(
        sum(title.casefold() in words_of(slide).casefold() for slide in slides[5:]) for title in THIRTY
    )


def test_tags_and_a_date_choose_among_them(team, tmp_path):
    def chosen(*flags):
        ran = team.cli("export", "--portfolio", "-f", "docx", "-o", tmp_path, *flags)
        document = docx.Document(io.BytesIO((tmp_path / "portfolio.docx").read_bytes()))
        return {each.text for each in document.paragraphs} & set(THIRTY), ran.err

    assert chosen("-m", "drifted")[0] == {title for title, kind in THIRTY.items() if kind == "drifted"}
    recent, said = chosen("--since", "1 Jan 2022")
    assert recent == {title for title, kind in THIRTY.items() if "record" not in kind}
    assert "leaves out 1 decision with no clear date" in said


def test_the_index_links_to_each_and_never_replaces_a_persons_words(team):
    words = ("export", "--portfolio", "-f", "md", "-o", "docs/adr/index.md")
    assert [team.cli(*words).code for _ in range(2)] == [0, 0]
    index = team.read("docs/adr/index.md")
    assert "(../../exports/job-queue/synthesis.md)" in index
    assert "Due" not in index
    team.write("docs/adr/index.md", index.replace("# Decision portfolio", "# Our decisions"))
    ran = team.cli(*words)
    assert (ran.code, "--force" in ran.err) == (1, True)
    assert team.read("docs/adr/index.md").startswith("# Our decisions")
    assert team.cli(*words, "--force").code == 0
    assert team.read("docs/adr/index.md") == index


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--portfolio", "-f", "adr"], "An ADR records one decision"),
        (["--portfolio", "job-queue"], "not by name"),
        (["--portfolio", "-m", "nothing"], "No decision matches"),
        (["-m", "drifted", "-f", "md"], "Add --portfolio"),
    ],
)
def test_a_slip_names_its_cure(team, words, said):
    ran = team.cli("export", *words)
    assert (ran.code, said in ran.err) == (4, True)
