"""A spec's folder under `.debatespec/journals/`, which holds what is paid for and in no cassette."""

import asyncio
import contextlib
import json
import os
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from pathlib import Path
from typing import IO, Any

from debatespec.base.errors import CassetteError
from debatespec.base.files import replace_file, shown, work_folder
from debatespec.recording.store.records import digest
from debatespec.spec.model import Spec
from debatespec.spec.plan import path_in_project

_LOCK_POLL_SECONDS = 0.1
_OWNER = "spec"  # a file that names the spec, so that its folder can be found after a rename


class Workspace:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._root = spec.project.root
        # Specs outside the configured paths may share a name.
        name = f"{spec.name[:80]}-{digest([path_in_project(spec), spec.name])[:8]}"
        self.folder = self._root / ".debatespec" / "journals" / name
        self._spare_room: IO[bytes] | None = None
        self._failure: CassetteError | None = None

    def beside(self, suffix: str) -> Path:
        return self.folder.with_name(f"{self.folder.name}.{suffix}")

    def find(self, name: str) -> Path:
        """The file of this name here, or in the folder that a renamed spec left behind."""
        if not self.folder.exists():
            for path in sorted(self.folder.parent.glob(f"*/{name}")):
                with contextlib.suppress(OSError, ValueError):
                    if not (self._root / (path.parent / _OWNER).read_text("utf-8")).exists():
                        return path
        return self.folder / name

    @contextlib.asynccontextmanager
    async def lock(self, on_wait: Callable[[], None]) -> AsyncIterator[None]:
        """One process records a spec at a time. The system frees the lock of one that is killed."""
        from filelock import FileLock, Timeout

        work_folder(self._root, "journals")
        lock, waited = FileLock(self.beside("lock")), False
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

    @contextlib.contextmanager
    def opened(self, found_in: Path, room: int) -> Iterator[None]:
        """Holds `room` bytes of the disk, and gives them up for the replies under way if it fills."""
        from tempfile import TemporaryFile

        with contextlib.ExitStack() as stack:
            stack.callback(self._remove_if_empty)
            try:
                if self.folder.is_symlink():  # a pull request can bring one
                    self.folder.unlink()
                if found_in != self.folder and found_in.is_dir() and not found_in.is_symlink():
                    found_in.rename(self.folder)
                replace_file(self.folder / _OWNER, path_in_project(self._spec).encode("utf-8"))
                self._spare_room = stack.enter_context(TemporaryFile(dir=self.folder.parent, buffering=0))
                while self._spare_room.tell() < room:
                    self._spare_room.write(os.urandom(2**16))  # a disk may compress zeros away
            except OSError as error:
                raise self._unwritable(error, "Nothing was bought") from None
            yield

    def check_writable(self) -> None:
        if self._failure:
            raise self._failure

    def append(self, name: str, lines: Iterable[object]) -> None:
        # The first line end parts these lines from one that a crash cut short.
        data, path = b"\n" + _encoded(lines), self.folder / name
        for is_last_try in (False, True):
            try:
                if path.is_symlink():
                    path.unlink()
                with path.open("ab") as file:
                    file.write(data)
                return
            except OSError as error:
                self._failure = self._unwritable(error, "Nothing more was bought")
                if is_last_try or self._spare_room is None:
                    raise self._failure from None
                self._spare_room.close()

    def rewrite(self, name: str, lines: Iterable[object]) -> None:
        if data := _encoded(lines):
            replace_file(self.folder / name, data)
        else:
            (self.folder / name).unlink(missing_ok=True)

    def _remove_if_empty(self) -> None:
        with contextlib.suppress(OSError):
            if [path.name for path in self.folder.iterdir()] in ([], [_OWNER]):
                (self.folder / _OWNER).unlink(missing_ok=True)
                self.folder.rmdir()

    def _unwritable(self, error: OSError, outcome: str) -> CassetteError:
        return CassetteError(
            f"Cannot write the journal in {shown(self.folder)}: {error.strerror}. {outcome}. "
            "Make room, or fix the permissions."
        )


def read_lines(path: Path) -> Iterator[dict[str, Any]]:
    """A line that a crash cut short is passed over."""
    try:
        lines = path.read_bytes().splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return
    for line in filter(None, lines):
        with contextlib.suppress(ValueError, RecursionError):
            if isinstance(fields := json.loads(line), dict):
                yield fields


def _encoded(lines: Iterable[object]) -> bytes:
    return "".join(f"{json.dumps(line)}\n" for line in lines).encode("ascii")
