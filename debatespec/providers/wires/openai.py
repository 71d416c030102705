"""OpenAI's Responses API."""

import re
from typing import Any

from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Completion, Finish, ModelRequest, Usage
from debatespec.providers.wires import vectors
from debatespec.providers.wires.common import (
    Json,
    Outgoing,
    Shape,
    WireFormat,
    billed_output,
    declared,
    finished,
    named_schema,
    not_a_reply,
    sources_of,
)

CACHE_SECONDS = 1790  # thirty minutes, less the time that a request takes to arrive
_INCOMPLETE: dict[str, Finish] = {"content_filter": "refusal", "steered": "error"}


def build(request: ModelRequest, provider: Provider, shape: Shape) -> Outgoing:
    model, limit = request.model, provider.maker.search
    is_newer = bills_cache_writes(model.name)
    # A deployment's name tells nothing of its model, so it gets the cache's fields only when they would pay.
    sets_cache = (
        shape.marks_cache if is_newer is None else is_newer
    ) and "no_cache_fields" not in shape.changes
    mark = {"mode": "explicit"} if sets_cache and shape.marks_cache else None
    # Not `instructions`, which newer models read after the input and so never cache.
    shared = declared(type="input_text", text=request.shared, prompt_cache_breakpoint=mark)
    body = declared(
        model=model.name,
        input=[
            *([{"role": "developer", "content": [shared]}] if request.shared else []),
            {"role": "user", "content": request.prompt},
        ],
        max_output_tokens=request.max_tokens,
        store=False,
        stream=shape.streams,
        # Left implicit, every request would pay to write its own last message, which none reads again.
        prompt_cache_options={"mode": "explicit"} if sets_cache else None,
        temperature=model.temperature,
        reasoning={"effort": model.effort} if model.effort else None,
    )
    if request.search and limit:
        body |= {
            "tools": [{"type": "web_search"}],
            "max_tool_calls": limit.searches,
            "include": ["web_search_call.action.sources"],
        }
    if request.schema:
        body["text"] = {"format": {"type": "json_schema", **named_schema(request), "strict": True}}
    return Outgoing("/responses", body, {}, shape.streams, ("no_cache_fields",) if sets_cache else ())


def bills_cache_writes(model: str) -> bool | None:
    """True from GPT-5.6, which also has the fields to choose what is written. None for an unknown name."""
    if version := re.search(r"gpt-(\d)(?:\.(\d+))?", model):
        return (int(version[1]), int(version[2] or 0)) >= (5, 6)
    return False if re.match(r"o\d|gpt-oss", model) else None


def read(body: Json) -> Completion:
    counts, actions = body["usage"], [call["action"] for call in body["output"].of_type("web_search_call")]
    prompt, reasoning = (
        counts["input_tokens"].count,
        counts["output_tokens_details"]["reasoning_tokens"].count,
    )
    usage = Usage(
        input_tokens=prompt,
        output_tokens=billed_output(
            prompt, counts["output_tokens"].count, reasoning, counts["total_tokens"].count
        ),
        cached_tokens=counts["input_tokens_details"]["cached_tokens"].count,
        cache_write_tokens=counts["input_tokens_details"]["cache_write_tokens"].count,
        reasoning_tokens=reasoning,
        searches=sum(action["type"].text not in ("open_page", "find_in_page") for action in actions),
    )
    is_cited = any(part["annotations"] for item in body["output"] for part in item["content"])
    consulted = [page for action in actions for page in action["sources"]]
    return read_output(body, usage, [] if is_cited else consulted)


def read_output(body: Json, usage: Usage, pages: list[Json], cost: float | None = None) -> Completion:
    """The part that Perplexity's format shares."""
    status = body["status"].text
    messages = [item for item in body["output"].of_type("message") if item["phase"].text != "commentary"]
    parts = [part for message in messages for part in message["content"]]
    text = "".join(part["text"].text for part in parts if part["type"].text == "output_text")
    sources = sources_of([*pages, *(note for part in parts for note in part["annotations"])])
    if refusals := [part["refusal"].text for part in parts if part["type"].text == "refusal"]:
        return finished("refusal", " ".join(refusals), "", usage, cost=cost)
    if status == "incomplete":
        reason = body["incomplete_details"]["reason"].text
        return finished(_INCOMPLETE.get(reason, "truncated"), reason, text, usage, sources, cost)
    if not status or (status == "completed" and not isinstance(body["output"].value, list)):
        return not_a_reply(usage)
    return finished("stop" if status == "completed" else "error", status, text, usage, sources, cost)


def assemble(events: list[Json]) -> tuple[Any, bool]:
    """The last event holds the whole reply, though some gateways leave its output to the events before."""
    ends = ("response.completed", "response.incomplete", "response.failed")
    last = next((event["response"] for event in reversed(events) if event["type"].text in ends), Json())
    items = [event["item"].value for event in events if event["type"].text == "response.output_item.done"]
    return {**last.fields, "output": last["output"].value or items}, bool(last)


FORMAT = WireFormat(
    build,
    read,
    assemble,
    embed=vectors.builder("/embeddings"),
    cache_seconds=lambda model: CACHE_SECONDS,
    first_output=b"response.output_",
)
