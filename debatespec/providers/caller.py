"""One HTTP provider for the length of a run: each try at it, and the retries until there is an outcome."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from debatespec.base.errors import SetupError
from debatespec.providers import transport
from debatespec.providers.adapting import Adaptations
from debatespec.providers.caching import PromptCache
from debatespec.providers.endpoints import Provider
from debatespec.providers.key_command import KeySource
from debatespec.providers.outcomes import Completion, Usage, combined
from debatespec.providers.pacing import Pace, backoff
from debatespec.providers.scrub import Scrubber
from debatespec.providers.sending import PreparedTry, Sender
from debatespec.providers.tries import Hooks
from debatespec.providers.wires import format_of
from debatespec.providers.wires.common import Json, TryResult, failed

LONGEST_WAIT = 300.0
_MOST_REFUSALS = 20  # of one request by a rate limit, while others get through
# Seconds for a refusal to come back, until one has been timed.
_INTERNET_ROUND_TRIP, _NEARBY_ROUND_TRIP = 0.3, 0.06


class Caller:
    def __init__(self, provider: Provider, http: transport.Transport, slots: asyncio.Semaphore) -> None:
        self.provider = provider
        self.format = format_of(provider.maker)
        self.scrubber = Scrubber(provider.secrets(), in_errors=provider.headers.values())
        self.adaptations = Adaptations()
        self.cache = PromptCache()
        self._sender = Sender(provider, self.format, self.scrubber, http)
        self._slots = slots
        self._keys = KeySource(provider)
        round_trip = _INTERNET_ROUND_TRIP if provider.base_url.startswith("https") else _NEARBY_ROUND_TRIP
        self._paces: dict[str, Pace] = defaultdict(partial(Pace, round_trip))

    async def settle(self, one_try: Callable[[], Awaitable[TryResult]], hooks: Hooks) -> TryResult:
        """Tries until a result is final. It has the bill and the evidence of every billed try."""
        tries: list[TryResult] = []
        # The slot is kept while waiting: a provider that is in trouble should not get the queue instead.
        async with self._slots:
            while True:
                tries.append(last := await one_try())
                if last.asks_again:
                    continue
                if not self._may_retry(tries):
                    break
                wait = backoff(len(tries)) if last.wait is None else last.wait
                hooks.on_wait(wait, self.scrubber.completion(last.completion).problem)
                if not last.is_limit:  # whose pause holds every request, in `Pace`
                    await asyncio.sleep(wait)
        billed = [each.completion for each in tries[:-1] if each.completion.usage != Usage()]
        return replace(last, completion=combined([*billed, _explained(last, len(tries))]))

    def _may_retry(self, tries: Sequence[TryResult]) -> bool:
        last, declared = tries[-1], self.provider.retries
        if not last.retries or declared == 0 or (last.wait or 0) > LONGEST_WAIT:
            return False
        if last.is_limit and (last.is_hinted or declared is None):
            return sum(each.is_limit for each in tries) <= _MOST_REFUSALS
        failures = [each for each in tries if not (each.asks_again or (each.is_limit and each.is_hinted))]
        if declared is not None:
            return len(failures) <= declared
        return sum(each.retries <= last.retries and not each.is_limit for each in failures) <= last.retries

    async def send(self, prepared: PreparedTry, hooks: Hooks) -> TryResult:
        """One try, when the pace allows it."""
        pace = self._paces[prepared.model]
        cycle = await pace.take_turn()
        try:
            key = await self._key()
        except SetupError as error:
            return failed(f"the provider {self.provider.name} has no key", str(error))
        async with hooks.around_try(bounds := prepared.bounds):
            result = await self._sender.send(prepared, prepared.build(bounds.max_tokens), key)
            bounds.outcome = None if result.is_lost else result.completion
        if result.is_limit and self.provider.retries != 0 and (result.wait or 0) <= LONGEST_WAIT:
            pause = pace.refused(cycle, result.wait, result.completion.seconds)
            return replace(result, wait=pause, retries=0 if pause is None else result.retries)
        if not result.is_limit:
            pace.answered()
        if result.status == 401 and self._keys.reject(key):
            return replace(result, retries=1, wait=0.0)
        return result

    async def look_up(self, path: str, body: dict[str, str] | None = None) -> Json:
        """A side question that the server need not know: any failure reads as no answer."""
        try:
            return await self._sender.look_up(path, body, await self._key())
        except SetupError:
            return Json()

    async def _key(self) -> str:
        self.scrubber.add(key := await self._keys.key())
        return key


def _explained(last: TryResult, tries: int) -> Completion:
    completion = last.completion
    if last.retries and last.wait and last.wait > LONGEST_WAIT:
        advice = f"The provider asks for a wait of {last.wait / 60:,.0f} minutes. Run again after that."
        return replace(completion, advice=advice)
    if (last.retries or last.is_limit) and tries > 1:
        return replace(completion, problem=f"{completion.problem} ({tries} tries)")
    return completion
