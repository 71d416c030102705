"""The walk in docs/first-decision.md, followed as it is written. The replies are SYNTHETIC."""

import re
import shlex

from tests.docs.pages import text_of
from tests.support.debaters import assessment, brief, speech
from tests.support.suite import git

STEP = re.compile(r"^(?:(Write|Add to) `(\S+)`:\n\n```\w+|```console)\n(.*?)^```", re.M | re.S)
FACTS = {
    "Postgres search": (("meets", "Changes show at once."), "40", "180"),
    "Hosted search": (("meets", "Changes show within seconds."), "450", "30"),
    "Nightly index": (("fails", "Changes show the next day."), "10", "20"),
}
ROWS = ("A price change shows within a minute.", "Running cost", "Response time")
REASON = "It keeps prices current and answers in time, for $40 a month."


def replies(ask):
    if ask.kind == "assessment":
        return assessment(ask, lambda option, row: FACTS[option][ROWS.index(row)])
    if ask.kind == "summary":
        reply = brief(ask)
        reply["decisions"][0]["reasons"] = [REASON]
        return reply
    if ask.seat == "customers":
        reply = speech(ask, "Hosted search")
        reply["ballots"][0]["key_argument"] = "Shoppers notice 180 ms."
        return reply
    return None


def as_pattern(shown):
    """`...` stands for any text, and on a line of its own for any lines."""
    return re.escape(shown).replace(re.escape("...\n"), r"(?:.*\n)*").replace(re.escape("..."), ".*")


def test_the_walk_ends_with_a_signed_decision(team):
    (team.root / "debatespec.toml").unlink()
    git(team.root, "init", "-q")
    team.script(special=replies)
    calls = []
    for verb, path, block in STEP.findall(text_of("first-decision.md")):
        if verb:
            team.write(path, (team.read(path) if verb == "Add to" else "") + block)
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
            program, *words = shlex.split(command)
            if program == "git":
                git(team.root, *words)
                continue
            ran = team.cli(*words)
            assert ran.code == 0, ran.output
            assert not shown or re.fullmatch(as_pattern(shown), ran.out), ran.out
            if words[0] == "run":
                calls.append(len(team.server.calls))

    assert calls == [13, 4, 0, 0, 0]
    assert team.state("search")["standing"] == "accepted"
    assert "- Status: accepted" in team.read("exports/search/search.adr.md")
    assert "Test misspelt searches" in team.read("exports/search/search.adr.md")
    assert "Decided by Shop team" in team.read("DECISIONS.md")
