"""`debatespec show`: a debate's synthesis, its transcript, or its brief as `edits`."""

import argparse
import sys

from debatespec.base.errors import ExitCode
from debatespec.cli.freshness import checked
from debatespec.cli.reading import add_reference, chosen
from debatespec.decisions.edits import edits_block
from debatespec.render.output.texts import SYNTHESIS, text_outputs


def configure(parser: argparse.ArgumentParser) -> None:
    add_reference(parser)
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--transcript", action="store_true", help="print every turn instead of the synthesis"
    )
    instead.add_argument(
        "--edits", action="store_true", help="print the brief as an `edits` block for the spec"
    )


def execute(args: argparse.Namespace) -> int:
    [stored] = checked([chosen(args)])
    if args.edits:
        sys.stdout.write(edits_block(stored.result))
        return ExitCode.OK
    # These hold no control character and no HTML, whatever a model wrote.
    markdown = text_outputs(stored.result, stored.project)["transcript.md" if args.transcript else SYNTHESIS]
    if not sys.stdout.isatty():
        sys.stdout.write(markdown)
        return ExitCode.OK
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console()
    # Without hyperlinks, a link's address is printed beside its words and cannot hide behind them.
    console.print(Markdown(markdown, hyperlinks=False, code_theme="ansi_dark"), width=min(console.width, 110))
    return ExitCode.OK
