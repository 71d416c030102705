"""Seals the sign-offs of a run's specs, and takes the seal from one that is no longer signed."""

from collections.abc import Sequence
from pathlib import Path

from debatespec.account.wording import is_concluded
from debatespec.base.files import shown
from debatespec.base.home import is_ci
from debatespec.decisions.seal import Recorded, is_sealed, remove_seals, write_seal
from debatespec.recording.store.cassette import cassette_path, read_recording
from debatespec.recording.store.records import Recording
from debatespec.runner.options import Options
from debatespec.runner.report import Report
from debatespec.spec.model import Spec

_FIRST_SEALED_FORMAT = 3


def recorded(path: Path, recording: Recording | None) -> Recorded | None:
    if recording is None:
        return None
    return Recorded(
        path, recording.identity(), recording.paused, recording.format_version < _FIRST_SEALED_FORMAT
    )


def with_seals(done: Sequence[tuple[Spec, Report]], options: Options) -> list[Report]:
    """Only a person's own run seals: one that writes, outside CI."""
    may_seal = options.outputs == "write" and not is_ci()
    if may_seal:
        remove_seals([spec for spec, report in done if _is_debated(report) and not spec.decided])
    return [
        _sealed(spec, report, may_seal=may_seal) if spec.decided and _is_debated(report) else report
        for spec, report in done
    ]


def _is_debated(report: Report) -> bool:
    return bool(report.seats) and is_concluded(report)


def _sealed(spec: Spec, report: Report, *, may_seal: bool) -> Report:
    path = report.cassette or cassette_path(spec)
    if is_sealed(spec) or not (signed := recorded(path, read_recording(path))):
        return report
    if may_seal:
        try:
            seal = shown(write_seal(spec, signed.identity))
            news = f"Its sign-off is now sealed to this recording. Commit {seal} with the spec."
        except OSError as error:
            news = f"Its sign-off could not be sealed beside {shown(path)}: {error.strerror}."
    elif signed.is_from_before_seals or is_ci():
        return report
    else:
        news = "Its sign-off is not sealed yet, and CI will refuse it. `debatespec run` seals it."
    return report.model_copy(update={"warnings": [news, *report.warnings]})
