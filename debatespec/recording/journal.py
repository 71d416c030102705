"""Replies as they arrive, one line each, so that no crash loses one. A saved cassette replaces it."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass

from debatespec.errors import CassetteError
from debatespec.files import shown, work_folder
from debatespec.plan import path_in_project
from debatespec.recording.records import Interaction, TurnRecord, digest
from debatespec.spec.model import Spec

_LOCK_POLL_SECONDS = 0.1
_GAVE_UP = {"gave_up": True}


@dataclass(frozen=True)
class Entry:
    record: TurnRecord
    evidence: Mapping[str, list[Interaction]]


class Journal:
    def __init__(self, spec: Spec) -> None:
        self._root = spec.project.root
        # Specs outside the configured paths may share a name.
        self._stem = f"{spec.name[:80]}-{digest([path_in_project(spec), spec.name])[:8]}"
        self._path = self._root / ".debatespec" / "journals" / f"{self._stem}.jsonl"

    def read(self) -> list[Entry]:
        """Oldest first. A line that a crash cut short is passed over."""
        try:
            lines = self._path.read_bytes().splitlines()
        except (FileNotFoundError, NotADirectoryError):
            return []
        entries: list[Entry] = []
        for line in lines:
            try:
                fields = json.loads(line)
                if fields == _GAVE_UP:
                    entries = [entry for entry in entries if entry.record.best]
                else:
                    entries.append(Entry(TurnRecord.model_validate(fields["turn"]), fields["evidence"]))
            except (ValueError, KeyError, TypeError):
                continue
        return entries

    def add(self, entry: Entry) -> None:
        self._append({"turn": entry.record.model_dump(mode="json"), "evidence": entry.evidence})

    def give_up_failures(self) -> None:
        """The run has reported its failed turns, so the next one may try them again."""
        if self._path.exists():
            self._append(_GAVE_UP)

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)

    @asynccontextmanager
    async def lock(self, on_wait: Callable[[], None]) -> AsyncIterator[None]:
        """One process records a spec at a time. The system frees the lock of one that is killed."""
        from filelock import FileLock, Timeout

        lock = FileLock(work_folder(self._root, "journals") / f"{self._stem}.lock")
        waited = False
        while True:
            try:
                lock.acquire(blocking=False)
                break
            except Timeout:
                if not waited:
                    on_wait()
                waited = True
                await asyncio.sleep(_LOCK_POLL_SECONDS)
        try:
            yield
        finally:
            lock.release()

    def _append(self, fields: object) -> None:
        try:
            if self._path.is_symlink():  # a pull request can bring one
                self._path.unlink()
            with self._path.open("ab") as file:
                # The first line end parts this line from one that a crash cut short.
                file.write(b"\n" + json.dumps(fields).encode("ascii") + b"\n")
        except OSError as error:
            raise CassetteError(
                f"Cannot write {shown(self._path)}: {error.strerror}. Nothing more was bought. Make room or "
                "fix the permissions, and the same command will resume."
            ) from None
