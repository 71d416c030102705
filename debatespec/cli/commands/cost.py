"""`debatespec cost`: what a debate cost by seat, or a month by day."""

import argparse
import re
from dataclasses import asdict
from datetime import UTC, datetime
from itertools import groupby

from debatespec.base.errors import ExitCode, UsageError
from debatespec.base.text import dollars, listing, plural
from debatespec.cli.reading import (
    Cell,
    add_reference,
    chosen,
    print_heading,
    print_json,
    print_line,
    print_table,
    warn,
)
from debatespec.recording.billing import analytics
from debatespec.result import Price, Result


def configure(parser: argparse.ArgumentParser) -> None:
    add_reference(parser)
    parser.add_argument(
        "--month",
        nargs="?",
        const=f"{datetime.now(UTC):%Y-%m}",
        type=_month,
        metavar="YYYY-MM",
        help="sum the analytics log for a month instead (UTC; by default this one)",
    )
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def execute(args: argparse.Namespace) -> int:
    if args.month and args.reference:
        raise UsageError("--month sums every debate. Give either a debate or --month.")
    if args.month:
        _show_month(args.month, as_json=args.json)
    elif args.json:
        result = chosen(args).result
        print_json({"name": result.name, **result.cost.model_dump(mode="json")})
    else:
        _show_debate(chosen(args).result)
    return ExitCode.OK


def _month(text: str) -> str:
    match = re.fullmatch(r"([0-9]{4})-0?([1-9]|1[0-2])", text.strip())
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not a month. Write it as 2026-12")
    return f"{match[1]}-{match[2]:0>2}"


def _rates(price: Price | None) -> str:
    return f"${price.input:g} / ${price.output:g}" if price else "-"


def _show_saving(saved: float, paid: float | None) -> None:
    if saved > 0:
        share = f", or {saved / (saved + paid):.0%} of the bill without it" if paid else ""
        print_line(f"Caching saved {dollars(saved)}{share}.")
    elif saved < 0:
        print_line(f"Caching cost {dollars(-saved)} more: a prompt was stored, and not read again.")


def _show_debate(result: Result) -> None:
    cost = result.cost
    print_heading(result)
    rows: list[list[Cell]] = [
        [
            seat.seat,
            seat.model,
            f"{seat.input_tokens:,}",
            f"{seat.output_tokens:,}",
            _rates(seat.price),
            dollars(seat.usd),
        ]
        for seat in cost.by_seat
    ]
    total = ("Total", "", f"{cost.input_tokens:,}", f"{cost.output_tokens:,}", "", dollars(cost.total_usd))
    figures = ("Input", "Output", "Price", "Cost")
    rows.append([(text, "bold") for text in total])
    print_table(("Seat", "Model", *figures), rows, figures=figures, prose=("Seat", "Model"))
    print_line()
    print_line("Input and output are in tokens, and prices are for a million of each.", "dim")
    if cached := sum(seat.cached_tokens for seat in cost.by_seat):
        print_line(f"Of the input, {plural(cached, 'token')} came from a prompt cache.")
    _show_saving(cost.saved_usd, cost.total_usd)
    if len(result.rounds) > 1 and cost.later_rounds_usd:
        print_line(f"The rounds after the first cost {dollars(cost.later_rounds_usd)}.")
    if result.stability:
        print_line(f"These figures cover all {plural(result.stability.runs, 'run')}.")
    if unpriced := list(dict.fromkeys(seat.model for seat in cost.by_seat if seat.usd is None)):
        known = dollars(sum(seat.usd or 0 for seat in cost.by_seat))
        print_line(
            f"No price is known for {listing(unpriced)}; the rest cost {known}. "
            "Set one under `prices` in the settings.",
            "yellow",
        )


def _show_month(month: str, *, as_json: bool) -> None:
    log = analytics.read_log()
    runs = [run for run in log.runs if f"{run.time:%Y-%m}" == month]
    days = {day: analytics.totals(group) for day, group in groupby(runs, lambda run: f"{run.time:%Y-%m-%d}")}
    total = analytics.totals(runs)
    if log.unreadable:
        warn(
            [f"Left out {plural(len(log.unreadable), 'unreadable line')}, the first at {log.unreadable[0]}."]
        )
    if as_json:
        by_day = [{"date": day, **asdict(sums)} for day, sums in days.items()]
        print_json({"month": month, **asdict(total), "unreadable": log.unreadable, "days": by_day})
        return
    if not runs:
        print_line(f"No run bought turns in {month}. The log is in {analytics.log_folder()}.")
        return
    figures = ("Runs", "Tokens", "Cost")
    rows = [(day, f"{sums.runs:,}", f"{sums.tokens:,}", sums.cost) for day, sums in days.items()]
    print_table(("Day", *figures), rows, figures=figures)
    print_line()
    print_line(
        f"{month}: {total.cost} for {plural(total.runs, 'run')} and {plural(total.tokens, 'token')}.", "bold"
    )
    _show_saving(total.saved_usd, None if total.unknown_runs else total.known_usd)
    if total.unknown_runs:
        print_line(f"Not in that sum: the unpriced calls of {plural(total.unknown_runs, 'run')}.", "yellow")
