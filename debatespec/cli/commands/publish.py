"""`debatespec publish`: add decisions to DECISIONS.md, AGENTS.md, GCS and BigQuery."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path

from debatespec.account.wording import is_concluded
from debatespec.base.errors import DebateSpecError, ExitCode, PublishError, UsageError
from debatespec.base.files import shown
from debatespec.base.text import clean, fold, plural
from debatespec.cli.freshness import Freshness, debates_of, freshness_of, refuse_unsealed
from debatespec.cli.reading import REFERENCE_HELP, print_line, warn
from debatespec.decisions import stored as stored_debates
from debatespec.decisions.in_force import decisions_in_force
from debatespec.decisions.related import with_related
from debatespec.decisions.stored import Stored
from debatespec.publish.admission import refusal
from debatespec.publish.agents import AgentsBlock
from debatespec.publish.record import Record, Target, record_of
from debatespec.publish.targets import AGENTS, targets
from debatespec.render.output.texts import SYNTHESIS
from debatespec.render.output.writing import write_outputs
from debatespec.spec.model import Spec
from debatespec.spec.paths import private_folder
from debatespec.spec.project.root import Project, find_project


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("references", nargs="*", metavar="DEBATE", help=f"{REFERENCE_HELP} (the default)")
    parser.add_argument(
        "--to",
        action="append",
        default=[],
        metavar="TARGET",
        help="markdown, agents, gcs or bigquery; repeatable (default: all that are set up)",
    )


def execute(args: argparse.Namespace) -> int:
    project = find_project(Path.cwd())
    wanted = [fold(name) for value in args.to for name in value.split(",")]
    others = [name for name in wanted if name != AGENTS]
    is_done = True
    if others or not wanted:
        places = targets(project, others, lambda problem: warn([problem]))
        is_done = _publish_debates(args.references or [stored_debates.LATEST], places, project)
    block = AgentsBlock(project.root, lambda problem: warn([problem]))
    if AGENTS in wanted or (not wanted and block.exists()):
        _publish_in_force(block, project)
    return ExitCode.OK if is_done else ExitCode.FAILED


def _publish_debates(references: list[str], places: list[Target], project: Project) -> bool:
    debates, records, specs = _debates(references), [], []
    for stored, freshness in zip(debates, freshness_of(debates), strict=True):
        try:
            records.append(_record(_admitted(stored, freshness), project))
            specs += [freshness.spec] if freshness.spec else []
        except DebateSpecError as error:
            _complain(str(error))
    named = {fold(record.id) for record in records}
    earlier = [record for record in _predecessors(specs, project) if fold(record.id) not in named]
    failed = [target for target in places if not _publish_all(records, earlier, target)]
    if failed:
        _complain("Run the same command again to complete it. Nothing is published twice.")
    return not failed and len(records) == len(debates)


def _publish_in_force(block: AgentsBlock, project: Project) -> None:
    decisions = decisions_in_force(project)
    debates = debates_of([each.spec for each in decisions if each.spec], [])
    refuse_unsealed(zip(debates, freshness_of(debates), strict=True))
    print_line(f"{plural(len(decisions), 'decision')} in force: {block.publish(decisions)} in {block.place}")


def _predecessors(specs: list[Spec], project: Project) -> list[Record]:
    """What these supersede, and what those did, as each stands today."""
    if not (specs := [spec for spec in specs if spec.supersedes]):
        return []
    try:
        related = with_related(specs)
    except DebateSpecError:  # the entry of a spec that does not replay already says why
        return []
    names = {name.partition("[")[0] for spec in related for name in spec.supersedes}
    known = stored_debates.scan(Path.cwd()).debates
    debates = debates_of([spec for spec in related if spec.name in names], known)
    today = (each.applied_to(one) for one, each in zip(debates, freshness_of(debates), strict=True))
    return [_record(one, project) for one in today if is_concluded(one.result)]


def _debates(references: list[str]) -> list[Stored]:
    debates: dict[str, Stored] = {}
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


def _latest() -> Stored:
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


def _record(stored: Stored, project: Project) -> Record:
    def in_project(path: Path) -> str | None:
        is_shared = path.is_relative_to(project.root) and not private_folder(path, project.root)
        return path.relative_to(project.root).as_posix() if is_shared and path.is_file() else None

    return record_of(stored.result, in_project(stored.spec), in_project(stored.folder / SYNTHESIS))


def _admitted(stored: Stored, freshness: Freshness) -> Stored:
    """The debate as it stands today. Where its spec gives nothing, only a sign-off keeps it standing."""
    name, result = stored.result.name, freshness.replayed or freshness.applied_to(stored).result
    if freshness.state == "unsealed":
        raise PublishError(f"{name} is not published. {freshness.reason}")
    if freshness.reason and not freshness.replayed:
        # An invalid spec may have lost its sign-off.
        if not result.decided or not (freshness.spec or freshness.state == "gone"):
            cure = "Restore it" if freshness.state == "gone" else f"Run {shown(stored.spec)}"
            raise PublishError(f"{name} is not published. {freshness.reason} {cure}, and publish again.")
        warn([f"{name}: {freshness.reason}"])
        result = result if freshness.spec else freshness.noted_on(result)
    if freshness.replayed and freshness.state != "current":
        [written] = write_outputs([(freshness.replayed, stored.project, stored.folder)])
        warn([*freshness.replayed.warnings, *written.warnings, *written.errors])
        if written.state:
            print_line(f"{name}: its spec has changed, so it was replayed into {shown(stored.folder)}")
    if problem := refusal(result, shown(stored.spec)):
        raise PublishError(problem)
    return replace(stored, result=result)


def _publish_all(records: list[Record], earlier: list[Record], target: Target) -> bool:
    """Of `earlier`, only those that the target already has. Its first failure ends the target's turn."""
    for record in (*records, *earlier):
        try:
            if record in earlier and not target.has(record.id):
                continue
            change = target.publish(record)
        except DebateSpecError as error:
            _complain(f"{record.id}: not published to {target.place}. {error}")
            return False
        print_line(f"{record.id}: {change} in {target.place}")
    return True


def _complain(message: str) -> None:
    sys.stdout.flush()
    print(clean(message), file=sys.stderr)
