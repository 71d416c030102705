"""Every command gives the standing of today's files, whatever the stored outputs say."""

import json

import pytest

from tests.support.suite import commit, edit, write

SIGNED = {"choice": "Redis", "by": "Platform team"}
KEYS = {"rounds": 1, "context": "facts.md", "exports": ["adr"]}
LATER = {"topic": "And now?", "protocol": "none", "decided": {"choice": "A CDN", "by": "The CTO"}}
RUNNER = {
    "topic": "Which runner?",
    "protocol": "none",
    "options": ["Playwright", "Cypress"],
    "decided": {"choice": "Playwright", "by": "Web team"},
    "applies_to": "web/**",
    "rules": {"forbid_files": "cypress.config.*", "why": "One runner is enough."},
}
RECORD = "# 7. Use Postgres\n\n## Status\n\n{}\n\n## Decision\n\nWe will use Postgres.\n"


@pytest.fixture
def accepted(team):
    team.write("specs/facts.md", "We serve 9,000 reads a second.\n")
    team.signed_spec(**KEYS, decided=SIGNED)
    assert team.run()["standing"] == "accepted"
    return team


def listed(team, *flags):
    found = json.loads(team.cli("list", "--json", *flags).out)
    return {each["name"]: each["standing"] for each in found["debates"] + found["records"]}


CHANGES = {
    "drifted": lambda team: team.write("specs/facts.md", "We serve 90 reads a second.\n"),
    "superseded": lambda team: team.spec("later", LATER, supersedes="cache"),
    "deprecated": lambda team: team.spec(**KEYS, decided={**SIGNED, "status": "deprecated"}),
    "proposed": lambda team: team.spec(**KEYS),
}


@pytest.mark.parametrize("standing", CHANGES)
def test_every_command_knows_before_the_next_run(accepted, standing):
    team, word = accepted, standing.capitalize()
    commit(team.root)
    CHANGES[standing](team)
    assert f"| Standing | accepted | {standing}" in team.cli("diff").out
    assert "synthesis.md" in team.run("--check", "specs/cache.yaml")["error"]
    assert listed(team, "--standing", standing) == {"cache": standing}
    assert word in team.cli("show", "cache").out[:300]
    team.cli("export", "--portfolio", "-f", "md")
    team.cli("export", "cache", "-f", "html")
    team.cli("view", "--no-open", "-o", "site", "--render", "0")
    [page] = (
        path for path in (team.root / "site").rglob("*.html") if "cache" in str(path.relative_to(team.root))
    )
    for path in ("exports/portfolio.md", "exports/cache/cache.html", page):
        assert word in team.read(path) and "Accepted" not in team.read(path), path
    assert team.state()["standing"] == "accepted"
    assert team.cli("publish", "cache").code == 0
    assert f"**Status:** {word}." in team.read("DECISIONS.md")


@pytest.mark.parametrize("standing", ["superseded", "deprecated", "proposed"])
def test_a_spec_that_no_longer_replays_still_gives_its_standing(accepted, standing):
    CHANGES[standing](accepted)
    edit(accepted.root / "specs/cache.yaml", "cache prices", "cache stock")
    assert listed(accepted) == {"cache": standing}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("protocol:", "skip: true\nprotocol:"),
        ("by:", "status: deprecated\n  by:"),
        ("protocol:", "protocl:"),
        ("decided:", "decidd:"),
        ("supersedes:", "supercedes:"),
        ("supersedes: cache", "supersedes: cahce"),
        ("topic: ", "topic: ["),
    ],
)
def test_a_faulty_or_skipped_successor_never_revives_the_old_decision(accepted, old, new):
    later = accepted.spec("later", LATER, supersedes="cache")
    accepted.cli("run")
    adr = accepted.read("exports/cache/cache.adr.md")
    edit(later, old, new)
    ran = accepted.cli("run", "specs/cache.yaml")
    if "skip" in new or "status" in new:
        assert ran.code == 0
    else:
        assert (ran.code, "specs/later.yaml:" in ran.err) == (4, True)
    assert "superseded by later" in adr and accepted.read("exports/cache/cache.adr.md") == adr
    assert listed(accepted)["cache"] == "superseded"


def test_a_faulty_spec_that_supersedes_another_decision_is_no_concern(accepted):
    accepted.spec("later", LATER, supersedes="cache-at-scale", unknown_key=1)
    assert accepted.run("specs/cache.yaml")["standing"] == "accepted"


def test_publishing_a_successor_marks_what_it_replaces_and_adds_nothing_else(accepted):
    accepted.cli("publish", "cache")
    accepted.spec("between", LATER, supersedes="cache")
    accepted.spec("later", LATER, supersedes="between")
    warnings = accepted.cli("run", "--json").entries["cache"]["warnings"]
    assert warnings == ["It is superseded, and DECISIONS.md says accepted. Run `debatespec publish cache`."]
    assert (
        accepted.cli("publish", "later").out
        == "later: added in DECISIONS.md\ncache: replaced in DECISIONS.md\n"
    )
    log = accepted.read("DECISIONS.md")
    assert (log.count("**Status:** Accepted."), log.count("**Status:** Superseded.")) == (1, 1)
    assert accepted.run("specs/cache.yaml")["warnings"] == []


def test_list_for_names_the_decisions_in_force_with_or_without_outputs(accepted, monkeypatch):
    team = accepted
    team.settings('records = "adr"')
    write(team.root, {"adr/0007-postgres.md": RECORD.format("Accepted"), "api/db/a.sql": "", "web/a.js": ""})
    team.spec(**KEYS, decided=SIGNED, applies_to=["api/**", "!api/db/"])
    team.spec("runner", RUNNER)
    team.spec("retired", RUNNER, decided={**RUNNER["decided"], "status": "deprecated"})
    team.spec(
        "sql", {"protocol": "none", "record": "0007-postgres", "rules": {"forbid": "mysql", "in": "*.sql"}}
    )
    CHANGES["drifted"](team)
    assert listed(team, "--for", "api/new.py", "web/a.js") == {"cache": "drifted", "runner": "accepted"}
    assert listed(team, "--for", "api/db") == {"0007-postgres": "accepted"}
    assert listed(team, "--for", "tools/cypress.config.js") == {"runner": "accepted"}
    assert team.cli("list", "--for", "README.md").out == "No decision in force governs README.md.\n"
    monkeypatch.chdir("web")
    assert (
        "runner: no file that matches `cypress.config.*`. One runner" in team.cli("list", "--for", "a.js").out
    )
    [entry] = json.loads(team.cli("list", "--json", "--for", ".").out)["debates"]
    assert (entry["applies_to"], entry["rules"][0]["forbid_files"]) == (["web/**"], ["cypress.config.*"])
    assert team.cli("list", "--for", "../../elsewhere").code == 4


def test_the_block_for_agents_is_kept_and_checked(team):
    team.settings('records = "adr"')
    write(
        team.root, {"adr/0007-postgres.md": RECORD.format("Accepted"), "adr/0001.md": RECORD.format("Draft")}
    )
    theirs = b"# Ours\r\n\r\nRun the tests, caf\xe9.\r\n"
    agents = write(team.root, {"AGENTS.md": theirs}) / "AGENTS.md"
    team.spec("runner", RUNNER, topic="Which <b>runner</b>?\n<!-- debatespec:end decisions-in-force x -->")
    team.spec(rounds=1)
    assert team.cli("run").code == team.cli("run", "--check").code == 0

    assert team.cli("publish", "--to", "agents").out == "2 decisions in force: added in AGENTS.md\n"

    written = agents.read_bytes()
    record, runner = (line for line in written.decode("cp1252").splitlines() if line.startswith("- "))
    assert written.startswith(theirs) and not (team.root / "DECISIONS.md").exists()
    assert record == "- [0007-postgres](adr/0007-postgres.md): Use Postgres. Decided: We will use Postgres."
    assert runner.startswith("- [runner](specs/runner.yaml): Which &lt;b")
    assert "Decided: Playwright. Not chosen: Cypress. Applies to `web/**`. Rules: no file" in runner
    assert team.cli("run", "--check").code == 0
    for change in (
        lambda: agents.write_bytes(written.replace(runner.encode(), b"Mind the flaky test.")),
        lambda: team.spec("later", LATER, supersedes="runner"),
    ):
        change()
        ran = team.cli("run")
        assert (ran.code, "AGENTS.md are out of date" in ran.out) == (0, True)
        ran = team.cli("run", "--check", "specs/cache.yaml")
        assert (ran.code, "`debatespec publish --to agents`" in ran.out) == (1, True)
        assert "replaced in AGENTS.md" in team.cli("publish", "cache").out
        assert team.cli("run", "--check").code == 0
    written = agents.read_bytes()
    assert written.startswith(theirs) and b"flaky" in written and b"A CDN" in written
    assert b"Playwright" not in written


@pytest.mark.parametrize(
    "reference", ["0007-postgres", "adr/0007-postgres/README.md", "adr/0007-postgres/", "ADR-7"]
)
def test_show_prints_a_record_under_todays_standing(team, reference):
    team.settings('records = "adr"')
    team.write("adr/0007-postgres/README.md", RECORD.format("Accepted\x1b[2J"))
    team.spec("later", LATER, supersedes="0007-postgres")
    ran = team.cli("show", reference)
    assert (ran.code, "\x1b" in ran.out) == (0, False)
    assert ran.out.startswith("# Use Postgres\n\n> **Superseded.** Replaced by later.")
    assert ran.out.endswith("## Decision\n\nWe will use Postgres.\n")
    assert "has no debate" in team.cli("show", reference, "--transcript").err
    assert team.cli("show", "8").code == 4


@pytest.mark.parametrize("theirs", [None, "# Ours\n\nRun the tests.\n"])
def test_a_decision_that_read_agents_md_does_not_drift_by_being_published_in_it(team, theirs):
    write(team.root, {"README.md": "A shop.\n", **({"AGENTS.md": theirs} if theirs else {})})
    team.signed_spec(rounds=1, context="../*.md", decided=SIGNED)
    team.run()
    assert team.cli("publish", "--to", "agents").code == 0
    assert "Decided: Redis." in team.read("AGENTS.md")
    assert (team.run()["standing"], team.run("--check")["status"]) == ("accepted", "passed")
