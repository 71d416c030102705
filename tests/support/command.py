"""Runs the installed command, as a user does."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from debatespec.cli import main

COMMAND = str(Path(sys.executable).with_name("debatespec"))
REPOSITORY = Path(__file__).resolve().parents[2]
SAMPLES = REPOSITORY.parent / "shared" / "samples"


def debatespec(*words, cwd, env=None, stdin="", timeout=300):
    done = subprocess.run(
        [COMMAND, *map(str, words)],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )
    done.output = done.stdout + done.stderr
    assert "Traceback (most recent call last)" not in done.output, done.output
    return done


def in_process(main, words, cwd, env, stdin=""):
    """What `subprocess.run` would give for a program's `main`, without the second that a start takes."""
    out, err = io.StringIO(), io.StringIO()
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(out), redirect_stderr(err):
        patch.chdir(cwd)
        patch.setattr(sys, "stdin", io.StringIO(stdin))
        for name, value in (env or {}).items():
            patch.setenv(name, value)
        try:
            code = main([str(word) for word in words])
        except SystemExit as refusal:
            code = refusal.code
    done = subprocess.CompletedProcess(words, int(code), out.getvalue(), err.getvalue())
    done.output = done.stdout + done.stderr
    return done


def debatespec_here(*words, cwd, env=None, stdin=""):
    return in_process(main, words, cwd, env, stdin)


def on_terminal(*words, cwd, typed="", columns=100, env=None):
    """The exit code, and everything that the terminal received."""
    pty = pytest.importorskip("pty", reason="needs a POSIX terminal")
    ours, theirs = pty.openpty()
    env = {**os.environ, "TERM": "xterm-256color", "COLUMNS": str(columns), **(env or {})}
    with subprocess.Popen(
        [COMMAND, *words], cwd=cwd, env=env, stdin=theirs, stdout=theirs, stderr=theirs
    ) as child:
        os.close(theirs)
        os.write(ours, typed.encode())
        received = b""
        try:
            while chunk := os.read(ours, 65536):
                received += chunk
        except OSError:  # Linux's way to say that the other end has closed
            pass
        os.close(ours)
    return child.returncode, received.decode()
