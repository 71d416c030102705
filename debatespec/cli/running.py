"""What `run`, `plan` and `ask` share: flags, the console, and a run with live progress."""

import argparse
import asyncio
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from types import FrameType

from rich.console import Console

from debatespec.cli.output.live import LiveProgress
from debatespec.runner.options import RECORD_MODES, Options
from debatespec.runner.report import Report
from debatespec.runner.suite import run_suite
from debatespec.spec.model import Spec

NOTHING_FOUND = "No specs found. Name a file or a folder, or start with `debatespec init`."


def add_paths(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="spec files or folders (default: the settings' spec paths)"
    )


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", metavar="PROVIDER/ID", help="the model for every seat that names none")


def add_record_modes(parser: argparse.ArgumentParser) -> None:
    modes = parser.add_mutually_exclusive_group()
    modes.add_argument(
        "--record-mode",
        metavar="MODE",
        help=f"{', '.join(RECORD_MODES)} (default: once, or none when CI is set)",
    )
    for flag, mode, what in (
        ("--offline", "none", "only replay"),
        ("--update", "new_episodes", "keep the turns that still hold and buy the rest"),
    ):
        modes.add_argument(
            flag, dest="record_mode", action="store_const", const=mode, help=f"{what} (mode {mode})"
        )


def plain_console(*, stderr: bool = False) -> Console:
    """Nothing in a model's text is read as markup, and lines are left for the terminal to wrap."""
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False, soft_wrap=True)


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stderr.isatty())


def run_with_progress(
    specs: Sequence[Spec],
    options: Options,
    progress: LiveProgress,
    select: Callable[[Spec], bool] | None = None,
) -> list[Report]:
    options = replace(options, progress=progress, confirm=progress.confirm if has_terminal() else None)
    try:
        with _termination_as_interrupt():
            return asyncio.run(run_suite(specs, options, select))
    finally:
        progress.close()


@contextmanager
def _termination_as_interrupt() -> Iterator[None]:
    """CI ends a job with SIGTERM. The run keeps its replies and bills, as on Ctrl-C, and then dies."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    received: list[int] = []

    def interrupt(number: int, frame: FrameType | None) -> None:
        received.append(number)
        on_interrupt = signal.getsignal(signal.SIGINT)
        (on_interrupt if callable(on_interrupt) else signal.default_int_handler)(signal.SIGINT, frame)

    before = signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
        if received:
            signal.raise_signal(signal.SIGTERM)
