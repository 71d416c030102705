"""`debatespec draft`: a model reads the sources, and proposes a spec for a person to correct."""

import argparse
import asyncio
import sys
from collections import Counter
from pathlib import Path

from debatespec.base.errors import DebateSpecError, ExitCode
from debatespec.base.files import expand_home, shown
from debatespec.base.secrets import masked
from debatespec.base.text import clean, dollars, listing, plural, slug
from debatespec.cli import running
from debatespec.cli.output.context import file_list
from debatespec.draft.drafter import Drafter
from debatespec.runner.consent import cost_threshold
from debatespec.runner.options import default_model

_NOUNS = {"options": "option", "requirements": "requirement", "inputs": "input", "criteria": "criterion"}


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("question", metavar="QUESTION", help="what is to be decided")
    add(
        "-c",
        "--context",
        action="append",
        required=True,
        metavar="PATH",
        help="a file, folder or glob to read",
    )
    add("-o", "--output", metavar="FILE", help="the new spec (default: specs/, named after the question)")
    add("--model", metavar="PROVIDER/ID", help="the model that drafts it, and that the spec then names")
    add("-y", "--yes", action="store_true", help="agree to the estimated cost")


def execute(args: argparse.Namespace) -> int:
    file = expand_home(args.output) if args.output else Path("specs", f"{slug(masked(args.question))}.yaml")
    paths = [str(expand_home(each)) for each in args.context]
    drafter = Drafter(args.question, paths, file, default_model(args.model))
    for line in (
        *drafter.context.warnings,
        f"{drafter.model.id} is to read {file_list(drafter.context.items)}.",
    ):
        print(clean(line), file=sys.stderr)
    if not args.yes:
        _get_consent(drafter)
    drafter.file.parent.mkdir(parents=True, exist_ok=True)
    text, items = asyncio.run(drafter.draft())
    try:
        with drafter.file.open("x", encoding="utf-8", newline="\n") as new:
            new.write(text)
    except OSError as error:
        print(clean(text))
        raise DebateSpecError(
            f"Cannot write {shown(drafter.file)}: {error.strerror}. The draft is above."
        ) from None
    kept = Counter(item.key for item in items if not item.doubt)
    counts = [f"{count} {_NOUNS[key] if count == 1 else key}" for key, count in kept.items()]
    doubted = sum(bool(item.doubt) for item in items)
    name = shown(drafter.file)
    print(f"Wrote {name}, with {listing(counts) or 'the question and its context'}.")
    if doubted:
        print(f"It has {plural(doubted, 'more proposal')} as comments, each with the reason.")
    print(f"Next: correct it, then `debatespec plan {name}` and `debatespec run {name}`.")
    return ExitCode.OK


def _get_consent(drafter: Drafter) -> None:
    usd, threshold = drafter.estimate, cost_threshold()
    if usd <= threshold if usd is not None else threshold > 0:
        return
    cost = "at an unknown price" if usd is None else f"for about {dollars(usd)}"
    concern = f"Drafting takes one call to {drafter.recipient}, {cost}."
    if not running.has_terminal():
        raise DebateSpecError(f"{concern} Nothing was bought. Pass `--yes`.")
    print(f"{concern} Go ahead? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        raise DebateSpecError("You declined. Nothing was bought.")
