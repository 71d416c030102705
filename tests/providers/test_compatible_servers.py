"""Gateways and look-alikes, each a synthetic stand-in that enforces one server's rule."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from debatespec.providers.calls import Hooks
from debatespec.providers.outcomes import ModelRequest
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings
from tests.providers.conftest import through_gateway
from tests.providers.test_gateway import in_turn
from tests.providers.test_wires import SCHEMA
from tests.support.debaters import debaters
from tests.support.standin import Fault, Raw, Reply
from tests.support.standin_streams import stream_of

ANSWER = {"a": "yes"}
STREAM = {"content-type": "text/event-stream"}


def twice(model, *schemas):
    """The second reply of a run, after a first one from which the gateway could learn."""

    async def use(gateway):
        ref = ModelRef(id=model, temperature=0.3, seed=1)
        for schema in schemas or (SCHEMA, SCHEMA):
            reply = await gateway.complete(ModelRequest(ref, "Shared.", "Prompt.", 500, schema), Settings())
            assert (reply.finish, json.loads(reply.text)) == ("stop", ANSWER), reply.problem
        return reply

    return through_gateway(use)


def refusing(word, message, status=400):
    return lambda call: Fault(status, message) if word in json.dumps(call.body) else ANSWER


def chat(message, **usage):
    return Raw({"choices": [{"message": message, "finish_reason": "stop"}], "usage": usage})


@pytest.mark.parametrize(
    ("model", "word", "message", "refusals"),
    [
        ("compatible/m", '"json_schema"', "This response_format type is unavailable now", 1),
        ("compatible/m", '"response_format"', "Unrecognized argument: response_format", 2),
        ("compatible/m", '"max_tokens"', "'max_tokens' is not supported. Use 'max_completion_tokens'.", 1),
        ("compatible/m", '"max_tokens"', "Unsupported parameter: max_tokens", 1),
        ("compatible/m", '"seed"', 'Unknown name "seed": Cannot find field.', 1),
        ("compatible/m", '"stream": false', "Stream must be set to true", 1),
        ("openai/gpt-6.2-sol", '"temperature"', "Unsupported parameter: 'temperature'", 1),
        ("gemini/m", '"temperature"', "temperature is deprecated for this model", 1),
        ("anthropic/m", '"json_schema"', "The compiled grammar is too large", 1),
        ("anthropic/m", '"json_schema"', "Schema is too complex for compilation.", 1),
    ],
)
def test_a_refused_form_is_learned_once_a_run(model, word, message, refusals, server):
    server.script = refusing(word, message)
    reply = twice(model)
    last = server.calls[-1]
    assert len(server.calls) == 2 + refusals and last.max_tokens == 500
    assert last.schema == SCHEMA or json.dumps(SCHEMA) in last.prompt
    assert bool(reply.notices) == (word not in ('"max_tokens"', '"stream": false'))


def test_a_grammar_that_is_too_large_leaves_smaller_schemas_enforced(server):
    large = SCHEMA | {"description": "Large"}
    server.script = lambda call: (
        Fault(400, "The compiled grammar is too large") if call.schema == large else ANSWER
    )
    assert not twice("anthropic/m", large, SCHEMA).notices and server.calls[-1].schema == SCHEMA


def test_openrouter_must_enforce_the_schema_and_gives_up_other_options_first(server):
    server.script = refusing('"seed"', "No endpoints found that can handle the requested parameters.", 404)
    twice("openrouter/anthropic/claude-x")
    body = server.calls[-1].body
    assert (body["provider"], body["temperature"]) == ({"require_parameters": True}, 0.3)


def test_an_objection_that_no_form_meets_ends_after_each_was_tried(server, ask):
    server.script = lambda call: Fault(
        400, "Bad response_format, stream, temperature or max_completion_tokens"
    )
    got = ask({"id": "compatible/m", "temperature": 1}, schema=SCHEMA)
    sent = [json.dumps(call.body) for call in server.calls]
    assert got.finish == "error" and len(sent) <= 7


def test_an_answer_that_comes_as_reasoning_is_asked_again_and_never_read(server):
    thought = chat({"content": "", "reasoning_content": '{"a": "draft"}'}, completion_tokens=9)
    server.script = lambda call: thought if "response_format" in call.body else ANSWER
    twice("compatible/m")
    assert len(server.calls) == 3

    server.script = lambda call: thought
    request = ModelRequest(ModelRef(id="compatible/m"), "", "Hi", 9, SCHEMA)
    got = through_gateway(lambda gateway: gateway.complete(request, Settings()))
    assert (got.text, got.usage.output_tokens) == ("", 18)


def test_a_gateway_that_streams_unless_told_not_to_is_told(server, ask):
    server.script = lambda call: Reply("Fine.", streams=call.body.get("stream", True))
    assert ask("compatible/m").text == "Fine." and server.calls[0].body["stream"] is False


@pytest.mark.parametrize("model", ["compatible/m", "anthropic/m", "openai/m", "gemini/m", "ollama/m"])
def test_behind_a_proxy_that_times_out_the_reply_is_streamed(model, server):
    server.script = lambda call: ANSWER if call.streams else Raw(b"<html>A timeout occurred</html>", 524)
    twice(model)
    assert [call.streams for call in server.calls] == [False, True, True]


def test_a_long_reply_streams_unless_the_server_will_not(server):
    def long(model):
        request = ModelRequest(ModelRef(id=model), "", "Hi", 32_000)
        return through_gateway(lambda gateway: gateway.complete(request, Settings())).finish

    assert long("anthropic/m") == "stop" and server.calls[0].streams
    server.script = refusing('"stream": true', "Your organization must be verified to stream this model.")
    assert long("openai/m") == "stop"


@pytest.mark.parametrize("wire", ["compatible", "anthropic", "openai", "gemini", "ollama"])
def test_a_stream_that_ends_early_is_no_answer_and_its_bill_is_unknown(wire, server, ask):
    server.script = lambda call: "Vote for Redis, or not."
    whole = json.loads(ask(f"{wire}/m").exchanges[0].response_body)
    content_type, (opening, _) = stream_of(wire, whole)
    server.script = in_turn(
        Raw(opening + b"\n{}\n" * (wire == "ollama"), headers={"content-type": content_type}), "Fine."
    )
    outcomes = []

    @asynccontextmanager
    async def around_call(one):
        yield
        outcomes.append(one.outcome and one.outcome.text)

    request = ModelRequest(ModelRef(id=f"{wire}/m"), "", "Hi", 9)
    got = through_gateway(lambda gateway: gateway.complete(request, Settings(), Hooks(around_call)))
    assert (got.text, outcomes) == ("Fine.", [None, "Fine."])


def test_an_error_inside_a_stream_is_retried_and_what_came_before_is_billed(server, ask):
    start = {"type": "message_start", "message": {"usage": {"input_tokens": 70}}}
    error = {"type": "error", "error": {"type": "overloaded_error", "message": "Overloaded"}}
    events = "".join(f"data: {json.dumps(event)}\n\n" for event in (start, error))
    server.script = in_turn(Raw(events.encode(), headers=STREAM), Reply("Fine.", input_tokens=70))
    got = ask("anthropic/m")
    assert (got.text, got.usage.input_tokens) == ("Fine.", 140)


@pytest.mark.parametrize(
    "fault",
    [
        Raw({"error": {"message": "Failed to generate JSON.", "code": "json_validate_failed"}}, 400),
        Raw({"error": {"message": "Overloaded", "type": "overloaded_error"}}, 400),
        Fault(403, "Rate limit exceeded"),
        Fault(402, "in_flight_budget_exhausted", {"retry-after": "0"}),
    ],
    ids=str,
)
def test_a_passing_failure_is_retried_whatever_its_status(fault, server, ask):
    server.script = in_turn(fault, ANSWER)
    assert ask("openrouter/a/b", schema=SCHEMA).finish == "stop" and server.calls[1].schema == SCHEMA


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (Fault(429, "Request too large for m on tokens per min"), "below the size of this one request"),
        (Fault(500, "This model's maximum context length is 4096 tokens"), "Shorten the context"),
    ],
)
def test_a_lasting_failure_is_final_whatever_its_status(fault, advice, server, ask):
    server.script = lambda call: fault
    assert advice in ask("openai/m").advice and len(server.calls) == 1


@pytest.mark.parametrize(
    ("usage", "billed"),
    [
        ({"completion_tokens_details": {"reasoning_tokens": 3000}}, 3100),
        ({"completion_tokens_details": {"reasoning_tokens": 60}, "total_tokens": 170}, 160),
        ({"completion_tokens_details": {"reasoning_tokens": 60}, "total_tokens": 110}, 100),
        ({"total_tokens": 910}, 900),
    ],
)
def test_reasoning_is_billed_once_wherever_it_is_counted(usage, billed, server, ask):
    server.script = lambda call: chat({"content": "Fine."}, prompt_tokens=10, completion_tokens=100, **usage)
    assert ask("compatible/m").usage.output_tokens == billed


def test_a_debate_goes_through_a_server_that_takes_no_schema(team):
    usual = debaters()

    def script(call):
        if "response_format" in call.body:
            return Fault(400, "response_format is not supported")
        call.schema = json.loads(call.prompt.rpartition("\n")[2])
        return usual(call)

    team.server.script = script
    team.spec(model="compatible/m")
    entry = team.run("--yes")
    assert entry["status"] == "passed" and "could not enforce" in str(entry["warnings"])


def test_each_try_is_wrapped_and_its_cap_can_be_lowered(server):
    server.script = in_turn(Fault(503), Fault(400, "No temperature"), Fault(kind="reset"), Reply("Fine."))
    seen, waits = [], []

    @asynccontextmanager
    async def around_call(one):
        one.max_tokens -= len(seen)
        await asyncio.sleep(0)
        yield
        seen.append(one.outcome and one.outcome.finish)

    request = ModelRequest(ModelRef(id="openai/m", temperature=1), "", "Hi", 9)
    hooks = Hooks(around_call, lambda seconds, reason: waits.append(reason))
    through_gateway(lambda gateway: gateway.complete(request, Settings(), hooks))
    assert seen == ["error", "error", None, "stop"] and len(waits) == 2
    assert [call.max_tokens for call in server.calls] == [9, 8, 7, 6]
