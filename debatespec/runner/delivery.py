"""Writing the reports' files, or with `--check` comparing them."""

from collections.abc import Sequence

from debatespec.errors import DebateSpecError
from debatespec.files import shown
from debatespec.recording.cassette import cassette_path
from debatespec.render.output.writing import differing_outputs, write_outputs
from debatespec.runner.options import Options
from debatespec.runner.report import Report
from debatespec.spec.model import Spec
from debatespec.text import listing


def deliver(done: Sequence[tuple[Spec, Report]], options: Options) -> list[Report]:
    reports = [report for _, report in done]
    due = [(index, spec, report) for index, (spec, report) in enumerate(done) if _has_outputs(spec, report)]
    if options.outputs == "check":
        for index, spec, report in due:
            reports[index] = _checked(spec, report, options)
    elif options.outputs == "write":
        written = write_outputs([(report, spec.project, options.folder_of(spec)) for _, spec, report in due])
        for (index, _, report), files in zip(due, written, strict=True):
            report = report.model_copy(
                update={"files": files.paths, "warnings": [*report.warnings, *files.warnings]}
            )
            reports[index] = _errored(report, files.errors) if files.errors else report
    return reports


def _has_outputs(spec: Spec, report: Report) -> bool:
    """Outputs on disk match the cassette, so a stopped debate writes its own only where there is none."""
    return bool(report.seats) and (report.status != "error" or not cassette_path(spec).exists())


def _checked(spec: Spec, report: Report, options: Options) -> Report:
    folder = options.folder_of(spec)
    try:
        differing = differing_outputs(report, spec.project, folder)
    except DebateSpecError as error:
        return _errored(report, [str(error)])
    if not differing:
        return report
    names = (
        listing(differing)
        if len(differing) <= 6
        else f"{', '.join(differing[:5])} and {len(differing) - 5} more"
    )
    problem = (
        f"The outputs in {shown(folder)} are out of date: {names}. Run without `--check`, and commit them."
    )
    return report.model_copy(update={"status": "failed", "error": problem})


def _errored(report: Report, errors: Sequence[str]) -> Report:
    return report.model_copy(
        update={"status": "error", "error": "\n".join(filter(None, [report.error, *errors]))}
    )
