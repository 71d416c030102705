"""Keeps a model's or a pull request's text from giving orders to a CI runner that reads our output."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import Any, TextIO, cast

from debatespec.base.text import INLINE_CI_COMMAND, without_ci_commands


@contextmanager
def output_as_text(*, is_json: bool) -> Iterator[None]:
    """Under GitHub Actions or Azure Pipelines. JSON is escaped instead of altered, and keeps its values."""
    if os.environ.get("GITHUB_ACTIONS") != "true" and "TF_BUILD" not in os.environ:
        yield
        return
    out, err = _TextOnly(sys.stdout, is_json=is_json), _TextOnly(sys.stderr, is_json=False)
    with redirect_stdout(cast(TextIO, out)), redirect_stderr(cast(TextIO, err)):
        yield


def unfiltered(stream: TextIO) -> TextIO:
    """For workflow commands of our own."""
    return cast(TextIO, getattr(stream, "unfiltered", stream))


class _TextOnly:
    def __init__(self, stream: TextIO, *, is_json: bool) -> None:
        self.unfiltered = stream
        self._is_json = is_json

    def write(self, text: str) -> int:
        safe = INLINE_CI_COMMAND.sub(r"#\\u0023", text) if self._is_json else without_ci_commands(text)
        self.unfiltered.write(safe)
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.unfiltered, name)
