"""The command line. Each command is a module with `configure(parser)` and `execute(args)`.

Only the chosen command's module is imported, which keeps `--help` instant.
"""

import argparse
import atexit
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from debatespec.base.errors import DebateSpecError, ExitCode

COMMANDS = {
    "draft": "Have a model read your files and propose a spec, for you to correct",
    "run": "Replay or record specs, check their gates and render their exports",
    "plan": "Validate specs and show seats, rounds, stale turns and cost; calls nothing",
    "ask": "Debate a question now, and keep it as a spec with its cassette",
    "list": "List the decisions and existing records, and where each stands",
    "show": "Print a decision's memo or record, its transcript, or its brief to edit",
    "quality": "Show a debate's quality scores",
    "cost": "Show what a debate, or a month, cost",
    "export": "Render a decision in another format, or a portfolio of them all",
    "diff": "Show what changed in the decisions since a git revision",
    "whatif": "Work a decision's table out again with other numbers; calls and writes nothing",
    "view": "Open the log of decisions in a browser",
    "publish": "Add a decision to DECISIONS.md, AGENTS.md, GCS and BigQuery",
    "prune": "Delete old debates that `ask` left in the home folder",
    "init": "Start a project, with a recorded example that runs with no key",
    "doctor": "Check Pango, the fonts and each configured model, and name the cure for what fails",
    "schema": "Print the spec's JSON Schema, for editors",
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        self.exit(ExitCode.USAGE_ERROR, f"{self.prog}: error: {message}\n")


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"debatespec {version('debatespec')}")
        parser.exit()


def build_parser(command: str | None = None) -> Parser:
    """The parser for one command, or with None the one that lists them all."""
    if command:
        parser = Parser(prog=f"debatespec {command}", description=f"{COMMANDS[command]}.")
        import_module(f"debatespec.cli.commands.{command}").configure(parser)
        return parser
    parser = Parser(
        prog="debatespec",
        description="pytest for decisions: models argue, code compares and counts, and people decide.",
        epilog="Start with `debatespec init && debatespec run`.",
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary, add_help=False)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    # Not list(), which here is the module of the `list` command once that is imported.
    words = [*(sys.argv[1:] if argv is None else argv)] or ["--help"]
    # A run makes many objects and few cycles, so frequent collections only slow it.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)  # nor need the exit look for them
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")  # a legacy console must not end the run
    if words[0] not in COMMANDS:
        parser = build_parser()
        parser.parse_args(words)
        parser.error("the command comes first")
    from debatespec.cli.output.ci_log import output_as_text

    with output_as_text(is_json="--json" in words):
        return _execute(words[0], words[1:], owns_process=argv is None)


def _execute(command: str, words: Sequence[str], *, owns_process: bool) -> int:
    try:
        if owns_process:
            _import_for_good(command)
        args = build_parser(command).parse_intermixed_args(words)
        import_module("debatespec.cli.output.context").show_reading()
        code = int(import_module(f"debatespec.cli.commands.{command}").execute(args))
        sys.stdout.flush()
    except DebateSpecError as error:
        return _complain(str(error), error.exit_code)
    except KeyboardInterrupt:
        return _complain("Interrupted. Every reply that arrived is kept.", ExitCode.INTERRUPTED)
    except BrokenPipeError:
        # The reader has gone, as with `| head`; the flush at exit must not complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return ExitCode.INTERRUPTED
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        cure = "Check the path, its permissions and the free space."
        return _complain(f"{place}{error.strerror or error}. {cure}", ExitCode.FAILED)
    return code


def _import_for_good(command: str) -> None:
    """Modules last as long as the process, so no collection need ever look at them."""
    gc.disable()
    import_module(f"debatespec.cli.commands.{command}")
    gc.freeze()
    gc.enable()


def _complain(message: str, code: ExitCode) -> int:
    from debatespec.base.text import clean

    print(clean(message), file=sys.stderr)
    return code
