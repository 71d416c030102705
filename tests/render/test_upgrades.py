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


def test_outputs_without_a_manifest_are_refused_once_and_none_is_lost(team):
    shutil.copytree(FROZEN / "v1-context", team.root, dirs_exist_ok=True)
    adr, synthesis = team.read(OLD_ADR), team.read("exports/folder/synthesis.md")
    assert team.cli("run", "--check").code == 1
    ran = team.cli("run")
    assert (ran.code, team.read(OLD_ADR)) == (1, adr) and "--force" in ran.output
    assert (team.cli("run", "--force").code, team.asks) == (0, [])
    assert team.read("exports/folder/synthesis.kept.md") == synthesis
    assert not list(team.root.glob("exports/*/transcript.kept.md"))
    assert team.cli("run", "--check").code == 0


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
        lambda team: edit(team, "exports/cache/cache.adr.md", "status", "state"),
        lambda team: edit(team, "exports/cache/quality-scores.json", '"round": 1', '"round": 2'),
        lambda team: edit(team, "exports/cache/state.json", '"choice": "Redis"', '"choice": "Memory"'),
        lambda team: edit(team, "specs/cache.yaml", "topic:", "tags: [new]\ntopic:"),
        rerecord_elsewhere,
    ],
)
def test_any_other_cause_beside_a_later_upgrade_fails(upgraded, change):
    change(upgraded)
    ran = upgraded.cli("run", "--check")
    assert ran.code == 1 and "out of date" in ran.output
