"""The shared HTTP client: one request in, one bounded reply or one typed failure out."""

import asyncio
import ipaddress
import ssl
import sys
import zlib
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from urllib.request import getproxies, proxy_bypass

# httpx imports its own command line, and with it click and pygments, unless that import fails.
if "httpx" not in sys.modules:
    sys.modules["httpx._main"] = None  # type: ignore[assignment]
    try:
        import httpx
    finally:
        del sys.modules["httpx._main"]
import httpx

MAX_REPLY_BYTES = 16 * 2**20
_CONNECT_SECONDS = 15.0


@dataclass(frozen=True)
class Received:
    status: int
    reason: str
    headers: dict[str, str]
    text: str


class Failure(Exception):
    pass


class Unreachable(Failure):
    """No connection could be made."""


class Broken(Failure):
    """The connection failed before the whole reply had come."""


class Unsendable(Failure):
    """The URL, a proxy variable or a certificate is at fault, so another try would end the same way."""


class TooLarge(Failure):
    pass


class Transport:
    def __init__(self) -> None:
        self._client = httpx.AsyncClient(transport=_Lanes())

    async def aclose(self) -> None:
        await self._client.aclose()

    async def send(self, url: str, headers: dict[str, str], body: bytes | None, deadline: float) -> Received:
        """Posts the body, or with none gets the URL. Raises TimeoutError, or a Failure."""
        try:
            request = httpx.Request(
                "GET" if body is None else "POST",
                url,
                headers={**headers, "accept-encoding": "gzip", "user-agent": "debatespec"},
                content=body,
                extensions={"timeout": {"connect": _CONNECT_SECONDS}},
            )
            async with asyncio.timeout(deadline):
                response = await self._client.send(request, stream=True)
                try:
                    content = await _read(response)
                finally:
                    await response.aclose()
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            kind = Unsendable if "CERTIFICATE_VERIFY_FAILED" in str(error) else Unreachable
            raise kind(_describe(error)) from error
        except (httpx.InvalidURL, httpx.LocalProtocolError, UnicodeError) as error:
            raise Unsendable(_describe(error)) from error
        except (httpx.HTTPError, ssl.SSLError, zlib.error) as error:
            raise Broken(_describe(error)) from error
        text = content.decode("utf-8-sig", "replace")
        return Received(response.status_code, response.reason_phrase, dict(response.headers), text)


def _describe(error: Exception) -> str:
    return str(error) or type(error).__name__


async def _read(response: httpx.Response) -> bytes:
    """Unpacks by hand: httpx would inflate a whole chunk before its size could be checked."""
    packed = response.headers.get("content-encoding", "").lower() in ("gzip", "deflate")
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    content, received = bytearray(), 0
    async for chunk in response.aiter_raw():
        received += len(chunk)
        content += inflater.decompress(chunk, MAX_REPLY_BYTES + 1 - len(content)) if packed else chunk
        if max(received, len(content)) > MAX_REPLY_BYTES:
            raise TooLarge
    return bytes(content)


class _Lanes(httpx.AsyncBaseTransport):
    """Gives each request in flight a pool of its own, and reuses it afterwards.

    One httpcore pool compares all its connections with all its requests whenever either changes.
    """

    def __init__(self) -> None:
        self._idle: dict[tuple[str, bytes], list[httpx.AsyncHTTPTransport]] = defaultdict(list)
        self._all: list[httpx.AsyncHTTPTransport] = []
        self._proxies: dict[bytes, str | None] = {}
        self._trusting: ssl.SSLContext | None = None
        self._trusting_nobody = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        idle = self._idle[request.url.scheme, request.url.netloc]
        lane = idle.pop() if idle else self._open(request.url)
        response = await lane.handle_async_request(request)
        assert isinstance(response.stream, httpx.AsyncByteStream)
        response.stream = _Returning(response.stream, lambda: idle.append(lane))
        return response

    async def aclose(self) -> None:
        for lane in self._all:
            await lane.aclose()

    def _open(self, url: httpx.URL) -> httpx.AsyncHTTPTransport:
        origin = url.raw_scheme + url.netloc
        if origin not in self._proxies:
            self._proxies[origin] = _proxy_for(url)
        try:
            lane = httpx.AsyncHTTPTransport(verify=self._certificates(url), proxy=self._proxies[origin])
        except (ValueError, ImportError, httpx.InvalidURL) as error:
            # Its own message may quote the proxy's password.
            raise Unsendable("the proxy is no HTTP proxy, or needs `pip install 'httpx[socks]'`") from error
        self._all.append(lane)
        return lane

    def _certificates(self, url: httpx.URL) -> ssl.SSLContext:
        """Loading them is slow, so it happens once, and never for plain HTTP."""
        if url.scheme == "http":
            return self._trusting_nobody
        if self._trusting is None:
            try:
                self._trusting = httpx.create_ssl_context()
            except OSError as error:
                raise Unsendable(f"the CA certificates cannot be loaded: {error}") from error
        return self._trusting


class _Returning(httpx.AsyncByteStream):
    def __init__(self, stream: httpx.AsyncByteStream, on_close: Callable[[], None]) -> None:
        self._stream, self._on_close = stream, on_close

    def __aiter__(self) -> AsyncIterator[bytes]:
        return self._stream.__aiter__()

    async def aclose(self) -> None:
        await self._stream.aclose()
        self._on_close()


def _proxy_for(url: httpx.URL) -> str | None:
    if _is_loopback(url.host) or proxy_bypass(url.netloc.decode("ascii")):
        return None
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
