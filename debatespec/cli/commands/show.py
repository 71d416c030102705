"""`debatespec show`: a debate's synthesis, its transcript, or its brief as `edits`; or an existing record."""

import argparse
import re
import sys
from pathlib import Path

from debatespec.base.errors import ExitCode, UsageError
from debatespec.base.files import shown
from debatespec.base.text import clean, fold
from debatespec.cli.freshness import checked
from debatespec.cli.reading import add_reference, chosen, warn
from debatespec.decisions.edits import edits_block
from debatespec.decisions.log import decision_log
from debatespec.decisions.successors import records_as_they_stand
from debatespec.render.document.markdown_writer import escape
from debatespec.render.output.texts import SYNTHESIS, text_outputs
from debatespec.spec.project.locate import real_path
from debatespec.spec.project.records import ExistingRecord, record_body
from debatespec.spec.project.root import find_project

_NUMBER = re.compile(r"(?:adr[-_ ]?)?0*(\d+)")


def configure(parser: argparse.ArgumentParser) -> None:
    add_reference(parser)
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--transcript", action="store_true", help="print every turn instead of the memo")
    instead.add_argument(
        "--edits", action="store_true", help="print the brief as an `edits` block for the spec"
    )


def execute(args: argparse.Namespace) -> int:
    try:
        debate = chosen(args)
    except UsageError:
        if not args.reference or not (markdown := _record_markdown(args.reference)):
            raise
        if args.transcript or args.edits:
            raise UsageError(f"{args.reference} is an existing record, which has no debate.") from None
        return _print(markdown)
    [stored] = checked([debate])
    if args.edits:
        sys.stdout.write(edits_block(stored.result))
        return ExitCode.OK
    # These hold no control character and no HTML, whatever a model wrote.
    return _print(
        text_outputs(stored.result, stored.project)["transcript.md" if args.transcript else SYNTHESIS]
    )


def _record_markdown(reference: str) -> str | None:
    """The record as its team wrote it, under where it stands today."""
    project = find_project(Path.cwd())
    existing = records_as_they_stand(project)
    warn(existing.problems)
    meant = [record for record in existing.records if _is_meant(record, reference)]
    if len(meant) > 1:
        files = "".join(f"\n  {shown(record.path)}" for record in meant)
        raise UsageError(f"{reference} could mean {len(meant)} records. Give one of these files:{files}")
    if not meant:
        return None
    [record], [entry] = meant, decision_log([], meant, {})
    standing = f"**{escape(entry.badge.words)}.** {escape(entry.badge.meaning)} " if entry.badge else ""
    lead = f"{standing.rstrip()} This is the existing record {escape(shown(record.path))}.".lstrip()
    return clean(f"# {escape(record.title)}\n\n> {lead}\n\n{record_body(record, project).strip()}\n")


def _is_meant(record: ExistingRecord, reference: str) -> bool:
    """By its name, its path or its number, as `7` or `ADR-0007`."""
    number, own = (_NUMBER.match(fold(text)) for text in (reference, record.name))
    if number and number.end() == len(fold(reference)):
        return own is not None and own[1] == number[1]
    is_at_path = real_path(Path(reference).absolute()) in (record.path, record.path.with_name(record.name))
    is_its_folder = record.path.parent.name == record.name and Path(reference).name == record.name
    return is_at_path or is_its_folder or fold(reference) in (fold(record.name), fold(record.path.name))


def _print(markdown: str) -> int:
    if not sys.stdout.isatty():
        sys.stdout.write(markdown)
        return ExitCode.OK
    from rich.console import Console
    from rich.markdown import Markdown

    console = Console()
    # Without hyperlinks, a link's address is printed beside its words and cannot hide behind them.
    console.print(Markdown(markdown, hyperlinks=False, code_theme="ansi_dark"), width=min(console.width, 110))
    return ExitCode.OK
