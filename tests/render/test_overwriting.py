"""We overwrite only what we wrote and nobody has changed, and leave no untrue output without a word."""

import json
import shutil

import pytest

from debatespec.render.output.record import file_digest
from tests.support.rendering import need_pango
from tests.support.team import SEATS

ADR = "docs/adr/0001-cache.md"
AT_PATH = [{"format": "adr", "path": f"../{ADR}"}]


def clone(team):
    """What git leaves out of a fresh clone."""
    shutil.rmtree(team.root / ".debatespec", ignore_errors=True)


def kept(team):
    return {path.name: path.read_bytes() for path in team.root.rglob("*.kept*")}


def flip(team, *words, **keys):
    team.script(dict.fromkeys(SEATS, "In process"))
    team.spec(background="Redis is gone.", **keys)
    return team.cli("run", "--update", *words)


@pytest.mark.parametrize("format_", ["adr", "md", "html"])
def test_a_persons_file_at_a_path_is_refused_before_any_call(team, format_):
    name = "docs/mine.html" if format_ == "html" else "docs/mine.md"
    team.write(name, "Mine.")
    team.spec(exports=[{"format": format_, "path": f"../{name}"}])
    ran = team.cli("run")
    assert (ran.code, team.asks, team.read(name)) == (1, [], "Mine.")
    assert name in ran.output and "--force" in ran.output
    assert team.cli("run", "--force").code == 0
    assert "Redis" in team.read(name)


@pytest.mark.parametrize(("exports", "name"), [(AT_PATH, ADR), (["adr"], "exports/cache/cache.adr.md")])
def test_an_edited_adr_is_kept_by_every_command(team, exports, name):
    team.spec(exports=exports)
    team.cli("run")
    edited = team.read(name) + "\nWe also asked the DBAs.\n"
    team.write(name, edited)
    for words in (["run"], ["export", "-f", "adr"], ["export", "-f", "adr", "-o", name]):
        ran = team.cli(*words)
        assert ran.code == 1 and "--force" in ran.output
    assert team.cli("run", "--check").code == 1
    assert (flip(team, exports=exports).code, team.asks, team.read(name)) == (1, [], edited)
    assert flip(team, "--force", exports=exports).code == 0
    assert "DBAs" not in team.read(name)


@pytest.mark.parametrize("mishap", ["none", "crlf", "merged manifest", "renamed folder"])
def test_an_untouched_adr_is_ours_on_a_fresh_clone(team, mishap):
    team.spec(exports=[*AT_PATH, {"format": "html", "path": "../docs/cache.html"}])
    team.cli("run")
    clone(team)
    if mishap == "crlf":
        (team.root / ADR).write_bytes((team.root / ADR).read_bytes().replace(b"\n", b"\r\n"))
    elif mishap == "merged manifest":
        ours = team.read("exports/cache/manifest.json")
        team.write("exports/cache/manifest.json", f"<<<<<<< HEAD\n{ours}=======\n{{}}\n>>>>>>> other\n")
    elif mishap == "renamed folder":
        (team.root / "exports/cache").rename(team.root / "exports/former-name")
    assert flip(team, exports=[*AT_PATH, {"format": "html", "path": "../docs/cache.html"}]).code == 0
    assert "Redis is gone." in team.read(ADR)
    assert kept(team) == {}


def test_a_team_that_checks_in_only_the_adr_can_replay(team):
    team.spec(exports=AT_PATH)
    team.cli("run")
    clone(team)
    shutil.rmtree(team.root / "exports")
    assert team.cli("run").code == 0


@pytest.mark.parametrize("words", [[], ["specs/one.yaml"], ["specs/two.yaml", "--check"]])
def test_two_specs_cannot_name_one_path(team, words):
    team.spec("one", exports=AT_PATH)
    team.spec("two", exports=[{"format": "md", "path": f"../{ADR.upper()}"}])
    ran = team.cli("run", *words)
    assert (ran.code, team.asks) == (4, [])
    assert "specs/one.yaml" in ran.output and "specs/two.yaml" in ran.output


def test_left_over_exports_are_removed_or_named(team):
    team.spec(exports=["html", "docx", *AT_PATH])
    team.cli("run")
    page, document = team.root / "exports/cache/cache.html", team.root / "exports/cache/cache.docx"
    document.write_bytes(b"A person saved over it.")
    team.spec()
    assert "cache.html" in team.cli("run", "--check").output and page.exists()
    ran = flip(team)
    assert ran.code == 0 and "Removed exports/cache/cache.html" in ran.output
    assert (page.exists(), document.exists(), (team.root / ADR).exists()) == (False, True, True)
    for later in (ran, team.cli("run"), team.cli("run", "--check")):
        assert later.code == 0 and "cache.docx" in later.output and ADR in later.output
    team.write(ADR, team.read(ADR) + "Kept for history.\n")
    team.cli("run")
    assert ADR not in team.cli("run").output


def test_an_export_made_on_demand_stays_while_it_is_true(team):
    team.spec()
    team.cli("run")
    team.cli("export", "-f", "html,adr")
    assert not any("cache." in warning for warning in team.run()["warnings"])
    files = [team.root / "exports/cache/cache.html", team.root / "exports/cache/cache.adr.md"]
    assert all(file.exists() for file in files)
    flip(team)
    assert not any(file.exists() for file in files)


def test_a_forged_manifest_removes_nothing_outside_the_folder(team):
    team.spec()
    team.cli("run")
    readme = team.write("README.md", "Ours.")
    names = ("../../README.md", "/exports/cache/../../README.md", "/README.md")
    files = dict.fromkeys(names, file_digest(b"Ours."))
    team.write("exports/cache/manifest.json", json.dumps({"sources": "", "files": files}))
    assert team.cli("run").code == 0 and readme.exists()


@pytest.mark.parametrize("format_", ["pptx", "docx", "html", "pdf", "xlsx"])
def test_an_edited_document_stays_until_there_is_a_new_one_and_is_then_kept(team, format_):
    if format_ == "pdf":
        need_pango()
    team.spec(exports=[format_], criteria=["Ease"])
    team.cli("run")
    file = team.root / f"exports/cache/cache.{format_}"
    file.write_bytes(b"Polished.")
    for words in (["run"], ["run", "--force"], ["run", "--check"]):
        assert (team.cli(*words).code, file.read_bytes()) == (0, b"Polished.")
    ran = flip(team, "--force", exports=[format_], criteria=["Ease"])
    assert ran.code == 0 and f"kept as cache.kept.{format_}" in " ".join(ran.output.split())
    assert kept(team) == {f"cache.kept.{format_}": b"Polished."} and file.stat().st_size > 1000


def test_each_edit_is_kept_under_its_own_name_with_no_record_of_this_machine(team):
    team.spec(exports=["html"])
    team.cli("run")
    for text in ("First.", "Second."):
        team.write("exports/cache/cache.html", text)
        clone(team)
        assert team.cli("run").code == 0
    assert kept(team) == {"cache.kept.html": b"First.", "cache.kept-2.html": b"Second."}


@pytest.mark.parametrize("name", ["synthesis.md", "transcript.md", "rounds/r009_alpha.md"])
def test_edited_markdown_in_the_folder_is_kept(team, name):
    team.spec()
    team.cli("run")
    team.write(f"exports/cache/{name}", "Mine.")
    assert ".kept.md" in team.cli("run").output
    assert (team.cli("run").code, team.cli("run", "--check").code) == (0, 0)
    assert list(kept(team).values()) == [b"Mine."]


def test_nothing_is_kept_of_a_merges_conflicts_a_broken_template_or_a_moved_project(team):
    team.spec(exports=["html"])
    team.cli("run")
    team.write("exports/cache/synthesis.md", "<<<<<<< HEAD\nOne.\n=======\nTwo.\n>>>>>>> other\n")
    assert team.cli("run").code == 0
    template = team.write("templates/turn.md.j2", "{{ nope }}")
    assert team.cli("run").code == 1
    template.unlink()
    for note in list(team.root.glob(".debatespec/rendered/*.json")):
        note.rename(note.with_stem(f"elsewhere-{note.stem}"))
    assert flip(team, exports=["html"]).code == 0
    assert kept(team) == {}


@pytest.mark.parametrize(
    ("words", "name"),
    [
        (["-f", "html"], "exports/cache/cache.html"),
        (["-f", "md"], "exports/cache/synthesis.md"),
        (["-f", "html", "-o", "board.html"], "board.html"),
        (["--portfolio", "-f", "html"], "exports/portfolio.html"),
    ],
)
def test_export_keeps_an_edited_file_and_replaces_its_own(team, words, name):
    team.spec()
    team.cli("run")
    team.cli("export", *words)
    flip(team)
    assert (team.cli("export", *words).code, kept(team)) == (0, {})
    team.write(name, "Overruled.")
    assert (team.cli("export", *words, "--force").code, kept(team)) == (0, {})
    team.write(name, "Mine.")
    ran = team.cli("export", *words)
    assert ran.code == 0 and ".kept." in ran.output and "In process" in team.read(name)
    assert list(kept(team).values()) == [b"Mine."]


def test_the_viewer_keeps_a_document_that_was_edited_in_its_folder(team):
    team.spec(exports=["docx"])
    team.cli("run")
    view = ("view", "--no-open", "-o", "site")
    team.cli(*view)
    [copy] = team.root.glob("site/debates/*/cache.docx")
    copy.write_bytes(b"First.")
    assert "cache.kept.docx" in team.cli(*view).output
    copy.write_bytes(b"Second.")
    team.spec("other")
    team.cli("run")
    shutil.rmtree(team.root / "exports/cache")
    team.cli(*view)
    assert sorted(path.read_bytes() for path in copy.parent.iterdir()) == [b"First.", b"Second."]


def test_ask_keeps_an_edited_answer_and_replaces_its_own(team):
    def ask(question):
        assert team.cli("ask", question, "--rounds", "1", "--output", "answer.md").code == 0

    ask("Cache prices?")
    ask("Cache stock?")
    assert kept(team) == {}
    team.write("answer.md", "Mine.")
    ask("Cache both?")
    assert kept(team) == {"answer.kept.md": b"Mine."} and "Cache both?" in team.read("answer.md")
