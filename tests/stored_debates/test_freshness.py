"""Commands that read a stored debate know when its spec is stale, failing or gone."""

import pytest

from debatespec.cli.freshness import freshness_of
from debatespec.decisions import stored as stored_debates

SIGNED = {"choice": "Redis", "by": "The platform team"}
CHANGES = {
    "stale": lambda team, **keys: team.spec(topic="Where should we cache stock levels?", **keys),
    "failing": lambda team, **keys: team.spec(gates={"decision": "In process"}, **keys),
    "gone": lambda team, **_: (team.root / "specs/cache.yaml").unlink(),
}
REASONS = {"stale": "is stale", "failing": "decision", "gone": "no longer exists"}


@pytest.mark.parametrize("change", CHANGES)
def test_publish_refuses_with_the_reason(team, change):
    team.spec()
    team.cli("run")
    CHANGES[change](team)
    ran = team.cli("publish", "cache")
    assert (ran.code, team.asks, (team.root / "DECISIONS.md").exists()) == (1, [], False)
    assert REASONS[change] in ran.err


@pytest.mark.parametrize("change", CHANGES)
def test_a_signed_decision_is_published_with_what_is_wrong(team, change):
    team.spec()
    team.cli("run")
    team.spec(decided=SIGNED)
    team.cli("run")
    CHANGES[change](team, decided=SIGNED)
    assert team.cli("publish", "cache").code == 0
    assert REASONS[change] in team.read("DECISIONS.md")


def test_a_withdrawn_sign_off_does_not_carry_a_stale_spec(team):
    team.signed_spec(decided=SIGNED)
    team.cli("run")
    CHANGES["stale"](team)
    assert team.cli("publish", "cache").code == 1


@pytest.mark.parametrize("change", CHANGES)
def test_export_and_show_say_so(team, change):
    team.spec()
    team.cli("run")
    assert team.cli("export", "-f", "html").err == ""
    CHANGES[change](team)
    exported, shown = team.cli("export", "-f", "html"), team.cli("show")
    assert exported.code == 0 and REASONS[change] in exported.err and REASONS[change] in shown.err
    for text in (team.read("exports/cache/cache.html"), shown.out):
        # A spec that still replays is shown as it stands today.
        assert ("out of date" in text, "Failed gate" in text) == (change == "stale", change == "failing")


def test_each_of_many_debates_gets_its_own_answer(team):
    facts = team.write("specs/facts.md", "Prices change daily.")
    for name in ("broken", "fine", "retagged"):
        team.spec(name)
    team.spec("unread", context=["facts.md"])
    team.spec("sized", topic="Cache at {{ load }}?", matrix={"load": ["1x", "9x"]})
    assert team.cli("run").code == 0
    facts.unlink()
    team.write("specs/broken.yaml", "topic: [")
    team.spec("retagged", tags=["new"])
    team.spec("sized", topic="Cache at {{ load }}?", matrix={"load": ["1x"]})
    debates = stored_debates.scan(team.root).debates
    states = {one.result.name: each.state for one, each in zip(debates, freshness_of(debates), strict=True)}
    assert states == {
        **{"broken": "stale", "unread": "stale", "retagged": "changed"},
        **{"fine": "current", "sized[1x]": "changed", "sized[9x]": "gone"},
    }


def test_a_signed_decision_is_published_with_its_drift(team):
    team.write("specs/facts.md", "Prices change daily.")
    team.signed_spec(context=["facts.md"], decided=SIGNED)
    team.cli("run")
    team.write("specs/facts.md", "Prices change hourly.")
    assert team.cli("publish", "cache").code == 0
    assert "facts.md changed" in team.read("DECISIONS.md")
