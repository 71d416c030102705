"""OpenAI's Responses API."""

from debatespec.providers.catalog import Provider
from debatespec.providers.outcomes import Finish, Request, Usage
from debatespec.providers.wires.common import (
    Json,
    Outgoing,
    Reading,
    bearer,
    declared,
    finished,
    named_schema,
    not_a_reply,
    sources_of,
)

_INCOMPLETE: dict[str, Finish] = {"content_filter": "refusal", "steered": "error"}


def build(request: Request, provider: Provider) -> Outgoing:
    model = request.model
    body = declared(
        model=model.name,
        instructions=request.shared or None,
        input=request.prompt,
        max_output_tokens=request.max_tokens,
        store=False,
        temperature=model.temperature,
        reasoning={"effort": model.effort} if model.effort else None,
        tools=[{"type": "web_search"}] if request.search else None,
    )
    if request.schema:
        body["text"] = {"format": {"type": "json_schema", **named_schema(request), "strict": True}}
    return Outgoing("/responses", {**bearer(provider), **provider.account_headers}, body)


def read(body: Json) -> Reading:
    counts = body["usage"]
    usage = Usage(
        input_tokens=counts["input_tokens"].count,
        output_tokens=counts["output_tokens"].count,
        cached_tokens=counts["input_tokens_details"]["cached_tokens"].count,
        cache_write_tokens=counts["input_tokens_details"]["cache_write_tokens"].count,
        reasoning_tokens=counts["output_tokens_details"]["reasoning_tokens"].count,
        searches=len(body["output"].of_type("web_search_call")),
    )
    return read_output(body, usage, [])


def read_output(body: Json, usage: Usage, pages: list[Json], cost: float | None = None) -> Reading:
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
