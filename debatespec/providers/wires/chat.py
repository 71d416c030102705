"""Chat Completions, as llama.cpp, vLLM, LM Studio, gateways and many hosts speak it."""

import re
from dataclasses import replace
from typing import Any

from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Completion, Finish, ModelRequest, Usage
from debatespec.providers.wires import streams, vectors
from debatespec.providers.wires.common import (
    Json,
    Outgoing,
    RequestChange,
    Shape,
    WireFormat,
    billed_output,
    declared,
    finished,
    named_schema,
    not_a_reply,
    sources_of,
)

_FINISHES: dict[str, Finish] = {
    "": "stop",  # some servers give no reason for a whole reply
    "stop": "stop",
    "eos": "stop",
    "eos_token": "stop",
    "end_turn": "stop",
    "stop_sequence": "stop",
    "length": "truncated",
    "max_tokens": "truncated",
    "model_length": "truncated",
    "content_filter": "refusal",
}
_REASONING = ("reasoning_content", "reasoning")
_OPENING_THOUGHT = re.compile(r"\s*<(think|thinking)>.*?(?:</\1>\s*|\Z)", re.DOTALL)
# Some chat templates open the tag themselves, so that only its end is in the reply.
_END_OF_THOUGHT = re.compile(r"^</think>$\s*", re.MULTILINE)


def build(request: ModelRequest, provider: Provider, shape: Shape) -> Outgoing:
    model = request.model
    body = declared(
        model=model.name,
        messages=messages(request),
        stream=shape.streams,  # some gateways stream unless told not to
        stream_options={"include_usage": True} if shape.streams else None,
        temperature=model.temperature,
        seed=model.seed,
        reasoning_effort=model.effort,
    )
    body["max_completion_tokens" if "newer_cap_name" in shape.changes else "max_tokens"] = request.max_tokens
    alternatives: tuple[RequestChange, ...] = ("newer_cap_name",)
    if request.schema:
        schema = {**named_schema(request), "strict": True}
        body["response_format"] = {"type": "json_schema", "json_schema": schema}
    elif request.wants_json and "no_json_mode" not in shape.changes:
        body["response_format"] = {"type": "json_object"}
        alternatives += ("no_json_mode",)
    return Outgoing("/chat/completions", body, {}, shape.streams, alternatives)


def messages(request: ModelRequest) -> list[dict[str, str]]:
    system = [{"role": "system", "content": request.shared}] if request.shared else []
    return [*system, {"role": "user", "content": request.prompt}]


def read(body: Json) -> Completion:
    choice = body["choices"].first
    message, reason = choice["message"], choice["finish_reason"].text
    usage, cost = _read_usage(body["usage"]), _reported_cost(body["usage"])
    content = message["content"]
    if refusal := message["refusal"].text:
        return finished("refusal", refusal, "", usage, cost=cost)
    finish = _FINISHES.get(reason.lower(), "error")
    if finish == "stop" and not (isinstance(content.value, str | list) or (reason and message)):
        return not_a_reply(usage)
    text = content.text or "".join(part["text"].text for part in content.of_type("text"))
    notes = [note["url_citation"] for note in message["annotations"]]
    sources = sources_of([*body["citations"], *body["search_results"], *notes])
    result = finished(finish, reason, without_thoughts(text), usage, sources, cost)
    if finish == "stop" and not text.strip() and any(message[name].text.strip() for name in _REASONING):
        return replace(result, only_reasoned=True)
    return result


def _read_usage(counts: Json) -> Usage:
    prompt, details = counts["prompt_tokens"].count, counts["prompt_tokens_details"]
    reasoning = (
        counts["completion_tokens_details"]["reasoning_tokens"].count or counts["reasoning_tokens"].count
    )
    return Usage(
        input_tokens=prompt,
        output_tokens=billed_output(
            prompt, counts["completion_tokens"].count, reasoning, counts["total_tokens"].count
        ),
        cached_tokens=details["cached_tokens"].count,
        cache_write_tokens=details["cache_write_tokens"].count,
        reasoning_tokens=reasoning,
        searches=counts["server_tool_use_details"]["web_search_requests"].count,
    )


def _reported_cost(counts: Json) -> float | None:
    cost = (counts["cost"]["total_cost"] if counts["cost"].fields else counts["cost"]).amount
    if counts["is_byok"].value is True:  # OpenRouter with the user's own key, where `cost` is only its fee
        upstream = counts["cost_details"]["upstream_inference_cost"].amount
        return None if upstream is None else upstream + (cost or 0)
    return cost


def assemble(events: list[Json]) -> tuple[Any, bool]:
    body: dict[str, Any] = {}
    choice: dict[str, Any] = {}
    for event in events:
        body |= {name: value for name, value in event.fields.items() if value}
        choice |= {name: value for name, value in event["choices"].first.fields.items() if value}
    deltas = [event["choices"].first["delta"] for event in events]
    texts = {
        name: "".join(delta[name].text for delta in deltas) for name in ("content", "refusal", *_REASONING)
    }
    message = {"role": "assistant", "content": "", **{name: text for name, text in texts.items() if text}}
    notes = [note.value for delta in deltas for note in delta["annotations"]]
    choice.pop("delta", None)
    choice["message"] = {**message, "annotations": notes} if notes else message
    return {**body, "choices": [choice]}, "finish_reason" in choice or streams.DONE in events


def without_thoughts(text: str) -> str:
    """Only thoughts that open the reply go: an argument may well mention the tag."""
    if thought := _OPENING_THOUGHT.match(text):
        return text[thought.end() :]
    end = _END_OF_THOUGHT.search(text)
    return text[end.end() :] if end and "<think>" not in text[: end.start()] else text


FORMAT = WireFormat(build, read, assemble, embed=vectors.builder("/embeddings"))
