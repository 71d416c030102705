"""`debatespec list`: the stored debates, newest first, and then the team's existing records."""

import argparse
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import get_args

from debatespec.account import account_of
from debatespec.base.errors import ExitCode
from debatespec.base.text import dollars, fold, listing, shorten
from debatespec.cli.freshness import Freshness, freshness_of
from debatespec.cli.reading import TONE_STYLES, Cell, print_json, print_line, print_table, warn
from debatespec.decisions import stored as stored_debates
from debatespec.decisions.log import LogEntry, decision_log
from debatespec.decisions.stored import Stored
from debatespec.decisions.successors import records_as_they_stand
from debatespec.result.people import Standing
from debatespec.spec.project.records import ExistingRecord
from debatespec.spec.project.root import find_project

_STANDINGS = get_args(Standing)
_STATUS_STYLES = {"passed": "green", "failed": "red", "error": "red"}
_OUTDATED = {"changed": "out of date", "failing": "now failing", "stale": "stale", "gone": "spec gone"}
_COLUMNS = ("Debate", "Session", "Standing", "Date", "Status", "Decision", "Review by", "Cost", "Topic")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--standing",
        action="extend",
        type=_standings,
        help=f"only those that are {listing(_STANDINGS, 'or')}; separate several with commas",
    )
    parser.add_argument("--due", action="store_true", help="only those whose `review_by` date has come")
    parser.add_argument("--json", action="store_true", help="print the debates as JSON, with their folders")


def execute(args: argparse.Namespace) -> int:
    found, existing = stored_debates.scan(Path.cwd()), records_as_they_stand(find_project(Path.cwd()))
    warn([*found.damaged.values(), *existing.problems])
    freshness = dict(zip((one.folder for one in found.debates), freshness_of(found.debates), strict=True))
    outdated = {folder: each.reason for folder, each in freshness.items()}
    everything = decision_log(found.debates, existing.records, outdated, date.today())
    entries = [
        entry
        for entry in everything
        if (not args.standing or entry.standing in args.standing) and (not args.due or _is_due(entry))
    ]
    if args.json:
        debates = [_debate_json(e, e.stored, freshness[e.stored.folder]) for e in entries if e.stored]
        print_json({"debates": debates, "records": [_record_json(e, e.record) for e in entries if e.record]})
    elif not entries:
        print_line("No decision matches." if everything else stored_debates.NOTHING_STORED)
    else:
        _print([_row(entry, freshness) for entry in entries])
    return ExitCode.OK


def _standings(text: str) -> list[str]:
    names = [fold(name) for name in text.split(",") if name.strip()]
    if not names or not set(names) <= set(_STANDINGS):
        raise argparse.ArgumentTypeError(f"{text!r} is not a standing. Choose {listing(_STANDINGS, 'or')}")
    return names


def _is_due(entry: LogEntry) -> bool:
    return any(task.kind == "due" for task in entry.tasks)


def _print(rows: list[dict[str, Cell]]) -> None:
    headers = [header for header in _COLUMNS if any(header in row for row in rows)]
    print_table(
        headers,
        ([row.get(header, "-") for header in headers] for row in rows),
        figures=["Cost"],
        prose=["Debate", "Decision", "Topic"],
        spare=["Session", "Cost", "Date", "Topic"],
    )


def _row(entry: LogEntry, freshness: Mapping[Path, Freshness]) -> dict[str, Cell]:
    row: dict[str, Cell] = {
        "Debate": (entry.name, "bold"),
        "Date": entry.iso_date or entry.date or "-",
        "Status": ("record", "dim"),
        "Decision": shorten(entry.choice, 40) or "-",
        "Topic": shorten(entry.title, 72),
    }
    if badge := entry.badge:
        row["Standing"] = (
            entry.standing or shorten(badge.words.lower(), 20),
            TONE_STYLES.get(badge.tone, ""),
        )
    if entry.stored:
        row |= _debate_cells(entry, entry.stored, freshness[entry.stored.folder])
    return row


def _debate_cells(entry: LogEntry, stored: Stored, freshness: Freshness) -> dict[str, Cell]:
    result = stored.result
    cells: dict[str, Cell] = {
        "Status": (result.status, _STATUS_STYLES.get(result.status, "yellow")),
        "Decision": _decision(entry, stored),
        "Cost": dollars(result.cost.total_usd),
    }
    if outdated := _OUTDATED.get(freshness.state):
        cells["Status"] = (f"{result.status}, {outdated}", "red")
    if stored.session:
        cells["Session"] = stored.session
    if result.review_by:
        cells["Review by"] = (f"{result.review_by}, due", "yellow") if _is_due(entry) else result.review_by
    return cells


def _decision(entry: LogEntry, stored: Stored) -> str:
    result, account = stored.result, account_of(stored.result)
    if not account.is_finished:
        return "-"
    band = (
        "signed off"
        if result.decided and entry.standing != "rejected"
        else (result.outcome or "").replace("_", " ")
    )
    remarks = ", ".join(filter(None, [band, f"{len(result.missing)} missing" if result.missing else ""]))
    return shorten(account.choice_words, 40) + (f" ({remarks})" if remarks else "")


def _debate_json(entry: LogEntry, stored: Stored, freshness: Freshness) -> dict[str, object]:
    result = stored.result
    shown = {"name", "topic", "protocol", "status", "outcome", "consensus", "winner", "missing", "tags"}
    return {
        **result.model_dump(mode="json", include=shown | {"recorded_at", "decided", "title", "review_by"}),
        **_shared_json(entry),
        "choices": result.choices,
        "freshness": freshness.state,
        "cost_usd": result.cost.total_usd,
        "session": stored.session or None,
        "spec": str(stored.spec),
        "folder": str(stored.folder),
    }


def _record_json(entry: LogEntry, record: ExistingRecord) -> dict[str, object]:
    own = {"status": record.status, "date": record.date, "outcome": record.outcome}
    return {
        "name": record.name,
        "title": record.title,
        **{key: value or None for key, value in own.items()},
        **_shared_json(entry),
        "file": str(record.path),
    }


def _shared_json(entry: LogEntry) -> dict[str, object]:
    return {
        "standing": entry.standing,
        "superseded_by": entry.superseded_by,
        "waiting": [task.kind for task in entry.tasks],
    }
