"""A whole reply from an HTTP provider, however many requests that takes."""

from dataclasses import replace

from debatespec.providers import context_window
from debatespec.providers.caller import Caller, combined
from debatespec.providers.makers import MAKERS
from debatespec.providers.outcomes import Completion, Request
from debatespec.providers.tries import Hooks, SearchLimit, Try
from debatespec.providers.wires import FORMATS, gemini
from debatespec.providers.wires.common import Outgoing

_MOST_LEGS = 8


async def generate(request: Request, caller: Caller, hooks: Hooks) -> Completion:
    if refused := context_window.refusal(request, caller.provider):
        return refused
    wire = FORMATS[caller.provider.wire]
    token = ""

    def build(max_tokens: int) -> Outgoing:
        outgoing = wire.build(replace(request, max_tokens=max_tokens), caller.provider)
        return gemini.continued(outgoing, token) if token else outgoing

    search = MAKERS[caller.provider.wire].search if request.search else SearchLimit()
    bounds = Try(request.input_text, request.max_tokens, search, caller.provider.wire == "anthropic")
    legs: list[Completion] = []
    for _ in range(_MOST_LEGS):
        reading = await caller.call(build, wire.read, request.model.name, bounds, hooks)
        legs.append(reading.completion)
        if not reading.continuation:
            break
        token = reading.continuation
    sources = {source.url: source for leg in legs for source in leg.sources}
    whole = replace(combined(legs), text="".join(leg.text for leg in legs), sources=tuple(sources.values()))
    whole = await context_window.unless_cut(whole, request, caller)
    return replace(whole, advice=whole.advice or _advice(whole, request))


def _advice(completion: Completion, request: Request) -> str:
    return {
        "stop": "",
        "truncated": (
            f"Raise the model's `max_tokens` (now {request.max_tokens:,}; reasoning counts), "
            "or lower its `effort` or the spec's `max_words`."
        ),
        "error": "Run again, or use another model.",
    }.get(completion.finish, "Reword the topic or the context, or use another model.")
