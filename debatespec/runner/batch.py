"""Recording several specs side by side, and stopping them with no reply lost."""

import asyncio
import sys
import time
from collections.abc import Iterable, Sequence

from debatespec.base.errors import DebateSpecError
from debatespec.runner.case import PendingRecording
from debatespec.runner.consent import Consent
from debatespec.runner.options import Options
from debatespec.runner.report import Report, error_report
from debatespec.runner.restarts import Restart

_CONTEXT_BYTES_UNDER_WAY = 25_000_000
_PAUSE_SECONDS = 0.1
_MOST_PAUSES = 50


async def record_all(
    pending: Sequence[PendingRecording],
    options: Options,
    consent: Consent,
    restart: Restart,
) -> list[Report]:
    # These import vcrpy and httpx, which a replay does without.
    from debatespec.providers.gateway import Gateway
    from debatespec.runner.record import RunResources, record

    limit, may_send = asyncio.Semaphore(min(options.jobs, _most_at_once(pending))), asyncio.Event()
    may_send.set()

    async def record_one(each: PendingRecording) -> Report:
        async with limit:
            await may_send.wait()
            try:
                resources = RunResources(gateway, may_send, restart)
                return await record(each, resources, consent.shared_cap(each))
            except (DebateSpecError, OSError) as error:
                return error_report(each.spec, error)

    async with Gateway() as gateway, asyncio.TaskGroup() as group:
        tasks = [group.create_task(record_one(each)) for each in pending]
        try:
            await asyncio.wait(tasks)
        except asyncio.CancelledError:
            may_send.clear()
            await _read_arrived_replies()
            raise
    return [task.result() for task in tasks]


def _most_at_once(pending: Iterable[PendingRecording]) -> int:
    """Each request under way holds a few copies of its context."""
    plans = [each.attempt.session.plan for each in pending]
    sizes = (len(plan.seats) * sum(sys.getsizeof(item.text) for item in plan.context) for plan in plans)
    return max(2, _CONTEXT_BYTES_UNDER_WAY // max(1, *sizes))


async def _read_arrived_replies() -> None:
    """After Ctrl-C, replies may wait unread in their sockets. They are all read once the process is idle."""
    idle_pauses = 0
    for _ in range(_MOST_PAUSES):
        before = time.process_time()
        await asyncio.sleep(_PAUSE_SECONDS)
        idle_pauses = idle_pauses + 1 if time.process_time() - before < _PAUSE_SECONDS / 10 else 0
        if idle_pauses == 2:
            return
