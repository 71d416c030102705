"""Gemini's generateContent."""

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
        input_tokens=counts["promptTokenCount"].count + counts["toolUsePromptTokenCount"].count,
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
    pages = [chunk["web"] for chunk in grounding["groundingChunks"]]
    sources = sources_of([*pages, *candidate["citationMetadata"]["citationSources"]], "uri")
    result = finished(_FINISHES.get(reason, "error"), reason, text, usage, sources)
    return replace(
        result, continuation=candidate["continuationToken"].text if reason == "CONTINUATION" else ""
    )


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
