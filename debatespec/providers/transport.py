"""The shared HTTP client: one request in, one bounded reply or one typed failure out."""

import asyncio
import ipaddress
import os
import socket
import ssl
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

MAX_REPLY_BYTES = 16 * 2**20
_STREAM_OVERHEAD = 8  # a stream wraps every few letters in an event
_CONNECT_SECONDS = 15.0
_KEEP_ALIVE_SECONDS = 60
_LONGEST_HEADER = 2**16

Watcher = Callable[[bytearray], None]  # is shown the reply so far, as each part arrives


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
    """The URL, a proxy variable or a certificate is at fault, so another try would end the same way."""


class TooLarge(TransportError):
    pass


class Transport:
    def __init__(self) -> None:
        self._proxies: dict[tuple[str, str], str | None] = {}
        self._sessions: dict[str | None, aiohttp.ClientSession] = {}  # by SOCKS proxy

    async def aclose(self) -> None:
        for session in self._sessions.values():
            await session.close()

    async def send(
        self,
        url: str,
        headers: Mapping[str, str],
        body: bytes | None,
        deadline: float,
        watch: Watcher | None = None,
    ) -> Received:
        """Posts the body, or with none gets the URL. Raises TimeoutError, or a TransportError."""
        scheme, address = urlsplit(url)[:2]
        if (scheme, address) not in self._proxies:
            self._proxies[scheme, address] = _proxy_for(url)
        proxy = self._proxies[scheme, address]
        socks = proxy if proxy and proxy.startswith("socks") else None
        try:
            request = self._session(socks).request(
                "GET" if body is None else "POST",
                url,
                headers=headers,
                data=body,
                allow_redirects=False,
                proxy=None if socks else proxy,
                ssl=self._certificates if scheme == "https" or (proxy or "").startswith("https") else True,
            )
            async with asyncio.timeout(deadline), request as response:
                content = await _read(response, watch)
        except ssl.SSLCertVerificationError as error:
            raise Unsendable(str(getattr(error, "certificate_error", error))) from error
        except aiohttp.ClientHttpProxyError as error:
            raise Unreachable(f"the proxy answered {error.status} {error.message}") from error
        except aiohttp.ClientConnectorError as error:
            raise Unreachable(error.os_error.strerror or type(error).__name__) from error
        except aiohttp.ConnectionTimeoutError as error:
            raise Unreachable(f"no answer in {_CONNECT_SECONDS:g} s") from error
        except ValueError as error:
            # Its own message may quote the proxy's password.
            raise Unsendable("its address, or the proxy's, cannot be used") from error
        except TimeoutError:
            raise
        except aiohttp.ClientResponseError as error:
            raise Broken(error.message) from error
        except aiohttp.ClientError as error:
            raise Broken(str(error) or type(error).__name__) from error
        except _socks_errors(socks) as error:
            raise Unreachable(f"the proxy failed: {error}") from error
        received = {name.lower(): value for name, value in response.headers.items()}
        return Received(
            response.status, response.reason or "", received, content.decode("utf-8-sig", "replace")
        )

    def _session(self, socks: str | None) -> aiohttp.ClientSession:
        if socks not in self._sessions:
            self._sessions[socks] = aiohttp.ClientSession(
                connector=_connector(socks),
                headers={"accept-encoding": "gzip", "user-agent": "debatespec"},
                timeout=aiohttp.ClientTimeout(sock_connect=_CONNECT_SECONDS),
                cookie_jar=aiohttp.DummyCookieJar(),
                max_field_size=_LONGEST_HEADER,
            )
        return self._sessions[socks]

    @cached_property
    def _certificates(self) -> ssl.SSLContext:
        try:
            return trusted_certificates()
        except OSError as error:
            raise Unsendable(f"the CA certificates cannot be loaded: {error}") from error


def trusted_certificates() -> ssl.SSLContext:
    """Those that SSL_CERT_FILE or SSL_CERT_DIR name; else the system's, and the bundle that requests uses."""
    file, folder = os.environ.get("SSL_CERT_FILE") or None, os.environ.get("SSL_CERT_DIR") or None
    if file or folder:
        return ssl.create_default_context(cafile=file, capath=folder)
    import certifi
    import truststore

    # On Linux the default context is the system's store, which truststore reads again for every connection.
    is_linux = sys.platform.startswith("linux")
    context = ssl.create_default_context() if is_linux else truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(os.environ.get("REQUESTS_CA_BUNDLE") or certifi.where())
    return context


async def _read(response: aiohttp.ClientResponse, watch: Watcher | None) -> bytearray:
    is_stream = response.content_type in ("text/event-stream", "application/x-ndjson")
    content = bytearray()
    async for chunk in response.content.iter_any():
        content += chunk
        if len(content) > MAX_REPLY_BYTES * (_STREAM_OVERHEAD if is_stream else 1):
            raise TooLarge
        if watch:
            watch(content)
    return content


def _connector(socks: str | None) -> aiohttp.TCPConnector:
    if socks is None:
        return aiohttp.TCPConnector(limit=0, socket_factory=socket_kept_alive)
    from aiohttp_socks import ProxyConnector

    return ProxyConnector.from_url(socks.replace("socks5h:", "socks5:", 1), limit=0, rdns=True)


def _socks_errors(socks: str | None) -> tuple[type[Exception], ...]:
    if socks is None:
        return ()
    from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError

    return ProxyConnectionError, ProxyError, ProxyTimeoutError, EOFError


def socket_kept_alive(address: aiohttp.AddrInfoType) -> socket.socket:
    """Networks drop a connection that is silent for minutes, as one is while a model thinks."""
    opened = socket.socket(*address[:3])
    opened.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    for name in ("TCP_KEEPIDLE", "TCP_KEEPALIVE", "TCP_KEEPINTVL"):  # macOS has the second for the first
        if hasattr(socket, name):
            opened.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), _KEEP_ALIVE_SECONDS)
    return opened


def _proxy_for(url: str) -> str | None:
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
