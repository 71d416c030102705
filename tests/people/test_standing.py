"""Sign-offs, decisions without a debate, and one decision replacing another."""

import json

import pytest

from tests.support.team import TWO_TO_ONE, gate

SIGNED = {"choice": "Redis", "by": "Platform team"}
UNDEBATED = {
    "topic": "Which wiki?",
    "protocol": "none",
    "decided": {"choice": "Plain files", "by": "Docs team"},
}


@pytest.fixture
def recorded(team):
    team.script(TWO_TO_ONE)
    team.write("specs/facts.md", "We serve 9,000 reads a second.\n")
    team.spec(rounds=1, context=["facts.md"])
    assert team.run()["standing"] == "proposed"
    return team


def cache(team, **keys):
    team.spec(rounds=1, context=["facts.md"], **keys)


def listed(team, *flags):
    return {each["name"]: each for each in json.loads(team.cli("list", "--json", *flags).out)["debates"]}


def test_what_people_add_buys_nothing(recorded):
    links = ["https://example.com/rfc"]
    cache(recorded, title="Price cache", deciders=["The CTO"], links=links, review_by="30 June 2027")
    entry = recorded.run()
    assert recorded.bought == []
    assert (entry["title"], entry["deciders"], entry["links"]) == ("Price cache", ["The CTO"], links)
    assert entry["review_by"] == "2027-06-30"
    memo = recorded.read("exports/cache/synthesis.md")
    assert all(words in memo for words in ("Price cache", "The CTO", links[0], "30 June 2027"))


@pytest.mark.parametrize(
    ("decided", "standing", "choices"),
    [
        (SIGNED, "accepted", {"main": "Redis"}),
        ({**SIGNED, "status": "Deprecated"}, "deprecated", {"main": "Redis"}),
        ({"by": "Platform team", "status": "rejected"}, "rejected", {}),
        ({"by": "Platform team", "instead": "No cache at all"}, "accepted", {"main": "No cache at all"}),
    ],
)
def test_a_sign_off_sets_the_standing_and_leaves_the_panels_outcome(recorded, decided, standing, choices):
    cache(recorded, decided=decided, gates={"assert": f"standing == '{standing}'"})
    entry = recorded.run()
    assert (entry["status"], entry["standing"], entry["outcome"]) == ("passed", standing, "needs_review")
    assert entry["decided"]["choices"] == choices
    assert standing in recorded.read("exports/cache/synthesis.md")[:400].lower()
    assert list(listed(recorded, "--standing", standing)) == ["cache"]
    assert listed(recorded, "--standing", "proposed,drifted") == {}


def test_several_people_sign_and_by_stays_one_string(recorded):
    cache(recorded, decided={**SIGNED, "by": ["Platform team", "Finance"], "date": "Dec 25th, 2026"})
    signed = recorded.run()["decided"]
    assert (signed["by"], signed["people"]) == ("Platform team and Finance", ["Platform team", "Finance"])
    assert (signed["date"], signed["iso_date"]) == ("Dec 25th, 2026", "2026-12-25")
    assert "25 December 2026" in recorded.read("exports/cache/synthesis.md")


def test_an_ambiguous_date_is_refused_or_where_it_was_always_allowed_never_guessed(recorded):
    cache(recorded, decided={**SIGNED, "date": "01/02/2027"})
    entry = recorded.run()
    assert entry["decided"]["iso_date"] == ""
    assert "`2027-01-02` or `2027-02-01`" in entry["warnings"][-1]
    cache(recorded, review_by="01/02/2027")
    ran = recorded.cli("run")
    assert (ran.code, "`2027-01-02` or `2027-02-01`" in ran.output) == (4, True)


def test_a_signed_decision_drifts_until_the_change_is_accepted(recorded):
    cache(recorded, decided=SIGNED, gates={"current": True})
    assert gate(recorded.run(), "current")["passed"]
    recorded.write("specs/facts.md", "We serve 90,000 reads a second.\n")
    entry = recorded.run()
    assert (entry["status"], entry["standing"]) == ("failed", "drifted")
    assert "facts.md" in gate(entry, "current")["actual"]
    entry = recorded.run("--accept", "It scales.")
    assert (entry["status"], entry["standing"], recorded.bought) == ("passed", "accepted", [])


@pytest.mark.parametrize("gates", [{}, {"current": True}])
def test_drift_fails_a_check_until_the_outputs_say_so_and_then_only_through_its_gate(recorded, gates):
    cache(recorded, decided=SIGNED, gates=gates, exports=["adr"])
    recorded.run()
    recorded.write("specs/facts.md", "We serve 90,000 reads a second.\n")
    entry = recorded.run("--check")
    assert (entry["status"], entry["standing"], "out of date" in entry["error"]) == (
        "failed",
        "drifted",
        True,
    )
    recorded.run()
    entry = recorded.run("--check")
    assert (entry["status"], entry["error"]) == ("failed" if gates else "passed", None)
    recorded.write("specs/facts.md", "We serve 900,000 reads a second.\n")
    assert "synthesis.md" in recorded.run("--check")["error"]


def test_due_depends_on_the_clock_in_list_alone(recorded):
    cache(recorded, decided=SIGNED, review_by="2001-01-31")
    recorded.run()
    assert listed(recorded, "--due")["cache"]["waiting"] == ["due"]
    assert "2001-01-31, due" in recorded.cli("list").out
    past = recorded.read("exports/cache/synthesis.md")
    cache(recorded, decided=SIGNED, review_by="2901-01-31")
    recorded.run()
    assert listed(recorded, "--due") == {}
    assert recorded.read("exports/cache/synthesis.md") == past.replace("2001", "2901")


def test_a_decision_without_a_debate_has_outputs_and_calls_nothing(team):
    team.without_providers()
    edits = {"reasons": ["They are reviewed like code."]}
    team.spec("wiki", UNDEBATED, edits=edits, exports=["adr", "pptx", "docx"])
    entry = team.run("--offline")
    assert (entry["status"], entry["standing"], entry["outcome"]) == ("passed", "accepted", None)
    for name in ("synthesis.md", "wiki.adr.md"):
        assert "Plain files" in team.read(f"exports/wiki/{name}")
        assert "reviewed like code" in team.read(f"exports/wiki/{name}")
    assert "No AI debated it" in team.read("exports/wiki/synthesis.md")
    assert not (team.root / "specs/cassettes").exists()
    assert "calls nothing" in team.cli("plan").out
    assert [team.cli(*words).code for words in (["run", "--check"], ["publish", "wiki"], ["list"])] == [0] * 3
    assert "Plain files" in team.read("DECISIONS.md")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"decided": None}, "the spec is its sign-off"),
        ({"rounds": 2}, "`rounds` has no meaning without a debate"),
        ({"decided": {"by": "Us"}}, "`choice` is missing"),
        ({"decided": {"by": "Us", "choice": "a", "instead": "b"}}, "are both given"),
        ({"decided": {"by": [], "choice": "a"}}, "this is empty"),
        ({"supersedes": "wiki"}, "The supersedes form a cycle: wiki → wiki"),
        ({"supersedes": "wikki-0"}, "There is no spec `wikki-0`"),
    ],
)
def test_a_slip_is_named_with_its_line(team, keys, said):
    team.spec("wiki", UNDEBATED, **keys)
    ran = team.cli("run")
    assert (ran.code, said in ran.output, "specs/wiki.yaml:" in ran.output) == (4, True, True), ran.output


def test_the_panel_is_told_what_it_supersedes_as_that_stood_then(recorded):
    recorded.write("specs/facts.md", "The earlier debate is stale now.\n")
    recorded.spec("again", rounds=1, supersedes="Cache")
    assert recorded.run("specs/again.yaml")["supersedes"][0]["choice"] == "Redis"
    assert all("Decision: Redis" in ask.text and "Reason:" in ask.text for ask in recorded.asks)
    cache(recorded, decided={**SIGNED, "choice": "In process"})
    entry = recorded.run("specs/again.yaml")
    assert (entry["status"], entry["supersedes"][0]["choice"], recorded.bought) == ("passed", "Redis", [])
    assert recorded.run("specs/cache.yaml")["standing"] == "drifted"


def test_superseding_one_with_no_result_buys_nothing(team):
    team.spec()
    team.spec("again", supersedes="cache")
    assert "Record that one first" in team.run("specs/again.yaml")["error"]
    assert team.bought == []


def test_only_a_signed_decision_supersedes_and_whichever_spec_is_run(recorded):
    recorded.spec("wiki", UNDEBATED, supersedes="cache", decided={"by": "Docs team", "status": "rejected"})
    assert recorded.run("specs/cache.yaml")["standing"] == "proposed"
    recorded.spec("wiki", UNDEBATED, supersedes="cache")
    assert recorded.cli("run", "specs/wiki.yaml").code == 0
    assert recorded.state()["standing"] == "superseded"
    for selection in (["specs/cache.yaml"], ["specs/wiki.yaml"], []):
        assert recorded.cli("run", "--check", *selection).code == 0
    recorded.write("specs/facts.md", "What has ended is not debated again.\n")
    # The words that were removed leave the outputs, and nothing is bought.
    assert (recorded.cli("run").code, recorded.bought) == (0, [])
    assert recorded.cli("run", "--check").code == 0


def test_building_on_a_decision_that_has_ended(recorded):
    recorded.spec("rollout", rounds=1, needs="cache")
    cache(recorded, decided={**SIGNED, "status": "deprecated"})
    assert "which is deprecated" in recorded.run("specs/rollout.yaml")["warnings"][-1]
    cache(recorded, decided={**SIGNED, "status": "rejected"})
    assert "which was rejected" in recorded.run("specs/rollout.yaml")["error"]


def test_a_renamed_spec_takes_its_outputs_along_and_a_changed_adr_is_still_guarded(team):
    team.spec(rounds=1, exports=["adr"])
    team.run()
    (team.root / "specs/cache.yaml").rename(team.root / "specs/prices.yaml")
    assert (team.run()["status"], team.bought) == ("passed", [])
    assert list(listed(team)) == ["prices"]
    assert [path.name for path in team.root.glob("exports/*/*.adr.md")] == ["prices.adr.md"]
    team.write("exports/prices/prices.adr.md", "Our own words.\n")
    (team.root / "specs/prices.yaml").rename(team.root / "specs/store.yaml")
    assert "--force" in team.run()["error"]
    assert team.read("exports/store/store.adr.md") == "Our own words.\n"
