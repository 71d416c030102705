"""What the commands that read stored debates share: the reference argument, tables and JSON."""

import argparse
import json
import sys
from collections.abc import Collection, Iterable, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Literal

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from debatespec.account import account_of
from debatespec.base.text import clean, fold, one_line
from debatespec.decisions import stored as stored_debates
from debatespec.result import Result

REFERENCE_HELP = "a spec's path or name, a debate's id or number, its folder, or `latest`"
TONE_STYLES = {
    "good": "green",
    "warn": "yellow",
    "bad": "red",
    "muted": "dim",
    "primary": "",
    "accent": "cyan",
}
_LEAST_PROSE_WIDTH = 22

Cell = str | tuple[str, str]  # text, or text and a style


def add_reference(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reference", nargs="?", metavar="DEBATE", help=f"{REFERENCE_HELP} (the default)")


def chosen(args: argparse.Namespace) -> stored_debates.Stored:
    if args.reference is not None and fold(args.reference) != stored_debates.LATEST:
        return stored_debates.find(args.reference, Path.cwd())
    found = stored_debates.scan(Path.cwd())
    latest = stored_debates.pick(stored_debates.LATEST, found)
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
    for alert in account_of(result).alerts:
        print_line(f"{alert.label}: {alert.text}", TONE_STYLES[alert.tone])
    print_line()


def print_table(
    headers: Sequence[str],
    rows: Iterable[Sequence[Cell]],
    *,
    figures: Collection[str] = (),
    prose: Collection[str] = (),
    spare: Sequence[str] = (),
) -> None:
    """Columns in `figures` align right. A narrow terminal wraps `prose`, then drops `spare` in order."""
    columns: dict[str, list[Text]] = {header: [] for header in headers}
    for row in rows:
        for header, cell in zip_longest(headers, row, fillvalue=""):
            text, style = (cell, "") if isinstance(cell, str) else cell
            columns[header].append(Text(one_line(text), style))

    def least_width(header: str) -> int:
        widest = max([len(header), *(text.cell_len for text in columns[header])])
        return 2 + (min(widest, _LEAST_PROSE_WIDTH) if header in prose else widest)

    terminal = sys.stdout.isatty()
    console = Console() if terminal else Console(width=1_000_000)
    for header in spare:
        if sum(map(least_width, columns)) > console.width:
            columns.pop(header, None)
    rule = box.SIMPLE_HEAD if terminal else None
    table = Table(box=rule, show_edge=False, pad_edge=False, padding=(0, 1 if terminal else 2, 0, 0))
    for header in columns:
        justify: Literal["left", "right"] = "right" if header in figures else "left"
        table.add_column(header, justify=justify, no_wrap=header not in prose, overflow="fold")
    for texts in zip(*columns.values(), strict=True):
        table.add_row(*texts)
    if terminal:
        console.print(table)
        return
    for line in console.render_lines(table, pad=False):
        print("".join(segment.text for segment in line).rstrip())
