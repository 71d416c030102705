"""OpenRouter: Chat Completions, with fields of its own for routing, reasoning, search and caching."""

import hashlib
from dataclasses import replace

from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import ModelRequest
from debatespec.providers.wires import anthropic, chat, openai
from debatespec.providers.wires.common import Outgoing, Shape, declared


def build(request: ModelRequest, provider: Provider, shape: Shape) -> Outgoing:
    plain = chat.build(request, provider, shape)
    body = {name: value for name, value in plain.body.items() if name != "reasoning_effort"}
    model, limit = request.model, provider.maker.search
    # Of the makers' own searches, only Anthropic's obeys `max_uses`.
    engine = None if _maker_of(model.name) == "anthropic" else "exa"
    parameters = declared(max_uses=limit and limit.searches, engine=engine)
    search = {"type": "openrouter:web_search", "parameters": parameters}
    body |= declared(
        reasoning={"effort": model.effort} if model.effort else None,
        tools=[search] if request.search else None,
        # Without this, an upstream that cannot enforce the schema ignores it.
        provider={"require_parameters": True} if request.schema else None,
    )
    cache_fields: dict[str, object] = {}
    if shape.marks_cache:
        marked = {"type": "text", "text": request.shared, "cache_control": {"type": "ephemeral"}}
        cache_fields["messages"] = [{"role": "system", "content": [marked]}, *body["messages"][1:]]
        # It keeps a session on one upstream, which is where the cache is.
        cache_fields["session_id"] = hashlib.sha256(request.shared.encode()).hexdigest()[:32]
    if openai.bills_cache_writes(model.name) and "no_cache_fields" not in shape.changes:
        cache_fields["prompt_cache_options"] = {"mode": "explicit"}
    alternatives = (*plain.alternatives, "no_cache_fields") if cache_fields else plain.alternatives
    return replace(plain, body=body | cache_fields, alternatives=alternatives)


def cache_seconds(model: str) -> float:
    caching = {"anthropic": anthropic.CACHE_SECONDS, "openai": openai.CACHE_SECONDS}
    return caching.get(_maker_of(model), 0)


def _maker_of(model: str) -> str:
    return model.lstrip("~").partition("/")[0]


FORMAT = replace(chat.FORMAT, build=build, cache_seconds=cache_seconds)
