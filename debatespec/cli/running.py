"""What `run`, `plan` and `ask` share: flags, the console, and a run with live progress."""

import argparse
import asyncio
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace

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
        return asyncio.run(run_suite(specs, options, select))
    finally:
        progress.close()
