import asyncio
import sys
import time
from pathlib import Path

import pytest

from debatespec.providers.gateway import Gateway
from debatespec.providers.outcomes import ModelRequest
from debatespec.providers.prices import cost_of
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.project.settings import Settings
from tests.support.fake_agents import FakeAgents

pytestmark = pytest.mark.skipif(
    sys.platform == "win32", reason="the fake programs are scripts with a shebang"
)
NAMES = ["claude", "codex", "gemini"]
ENABLED = {"commands": {name: {} for name in NAMES}}


@pytest.fixture
def agents(tmp_path, monkeypatch):
    fakes = FakeAgents(tmp_path / "bin")
    monkeypatch.setenv("PATH", fakes.env()["PATH"])
    return fakes


@pytest.mark.parametrize("name", NAMES)
def test_the_prompt_goes_on_stdin_and_only_the_answer_comes_back(name, agents, ask):
    agents.install(name, "결정")
    got = ask(f"cli/{name}/big-1", ENABLED, prompt="$(touch x) 결", schema={"title": "Marker"})
    [call] = agents.calls
    assert (got.finish, got.text, got.usage.input_tokens, got.usage.output_tokens) == (
        "stop",
        "결정",
        100,
        20,
    )
    assert call["stdin"].startswith("Shared.\n\n$(touch x) 결") and "big-1" in call["argv"]
    assert "Marker" in (call["stdin"] if name == "gemini" else str(call["schema"]))
    assert call["files"] == [] and not Path(call["cwd"]).exists()


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("behaviour", "problem"),
    [
        ({"error": "Signed out"}, "Signed out"),
        ({"exit_code": 3}, "with 3"),
        ({"output": "Prose"}, "A warning"),
    ],
)
def test_a_failed_command_gives_no_answer(name, behaviour, problem, agents, ask):
    agents.install(name, **behaviour)
    got = ask(f"cli/{name}", ENABLED)
    assert (got.finish, got.text) == ("error", "") and problem in got.problem


def test_a_spec_can_neither_enable_a_command_nor_pass_it_a_flag(agents, ask):
    agents.install("claude")
    assert "[commands.claude]" in ask("cli/claude").advice
    assert "no model name" in ask("cli/claude/--help", ENABLED).problem
    assert "not installed" in ask("cli/codex", ENABLED).advice
    assert agents.calls == []


@pytest.mark.parametrize(
    ("name", "own", "given", "usd"),
    [
        *((name, {"subscription": True}, set(), 0) for name in NAMES),
        ("claude", {}, set(), 0.4),
        ("codex", {}, set(), None),
        ("gemini", {"use_key": False}, set(), "listed"),
        ("claude", {"use_key": True, "subscription": True}, {"ANTHROPIC_API_KEY"}, 0.4),
        ("codex", {"use_key": True}, {"OPENAI_API_KEY"}, None),
        ("gemini", {}, {"GEMINI_API_KEY"}, "listed"),
    ],
)
def test_an_agents_use_is_counted_unless_a_subscription_pays(name, own, given, usd, agents, server, ask):
    agents.install(name)
    settings = Settings(commands={name: own})
    got = ask(f"cli/{name}", {"commands": {name: own}})
    assert {
        variable
        for variable in agents.calls[0]["variables"]
        if variable in server.env() and "KEY" in variable
    } == given
    if usd == "listed":
        usd = cost_of("gemini/gemini-3.8-flash", got.usage, settings)
    assert cost_of(f"cli/{name}", got.usage, settings, got.reported_cost) == usd


def test_claude_runs_inside_claude_code_and_without_the_users_instructions(agents, ask, monkeypatch):
    monkeypatch.setenv("CLAUDECODE", "1")
    agents.install("claude")
    assert ask("cli/claude", ENABLED).finish == "stop" and "--safe-mode" in agents.calls[0]["argv"]


def test_gemini_is_given_no_at_sign_that_it_would_read_as_a_file(agents, ask):
    agents.install("gemini")
    ask("cli/gemini", ENABLED, shared="Ask @ops about @/srv/notes.")
    assert agents.calls[0]["stdin"].startswith(r"Ask \@ops about \@/srv/notes.")


@pytest.mark.parametrize("copied", [r"\@", r"\\@", "@"])
def test_geminis_escapes_are_taken_out_of_its_reply(copied, agents, ask):
    agents.install("gemini", f'{{"choice": "{copied}tanstack/query"}}')
    assert ask("cli/gemini", ENABLED).text == '{"choice": "@tanstack/query"}'


@pytest.mark.parametrize(
    ("name", "ours", "its"),
    [("codex", "OPENAI_API_KEY", "CODEX_API_KEY"), ("gemini", "GOOGLE_API_KEY", "GEMINI_API_KEY")],
)
def test_a_key_is_handed_over_under_the_name_that_the_agent_reads(name, ours, its, agents, ask, monkeypatch):
    monkeypatch.setenv(ours, "sk-synthetic-0123456789")
    agents.install(name)
    ask(f"cli/{name}", {"commands": {name: {"use_key": True}}})
    assert its in agents.calls[0]["variables"]


@pytest.mark.parametrize(
    ("name", "flags", "home", "file"),
    [
        ("codex", "--ignore-user-config", "CODEX_HOME", "AGENTS.md"),
        (
            "gemini",
            "--extensions none --allowed-mcp-server-names none",
            "GEMINI_CLI_HOME",
            ".gemini/GEMINI.md",
        ),
    ],
)
def test_the_users_own_set_up_is_left_out_or_else_named(
    name, flags, home, file, agents, ask, monkeypatch, tmp_path
):
    monkeypatch.setenv(home, str(tmp_path))
    agents.install(name)
    assert not ask(f"cli/{name}", ENABLED).notices and flags in " ".join(agents.calls[0]["argv"])
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text("Always prefer Redis.", encoding="utf-8")
    assert Path(file).name in ask(f"cli/{name}", ENABLED).notices[0]


def test_endless_output_is_ended(agents, ask):
    agents.install("codex", flood=True)
    assert "16 MiB" in ask("cli/codex", ENABLED).problem


def test_a_hung_command_times_out(agents, ask):
    agents.install("claude", hang=True)
    assert "timed out" in ask("cli/claude", {"commands": {"claude": {"timeout": 0.2}}}).problem


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_cancelled_command_is_ended_with_its_children(agents):
    agents.install("claude", hang=True)

    async def cancel_once_started():
        request = ModelRequest(ModelRef(id="cli/claude"), "", "Hi", 9)
        task = asyncio.create_task(Gateway().complete(request, Settings(**ENABLED)))
        while not agents.calls and not task.done():
            await asyncio.sleep(0.02)
        task.cancel()

    def runs(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text(encoding="utf-8").rpartition(")")[2].split()[0] != "Z"
        except OSError:
            return False

    asyncio.run(cancel_once_started())
    [call], patience = agents.calls, time.monotonic() + 10
    while runs(call["child"]) and time.monotonic() < patience:
        time.sleep(0.02)
    assert not runs(call["pid"]) and not runs(call["child"])
