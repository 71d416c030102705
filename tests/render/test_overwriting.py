"""We overwrite only what we wrote and nobody has changed, and leave no untrue output without a word."""

import json
import shutil

import pytest

from debatespec.render.output.manifest import file_digest
from tests.support.team import SEATS

ADR = "docs/adr/0001-cache.md"
AT_PATH = [{"format": "adr", "path": f"../{ADR}"}]


def clone(team):
    """What git leaves out of a fresh clone."""
    shutil.rmtree(team.root / ".debatespec", ignore_errors=True)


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
        team.write("exports/cache/manifest.json", "<<<<<<< HEAD")
    elif mishap == "renamed folder":
        (team.root / "exports/cache").rename(team.root / "exports/former-name")
    assert flip(team, exports=[*AT_PATH, {"format": "html", "path": "../docs/cache.html"}]).code == 0
    assert "Redis is gone." in team.read(ADR)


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
