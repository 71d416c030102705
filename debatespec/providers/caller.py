"""One request to one HTTP provider, retried until it has an outcome."""

import asyncio
import base64
import json
import random
from collections.abc import Callable, Sequence
from dataclasses import astuple, replace
from urllib.parse import parse_qsl, unquote, urlsplit

from tenacity import AsyncRetrying, RetryCallState, retry_if_result, stop_after_attempt

from debatespec.providers import transport
from debatespec.providers.catalog import Provider
from debatespec.providers.outcomes import Completion, Exchange, Usage
from debatespec.providers.scrub import Scrubber, without_surrogates
from debatespec.providers.tries import Hooks, Try
from debatespec.providers.wires import faults
from debatespec.providers.wires.common import Json, Outgoing, Reading, bearer, failed

LONGEST_WAIT = 300.0
FIRST_BACKOFF = 0.5
_LONGEST_BACKOFF = 30.0
_LOOK_UP_SECONDS = 5.0
_RECORDED_HEADERS = ("content-type", "anthropic-version")

Reader = Callable[[Json], Reading]


class Caller:
    def __init__(
        self, provider: Provider, http: transport.Transport, slots: asyncio.Semaphore, keys: Sequence[str]
    ) -> None:
        self.provider = provider
        self.scrubber = Scrubber([*keys, provider.key, *_secrets_in(provider.base_url)])
        self._http = http
        self._slots = slots

    async def call(
        self, build: Callable[[int], Outgoing], read: Reader, model: str, bounds: Try, hooks: Hooks
    ) -> Reading:
        tries: list[Reading] = []

        async def attempt() -> Reading:
            async with hooks.around_try(one := replace(bounds)):
                tries.append(await self._try(build(one.max_tokens), read, model))
                is_lost = tries[-1].completion.problem.startswith(("timed out", "the connection to"))
                one.outcome = None if is_lost else tries[-1].completion
            return tries[-1]

        def pause(state: RetryCallState) -> float:
            backoff = min(FIRST_BACKOFF * 2 ** min(len(tries) - 1, 10), _LONGEST_BACKOFF)
            hint = tries[-1].wait
            return backoff * random.uniform(0.75, 1) if hint is None else hint

        # The slot is kept while waiting: a provider that asks for a pause should not get the queue instead.
        async with self._slots:
            await AsyncRetrying(
                retry=retry_if_result(lambda reading: reading.retry and (reading.wait or 0) <= LONGEST_WAIT),
                stop=stop_after_attempt(self.provider.retries + 1),
                wait=pause,
                before_sleep=lambda state: hooks.on_wait(
                    state.upcoming_sleep, self.scrubber.completion(tries[-1].completion).problem
                ),
                retry_error_callback=lambda state: None,
            )(attempt)
        *earlier, last = tries
        billed = [each.completion for each in earlier if each.completion.usage != Usage()]
        return replace(last, completion=combined([*billed, _explained(last, len(tries))]))

    async def look_up(self, path: str) -> Json:
        """A side question that the server need not know: any failure reads as no answer."""
        url, _ = _urls(self.provider.base_url, path)
        try:
            return Json.parse(
                (await self._http.send(url, bearer(self.provider), None, _LOOK_UP_SECONDS)).text
            )
        except (TimeoutError, transport.Failure):
            return Json()

    async def _try(self, outgoing: Outgoing, read: Reader, model: str) -> Reading:
        provider = self.provider
        headers = {"content-type": "application/json", **outgoing.headers}
        body = without_surrogates(json.dumps(outgoing.body, ensure_ascii=False, indent=2))
        url, public_url = _urls(provider.base_url, outgoing.path)
        try:
            received = await self._http.send(url, headers, body.encode(), provider.timeout)
        except TimeoutError:
            advice = f"Raise providers.{provider.name}.timeout in the settings, or run again later."
            return failed(f"timed out after {provider.timeout:g} s", advice, retry=True)
        except transport.Unreachable as error:
            start = "Start Ollama with `ollama serve`" if provider.wire == "ollama" else "Check the network"
            advice = f"{start}, or correct {provider.url_origin}."
            return failed(f"cannot connect to {provider.address}: {error}", advice, retry=True)
        except transport.Broken as error:
            advice = "Check the network and the server, then run again."
            return failed(f"the connection to {provider.address} broke: {error}", advice, retry=True)
        except transport.Unsendable as error:
            advice = f"Check {provider.url_origin}, the proxy variables and SSL_CERT_FILE."
            return failed(f"cannot call {provider.address}: {error}", advice)
        except transport.TooLarge:
            problem = f"the reply is larger than the limit of {transport.MAX_REPLY_BYTES // 2**20} MiB"
            return failed(problem, f"Check that {provider.url_origin} names a model server.")
        parsed = Json.parse(received.text)
        reading = interpret(received, parsed, read, provider, model)
        is_error = reading.completion.finish == "error" and not reading.continuation
        exchange = Exchange(
            method="POST",
            uri=self.scrubber.text(public_url),
            request_headers=self._recorded(headers),
            request_body=self.scrubber.text(body),
            status=received.status,
            reason=self.scrubber.text(received.reason, error=is_error),
            response_headers=self._recorded(received.headers),
            response_body=self.scrubber.text(_indented(parsed) or received.text, error=is_error),
        )
        return replace(reading, completion=replace(reading.completion, exchanges=(exchange,)))

    def _recorded(self, headers: dict[str, str]) -> dict[str, str]:
        return {name: self.scrubber.text(headers[name]) for name in _RECORDED_HEADERS if name in headers}


def interpret(
    received: transport.Received, body: Json, read: Reader, provider: Provider, model: str
) -> Reading:
    if received.status >= 300 or faults.error_in(body):
        fault = faults.read(received.status, received.headers, received.text, provider, model)
        return faults.keeping_usage(fault, read(body).completion)
    reading = read(body)
    if reading.retry:
        problem = f"HTTP {received.status}: {reading.completion.problem}: {received.text[:2000] or 'empty'}"
        advice = f"Run again. If it persists, check that {provider.url_origin} names a server of this kind."
        return replace(reading, completion=replace(reading.completion, problem=problem, advice=advice))
    return reading


def combined(parts: Sequence[Completion]) -> Completion:
    """The last part's outcome, with the bill and the evidence of all."""
    costs = [part.reported_cost for part in parts if part.reported_cost is not None]
    return replace(
        parts[-1],
        usage=Usage(*map(sum, zip(*(astuple(part.usage) for part in parts), strict=True))),
        reported_cost=sum(costs) if costs else None,
        exchanges=tuple(exchange for part in parts for exchange in part.exchanges),
    )


def _explained(last: Reading, tries: int) -> Completion:
    completion = last.completion
    if last.retry and last.wait and last.wait > LONGEST_WAIT:
        advice = f"The provider asks for a wait of {last.wait / 60:,.0f} minutes. Run again after that."
        return replace(completion, advice=advice)
    if last.retry and tries > 1:
        return replace(completion, problem=f"{completion.problem} ({tries} tries)")
    return completion


def _indented(body: Json) -> str:
    try:
        return json.dumps(body.value, ensure_ascii=False, indent=2) if body.value is not None else ""
    except RecursionError:
        return ""


def _urls(base_url: str, path: str) -> tuple[str, str]:
    """The URL to call, and the one to record, which has no login and no query."""
    base = urlsplit(base_url)
    root = base.path.rstrip("/")
    # People write base URLs with and without the version, or with the whole endpoint.
    root = root.removesuffix(path).removesuffix(
        path[: max(path.find("/", 1), 0)] if path.startswith("/v") else ""
    )
    full = base._replace(path=root + path, fragment="")
    return full.geturl(), full._replace(netloc=base.netloc.rpartition("@")[2], query="").geturl()


def _secrets_in(base_url: str) -> list[str]:
    base = urlsplit(base_url)
    secrets = [value for name, value in parse_qsl(base.query) if "version" not in name.lower()]
    if base.username or base.password:
        user, password = unquote(base.username or ""), unquote(base.password or "")
        secrets += [password or user, base64.b64encode(f"{user}:{password}".encode()).decode()]
    return secrets
