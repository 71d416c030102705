"""Gemini's generateContent."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from debatespec.providers.endpoints import Provider, variable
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

_DOMAIN = re.compile(r"([\w-]+\.)+[\w-]{2,}")
_FINISHES: dict[str, Finish] = {
    "STOP": "stop",
    "MAX_TOKENS": "truncated",
    "SAFETY": "blocked",
    "RECITATION": "blocked",
    "BLOCKLIST": "blocked",
    "PROHIBITED_CONTENT": "blocked",
    "SPII": "blocked",
    "ESCALATION": "blocked",
    "MODEL_ARMOR": "blocked",
    "PUP_LIMITED_DISABLED": "blocked",
}


def build(request: ModelRequest, provider: Provider, shape: Shape) -> Outgoing:
    model = request.model
    config = declared(
        maxOutputTokens=request.max_tokens,
        temperature=model.temperature,
        seed=model.seed,
        thinkingConfig={"thinkingLevel": model.effort.upper()} if model.effort else None,
    )
    if request.schema:
        config |= {"responseMimeType": "application/json", "responseJsonSchema": request.schema}
    body = declared(
        systemInstruction={"parts": [{"text": request.shared}]} if request.shared else None,
        contents=[{"role": "user", "parts": [{"text": request.prompt}]}],
        generationConfig=config,
        tools=[{"googleSearch": {}}] if request.search else None,
        continuationToken=shape.earlier[-1] if shape.earlier else None,
    )
    method = "streamGenerateContent?alt=sse" if shape.streams else "generateContent"
    return Outgoing(_path(model.name, method, provider), body, streams=shape.streams)


def embed(model: str, texts: Sequence[str], provider: Provider) -> Outgoing:
    name = f"models/{model.removeprefix('models/')}"
    requests = [{"model": name, "content": {"parts": [{"text": text}]}} for text in texts]
    return Outgoing(_path(model, "batchEmbedContents", provider), {"requests": requests})


def _path(model: str, method: str, provider: Provider) -> str:
    root = "publishers/google" if provider.is_vertex else variable("GOOGLE_GENAI_API_VERSION") or "v1beta"
    # A spec chooses the name, and must not be able to steer the key to another path with it.
    return f"/{root}/models/{quote(model.removeprefix('models/'), safe='')}:{method}"


def read(body: Json) -> Completion:
    candidate, counts = body["candidates"].first, body["usageMetadata"]
    grounding = candidate["groundingMetadata"]
    usage = Usage(
        input_tokens=counts["promptTokenCount"].count,  # the search's results are counted apart, and are free
        output_tokens=counts["candidatesTokenCount"].count + counts["thoughtsTokenCount"].count,
        cached_tokens=counts["cachedContentTokenCount"].count,
        reasoning_tokens=counts["thoughtsTokenCount"].count,
        searches=len(list(grounding["webSearchQueries"])),
    )
    if blocked := body["promptFeedback"]["blockReason"].text:
        return finished("blocked", blocked, "", usage)
    if not (reason := candidate["finishReason"].text):
        return not_a_reply(usage)
    text = "".join(part["text"].text for part in candidate["content"]["parts"] if not part["thought"])
    pages = [_lasting(chunk["web"]) for chunk in grounding["groundingChunks"]]
    sources = sources_of([*pages, *candidate["citationMetadata"]["citationSources"]], "uri")
    result = finished(_FINISHES.get(reason, "error"), reason, text, usage, sources)
    token = candidate["continuationToken"].text if reason == "CONTINUATION" else ""
    return replace(result, continuation=token, max_retries=0) if token else result


def _lasting(page: Json) -> Json:
    """Google links to a page through an address that soon expires. Its title is usually the page's domain."""
    if "/grounding-api-redirect/" not in page["uri"].text:
        return page
    domain = next(filter(_DOMAIN.fullmatch, (page["domain"].text, page["title"].text)), None)
    return Json(domain and {"uri": f"https://{domain}", "title": page["title"].text})


def assemble(events: list[Json]) -> tuple[Any, bool]:
    body: dict[str, Any] = {}
    candidate: dict[str, Any] = {}
    parts: list[Any] = []
    for event in events:
        body |= event.fields
        candidate |= event["candidates"].first.fields
        parts += [part.value for part in event["candidates"].first["content"]["parts"]]
    is_whole = "finishReason" in candidate or bool(Json(body)["promptFeedback"]["blockReason"])
    return {**body, "candidates": [{**candidate, "content": {"role": "model", "parts": parts}}]}, is_whole


FORMAT = WireFormat(build, read, assemble, embed=embed)
