"""One call on the wire: signed, sent, timed, read, and made fit for a cassette."""

import asyncio
import contextlib
import json
from collections.abc import Callable
from dataclasses import dataclass, replace

from pydantic_core import to_json

from debatespec.providers import transport
from debatespec.providers.calls import Call
from debatespec.providers.endpoints import Provider
from debatespec.providers.outcomes import Completion, Exchange, Usage
from debatespec.providers.pacing import PATIENT_RETRIES
from debatespec.providers.scrub import Scrubber, without_surrogates
from debatespec.providers.wires import faults, streams
from debatespec.providers.wires.common import FEW_RETRIES, Json, Outgoing, WireFormat, failed

# Above this many tokens a reply may take over ten minutes, and Anthropic's own client insists on a stream.
LONGEST_UNSTREAMED = 21_000
_SLOWEST_TOKENS_A_SECOND = 10
_BROKEN_RETRIES = 5
_LOOK_UP_SECONDS = 15.0
_JSON = {"content-type": "application/json"}

Reader = Callable[[Json], Completion]
OnBegin = Callable[[float], None]  # it is told that a reply has begun, and when its request was sent


@dataclass
class Sender:
    provider: Provider
    format: WireFormat
    scrubber: Scrubber
    http: transport.Transport
    _has_answered: bool = False

    async def look_up(self, path: str, body: dict[str, str] | None, key: str) -> Json:
        headers = _JSON | self.provider.signed_headers(key)
        content = json.dumps(body).encode() if body else None
        try:
            async with asyncio.timeout(_LOOK_UP_SECONDS):
                received = await self.http.send(self.provider.urls(path)[0], headers, content)
        except (TimeoutError, transport.TransportError):
            return Json()
        return Json.parse(received.text)

    async def send(
        self, call: Call, outgoing: Outgoing, key: str, read: Reader, on_begin: OnBegin | None
    ) -> Completion:
        provider, now = self.provider, asyncio.get_running_loop().time
        own_headers, body = _JSON | outgoing.headers, _indented(outgoing.body).encode()
        url, public_url = provider.urls(outgoing.path)
        sent_at = now()
        # A whole reply is silent until its end, so a larger cap gets more time.
        wait = provider.timeout * (1 if outgoing.streams else max(1, call.max_tokens / LONGEST_UNSTREAMED))
        stream_ends = sent_at + wait + call.max_tokens / _SLOWEST_TOKENS_A_SECOND

        def watch(content: bytearray, is_stream: bool) -> None:
            """A stream is timed by its silence, since cutting a healthy one would buy it twice."""
            nonlocal on_begin
            if (is_stream or outgoing.streams) and not deadline.expired():
                deadline.reschedule(min(now() + provider.timeout, stream_ends))
            if on_begin and outgoing.streams and self.format.first_output in content:
                on_begin(sent_at)
                on_begin = None

        headers = own_headers | provider.signed_headers(key)
        try:
            async with asyncio.timeout(wait) as deadline:
                received = await self.http.send(url, headers, body, watch)
        except TimeoutError:
            problem = f"timed out after {round((deadline.when() or now()) - sent_at, 1):g} s"
            advice = f"Raise providers.{provider.name}.timeout in the settings, or run again later."
            timed_out = failed(problem, advice, max_retries=1, is_bill_unknown=True)
            return replace(timed_out, seconds=now() - sent_at)
        except transport.TransportError as error:
            return replace(_unanswered(error, provider, self._has_answered), seconds=now() - sent_at)
        self._has_answered = True
        completion, reply = self._read(received, call, read)
        if on_begin and completion.usage.input_tokens:
            on_begin(sent_at)
        is_error = completion.finish == "error" and not completion.continuation
        text, content_type = received.text, received.headers.get("content-type", "text/plain")
        if reply:  # A stream is recorded as the one reply that it adds up to.
            with contextlib.suppress(RecursionError):
                text, content_type = _indented(reply.value), "application/json"
        scrubbed = self.scrubber.text
        exchange = Exchange(
            method="POST",
            uri=scrubbed(public_url),
            request_headers=own_headers,
            request_body=scrubbed(body.decode()),
            status=received.status,
            reason=scrubbed(received.reason, error=is_error),
            response_headers={"content-type": scrubbed(content_type)},
            response_body=scrubbed(text, error=is_error),
        )
        return replace(completion, exchanges=(exchange,), seconds=now() - sent_at)

    def _read(self, received: transport.Received, call: Call, read: Reader) -> tuple[Completion, Json]:
        """Reads whichever came, a stream or a whole reply: gateways do not always send what was asked for."""
        reply, is_whole = Json.parse(received.text), True
        if reply.value is None and (events := streams.events_in(received.text)):
            reply, is_whole = streams.assembled(events, self.format.assemble)
        completion = read(reply)
        if received.status >= 300 or faults.error_in(reply):
            fault = faults.read(received, reply, self.provider, call.model)
            return replace(fault, usage=completion.usage, reported_cost=completion.reported_cost), reply
        if not is_whole:
            return _unanswered(transport.Broken("the stream ended early"), self.provider, True), reply
        if completion.max_retries and completion.usage == Usage():
            problem = f"HTTP {received.status}: {completion.problem}: {received.text[:2000] or 'empty'}"
            advice = f"Run again. If it persists, check that {self.provider.url_origin} names such a server."
            completion = replace(completion, problem=problem, advice=advice)
        return completion, reply


def _unanswered(error: transport.TransportError, provider: Provider, has_answered: bool) -> Completion:
    match error:
        case transport.Unreachable():
            advice = f"{provider.maker.if_unreachable}, or correct {provider.url_origin}."
            # A server that has never answered is more likely misnamed or stopped than busy.
            max_retries = PATIENT_RETRIES if has_answered else FEW_RETRIES
            return failed(f"cannot connect to {provider.address}: {error}", advice, max_retries=max_retries)
        case transport.Broken():
            problem = f"the connection to {provider.address} broke: {error}"
            advice = "Check the network and the server, then run again."
            return failed(problem, advice, max_retries=_BROKEN_RETRIES, is_bill_unknown=True)
        case transport.TooLarge():
            problem = f"the reply is larger than the limit of {transport.MAX_REPLY_BYTES // 2**20} MiB"
            return failed(
                problem, f"Check that {provider.url_origin} names a model server.", is_bill_unknown=True
            )
    advice = (
        f"Check {provider.url_origin} and the proxy variables. "
        "A company's certificate belongs in the system's store, or in SSL_CERT_FILE."
    )
    return failed(f"cannot call {provider.address}: {error}", advice)


def _indented(value: object) -> str:
    """A body is indented so that a cassette can be read and compared by line."""
    try:
        return to_json(value, indent=2).decode()
    except ValueError:  # half a surrogate pair, or deep nesting, which only the slow encoder takes
        return without_surrogates(json.dumps(value, ensure_ascii=False, indent=2))
