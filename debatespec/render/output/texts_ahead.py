"""Renders text outputs on the idle cores, while this process still replays or records other debates."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

from debatespec.base.workers import Worker
from debatespec.render.output.pool import TEXTS_BATCH, TEXTS_EFFORT, TIMEOUT_SECONDS, workers_for
from debatespec.render.output.texts import text_outputs
from debatespec.result import Result
from debatespec.spec.project.root import Project

Texts = dict[str, str]
_Batch = Sequence[tuple[Result, Project]]


class TextsAhead:
    """It writes nothing. Whatever fails here is rendered again when it is written, and reported then."""

    def __init__(self, debates: int = 0) -> None:
        self.workers = workers_for(TEXTS_EFFORT * debates)
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(len(self.workers) or 1)
        self._batch: list[tuple[Result, Project]] = []
        # By identity, so that a result that is amended later has none. Holding it keeps its id its own.
        self._rendered: dict[int, tuple[Result, Texts]] = {}
        for worker in self.workers:
            self._idle.put(worker)
            self._threads.submit(self._render, [])  # its imports take as long as thirty debates

    def add(self, result: Result, project: Project) -> None:
        if self.workers and result.seats:
            self._batch.append((result, project))
        if len(self._batch) == TEXTS_BATCH:
            self._threads.submit(self._render, self._batch)
            self._batch = []

    def take(self, results: Sequence[Result]) -> list[Texts | None]:
        """Stops rendering, and gives what is ready."""
        self._threads.shutdown(cancel_futures=True)
        return [self._rendered.pop(id(result), (result, None))[1] for result in results]

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        for worker in self.workers:
            worker.close()

    def _render(self, batch: _Batch) -> None:
        worker = self._idle.get()
        try:
            rendered = worker.call(_texts_of, batch, timeout=TIMEOUT_SECONDS)
        finally:
            self._idle.put(worker)
        for (result, _), texts in zip(batch, rendered, strict=True):
            self._rendered[id(result)] = result, texts


def _texts_of(batch: _Batch) -> list[Texts]:
    return [text_outputs(result, project) for result, project in batch]
