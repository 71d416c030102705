"""Many specs in one run: upstream first, recordings side by side, then all the outputs together."""

import asyncio
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from debatespec.errors import DebateSpecError, SpecError
from debatespec.files import shown
from debatespec.runner.case import PendingRecording, prepare, record
from debatespec.runner.consent import Consent
from debatespec.runner.delivery import deliver, refuse_shared_paths
from debatespec.runner.options import Options, RecordMode
from debatespec.runner.relations import matrix_tables, upstream_choices
from debatespec.runner.report import Report, bare_report
from debatespec.spec.collect import with_needs
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec


@dataclass(eq=False)
class Job:
    spec: Spec
    chosen: bool  # by the user; the others are there because a chosen one needs them, or shares their matrix
    upstream: list["Job"] = field(default_factory=list)
    needed: bool = False
    depth: int = 0
    report: Report | None = None

    def mode(self, asked: RecordMode) -> RecordMode:
        """`--update` and `all` apply to what was asked for, not to what it happens to need."""
        return asked if self.chosen else "once" if self.needed and asked != "none" else "none"

    def upstream_reports(self) -> dict[str, Report]:
        return {job.spec.name: job.report for job in self.upstream if job.report}


def jobs_for(specs: Sequence[Spec], select: Callable[[Spec], bool] | None = None) -> list[Job]:
    """A job for each case of the selected specs and of what they need, upstream first."""
    chosen = {(case.path, case.name) for spec in specs for case in cases(spec) if not select or select(case)}
    paths = {path for path, _ in chosen}
    jobs: list[Job] = []
    by_name: dict[tuple[Path, str], Job] = {}
    for spec in with_needs([spec for spec in specs if spec.path in paths]):
        for case in cases(spec):
            upstream = [by_name[case.project.root, name] for name in case.needs]
            depth = max((job.depth + 1 for job in upstream), default=0)
            jobs.append(Job(case, (case.path, case.name) in chosen, upstream, depth=depth))
            by_name[case.project.root, case.name] = jobs[-1]
    for job in reversed(jobs):
        for each in job.upstream:
            each.needed |= (job.chosen or job.needed) and not job.spec.skip
    return jobs


async def run_suite(
    specs: Sequence[Spec], options: Options, select: Callable[[Spec], bool] | None = None
) -> list[Report]:
    """A report for each selected case, and for each upstream that had to be recorded for one."""
    jobs = jobs_for(specs, select)
    if options.outputs != "skip":
        refuse_shared_paths([job.spec for job in jobs if job.chosen or job.needed])
    depths = sorted({job.depth for job in jobs})
    waves = (
        [[job] for job in jobs]
        if options.exit_first
        else [[job for job in jobs if job.depth == depth] for depth in depths]
    )
    has_failed, consent = False, Consent(options)
    for wave in waves:
        if has_failed and options.exit_first:
            wave[0].chosen = wave[0].needed = False
            # The rest of a matrix that has begun is still replayed, for its table.
            if not any(job.report and job.spec.path == wave[0].spec.path for job in jobs):
                continue
        await _run_wave(wave, options, consent)
        has_failed |= any(job.chosen and job.report and not job.report.ok for job in wave)
    _add_matrix_tables(jobs)
    done = [(job.spec, job.report) for job in jobs if job.report and (job.chosen or job.report.calls.live)]
    with _interruptible():
        return deliver(done, options)


async def _run_wave(jobs: Sequence[Job], options: Options, consent: Consent) -> None:
    orders: dict[Job, PendingRecording] = {}
    invalid: list[str] = []
    for job in jobs:
        try:
            prepared = await _prepare(job, options)
        except SpecError as error:
            invalid.append(str(error))
            continue
        if isinstance(prepared, PendingRecording):
            orders[job] = prepared
        else:
            job.report = prepared
    if invalid:
        raise SpecError("\n\n".join(dict.fromkeys(invalid)))
    with _interruptible():
        refused = {id(order): report for order, report in consent.refusals(list(orders.values()))}
    for job, order in orders.items():
        job.report = refused.get(id(order))
    if len(refused) < len(orders):
        await _record_all({job: order for job, order in orders.items() if job.report is None}, options)


async def _prepare(job: Job, options: Options) -> Report | PendingRecording:
    spec = job.spec
    if spec.skip:
        return bare_report(spec, "skipped", reason=spec.skip if isinstance(spec.skip, str) else None)
    try:
        return await prepare(
            spec, upstream_choices(spec, job.upstream_reports()), job.mode(options.mode), options
        )
    except (DebateSpecError, OSError) as error:
        if isinstance(error, DebateSpecError) and error.exit_code == SpecError.exit_code:
            raise
        return _errored(spec, error)


async def _record_all(orders: dict[Job, PendingRecording], options: Options) -> None:
    from debatespec.providers.gateway import Gateway

    limit = asyncio.Semaphore(options.jobs)

    async def record_one(job: Job, order: PendingRecording) -> None:
        async with limit:
            try:
                job.report = await record(order, gateway, options)
            except (DebateSpecError, OSError) as error:
                job.report = _errored(job.spec, error)

    async with Gateway() as gateway, asyncio.TaskGroup() as group:
        for job, order in orders.items():
            group.create_task(record_one(job, order))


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


def _errored(spec: Spec, error: DebateSpecError | OSError) -> Report:
    if isinstance(error, OSError):
        place = shown(Path(error.filename)) if error.filename else spec.name
        return bare_report(
            spec, "error", error=f"{place}: {error.strerror}. Check its permissions and the free space."
        )
    return bare_report(spec, "error", error=str(error))


def _add_matrix_tables(jobs: Sequence[Job]) -> None:
    by_spec: dict[Path, list[Job]] = {}
    for job in jobs:
        if job.spec.case:
            by_spec.setdefault(job.spec.path, []).append(job)
    for group in by_spec.values():
        for job, table in zip(group, matrix_tables([(job.spec, job.report) for job in group]), strict=True):
            job.report = job.report and job.report.model_copy(update={"matrix": table})
