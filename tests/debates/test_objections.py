"""People's objections, against a synthetic stand-in."""

import pytest

from tests.support.debaters import listed_options
from tests.support.standin import Fault
from tests.support.team import when

OUTAGES = {"by": "Operations", "text": "Redis went down twice last quarter."}
LICENCE = {"by": "Legal", "text": "Its licence has changed."}
NEGOTIATION = {"protocol": "negotiation", "perspectives": None}


def a_round(number):
    return [f"alpha {number}", f"beta {number}", f"gamma {number}", "summary"]


def swayed(ask):
    return "In process" if OUTAGES["text"] in ask.text and ask.seat != "alpha" else "Redis"


@pytest.fixture
def answered(team):
    """A debate that closed in round 1, and then answered an objection."""
    team.spec()
    team.script(swayed)
    team.run()
    team.spec(objections=[OUTAGES])
    team.run("--update")
    return team


def test_an_objection_buys_one_round_and_a_brief_and_reopens_a_closed_point(answered):
    state = answered.state()
    assert answered.bought == a_round(2)
    assert all(OUTAGES["text"] in ask.text and "Operations" not in ask.text for ask in answered.asks)
    assert state["objections"] == [{**OUTAGES, "round": 2}]
    assert [turn["kind"] for turn in state["turns"]] == ["speech"] * 3 + ["objection"] * 3
    (decision,) = state["decisions"]
    assert (decision["choice"], decision["closed_in"], state["outcome"]) == (
        "In process",
        None,
        "needs_review",
    )
    assert [(move["seat"], move["round"]) for move in decision["moves"]] == [("beta", 2), ("gamma", 2)]
    answered.without_providers()
    assert answered.run()["calls"] == {"live": 0, "replayed": 7}


def test_a_later_objection_keeps_the_earlier_round_wherever_it_is_listed(answered):
    answered.spec(objections=[LICENCE, OUTAGES])
    assert "the objection by Legal is unanswered" in answered.run()["error"]
    answered.run("--update")
    assert answered.bought == a_round(3)
    assert answered.state()["objections"] == [{**OUTAGES, "round": 2}, {**LICENCE, "round": 3}]
    assert answered.run("--record-mode", "none")["status"] == "passed"


def test_objections_made_together_share_a_round(team):
    team.spec(objections=[OUTAGES, LICENCE])
    assert team.run()["calls"]["live"] == 7
    assert [each["round"] for each in team.state()["objections"]] == [2, 2]


@pytest.mark.parametrize("objections", [None, [{**OUTAGES, "text": "Redis went down once."}]])
def test_removing_or_rewording_one_is_stale_and_says_so(answered, objections):
    answered.spec(objections=objections)
    assert (
        'the objection "Redis went down twice last quarter." was reworded or removed'
        in answered.run()["error"]
    )


def test_its_name_and_its_line_breaks_can_change_for_free(answered):
    answered.spec(objections={"by": "On-call", "text": "Redis went down\ntwice last quarter.\n"})
    assert (answered.run()["status"], answered.bought) == ("passed", [])
    assert answered.state()["objections"][0]["by"] == "On-call"


@pytest.mark.parametrize("flags", [(), ("--update",), ("--redo", "summary")])
def test_a_new_one_on_a_signed_spec_is_an_error_and_an_answered_one_is_not(answered, flags):
    signed = {"choice": "Redis", "by": "The platform team"}
    answered.spec(objections=[OUTAGES], decided=signed)
    assert answered.run()["status"] == "passed"
    cassette = answered.cassette().read_bytes()
    answered.spec(objections=[OUTAGES, LICENCE], decided=signed)
    error = answered.run(*flags)["error"]
    assert "cache.yaml:13:3" in error
    assert "Remove `decided`" in error
    assert (answered.bought, answered.cassette().read_bytes()) == ([], cassette)


def test_a_seat_that_fails_to_answer_has_no_vote_on_the_reopened_point(team):
    team.spec(objections=[OUTAGES], gates={"quorum": 2})
    team.script(special=when(Fault(500), seat="gamma", round=2))
    assert team.run()["decisions"][0]["votes"] == {"alpha": "Redis", "beta": "Redis", "gamma": None}


def test_a_person_in_a_seat_is_asked_to_answer_too(team):
    team.write("specs/r1.md", "Keep it shared.\nVote: Redis\n")
    team.spec(perspectives=["alpha", {"name": "author", "turns": ["r1.md"]}], objections=[OUTAGES])
    assert team.run()["pause"]["file"] == "specs/r2.md"
    team.write("specs/r2.md", "Two outages are too many.\nVote: In process\n")
    team.spec(perspectives=["alpha", {"name": "author", "turns": ["r1.md", "r2.md"]}], objections=[OUTAGES])
    assert team.run()["decisions"][0]["votes"] == {"alpha": "Redis", "author": "In process"}
    assert team.bought == ["summary"]


@pytest.mark.parametrize("protocol", [{}, NEGOTIATION])
def test_similarity_is_scored_on_the_answers(team, protocol):
    team.spec(**protocol, consensus="similarity")
    team.run("--yes")
    team.spec(**protocol, consensus="similarity", objections=[OUTAGES])
    last = team.run("--update", "--yes")["rounds"][-1]["number"]
    assert f"step: similarity-r{last}" in team.cassette().read_text(encoding="utf-8")


def test_it_can_lead_to_a_write_in(team):
    team.spec(objections=[OUTAGES])
    team.script(lambda ask: ["Redis", "other", "Redis behind a local cache"][ask.round - 1])
    entry = team.run()
    assert (entry["outcome"], entry["decisions"][0]["choice"]) == ("adopted", "Redis behind a local cache")


@pytest.mark.parametrize(
    ("last_vote", "outcome", "ruling"),
    [("Redis", "adopted", None), ("In process", "contested", "In process")],
)
def test_an_experts_ruling_stands_only_while_the_seats_stay_apart(team, last_vote, outcome, ruling):
    team.spec(**NEGOTIATION)
    team.script({"reviewer": [*["In process"] * 4, last_vote]})
    team.run("--yes")
    team.spec(**NEGOTIATION, objections=[OUTAGES])
    entry = team.run("--update", "--yes")
    assert team.bought == ["proposer 5", "reviewer 5", "summary"]
    assert (entry["outcome"], (entry["decisions"][0]["ruling"] or {}).get("choice")) == (outcome, ruling)


@pytest.mark.parametrize("findings", [None, {"findings": []}])
def test_a_reviews_three_voters_answer_with_or_without_findings(team, findings):
    team.write("specs/app.py", "run(query)\n")
    team.spec(protocol="review", options=None, perspectives=None, context=["app.py"], objections=[LICENCE])
    team.script(special=when(findings, kind="findings"))
    assert team.run()["error"] is None
    answers = [ask for ask in team.asks if ask.kind == "turn" and LICENCE["text"] in ask.text]
    assert sorted(ask.seat for ask in answers) == ["attacker", "defender", "moderator"]
    assert [list(listed_options(ask)) for ask in answers] == [[] if findings else ["F1"]] * 3


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("objections: [Too costly]", "2:14", "expected keys with values, such as `by: ...`"),
        ("objections:\n- {by: Legal}", "3:3", "`text` is missing"),
        ("objections:\n- {by: Legal, text: No, vote: Redis}", "3:25", "An objector has no vote"),
        ("objections:\n- {by: Legal, text: No}\n- {by: Sales, text: 'no'}", "4:21", "given twice"),
        ("protocol: duel\nobjections: {by: Legal, text: No}", "3:1", "`objections` has no meaning in a duel"),
    ],
)
def test_a_faulty_objection_is_an_error_with_its_place(team, text, place, message):
    team.write("specs/cache.yaml", f"topic: Where?\n{text}\n")
    output = " ".join(team.cli("plan").output.split())
    assert f"cache.yaml:{place}" in output
    assert message in output
