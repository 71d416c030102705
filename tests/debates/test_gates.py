"""Gates, re-asking, and what a run may spend."""

import pytest

from tests.support.debaters import FILLER, speech, usual
from tests.support.standin import Reply
from tests.support.team import TWO_TO_ONE, gate, when

# A token of output costs a hundredth of a cent.
PRICED = 'prices."ollama/synthetic" = {input = 0, output = 100}'


@pytest.mark.parametrize(
    ("gates", "passes"),
    [
        ({"consensus": "67%"}, True),
        ({"consensus": 0.75}, False),
        ({"decision": "redis"}, True),
        ({"decision": "In process"}, False),
        ({"quality": 67}, True),
        ({"max_cost": 0}, True),
        ({"verified_quotes": True}, True),
        ({"assert": "decisions[0].votes.gamma == 'In process' and cost.total_usd == 0"}, True),
        ({"assert": ["true", "outcome == 'adopted'"]}, False),
        ({"assert": "calls.live > 0"}, False),
    ],
)
def test_a_gate_decides_the_status(team, gates, passes):
    team.spec(rounds=1, gates=gates)
    team.script(TWO_TO_ONE)
    entry = team.run()
    assert entry["status"] == ("passed" if passes else "failed")
    assert (entry["gates"][-1]["name"], entry["gates"][-1]["passed"]) == (*gates, passes)


def test_a_failed_gate_shows_the_votes_and_dissent_and_its_outputs_say_so(team):
    team.spec(
        rounds=1,
        gates={"consensus": "75%", "assert": "consensus > 0.9 and decisions[0].choice != 'consensus'"},
    )
    team.script(TWO_TO_ONE)
    ran = team.cli("run")
    for line in (
        "expected: at least 75%",
        "actual:   67%",
        "alpha: Redis",
        'gamma: In process (dissent: "It is the safer path.")',
        "where consensus = 0.67",
        "where decisions[0].choice = 'Redis'",
        "1 failed in",
    ):
        assert line in ran.out
    assert "75%" in team.read("exports/cache/synthesis.md")[:1500]
    assert "75% takes 3 of 3 votes" in team.cli("plan").out


def test_quotations_are_checked_against_the_context(team):
    team.write("specs/facts.md", "# Facts\n\nRedis adds **140 ms**\nto each read.\n")
    team.spec(rounds=1, context=["facts.md"], gates={"verified_quotes": True})
    team.script(
        special=when(
            lambda ask: speech(ask, quotations=["“adds 140 ms to each read”", "40 ms"]), seat="alpha"
        )
    )
    failed = gate(team.run(), "verified_quotes")
    assert (failed["passed"], failed["detail"]) == (False, 'alpha, round 1: "40 ms"')
    real, invented = team.state()["turns"][0]["ballots"][0]["quotations"]
    assert (real["verified"], real["file"], real["line"], invented["verified"]) == (
        True,
        "facts.md",
        3,
        False,
    )


def thin(ask):
    return speech(ask, argument="Just pick it.")


def test_a_thin_turn_is_asked_once_to_elaborate(team):
    team.spec(rounds=1)
    team.script(special=when(thin, seat="alpha", again=False))
    assert team.run()["warnings"] == []
    (again,) = [ask.text for ask in team.asks if ask.again]
    assert all(part in again for part in ("800 words", "it has 3 words", "code or figures", "Do not invent"))
    turn = team.state()["turns"][0]
    assert (turn["reasked"], turn["quality"]["score"], FILLER in turn["argument"]) == (True, 67, True)


@pytest.mark.parametrize(
    ("gates", "status", "requests"),
    [({}, "passed", 2), ({"quality": 50}, "failed", 2), ({"quality": 0}, "passed", 1)],
)
def test_a_turn_that_stays_thin_warns_or_fails_the_gate(team, gates, status, requests):
    team.spec(rounds=1, gates=gates)
    team.script(special=when(thin, seat="alpha"))
    entry = team.run()
    assert (entry["status"], team.bought.count("alpha 1"), bool(entry["warnings"])) == (
        status,
        requests,
        not gates,
    )


def test_an_unusable_elaboration_leaves_the_first_answer_standing(team):
    team.spec(rounds=1)
    team.script(special=when(lambda ask: "No." if ask.again else thin(ask), seat="alpha"))
    assert team.run()["decisions"][0]["votes"]["alpha"] == "Redis"
    assert team.run("--update")["calls"] == {"live": 0, "replayed": 5}


def test_raising_the_threshold_reasks_only_on_an_update(team):
    team.setenv(DEBATE_QUALITY_THRESHOLD="0")
    team.spec(rounds=1)
    team.script(special=when(thin, seat="alpha", again=False))
    team.run()
    team.spec(rounds=1, gates={"quality": 50})
    assert (team.run()["status"], team.bought) == ("failed", [])
    assert (team.run("--update")["status"], team.bought) == ("passed", ["alpha 1", "summary"])


def test_max_cost_is_never_passed_however_much_the_models_write(team):
    team.settings(PRICED)
    team.spec(gates={"max_cost": 1.05})
    team.script(special=lambda ask: Reply(usual(ask), output_tokens=ask.call.max_tokens))
    entry = team.run()
    # Two turns fit at their full cap, the third at a lower one, and the summary not at all.
    assert sorted(call.max_tokens for call in team.server.calls) == [pytest.approx(2500, abs=1), 4000, 4000]
    assert (entry["status"], entry["cost"]["total_usd"]) == ("error", pytest.approx(1.05, abs=0.0002))
    assert entry["cost"]["total_usd"] <= 1.05
    assert "Raise gates.max_cost" in entry["error"]

    assert (team.run()["status"], team.bought) == ("error", [])
    team.spec(gates={"max_cost": 2})
    assert (team.run()["status"], team.bought) == ("passed", ["summary"])
    team.spec(gates={"max_cost": 1})
    assert gate(team.run(), "max_cost")["actual"] == "$1.45"


def test_a_call_waits_for_room_rather_than_lower_its_cap(team):
    team.settings(PRICED)
    team.spec(gates={"max_cost": 0.5})
    assert team.run()["status"] == "passed"
    assert {call.max_tokens for call in team.server.calls} == {4000}


def test_an_unknown_price_is_not_zero(team):
    team.spec(model="compatible/synthetic", gates={"max_cost": 5})
    entry = team.run()
    assert (entry["status"], entry["cost"]["total_usd"], team.bought) == ("failed", None, [])
    assert 'prices."compatible/synthetic"' in gate(entry, "max_cost")["detail"]

    entry = team.run("--yes")
    assert (entry["status"], entry["cost"]["total_usd"], entry["calls"]["live"]) == ("failed", None, 4)
    team.settings('prices."compatible/synthetic" = {input = 1, output = 2}')
    entry = team.run()
    expected = (entry["cost"]["input_tokens"] + 2 * entry["cost"]["output_tokens"]) / 1e6
    assert (entry["status"], entry["cost"]["total_usd"], team.bought) == (
        "passed",
        pytest.approx(expected),
        [],
    )


@pytest.mark.parametrize(("settings", "keys"), [(PRICED, {}), ("", {"rounds": 6})])
def test_a_costly_or_long_debate_needs_consent(team, settings, keys):
    team.settings(settings)
    team.spec(**keys)
    assert "Pass `--yes`, or set gates.max_cost" in team.run()["error"]
    assert team.bought == []
    assert team.run("--yes")["status"] == "passed"
    team.spec(**keys, gates={"max_cost": 9})
    assert team.run("--record-mode", "all")["calls"]["live"] == 4


def test_the_estimates_of_a_run_are_added_up(team):
    team.settings(PRICED)
    team.setenv(DEBATE_COST_WARNING="$1.50")
    for name in ("a", "b"):
        team.spec(name)
    assert (team.cli("run").code, team.bought) == (1, [])
    assert team.run("specs/a.yaml")["status"] == "passed"
    team.setenv(DEBATE_COST_WARNING="lots")
    ran = team.cli("run")
    assert (ran.code, "DEBATE_COST_WARNING is 'lots'" in ran.err) == (4, True)


def test_plan_names_who_receives_the_context_and_calls_nothing(team):
    team.without_providers()
    team.spec(model="anthropic/claude-sonnet-5-5", moderator={"model": "gemini/gemini-3.8-flash"})
    ran = team.installed("plan")
    assert ran.code == 0
    for part in (
        "would buy up to 10 turns",
        "about $0.1",
        "to Anthropic and Google",
        "will hold them",
        "ANTHROPIC_API_KEY",
    ):
        assert part in ran.out
    assert sorted(path.name for path in team.root.iterdir()) == ["debatespec.toml", "specs"]
