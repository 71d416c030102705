"""A result, with what only this run of it knows."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import Field

from debatespec.base.errors import DebateSpecError, ExitCode, SealError, StaleError
from debatespec.base.files import shown
from debatespec.result import Result, Spend, Status, Value
from debatespec.spec.model import Spec
from debatespec.spec.plan import path_in_project


class Calls(Value):
    live: int = 0
    replayed: int = 0


class ReportedBreach(Value):
    rule: int  # its place among the spec's rules, from 1
    file: str  # from the project's root
    line: int
    fault: str
    why: str


class Report(Result):
    """These fields differ from run to run and machine to machine, so `state.json` has none of them."""

    calls: Calls = Field(default=Calls(), exclude=True)
    spent: Spend = Field(default=Spend(), exclude=True)  # on the live calls
    warnings: list[str] = Field(default=[], exclude=True)
    files: list[Path] = Field(default=[], exclude=True)  # the synthesis and the exports
    restarted: bool = Field(default=False, exclude=True)  # by the record mode `all`
    after_pause: str = Field(default="", exclude=True)  # what to do once the awaited turn is written
    cassette: Path | None = Field(default=None, exclude=True)  # that it was replayed from
    breaches: list[ReportedBreach] = Field(default=[], exclude=True)  # of the rules that bind
    drift_warning: str = Field(default="", exclude=True)  # the warning that shows drift's lines
    is_unsealed: bool = Field(default=False, exclude=True)  # its error is that its sign-off does not hold
    project_root: Path = Field(exclude=True)

    @property
    def ok(self) -> bool:
        return self.status not in ("failed", "error", "paused")

    def json_entry(self) -> dict[str, Any]:
        files = [path.as_posix() for path in self.files]
        breaches = [breach.model_dump() for breach in self.breaches]
        own = {
            "calls": self.calls.model_dump(),
            "warnings": self.warnings,
            "files": files,
            "breaches": breaches,
        }
        return {**self.entry(), **own}


def bare_report(spec: Spec, status: Status, **fields: Any) -> Report:
    """A report on the spec alone, before anything is known of its debate."""
    return Report(
        name=spec.name,
        spec=path_in_project(spec),
        status=status,
        topic=spec.topic,
        protocol=spec.protocol,
        tags=spec.tags,
        project_root=spec.project.root,
        **fields,
    )


def error_report(spec: Spec, error: DebateSpecError | OSError) -> Report:
    if isinstance(error, OSError):
        place = shown(Path(error.filename)) if error.filename else spec.name
        return bare_report(
            spec, "error", error=f"{place}: {error.strerror}. Check its permissions and the free space."
        )
    turned = list(error.turned) if isinstance(error, StaleError) else []
    return bare_report(
        spec, "error", error=str(error), turned=turned, is_unsealed=isinstance(error, SealError)
    )


def exit_code(reports: Iterable[Report]) -> ExitCode:
    verdicts = [report.ok for report in reports]
    return ExitCode.NOTHING_COLLECTED if not verdicts else ExitCode.OK if all(verdicts) else ExitCode.FAILED
