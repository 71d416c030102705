"""Headers, key commands, the clouds' paths, certificates and proxies, against synthetic servers."""

import json
import re
import socket
import socketserver
import ssl
import sys
import threading
import tomllib

import pytest

from debatespec.providers import transport
from tests.support.command import REPOSITORY
from tests.support.debaters import debaters
from tests.support.standin import KEY, Fault, StandIn

WORKSPACE = "wrkspc_011CZkZaBF1tNoB5"
MANUAL = (REPOSITORY / "docs" / "providers.md").read_text(encoding="utf-8")
RECIPES = re.findall(
    r"```toml\n(.*?)```", MANUAL.partition("## Company clouds")[2].partition("\n## ")[0], re.DOTALL
)


def token_command(folder):
    """Prints another token each time that it runs."""
    program = "import os,sys,tempfile;tempfile.mkstemp(dir=sys.argv[1]);"
    program += "print('ya29.synthetic-%d-e5b2d804' % len(os.listdir(sys.argv[1])))"
    folder.mkdir()
    return [sys.executable, "-IS", "-c", program, str(folder)]


def needing(header, value, fault):
    return lambda call: "Fine." if call.headers.get(header) == value else fault


def test_a_key_that_needs_a_workspace_is_told_so_and_has_two_cures(server, ask, monkeypatch):
    refusal = Fault(400, "This API key is not scoped to a workspace: send the anthropic-workspace-id header")
    server.script = needing("anthropic-workspace-id", WORKSPACE, refusal)
    assert "ANTHROPIC_CUSTOM_HEADERS" in ask("anthropic/m").advice
    headers = {"Anthropic-Workspace-Id": WORKSPACE}
    assert ask("anthropic/m", {"providers": {"anthropic": {"headers": headers}}}).text == "Fine."
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", f"x-a: b:c\r\nanthropic-workspace-id: {WORKSPACE}\n")
    assert ask("anthropic/m").text == "Fine." and server.calls[-1].headers["x-a"] == "b:c"

    ask(
        "lab/m",
        {"providers": {"lab": {"wire": "anthropic", "base_url": server.url, "key_env": "OPENAI_API_KEY"}}},
    )
    assert "x-a" not in server.calls[-1].headers
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", WORKSPACE)
    assert "name: value" in (advice := ask("anthropic/m").advice) and WORKSPACE not in advice


@pytest.mark.parametrize(
    ("name", "path", "key_header"),
    [
        ("azure", "/openai/v1/responses", "authorization"),
        ("foundry", "/anthropic/v1/messages", "x-api-key"),
        ("bedrock", "/anthropic/v1/messages", "x-api-key"),
        (
            "vertex",
            "/v1/projects/PROJECT/locations/global/publishers/google/models/m:generateContent",
            "authorization",
        ),
        (
            "vertex-claude",
            "/v1/projects/PROJECT/locations/global/publishers/anthropic/models/m:rawPredict",
            "authorization",
        ),
    ],
)
def test_the_manuals_recipe_reaches_its_clouds_path(
    name, path, key_header, server, ask, monkeypatch, tmp_path
):
    own = tomllib.loads("\n".join(RECIPES))["providers"][name]
    own["base_url"] = re.sub(r"https://[^/]+", server.url, own["base_url"])
    if "key_command" in own:
        own["key_command"] = token_command(tmp_path / "runs")
    else:
        monkeypatch.setenv(own["key_env"], KEY)
    assert ask(f"{name}/m", {"providers": {name: own}}).finish == "stop"
    [call] = server.calls
    assert (call.path, call.model) == (path, "m")
    assert {"authorization", "x-api-key", "x-goog-api-key"} & set(call.headers) == {key_header}
    assert call.headers[key_header].startswith("Bearer ") == (key_header == "authorization")


def test_an_older_claude_can_be_given_an_older_version(server, ask):
    got = ask("anthropic/m", {"providers": {"anthropic": {"headers": {"anthropic-version": "2023-06-01"}}}})
    assert (got.finish, server.calls[0].headers["anthropic-version"]) == ("stop", "2023-06-01")


def test_one_token_serves_a_run_until_it_expires_and_no_file_holds_it(team, tmp_path_factory):
    runs, usual = tmp_path_factory.mktemp("command") / "runs", debaters()
    team.setenv(GATEWAY_PASS="hunter-22-swordfish")
    team.settings(
        f'[providers.lab]\nwire = "compatible"\nbase_url = "{team.server.url}/v1"\n'
        f"key_command = {json.dumps(token_command(runs))}\n"
        'headers = {x-gateway-auth = "Token ${GATEWAY_PASS}", x-team = "rollout", x-route = "eu-west-blue"}'
    )

    def script(call):
        answer = usual(call)
        if "summary" not in answer:
            return answer
        if "-1-" in call.headers["authorization"]:
            return Fault(401, f"Expired: {call.headers}")
        return answer | {
            "summary": f"A rollout: {call.headers['authorization']} {call.headers['x-gateway-auth']}"
        }

    team.server.script = script
    team.spec(model="lab/m")
    ran = team.cli("run", "--yes")
    assert (ran.code, len(list(runs.iterdir()))) == (0, 2), ran.output
    assert team.server.calls[0].headers["x-gateway-auth"] == "Token hunter-22-swordfish"
    files = [path for path in team.root.rglob("*") if path.is_file() and path.name != "debatespec.toml"]
    written = ran.output + "".join(path.read_text(encoding="utf-8", errors="replace") for path in files)
    assert not re.search("ya29|e5b2d804|swordfish|eu-west-blue", written) and "A rollout" in written

    assert team.cli("run", "--offline").code == team.cli("plan").code == 0 and len(list(runs.iterdir())) == 2


def test_a_prompt_that_holds_the_commands_key_is_not_sent(server, ask, tmp_path):
    settings = {"providers": {"openai": {"key_command": token_command(tmp_path / "runs")}}}
    got = ask("openai/m", settings, shared="Sign in with ya29.synthetic-1-e5b2d804.")
    assert "Take the key out" in got.advice and "ya29" not in repr(got) and not server.calls


@pytest.mark.parametrize(
    ("own", "cure"),
    [
        ({"key_command": ["no-such-program"]}, "not installed"),
        ({"key_command": [sys.executable, "-c", "raise SystemExit('Sign in first')"]}, "1 (Sign in first)"),
        ({"key_command": [sys.executable, "-c", "print('{\"token\": 1}')"]}, "the key alone"),
        ({"headers": {"x-a": "${NOT_SET_ANYWHERE}"}}, "needs NOT_SET_ANYWHERE"),
    ],
)
def test_a_set_up_that_gives_no_key_sends_nothing(own, cure, server, ask):
    assert cure in ask("openai/m", {"providers": {"openai": own}}).advice and not server.calls


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ('headers = {"x a" = "b"}', "header's name"),
        ('headers = {x-a = "a\\nb"}', "line break"),
        ("key_command = []", "expected a command"),
        ('key_command = "a"\nkey_env = "B"', "Keep one"),
        ('token_command = "a"', "key_command"),
    ],
)
def test_a_bad_setting_is_named_with_its_place(line, cure, team):
    team.settings(f"[providers.openai]\n{line}")
    team.spec()
    ran = team.cli("plan")
    assert ran.code and "debatespec.toml:" in ran.err and cure in ran.err


@pytest.fixture
def company(monkeypatch, tmp_path):
    """The file of a company's own authority, which signed the server that `openai/` now names."""
    authority = pytest.importorskip("trustme", reason="needs the test extra").CA()
    authority.issue_cert("127.0.0.1").configure_cert(tls := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER))
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)
    with StandIn(tls=tls) as server:
        for name, value in server.env().items():
            monkeypatch.setenv(name, value)
        yield str(tmp_path / "authority.pem")


@pytest.mark.parametrize("variable", ["SSL_CERT_FILE", "REQUESTS_CA_BUNDLE"])
def test_a_companys_certificate_is_trusted_once_it_is_named(variable, company, ask, monkeypatch):
    refused = ask("openai/m")
    assert "CERTIFICATE_VERIFY_FAILED" in refused.problem and "system's store" in refused.advice
    monkeypatch.setenv(variable, company)
    assert ask("openai/m").finish == "stop"


def test_a_certificate_in_the_systems_store_is_trusted(company, ask, monkeypatch):
    monkeypatch.setattr(
        ssl.SSLContext, "set_default_verify_paths", lambda self: self.load_verify_locations(company)
    )
    assert ask("openai/m").finish == "stop"


def test_elsewhere_than_on_linux_the_system_is_asked_through_truststore(monkeypatch):
    truststore = pytest.importorskip("truststore")
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert isinstance(transport.trusted_certificates(), truststore.SSLContext)


@pytest.mark.parametrize("by_proxy", [False, True])
def test_connections_are_kept_alive(by_proxy, server, ask, monkeypatch):
    opened, real = [], transport.keep_alive
    monkeypatch.setattr(
        transport, "keep_alive", lambda connection: opened.append(connection) or real(connection)
    )
    if by_proxy:
        monkeypatch.setenv("http_proxy", server.url)
        monkeypatch.setenv("no_proxy", "other.invalid")
        monkeypatch.setenv("ANTHROPIC_BASE_URL", "http://models.invalid")
    server.script = lambda call: str(opened[0].getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE) != 0)
    assert ask("anthropic/m").text == "True"


def test_a_socks_proxy_is_given_the_hosts_name(server, ask, monkeypatch):
    asked = []

    class Socks(socketserver.StreamRequestHandler):
        def handle(self):
            self.rfile.read(self.rfile.read(2)[1])
            self.wfile.write(b"\x05\x00")
            asked.append(self.rfile.read(self.rfile.read(5)[4] + 2)[:-2])
            self.wfile.write(b"\x05\x00\x00\x01" + bytes(6))
            self.rfile.readline()
            self.wfile.write(b"HTTP/1.1 418 Teapot\r\ncontent-length: 0\r\n\r\n")
            self.rfile.read()

    with socketserver.TCPServer(("127.0.0.1", 0), Socks) as proxy:
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        monkeypatch.setenv("all_proxy", f"socks5h://127.0.0.1:{proxy.server_address[1]}")
        monkeypatch.setenv("no_proxy", "other.invalid")
        monkeypatch.setenv("OPENAI_BASE_URL", "http://models.invalid/v1")
        assert "HTTP 418" in ask("openai/m").problem and asked == [b"models.invalid"]
    assert "cannot connect" in ask("openai/m").problem
