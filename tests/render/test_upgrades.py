"""`run --check` lets an upgrade pass with a warning, and nothing else."""

import shutil
from pathlib import Path

import pytest

from debatespec.render.output import texts
from tests.support.team import SEATS

FROZEN = Path(__file__).parents[1] / "frozen"
OLD_ADR = "specs/docs/adr/0001-cache.md"


def edit(team, name, old, new):
    assert old in team.read(name)
    team.write(name, team.read(name).replace(old, new, 1))


def first_release(team, sample):
    shutil.copytree(FROZEN / sample, team.root, dirs_exist_ok=True)


@pytest.mark.parametrize("sample", ["v1-context", "v1-templates"])
def test_the_first_releases_outputs_pass_with_a_warning_and_its_adrs_are_ours(team, sample):
    first_release(team, sample)
    ran = team.cli("run", "--check", "--json")
    assert ran.code == 0, [entry["error"] for entry in ran.entries.values()]
    assert all("`debatespec run`" in " ".join(entry["warnings"]) for entry in ran.entries.values())
    assert (team.cli("run").code, team.asks) == (0, [])
    ran = team.cli("run", "--check")
    assert ran.code == 0 and "another version" not in ran.output


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("exports/folder/synthesis.md", "Redis", "Memory"),
        ("exports/folder/rounds/r001_comparison.md", "## Turns", ""),
        ("exports/folder/folder.adr.md", "status", "state"),
        ("exports/folder/quality-scores.json", '"round": 1', '"round": 2'),
        ("exports/folder/state.json", '"choice": "Redis"', '"choice": "Memory"'),
        ("specs/folder.yaml", "topic:", "gates: {consensus: 10%}\ntopic:"),
        ("specs/folder.yaml", "topic:", "decided: {choice: Redis, by: The CTO}\ntopic:"),
        ("specs/folder.yaml", "topic:", "tags: [new]\ntopic:"),
    ],
)
def test_an_edit_beside_that_upgrade_still_fails(team, name, old, new):
    first_release(team, "v1-context")
    edit(team, name, old, new)
    ran = team.cli("run", "--check", "specs/folder.yaml")
    assert ran.code == 1 and "out of date" in ran.output


def test_an_edited_adr_of_the_first_release_is_not_ours(team):
    first_release(team, "v1-context")
    team.write(OLD_ADR, edited := team.read(OLD_ADR) + "\nAgreed at the offsite.\n")
    ran = team.cli("run")
    assert (ran.code, team.read(OLD_ADR)) == (1, edited)
    assert "--force" in ran.output


@pytest.fixture
def upgraded(team, monkeypatch):
    """Outputs that today's code wrote, under a later version that words every file otherwise."""
    team.spec(exports=["adr"], gates={"consensus": "60%"})
    team.cli("run")
    today = texts.render_markdown
    monkeypatch.setattr(texts, "render_markdown", lambda *given: today(*given) + "\nNew wording.\n")
    return team


def test_a_later_upgrade_passes_with_a_warning(upgraded):
    edit(upgraded, "specs/cache.yaml", "topic:", "# A comment changes nothing.\ntopic:")
    ran = upgraded.cli("run", "--check")
    assert ran.code == 0 and "`debatespec run`" in ran.output
    assert upgraded.cli("run").code == 0
    assert "New wording." in upgraded.read("exports/cache/cache.adr.md")


def rerecord_elsewhere(team):
    team.script(dict.fromkeys(SEATS, "In process"))
    team.cli("run", "--record-mode", "all", "-o", "elsewhere")


@pytest.mark.parametrize(
    "change",
    [
        lambda team: edit(team, "exports/cache/synthesis.md", "Redis", "Memory"),
        lambda team: (team.root / "exports/cache/transcript.md").unlink(),
        lambda team: team.write("exports/cache/rounds/r009_alpha.md", "Mine."),
        lambda team: edit(team, "specs/cache.yaml", "60%", "70%"),
        lambda team: team.write("templates/context.md.j2", "Ours."),
        rerecord_elsewhere,
    ],
)
def test_any_other_cause_beside_a_later_upgrade_fails(upgraded, change):
    change(upgraded)
    ran = upgraded.cli("run", "--check")
    assert ran.code == 1 and "out of date" in ran.output
