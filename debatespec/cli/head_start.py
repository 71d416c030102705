"""Lets a large suite's worker import the package while this process does, which takes half a second."""

import contextlib
from collections.abc import Iterator, Sequence
from pathlib import Path

from debatespec.base import workers

_MANY_SPECS = 40
_MODULES = ("debatespec.runner.report", "debatespec.render.output.writing")


@contextlib.contextmanager
def head_start(words: Sequence[str]) -> Iterator[None]:
    """It guesses from the command line, since reading the settings takes those imports."""
    if words[0] == "run" and "--check" not in words and workers.cores() > 1:
        with contextlib.suppress(OSError):
            if _files_named(words[1:]) >= _MANY_SPECS:
                workers.spares.append(workers.Worker(_MODULES, bulk=True).started())
    try:
        yield
    finally:
        while workers.spares:
            workers.spares.pop().close()


def _files_named(words: Sequence[str]) -> int:
    paths = [path for path in map(Path, words) if path.exists()] or [Path("specs")]
    return sum(len([*path.iterdir()]) if path.is_dir() else 1 for path in paths)
