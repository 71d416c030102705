"""Keeps a context that is too big for a model from being cut in silence."""

from dataclasses import replace

from debatespec.providers.caller import Caller
from debatespec.providers.catalog import Provider
from debatespec.providers.makers import MAKERS
from debatespec.providers.outcomes import Completion, Request
from debatespec.providers.wires.faults import too_long_advice

_SMALLEST_WINDOW = 256


def refusal(request: Request, provider: Provider) -> Completion | None:
    """The outcome of a request that the settings' `context_window` rules out before it is sent."""
    window = provider.context_window
    estimate = len(f"{request.shared}{request.prompt}".encode(errors="replace")) // 4
    if window is None or estimate < window:
        return None
    problem = (
        f"the prompt is about {estimate:,} tokens, and providers.{provider.name}.context_window is {window:,}"
    )
    return Completion("error", problem=problem, advice=too_long_advice(provider))


async def unless_cut(completion: Completion, request: Request, caller: Caller) -> Completion:
    """Fails a reply that filled the window of a self-hosted server.

    Ollama cuts a long prompt down to its window, counts only what it kept, and answers 200. When a reply
    outgrows the window it drops more of the prompt. Either way the counts add up to the window or more.
    """
    provider = caller.provider
    used = completion.usage.input_tokens + completion.usage.output_tokens
    if MAKERS[provider.wire].hosted or completion.finish not in ("stop", "truncated"):
        return completion
    window = provider.context_window
    if provider.wire == "ollama" and used >= _SMALLEST_WINDOW:
        window = await _loaded_window(request.model.name, caller) or window
    if window is None or used < window:
        return completion
    problem = (
        f"the prompt and the reply overflow the model's {window:,}-token window, so part of them was dropped"
    )
    return replace(completion, finish="error", text="", problem=problem, advice=too_long_advice(provider))


async def _loaded_window(name: str, caller: Caller) -> int:
    names = (name.lower(), f"{name.lower()}:latest")
    loaded = (await caller.look_up("/api/ps"))["models"]
    return next((model["context_length"].count for model in loaded if model["name"].text.lower() in names), 0)
