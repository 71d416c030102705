"""Ollama's window, on a synthetic stand-in that cuts, refuses and stops as Ollama does."""

import json

import pytest

from debatespec.providers import catalog
from debatespec.providers.outcomes import ModelRequest, Usage
from debatespec.providers.prices import cost_of
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings
from tests.providers.conftest import through_gateway
from tests.providers.test_wires import SCHEMA
from tests.support.standin import Fault, Reply


def serve(server, *, loaded=0, largest=131_072, per_token=4, reply_tokens=100, obeys=True):
    """With `obeys` off, the request's window and flags are lost on the way, as through `/v1`."""
    facts = {"general.architecture": "llama", "llama.context_length": largest}
    server.pages["/ollama/api/show"] = {"model_info": facts}
    server.pages["/ollama/api/ps"] = {
        "models": [{"name": "m:latest", "context_length": loaded}] * bool(loaded)
    }

    def script(call):
        body = call.body if obeys else {}
        window, tokens = (
            min(body.get("options", {}).get("num_ctx", 4096), largest),
            len(call.text) // per_token,
        )
        if tokens > window:
            if body.get("truncate") is False:
                return Fault(400, "the input length exceeds the context length")
            return Reply("From half a prompt.", input_tokens=window // 2 + 2)
        if tokens + reply_tokens > window and body.get("shift") is False:
            return Reply("Cut", "truncated", input_tokens=tokens, output_tokens=window - tokens)
        return Reply("Fine.", input_tokens=tokens, output_tokens=reply_tokens)

    server.script = script


def run(*words, max_tokens=1000, model="ollama/m", **provider):
    settings = Settings(providers={"ollama": provider})

    async def use(gateway):
        requests = [ModelRequest(ModelRef(id=model), "the " * count, "Hi", max_tokens) for count in words]
        return [await gateway.complete(request, settings) for request in requests]

    return through_gateway(use)


def windows(server):
    return [call.body["options"]["num_ctx"] for call in server.calls]


def test_a_long_context_gets_a_window_that_holds_it_and_the_models_own_sampling(server):
    serve(server, loaded=4096)
    [reply] = run(31_761, max_tokens=4000)
    assert (reply.text, reply.usage.input_tokens) == ("Fine.", 31_762)
    assert server.calls[0].body["options"] == {"num_ctx": 65_536, "num_predict": 4000}


@pytest.mark.parametrize(
    ("loaded", "sizes"),
    [(0, [8192, 8192, 32_768, 32_768]), (5000, [5000, 5000, 32_768, 32_768]), (40_000, [40_000] * 4)],
)
def test_the_window_keeps_what_is_loaded_and_only_grows(loaded, sizes, server):
    serve(server, loaded=loaded)
    run(500, 2500, 15_000, 500)
    assert windows(server) == sizes


@pytest.mark.parametrize("words", [2030, 2500])
def test_text_that_takes_more_tokens_than_expected_is_asked_again_in_a_larger_window(words, server):
    serve(server, per_token=1)
    assert run(words)[0].text == "Fine." and windows(server) == [8192, 16_384]


@pytest.mark.parametrize("words", [8150, 9000, 31_761])
def test_what_the_model_cannot_hold_fails_and_says_so(words, server):
    serve(server, largest=8192)
    [reply] = run(words)
    assert (reply.finish, reply.text, windows(server)) == ("error", "", [8192])
    assert "8,192-token window" in reply.problem and "Shorten the context" in reply.advice


@pytest.mark.parametrize("model", ["ollama/m", "compatible/m"])
@pytest.mark.parametrize("words", [4200, 31_761])
def test_a_cut_to_half_the_window_is_caught_even_where_it_cannot_be_forbidden(model, words, server):
    serve(server, obeys=False)
    [reply] = run(words, model=model)
    assert (reply.finish, reply.text) == ("error", "") and "2,050 tokens" in reply.problem


def test_a_declared_window_is_kept(server):
    serve(server, loaded=40_000)
    assert [reply.finish for reply in run(500, 5950, context_window=6000)] == ["stop", "error"]
    assert windows(server) == [6000, 6000]


@pytest.mark.parametrize(("effort", "think"), [("none", False), ("low", "low"), (None, None)])
def test_effort_becomes_think(effort, think, server, ask):
    ask({"id": "ollama/m", "effort": effort})
    assert server.calls[0].body.get("think") == think


@pytest.mark.parametrize("name", ["gpt-oss:120b-cloud", "glm-5:cloud"])
def test_a_cloud_model_is_neither_local_nor_free_and_reads_its_schema(name, server, ask):
    assert catalog.recipient(ModelRef(id=f"ollama/{name}"), Settings()).startswith("Ollama's cloud")
    assert cost_of(f"ollama/{name}", Usage(1, 1), Settings()) is None
    ask(f"ollama/{name}", schema=SCHEMA)
    assert json.dumps(SCHEMA) in server.calls[0].prompt


def test_a_window_that_the_memory_cannot_hold_names_the_setting(server):
    server.script = lambda call: Fault(500, "model requires more system memory (19 GiB) than is available")
    assert "providers.ollama.context_window" in run(10, retries=0)[0].advice
