"""One HTTP provider for the length of a run: each call to it, and the retries until there is an outcome."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial

from tenacity import AsyncRetrying, RetryCallState, retry_if_result

from debatespec.base.errors import SetupError
from debatespec.providers import transport
from debatespec.providers.adapting import Adaptations
from debatespec.providers.caching import PromptCache
from debatespec.providers.calls import Call, Hooks
from debatespec.providers.endpoints import Provider
from debatespec.providers.key_command import KeySource
from debatespec.providers.outcomes import Completion, Usage, combined
from debatespec.providers.pacing import Pace, backoff
from debatespec.providers.scrub import Scrubber, is_distinctive
from debatespec.providers.sending import OnBegin, Reader, Sender
from debatespec.providers.wires import format_of
from debatespec.providers.wires.common import Json, Outgoing, failed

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

    async def with_retries(self, call_once: Callable[[], Awaitable[Completion]], hooks: Hooks) -> Completion:
        """Calls until an outcome is final. That has the bill and the evidence of every billed call."""
        # tenacity's loop lives on until a garbage collection, so it must hold no closure over the request.
        retrying = AsyncRetrying(sleep=asyncio.sleep, retry=retry_if_result(self._may_retry), wait=self._wait)
        outcomes: list[Completion] = []

        async def call_again(hooks: Hooks) -> list[Completion]:
            outcomes.append(await call_once())
            return outcomes

        # The slot is kept while waiting: a provider that is in trouble should not get the queue instead.
        async with self._slots:
            await retrying(call_again, hooks=hooks)
        billed = [each for each in outcomes[:-1] if each.usage != Usage()]
        return combined([*billed, _explained(outcomes[-1], len(outcomes))])

    def _wait(self, state: RetryCallState) -> float:
        """Tells the hooks of the wait before the next call, and returns the seconds to sleep."""
        assert state.outcome
        last: Completion = state.outcome.result()[-1]
        if last.asks_again:
            return 0
        wait = backoff(state.attempt_number) if last.retry_after is None else last.retry_after
        state.kwargs["hooks"].on_wait(wait, self.scrubber.completion(last).problem)
        return 0 if last.is_rate_limited else wait  # `Pace` holds every request through that pause

    def _may_retry(self, outcomes: Sequence[Completion]) -> bool:
        last, declared = outcomes[-1], self.provider.max_retries
        if last.asks_again:
            return True
        if not last.max_retries or declared == 0 or (last.retry_after or 0) > LONGEST_WAIT:
            return False
        if last.is_rate_limited and (last.is_wait_stated or declared is None):
            return sum(each.is_rate_limited for each in outcomes) <= _MOST_REFUSALS
        failures = [
            each
            for each in outcomes
            if not (each.asks_again or (each.is_rate_limited and each.is_wait_stated))
        ]
        if declared is not None:
            return len(failures) <= declared
        # Failures that deserve more patience do not use up the retries of this kind.
        as_grave = [
            each for each in failures if each.max_retries <= last.max_retries and not each.is_rate_limited
        ]
        return len(as_grave) <= last.max_retries

    async def send(
        self,
        call: Call,
        build: Callable[[int], Outgoing],
        read: Reader,
        hooks: Hooks,
        on_begin: OnBegin | None = None,
    ) -> Completion:
        """Makes one call, when the pace allows it. `build` takes the cap, which the hooks may lower."""
        pace = self._paces[call.model]
        cycle = await pace.take_turn()
        try:
            key = await self._key()
        except SetupError as error:
            return failed(f"the provider {self.provider.name} has no key", str(error))
        # Keys in variables are masked as the context is read, but a command's key is known only now.
        if self.provider.key_command and is_distinctive(key) and key in call.input_text:
            problem = f"the prompt holds the key that {self.provider.key_origin} prints, so it was not sent"
            return failed(problem, "Take the key out of the spec and its context.")
        async with hooks.around_call(call):
            outcome = await self._sender.send(call, build(call.max_tokens), key, read, on_begin)
            call.outcome = None if outcome.is_bill_unknown else outcome
        if not outcome.is_rate_limited:
            pace.answered()
        elif self.provider.max_retries != 0 and (outcome.retry_after or 0) <= LONGEST_WAIT:
            pause = pace.refused(cycle, outcome.retry_after, outcome.seconds)
            return replace(
                outcome, retry_after=pause, max_retries=0 if pause is None else outcome.max_retries
            )
        if outcome.status == 401 and self._keys.reject(key):
            return replace(outcome, max_retries=1, retry_after=0.0)
        return outcome

    async def look_up(self, path: str, body: dict[str, str] | None = None) -> Json:
        """A side question that the server need not know: any failure reads as no answer."""
        try:
            return await self._sender.look_up(path, body, await self._key())
        except SetupError:
            return Json()

    async def _key(self) -> str:
        self.scrubber.add(key := await self._keys.key())
        return key


def _explained(last: Completion, calls: int) -> Completion:
    if last.max_retries and last.retry_after and last.retry_after > LONGEST_WAIT:
        advice = (
            f"The provider asks for a wait of {last.retry_after / 60:,.0f} minutes. Run again after that."
        )
        return replace(last, advice=advice)
    if (last.max_retries or last.is_rate_limited) and calls > 1:
        return replace(last, problem=f"{last.problem} ({calls} tries)")
    return last
