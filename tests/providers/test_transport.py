"""Time limits, cancellation and proxies, against synthetic servers on loopback."""

import asyncio
import contextlib
import gc
import json
import logging
import socket
import socketserver
import ssl
import threading
import time
import weakref
from functools import partial

import httpx
import pytest

from debatespec.providers import sending
from debatespec.providers.calls import Hooks
from debatespec.providers.outcomes import ModelRequest
from debatespec.providers.transport import Transport
from debatespec.providers.wires.streams import DONE, events_in
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings
from tests.providers.conftest import through_gateway
from tests.support.standin import KEY, Fault, Raw, Reply, StandIn

WORD = b'data: {"choices": [{"delta": {"content": "a"}}]}\n\n'
END = b'data: {"choices": [{"delta": {}, "finish_reason": "stop"}]}\n\n'


@contextlib.contextmanager
def serving(handle):
    """The address of a server that reads the head of one request, and leaves the rest to `handle`."""

    class Handler(socketserver.StreamRequestHandler):
        def handle(self):
            self.head = b"".join(iter(self.rfile.readline, b"\r\n")).decode()
            with contextlib.suppress(OSError):
                handle(self)

    with socketserver.TCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        yield f"127.0.0.1:{server.server_address[1]}"


def complete(base_url, max_tokens, timeout):
    own = {"wire": "compatible", "base_url": base_url, "timeout": timeout, "retries": 0}
    request = ModelRequest(ModelRef(id="lab/m"), "", "Hi", max_tokens)
    return through_gateway(lambda gateway: gateway.complete(request, Settings(providers={"lab": own})))


def streamed(parts, max_tokens, timeout):
    def handle(client):
        client.wfile.write(b"HTTP/1.1 200 OK\r\ncontent-type: text/event-stream\r\n\r\n")
        for part in parts:
            client.wfile.write(part)
            time.sleep(0.02)
        if parts[-1] == END:
            client.connection.shutdown(socket.SHUT_WR)
        client.rfile.read()

    with serving(handle) as address:
        return complete(f"http://{address}/v1", max_tokens, timeout)


@pytest.mark.parametrize("max_tokens", [64_000, 500], ids=["asked for", "unasked"])
def test_a_healthy_stream_may_outlast_the_timeout(max_tokens):
    got = streamed([WORD] * 40 + [END], max_tokens, timeout=0.6)
    assert (got.finish, got.text) == ("stop", "a" * 40) and got.seconds > 0.6


def test_a_stream_that_falls_silent_or_never_ends_times_out():
    assert "timed out" in streamed([WORD], 64_000, timeout=0.1).problem
    assert "timed out" in streamed([b": ping\n\n"] * 500 + [END], 1, timeout=0.2).problem


def test_a_long_reply_that_cannot_be_streamed_gets_time_for_its_cap(server):
    server.script = lambda call: Fault(400, "No stream.") if call.streams else Reply("Fine.", delay=0.6)
    assert complete(f"{server.url}/v1", 6 * sending.LONGEST_UNSTREAMED, timeout=0.5).text == "Fine."


def test_a_call_can_be_cancelled_at_any_step(server):
    server.script = lambda call: Fault(kind="hang")
    body = json.dumps({"model": "m", "messages": [{"role": "user", "content": "Hi"}]}).encode()

    async def main():
        for steps in range(30):
            http = Transport()
            call = asyncio.create_task(http.send(f"{server.url}/v1/chat/completions", {}, body))
            for _ in range(steps):
                await asyncio.sleep(0)
            call.cancel()
            await asyncio.wait([call], timeout=5)
            assert call.cancelled(), steps
            await http.aclose()

    asyncio.run(main())


def test_a_request_is_freed_as_soon_as_it_is_answered(server):
    """A request may hold megabytes, and a run seldom collects garbage."""

    def request_bodies():
        return [each for each in gc.get_objects() if type(each) is httpx.Request]

    async def use(gateway):
        request = ModelRequest(ModelRef(id="openai/m"), "", "Hi", 9)
        before, kept = len(request_bodies()), weakref.ref(request)
        await gateway.complete(request, Settings(), Hooks(on_wait=partial(print, request)))
        del request
        await asyncio.sleep(0)
        return kept(), len(request_bodies()) - before

    gc.disable()
    try:
        assert through_gateway(use) == (None, 0)
    finally:
        gc.enable()


def test_no_cookie_is_sent_back_and_no_log_holds_a_key(server, caplog):
    reply = {"choices": [{"message": {"content": "Fine."}}]}
    server.script = lambda call: Raw(reply, headers={"set-cookie": "a=b"})
    settings = Settings(providers={"lab": {"wire": "compatible", "base_url": f"{server.url}/v1?code={KEY}"}})

    async def twice(gateway):
        for _ in range(2):
            await gateway.complete(ModelRequest(ModelRef(id="lab/m"), "", "Hi", 9), settings)

    with caplog.at_level(logging.DEBUG):
        through_gateway(twice)
    assert "cookie" not in server.calls[1].headers and len(server.connections) == 1
    assert "send_request_headers" in caplog.text and KEY not in caplog.text


@pytest.fixture
def behind(monkeypatch):
    def set_proxy(proxy):
        monkeypatch.setenv("https_proxy", proxy)
        monkeypatch.setenv("no_proxy", "other.invalid")
        return complete("https://models.invalid/v1", 9, timeout=30)

    return set_proxy


def test_https_goes_through_a_proxys_tunnel_with_its_login(behind, monkeypatch, tmp_path):
    authority = pytest.importorskip("trustme", reason="needs the test extra").CA()
    authority.issue_cert("models.invalid").configure_cert(tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    heads = []

    def copy(source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(2**16):
                target.sendall(data)

    def tunnel(client):
        heads.append(client.head)
        client.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
        with socket.create_connection(("127.0.0.1", int(server.url.rpartition(":")[2]))) as upstream:
            threading.Thread(target=copy, args=(upstream, client.connection), daemon=True).start()
            copy(client.connection, upstream)

    with StandIn(tls=tls) as server, serving(tunnel) as address:
        assert behind(f"http://me:pw@{address}").text == "A synthetic reply."
    assert heads[0].startswith("CONNECT models.invalid:443") and "Basic bWU6cHc=" in heads[0]


def test_a_proxy_that_refuses_is_named_and_its_password_is_not(behind):
    def refuse(client):
        client.wfile.write(b"HTTP/1.1 407 Sign in\r\ncontent-length: 0\r\n\r\n")

    with serving(refuse) as address:
        assert "the proxy answered: 407" in behind(f"me:hunter22@{address}").problem
    assert "Connection refused" in behind(address).problem
    for proxy in (f"socks4://me:hunter22@{address}", "http://me:hunter22@127.0.0.1:port"):
        got = behind(proxy)
        assert "HTTP or SOCKS5" in got.problem and "hunter22" not in repr(got)


@pytest.mark.parametrize(
    "text",
    [
        'data: {"a": 1}\n\ndata: {"b": "\u2028"}\n\n',
        ': ping\r\n\r\nevent: x\r\ndata:{"a": 1}\r\n\r\ndata: {"b":\r\ndata: "\u2028"}',
        'data: {"a": 1}\rdata: {"b": "\u2028"}\r',
        'data: {"a": 1}\n\n{"b": "\u2028"}\n',
        '{"a": 1}\r\n{"b": "\u2028"}',
    ],
)
def test_events_are_read_however_a_server_parts_them(text):
    assert [event.value for event in events_in(text)] == [{"a": 1}, {"b": "\u2028"}]
    assert DONE in events_in(f"{text}\ndata: [DONE]")
