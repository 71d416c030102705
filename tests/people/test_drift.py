"""Drift shows its lines: both sides in a terminal and in `diff`, and only today's words in what is stored."""

import docx
import pptx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatespec.decisions.drift import changed_lines
from tests.support.debaters import speech
from tests.support.documents import workbook
from tests.support.suite import commit, tree
from tests.support.team import when

SIGNED = {"choice": "Redis", "by": "Platform team"}
FACTS = "# Load\n\nThe office is in Leeds.\n\nKumquat is the old codename.\n\n"
FACTS += "We serve nine thousand reads a second.\n"
LATER = "# Load\n\nThe office is in York.\n\nWe serve ninety thousand reads a second.\n"


def citing(ask):
    reply = speech(ask)
    reply["ballots"][0]["quotations"] = ["reads a second"]
    return reply


def test_cited_lines_come_first_and_removed_words_are_never_stored(team):
    team.script(special=when(citing, kind="turn"))
    team.write("specs/load.md", FACTS)
    team.signed_spec(rounds=1, context="load.md", decided=SIGNED)
    team.run()
    commit(team.root)
    team.spec(rounds=1, context="load.md", decided=SIGNED, exports=["adr", "docx", "pptx"])
    team.write("specs/load.md", LATER)

    shown, ran, diff = team.cli("show").err, team.cli("run").out, team.cli("diff").out

    changes = ["- We serve nine thousand reads a second.", "+ We serve ninety thousand reads a second."]
    changes += ["- The office is in Leeds.", "+ The office is in York.", "- Kumquat is the old codename."]
    for text in (shown, ran, diff):
        assert [line.strip() for line in text.splitlines() if line.strip() in changes] == changes
    assert "load.md:5 (cited)" in ran and "The debate cited the first line below." in diff
    folder = team.root / "exports/cache"
    shapes = (shape for slide in pptx.Presentation(folder / "cache.pptx").slides for shape in slide.shapes)
    tables = docx.Document(folder / "cache.docx").element.body.itertext()
    for text in (
        team.read("exports/cache/synthesis.md"),
        team.read("exports/cache/cache.adr.md"),
        "".join(shape.text_frame.text for shape in shapes if shape.has_text_frame),
        "".join(tables),
    ):
        assert "At load.md:5, which the debate cited, it now says “We serve ninety thousand" in text
        assert "Leeds" not in text and "Kumquat" not in text
    assert not [name for name, data in tree(folder).items() if b"Kumquat" in data or b"Leeds" in data]


def test_a_workbooks_change_has_its_sheet_and_row(team):
    def save(words):
        data = workbook(lambda book, sheet: sheet.write_row(2, 0, ["Support", words]))
        (team.root / "specs/plan.xlsx").write_bytes(data)

    (team.root / "specs").mkdir()
    save("weekdays")
    team.signed_spec(rounds=1, context="plan.xlsx", decided=SIGNED)
    save("always")
    [line] = team.run()["drifted_lines"]
    assert line["place"].endswith(", row 3") and "always" in line["text"]


@pytest.mark.parametrize("filler", [5, 3000])
def test_a_cited_line_is_first_however_much_else_changed(filler):
    before, after = ("".join(f"{word} {n}\n" for n in range(filler)) + f"It is {word} now." for word in "ab")
    assert changed_lines(before, after, ["is a now"])[0] == (filler + 1, "It is a now.", "It is b now.", True)


@given(*[st.lists(st.sampled_from(["one line", "one lime", "two", "", "three"]), max_size=12)] * 2)
def test_the_changes_account_for_every_line_and_give_todays_numbers(old, new):
    changes = changed_lines("\n".join(old), "\n".join(new))
    assert all(new[change.line - 1] == change.after for change in changes if change.after)
    went, came = (
        [each for each in side if each] for side in ((c.before for c in changes), (c.after for c in changes))
    )
    assert sorted([*filter(None, old), *came]) == sorted([*filter(None, new), *went])
