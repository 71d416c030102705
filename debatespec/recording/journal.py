"""Replies as they arrive, one line each, so that no crash loses one. A saved cassette replaces it."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from debatespec.errors import CassetteError
from debatespec.files import shown, work_folder
from debatespec.plan import path_in_project
from debatespec.recording.records import Interaction, Slot, TurnRecord, digest
from debatespec.spec.model import Spec

_LOCK_POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Entry:
    record: TurnRecord
    evidence: Mapping[str, list[Interaction]]
    is_built_on: bool = False  # the debate went on from it, so another try would void turns that are paid for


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
                if "retry" in fields:
                    failed = {Slot(*slot) for slot in fields["retry"]}
                    entries = [each for each in entries if each.record.best or each.record.slot not in failed]
                else:
                    entries.append(Entry(TurnRecord.model_validate(fields["turn"]), fields["evidence"]))
            except (ValueError, KeyError, TypeError):
                continue
        later_steps: dict[int, set[str]] = {}
        for index in reversed(range(len(entries))):
            record = entries[index].record
            steps = later_steps.setdefault(record.run, set())
            entries[index] = replace(entries[index], is_built_on=bool(record.round and steps - {record.step}))
            steps.add(record.step)
        return entries

    def add(self, entry: Entry) -> None:
        self._append({"turn": entry.record.model_dump(mode="json"), "evidence": entry.evidence})

    def allow_retry(self, turns: Sequence[TurnRecord]) -> None:
        """A debate has stopped and said so. The next run may try again what failed where it stopped."""
        reached = {turn.run: turn for turn in turns}
        failed = [
            turn.slot
            for turn in turns
            if not turn.best and (turn.step == reached[turn.run].step or not turn.round)
        ]
        if failed:
            self._append({"retry": failed})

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
