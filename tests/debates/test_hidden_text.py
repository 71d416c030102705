"""Secrets, and what a document does not show, get nowhere. The documents and the replies are synthetic."""

import hashlib
import random
import zipfile

import pytest

from debatespec.sources import readers
from debatespec.spec.context.files import Context, ContextItem, context_of
from debatespec.spec.context.source_file import _readings
from debatespec.spec.loader import load_spec
from tests.support.hiding import BUILDERS, Planted, blank_slide, paragraph, run, saved, text_box, word
from tests.support.secrets import made_up


def write(team, name, data):
    team.write(f"specs/{name}", "").write_bytes(data)


def stored(team):
    """The text of every file that debatespec has written."""
    texts = []
    for path in team.root.rglob("*"):
        if path.is_file() and path.parent.name != "quotes":
            texts.append(path.read_bytes())
            if zipfile.is_zipfile(path):
                with zipfile.ZipFile(path) as archive:
                    texts += map(archive.read, archive.namelist())
    return b"\n".join(texts).decode(errors="replace")


def test_no_secret_and_nothing_hidden_in_any_format_is_sent_stored_or_said(team):
    pick = random.Random(24)
    planted, secrets = Planted(pick), {suffix: made_up(pick) for suffix in BUILDERS}
    shown = {suffix: f"The {suffix} file says that Redis costs $90." for suffix in BUILDERS}
    for suffix, build in BUILDERS.items():
        visible = "\n".join([shown[suffix], *(f"Use\n{secret}" for secret, _ in secrets[suffix]), "The end."])
        write(team, f"quotes/a.{suffix}", build(visible, planted))
    team.spec(context="quotes", style="quick", exports=["docx"])
    usual, journals = team.server.script, []

    def noting_the_journal(call):
        journals.extend(path.read_text() for path in team.root.rglob("*.jsonl"))
        return usual(call)

    team.server.script = noting_the_journal
    said = team.cli("plan", "--context").output
    ran = team.cli("run")
    sent = repr([call.body for call in team.server.calls])
    viewed = team.cli("view", "--no-open", "--output", "site", "--render", "0")

    assert (ran.code, viewed.code, len(planted) > 150) == (0, 0, True)
    assert any(journals)
    everything = said + ran.output + viewed.output + sent + "".join(journals) + stored(team)
    assert planted.found_in(everything) == []
    assert [
        (suffix, each) for suffix in secrets for each, part in secrets[suffix] if part in everything
    ] == []
    for place in (said, sent, team.read("exports/cache/context.md")):
        assert all(text in place for text in shown.values())
        assert place.count("The end.") >= len(BUILDERS)


def test_ask_copies_nothing_hidden_into_a_folder_that_is_checked_in(team):
    planted = Planted(random.Random(24))
    for suffix, build in BUILDERS.items():
        write(team, f"quotes/a.{suffix}", build("Redis costs $90.", planted))
    # These get no warning.
    write(team, "quotes/b.docx", word(paragraph("Shown") + f"<p><del>{run(planted('deleted'))}</del></p>"))
    write(team, "quotes/b.html", f"<p>Shown</p><script>{planted('script')}</script>".encode())
    flags = "--options", "A,B", "--model", "ollama/synthetic", "--quick", "--yes"
    ran = team.cli("ask", "Which?", "-c", "specs/quotes", *flags)
    assert ran.code == 0 and "unhide" in ran.err, ran.output
    assert "Redis costs $90." in stored(team) and planted.found_in(stored(team)) == []


@pytest.mark.parametrize("suffix", BUILDERS)
@pytest.mark.parametrize(("extra", "is_unseen"), [("", False), ("Our floor is $40.", True)])
def test_an_earlier_reading_stands_and_is_named_if_it_holds_more(team, suffix, extra, is_unseen):
    write(team, f"a.{suffix}", BUILDERS[suffix]("Redis costs $90.", Planted(random.Random(1))))
    spec = load_spec(team.spec(context=f"a.{suffix}"))
    (today,) = context_of(spec).items
    earlier = ContextItem(today.path, today.text + extra, today.sha256, f"{today.reader.split('/')[0]}/0")
    found = context_of(spec, Context((earlier,)))
    assert found.items == (earlier,)
    assert ["The cassette holds text" in each for each in found.warnings] == [True] * is_unseen


def test_a_recording_with_speaker_notes_replays_until_it_is_made_again(team, monkeypatch):
    deck, slide = blank_slide()
    text_box(slide, "Redis costs $90.", 0, 0)
    slide.notes_slide.notes_text_frame.text = "Our floor is lower"
    write(team, "quotes/a.pptx", saved(deck))
    team.spec(context="quotes", style="quick")
    with monkeypatch.context() as earlier:
        earlier.setitem(readers._BY_SUFFIX, ".pptx", readers.Reader("pptx", 2))
        text = ["## Slide 1", "Redis costs $90.", "Notes: Our floor is lower"]
        earlier.setattr("debatespec.sources.readers.pptx.blocks", lambda _: text)
        team.run()
    _readings.clear()

    entry = team.run("--offline")
    (warning,) = [each for each in entry["warnings"] if "a.pptx" in each]
    assert entry["status"] == "passed"
    assert all(words in warning for words in ("`quotes/a.pptx`", "speaker notes", "--record-mode all"))

    team.spec(context={"path": "quotes", "notes": True}, style="quick")
    entry = team.run("--offline")
    assert (entry["status"], "a.pptx" in str(entry["warnings"])) == ("passed", False)

    team.spec(context="quotes", style="quick")
    team.run("--record-mode", "all")
    assert "Our floor" not in stored(team)


def test_an_earlier_reading_of_a_file_that_shows_nothing(team):
    write(team, "a.docx", data := word(paragraph("Draft", '<color val="FFFFFF"/>')))
    earlier = ContextItem("a.docx", "Draft\n", hashlib.sha256(data).hexdigest(), "docx/2")
    (warning,) = context_of(load_spec(team.spec(context="a.docx")), Context((earlier,))).warnings
    assert "The cassette holds text" in warning
