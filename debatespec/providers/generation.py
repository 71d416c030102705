"""A whole reply from an HTTP provider, however many requests that takes."""

from dataclasses import replace
from functools import partial
from typing import Any

from debatespec.providers import adapting, context_window
from debatespec.providers.caching import CacheUser
from debatespec.providers.caller import Caller
from debatespec.providers.context_window import Window
from debatespec.providers.outcomes import Completion, ModelRequest, combined
from debatespec.providers.sending import PreparedTry
from debatespec.providers.tries import Hooks, SearchLimit, Try
from debatespec.providers.wires.common import Outgoing, Shape, TryResult

_MOST_LEGS = 8
# Above this, a reply may take over ten minutes, and Anthropic's own client insists on a stream.
_LONGEST_UNSTREAMED = 21_000


async def generate(request: ModelRequest, caller: Caller, window: Window, hooks: Hooks) -> Completion:
    if refused := context_window.refusal(request, caller.provider):
        return refused
    legs: list[TryResult] = []
    with caller.cache.user(request, caller.format.cache_seconds(request.model.name)) as cache:
        while not legs or (legs[-1].continuation and len(legs) < _MOST_LEGS):
            earlier = tuple(leg.continuation for leg in legs)
            one_try = partial(_try, request, earlier, caller, cache, window, hooks)
            legs.append(await caller.settle(one_try, hooks))
    parts = [leg.completion for leg in legs]
    sources = {source.url: source for part in parts for source in part.sources}
    whole = replace(
        combined(parts), text="".join(part.text for part in parts), sources=tuple(sources.values())
    )
    return replace(whole, advice=whole.advice or _advice(whole, request))


async def _try(
    asked: ModelRequest,
    earlier: tuple[Any, ...],
    caller: Caller,
    cache: CacheUser,
    window: Window,
    hooks: Hooks,
) -> TryResult:
    async with cache.one_try() as use:
        changes = caller.adaptations.changes_for(asked)
        request = adapting.changed(asked, changes)
        wants_stream = use.is_awaited or "stream" in changes or request.max_tokens > _LONGEST_UNSTREAMED
        shape = Shape(
            streams=wants_stream and "no_stream" not in changes,
            marks_cache=use.marks and "no_cache_fields" not in changes,
            changes=changes,
            earlier=earlier,
            window=await window.fitted_to(request),
        )
        sent: list[tuple[ModelRequest, Outgoing]] = []

        def build(max_tokens: int) -> Outgoing:
            capped = replace(request, max_tokens=max_tokens)
            sent.append((capped, caller.format.build(capped, caller.provider, shape)))
            return sent[-1][1]

        search = (request.search and caller.provider.maker.search) or SearchLimit()
        text = request.input_text + "".join(map(str, earlier))
        bounds = Try(text, request.max_tokens, search, shape.marks_cache)
        result = await caller.send(
            PreparedTry(request.model.name, bounds, build, caller.format.read, use.reply_began), hooks
        )
    if not sent:
        return result
    capped, outgoing = sent[-1]
    if caller.adaptations.learn(asked, changes, outgoing, result):
        return replace(result, asks_again=True)
    result = window.checked(result, capped, shape.window)
    return replace(result, completion=replace(result.completion, notices=adapting.notices(asked, changes)))


def _advice(completion: Completion, request: ModelRequest) -> str:
    return {
        "stop": "",
        "truncated": (
            f"Raise the model's `max_tokens` (now {request.max_tokens:,}; reasoning counts), "
            "or lower its `effort` or the spec's `max_words`."
        ),
        "error": "Run again, or use another model.",
    }.get(completion.finish, "Reword the topic or the context, or use another model.")
