"""Gemini's generateContent."""

from dataclasses import replace
from urllib.parse import quote

from debatespec.providers.catalog import Provider
from debatespec.providers.outcomes import Finish, Request, Usage
from debatespec.providers.wires.common import (
    Json,
    Outgoing,
    Reading,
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


def build(request: Request, provider: Provider) -> Outgoing:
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
    )
    return Outgoing(path(model.name, "generateContent", provider), headers(provider), body)


def path(name: str, method: str, provider: Provider) -> str:
    # A spec chooses the name, and must not be able to steer the key to another path with it.
    return f"/{provider.api_version}/models/{quote(name.removeprefix('models/'), safe='')}:{method}"


def headers(provider: Provider) -> dict[str, str]:
    return {"x-goog-api-key": provider.key} if provider.key else {}


def continued(outgoing: Outgoing, token: str) -> Outgoing:
    return replace(outgoing, body={**outgoing.body, "continuationToken": token})


def read(body: Json) -> Reading:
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
    reading = finished(_FINISHES.get(reason, "error"), reason, text, usage, sources)
    return replace(
        reading, continuation=candidate["continuationToken"].text if reason == "CONTINUATION" else ""
    )
