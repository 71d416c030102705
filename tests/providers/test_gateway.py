import asyncio
import gzip
import json
import socket
import threading

import pytest

from debatespec.providers.gateway import Gateway
from debatespec.providers.outcomes import ModelRequest
from debatespec.providers.transport import MAX_REPLY_BYTES
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings
from tests.support.standin import KEY, Fault, Raw, Reply, StandIn


def in_turn(*answers):
    remaining = iter(answers)
    return lambda call: next(remaining)


def at_once(count, rounds=1, **provider):
    async def main():
        request, settings = (
            ModelRequest(ModelRef(id="openai/m"), "", "Hi", 9),
            Settings(providers={"openai": provider}),
        )
        async with Gateway() as gateway:
            for _ in range(rounds):
                done = await asyncio.gather(*(gateway.complete(request, settings) for _ in range(count)))
        return {completion.finish for completion in done}

    return asyncio.run(main())


@pytest.mark.parametrize(
    "fault",
    [
        *map(Fault, (408, 429, 500, 529)),
        *(Fault(kind=kind) for kind in ("reset", "cut", "garbage")),
        Fault(400, headers={"x-should-retry": "true"}),
        Raw({"error": {"code": 502, "message": "Upstream"}}),
        Raw(b"[" * 100_000),
        Raw(b"not gzip", headers={"content-encoding": "gzip"}),
        Raw({"choices": 3}),
    ],
    ids=lambda fault: str(fault)[:30],
)
def test_a_passing_fault_is_retried_and_leaves_no_trace(fault, server, ask):
    server.script = in_turn(fault, "Fine.")
    got = ask("openrouter/a/b")
    assert (got.finish, got.text, [each.status for each in got.exchanges]) == ("stop", "Fine.", [200])


@pytest.mark.parametrize("kind", ["hang", "trickle"])
def test_the_deadline_covers_the_whole_request(kind, server, ask):
    server.script = lambda call: Fault(kind=kind)
    got = ask("openai/m", {"providers": {"openai": {"timeout": 0.2, "retries": 1}}})
    assert got.problem == "timed out after 0.2 s (2 tries)" and "providers.openai.timeout" in got.advice


@pytest.mark.parametrize(
    ("model", "fault", "advice"),
    [
        ("openai/m", Fault(401), "OPENAI_API_KEY"),
        ("anthropic/m", Fault(404), "retired"),
        ("ollama/m:1b", Fault(404, "model 'm:1b' not found"), "ollama pull m:1b"),
        ("openrouter/a/b", Fault(402), "credit"),
        ("openai/m", Fault(400, "Unsupported: 'reasoning.effort'"), "`effort`"),
        ("openai/m", Fault(500, headers={"x-should-retry": "false"}), "later"),
        ("openai/m", Fault(429, headers={"retry-after": "7200"}), "120 minutes"),
        ("openai/m", Fault(429, headers={"retry-after": "Fri, 01 Jan 2100 00:00:00 GMT"}), "minutes"),
        ("openai/m", Fault(307, headers={"location": "/openai/v1/responses"}), "OPENAI_BASE_URL"),
        ("gemini/m", Raw({"error": {"details": [{"violations": [{"quotaId": "XPerDay"}]}]}}, 429), "quota"),
    ],
)
def test_a_final_fault_is_not_retried(model, fault, advice, server, ask):
    server.script = lambda call: fault
    got = ask(model)
    assert (got.finish, len(server.calls)) == ("error", 1)
    assert f"HTTP {fault.status}" in got.problem and advice in got.advice


@pytest.mark.parametrize("hint", [{"retry-after": "0.2"}, {"retry-after-ms": "200", "retry-after": "9999"}])
def test_a_wait_hint_is_obeyed(hint, server, ask):
    server.script = in_turn(Fault(429, headers=hint), "Fine.")
    assert ask("anthropic/m").finish == "stop"
    assert server.calls[1].started - server.calls[0].ended >= 0.19


def test_a_billed_failure_stays_in_the_bill(server, ask):
    failure = {"status": "failed", "error": {"code": "server_error"}, "usage": {"output_tokens": 40}}
    server.script = in_turn(Raw(failure), Reply("Fine.", output_tokens=2))
    got = ask("openai/m")
    assert (got.finish, got.usage.output_tokens, len(got.exchanges)) == ("stop", 42, 2)


def test_a_stopped_ollama_says_how_to_start_it(ask, monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OLLAMA_HOST", f":{unheard.getsockname()[1]}")
        assert "ollama serve" in ask("ollama/m", {"providers": {"ollama": {"retries": 0}}}).advice


@pytest.mark.parametrize("packed", [False, True])
def test_an_oversized_reply_is_refused(packed, server, ask):
    body = b" " * (MAX_REPLY_BYTES + 1)
    server.script = lambda _: (
        Raw(gzip.compress(body, 1), headers={"content-encoding": "gzip"}) if packed else Raw(body)
    )
    assert "16 MiB" in ask("openai/m").problem and len(server.calls) == 1


def test_160_calls_are_in_flight_together_and_reuse_their_connections(server):
    everyone = threading.Barrier(160, timeout=60)
    server.script = lambda call: str(everyone.wait())
    assert at_once(160, rounds=2, concurrency=160, retries=0) == {"stop"}
    assert len(server.connections) == 160


def test_a_queued_calls_deadline_starts_when_it_is_sent(server):
    server.script = lambda call: Reply("Fine.", delay=0.1)
    assert at_once(15, concurrency=1, timeout=1.4, retries=0) == {"stop"}
    assert all(one.ended <= other.started for one, other in zip(server.calls, server.calls[1:], strict=False))


def test_a_proxy_serves_remote_hosts_and_not_loopback(server, ask, monkeypatch):
    with StandIn(lambda call: "By proxy.") as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "other.invalid")
        monkeypatch.setenv("OPENAI_BASE_URL", "http://models.invalid/v1")
        assert (ask("openai/m").text, ask("ollama/m").text) == ("By proxy.", "A synthetic reply.")


@pytest.mark.parametrize("echo", [KEY, f"{KEY[:5]}****{KEY[-4:]}", f"{KEY[:6]}...{KEY[-4:]}", KEY[4:]])
def test_an_echoed_key_is_scrubbed(echo, server, ask):
    for answer in (Fault(401, f"Bad key {echo}."), Reply(f"Key {echo}.", sources=[f"https://a.test/{echo}"])):
        server.script = in_turn(answer)
        got = ask("openai/m", shared=f"A context with {KEY}")
        assert KEY[-4:] not in repr((got.text, got.problem, got.sources, got.exchanges[0].response_body))
        assert KEY not in repr(got) and "[redacted]" in got.text + got.problem


def test_a_key_escaped_inside_the_replys_json_is_scrubbed(server, ask):
    server.script = lambda call: '{"a": "' + "".join(f"\\u{ord(char):04x}" for char in KEY) + '"}'
    got = ask("compatible/m")
    assert json.loads(got.text) == {"a": "[redacted]"}
    assert json.loads(got.exchanges[0].response_body)["choices"][0]["message"]["content"] == got.text


@pytest.mark.parametrize("key", ["x", "test", "ollama", "1234", "dummy-key-test"])
def test_a_placeholder_key_leaves_the_reply_alone(key, server, ask, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", key)
    text = "A **test** of ollama at 10x, x = 1234..."
    server.script = lambda call: text
    got = ask("openai/m")
    assert got.text == text and text in got.exchanges[0].response_body


def test_a_login_in_the_base_url_is_used_and_not_recorded(server, ask, monkeypatch):
    monkeypatch.setenv("OLLAMA_HOST", server.url.replace("//", "//me:hunter22@") + "/ollama")
    got = ask("ollama/m")
    assert server.calls[0].headers["authorization"].startswith("Basic ") and "hunter22" not in repr(got)


def test_lone_surrogates_do_not_survive(server, ask):
    server.script = lambda call: "a\ud800b"
    got = ask("openai/m", prompt="c\udfffd")
    assert (got.text, server.calls[0].prompt) == ("a\ufffdb", "c\ufffdd")
    assert "a\ufffdb" in got.exchanges[0].response_body


def test_a_prompt_past_the_declared_window_is_not_sent(server, ask):
    got = ask("compatible/m", {"providers": {"compatible": {"context_window": 1000}}}, shared="word " * 1000)
    assert "context_window" in got.problem and not server.calls
