"""Anthropic's Messages API."""

from dataclasses import replace
from typing import Any
from urllib.parse import quote

from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Completion, Finish, ModelRequest, Usage
from debatespec.providers.wires.common import (
    Json,
    Outgoing,
    Shape,
    WireFormat,
    declared,
    finished,
    not_a_reply,
    sources_of,
)

# This version has no temperature, and no version has a seed.
VERSION = "2026-10-21"
CACHE_SECONDS = 290  # five minutes, less the time that a request takes to arrive
_FINISHES: dict[str, Finish] = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "refusal": "refusal",
}


def build(request: ModelRequest, provider: Provider, shape: Shape) -> Outgoing:
    mark = {"type": "ephemeral"} if shape.marks_cache else None
    output = declared(
        effort=request.model.effort,
        format={"type": "json_schema", "schema": request.schema} if request.schema else None,
    )
    limit = provider.maker.search
    search = {"type": "web_search_20250305", "name": "web_search", "max_uses": limit and limit.searches}
    so_far = [block for leg in shape.earlier for block in leg]
    body = declared(
        model=request.model.name,
        max_tokens=request.max_tokens,
        stream=shape.streams,
        system=[declared(type="text", text=request.shared, cache_control=mark)]
        if request.shared.strip()
        else None,
        messages=[
            {"role": "user", "content": request.prompt},
            *([{"role": "assistant", "content": so_far}] if so_far else []),
        ],
        output_config=output or None,
        tools=[search] if request.search else None,
    )
    path = "/v1/messages"
    if provider.is_vertex:
        method = "streamRawPredict" if shape.streams else "rawPredict"
        path = f"/publishers/anthropic/models/{quote(body.pop('model'), safe='@')}:{method}"
        body["anthropic_version"] = provider.headers.get("anthropic-version", VERSION)
    headers = {"anthropic-version": VERSION}
    return Outgoing(path, body, headers, shape.streams, ("no_cache_fields",) if mark else ())


def read(body: Json) -> Completion:
    usage, reason = read_usage(body["usage"]), body["stop_reason"].text
    if not reason or not isinstance(body["content"].value, list):
        return not_a_reply(usage)
    parts: list[str] = []
    for block in body["content"]:
        if block["type"].text == "web_search_tool_result":
            parts.clear()  # what came before a search only announced it
        elif block["type"].text == "text":
            parts.append(block["text"].text)
    cited = [citation for block in body["content"] for citation in block["citations"]]
    found = [page for block in body["content"].of_type("web_search_tool_result") for page in block["content"]]
    details = [reason, body["stop_details"]["category"].text, body["stop_details"]["explanation"].text]
    finish = _FINISHES.get(reason, "error")
    text = "".join(parts) if finish != "error" else ""
    result = finished(finish, ": ".join(filter(None, details)), text, usage, sources_of(cited or found))
    if reason == "pause_turn":  # a long search, which goes on when its content is sent back
        return replace(result, continuation=body["content"].value, max_retries=0)
    return result


def read_usage(usage: Json) -> Usage:
    cached, written = usage["cache_read_input_tokens"].count, usage["cache_creation_input_tokens"].count
    return Usage(
        input_tokens=usage["input_tokens"].count + cached + written,
        output_tokens=usage["output_tokens"].count,
        cached_tokens=cached,
        cache_write_tokens=written,
        reasoning_tokens=usage["output_tokens_details"]["thinking_tokens"].count,
        searches=usage["server_tool_use"]["web_search_requests"].count,
    )


def assemble(events: list[Json]) -> tuple[Any, bool]:
    message: dict[str, Any] = {}
    usage: dict[str, Any] = {}
    blocks: list[tuple[Json, list[Json]]] = []
    for event in events:
        match event["type"].text:
            case "message_start":
                message, usage = dict(event["message"].fields), dict(event["message"]["usage"].fields)
            case "content_block_start":
                blocks.append((event["content_block"], []))
            case "content_block_delta" if event["index"].count < len(blocks):
                blocks[event["index"].count][1].append(event["delta"])
            case "message_delta":
                message |= event["delta"].fields
                usage |= declared(**event["usage"].fields)
    content = [_block(start, deltas) for start, deltas in blocks]
    return {**message, "content": content, "usage": usage}, bool(message.get("stop_reason"))


def _block(start: Json, deltas: list[Json]) -> dict[str, Any]:
    block = dict(start.fields)
    for name in ("text", "thinking", "signature"):
        if more := "".join(delta[name].text for delta in deltas):
            block[name] = start[name].text + more
    if arguments := "".join(delta["partial_json"].text for delta in deltas):
        block["input"] = Json.parse(arguments).fields
    if citations := [delta["citation"].value for delta in deltas if delta["citation"]]:
        block["citations"] = citations
    return block


FORMAT = WireFormat(
    build, read, assemble, cache_seconds=lambda model: CACHE_SECONDS, first_output=b"content_block_start"
)
