"""Embeddings: OpenAI's request, which most servers share, and any maker's reply."""

import math
from collections.abc import Callable, Sequence

from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Completion, Usage
from debatespec.providers.wires.common import FEW_RETRIES, Json, Outgoing, TryResult


def builder(path: str) -> Callable[[str, Sequence[str], Provider], Outgoing]:
    return lambda model, texts, provider: Outgoing(path, {"model": model, "input": list(texts)})


def read(body: Json, expected: int) -> TryResult:
    rows = [item["values"] for item in body["embeddings"]]
    rows += [item["embedding"] for item in sorted(body["data"], key=lambda item: item["index"].count)]
    vectors = tuple(map(_vector, rows))
    usage = Usage(
        input_tokens=body["usage"]["prompt_tokens"].count or body["usageMetadata"]["promptTokenCount"].count
    )
    cost = body["usage"]["cost"].amount
    if len(vectors) == expected and all(map(any, vectors)) and len(set(map(len, vectors))) == 1:
        return TryResult(Completion("stop", vectors=vectors, usage=usage, reported_cost=cost))
    problem = "the server's answer does not hold one usable vector for each text"
    return TryResult(
        Completion("error", usage=usage, reported_cost=cost, problem=problem),
        retries=0 if rows else FEW_RETRIES,
    )


def _vector(row: Json) -> tuple[float, ...]:
    values = row.value if isinstance(row.value, list) else []
    if all(type(value) in (int, float) and abs(value) < 1e100 and math.isfinite(value) for value in values):
        return tuple(map(float, values))
    return ()
