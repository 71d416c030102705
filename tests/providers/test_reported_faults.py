"""Faults that the makers document or that their users report. The server and its wordings are SYNTHETIC."""

import json

import pytest

from debatespec.providers.outcomes import ModelRequest, Usage
from debatespec.providers.prices import cost_of
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings
from tests.providers.conftest import through_gateway
from tests.providers.test_gateway import in_turn
from tests.support.debaters import speech
from tests.support.standin import Fault, Raw, Reply
from tests.support.team import when

REDIRECT = "https://vertexaisearch.cloud.google.com/grounding-api-redirect/AbC"


def gemini(reason="STOP", usage=None, **candidate):
    candidate |= {"finishReason": reason, "content": {"parts": [{"text": "Half"}]}}
    return Raw({"candidates": [candidate], "usageMetadata": usage or {"promptTokenCount": 5}})


def chat(reason):
    return Raw(
        {
            "choices": [{"message": {"content": "Half"}, "finish_reason": reason}],
            "usage": {"prompt_tokens": 5},
        }
    )


def claude_timing_out():
    start = {"type": "message_start", "message": {"usage": {"input_tokens": 5}}}
    error = {"type": "error", "error": {"type": "timeout_error", "message": "Request timed out"}}
    events = "".join(f"data: {json.dumps(event)}\n\n" for event in (start, error))
    return Raw(events.encode(), headers={"content-type": "text/event-stream"})


@pytest.mark.parametrize(
    ("model", "fault"),
    [
        ("anthropic/m", claude_timing_out()),
        ("gemini/m", gemini("MALFORMED_RESPONSE")),
        ("gemini/m", gemini("OTHER")),
        ("compatible/m", chat("error")),
        ("openrouter/a/b", chat("network_error")),
        ("openai/m", Raw({"status": "failed", "output": [], "usage": {"input_tokens": 5}})),
    ],
)
def test_a_reply_that_breaks_off_is_asked_for_once_more_and_both_are_billed(model, fault, server, ask):
    server.script = in_turn(fault, Reply("Whole.", input_tokens=5), fault, fault)
    got = ask(model)
    assert (got.finish, got.text, got.usage.input_tokens) == ("stop", "Whole.", 10)
    assert (ask(model).finish, len(server.calls)) == ("error", 4)


@pytest.mark.parametrize(
    ("model", "fault", "advice"),
    [
        ("gemini/m", Fault(429, "Your project has exceeded its monthly spending cap."), "out of credit"),
        ("gemini/m", Fault(429, "Your prepayment credits are depleted."), "out of credit"),
        ("openrouter/a/b", Fault(404, "No endpoints found matching your data policy"), "privacy settings"),
        ("openai/m", Fault(404, "Your organization must be verified to use the model m."), "Verify your"),
        ("openai/m", Fault(403, "Your organization must be verified to use the model m."), "Verify your"),
        (
            "openai/m",
            Raw({"error": {"message": "Unsupported value.", "param": "reasoning.effort"}}, 400),
            "`effort`",
        ),
    ],
)
def test_a_lasting_refusal_is_final_and_has_its_own_cure(model, fault, advice, server, ask):
    server.script = lambda call: fault
    assert advice in ask(model).advice and len(server.calls) == 1


def test_a_search_that_is_refused_with_no_reason_names_billing(server, ask):
    server.script = lambda call: Fault(429, "Resource has been exhausted.")
    once = {"providers": {"gemini": {"retries": 0}}}
    assert (
        "billing" in ask("gemini/m", once, search=True).advice
        and "billing" not in ask("gemini/m", once).advice
    )


@pytest.mark.parametrize(
    ("model", "refusal"),
    [
        (
            "openai/gpt-6.2-sol",
            Raw({"error": {"message": "Unsupported value.", "param": "reasoning.effort"}}, 400),
        ),
        ("gemini/m", Fault(400, "Thinking level MINIMAL is not supported for this model.")),
        ("ollama/m", Fault(400, '"m" does not support thinking')),
    ],
)
def test_an_effort_that_the_model_refuses_is_dropped_and_another_seats_is_kept(model, refusal, server):
    server.script = lambda call: refusal if "minimal" in json.dumps(call.body).lower() else "Fine."

    async def three_seats(gateway):
        requests = [
            ModelRequest(ModelRef(id=model, effort=each), "", "Hi", 9)
            for each in ("minimal", "minimal", "high")
        ]
        return [await gateway.complete(request, Settings()) for request in requests]

    replies = through_gateway(three_seats)
    assert [(each.text, "`effort`" in str(each.notices)) for each in replies] == [
        ("Fine.", True),
        ("Fine.", True),
        ("Fine.", False),
    ]
    assert len(server.calls) == 4 and "high" in json.dumps(server.calls[-1].body).lower()


def test_geminis_sources_are_domains_and_its_results_are_not_billed_as_input(server, ask):
    pages = [
        {"uri": REDIRECT, "title": "redis.example"},
        {"uri": REDIRECT, "title": "On caching", "domain": "blog.example"},
        {"uri": REDIRECT, "title": "No domain"},
        {"uri": "https://a.test/page", "title": "A"},
    ]
    usage = {"promptTokenCount": 50, "toolUsePromptTokenCount": 100_000}
    server.script = lambda call: gemini(
        usage=usage, groundingMetadata={"groundingChunks": [{"web": each} for each in pages]}
    )
    got = ask("gemini/m", search=True)
    assert [(each.url, each.title) for each in got.sources] == [
        ("https://redis.example", "redis.example"),
        ("https://blog.example", "On caching"),
        ("https://a.test/page", "A"),
    ]
    assert got.usage.input_tokens == 50


def test_gemini_searches_only_where_the_spec_names_it(team):
    team.setenv(PERPLEXITY_API_KEY=None)
    team.spec(model="gemini/m", research=True)
    assert "research: MODEL" in team.run("--yes")["error"] and not team.server.calls
    team.spec(model="gemini/m", research="gemini/m")
    team.run("--yes")
    assert team.server.calls[0].search

    seats = ["alpha", "beta"]
    team.spec(model="gemini/m", protocol="negotiation", perspectives=seats, expert={"from_start": True})
    team.script({"alpha": "Redis", "beta": "In process"})
    team.run("--yes", "--update")
    assert "ruling" in team.bought and not any(call.search for call in team.server.calls)


@pytest.mark.parametrize(
    ("model", "engine"), [("openai/m", "exa"), ("google/m", "exa"), ("anthropic/m", None)]
)
def test_openrouter_searches_with_an_engine_that_obeys_the_limit(model, engine, server, ask):
    ask(f"openrouter/{model}", search=True)
    parameters = server.calls[0].body["tools"][0]["parameters"]
    assert (parameters["max_uses"], parameters.get("engine")) == (3, engine)


def test_searches_are_charged_at_a_price_from_the_settings_too():
    azure = {"wire": "openai", "base_url": "https://azure.invalid/v1"}
    settings = Settings(providers={"azure": azure}, prices={"azure/ours": {"input": 2, "output": 10}})
    assert cost_of("azure/ours", Usage(1_000_000, searches=5), settings) == pytest.approx(2.05)


@pytest.mark.parametrize(
    ("written", "vote"),
    [
        ("Birch,", "Birch"),
        ("“Birch”;", "Birch"),
        (".NET,", ".NET"),
        ("Go!,", "Go!"),
        ("Birch, .NET", None),
        ("Birch?", None),
    ],
)
def test_stray_punctuation_does_not_lose_a_vote(written, vote, team):
    team.spec(options=["Birch", ".NET", "Go!"], rounds=1, gates={"quorum": 2})
    team.script(lambda ask: "Birch", when(lambda ask: speech(ask, written), seat="gamma"))
    assert team.run()["decisions"][0]["votes"]["gamma"] == vote
    assert team.bought.count("gamma 1") == (1 if vote else 2)
