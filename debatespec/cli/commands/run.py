"""`debatespec run`."""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from pathlib import Path

from debatespec.base.errors import UsageError
from debatespec.cli import running, selection
from debatespec.cli.output import github
from debatespec.cli.output.ci_log import unfiltered
from debatespec.cli.output.live import LiveProgress
from debatespec.cli.output.summary import Summary
from debatespec.cli.published import with_published
from debatespec.recording.store.cassette import unused_cassettes
from debatespec.runner.options import DEFAULT_JOBS, Options, default_model, record_mode
from debatespec.runner.report import Report, exit_code
from debatespec.spec.collect import collect
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec


def configure(parser: argparse.ArgumentParser) -> None:
    running.add_paths(parser)
    add = parser.add_argument
    add(
        "-k",
        dest="keywords",
        default="",
        metavar="EXPR",
        help="only specs whose name or tags hold these words",
    )
    add(
        "-m",
        dest="marks",
        default="",
        metavar="EXPR",
        help="only specs with these tags: 'security and not slow'",
    )
    add(
        "-x",
        "--exitfirst",
        action="store_true",
        help="take specs one at a time, and stop at the first failure",
    )
    add("--lf", "--last-failed", action="store_true", help="only the specs that failed last time")
    add("-v", "--verbose", action="count", default=0, help="show every vote and gate")
    add("-q", "--quiet", action="count", default=0, help="show only failures and the count")
    add(
        "-j",
        "--jobs",
        type=int,
        default=DEFAULT_JOBS,
        metavar="N",
        help="specs to record at once (default: %(default)s)",
    )
    add("-o", "--out-dir", metavar="DIR", help="the parent of each spec's output folder (default: exports)")
    add("--json", action="store_true", help="print only the results, as JSON")
    add("--junit-xml", "--junitxml", metavar="FILE", help="also write a JUnit XML report")
    add("--check", action="store_true", help="write nothing, and fail if the text outputs on disk differ")
    add("--force", action="store_true", help="overwrite an ADR or an export's `path` that a person changed")
    add("-y", "--yes", action="store_true", help="agree to the estimated cost")
    add("--accept", metavar="REASON", help="keep a recording although its context or background changed")
    add(
        "--redo",
        metavar="STEP",
        type=str.lower,
        help="`summary` buys the brief again; `search` debates on a new search",
    )
    running.add_model(parser)
    running.add_record_modes(parser)


def execute(args: argparse.Namespace) -> int:
    started, verbosity = time.monotonic(), args.verbose - args.quiet
    options = _options(args)
    specs = collect([Path(path) for path in args.paths], Path.cwd())
    select = selection.selector(specs, args.keywords, args.marks, args.lf)
    console = running.plain_console(stderr=args.json)
    with github.commands_off(unless=args.json):
        progress = LiveProgress(console, quiet=verbosity < 0 or (args.json and not console.is_terminal))
        reports = running.run_with_progress(specs, options, progress, select)
        reports = with_published(reports, [spec.project for spec in specs], is_check=args.check)
        seconds = time.monotonic() - started
        if args.json:
            print(json.dumps({"specs": [report.json_entry() for report in reports]}, indent=2))
        else:
            deselected = sum(not select(case) for spec in specs for case in cases(spec))
            used = {report.cassette for report in reports}
            unused = [path for path in unused_cassettes(specs) if path not in used]
            Summary(console, verbosity).show(reports, seconds, deselected, unused)
    if not specs:
        print(running.NOTHING_FOUND, file=sys.stderr)
    _file_reports(args, specs, reports, seconds)
    return exit_code(reports)


def _options(args: argparse.Namespace) -> Options:
    mode = record_mode(args.record_mode or ("none" if args.check else None))
    if args.redo and args.record_mode and mode == "none":
        raise UsageError("--redo calls a model, so it cannot be offline. Leave out one of the two.")
    if args.check and (mode != "none" or args.redo or args.accept is not None):
        raise UsageError("--check writes nothing, so it cannot record. Leave out one of the two.")
    if args.jobs < 1:
        raise UsageError(f"-j is {args.jobs}. Give a number from 1.")
    return Options(
        mode=mode,
        accept=args.accept,
        redo=args.redo,
        model=default_model(args.model),
        output_dir=Path(args.out_dir).absolute() if args.out_dir else None,
        outputs="check" if args.check else "write",
        force=args.force,
        yes=args.yes,
        jobs=args.jobs,
        exit_first=args.exitfirst,
    )


def _file_reports(
    args: argparse.Namespace, specs: Sequence[Spec], reports: Sequence[Report], seconds: float
) -> None:
    if not args.check:
        selection.remember_failures(reports)
    if args.junit_xml:
        from debatespec.cli.output.junit import write_junit

        write_junit(Path(args.junit_xml), reports, seconds)
    if github.is_running():
        for annotation in github.annotations(reports, specs):
            print(annotation, file=unfiltered(sys.stderr if args.json else sys.stdout))
        github.write_step_summary(reports)
