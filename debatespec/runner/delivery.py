"""Writing the reports' files, or with `--check` comparing them, and what must hold before either."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from debatespec.base.decoding import decode
from debatespec.base.errors import DebateSpecError, SpecError
from debatespec.base.files import shown
from debatespec.base.text import fold, listing
from debatespec.recording.store.cassette import cassette_path
from debatespec.render.output.checking import check_outputs
from debatespec.render.output.exports import export_path, preflight
from debatespec.render.output.pool import TEXTS_EFFORT, workers_starting
from debatespec.render.output.record import Record, is_guarded
from debatespec.render.output.writing import write_outputs
from debatespec.runner.options import Options
from debatespec.runner.report import Report
from debatespec.spec.collect import specs_mentioning
from debatespec.spec.model import Spec

_MOST_NAMED = 6


def refuse_shared_paths(specs: Sequence[Spec]) -> None:
    """Two specs cannot export to one `path`, whether or not they are run together."""
    running = {spec.path: spec for spec in specs if _export_paths(spec)}
    owners: dict[str, Spec] = {}
    for spec in [*running.values(), *_other_specs(running)]:
        for index, path in _export_paths(spec).items():
            owner = owners.setdefault(fold(str(path)), spec)
            if owner.path != spec.path and owner.path in running:
                raise SpecError(
                    f"{spec.place('exports', index, 'path')}: {shown(owner.path)} and {shown(spec.path)} "
                    f"both export to {shown(path)}. Give each its own `path`."
                )


def check_writable(spec: Spec, options: Options) -> None:
    """Raises now what would otherwise be raised after the debate has been paid for."""
    if options.outputs == "write":
        preflight(spec.exports, spec.project)
        record = Record(spec.project.root, options.folder_of(spec))
        for export in () if options.force else filter(is_guarded, spec.exports):
            record.refuse_overwriting(export_path(spec.name, spec.project, record.folder, export), export)


def ready_to_deliver(debates: int, options: Options) -> AbstractContextManager[None]:
    return workers_starting(TEXTS_EFFORT * debates if options.outputs == "write" else 0, _load)


def _load() -> None:
    """To call it, a worker imports all that writing a report takes."""
    decode(b"spec")  # the first decoding loads the detector's tables


def deliver(done: Sequence[tuple[Spec, Report]], options: Options) -> list[Report]:
    reports = [report for _, report in done]
    due = [(index, spec, report) for index, (spec, report) in enumerate(done) if _has_outputs(spec, report)]
    if options.outputs == "check":
        for index, spec, report in due:
            reports[index] = _checked(spec, report, options)
    elif options.outputs == "write":
        debates = [(report, spec.project, options.folder_of(spec)) for _, spec, report in due]
        written = write_outputs(debates, force=options.force)
        for (index, _, report), files in zip(due, written, strict=True):
            report = _warned(report, files.warnings).model_copy(update={"files": files.paths})
            reports[index] = _errored(report, files.errors) if files.errors else report
    return reports


def _export_paths(spec: Spec) -> dict[int, Path]:
    """By their place in the spec's exports."""
    exports = enumerate(() if spec.skip else spec.exports)
    return {index: spec.project.root / export.path for index, export in exports if export.path}


def _other_specs(running: dict[Path, Spec]) -> Iterator[Spec]:
    """The rest of their projects' specs that may have a `path`."""
    for project in {spec.project.root: spec.project for spec in running.values()}.values():
        yield from (spec for spec in specs_mentioning("path", project) if spec.path not in running)


def _has_outputs(spec: Spec, report: Report) -> bool:
    """Outputs on disk match the cassette, so a stopped debate writes its own only where there is none."""
    return bool(report.seats or report.decided) and (
        report.status != "error" or not cassette_path(spec).exists()
    )


def _checked(spec: Spec, report: Report, options: Options) -> Report:
    folder = options.folder_of(spec)
    try:
        differences = check_outputs(report, spec.project, folder)
    except DebateSpecError as error:
        return _errored(report, [str(error)])
    report, names = _warned(report, differences.warnings), differences.names
    if not names:
        return report
    if differences.is_from_upgrade:
        warning = (
            f"The outputs in {shown(folder)} were written by another version of debatespec. The decision "
            "is the same. Bring them up to date with `debatespec run`, and commit them."
        )
        return _warned(report, [warning])
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} more"]
    problem = (
        f"The outputs in {shown(folder)} are out of date: {listing(names)}. "
        "Run without `--check`, and commit them."
    )
    return report.model_copy(update={"status": "failed", "error": problem})


def _warned(report: Report, warnings: Sequence[str]) -> Report:
    return report.model_copy(update={"warnings": [*report.warnings, *warnings]})


def _errored(report: Report, errors: Sequence[str]) -> Report:
    return report.model_copy(
        update={"status": "error", "error": "\n".join(filter(None, [report.error, *errors]))}
    )
