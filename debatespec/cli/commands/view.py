"""`debatespec view`: build the static viewer, and open it."""

import argparse
import math
import sys
from dataclasses import asdict
from datetime import timedelta
from itertools import groupby
from pathlib import Path
from typing import Any

from debatespec import analytics, stored_debates
from debatespec.cli.freshness import checked
from debatespec.cli.reading import REFERENCE_HELP, warn
from debatespec.errors import ExitCode, UsageError
from debatespec.files import is_inside, shown, work_folder
from debatespec.spec.project.root import Project, find_project
from debatespec.text import clean, plural

_CHART_DAYS = 30
_LATEST_RUNS = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "reference", nargs="?", metavar="DEBATE", help=f"open at this debate, not the list: {REFERENCE_HELP}"
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FOLDER", help="where to build it (default: .debatespec/viewer)"
    )
    parser.add_argument("--no-open", action="store_true", help="print its path, and open no browser")
    parser.add_argument(
        "--render",
        type=int,
        default=10,
        metavar="N",
        help="render the PPTX, DOCX and PDF that the N newest debates lack (default: 10)",
    )
    parser.add_argument(
        "--project-only",
        action="store_true",
        help="leave out spending and the debates stored outside this project, as for a copy to share",
    )


def execute(args: argparse.Namespace) -> int:
    from debatespec.render.viewer.site import INDEX, Entry, build

    cwd = Path.cwd()
    project, found = find_project(cwd), stored_debates.scan(cwd)

    def included(folder: Path) -> bool:
        return not args.project_only or folder.is_relative_to(project.root)

    debates = {stored.folder: stored for stored in found.debates if included(stored.folder)}
    first = None if args.reference is None else stored_debates.find(args.reference, cwd)
    if first:
        debates.setdefault(first.folder, first)
    opened = first and first.folder
    entries = {
        one.folder: Entry(
            one.result, one.project, one.folder, one.session, place < args.render or one.folder == opened
        )
        for place, one in enumerate(checked(list(debates.values())))
    }
    problems = [problem for folder, problem in found.damaged.items() if included(folder)]
    log = analytics.Log([], []) if args.project_only else analytics.read_log()
    site = args.output or _default_site(project)
    if sys.stderr.isatty():
        print(f"Building the viewer for {plural(len(entries), 'debate')}...", file=sys.stderr)
    warn([*problems, *build(site, project, list(entries.values()), _spending(log), problems)])
    page = site / "debates" / entries[opened].key / INDEX if opened else site / INDEX
    print(clean(shown(page)), flush=True)
    if not args.no_open and sys.stdout.isatty():
        import webbrowser

        if not webbrowser.open(page.absolute().as_uri()):
            warn(["No browser was found. Open that file in one."])
    return ExitCode.OK


def _default_site(project: Project) -> Path:
    if not is_inside(project.root / ".debatespec" / "viewer", project.root):
        raise UsageError(".debatespec/viewer leads out of the project by a symbolic link. Remove the link.")
    return work_folder(project.root, "viewer")


def _spending(log: analytics.Log) -> dict[str, Any]:
    """What the spending page shows. Its chart ends on the day of the last run."""

    def sums(runs: list[analytics.Run], **labels: str) -> dict[str, Any]:
        totals = analytics.totals(runs)
        return {**asdict(totals), "cost": totals.cost, **labels}

    by_day = {day: list(runs) for day, runs in groupby(log.runs, lambda run: run.time.date())}
    dates = [max(by_day) - timedelta(days=back) for back in reversed(range(_CHART_DAYS))] if by_day else []
    days = [
        sums(by_day.get(day, []), label=f"{day.day} {day:%B %Y}", tick=f"{day.day} {day:%b}") for day in dates
    ]
    months = groupby(reversed(log.runs), lambda run: f"{run.time:%B %Y}")
    highest = max([0.01, *(day["known_usd"] for day in days)])
    step = 10 ** math.floor(math.log10(highest))
    return {
        "total": sums(log.runs),
        "days": days,
        "ceiling": math.ceil(highest / step) * step,
        "months": [sums(list(runs), label=month) for month, runs in months],
        "latest": [
            asdict(run) | {"time": f"{run.time:%Y-%m-%d %H:%M}"} for run in log.runs[: -_LATEST_RUNS - 1 : -1]
        ],
        "unreadable": len(log.unreadable),
    }
