"""One request on the wire: signed, sent, read, and made fit for a cassette."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import dataclass, replace

import pydantic_core

from debatespec.providers import transport
from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Exchange, Usage
from debatespec.providers.pacing import PATIENT_RETRIES
from debatespec.providers.scrub import Scrubber, without_surrogates
from debatespec.providers.tries import Try
from debatespec.providers.wires import faults, streams
from debatespec.providers.wires.common import FEW_RETRIES, Json, Outgoing, TryResult, WireFormat, failed

_BROKEN_RETRIES = 5
_LOOK_UP_SECONDS = 15.0
_JSON = {"content-type": "application/json"}


@dataclass(frozen=True)
class PreparedTry:
    model: str
    bounds: Try
    build: Callable[[int], Outgoing]  # takes the cap on the reply's tokens
    read: Callable[[Json], TryResult]
    on_begin: Callable[[float], None] | None = None  # hears, with the time of sending, that a reply has begun


@dataclass
class Sender:
    provider: Provider
    format: WireFormat
    scrubber: Scrubber
    http: transport.Transport
    _has_answered: bool = False

    async def look_up(self, path: str, body: dict[str, str] | None, key: str) -> Json:
        headers, content = (
            _JSON | self.provider.signed_headers(key),
            json.dumps(body).encode() if body else None,
        )
        try:
            received = await self.http.send(self.provider.urls(path)[0], headers, content, _LOOK_UP_SECONDS)
        except (TimeoutError, transport.TransportError):
            return Json()
        return Json.parse(received.text)

    async def send(self, prepared: PreparedTry, outgoing: Outgoing, key: str) -> TryResult:
        provider, now = self.provider, asyncio.get_running_loop().time
        own_headers, body = _JSON | outgoing.headers, _indented(outgoing.body)
        url, public_url = provider.urls(outgoing.path)
        sent_at, on_begin = now(), prepared.on_begin

        def watch(content: bytearray) -> None:
            nonlocal on_begin
            if on_begin and self.format.first_output in content:
                on_begin(sent_at)
                on_begin = None

        headers = own_headers | provider.signed_headers(key)
        try:
            received = await self.http.send(
                url, headers, body.encode(), provider.timeout, watch if outgoing.streams else None
            )
        except (TimeoutError, transport.TransportError) as error:
            result = self._unanswered(error)
            return replace(result, completion=replace(result.completion, seconds=now() - sent_at))
        self._has_answered = True
        result, reply = self._read(received, prepared)
        if on_begin and result.completion.usage.input_tokens:
            on_begin(sent_at)
        is_error = result.completion.finish == "error" and not result.continuation
        # A stream is recorded as the one reply that it adds up to.
        text = (_indented(reply.value) if reply else "") or received.text
        content_type = "application/json" if reply else received.headers.get("content-type", "text/plain")
        scrubbed = self.scrubber.text
        exchange = Exchange(
            method="POST",
            uri=scrubbed(public_url),
            request_headers=own_headers,
            request_body=scrubbed(body),
            status=received.status,
            reason=scrubbed(received.reason, error=is_error),
            response_headers={"content-type": scrubbed(content_type)},
            response_body=scrubbed(text, error=is_error),
        )
        completion = replace(result.completion, exchanges=(exchange,), seconds=now() - sent_at)
        return replace(result, completion=completion)

    def _read(self, received: transport.Received, prepared: PreparedTry) -> tuple[TryResult, Json]:
        """Reads whichever came, a stream or a whole reply: gateways do not always send what was asked for."""
        reply, is_whole = Json.parse(received.text), True
        if reply.value is None and (events := streams.events_in(received.text)):
            reply, is_whole = streams.assembled(events, self.format.assemble)
        result = prepared.read(reply)
        if received.status >= 300 or faults.error_in(reply):
            fault = faults.read(received, reply, self.provider, prepared.model)
            return faults.keeping_usage(fault, result.completion), reply
        if not is_whole:
            return self._unanswered(transport.Broken("the stream ended early")), reply
        if result.retries and result.completion.usage == Usage():
            problem = (
                f"HTTP {received.status}: {result.completion.problem}: {received.text[:2000] or 'empty'}"
            )
            advice = f"Run again. If it persists, check that {self.provider.url_origin} names such a server."
            result = replace(result, completion=replace(result.completion, problem=problem, advice=advice))
        return result, reply

    def _unanswered(self, error: Exception) -> TryResult:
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


def _indented(value: object) -> str:
    """Indented, so that a cassette can be read and compared by line."""
    try:
        return pydantic_core.to_json(value, indent=2).decode()  # ten times as fast as the standard library
    except ValueError:  # a lone surrogate, or nesting too deep for it
        try:
            return without_surrogates(json.dumps(value, ensure_ascii=False, indent=2))
        except RecursionError:
            return ""
