"""`debatespec list`: the stored debates, newest first."""

import argparse
from pathlib import Path

from debatespec import stored_debates
from debatespec.cli.reading import Cell, print_json, print_line, print_table, warn
from debatespec.errors import ExitCode
from debatespec.result import Result
from debatespec.text import dollars, shorten

_STATUS_STYLES = {"passed": "green", "failed": "red", "error": "red"}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the debates as JSON, with their folders")


def execute(args: argparse.Namespace) -> int:
    found = stored_debates.scan(Path.cwd())
    warn(found.damaged.values())
    if args.json:
        print_json({"debates": [_entry(stored) for stored in found.debates]})
    elif not found.debates:
        print_line(stored_debates.NOTHING_STORED)
    else:
        headers = ["Debate", "Recorded", "Status", "Decision", "Cost", "Topic"]
        rows = [_row(stored) for stored in found.debates]
        if any(stored.session for stored in found.debates):
            headers.insert(1, "Session")
            for row, stored in zip(rows, found.debates, strict=True):
                row.insert(1, stored.session or "-")
        prose, spare = ["Debate", "Decision", "Topic"], ["Session", "Cost", "Recorded"]
        print_table(headers, rows, figures=["Cost"], prose=prose, spare=spare)
    return ExitCode.OK


def _row(stored: stored_debates.Stored) -> list[Cell]:
    result = stored.result
    return [
        (result.name, "bold"),
        f"{stored.time:%Y-%m-%d}",
        (result.status, _STATUS_STYLES.get(result.status, "yellow")),
        _decision(result),
        dollars(result.cost.total_usd),
        shorten(result.topic, 72),
    ]


def _decision(result: Result) -> str:
    standing = "signed off" if result.decided else (result.outcome or "").replace("_", " ")
    if result.winner:
        chosen = f"winner: {result.choices['winner'] or 'none'}"
    elif not standing:
        return "-"
    elif result.protocol == "review":
        chosen = f"{[*result.choices.values()].count('upheld')} of {len(result.decisions)} upheld"
    elif len(result.choices) == 1:
        chosen = shorten(next(iter(result.choices.values())) or "no choice", 40)
    else:
        chosen = f"{sum(map(bool, result.choices.values()))} of {len(result.choices)} decided"
    remarks = [standing, f"{len(result.missing)} missing" if result.missing else ""]
    return f"{chosen} ({', '.join(filter(None, remarks))})" if any(remarks) else chosen


def _entry(stored: stored_debates.Stored) -> dict[str, object]:
    result = stored.result
    shown = {"name", "topic", "protocol", "status", "outcome", "consensus", "winner", "missing", "tags"}
    return {
        **result.model_dump(mode="json", include=shown | {"recorded_at", "decided"}),
        "choices": result.choices,
        "cost_usd": result.cost.total_usd,
        "session": stored.session or None,
        "spec": str(stored.spec),
        "folder": str(stored.folder),
    }
