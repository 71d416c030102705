"""HTTP, through httpx: one request in, and one bounded reply or one typed failure out.

httpx looks at every connection of a pool on every request, so with 150 calls in flight on one pool a call
costs 13 ms of CPU. Here each call borrows a pool to itself, which keeps its one connection open for the next
call to that server. The pools are used without httpx's client, which would keep cookies and log each URL.
"""

import asyncio
import ipaddress
import os
import socket
import ssl
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx
from socksio import SOCKSError

MAX_REPLY_BYTES = 16 * 2**20
_STREAM_OVERHEAD = 8  # a stream wraps every few letters in an event
_STREAM_TYPES = ("text/event-stream", "application/x-ndjson")
_CONNECT_SECONDS = 15.0
_IDLE_SECONDS = 15.0  # for which an unused connection is kept
_KEEP_ALIVE_SECONDS = 60
_HEADERS = {"accept": "*/*", "accept-encoding": "gzip", "user-agent": "debatespec"}

# It is called as each part of a reply arrives, with all of the reply so far and whether that is a stream.
Watcher = Callable[[bytearray, bool], None]


@dataclass(frozen=True)
class Received:
    status: int
    reason: str
    headers: dict[str, str]  # names in lower case
    text: str


class TransportError(Exception):
    pass


class Unreachable(TransportError):
    """No connection could be made."""


class Broken(TransportError):
    """The connection failed before the whole reply had come."""


class Unsendable(TransportError):
    """The URL, a proxy variable or a certificate is at fault, so another call would end the same way."""


class TooLarge(TransportError):
    pass


class Transport:
    def __init__(self) -> None:
        self._pools: list[httpx.AsyncHTTPTransport] = []
        self._idle: dict[str, list[httpx.AsyncHTTPTransport]] = defaultdict(list)  # by scheme and address
        self._proxies: dict[str, str | None] = {}  # likewise

    async def aclose(self) -> None:
        for pool in self._pools:
            await pool.aclose()

    async def send(
        self, url: str, headers: Mapping[str, str], body: bytes | None, watch: Watcher | None = None
    ) -> Received:
        """Posts the body, or with none gets the URL. Only connecting has a time limit here."""
        with _as_transport_errors(), self._borrowed_pool(url) as pool:
            request = httpx.Request(
                "GET" if body is None else "POST",
                url,
                headers={**_HEADERS, **headers},
                content=body,
                extensions={"trace": _on_connected, "timeout": {"connect": _CONNECT_SECONDS}},
            )
            response = await pool.handle_async_request(request)
            try:
                content = await _read(response, watch)
            finally:
                await response.aclose()
        text = content.decode("utf-8-sig", "replace")
        return Received(response.status_code, response.reason_phrase, dict(response.headers), text)

    @contextmanager
    def _borrowed_pool(self, url: str) -> Iterator[httpx.AsyncHTTPTransport]:
        parts = urlsplit(url)
        idle = self._idle[server := f"{parts.scheme}://{parts.netloc}"]
        pool = idle.pop() if idle else self._new_pool(server)
        try:
            yield pool
        finally:
            idle.append(pool)

    def _new_pool(self, server: str) -> httpx.AsyncHTTPTransport:
        if server not in self._proxies:
            self._proxies[server] = _proxy_for(server)
        proxy = None
        if address := self._proxies[server]:
            proxy = httpx.Proxy(address, ssl_context=self._trusted if address.startswith("https") else None)
        pool = httpx.AsyncHTTPTransport(
            verify=self._trusted if server.startswith("https") else self._trusting_nobody,
            proxy=proxy,
            limits=httpx.Limits(keepalive_expiry=_IDLE_SECONDS),
        )
        self._pools.append(pool)
        return pool

    @cached_property
    def _trusted(self) -> ssl.SSLContext:
        """Loading the certificates takes 80 ms, so all the pools share them."""
        try:
            return trusted_certificates()
        except OSError as error:
            raise Unsendable(f"the CA certificates cannot be loaded: {error}") from error

    @cached_property
    def _trusting_nobody(self) -> ssl.SSLContext:
        """Plain HTTP needs no certificates, and httpx would load its own if it were given none."""
        return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def trusted_certificates() -> ssl.SSLContext:
    """Those that SSL_CERT_FILE or SSL_CERT_DIR name; else the system's, and the bundle that requests uses."""
    file, folder = os.environ.get("SSL_CERT_FILE") or None, os.environ.get("SSL_CERT_DIR") or None
    if file or folder:
        return ssl.create_default_context(cafile=file, capath=folder)
    import certifi
    import truststore

    # On Linux the default context is the system's store. truststore would spend 35 ms on reading it again
    # for every connection.
    is_linux = sys.platform.startswith("linux")
    context = ssl.create_default_context() if is_linux else truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(os.environ.get("REQUESTS_CA_BUNDLE") or certifi.where())
    return context


async def _read(response: httpx.Response, watch: Watcher | None) -> bytearray:
    is_stream = response.headers.get("content-type", "").lower().startswith(_STREAM_TYPES)
    content = bytearray()
    async for chunk in response.aiter_bytes():
        content += chunk
        if len(content) > MAX_REPLY_BYTES * (_STREAM_OVERHEAD if is_stream else 1):
            raise TooLarge
        if watch:
            watch(content, is_stream)
    return content


@contextmanager
def _as_transport_errors() -> Iterator[None]:
    try:
        yield
    except httpx.ConnectTimeout as error:
        raise Unreachable(f"no answer in {_CONNECT_SECONDS:g} s") from error
    except httpx.ConnectError as error:
        cause = _first_cause(error)
        if isinstance(cause, ssl.SSLCertVerificationError):
            raise Unsendable(str(cause)) from error
        raise Unreachable(_in_words(cause)) from error
    except (httpx.ProxyError, SOCKSError) as error:
        raise Unreachable(f"the proxy answered: {error}") from error
    except (httpx.InvalidURL, httpx.LocalProtocolError, ValueError) as error:
        # The error's own message may quote the proxy's password, or a header.
        raise Unsendable("its address, a header or the proxy (HTTP or SOCKS5) cannot be used") from error
    except httpx.RequestError as error:
        raise Broken(str(error) or _in_words(_first_cause(error))) from error
    except OSError as error:  # httpx lets TLS errors through once it is connected
        raise Broken(_in_words(error)) from error


def _first_cause(error: BaseException) -> BaseException:
    """httpx wraps the system's error several times, and its own message is often empty."""
    while not (isinstance(error, OSError) and error.errno):
        inner = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else None
        if (inner := inner or error.__cause__ or error.__context__) is None:
            break
        error = inner
    return error


def _in_words(error: BaseException) -> str:
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)
    return str(error) or "it was closed"


async def _on_connected(event: str, details: dict[str, Any]) -> None:
    """httpx's own `socket_options` do not reach a connection to a proxy, and this hook does."""
    if not event.endswith("connect_tcp.complete"):
        return
    stream = details["return_value"]
    # A cancellation is swallowed if it comes just as the connection is made.
    if (task := asyncio.current_task()) and task.cancelling():
        await stream.aclose()
        raise asyncio.CancelledError
    keep_alive(stream.get_extra_info("socket"))


def keep_alive(connection: socket.socket) -> None:
    """Networks drop a connection that is silent for minutes, as one is while a model thinks."""
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name in ("TCP_KEEPIDLE", "TCP_KEEPALIVE", "TCP_KEEPINTVL"):  # macOS has the second for the first
        if hasattr(socket, name):
            connection.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), _KEEP_ALIVE_SECONDS)


def _proxy_for(url: str) -> str | None:
    """httpx would send a request for a loopback address to the proxy too."""
    parts = urlsplit(url)
    if _is_loopback(parts.hostname or "") or proxy_bypass(parts.netloc):
        return None
    proxies = getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
