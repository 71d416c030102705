"""Runs the installed command, as a user does."""

import os
import subprocess
import sys
from pathlib import Path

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
