"""Both sides of a `diff`: the specs of a working tree or a revision, replayed offline."""

import asyncio
import contextlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from debatespec.base.errors import CassetteError, DebateSpecError
from debatespec.base.secrets import is_secrets_file
from debatespec.base.text import fold
from debatespec.decisions.related import with_related
from debatespec.decisions.standing import as_it_stands, unsigned
from debatespec.diff.revision import Revision, Unpacker
from debatespec.diff.snapshot import Origin, Snapshot
from debatespec.recording.replay.changes import changes_since
from debatespec.recording.store.cassette import cassette_path, read_recording
from debatespec.result import Result, Upstream
from debatespec.result.state import STATE_FILE, read_state
from debatespec.runner.options import Options
from debatespec.runner.relations import as_recorded, upstream_choices
from debatespec.runner.report import Report
from debatespec.runner.suite import run_suite
from debatespec.runner.what_if import what_if
from debatespec.spec.collect import project_files
from debatespec.spec.context.files import context_of
from debatespec.spec.loader import load_spec
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec
from debatespec.spec.paths import located
from debatespec.spec.project.locate import SETTINGS_FILES, WILDCARD, is_yaml, real_path
from debatespec.spec.project.root import Project, find_project
from debatespec.spec.project.settings import Settings

Side = dict[str, Snapshot]  # by folded name


def side_now(project: Project, paths: Sequence[str]) -> Side:
    """`paths` are relative to the project; with none, its spec paths are read."""
    with contextlib.chdir(project.root):  # errors then name files alike on both sides
        return asyncio.run(_snapshots(project, project_files(project, paths)))


def side_at(revision: Revision, root: Path, paths: Sequence[str]) -> Side:
    """Only what a replay reads is unpacked, since the repository may be large."""
    with TemporaryDirectory(prefix="debatespec-") as temporary, contextlib.chdir(temporary):
        folder = real_path(Path(temporary))
        unpacker = Unpacker(revision, root, folder)
        unpacker.unpack(_is_needed_first)
        try:
            project = find_project(folder)
        except DebateSpecError:  # the settings were broken then, and a replay needs little of them
            project = Project(folder, Settings())
        project = replace(project, is_a_revision=True)
        files = project_files(project, paths)
        unpacker.unpack_under([place for file in files for place in _inputs(file, project)])
        return asyncio.run(_snapshots(project, files))


def _is_needed_first(path: PurePosixPath) -> bool:
    return (
        is_yaml(path.name)
        or path.suffix == ".seal"
        or path.name in (*SETTINGS_FILES, STATE_FILE)
        or path.parts[:2] == ("templates", "prompts")
    )


def _inputs(file: Path, project: Project) -> Iterator[Path]:
    """The files and folders that a spec, and those it needs, can read."""
    yield from (project.root / folder for folder in project.settings.records)
    specs = []
    with contextlib.suppress(DebateSpecError):
        specs = [load_spec(file, project)]
        specs = with_related(specs)
    for spec in specs:
        turns = (turn for seat in spec.listed_seats for turn in seat.turns or ())
        workbooks = (cell.file for case in cases(spec) for _, cell in case.workbook_cells())
        for written in (*spec.context, *turns, *workbooks):
            path = located(spec, written)
            parts = path.relative_to(project.root).parts if path.is_relative_to(project.root) else ()
            yield real_path(project.root.joinpath(*takewhile(lambda part: not WILDCARD.search(part), parts)))


async def _snapshots(project: Project, files: Sequence[Path]) -> Side:
    snapshots = [snapshot for file in files for snapshot in await _of_file(file, project)]
    return {fold(snapshot.name): snapshot for snapshot in snapshots}


async def _of_file(file: Path, project: Project) -> list[Snapshot]:
    try:
        spec = load_spec(file, project)
    except DebateSpecError as error:
        return [Snapshot(file.stem, None, _stored(file.stem, project), "state.json", _gist(error, project))]
    reports: dict[str, Report] = {}
    fault = None
    try:
        suite = with_related([spec])
        spec = suite[-1]
        options = Options("none", outputs="skip", rules=False)
        reports = {each.name: each for each in await run_suite(suite, options)}
    except DebateSpecError as error:
        fault = _gist(error, project)
    return [await _of_case(case, reports, fault) for case in cases(spec)]


async def _of_case(spec: Spec, reports: Mapping[str, Report], fault: str | None) -> Snapshot:
    report = reports.get(spec.name)
    result: Result | None = report
    origin: Origin = "replay"
    problem = fault or (_gist(report.error, spec.project) if report and report.error else None)
    turned = report.turned if report else []
    if report and turned and not report.seats and (today := await _on_todays_numbers(spec)):
        result, origin = today, "cassette"
    elif report is None or not (report.seats or report.decided):
        result, origin = await as_recorded(spec), "cassette"
        if result is None:
            stored, origin = _stored(spec.name, spec.project), "state.json"
            is_unsealed = report is not None and report.is_unsealed
            result = stored and (unsigned(stored) if is_unsealed else as_it_stands(stored, spec))
    if result and spec.skip:
        result = result.model_copy(update={"status": "skipped"})
    return Snapshot(spec.name, spec, result, origin, problem, _context(spec), _needs(spec, reports), turned)


async def _on_todays_numbers(spec: Spec) -> Result | None:
    """What was recorded, with its table worked out again."""
    recorded = await as_recorded(spec)
    if recorded is None:
        return None
    points, _ = await what_if(spec, [])
    today = {each.before.id: each.before for each in points}
    return recorded.model_copy(
        update={"decisions": [today.get(each.id, each) for each in recorded.decisions]}
    )


def _stored(name: str, project: Project) -> Result | None:
    try:
        return read_state(project.root / "exports" / name / STATE_FILE)
    except DebateSpecError:
        return None


def _context(spec: Spec) -> dict[str, str] | None:
    """A file that is unchanged, or only renamed, reads as it was recorded."""
    try:
        recording = None
        with contextlib.suppress(CassetteError):
            recording = read_recording(cassette_path(spec))
        if recording is None:
            return {item.path: item.text for item in context_of(spec).items}
        changes = changes_since(recording, spec, recording.inputs.needs, recording.inputs.prompts)
        return (
            None
            if changes.unreadable
            else {file.path: file.text for file in changes.today.context if not is_secrets_file(file.path)}
        )
    except DebateSpecError:
        return None


def _needs(spec: Spec, reports: Mapping[str, Report]) -> list[Upstream] | None:
    try:
        return upstream_choices(spec, reports) if set(spec.needs) <= {*reports, *spec.records} else None
    except DebateSpecError:
        return None


def _gist(error: DebateSpecError | str, project: Project) -> str:
    return str(error).partition("\n")[0].replace(f"{project.root.as_posix()}/", "")
