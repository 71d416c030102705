"""Ollama's own API. Its Chat Completions can neither size the window nor forbid a cut."""

from dataclasses import replace
from typing import Any

from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Completion, Finish, ModelRequest, Usage
from debatespec.providers.wires import chat, vectors
from debatespec.providers.wires.common import (
    Json,
    LookUp,
    Outgoing,
    Shape,
    WindowSizes,
    WireFormat,
    declared,
    finished,
    not_a_reply,
)

_FINISHES: dict[str, Finish] = {"": "stop", "stop": "stop", "length": "truncated"}


def build(request: ModelRequest, provider: Provider, shape: Shape) -> Outgoing:
    model = request.model
    options = declared(
        num_ctx=shape.window, num_predict=request.max_tokens, temperature=model.temperature, seed=model.seed
    )
    body = declared(
        model=model.name,
        messages=chat.messages(request),
        format=request.schema,
        think=False if model.effort == "none" else model.effort,
        options=options,
        truncate=False,
        shift=False,
        stream=shape.streams,
    )
    return Outgoing("/api/chat", body, streams=shape.streams)


def read(body: Json) -> Completion:
    usage = Usage(input_tokens=body["prompt_eval_count"].count, output_tokens=body["eval_count"].count)
    message, reason = body["message"], body["done_reason"].text
    if body["done"].value is not True or not message:
        return not_a_reply(usage)
    text = chat.without_thoughts(message["content"].text)
    result = finished(_FINISHES.get(reason, "error"), reason, text, usage)
    only_reasoned = reason == "stop" and not text.strip() and bool(message["thinking"].text.strip())
    return replace(result, only_reasoned=only_reasoned)


def assemble(events: list[Json]) -> tuple[Any, bool]:
    message = {
        name: "".join(each["message"][name].text for each in events) for name in ("content", "thinking")
    }
    return {**events[-1].fields, "message": {"role": "assistant", **message}}, bool(events[-1]["done"])


async def window_sizes(model: str, look_up: LookUp) -> WindowSizes:
    names = (model.lower(), f"{model.lower()}:latest")
    loaded = [
        each for each in (await look_up("/api/ps", None))["models"] if each["name"].text.lower() in names
    ]
    facts = (await look_up("/api/show", {"model": model}))["model_info"]
    largest = facts[f"{facts['general.architecture'].text}.context_length"].count
    return WindowSizes(max((each["context_length"].count for each in loaded), default=0), largest)


FORMAT = WireFormat(
    build,
    read,
    assemble,
    embed=vectors.builder("/v1/embeddings"),
    takes_bounds=True,
    window_sizes=window_sizes,
)
