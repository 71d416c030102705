"""A call is one request on the wire. A reply may take several: retries, and the legs of a long search.

Whoever asks for a reply sees each call through its hooks, which is how `max_cost` is enforced:

@asynccontextmanager
async def around_call(call: Call) -> AsyncIterator[None]:
    call.max_tokens = min(call.max_tokens, affordable(call))  # or raise, to stop here
    try:
        yield
    finally:
        bill(worst_case(call) if call.outcome is None else cost(call.outcome.usage))

await gateway.complete(request, settings, Hooks(around_call))
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass

from debatespec.providers.outcomes import Completion


@dataclass(frozen=True)
class SearchLimit:
    """What a call that may search can be billed for, beyond its prompt and reply."""

    searches: int = 0
    result_tokens: int = 0  # an allowance for the pages read, which no maker bounds exactly
    passes: int = 1  # the model may read the prompt and write up to `max_tokens` again after each search


@dataclass
class Call:
    model: str  # the provider's own name for it
    input_text: str  # all that is billed as input: the prompts, the schema and any reply so far
    max_tokens: int  # `around_call` may lower it; 0 for embeddings
    search: SearchLimit = SearchLimit()
    writes_cache: bool = False  # input may then cost a quarter more
    # It stays None when the bill is unknown: after a timeout, a broken reply or a cancellation.
    outcome: Completion | None = None


@dataclass(frozen=True)
class Hooks:
    around_call: Callable[[Call], AbstractAsyncContextManager[object]] = nullcontext
    on_wait: Callable[[float, str], None] = lambda seconds, reason: None


NO_HOOKS = Hooks()
