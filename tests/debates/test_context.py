"""What a run and a plan make of context files. The documents and the replies are synthetic."""

import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from debatespec.sources import readers
from debatespec.spec.context.files import Context, ContextItem, context_of
from debatespec.spec.loader import load_spec
from tests.support.documents import pdf, text_at, workbook

FROZEN = Path(__file__).parents[1] / "frozen" / "v1-context"
IMPORTS = """
import sys
from debatespec.cli import main
assert main(["run", "--offline"]) == 0
libraries = ("openpyxl", "pypdfium2", "lxml", "striprtf", "debatespec.sources.readers.")
print([name for name in sys.modules if name.startswith(libraries) and not name.endswith("readers.blocks")])
"""


def write_documents(team):
    team.write("specs/notes/page.html", "<p>Redis costs <b>$90</b>.</p>")
    folder = team.root / "specs" / "notes"
    (folder / "costs.xlsx").write_bytes(workbook(lambda _, sheet: sheet.write_row("A2", ["Celery", 120])))
    (folder / "report.pdf").write_bytes(pdf([text_at(50, 700, "Latency is 40 ms")]))
    (folder / "scan.pdf").write_bytes(pdf([""]))
    (folder / "old.txt").write_bytes("Цена кеша составляет 90 рублей в месяц.".encode("cp1251"))
    team.spec(context="notes", style="quick")


def test_plan_prints_what_the_seats_then_read(team):
    write_documents(team)
    ran = team.cli("plan", "--context")
    assert not team.server.calls
    assert "notes/old.txt (39 characters, read as cp1251)" in ran.out
    assert "==> notes/report.pdf (about 7 tokens) <==" in ran.out
    assert "Skipped `notes/scan.pdf`: it has no text." in ran.out
    texts = [part.partition("<==\n")[2].split("\n4 files")[0].strip() for part in ran.out.split("==> ")[1:]]

    team.run()
    assert len(texts) == 4
    assert all(text and text in team.server.calls[0].shared for text in texts)


def test_a_replay_of_unchanged_documents_imports_no_reader(team):
    write_documents(team)
    team.run()
    assert subprocess.check_output([sys.executable, "-c", IMPORTS], text=True).endswith("\n[]\n")


def test_an_empty_file_is_named_before_any_call(team, capsys):
    team.write("specs/prices.md", "")
    team.spec(context="prices.md", style="quick")
    usual, printed = team.server.script, []

    def noting_what_was_printed(call):
        printed.append("".join(capsys.readouterr()))
        return usual(call)

    team.server.script = noting_what_was_printed
    team.cli("run")
    assert any("No text in `prices.md`" in each for each in printed[:3])


def test_two_specs_with_one_glob_do_not_read_each_other(team):
    team.write("notes.md", "Prices change hourly.")
    for name in ("a", "b"):
        team.spec(
            name, context="../**/*.md", style="quick", exports=[{"format": "adr", "path": f"../{name}.md"}]
        )
    assert team.cli("run").code == 0
    assert team.cli("run", "--offline").code == 0
    assert [file["path"] for file in team.state("b")["context"]] == ["../notes.md"]


def test_outputs_that_the_first_folder_rule_read_stay_as_recorded(team):
    team.write("notes.md", "Notes")
    team.write("exports/db/synthesis.md", "Reworded since")
    team.spec("db")
    spec = load_spec(team.spec(context="../**/*.md"))
    items = (
        ContextItem("../exports/db/synthesis.md", "Old", None),
        ContextItem("../notes.md", "Notes", None),
    )
    found = context_of(spec, Context(items))
    assert replace(found, warnings=()) == Context(items)
    assert "--record-mode all" in found.warnings[0]
    assert [item.path for item in context_of(spec).items] == ["../notes.md"]


def test_the_release_is_warned_only_about_what_it_misread(team):
    shutil.copytree(FROZEN / "specs", team.root / "specs")
    misread = {}
    for name in ("documents", "encodings", "folder"):
        entry = team.run(f"specs/{name}.yaml", "--offline")
        misread[name] = [each.split("`")[1] for each in entry["warnings"] if "misread" in each]
    assert misread == {"documents": [], "encodings": ["cyrillic.txt"], "folder": ["notes/page.html"]}


def test_a_newer_reader_keeps_a_cassette_fresh_across_line_ends(team, monkeypatch):
    page = team.write("specs/a.html", "<p>Redis costs $90.</p>\n")
    team.spec(context="a.html", style="quick")
    team.run()
    page.write_bytes(page.read_bytes().replace(b"\n", b"\r\n"))
    newer = readers.reader_for("a.html")._replace(version=99, is_isolated=False)
    monkeypatch.setitem(readers._BY_SUFFIX, ".html", newer)
    monkeypatch.setattr("debatespec.sources.readers.html.blocks", lambda _: ["Other words"])
    assert "misread `a.html`" in team.run("--offline")["warnings"][0]

    team.spec(context={"path": "a.html", "as": "text"}, style="quick")
    assert "a.html changed" in team.run("--offline")["error"]


def test_a_long_reading_shows_progress(team, monkeypatch):
    monkeypatch.setattr(readers, "_PROGRESS_SECONDS", -1)
    team.spec(context="long.pdf").with_name("long.pdf").write_bytes(pdf([text_at(9, 9, "Slow")], copies=3))
    assert "Reading long.pdf: page 2 of 3\n" in team.cli("plan").err
