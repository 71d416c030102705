"""A whole reply from an HTTP provider, however many requests that takes."""

from dataclasses import replace
from functools import partial
from typing import Any

from debatespec.providers import adapting, context_window
from debatespec.providers.caching import CacheUser
from debatespec.providers.caller import Caller
from debatespec.providers.calls import Call, Hooks, SearchLimit
from debatespec.providers.context_window import Window
from debatespec.providers.outcomes import Completion, ModelRequest, combined
from debatespec.providers.sending import LONGEST_UNSTREAMED
from debatespec.providers.wires.common import Outgoing, Shape

_MOST_LEGS = 8


async def generate(request: ModelRequest, caller: Caller, window: Window, hooks: Hooks) -> Completion:
    if refused := context_window.refusal(request, caller.provider):
        return refused
    legs: list[Completion] = []
    with caller.cache.user(request, caller.format.cache_seconds(request.model.name)) as cache:
        while not legs or (legs[-1].continuation and len(legs) < _MOST_LEGS):
            earlier = tuple(leg.continuation for leg in legs)
            call_once = partial(_call_once, request, earlier, caller, cache, window, hooks)
            legs.append(await caller.with_retries(call_once, hooks))
    sources = {source.url: source for leg in legs for source in leg.sources}
    whole = replace(combined(legs), text="".join(leg.text for leg in legs), sources=tuple(sources.values()))
    if request.search and whole.status == 429 and whole.is_rate_limited and not whole.is_wait_stated:
        billing = "A key with no billing may be refused every search, so check that billing is on."
        whole = replace(whole, advice=f"{whole.advice} {billing}")
    return replace(whole, advice=whole.advice or _advice(whole, request))


async def _call_once(
    asked: ModelRequest,
    earlier: tuple[Any, ...],
    caller: Caller,
    cache: CacheUser,
    window: Window,
    hooks: Hooks,
) -> Completion:
    async with cache.one_call() as use:
        changes = caller.adaptations.changes_for(asked)
        request = adapting.changed(asked, changes)
        wants_stream = use.is_awaited or "stream" in changes or request.max_tokens > LONGEST_UNSTREAMED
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
        call = Call(request.model.name, text, request.max_tokens, search, shape.marks_cache)
        result = await caller.send(call, build, caller.format.read, hooks, use.reply_began)
    if not sent:
        return result
    capped, outgoing = sent[-1]
    if caller.adaptations.learn(asked, changes, outgoing, result):
        return replace(result, asks_again=True)
    result = window.checked(result, capped, shape.window)
    return replace(result, notices=adapting.notices(asked, changes))


def _advice(completion: Completion, request: ModelRequest) -> str:
    return {
        "stop": "",
        "truncated": (
            f"Raise the model's `max_tokens` (now {request.max_tokens:,}; reasoning counts), "
            "or lower its `effort` or the spec's `max_words`."
        ),
        "error": "Run again, or use another model.",
    }.get(completion.finish, "Reword the topic or the context, or use another model.")
