"""Each maker's own rules, on a synthetic stand-in that enforces them."""

import json
import re

import pytest
import yaml

import debatespec
from debatespec.providers import catalog
from debatespec.providers.outcomes import Usage
from debatespec.providers.prices import cost_of, price_of
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings
from tests.providers.test_gateway import in_turn
from tests.providers.test_wires import SCHEMA
from tests.support.debaters import assessment
from tests.support.standin import Fault, Raw, Reply
from tests.support.standin_streams import stream_of

THINKING_TOKENS = 1500


def as_hosted_models_do(ask):
    """GPT-6 refuses a temperature, no upstream of Claude takes a seed, and thinking spends the cap."""
    body = ask.call.body
    if ask.call.wire == "openai" and "temperature" in body:
        return Fault(400, "Unsupported parameter: 'temperature' is not supported with this model.")
    if ask.call.wire == "openrouter" and {"seed", "temperature"} & set(body):
        return Fault(404, "No endpoints found that can handle the requested parameters.")
    return Reply(finish="truncated") if ask.call.max_tokens < THINKING_TOKENS else None


@pytest.mark.parametrize(
    "model",
    [
        "anthropic/claude-sonnet-5-6",
        "openai/gpt-6.2-sol",
        "gemini/gemini-3.8-flash",
        "openrouter/anthropic/claude-sonnet-5.5",
    ],
)
def test_the_starter_works_after_changing_only_its_models_id(model, team):
    assert team.cli("init").code == 0
    [spec] = (path for path in team.root.glob("*/*.yaml") if path.parent.name != ".github")
    text = spec.read_text(encoding="utf-8")
    keys = yaml.safe_load(text)
    facts = (spec.parent / keys["context"][0]).read_text(encoding="utf-8")
    spec.write_text(text.replace(keys["model"]["id"], model), encoding="utf-8")

    def cell(option, row):
        line = next(each for each in facts.splitlines() if option in each)
        figure = re.search(r"\$\d+" if "cost" in row else r"\d (days|weeks)", line)[0]
        return "meets" if row in keys["requirements"] else figure, line

    def special(ask):
        return as_hosted_models_do(ask) or (assessment(ask, cell) if ask.kind == "assessment" else None)

    team.script(lambda ask: keys["gates"].get("decision"), special)
    report = debatespec.run(spec, record_mode="new_episodes", yes=True, write=False)
    assert report.status == "passed", report
    assert {call.model for call in team.server.calls} == {model.partition("/")[2]}


def test_plan_says_what_is_dropped_and_that_a_cap_is_small(team):
    team.spec(model={"id": "anthropic/claude-sonnet-5-5", "temperature": 0.3, "seed": 1, "max_tokens": 900})
    out = team.cli("plan").out
    assert "takes no `temperature` or `seed`" in out and "Thinking counts" in out
    assert "`effort`" in catalog.option_notices(ModelRef(id="cli/codex", effort="low"), Settings())[0]
    assert catalog.option_notices(ModelRef(id="ollama/m", max_tokens=900, seed=1), Settings()) == []


@pytest.mark.parametrize(
    ("model", "effort"), [("anthropic/m", "none"), ("gemini/m", "max"), ("perplexity/m", "max")]
)
def test_an_effort_that_the_maker_lacks_stops_the_run_before_any_seat_is_paid(model, effort, team):
    team.spec(perspectives=["alpha", {"name": "beta", "model": {"id": model, "effort": effort}}])
    assert f"`effort: {effort}`" in team.cli("plan").out
    assert "does not take" in team.run("--yes")["error"] and not team.server.calls


def test_the_cap_rises_with_effort():
    caps = [
        catalog.default_max_tokens(ModelRef(id="anthropic/m", effort=effort), Settings())
        for effort in (None, "low", "high", "max")
    ]
    assert caps == [16_000, 16_000, 32_000, 64_000]


@pytest.mark.parametrize(
    ("model", "rates"),
    [
        ("anthropic/claude-sonnet-5-6", (2, 10)),
        ("anthropic/claude-opus-5-6", (4, 20)),
        ("openrouter/openai/gpt-6.2-sol", (2, 10)),
        ("openrouter/anthropic/claude-sonnet-5.6", (2, 10)),
    ],
)
def test_the_newest_models_have_a_price(model, rates):
    price = price_of(model, Settings())
    assert (price.input, price.output) == rates
    assert cost_of(model, Usage(1000, 1000), Settings()) == pytest.approx(sum(rates) / 1000)


def test_a_cache_write_is_dearer_at_a_price_from_the_settings_too():
    settings = Settings(prices={"compatible/m": {"input": 2, "output": 0}})
    assert cost_of("compatible/m", Usage(1_000_000, cache_write_tokens=1_000_000), settings) == 2.5


def test_geminis_daily_quota_says_when_it_comes_back(server, ask):
    details = [{"violations": [{"quotaId": "RequestsPerDayPerModel-FreeTier", "quotaValue": "20"}]}]
    server.script = lambda call: Raw({"error": {"message": "Quota", "details": details}}, 429)
    advice = ask("gemini/m").advice
    assert "resets" in advice and "resumes" in advice and "Add more" not in advice and len(server.calls) == 1


def claude(reason, *content):
    return {
        "content": list(content),
        "stop_reason": reason,
        "usage": {"input_tokens": 10, "output_tokens": 5},
    }


@pytest.mark.parametrize("streamed", [False, True])
def test_a_paused_search_is_sent_back_unchanged_and_goes_on(streamed, server, ask):
    search = {"type": "server_tool_use", "id": "s", "name": "web_search", "input": {"query": "queues"}}
    found = {"type": "web_search_tool_result", "content": [{"url": "https://a.test", "title": "A"}]}
    paused = claude("pause_turn", {"type": "text", "text": "I will search."}, search, found, search)
    first = Raw(b"".join(stream_of("anthropic", paused)[1])) if streamed else Raw(paused)
    server.script = in_turn(first, Reply("Found.", input_tokens=20))
    got = ask("anthropic/m", search=True)
    assert server.calls[1].body["messages"][1] == {"role": "assistant", "content": paused["content"]}
    assert (got.text, got.usage.input_tokens, got.sources[0].url) == ("Found.", 30, "https://a.test")


def test_a_reply_whose_schema_failed_is_thrown_away_and_asked_once_more(server, ask):
    failed = Raw(claude("schema_enforcement_failed", {"type": "text", "text": '{"a": "bad"}'}))
    server.script = in_turn(failed, Reply({"a": "good"}, output_tokens=1), failed, failed)
    got = ask("anthropic/m", schema=SCHEMA)
    assert (json.loads(got.text), got.usage.output_tokens) == ({"a": "good"}, 6)
    got = ask("anthropic/m", schema=SCHEMA)
    assert (got.finish, got.text, len(server.calls)) == ("error", "", 4)


def test_openais_searches_are_limited_and_openings_are_not_counted(server, ask):
    actions = [{"type": "search", "sources": [{"url": "https://a.test"}]}, {"type": "open_page"}]
    output = [{"type": "web_search_call", "action": action} for action in actions]
    output.append({"type": "message", "content": [{"type": "output_text", "text": "Found."}]})
    server.script = lambda call: Raw({"status": "completed", "output": output})
    got = ask("openai/m", search=True)
    assert (server.calls[0].body["max_tool_calls"], got.usage.searches) == (5, 1)
    assert [source.url for source in got.sources] == ["https://a.test"]


def test_perplexitys_effort_is_that_of_its_reasoning(server, ask):
    assert ask({"id": "perplexity/sonar", "effort": "low"}).finish == "stop"
    assert server.calls[0].body["reasoning"] == {"effort": "low"} and not server.calls[0].search


@pytest.mark.parametrize(("own_key", "cost"), [(True, 0.21), (False, 0.01)])
def test_openrouter_with_the_users_own_key_costs_the_upstream_too(own_key, cost, server, ask):
    usage = {"cost": 0.01, "is_byok": own_key, "cost_details": {"upstream_inference_cost": 0.2}}
    server.script = lambda call: Raw({"choices": [{"message": {"content": "Fine."}}], "usage": usage})
    assert ask("openrouter/a/b").reported_cost == pytest.approx(cost)


def test_a_timeout_is_tried_once_more_and_no_further(server, ask):
    server.script = lambda call: Fault(kind="hang")
    assert "(2 tries)" in ask("anthropic/m", {"providers": {"anthropic": {"timeout": 0.05}}}).problem
