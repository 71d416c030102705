"""One unit vector a text. A long text is embedded in pieces and averaged by length, never cut."""

import math
import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from debatespec.base.text import shorten
from debatespec.providers.calls import Call, Hooks
from debatespec.providers.outcomes import Completion, Usage, combined
from debatespec.providers.scrub import without_surrogates
from debatespec.spec.model_ref import ModelRef

if TYPE_CHECKING:
    from debatespec.providers.caller import Caller

Vector = tuple[float, ...]

_BATCH = 32
_LOCAL_MODEL = threading.Lock()  # debates run side by side, and must import, fetch and load it once


async def remotely(model: ModelRef, texts: Sequence[str], caller: "Caller", hooks: Hooks) -> Completion:
    # A token is at least a byte, so a piece of this many bytes fits the window whatever its script.
    limit = caller.provider.maker.embedding_bytes
    split = [pieces(without_surrogates(text), limit) for text in texts]
    distinct = list(dict.fromkeys(piece for text in split for piece in text))
    parts: list[Completion] = []
    for start in range(0, len(distinct), _BATCH):
        batch = distinct[start : start + _BATCH]
        part = await _batch(model.name, batch, caller, hooks)
        if part.finish != "stop":
            return replace(
                combined([*parts, part]), advice=part.advice or "Check that this is an embedding model."
            )
        # Gemini bills these without always counting them, and no count would read as no cost.
        estimate = Usage(input_tokens=math.ceil(sum(len(piece.encode()) for piece in batch) / 4))
        parts.append(part if part.usage.input_tokens else replace(part, usage=estimate))
    found = dict(zip(distinct, (vector for part in parts for vector in part.vectors), strict=True))
    if len({len(vector) for vector in found.values()}) > 1:
        problem, advice = "the server's vectors differ in length", "Run again, or use another model."
        return replace(combined(parts), finish="error", vectors=(), problem=problem, advice=advice)
    vectors = [mean([found[piece] for piece in text], [len(piece) for piece in text]) for text in split]
    return replace(combined(parts), vectors=tuple(vectors))


async def _batch(model: str, texts: Sequence[str], caller: "Caller", hooks: Hooks) -> Completion:
    from debatespec.providers.wires import vectors

    assert caller.format.embed
    outgoing = caller.format.embed(model, texts, caller.provider)
    read = partial(vectors.read, expected=len(texts))

    async def call_once() -> Completion:
        return await caller.send(Call(model, "".join(texts), 0), lambda _: outgoing, read, hooks)

    return await caller.with_retries(call_once, hooks)


def locally(texts: Sequence[str]) -> Completion:
    try:
        with _LOCAL_MODEL:
            from debatespec.providers import minilm

            encoded = [minilm.encode(without_surrogates(text)) for text in texts]
    except Exception as error:  # the hub, the tokenizer and ONNX share no narrower base class
        return Completion(
            "error",
            problem=shorten(f"the local embedding model could not be loaded or run: {error}", 600),
            advice="It is downloaded from Hugging Face once. Check the network, or name other `embeddings`.",
        )
    vectors = tuple(mean(rows, [max(count, 1) for count in counts]) for rows, counts in encoded)
    return Completion("stop", vectors=vectors, usage=Usage(sum(sum(counts) for _, counts in encoded)))


def pieces(text: str, limit: int) -> list[str]:
    """Parts of at most `limit` bytes that join up to the text, parted at a space where there is one."""
    parts, start = [], 0
    while start < len(text):
        part = text[start : start + limit].encode()[:limit].decode(errors="ignore")
        space = max(part.rfind(" "), part.rfind("\n"))
        if start + len(part) < len(text) and space > len(part) // 2:
            part = part[: space + 1]
        parts.append(part)
        start += len(part)
    return parts or [" "]  # providers reject an empty input


def mean(vectors: Sequence[Sequence[float]], weights: Sequence[int]) -> Vector:
    scaled = [
        [weight * value for value in _unit(vector)] for vector, weight in zip(vectors, weights, strict=True)
    ]
    return _unit([math.fsum(column) for column in zip(*scaled, strict=True)])


def _unit(vector: Sequence[float]) -> Vector:
    length = math.hypot(*vector) or 1.0
    return tuple(value / length for value in vector)
