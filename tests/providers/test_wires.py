import json
import math
import sys
import types
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatespec.providers import endpoints
from debatespec.providers.makers import MAKERS, Maker
from debatespec.providers.transport import Received
from debatespec.providers.wires import agents, common, faults, format_of, streams, vectors
from debatespec.providers.wires.common import Json
from debatespec.spec.project.settings import Settings
from tests.support.command import REPOSITORY, SAMPLES
from tests.support.standin import KEY, Raw, Reply

RECORDED = sorted((SAMPLES / "provider-responses").glob("*/*.json"))
ABSENT = pytest.param(None, marks=pytest.mark.skip(reason="the recorded replies are not in this checkout"))
SCHEMA = {
    "type": "object",
    "properties": {"a": {"type": "string"}},
    "required": ["a"],
    "additionalProperties": False,
}


@pytest.mark.parametrize("path", RECORDED or [ABSENT], ids=lambda p: p and f"{p.parent.name}/{p.stem}")
def test_a_recorded_reply_is_read_as_expected(path, server, ask, embed):
    sample = json.loads(path.read_text(encoding="utf-8"))
    expect, wire = sample["expect"], path.parent.name
    if wire in ("openai", "perplexity", "ollama") and urlsplit(sample["endpoint"]).path.endswith(
        "/chat/completions"
    ):
        wire = "compatible"
    server.script = server.embed = lambda _: Raw(sample["body"], sample["status"])
    if expect["finish"] == "embedding":
        made = embed(f"{wire}/m", [f"text {n}" for n in range(len(sample["body"]["embeddings"]))]).vectors
        assert len(made[0]) == expect["dimensions"] and math.hypot(*made[0]) == pytest.approx(1)
        return
    got = ask(f"{wire}/m", {"providers": {wire: {"retries": 0}}})
    assert (got.finish, got.text[:60]) == (expect["finish"], expect["text"] or "")
    for name in ("input_tokens", "output_tokens", "cached_tokens", "reasoning_tokens"):
        assert getattr(got.usage, name) == (expect[name] or 0)
    assert len(got.sources) == expect.get("citations", 0)
    assert bool(got.advice) == bool(got.problem) == (got.finish != "stop")
    if got.finish == "error":
        received = Received(sample["status"], "", {}, json.dumps(sample["body"]))
        fault = faults.read(received, Json(sample["body"]), endpoints.resolve(wire, Settings()), "m")
        assert (bool(fault.max_retries), fault.retry_after) == (
            expect["retryable"],
            expect.get("retry_after_s"),
        )
        assert str(sample["status"]) in got.problem and sample["body"]["error"]["message"][:15] in got.problem


@pytest.mark.parametrize("wire", MAKERS)
def test_only_ollama_is_sent_the_length_of_a_list_or_a_string(wire, server, ask):
    words = {"type": "array", "items": {"type": "string"}}

    def holding(field):
        return SCHEMA | {"properties": {"maxItems": field}, "required": ["maxItems"]}

    bounded = holding(words | {"minItems": 2, "maxItems": 2, "items": {"type": "string", "maxLength": 9}})
    assert ask(f"{wire}/m", schema=bounded).finish == "stop"
    assert server.calls[0].schema == (bounded if wire == "ollama" else holding(words))


@pytest.mark.parametrize("wire", MAKERS)
@pytest.mark.parametrize("streamed", [False, True])
def test_each_wire_carries_a_request_and_each_finish(wire, streamed, server, ask):
    pages = [] if wire == "ollama" else [("https://a.test", "A")]
    server.script = lambda call: Reply(
        {"a": "결\u2028정"}, input_tokens=7, output_tokens=3, sources=pages, streams=streamed
    )
    got = ask(f"{wire}/m", schema=SCHEMA, search=True)
    [call], [exchange] = server.calls, got.exchanges
    assert (call.wire, call.shared, call.prompt, call.max_tokens) == (wire, "Shared.", "Prompt.", 500)
    assert call.schema == SCHEMA and call.search == (wire not in ("ollama", "compatible"))
    assert (got.finish, json.loads(got.text)) == ("stop", {"a": "결\u2028정"})
    assert (got.usage.input_tokens, got.usage.output_tokens) == (7, 3)
    assert [(source.url, source.title) for source in got.sources] == pages
    assert json.loads(exchange.request_body) == call.body and "결" in str(json.loads(exchange.response_body))
    assert KEY not in repr(got) and "temperature" not in exchange.request_body

    server.script = lambda call: Reply(finish="truncated", output_tokens=900, streams=streamed)
    got = ask(f"{wire}/m")
    assert (got.finish, got.usage.output_tokens) == ("truncated", 900) and "max_tokens" in got.advice
    server.script = lambda call: Reply(finish="refusal", streams=streamed)
    assert ask(f"{wire}/m").finish == {"gemini": "blocked", "ollama": "error"}.get(wire, "refusal")


@pytest.mark.parametrize("wire", MAKERS)
def test_options_go_only_where_the_wire_takes_them(wire, server, ask):
    got = ask({"id": f"{wire}/m", "temperature": 0, "seed": 0, "effort": "xhigh"})
    sent = got.exchanges[0].request_body.lower()
    assert got.finish == "stop" and "xhigh" in sent
    assert ("temperature" in sent) == (wire != "anthropic")
    assert ("seed" in sent) == (wire not in ("anthropic", "openai", "perplexity"))


def test_both_spellings_reach_perplexitys_id(server, ask):
    ask("perplexity/sonar"), ask("perplexity/perplexity/sonar")
    assert [call.model for call in server.calls] == ["perplexity/sonar"] * 2


def test_a_model_name_cannot_change_the_path(server, ask):
    ask("gemini/../../x?y")
    assert server.calls[0].path == "/gemini/v1beta/models/..%2F..%2Fx%3Fy:generateContent"


def test_gemini_continues_and_bills_each_leg(server, ask):
    first = {
        "content": {"parts": [{"text": "One, "}]},
        "finishReason": "CONTINUATION",
        "continuationToken": "t",
    }
    leg = Raw({"candidates": [first], "usageMetadata": {"candidatesTokenCount": 5}})
    server.script = lambda call: (
        Reply("two.", output_tokens=2) if call.body.get("continuationToken") == "t" else leg
    )
    got = ask("gemini/m")
    assert (got.finish, got.text, got.usage.output_tokens, len(got.exchanges)) == ("stop", "One, two.", 7, 2)
    server.script = lambda call: leg
    assert ask("gemini/m").finish == "error"


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ("<think>Hm.</think>\nYes.", "Yes."),
        ("Hm.\n</think>\n\nYes.", "Yes."),
        ("<think>Never closed", ""),
        ("Strip <think>these</think> tags.", "Strip <think>these</think> tags."),
    ],
)
def test_inline_thoughts_are_dropped(sent, kept, server, ask):
    server.script = lambda call: sent
    assert ask("ollama/m").text == kept


FIELDS = """type text content usage stop_reason output status choices message finish_reason candidates parts
finishReason usageMetadata error details code cost citations url data embedding embeddings values input_tokens
result response stats models item delta index content_block done"""
WORDS = [
    "text",
    "message",
    "stop",
    "STOP",
    "end_turn",
    "completed",
    "result",
    "turn.completed",
    "message_start",
    "content_block_start",
    "content_block_delta",
    "response.completed",
    "https://a.test",
]
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5) | st.sampled_from(WORDS),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(FIELDS.split()), inner, max_size=6)
    ),
    max_leaves=25,
)


@given(ANY_JSON)
def test_readers_survive_any_json(value):
    body = Json(value)
    provider, formats = endpoints.resolve("ollama", Settings()), list(map(format_of, MAKERS.values()))
    results = [wire.read(body) for wire in formats]
    if events := streams.events_in("".join(f"data: {json.dumps(each.value)}\n\n" for each in [*body, body])):
        results += [wire.read(streams.assembled(events, wire.assemble)[0]) for wire in formats]
    results += [vectors.read(body, 1), faults.read(Received(200, "", {}, ""), body, provider, "m")]
    outcomes = results
    assert all(outcome.problem for outcome in outcomes if outcome.finish != "stop")
    outcomes += filter(
        None, (a.read(list(agents.objects_in(json.dumps(value)))) for a in agents.BY_NAME.values())
    )
    assert all(isinstance(outcome.text, str) and outcome.usage.input_tokens >= 0 for outcome in outcomes)


def test_the_manuals_example_of_a_new_provider_works(server, ask, monkeypatch):
    page = (REPOSITORY / "docs" / "architecture.md").read_text(encoding="utf-8")
    example = page.partition("## Adding a provider")[2].split("```")[1]
    row, source = example[example.index('"acme": ') :].split(",\n", 1)
    acme = types.ModuleType("acme")
    vars(acme).update(vars(common))
    exec(source, vars(acme))
    monkeypatch.setitem(sys.modules, "debatespec.providers.wires.acme", acme)
    monkeypatch.setitem(MAKERS, "acme", eval(f"{{{row}}}", {"Maker": Maker})["acme"])
    monkeypatch.setenv("ACME_BASE_URL", server.url)
    monkeypatch.setenv("ACME_API_KEY", KEY)
    server.pages["/generate"] = {"text": "Fine.", "done": True, "tokens_in": 4}
    got = ask("acme/m")
    assert (got.finish, got.text, got.usage.input_tokens) == ("stop", "Fine.", 4)
