"""Small projects of SYNTHETIC specs, and git and pytest run in them as a user does."""

import os
import subprocess
import sys

import pytest

from tests.support.command import in_process

MODEL = "openai/gpt-6.2-sol"
SEATS = f"perspectives: [speed, safety, money]\nrounds: 1\nmodel: {MODEL}\n"
CACHE = f"topic: Where do we cache prices?\noptions: [Redis, In process]\n{SEATS}"


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return root


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def tree(root):
    """Every file's bytes, less git's and Python's own."""
    files = (path for path in root.rglob("*") if path.is_file())
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in files
        if not {".git", "__pycache__"} & set(path.parts)
    }


def git(root, *words, stdin=None):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    env = {**os.environ, "GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    done = subprocess.run(
        ["git", *identity, *map(str, words)], cwd=root, env=env, input=stdin, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def commit(root):
    if not (root / ".git").exists():
        git(root, "init", "-q", "-b", "main")
    git(root, "add", "-A")
    git(root, "commit", "-q", "--allow-empty", "-m", "A step")


def run_pytest(*words, cwd, env=None):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    done = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "-p",
            "no:cacheprovider",
            "-p",
            "no:hypothesispytest",
            *map(str, words),
        ],
        cwd=cwd,
        env={**inherited, "COLUMNS": "200", **(env or {})},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    done.output = done.stdout + done.stderr
    assert "INTERNALERROR" not in done.output, done.output
    return done


def pytest_here(*words, cwd, env=None):
    """As `run_pytest`, in this process. It suits a project with no Python tests, whose modules would stay."""
    alone = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "", "COLUMNS": "200", **(env or {})}
    plugins = ["-p", "debatespec", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
    plugins += ["-p", "no:unraisableexception"]  # it collects this whole process's garbage, five times over
    done = in_process(pytest.main, [*plugins, "--assert=plain", "--capture=no", *words], cwd, alone)
    assert "INTERNALERROR" not in done.output, done.output
    return done
