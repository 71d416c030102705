"""What the commands that read stored debates share: the reference argument, tables and JSON."""

import argparse
import json
import sys
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from debatespec import library
from debatespec.render.wording import alerts
from debatespec.result import Result
from debatespec.text import clean, fold, one_line

REFERENCE_HELP = "a spec's path or name, a debate's id or number, its folder, or `latest`"

Cell = str | tuple[str, str]  # text, or text and a style


def add_reference(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reference", nargs="?", metavar="DEBATE", help=f"{REFERENCE_HELP} (the default)")


def chosen(args: argparse.Namespace) -> library.Stored:
    if args.reference is not None and fold(args.reference) != library.LATEST:
        return library.find(args.reference, Path.cwd())
    found = library.scan(Path.cwd())
    latest = library.pick(library.LATEST, found)
    warn(found.damaged.values())  # one of them may be the latest
    return latest


def warn(problems: Iterable[str]) -> None:
    for problem in problems:
        print(f"warning: {clean(problem)}", file=sys.stderr)


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def print_line(text: str = "", style: str = "") -> None:
    if sys.stdout.isatty():
        Console().print(Text(one_line(text), style))
    else:
        print(one_line(text))


def print_heading(result: Result) -> None:
    print_line(f"{result.name}: {result.topic}", "bold")
    for alert in alerts(result):
        print_line(f"{alert['label']}: {alert['text']}", "red" if alert["tone"] == "bad" else "yellow")
    print_line()


def print_table(
    headers: Sequence[str],
    rows: Iterable[Sequence[Cell]],
    *,
    figures: Collection[str] = (),
    prose: Collection[str] = (),
) -> None:
    """The columns named in `figures` align right. On a narrow terminal, those in `prose` wrap first."""
    terminal = sys.stdout.isatty()
    table = Table(box=box.SIMPLE_HEAD if terminal else None, show_edge=False, pad_edge=False)
    for header in headers:
        table.add_column(
            header,
            justify="right" if header in figures else "left",
            no_wrap=header not in prose,
            overflow="fold",
        )
    for row in rows:
        cells = [(cell, "") if isinstance(cell, str) else cell for cell in row]
        table.add_row(*(Text(one_line(text), style) for text, style in cells))
    if terminal:
        Console().print(table)
        return
    for line in Console(width=1_000_000).render_lines(table, pad=False):
        print("".join(segment.text for segment in line).rstrip())
