"""Whole debates, billed by the makers' published cache rules on the synthetic stand-in."""

import json

import pytest

import debatespec
from tests.support import largest_table
from tests.support.debaters import debaters
from tests.support.maker_rules import CacheRules
from tests.support.standin import Fault, Reply
from tests.support.team import SEATS, TWO_TO_ONE

MODELS = [
    "anthropic/claude-sonnet-5-5",
    "openai/gpt-6.2-sol",
    "openrouter/anthropic/claude-sonnet-5.5",
    "openrouter/openai/gpt-6.2-sol",
]
CONTEXT = "The price service answers many reads at its peak hour, and few writes.\n\n" * 1667  # 30,000 tokens


def debate(team, votes=None, special=None, context=CONTEXT, **keys):
    usual = debaters(votes, special)

    def slow(call):
        answer = usual(call)
        return answer if isinstance(answer, Fault) else Reply(answer, delay=0.05)

    rules = team.server.script = CacheRules(slow)
    team.write("specs/facts.md", context)
    team.spec(context=["facts.md"], rounds=3, gates={"quality": 0, "consensus": "60%"}, **keys)
    entry = team.run("--yes")
    assert entry["status"] == "passed", entry["error"]
    return rules, entry


@pytest.mark.parametrize("model", MODELS)
def test_three_rounds_on_one_model_write_once_and_pay_about_a_third(model, team):
    rules, entry = debate(team, TWO_TO_ONE, model=model)
    assert (rules.writes, rules.reads) == (1, 8) and rules.share_of_list <= 0.35
    assert sum(call.streams for call in team.server.calls) == 1
    saved = (rules.listed - rules.paid) * 2 / 1e6
    assert entry["cost"]["saved_usd"] == pytest.approx(saved)
    assert f"Caching saved ${saved:.2f}" in team.cli("cost").out
    assert f"Caching saved ${saved:.2f}" in team.cli("cost", "--month").out


@pytest.mark.parametrize("models", [MODELS[:1] * 3, MODELS[1:2] * 3, MODELS[:3], [*MODELS[2:], MODELS[3]]])
def test_a_debate_that_ends_in_round_one_never_pays_above_list(models, team):
    seats = [{"name": name, "model": model} for name, model in zip(SEATS, models, strict=True)]
    rules, _ = debate(team, perspectives=seats, model=None)
    assert len(team.server.calls) == 4 and rules.share_of_list <= 1
    assert rules.writes == (len(set(models)) < 3)


def test_the_largest_table_pays_at_most_a_quarter_of_the_list_price(team):
    for name, text in largest_table.documents(tokens=30_000).items():
        team.write(f"specs/quotes/{name}", text)
    rules = team.server.script = CacheRules(largest_table.citing_debaters(delay=0.01))
    spec = team.spec(base=largest_table.SPEC, context=["quotes"], model=MODELS[0])
    report = debatespec.run(spec, record_mode="once", yes=True, write=False)
    assert report.status == "passed", report.error
    schemas = [json.dumps(ask.call.schema) for ask in team.asks if ask.kind == "assessment"]
    assert (len(schemas), len(set(schemas))) == (24, 1) and rules.share_of_list <= 0.25
    assert team.bought.count("check") > 144  # one for each mark and figure, and the brief's


def test_a_lone_seat_writes_only_once_the_debate_has_gone_on(team):
    seats = [{"name": name, "model": model} for name, model in zip(SEATS, MODELS, strict=False)]
    rules, _ = debate(team, TWO_TO_ONE, perspectives=seats, model=None)
    assert (rules.writes, rules.reads) == (3, 3) and rules.share_of_list < 0.85


@pytest.mark.parametrize("model", MODELS[:2])
def test_a_short_context_is_neither_marked_nor_waited_for(model, team):
    rules, entry = debate(team, TWO_TO_ONE, context="A few facts.\n" * 300, model=model)
    assert (rules.share_of_list, entry["cost"]["saved_usd"]) == (1, 0)
    assert not any(call.streams for call in team.server.calls)


def test_when_the_first_request_fails_the_next_one_writes(team):
    faults = iter([Fault(529)])
    rules, _ = debate(team, special=lambda ask: next(faults, None), model=MODELS[0])
    assert (rules.writes, rules.reads) == (1, 2)


@pytest.mark.parametrize("model", ["openai/gpt-5.2", "openai/our-deployment"])
def test_an_older_model_gets_no_cache_fields_or_is_asked_again_without(model, team):
    def refuses(ask):
        return Fault(400, "Unknown parameter: prompt_cache_options") if has_fields(ask.call) else None

    def has_fields(call):
        return "prompt_cache" in json.dumps(call.body)

    debate(team, special=refuses, model=model)
    assert sum(map(has_fields, team.server.calls)) == (model == "openai/our-deployment")
