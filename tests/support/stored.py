"""Lays synthetic results out on disk as `run` and `ask` do, and runs the command on a terminal."""

import os
import subprocess

import pytest

from debatespec import library
from tests.support import results
from tests.support.command import COMMAND


def project(folder, *stored):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "debatespec.toml").touch()
    for result in stored:
        results.store(result, folder)
        (folder / result.spec).parent.mkdir(exist_ok=True)
        (folder / result.spec).write_text("topic: A stand-in\n", encoding="utf-8")
    return folder


def asked(parent, name, when="2026-12-24T10:00:00Z", **fields):
    folder = parent / name
    results.store(results.panel(name, spec=f"{name}.yaml", recorded_at=when, **fields), folder)
    (folder / f"{name}.yaml").write_text("topic: A stand-in\n", encoding="utf-8")
    (folder / library.ASK_MARKER).touch()
    return folder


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
