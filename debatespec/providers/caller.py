"""One HTTP provider for the length of a run: each try at it, and the retries until there is an outcome."""

import asyncio
import json
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pydantic_core

from debatespec.errors import SetupError
from debatespec.providers import transport
from debatespec.providers.adapting import Adaptations
from debatespec.providers.caching import PromptCache
from debatespec.providers.endpoints import Provider
from debatespec.providers.key_command import KeySource
from debatespec.providers.outcomes import Completion, Exchange, Usage, combined
from debatespec.providers.pacing import PATIENT_RETRIES, Pace, backoff
from debatespec.providers.scrub import Scrubber, without_surrogates
from debatespec.providers.tries import Hooks, Try
from debatespec.providers.wires import faults, format_of, streams
from debatespec.providers.wires.common import FEW_RETRIES, Json, Outgoing, Reading, failed

LONGEST_WAIT = 300.0
_MOST_REFUSALS = 20  # of one request by a rate limit, while others get through
_BROKEN_RETRIES = 5
# Seconds for a refusal to come back, until one has been timed.
_INTERNET_ROUND_TRIP, _NEARBY_ROUND_TRIP = 0.3, 0.06
_LOOK_UP_SECONDS = 15.0
_JSON = {"content-type": "application/json"}


@dataclass(frozen=True)
class Attempt:
    """What one try needs."""

    model: str
    bounds: Try
    build: Callable[[int], Outgoing]  # takes the cap on the reply's tokens
    read: Callable[[Json], Reading]
    on_begin: Callable[[float], None] | None = None  # hears, with the time of sending, that a reply has begun


class Caller:
    def __init__(self, provider: Provider, http: transport.Transport, slots: asyncio.Semaphore) -> None:
        self.provider = provider
        self.format = format_of(provider.maker)
        self.scrubber = Scrubber(provider.secrets(), in_errors=provider.headers.values())
        self.adaptations = Adaptations()
        self.cache = PromptCache()
        self._http = http
        self._slots = slots
        self._keys = KeySource(provider)
        round_trip = _INTERNET_ROUND_TRIP if provider.base_url.startswith("https") else _NEARBY_ROUND_TRIP
        self._paces: dict[str, Pace] = defaultdict(partial(Pace, round_trip))
        self._has_answered = False

    async def settle(self, one_try: Callable[[], Awaitable[Reading]], hooks: Hooks) -> Reading:
        """Tries until a reading is final. It has the bill and the evidence of every billed try."""
        tries: list[Reading] = []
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

    def _may_retry(self, tries: Sequence[Reading]) -> bool:
        last, declared = tries[-1], self.provider.retries
        if not last.retries or declared == 0 or (last.wait or 0) > LONGEST_WAIT:
            return False
        if last.is_limit and (last.is_hinted or declared is None):
            return sum(each.is_limit for each in tries) <= _MOST_REFUSALS
        failures = [each for each in tries if not (each.asks_again or (each.is_limit and each.is_hinted))]
        if declared is not None:
            return len(failures) <= declared
        return sum(each.retries <= last.retries and not each.is_limit for each in failures) <= last.retries

    async def send(self, attempt: Attempt, hooks: Hooks) -> Reading:
        """One try, when the pace allows it."""
        pace = self._paces[attempt.model]
        cycle = await pace.take_turn()
        try:
            key = await self._key()
        except SetupError as error:
            return failed(f"the provider {self.provider.name} has no key", str(error))
        async with hooks.around_try(bounds := attempt.bounds):
            reading = await self._exchange(attempt, attempt.build(bounds.max_tokens), key)
            bounds.outcome = None if reading.is_lost else reading.completion
        if reading.is_limit and self.provider.retries != 0 and (reading.wait or 0) <= LONGEST_WAIT:
            pause = pace.refused(cycle, reading.wait, reading.completion.seconds)
            return replace(reading, wait=pause, retries=0 if pause is None else reading.retries)
        if not reading.is_limit:
            pace.answered()
        if reading.status == 401 and self._keys.reject(key):
            return replace(reading, retries=1, wait=0.0)
        return reading

    async def look_up(self, path: str, body: dict[str, str] | None = None) -> Json:
        """A side question that the server need not know: any failure reads as no answer."""
        try:
            headers = _JSON | self.provider.signed_headers(await self._key())
            content = json.dumps(body).encode() if body else None
            received = await self._http.send(self.provider.urls(path)[0], headers, content, _LOOK_UP_SECONDS)
        except (TimeoutError, transport.TransportError, SetupError):
            return Json()
        return Json.parse(received.text)

    async def _key(self) -> str:
        self.scrubber.add(key := await self._keys.key())
        return key

    async def _exchange(self, attempt: Attempt, outgoing: Outgoing, key: str) -> Reading:
        provider, now = self.provider, asyncio.get_running_loop().time
        own_headers, body = _JSON | outgoing.headers, _indented(outgoing.body)
        url, public_url = provider.urls(outgoing.path)
        sent_at, on_begin = now(), attempt.on_begin

        def watch(content: bytearray) -> None:
            nonlocal on_begin
            if on_begin and self.format.first_output in content:
                on_begin(sent_at)
                on_begin = None

        headers = own_headers | provider.signed_headers(key)
        try:
            received = await self._http.send(
                url, headers, body.encode(), provider.timeout, watch if outgoing.streams else None
            )
        except (TimeoutError, transport.TransportError) as error:
            reading = self._unanswered(error)
            return replace(reading, completion=replace(reading.completion, seconds=now() - sent_at))
        self._has_answered = True
        reading, reply = self._read(received, attempt)
        if on_begin and reading.completion.usage.input_tokens:
            on_begin(sent_at)
        is_error = reading.completion.finish == "error" and not reading.continuation
        # A stream is recorded as the one reply that it adds up to.
        kept = {name: received.headers[name] for name in _JSON if name in received.headers}
        exchange = Exchange(
            method="POST",
            uri=self.scrubber.text(public_url),
            request_headers=own_headers,
            request_body=self.scrubber.text(body),
            status=received.status,
            reason=self.scrubber.text(received.reason, error=is_error),
            response_headers=dict(_JSON) if reply else {k: self.scrubber.text(v) for k, v in kept.items()},
            response_body=self.scrubber.text(
                (_indented(reply.value) if reply else "") or received.text, error=is_error
            ),
        )
        completion = replace(reading.completion, exchanges=(exchange,), seconds=now() - sent_at)
        return replace(reading, completion=completion)

    def _read(self, received: transport.Received, attempt: Attempt) -> tuple[Reading, Json]:
        """Reads whichever came, a stream or a whole reply: gateways do not always send what was asked for."""
        reply, is_whole = Json.parse(received.text), True
        if reply.value is None and (events := streams.events_in(received.text)):
            reply, is_whole = streams.assembled(events, self.format.assemble)
        reading = attempt.read(reply)
        if received.status >= 300 or faults.error_in(reply):
            fault = faults.read(received, reply, self.provider, attempt.model)
            return faults.keeping_usage(fault, reading.completion), reply
        if not is_whole:
            return self._unanswered(transport.Broken("the stream ended early")), reply
        if reading.retries and reading.completion.usage == Usage():
            problem = (
                f"HTTP {received.status}: {reading.completion.problem}: {received.text[:2000] or 'empty'}"
            )
            advice = f"Run again. If it persists, check that {self.provider.url_origin} names such a server."
            reading = replace(reading, completion=replace(reading.completion, problem=problem, advice=advice))
        return reading, reply

    def _unanswered(self, error: Exception) -> Reading:
        provider = self.provider
        match error:
            case TimeoutError():
                advice = f"Raise providers.{provider.name}.timeout in the settings, or run again later."
                return failed(f"timed out after {provider.timeout:g} s", advice, retries=1, is_lost=True)
            case transport.Unreachable():
                advice = f"{provider.maker.if_unreachable}, or correct {provider.url_origin}."
                # A server that has never answered is more likely misnamed or stopped than busy.
                retries = PATIENT_RETRIES if self._has_answered else FEW_RETRIES
                return failed(f"cannot connect to {provider.address}: {error}", advice, retries=retries)
            case transport.Broken():
                problem = f"the connection to {provider.address} broke: {error}"
                advice = "Check the network and the server, then run again."
                return failed(problem, advice, retries=_BROKEN_RETRIES, is_lost=True)
            case transport.TooLarge():
                problem = f"the reply is larger than the limit of {transport.MAX_REPLY_BYTES // 2**20} MiB"
                return failed(
                    problem, f"Check that {provider.url_origin} names a model server.", is_lost=True
                )
        advice = (
            f"Check {provider.url_origin} and the proxy variables. "
            "A company's certificate belongs in the system's store, or in SSL_CERT_FILE."
        )
        return failed(f"cannot call {provider.address}: {error}", advice)


def _explained(last: Reading, tries: int) -> Completion:
    completion = last.completion
    if last.retries and last.wait and last.wait > LONGEST_WAIT:
        advice = f"The provider asks for a wait of {last.wait / 60:,.0f} minutes. Run again after that."
        return replace(completion, advice=advice)
    if (last.retries or last.is_limit) and tries > 1:
        return replace(completion, problem=f"{completion.problem} ({tries} tries)")
    return completion


def _indented(value: object) -> str:
    """Indented, so that a cassette can be read and compared by line."""
    try:
        return pydantic_core.to_json(value, indent=2).decode()  # ten times as fast as the standard library
    except ValueError:  # a lone surrogate, or nesting too deep for it
        try:
            return without_surrogates(json.dumps(value, ensure_ascii=False, indent=2))
        except RecursionError:
            return ""
