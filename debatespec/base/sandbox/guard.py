"""The process in which a user's Jinja runs, with limits on its time, memory and output."""

import atexit
import contextlib
import signal
import sys
from collections.abc import Callable
from contextvars import ContextVar
from typing import NoReturn, TypeVar, cast

from debatespec.base.errors import RenderError
from debatespec.base.workers import Worker, WorkerLost

T = TypeVar("T")

CPU_SECONDS = 3
MEMORY_BYTES = 1 << 30
OUTPUT_CHARACTERS = 20_000_000

_guarded: ContextVar[bool] = ContextVar("guarded", default=False)
_guard = Worker()
atexit.register(_guard.close)


def under_guard(subject: str, function: Callable[[], T]) -> T:
    try:
        return cast(T, _guard.call(_with_limits, function, timeout=20 * CPU_SECONDS))
    except WorkerLost:
        raise RenderError(f"{subject}: it was stopped for taking too much time or memory.") from None


def is_guarded() -> bool:
    """Whether a user's template takes part in what is being rendered."""
    return _guarded.get()


def check_size(characters: int) -> None:
    """Refuses what a user's template wrote if it is beyond all reason."""
    if characters > OUTPUT_CHARACTERS and _guarded.get():
        raise MemoryError


def limited(text: str) -> str:
    check_size(len(text))
    return text


def _with_limits(function: Callable[[], T]) -> T:
    _guarded.set(True)
    if sys.platform == "win32":
        return function()
    import resource

    def stop(*_: object) -> NoReturn:
        raise TimeoutError

    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    signal.signal(signal.SIGPROF, stop)
    # It repeats, because Jinja swallows errors while it folds constants.
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS, 0.25)
    try:
        return function()
    except TimeoutError:
        raise WorkerLost from None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
