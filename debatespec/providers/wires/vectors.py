"""Embeddings: OpenAI's request, which most servers share, and any maker's reply."""

import math
from collections.abc import Callable, Sequence

from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Completion, Usage
from debatespec.providers.wires.common import FEW_RETRIES, Json, Outgoing


def builder(path: str) -> Callable[[str, Sequence[str], Provider], Outgoing]:
    return lambda model, texts, provider: Outgoing(path, {"model": model, "input": list(texts)})


def read(body: Json, expected: int) -> Completion:
    rows = [item["values"] for item in body["embeddings"]]
    rows += [item["embedding"] for item in sorted(body["data"], key=lambda item: item["index"].count)]
    vectors = tuple(map(_vector, rows))
    usage = Usage(
        input_tokens=body["usage"]["prompt_tokens"].count or body["usageMetadata"]["promptTokenCount"].count
    )
    cost = body["usage"]["cost"].amount
    if len(vectors) == expected and all(map(any, vectors)) and len(set(map(len, vectors))) == 1:
        return Completion("stop", vectors=vectors, usage=usage, reported_cost=cost)
    problem = "the server's answer does not hold one usable vector for each text"
    max_retries = 0 if rows else FEW_RETRIES
    return Completion("error", usage=usage, reported_cost=cost, problem=problem, max_retries=max_retries)


def _vector(row: Json) -> tuple[float, ...]:
    values = row.value if isinstance(row.value, list) else []
    if all(type(value) in (int, float) and abs(value) < 1e100 and math.isfinite(value) for value in values):
        return tuple(map(float, values))
    return ()
