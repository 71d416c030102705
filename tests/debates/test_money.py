"""Nothing is spent past the cap or without consent, and every bill is in the report and the log."""

import json
import signal
import sys

import pytest

from debatespec.recording.billing import analytics
from tests.support.crashes import journalled, start, wait_until
from tests.support.debaters import usual
from tests.support.standin import Fault, Raw, Reply
from tests.support.team import TWO_TO_ONE, gate, when

MODEL = {"id": "openai/synthetic", "max_tokens": 4000}
needs_signals = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


class Till:
    """The provider's own count, at $10 a million tokens in and $25 out."""

    def __init__(self, team):
        self.usd = 0.0
        prices = 'prices."openai/synthetic" = {input = 10, output = 25}'
        team.settings(f"{prices}\nproviders.openai.retries = 3")

    def reply(self, ask, tokens_in=1000, tokens_out=400, **more):
        tokens_out = min(tokens_out, ask.call.max_tokens)
        self.usd += (10 * tokens_in + 25 * tokens_out) / 1e6
        return Reply(usual(ask), input_tokens=tokens_in, output_tokens=tokens_out, **more)


@pytest.fixture
def till(team):
    return Till(team)


def logged():
    return analytics.totals(analytics.read_log().runs).known_usd


def test_figures_at_a_token_a_byte_stay_under_the_cap(team, till):
    team.write("specs/load.csv", "1,2,3,4,5,6,7,8,9,0\n" * 1200)
    team.spec(model=MODEL, context=["load.csv"], gates={"max_cost": 0.60})
    team.script(special=lambda ask: till.reply(ask, len(ask.text.encode()), 4000))
    entry = team.run()
    assert (gate(entry, "max_cost")["passed"], 0.3 < till.usd <= 0.60) == (False, True)


def test_the_size_of_the_context_is_learned_from_the_first_bill(team, till):
    team.write("specs/notes.md", "Plain words make few tokens. " * 1000)
    team.spec(model=MODEL, context=["notes.md"], gates={"max_cost": 0.60})
    team.script(special=lambda ask: till.reply(ask, len(ask.text) // 4))
    assert (team.run()["status"], len(team.bought)) == ("passed", 4)


@pytest.mark.parametrize(("cap", "status"), [(0.85, "error"), (5, "passed")])
def test_tries_that_are_billed_and_then_retried_are_reserved_and_counted(team, till, cap, status):
    tries = {}

    def fails_twice(ask):
        tries[ask.seat] = tries.get(ask.seat, 0) + 1
        reply = till.reply(ask, tokens_out=4000)
        usage = {"input_tokens": reply.input_tokens, "output_tokens": reply.output_tokens}
        return (
            reply if tries[ask.seat] > 2 else Raw({"error": {"message": "Try again."}, "usage": usage}, 500)
        )

    team.spec(model=MODEL, gates={"max_cost": cap})
    team.script(special=fails_twice)
    entry = team.run()
    assert (entry["status"], 0.5 < till.usd <= cap) == (status, True)
    assert [entry["cost"]["total_usd"], logged()] == pytest.approx([till.usd] * 2)


def test_replies_that_were_cut_off_count_after_a_resume_and_in_the_cassette(team, till):
    team.spec(model=MODEL, gates={"max_cost": 0.50})
    team.script(special=lambda ask: till.reply(ask, tokens_out=4000, finish="truncated"))
    assert [team.run()["status"] for _ in range(3)] == ["error"] * 3
    assert 0.33 < till.usd <= 0.50

    team.spec(model=MODEL, gates={"max_cost": 2})
    team.script(special=till.reply)
    totals = [team.run()["cost"]["total_usd"], team.run("--offline")["cost"]["total_usd"], logged()]
    assert totals == pytest.approx([till.usd] * 3)


@pytest.mark.parametrize(
    ("declared", "max_cost", "caps", "vote"),
    [({}, 5, [16_000, 32_000], "Redis"), ({}, 0.95, [16_000], None), ({"max_tokens": 9000}, 5, [9000], None)],
)
def test_a_reply_cut_at_the_default_cap_gets_a_larger_one_within_max_cost(
    team, till, declared, max_cost, caps, vote
):
    def thinks_long(ask):
        finish = "truncated" if ask.call.max_tokens < 20_000 else "stop"
        return till.reply(ask, tokens_out=20_000, finish=finish) if ask.seat == "gamma" else None

    seats = ["alpha", "beta", {"name": "gamma", "model": {"id": MODEL["id"], **declared}}]
    team.spec(perspectives=seats, rounds=1, gates={"quorum": 2, "max_cost": max_cost})
    team.script(special=thinks_long)
    entry = team.run()
    assert [ask.call.max_tokens for ask in team.asks if ask.seat == "gamma"] == caps
    assert (entry["decisions"][0]["votes"]["gamma"], entry["cost"]["total_usd"]) == (
        vote,
        pytest.approx(till.usd),
    )
    assert (team.run()["decisions"], team.bought) == (entry["decisions"], [])


def test_a_missing_seats_bill_still_counts_when_an_update_tries_it_again(team, till):
    team.spec(model=MODEL, rounds=1, gates={"quorum": 2})
    team.script(special=lambda ask: till.reply(ask, finish="truncated" if ask.seat == "gamma" else "stop"))
    team.run()
    team.script(special=till.reply)
    replaced_summary = 0.02
    assert team.run("--update")["cost"]["total_usd"] == pytest.approx(till.usd - replaced_summary)


def test_a_request_whose_bill_never_came_counts_as_its_worst_case(team, till):
    team.spec(model=MODEL, rounds=1, gates={"max_cost": 0.50})
    team.script(special=lambda ask: Fault(kind="cut"))
    entry = team.run()
    assert 1 <= len(team.bought) <= 4  # the reply alone could cost $0.10
    assert (entry["cost"]["total_usd"], "before the bill came" in entry["warnings"][0]) == (0, True)
    team.run()
    assert team.bought == []


MATRIX = {"topic": "At {{ n }} reads?", "matrix": {"n": list(range(20))}, "model": MODEL, "rounds": 1}


def test_a_matrixs_cap_is_consent_to_that_much_in_all(team, till):
    team.spec(**MATRIX, gates={"max_cost": 0.50})
    team.script(special=till.reply)
    errors = {entry["error"].rpartition(" Its ")[2] for entry in team.cli("run", "--json").entries.values()}
    assert errors == {"max_cost is consent to $0.50 in all, not to that much for each case. Pass `--yes`."}
    assert till.usd == 0
    assert (team.cli("run", "--yes").code, round(till.usd, 2)) == (0, 1.60)


def test_a_matrix_that_costs_more_than_its_estimate_stops_at_its_cap(team, till):
    team.spec(**{**MATRIX, "matrix": {"n": [1, 2, 3]}}, gates={"max_cost": 0.80})
    team.script(special=lambda ask: till.reply(ask, tokens_out=4000))
    ran = team.cli("run")
    assert (ran.code, "all that was agreed for this matrix" in ran.out, 0.5 < till.usd <= 0.80) == (
        1,
        True,
        True,
    )


@needs_signals
@pytest.mark.parametrize("how", ["SIGTERM", "SIGKILL"])
def test_the_log_has_all_that_a_killed_run_spent(team, till, how):
    team.spec(model=MODEL)
    team.script(special=lambda ask: Fault(kind="hang") if ask.kind == "summary" else till.reply(ask))
    process = start(team, "--yes")
    wait_until(lambda: len(journalled(team)) == 3 and len(team.server.calls) == 4, process)
    process.send_signal(getattr(signal, how))
    process.communicate()
    assert (process.returncode, logged()) == (-getattr(signal, how), 0.06 if how == "SIGTERM" else 0)
    team.script(special=till.reply)
    team.run("--yes")
    assert (team.bought, logged()) == (["summary"], pytest.approx(till.usd))
    assert "$0.08" in team.cli("cost", "--month").out


@pytest.mark.parametrize("first", [(), ("--record-mode", "all")])
def test_starting_again_with_another_model_sends_nothing_to_the_first(team, first):
    team.spec(model=None)
    team.script(TWO_TO_ONE, when(Fault(500), round=2))
    team.run(*first, "--model", "ollama/first")
    team.script(TWO_TO_ONE)
    team.run("--record-mode", "all", "--model", "ollama/other")
    assert [call.model for call in team.server.calls] == ["other"] * 10


def test_a_resume_with_another_model_says_first_that_seats_keep_theirs(team):
    team.spec(model=None)
    team.script(TWO_TO_ONE, when(Fault(500), round=2))
    team.run("--model", "ollama/first")
    team.script(TWO_TO_ONE)
    assert "will go on with ollama/first" in team.cli("run", "--model", "ollama/other").out.partition("✓")[0]


def test_searches_are_reserved_for(team, till):
    team.spec(model="ollama/synthetic", research=MODEL, gates={"max_cost": 0.20})
    assert (gate(team.run(), "max_cost")["passed"], team.bought) == (False, [])


def test_a_maker_that_cannot_limit_searches_is_named_before_buying(team):
    team.spec(research="gemini/synthetic")
    assert "takes no limit on its searches" in team.cli("plan").out
    assert "takes no limit on its searches" in team.cli("run").out.partition("✓")[0]


def test_research_falls_back_to_a_model_that_can_search(team):
    team.setenv(PERPLEXITY_API_KEY=None)
    team.spec(research=True)
    assert ("`research: MODEL`" in team.run()["error"], team.bought) == (True, [])
    team.spec(research=True, model=MODEL)
    entry = team.run()
    assert (team.server.calls[0].wire, team.server.calls[0].search) == ("openai", True)
    assert "stood in as the researcher" in json.dumps(entry["notices"])


def test_an_estimate_is_a_range(team, till):
    team.spec(model=MODEL, rounds=1)
    estimate = team.cli("plan").out.partition("about $")[2].split()
    low, high = float(estimate[0]), float(estimate[2].lstrip("$"))
    assert (estimate[1], low < 0.25, high >= 4 * 4000 * 25e-6) == ("to", True, True)


def test_what_caching_saved_is_logged_beside_the_seven_fields(team):
    team.settings('prices."openai/synthetic" = {input = 10, output = 0, cached_input = 1}')
    team.spec(model=MODEL)
    team.script(special=lambda ask: Reply(usual(ask), input_tokens=1000, cached_tokens=1000))
    team.run()
    (log,) = analytics.log_folder().glob("*.log")
    assert (analytics.totals(analytics.read_log().runs).saved_usd, log.read_text("utf-8").count("|")) == (
        0.036,
        6,
    )
