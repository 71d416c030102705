"""Questions on a terminal, and debates that stop half way."""

import os
import shlex
import signal
import subprocess
import threading
from pathlib import Path

import pytest
import yaml

from tests.support.command import COMMAND, on_terminal
from tests.support.debaters import asked, debaters
from tests.support.standin import Fault

SPLIT = {"advocate": "Redis", "skeptic": "Memcached", "pragmatist": "Redis"}
FLAGS = ("--options", "Redis,Memcached", "--perspectives", "general", "--model", "ollama/a")


def rounds(server):
    return [asked(call).round or asked(call).kind for call in server.calls]


def resume(done_output, command, **options):
    words = shlex.split(done_output.partition("Resume it with: ")[2].splitlines()[0])
    assert words[0] == "debatespec"
    return command(*words[1:], **options)


def test_a_terminal_is_asked_for_the_question(server, project):
    code, screen = on_terminal("ask", "--quick", *FLAGS, cwd=project, typed="Which one?\n", env=server.env())

    assert code == 0, screen
    assert "What should be debated?" in screen
    assert (project / "debates" / "001-which-one" / "cassettes" / "001-which-one.yaml").is_file()


@pytest.mark.parametrize(
    ("flags", "typed", "last"),
    [(("-r", "5"), "n\n", 3), (("-d", "adversarial"), "\n", 3), (("-r", "5"), "y\n", 5), (("-yr5",), "", 5)],
)
def test_a_terminal_is_asked_before_round_four(replays, server, project, flags, typed, last):
    server.script = debaters(SPLIT)

    code, screen = on_terminal("ask", "Which?", *FLAGS, *flags, cwd=project, typed=typed, env=server.env())

    assert code == 0, screen
    assert screen.count("[y/N]") == bool(typed)
    assert rounds(server) == [*(number for number in range(1, last + 1) for _ in SPLIT), "summary"]
    spec = project / "debates" / "001-which" / "001-which.yaml"
    assert yaml.safe_load(spec.read_text(encoding="utf-8"))["rounds"] == last
    assert replays(spec, project)


@pytest.mark.parametrize("env", [{"CI": "1"}, {"CLAUDE_CODE_SESSION": "a session"}], ids=["project", "home"])
def test_a_failed_debate_resumes_into_the_same_place(ask, command, server, project, env):
    broken = debaters(SPLIT, lambda ask: Fault(404) if (ask.seat, ask.round) == ("skeptic", 2) else None)
    server.script = broken
    failed = ask("Which?", *FLAGS, "-r", "2", "--output", "my copy.md", env=env)
    assert failed.returncode == 1
    assert "same command" not in failed.output
    server.script = debaters(SPLIT)
    server.calls.clear()

    done = resume(failed.stderr, command, env=env)

    assert done.returncode == 0, done.output
    assert rounds(server) == [2, "summary"]
    [marker] = [*project.rglob(".ask"), *Path(os.environ["DEBATESPEC_HOME"]).rglob(".ask")]
    synthesis = marker.parent / "exports" / "001-which" / "synthesis.md"
    assert synthesis.read_bytes() == (project / "my copy.md").read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="needs SIGINT")
def test_an_interrupted_debate_resumes(command, server, project):
    waiting = threading.Event()

    def stall(ask):
        if ask.kind == "summary":
            waiting.set()
            return Fault(kind="hang")
        return None

    server.script = debaters(SPLIT, stall)
    with subprocess.Popen(
        [COMMAND, "ask", "Which?", "--quick", *FLAGS],
        cwd=project,
        env=os.environ | server.env(),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as child:
        assert waiting.wait(120)
        child.send_signal(signal.SIGINT)
        complaint = child.stderr.read()
    assert child.returncode == 2, complaint
    server.script = debaters(SPLIT)
    server.calls.clear()

    assert resume(complaint, command).returncode == 0
    assert rounds(server) == ["summary"]
    assert [path.name for path in (project / "debates").iterdir()] == ["001-which"]
