"""What a caller sees of each try: one request on the wire, of the several that a reply may take.

@asynccontextmanager
async def around_try(one: Try) -> AsyncIterator[None]:
    one.max_tokens = min(one.max_tokens, affordable(one))  # or raise, to stop here
    try:
        yield
    finally:
        bill(worst_case(one) if one.outcome is None else cost(one.outcome.usage))

await gateway.complete(request, settings, Hooks(around_try))
"""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass

from debatespec.providers.outcomes import Completion


@dataclass(frozen=True)
class SearchLimit:
    """What a try that may search can be billed for, beyond its prompt and reply."""

    searches: int = 0
    result_tokens: int = 0  # an allowance for the pages read, which no maker bounds exactly
    passes: int = 1  # the model may read the prompt and write up to `max_tokens` again after each search


@dataclass
class Try:
    input_text: str  # all that is billed as input: the prompts, the schema and any reply so far
    max_tokens: int  # `around_try` may lower it; 0 for embeddings
    search: SearchLimit = SearchLimit()
    writes_cache: bool = False  # input may then cost a quarter more
    # Of this try alone. It stays None when the bill is unknown: a timeout, a broken reply, a cancellation.
    outcome: Completion | None = None


@dataclass(frozen=True)
class Hooks:
    around_try: Callable[[Try], AbstractAsyncContextManager[object]] = nullcontext
    on_wait: Callable[[float, str], None] = lambda seconds, reason: None


NO_HOOKS = Hooks()
