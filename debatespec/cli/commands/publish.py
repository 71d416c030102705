"""`debatespec publish`: add decisions to DECISIONS.md, GCS and BigQuery."""

import argparse
import sys
from pathlib import Path

from debatespec.base.errors import DebateSpecError, ExitCode, PublishError, UsageError
from debatespec.base.files import shown
from debatespec.base.text import clean, fold
from debatespec.cli.freshness import Freshness, freshness_of
from debatespec.cli.reading import REFERENCE_HELP, print_line, warn
from debatespec.decisions import stored as stored_debates
from debatespec.publish.admission import refusal
from debatespec.publish.record import Record, Target, record_of
from debatespec.publish.targets import targets
from debatespec.render.output.texts import SYNTHESIS
from debatespec.render.output.writing import write_outputs
from debatespec.result import Result, SignOff
from debatespec.spec.paths import private_folder
from debatespec.spec.people import Decided
from debatespec.spec.project.root import Project, find_project


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("references", nargs="*", metavar="DEBATE", help=f"{REFERENCE_HELP} (the default)")
    parser.add_argument(
        "--to",
        action="append",
        default=[],
        metavar="TARGET",
        help="markdown, gcs or bigquery; repeatable (default: all that the settings name)",
    )


def execute(args: argparse.Namespace) -> int:
    project = find_project(Path.cwd())
    wanted = [name for value in args.to for name in value.split(",")]
    places = targets(project, wanted, lambda problem: warn([problem]))
    debates, records = _debates(args.references or [stored_debates.LATEST]), []
    for stored, freshness in zip(debates, freshness_of(debates), strict=True):
        try:
            records.append(_record(stored, freshness, project))
        except DebateSpecError as error:
            _complain(str(error))
    failed = [target for target in places if not _publish_all(records, target)]
    if failed:
        _complain("Run the same command again to complete it. Nothing is published twice.")
    return ExitCode.FAILED if failed or len(records) < len(debates) else ExitCode.OK


def _debates(references: list[str]) -> list[stored_debates.Stored]:
    debates: dict[str, stored_debates.Stored] = {}
    for reference in references:
        stored = (
            _latest()
            if fold(reference) == stored_debates.LATEST
            else stored_debates.find(reference, Path.cwd())
        )
        first = debates.setdefault(fold(stored.result.name), stored)
        if first.folder != stored.folder:
            raise UsageError(
                f"{shown(first.folder)} and {shown(stored.folder)} have one name, and so would share one "
                "entry. Publish one of them."
            )
    return list(debates.values())


def _latest() -> stored_debates.Stored:
    """Publishing is hard to take back, so `latest` must be beyond doubt."""
    found = stored_debates.scan(Path.cwd())
    latest = stored_debates.pick(stored_debates.LATEST, found)
    if found.damaged:
        raise UsageError("\n".join([*found.damaged.values(), "That may be the latest. Name the debate."]))
    if not latest.near:
        raise UsageError(
            f"The latest debate, {shown(latest.folder)}, is not of this project or session. "
            f"To publish it here, name it: {latest.result.name}."
        )
    return latest


def _record(stored: stored_debates.Stored, freshness: Freshness, project: Project) -> Record:
    def in_project(path: Path) -> str | None:
        is_shared = path.is_relative_to(project.root) and not private_folder(path, project.root)
        return path.relative_to(project.root).as_posix() if is_shared and path.is_file() else None

    result = _as_it_stands(stored, freshness)
    if problem := refusal(result, shown(stored.spec)):
        raise PublishError(problem)
    return record_of(result, in_project(stored.spec), in_project(stored.folder / SYNTHESIS))


def _as_it_stands(stored: stored_debates.Stored, freshness: Freshness) -> Result:
    """What the spec gives today. Where it gives nothing, only a sign-off keeps the stored result standing."""
    result, spec, replayed = stored.result, freshness.spec, freshness.replayed
    if replayed is None:
        is_still_signed = freshness.state == "gone" or (spec and _is_same(spec.decided, result.decided))
        if freshness.reason and not (result.decided and is_still_signed):
            cure = "Restore it" if freshness.state == "gone" else f"Run {shown(stored.spec)}"
            raise PublishError(
                f"{result.name} is not published. {freshness.reason} {cure}, and publish again."
            )
        warn([f"{result.name}: {freshness.reason}"] if freshness.reason else [])
        return freshness.noted_on(result)
    if freshness.state != "current":
        [written] = write_outputs([(replayed, stored.project, stored.folder)])
        warn([*replayed.warnings, *written.warnings, *written.errors])
        if written.state:
            print_line(f"{result.name}: its spec has changed, so it was replayed into {shown(stored.folder)}")
    return replayed


def _is_same(written: Decided | None, stored: SignOff | None) -> bool:
    if written is None or stored is None:
        return written is None and stored is None
    choices = {fold(point): fold(choice) for point, choice in stored.choices.items()}
    if isinstance(written.choice, str):
        is_same_choice = set(choices.values()) == {fold(written.outcome)} - {""}
    else:
        is_same_choice = choices == {fold(point): fold(choice) for point, choice in written.choice.items()}
    return is_same_choice and all(
        getattr(written, key) == getattr(stored, key) for key in ("by", "date", "why", "status")
    )


def _publish_all(records: list[Record], target: Target) -> bool:
    """A target's first failure ends its turn: the rest would most likely wait for the same one."""
    for record in records:
        try:
            change = target.publish(record)
        except DebateSpecError as error:
            _complain(f"{record.id}: not published to {target.place}. {error}")
            return False
        print_line(f"{record.id}: {change} in {target.place}")
    return True


def _complain(message: str) -> None:
    sys.stdout.flush()
    print(clean(message), file=sys.stderr)
