"""Embedding requests: Gemini's own format, and OpenAI's, which the other servers share."""

import math
from collections.abc import Sequence

from debatespec.providers.catalog import Provider
from debatespec.providers.outcomes import Completion, Usage
from debatespec.providers.wires import chat, gemini
from debatespec.providers.wires.common import Json, Outgoing, Reading, bearer


def build(name: str, texts: Sequence[str], provider: Provider) -> Outgoing:
    if provider.wire == "gemini":
        model = f"models/{name.removeprefix('models/')}"
        requests = [{"model": model, "content": {"parts": [{"text": text}]}} for text in texts]
        path = gemini.path(name, "batchEmbedContents", provider)
        return Outgoing(path, gemini.headers(provider), {"requests": requests})
    headers = {**bearer(provider), **provider.account_headers}
    return Outgoing(chat.path("/embeddings", provider), headers, {"model": name, "input": list(texts)})


def read(body: Json, expected: int) -> Reading:
    rows = [item["values"] for item in body["embeddings"]]
    rows += [item["embedding"] for item in sorted(body["data"], key=lambda item: item["index"].count)]
    vectors = tuple(map(_vector, rows))
    usage = Usage(
        input_tokens=body["usage"]["prompt_tokens"].count or body["usageMetadata"]["promptTokenCount"].count
    )
    cost = body["usage"]["cost"].amount
    if len(vectors) == expected and all(map(any, vectors)) and len(set(map(len, vectors))) == 1:
        return Reading(Completion("stop", vectors=vectors, usage=usage, reported_cost=cost))
    problem = "the server's answer does not hold one usable vector for each text"
    return Reading(Completion("error", usage=usage, reported_cost=cost, problem=problem), retry=not rows)


def _vector(row: Json) -> tuple[float, ...]:
    values = row.value if isinstance(row.value, list) else []
    if all(type(value) in (int, float) and abs(value) < 1e100 and math.isfinite(value) for value in values):
        return tuple(map(float, values))
    return ()
