"""Runs a reader in a second process with limits, for formats in which a few bytes can cost any amount."""

import atexit
import contextlib
import signal
import sys
import threading
import time
from collections.abc import Iterator
from importlib import import_module

from debatespec.base import limits
from debatespec.base.workers import Worker, WorkerLost
from debatespec.sources.readers.blocks import Block, Progress, UnreadableError

_STALLED_SECONDS = 120  # by the clock, for systems that cannot limit processor time

_worker = Worker()
_in_use = threading.Lock()
atexit.register(_worker.close)
_current: list[Iterator[Block]] = []  # in the second process


def isolated_blocks(module: str, content: bytes | str) -> Iterator[Block]:
    with _in_use:
        try:
            _worker.call(_start, module, content, limits.READING_SECONDS, timeout=_STALLED_SECONDS)
            while (block := _worker.call(_next_block, timeout=_STALLED_SECONDS)) is not None:
                yield block
        except (WorkerLost, MemoryError):
            _worker.close()
            limit = f"{limits.READING_SECONDS} s or {limits.megabytes(limits.READING_MEMORY_BYTES)} of memory"
            raise UnreadableError(
                f"takes more than the limit of {limit} to read, as a page full of drawings can.",
                "Save only the part that matters",
            ) from None


def _start(module: str, content: bytes | str, seconds: float) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with contextlib.suppress(ValueError, OSError):  # it is lower already, or the system has no such limit
            resource.setrlimit(resource.RLIMIT_AS, (limits.READING_MEMORY_BYTES,) * 2)
    _current[:] = [_timed(import_module(module).blocks(content), seconds, len(content))]


def _next_block() -> Block | None:
    return next(_current[0], None)


def _timed(blocks: Iterator[Block], seconds: float, size: int) -> Iterator[Block]:
    """Real content earns more time, so a long document is read and a small, costly one is not."""
    deadline = time.process_time() + seconds + size / limits.READING_BYTES_A_SECOND
    try:
        _end_process_at(deadline)
        for block in blocks:
            if isinstance(block, str):
                deadline += len(block) / limits.READING_CHARACTERS_A_SECOND
            elif isinstance(block, Progress) and block.was_rendered:
                deadline += limits.READING_SECONDS_A_PAGE
            _end_process_at(deadline)
            yield block
    finally:
        _end_process_at(None)


def _end_process_at(processor_time: float | None) -> None:
    """The signal's default action also stops a library that is deep in C."""
    if sys.platform != "win32":
        left = 0 if processor_time is None else max(processor_time - time.process_time(), 0.001)
        signal.setitimer(signal.ITIMER_PROF, left)
