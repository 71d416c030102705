"""Many specs in one run: upstream first, recordings side by side, then all the outputs together."""

import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from debatespec.base.errors import CassetteError, DebateSpecError, SpecError
from debatespec.decisions.related import with_related
from debatespec.runner.batch import record_all
from debatespec.runner.case import PendingRecording, prepare
from debatespec.runner.consent import Consent
from debatespec.runner.delivery import deliver, ready_to_deliver, refuse_shared_paths
from debatespec.runner.options import Options
from debatespec.runner.people import undebated_report
from debatespec.runner.relations import ended_needs, matrix_tables, upstream_choices, with_predecessors
from debatespec.runner.report import Report, bare_report, error_report
from debatespec.runner.restarts import Restart
from debatespec.runner.rule_gates import with_all_rules
from debatespec.runner.sealing import with_seals
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec
from debatespec.spec.protocol_rules import PROTOCOL_RULES

_ALREADY_RESTARTED = "This command recorded it before it last stopped, so it was not recorded again."


@dataclass(eq=False)
class Job:
    spec: Spec
    chosen: bool  # by the user; the others are there because a chosen one needs them, or shares their matrix
    upstream: list["Job"] = field(default_factory=list)
    needed: bool = False
    is_replaced: bool = False  # by a chosen one, so its outputs must now say so
    depth: int = 0
    report: Report | None = None

    def options(self, asked: Options) -> Options:
        """`--update` and the like apply to what was asked for, not to what it happens to need."""
        if self.chosen:
            return asked
        return replace(
            asked, mode="once" if self.needed and asked.mode != "none" else "none", accept=None, redo=None
        )

    def upstream_reports(self) -> dict[str, Report]:
        return {job.spec.name: job.report for job in self.upstream if job.report}

    async def spec_with_predecessors(self) -> Spec:
        if not self.spec.supersedes:
            return self.spec
        return await with_predecessors(self.spec, [(job.spec, job.report) for job in self.upstream])

    @property
    def is_reported(self) -> bool:
        if self.report is None:
            return False
        return (
            self.chosen
            or bool(self.report.calls.live)
            or (self.is_replaced and self.report.status != "error")
        )


def jobs_for(specs: Sequence[Spec], select: Callable[[Spec], bool] | None = None) -> list[Job]:
    """A job for each case of the selected specs and of what they need, upstream first."""
    chosen = {(case.path, case.name) for spec in specs for case in cases(spec) if not select or select(case)}
    paths = {path for path, _ in chosen}
    jobs: list[Job] = []
    by_name: dict[tuple[Path, str], Job] = {}
    for spec in with_related([spec for spec in specs if spec.path in paths]):
        for case in cases(spec):
            names = (name for name in (*case.needs, *case.supersedes) if name not in case.records)
            upstream = [by_name[case.project.root, name] for name in names]
            depth = max((job.depth + 1 for job in upstream), default=0)
            jobs.append(Job(case, (case.path, case.name) in chosen, upstream, depth=depth))
            by_name[case.project.root, case.name] = jobs[-1]
    for job in reversed(jobs):
        for each in job.upstream:
            is_needed = each.spec.name in job.spec.needs
            each.needed |= (job.chosen or job.needed) and is_needed and not job.spec.skip
            each.is_replaced |= job.chosen and any(
                one.name == job.spec.path.stem for one in each.spec.superseded_by
            )
    return jobs


async def run_suite(
    specs: Sequence[Spec], options: Options, select: Callable[[Spec], bool] | None = None
) -> list[Report]:
    """A report for each selected case, and for each upstream that one had recorded or has superseded."""
    jobs = jobs_for(specs, select)
    with ready_to_deliver(sum(job.chosen for job in jobs), options):
        return await _run_jobs(jobs, options)


async def _run_jobs(jobs: list[Job], options: Options) -> list[Report]:
    if options.outputs != "skip":
        refuse_shared_paths([job.spec for job in jobs if job.chosen or job.needed])
    depths = sorted({job.depth for job in jobs})
    waves = (
        [[job] for job in jobs]
        if options.exit_first
        else [[job for job in jobs if job.depth == depth] for depth in depths]
    )
    has_failed, consent = False, Consent(options)
    restart = Restart([job.spec for job in jobs if job.chosen], options)
    for wave in waves:
        if has_failed and options.exit_first:
            wave[0].chosen = wave[0].needed = False
            # The rest of a matrix that has begun is still replayed, for its table.
            if not any(job.report and job.spec.path == wave[0].spec.path for job in jobs):
                continue
        await _run_wave(wave, options, consent, restart)
        has_failed |= any(job.chosen and job.report and not job.report.ok for job in wave)
    _add_matrix_tables(jobs)
    _warn_of_ended_needs(jobs)
    done = [(job.spec, job.report) for job in jobs if job.report and job.is_reported]
    done = [(spec, report) for (spec, _), report in zip(done, with_seals(done, options), strict=True)]
    with _interruptible():
        reports = deliver(done, options)
        if options.rules:
            reports = with_all_rules(
                [(spec, report) for (spec, _), report in zip(done, reports, strict=True)]
            )
    if not any(report.status == "error" for _, report in done) and not (has_failed and options.exit_first):
        restart.finish()
    return reports


async def _run_wave(jobs: Sequence[Job], options: Options, consent: Consent, restart: Restart) -> None:
    pending: dict[Job, PendingRecording] = {}
    invalid: list[str] = []
    for job in jobs:
        try:
            prepared = await _prepare(job, job.options(options), restart)
        except SpecError as error:
            invalid.append(str(error))
            continue
        if isinstance(prepared, PendingRecording):
            pending[job] = prepared
        else:
            job.report = prepared
    if invalid:
        raise SpecError("\n\n".join(dict.fromkeys(invalid)))
    for each in pending.values():
        for warning in (
            (*each.attempt.replay_context.warnings, *each.estimate.warnings) if each.estimate.turns else ()
        ):
            options.progress.warn(each.spec.name, warning)
    with _interruptible():
        refused = {id(each): report for each, report in consent.refusals(list(pending.values()))}
    for job, each in pending.items():
        job.report = refused.get(id(each))
    if agreed := {job: each for job, each in pending.items() if job.report is None}:
        for job, report in zip(
            agreed, await record_all(list(agreed.values()), options, consent, restart), strict=True
        ):
            job.report = report


async def _prepare(job: Job, options: Options, restart: Restart) -> Report | PendingRecording:
    spec = job.spec
    if spec.skip:
        return bare_report(spec, "skipped", reason=spec.skip if isinstance(spec.skip, str) else None)
    try:
        needs = upstream_choices(spec, job.upstream_reports())
        spec = await job.spec_with_predecessors()
        if not PROTOCOL_RULES[spec.protocol].is_debated:
            return undebated_report(spec, needs)
        if restart.is_done(spec):
            with suppress(CassetteError):  # it has been edited since
                report = await prepare(spec, needs, replace(options, mode="none"))
                if isinstance(report, Report):
                    return report.model_copy(update={"warnings": [*report.warnings, _ALREADY_RESTARTED]})
        prepared = await prepare(spec, needs, options)
        if isinstance(prepared, PendingRecording):
            _require_predecessors(prepared.attempt.spec)
        return prepared
    except (DebateSpecError, OSError) as error:
        if isinstance(error, DebateSpecError) and error.exit_code == SpecError.exit_code:
            raise
        return error_report(spec, error)


def _require_predecessors(spec: Spec) -> None:
    known = {each.name for each in spec.predecessors}
    if unknown := [name for name in spec.supersedes if name not in known]:
        raise DebateSpecError(
            f"It supersedes {unknown[0]}, which has no result to tell the panel of. Nothing was bought. "
            "Record that one first."
        )


@contextmanager
def _interruptible() -> Iterator[None]:
    """asyncio turns Ctrl-C into a cancellation, which a question or a long rendering would never see."""
    if threading.current_thread() is not threading.main_thread() or not callable(
        signal.getsignal(signal.SIGINT)
    ):
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _warn_of_ended_needs(jobs: Sequence[Job]) -> None:
    for job in jobs:
        if job.report and job.report.needs and (warnings := ended_needs(job.spec, job.upstream_reports())):
            job.report = job.report.model_copy(update={"warnings": [*job.report.warnings, *warnings]})


def _add_matrix_tables(jobs: Sequence[Job]) -> None:
    by_spec: dict[Path, list[Job]] = {}
    for job in jobs:
        if job.spec.case:
            by_spec.setdefault(job.spec.path, []).append(job)
    for group in by_spec.values():
        for job, table in zip(group, matrix_tables([(job.spec, job.report) for job in group]), strict=True):
            job.report = job.report and job.report.model_copy(update={"matrix": table})
