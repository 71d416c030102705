"""Anthropic's Messages API."""

from debatespec.providers.catalog import Provider
from debatespec.providers.outcomes import Finish, Request, Usage
from debatespec.providers.wires.common import (
    Json,
    Outgoing,
    Reading,
    bearer,
    declared,
    finished,
    not_a_reply,
    sources_of,
)

# This version has no temperature, and no version has a seed.
VERSION = "2026-10-21"
_WEB_SEARCH = {"type": "web_search_20250305", "name": "web_search", "max_uses": 5}
_FINISHES: dict[str, Finish] = {
    "end_turn": "stop",
    "stop_sequence": "stop",
    "max_tokens": "truncated",
    "model_context_window_exceeded": "truncated",
    "refusal": "refusal",
}


def build(request: Request, provider: Provider) -> Outgoing:
    system = [{"type": "text", "text": request.shared, "cache_control": {"type": "ephemeral"}}]
    output = declared(
        effort=request.model.effort,
        format={"type": "json_schema", "schema": request.schema} if request.schema else None,
    )
    body = declared(
        model=request.model.name,
        max_tokens=request.max_tokens,
        system=system if request.shared.strip() else None,
        messages=[{"role": "user", "content": request.prompt}],
        output_config=output or None,
        tools=[_WEB_SEARCH] if request.search else None,
    )
    return Outgoing("/v1/messages", {**bearer(provider), "anthropic-version": VERSION}, body)


def read(body: Json) -> Reading:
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
    return finished(
        finish, ": ".join(filter(None, details)), "".join(parts), usage, sources_of(cited or found)
    )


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
