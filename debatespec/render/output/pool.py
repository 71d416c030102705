"""Renders on every core: this process takes its share, and workers take the rest."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeVar

from debatespec.base.errors import DebateSpecError
from debatespec.base.workers import Worker, WorkerLost, cores
from debatespec.render.output.exports import ExportTask, Rendered, render_export
from debatespec.result.export_formats import FORMATS

T = TypeVar("T")
R = TypeVar("R")

# In the unit of a format's `effort`.
TEXTS_EFFORT = 0.35
_EFFORT_PER_WORKER = 14
TEXTS_BATCH = 6  # handing a worker one debate takes about as long as writing it
_TIMEOUT_SECONDS = 1800
_started: list[Worker] = []


def _workers_for(effort: float) -> int:
    """Only as many start as there is work to repay the start."""
    return min(cores() - 1, int(effort // _EFFORT_PER_WORKER))


@contextmanager
def workers_starting(effort: float, prepare: Callable[[], None]) -> Iterator[None]:
    """Starts the workers for work that is to come, since their imports take a second."""

    def start(worker: Worker) -> None:
        with suppress(OSError, WorkerLost):
            worker.call(prepare, timeout=_TIMEOUT_SECONDS)

    _started.extend(Worker(bulk=True) for _ in range(_workers_for(effort)))
    for worker in _started:
        threading.Thread(target=start, args=(worker,), daemon=True).start()
    try:
        yield
    finally:
        while _started:
            _started.pop().close()


def render_all(tasks: Sequence[ExportTask], deliver: Callable[[int, Rendered | str], None]) -> None:
    """Calls `deliver`, from any thread, with each task's index and its rendering or why there is none."""
    efforts = [FORMATS[task.export.format].effort for task in tasks]
    lost = "The process that was rendering it ended early. Run again."
    share_out(_attempt, tasks, efforts, deliver, if_lost=lambda _: lost)


def share_out(
    function: Callable[[T], R],
    tasks: Sequence[T],
    efforts: Sequence[float],
    deliver: Callable[[int, R], None],
    if_lost: Callable[[T], R],
) -> None:
    """Runs a module-level function on each task, the heaviest first. `if_lost` answers for a dead worker."""
    waiting = deque(sorted(range(len(tasks)), key=lambda index: -efforts[index]))
    faults: list[Exception] = []
    workers = [_started.pop() if _started else Worker(bulk=True) for _ in range(_workers_for(sum(efforts)))]

    def work(run: Callable[[T], R]) -> None:
        while True:
            try:
                index = waiting.popleft()
            except IndexError:
                return
            deliver(index, run(tasks[index]))

    def work_through(worker: Worker) -> None:
        def run(task: T) -> R:
            try:
                return worker.call(function, task, timeout=_TIMEOUT_SECONDS)
            except OSError:  # no second process can be started here
                return function(task)
            except WorkerLost:
                return if_lost(task)

        try:
            work(run)
        except Exception as fault:  # the caller's to see, not this thread's
            faults.append(fault)

    threads = [threading.Thread(target=work_through, args=(worker,), daemon=True) for worker in workers]
    try:
        for thread in threads:
            thread.start()
        work(function)
        for thread in threads:
            thread.join()
    finally:
        waiting.clear()
        for worker in workers:
            worker.close()
    if faults:
        raise faults[0]


def _attempt(task: ExportTask) -> Rendered | str:
    try:
        return render_export(*task)
    except DebateSpecError as error:
        return str(error)
    except Exception as error:  # one format's fault must not cost the others
        return f"Rendering failed with {type(error).__name__}: {error}"
