"""Gives a self-hosted model a window that fits, and never lets a context be cut in silence."""

import asyncio
import math
from dataclasses import replace

from debatespec.providers.caller import Caller
from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Completion, ModelRequest
from debatespec.providers.wires.common import WindowSizes
from debatespec.providers.wires.faults import too_long_advice

_SMALLEST = 8192
_LATER_ROUNDS = 2000  # tokens that a later prompt adds; a change of size reloads the model
_SHORTEST_CUT_PROMPT = 2000  # words; no server's window is smaller


def refusal(request: ModelRequest, provider: Provider) -> Completion | None:
    """The outcome of a request that the settings' `context_window` rules out before it is sent."""
    window = provider.context_window
    if window is None or (estimate := _prompt_bytes(request) // 4) < window:
        return None
    problem = (
        f"the prompt is about {estimate:,} tokens, and providers.{provider.name}.context_window is {window:,}"
    )
    return Completion("error", problem=problem, advice=too_long_advice(provider))


class Window:
    """One model's window through a run. Where a request can set it, it only ever grows."""

    def __init__(self, model: str, caller: Caller) -> None:
        self._model = model
        self._caller = caller
        self._size = caller.provider.context_window
        self._sizes: WindowSizes | None = None  # what the server has told of this model
        self._asking = asyncio.Lock()

    async def fitted_to(self, request: ModelRequest) -> int | None:
        look_up = self._caller.format.window_sizes
        if look_up is None or self._caller.provider.context_window:
            return self._size
        async with self._asking:
            if self._sizes is None:
                self._sizes = await look_up(self._model, self._caller.look_up)
                self._size = self._sizes.loaded
        needed = _prompt_bytes(request) // 3 + request.max_tokens
        if needed > (self._size or 0):
            self._grow_to(needed + _LATER_ROUNDS)
        return self._size

    def checked(self, completion: Completion, request: ModelRequest, size: int | None) -> Completion:
        """If the window was too small, this asks for a call with a larger one, or gives a failure."""
        provider = self._caller.provider
        if provider.maker.hosted or not (completion.is_too_long or self._was_cut(completion, request, size)):
            return completion
        used = completion.usage.input_tokens + completion.usage.output_tokens
        is_filled = completion.is_too_long or used >= (size or 0)
        if size and self._sizes and is_filled:
            # With no word on the model's limit, a token a byte is the most that can be of use.
            if size < _prompt_bytes(request) + request.max_tokens:
                self._grow_to(2 * size)
            if size != self._size:
                return replace(completion, asks_again=True)
        window = f"{size:,}-token window" if size and is_filled else "window"
        problem = f"the prompt and the reply overflow the model's {window}"
        if not completion.is_too_long:
            counted = f"the server counted only {completion.usage.input_tokens:,} tokens of the prompt"
            problem += f", so part of them was dropped ({counted})"
        elif not size:
            problem = completion.problem
        advice = too_long_advice(provider)
        return replace(completion, finish="error", text="", problem=problem, advice=advice, max_retries=0)

    def _grow_to(self, tokens: int) -> None:
        assert self._sizes
        size = max(2 ** math.ceil(math.log2(tokens)), _SMALLEST)
        self._size = max(self._size or 0, min(size, self._sizes.largest or size))

    def _was_cut(self, completion: Completion, request: ModelRequest, size: int | None) -> bool:
        """A server that cuts counts only what it kept, and answers 200."""
        usage = completion.usage
        if completion.finish not in ("stop", "truncated") or not usage.input_tokens:
            return False
        if size and usage.input_tokens + usage.output_tokens >= size:
            return True
        # Ollama cuts to half of a window, whose size is a power of two.
        is_half_a_window = usage.input_tokens - 2 ** (usage.input_tokens.bit_length() - 1) < 8
        if size and _prompt_bytes(request) // 2 < size and not is_half_a_window:
            return False
        # No tokenizer makes fewer tokens than there are words.
        words = len(request.shared.split()) + len(request.prompt.split())
        return words >= _SHORTEST_CUT_PROMPT and usage.input_tokens < 0.9 * words


def _prompt_bytes(request: ModelRequest) -> int:
    return len(request.shared.encode()) + len(request.prompt.encode())
