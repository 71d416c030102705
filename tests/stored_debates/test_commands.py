import json
import re

import pytest

from debatespec.cli import main
from debatespec.recording.billing import analytics
from tests.support import results
from tests.support.command import debatespec_here, on_terminal
from tests.support.stored import asked, project


@pytest.fixture
def root(tmp_path):
    return project(tmp_path / "project", results.one_point(), results.five_points(), results.duel())


def cells(output):
    return [re.split(r" {2,}", line.strip()) for line in output.splitlines()]


def test_list_is_newest_first_and_names_a_damaged_debate(root):
    (root / "exports" / "shared-cache" / "state.json").write_text("<<<<<<< HEAD", encoding="utf-8")
    done = debatespec_here("list", cwd=root)
    split = "4 of 5 decided (contested, 1 missing)"
    # The stand-in specs have no cassettes.
    assert [row[:6] for row in cells(done.stdout)[1:]] == [
        ["pricing-platform", "proposed", "2026-12-21", "failed, stale", split, "$0.31"],
        ["cache", "proposed", "2026-12-18", "passed, stale", "Redis (adopted)", "$0.0958"],
    ]
    assert "shared-cache/state.json" in done.stderr
    debates = json.loads(debatespec_here("list", "--json", cwd=root).stdout)["debates"]
    assert (debates[0]["missing"], debates[1]["choices"]) == (["security"], {"main": "Redis"})


def test_with_nothing_stored_it_says_how_to_begin(tmp_path):
    listed, shown = (debatespec_here(command, cwd=project(tmp_path)) for command in ("list", "show"))
    assert (listed.returncode, shown.returncode) == (0, 4)
    assert "debatespec run" in listed.stdout
    assert "debatespec run" in shown.stderr


def test_show_prints_the_latest_synthesis_or_a_transcript(root):
    synthesis = debatespec_here("show", cwd=root).stdout
    assert synthesis.index("security gave no answer") < synthesis.index("The seats settled")
    assert debatespec_here("show", "Cache", "--transcript", cwd=root).stdout.count("Judged on") == 6


@pytest.mark.parametrize("words", [["list"], ["show", "--transcript"], ["quality"], ["cost"]])
def test_a_terminal_gets_a_models_text_as_text(tmp_path, words):
    text = "[blink]x[/nope] :smile: <b>y</b> \x1b]0;title\x07\x1b[2J&#27;[2J"
    result = results.panel(topic=text, seats=(text, "b", "c"), argument=text)
    code, shown = on_terminal(*words, cwd=project(tmp_path, result), columns=250)
    assert code == 0
    assert "\x1b[1m" in shown
    unstyled = re.sub(r"\x1b\[[0-9;]*m", "", shown)
    assert "[blink]x[/nope] :smile: <b>y</b>" in unstyled
    assert not re.search("[\x1b\x07]", unstyled)


def test_quality_shows_each_turn(root):
    rows = cells(debatespec_here("quality", cwd=root).stdout)
    assert ["1", "security", "67", "Flagged", "177", "yes", "no", "yes", "-"] in rows
    assert ["3", "security", "-", "No answer"] in rows
    turns = json.loads(debatespec_here("quality", "cache", "--json", cwd=root).stdout)["turns"]
    assert [turn["score"] for turn in turns] == [100, 67, 100, 100, 75, 100]


def test_cost_by_seat_keeps_an_unknown_price_unknown(tmp_path):
    project(tmp_path, results.panel(models=[*results.MODELS[:2], "compatible/mystery"]))
    output = debatespec_here("cost", cwd=tmp_path).stdout
    assert ["scalability", results.MODELS[0], "5,250", "1,340", "$3 / $15", "$0.0358"] in cells(output)
    assert ["Total", "20,272", "5,166", "unknown"] in cells(output)
    assert "No price is known for compatible/mystery" in output
    assert json.loads(debatespec_here("cost", "--json", cwd=tmp_path).stdout)["total_usd"] is None


def test_cost_sums_a_month(root):
    analytics.log_folder().mkdir()
    lines = [f"2025-{day}T10:00:00Z|d|t|1|100|{cost}|" for day, cost in (("03-01", 1.25), ("04-01", 9))]
    lines += ["2025-03-31T23:59:59Z|d|t|1|50|unknown|", "torn"]
    (analytics.log_folder() / "old.log").write_text("\n".join(lines), encoding="utf-8")
    analytics.log_run("d", "t", 1, 7, 0.5)
    done = debatespec_here("cost", "--month", "2025-03", cwd=root)
    assert "2025-03: at least $1.25 for 2 runs and 150 tokens." in done.stdout
    assert "the unpriced calls of 1 run" in done.stdout
    assert "old.log:4" in done.stderr
    now = json.loads(debatespec_here("cost", "--month", "--json", cwd=root).stdout)
    assert (now["runs"], now["known_usd"], now["unknown_runs"]) == (1, 0.5, 0)


def test_export_renders_an_asked_debate_from_its_state_alone(root):
    from docx import Document

    folder = asked(root / "debates", "001-queues", topic="Queue or cron?")
    (folder / "001-queues.yaml").unlink()
    done = debatespec_here("export", "latest", "--format", "DOCX, adr", "-f", "Docx", cwd=root)
    stem = "debates/001-queues/exports/001-queues/001-queues"
    assert (done.returncode, done.stdout.split()) == (0, [f"{stem}.docx", f"{stem}.adr.md"])
    assert "Queue or cron?" in [paragraph.text for paragraph in Document(root / f"{stem}.docx").paragraphs]


def test_export_takes_the_specs_template_and_path_unless_told(root):
    export = results.r.Export(format="adr", template="ours.md.j2", path="docs/adr/cache.md")
    results.store(results.panel(exports=[export]), root)
    (root / "ours.md.j2").write_text("Ours: {{ name }}", encoding="utf-8")
    (root / "specs" / "other.md.j2").write_text("Other: {{ name }}", encoding="utf-8")
    debatespec_here("export", "cache", "-f", "adr", cwd=root)
    debatespec_here(
        "export", "cache", "-f", "adr", "--template", "other.md.j2", "-o", "x.md", cwd=root / "specs"
    )
    assert (root / "docs/adr/cache.md").read_text("utf-8").strip() == "Ours: cache"
    assert (root / "specs/x.md").read_text("utf-8").strip() == "Other: cache"


def test_one_formats_failure_spares_the_others(root):
    done = debatespec_here(
        "export", "cache", "-f", "docx,md", "--reference", "gone.dotx", "-o", "out", cwd=root
    )
    assert (done.returncode, done.stdout) == (1, "out/synthesis.md\n")
    assert "gone.dotx" in done.stderr


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["-f", "odt"], "Choose pptx"),
        (["-f", "pdf", "-o", "deck.pptx"], "cannot hold the PDF"),
        (["-f", "md,adr", "-o", "both.md"], "one file"),
        (["-f", "pdf", "--reference", "ours.potx"], "--reference takes"),
    ],
)
def test_export_refuses_flags_that_disagree(root, flags, said):
    done = debatespec_here("export", *flags, cwd=root)
    assert (done.returncode, done.stdout) == (4, "")
    assert said in done.stderr


def test_a_program_can_call_main_again_after_list(root, monkeypatch, capsys):
    monkeypatch.chdir(root)
    assert (main(["list"]), main(["list"])) == (0, 0)
    assert capsys.readouterr().out.count("pricing-platform") == 2
