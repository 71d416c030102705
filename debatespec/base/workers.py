"""A second Python process that runs functions for this one.

Unlike `multiprocessing`, it neither forks, which is unsafe beside threads, nor imports the caller's script.
Unlike loky's, it ends when its parent is killed: loky 3.7 leaves a worker and two helper processes behind,
which hold the parent's standard output open, so that a pipe or a CI step waits on them.
"""

import contextlib
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

T = TypeVar("T")

_START = "import sys; sys.path[:] = sys.argv[1:]; from debatespec.base.workers import serve; serve()"


class WorkerLost(Exception):
    """The process ended, or was ended, before it answered."""


class Worker:
    """Starts at the first call, and again after a loss. Calls from several threads take turns."""

    def __init__(self, *, bulk: bool = False) -> None:
        """`bulk` gives it large pipes, since each pipeful waits for the GIL of this busy process."""
        self._pipe_bytes = 2**20 if bulk else -1
        self._process: subprocess.Popen[bytes] | None = None
        self._turn = threading.Lock()

    def call(self, function: Callable[..., T], *arguments: Any, timeout: float) -> T:
        """What a module-level function returns or raises over there."""
        request = pickle.dumps((function, arguments))
        with self._turn:
            process = self._running()
            assert process.stdin and process.stdout
            watchdog = threading.Timer(timeout, process.kill)
            watchdog.daemon = True
            watchdog.start()
            try:
                process.stdin.write(request)
                process.stdin.flush()
                raised, value = pickle.load(process.stdout)
            except BaseException as error:
                self.close()
                if isinstance(error, EOFError | OSError | ValueError | pickle.UnpicklingError):
                    raise WorkerLost from None
                raise
            finally:
                watchdog.cancel()
        if raised:
            raise value
        return cast(T, value)

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            with contextlib.suppress(OSError), process:
                process.kill()

    def _running(self) -> subprocess.Popen[bytes]:
        self._process = self._process or subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=self._pipe_bytes,
            pipesize=self._pipe_bytes,
        )
        return self._process


def cores() -> int:
    with contextlib.suppress(AttributeError):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def serve() -> None:
    """Answer calls until the parent closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(50_000)  # as in the command line, and for its reason
    replies = os.fdopen(os.dup(1), "wb")
    # Whatever a library prints must not land among the replies.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        function, arguments = pickle.load(sys.stdin.buffer)
        try:
            reply = pickle.dumps((False, function(*arguments)))
        except Exception as error:
            reply = pickle.dumps((True, error))
        try:
            replies.write(reply)
            replies.flush()
        except OSError:
            os._exit(0)
