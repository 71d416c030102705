"""A decision through a team's quarter: the installed command, a git repository and SYNTHETIC debaters."""

import subprocess

import pptx
import yaml

from tests.support.suite import commit, edit, pytest_here, write
from tests.support.team import PANEL, TWO_TO_ONE

ADR = "docs/adr/0007-price-cache.md"
EDITS = {
    "for": "Redis",
    "summary": "Redis keeps every price in step.",
    "actions": [{"text": "Run a load test.", "owner": "Platform team", "due": "15 Jan 2027"}],
}


def slides_text(path):
    shapes = [shape for slide in pptx.Presentation(path).slides for shape in slide.shapes]
    cells = [cell.text for shape in shapes if shape.has_table for cell in shape.table.iter_cells()]
    return [*(shape.text_frame.text for shape in shapes if shape.has_text_frame), *cells]


def test_from_a_recording_to_a_portfolio(team, tmp_path_factory, monkeypatch):
    root = write(team.root, {"specs/facts.md": "We serve 9,000 reads a secnd.\n", ".gitignore": "*.pptx\n"})
    team.script(TWO_TO_ONE)
    keys = {**PANEL, "context": ["facts.md"], "exports": ["pptx", {"format": "adr", "path": f"../{ADR}"}]}
    name = "cache"

    def run(*flags, **changes):
        """Its JSON entry, and what it bought."""
        keys.update(changes)
        write(root, {f"specs/{name}.yaml": yaml.safe_dump({k: v for k, v in keys.items() if v is not None})})
        ran = team.cli("run", "--json", *flags)
        assert ran.code == 0, ran.output
        commit(root)
        return ran.entries[name], sorted(ask.kind for ask in team.asks if ask.kind != "check")

    def outputs():
        deck = " ".join(slides_text(root / f"exports/{name}/{name}.pptx"))
        return (
            deck,
            (root / ADR).read_text("utf-8"),
            (root / f"exports/{name}/synthesis.md").read_text("utf-8"),
        )

    entry, bought = run()
    assert (entry["standing"], len(bought)) == ("proposed", 10)
    assert "status: proposed" in (root / ADR).read_text("utf-8").replace('"', "")

    assert run(edits=EDITS)[1] == []
    assert all(EDITS["summary"] in each and "Platform team" in each for each in outputs())

    objection = {"by": "Finance", "text": "The fee doubles next year."}
    assert run("--update", objections=[objection])[1] == ["summary", "turn", "turn", "turn"]
    assert all(objection["text"] in each for each in outputs())

    edit(root / "specs/facts.md", "secnd", "second")
    assert '--accept "REASON"' in team.cli("run").output
    assert run("--accept", "A typo.")[1] == []

    (root / "specs/facts.md").rename(root / "specs/traffic.md")
    (root / "specs/cache.yaml").unlink()
    name = "price-cache"
    assert run(context=["traffic.md"])[1] == []
    assert [path.name for path in root.glob("exports/*/*.pptx")] == ["price-cache.pptx"]

    signed = {"choice": "In process", "by": ["The CTO"], "date": "2026-12-01", "why": "No new service."}
    entry, bought = run("--redo", "summary", decided=signed, edits=None)
    assert (entry["standing"], entry["decisions"][0]["choice"], bought) == (
        "accepted",
        "Redis",
        ["summary"],
    )
    assert 'Chosen option: "In process"' in outputs()[1]

    edit(root / "specs/traffic.md", "9,000", "90,000")
    entry, bought = run()
    assert (entry["standing"], bought) == ("drifted", [])
    assert all("drifted" in each.lower() for each in outputs())

    later = {**PANEL, "rounds": 1, "context": ["traffic.md"], "supersedes": name}
    team.spec("cache-at-scale", later)
    entry, bought = run()
    assert (entry["standing"], len(bought)) == ("drifted", 4)
    team.spec("cache-at-scale", later, decided={"choice": "Redis", "by": "The CTO", "date": "2026-12-20"})
    entry, bought = run()
    assert (entry["standing"], bought) == ("superseded", [])
    assert all("superseded" in each.lower() and "cache-at-scale" in each for each in outputs())

    ran = team.cli("export", "--portfolio", "-f", "pptx,md")
    assert (ran.code, ran.err) == (0, "")
    assert "Nothing needs a person, of 2 decisions" in slides_text(root / "exports/portfolio.pptx")
    commit(root)

    clone = tmp_path_factory.mktemp("clone")
    subprocess.run(["git", "clone", "--quiet", root, clone], check=True)
    monkeypatch.chdir(clone)
    team.without_providers()
    team.setenv(CI="true")
    for words in (["run", "--check"], ["run"], ["export", "--portfolio", "-f", "md"]):
        ran = team.cli(*words)
        assert ran.code == 0, ran.output
    assert subprocess.check_output(["git", "status", "--porcelain"], cwd=clone) == b""
    assert pytest_here("specs", cwd=clone, env={"CI": "true"}).returncode == 0
