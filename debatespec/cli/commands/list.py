"""`debatespec list`: the stored debates, newest first, and then the team's existing records."""

import argparse
import os
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import get_args

from debatespec.account import account_of
from debatespec.base.errors import ExitCode, UsageError
from debatespec.base.ignore import GitIgnore
from debatespec.base.text import dollars, fold, listing, shorten
from debatespec.cli.freshness import Freshness, debates_of, freshness_of
from debatespec.cli.reading import TONE_STYLES, Cell, print_json, print_line, print_table, warn
from debatespec.decisions import stored as stored_debates
from debatespec.decisions.in_force import decisions_in_force, governing
from debatespec.decisions.log import LogEntry, decision_log
from debatespec.decisions.stored import Stored
from debatespec.decisions.successors import records_as_they_stand
from debatespec.result.people import Standing
from debatespec.spec.model import Spec
from debatespec.spec.project.locate import real_path
from debatespec.spec.project.records import ExistingRecord
from debatespec.spec.project.root import Project, find_project

_STANDINGS = get_args(Standing)
_STATUS_STYLES = {"passed": "green", "failed": "red", "error": "red"}
_OUTDATED = {
    "changed": "out of date",
    "failing": "out of date",
    "stale": "stale",
    "unsealed": "sign-off not sealed",
    "gone": "spec gone",
}
_COLUMNS = ("Debate", "Session", "Standing", "Date", "Status", "Decision", "Review by", "Cost", "Topic")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--standing",
        action="extend",
        type=_standings,
        help=f"only those that are {listing(_STANDINGS, 'or')}; separate several with commas",
    )
    parser.add_argument(
        "--for",
        dest="paths",
        action="extend",
        nargs="+",
        metavar="PATH",
        help="only the decisions in force for these files or folders, with their rules",
    )
    parser.add_argument("--due", action="store_true", help="only those whose `review_by` date has come")
    parser.add_argument("--json", action="store_true", help="print the debates as JSON, with their folders")


def execute(args: argparse.Namespace) -> int:
    project = find_project(Path.cwd())
    found, existing = stored_debates.scan(Path.cwd()), records_as_they_stand(project)
    debates, records = found.debates, existing.records
    specs = _governing(args.paths, project) if args.paths else []
    if args.paths:
        debates = debates_of(specs, debates)
        records = [record for record in records if any(spec.record == record.name for spec in specs)]
    pairs = list(zip(debates, freshness_of(debates), strict=True))
    unsealed = (f"{one.result.name}: {each.reason}" for one, each in pairs if each.state == "unsealed")
    warn([*found.damaged.values(), *existing.problems, *unsealed])
    freshness = {one.folder: each for one, each in pairs}
    outdated = {folder: each.reason for folder, each in freshness.items()}
    everything = decision_log([each.applied_to(one) for one, each in pairs], records, outdated, date.today())
    entries = [
        entry
        for entry in everything
        if (not args.standing or entry.standing in args.standing) and (not args.due or _is_due(entry))
    ]
    if args.json:
        _print_json(entries, freshness, specs)
    elif entries:
        _print([_row(entry, freshness) for entry in entries])
        _print_rules([spec for spec in specs if any(_is_of(entry, spec) for entry in entries)])
    elif args.paths:
        print_line(f"No decision in force governs {listing(args.paths, 'or')}.")
    else:
        print_line("No decision matches." if everything else stored_debates.NOTHING_STORED)
    return ExitCode.OK


def _governing(typed: Sequence[str], project: Project) -> list[Spec]:
    paths = [path for each in typed for path in _paths_at(each, project)]
    return [each.spec for each, _ in governing(decisions_in_force(project), paths) if each.spec]


def _paths_at(typed: str, project: Project) -> Iterator[str]:
    """From the project's root. A folder stands for its files, and for one that might be added to it."""
    given = Path(os.path.normpath(Path(typed).absolute()))
    is_folder = os.path.isdir(given) or typed.endswith(("/", os.sep))  # noqa: PTH112 (Path's may raise)
    path = real_path(given) if is_folder else real_path(given.parent) / given.name
    if not path.is_relative_to(project.root):
        raise UsageError(
            f"--for: {typed} is outside this project. Run the command in the project that has it."
        )
    files = [path / "new", *GitIgnore(project.root).files(path)] if is_folder else [path]
    return (file.relative_to(project.root).as_posix() for file in files)


def _is_of(entry: LogEntry, spec: Spec) -> bool:
    return entry.stored.spec == spec.path if entry.stored else entry.name == spec.record


def _print_rules(specs: Sequence[Spec]) -> None:
    if any(spec.rules for spec in specs):
        print_line()
    for spec in specs:
        for rule in spec.rules:
            print_line(f"{spec.record or spec.name}: {rule.words(spec.applies_to)}. {rule.why}")


def _print_json(
    entries: Sequence[LogEntry], freshness: Mapping[Path, Freshness], specs: Sequence[Spec]
) -> None:
    """`specs` are those that `--for` found, whose entries also give their scope and their rules."""
    shown: dict[str, list[object]] = {"debates": [], "records": []}
    for entry in entries:
        own = [spec for spec in specs if _is_of(entry, spec)]
        rules = [rule.model_dump(by_alias=True, exclude_defaults=True) for spec in own for rule in spec.rules]
        scope = (
            {"applies_to": [glob for spec in own for glob in spec.applies_to], "rules": rules} if own else {}
        )
        if entry.stored:
            shown["debates"].append(_debate_json(entry, entry.stored, freshness[entry.stored.folder]) | scope)
        elif entry.record:
            shown["records"].append(_record_json(entry, entry.record) | scope)
    print_json(shown)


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
        cells["Status"] = (f"{_status(stored, freshness)}, {outdated}", "red")
    if stored.session:
        cells["Session"] = stored.session
    if result.review_by:
        cells["Review by"] = (f"{result.review_by}, due", "yellow") if _is_due(entry) else result.review_by
    return cells


def _status(stored: Stored, freshness: Freshness) -> str:
    return "error" if freshness.state == "unsealed" else stored.result.status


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
    shown = {"name", "topic", "protocol", "outcome", "consensus", "winner", "missing", "tags"}
    return {
        **result.model_dump(mode="json", include=shown | {"recorded_at", "decided", "title", "review_by"}),
        **_shared_json(entry),
        "status": _status(stored, freshness),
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
