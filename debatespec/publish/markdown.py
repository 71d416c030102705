"""The target DECISIONS.md."""

import os
import stat
from collections.abc import Callable
from pathlib import Path

from debatespec.base.decoding import read_bytes
from debatespec.base.errors import PublishError
from debatespec.base.files import replace_file, shown, work_folder
from debatespec.base.limits import MB
from debatespec.base.text import plural
from debatespec.publish.entry import entry_lines
from debatespec.publish.log import with_entry
from debatespec.publish.record import Change, Record
from debatespec.spec.paths import private_folder
from debatespec.spec.project.locate import real_path

_LARGEST = 50 * MB


class MarkdownLog:
    def __init__(self, root: Path, written: str, warn: Callable[[str], None]) -> None:
        self._root = root
        self._path = root / written.replace("\\", "/")
        self._warn = warn

    @property
    def place(self) -> str:
        return shown(self._path)

    def publish(self, record: Record) -> Change:
        from filelock import FileLock

        path = real_path(self._path)  # a link stays a link
        if not path.is_relative_to(self._root) or private_folder(path, self._root):
            raise PublishError(
                f"{self.place} leads outside the project, or into a private folder. "
                "Set publish.markdown to a file inside it."
            )
        try:
            with FileLock(work_folder(self._root, "locks") / "publish.lock"):
                return self._update(path, record)
        except OSError as error:
            raise PublishError(
                f"Cannot update {self.place}: {error.strerror}. Check the path and its permissions."
            ) from None

    def _update(self, path: Path, record: Record) -> Change:
        link = (
            record.synthesis and Path(os.path.relpath(self._root / record.synthesis, path.parent)).as_posix()
        )
        mode = path.stat().st_mode if path.exists() else None
        data = b"" if mode is None else read_bytes(path, _LARGEST)
        update = with_entry(data, record.id, entry_lines(record, link), self.place)
        if update.change == "unchanged":
            return update.change
        if mode is not None and not mode & stat.S_IWUSR:
            raise PublishError(f"{self.place} is read-only. Make it writable, and publish again.")
        replace_file(path, update.data, durable=True)
        if mode is not None:
            path.chmod(stat.S_IMODE(mode))
        if update.kept:
            self._warn(
                f"{self.place}: the entry of {record.id} changed, and keeps {plural(update.kept, 'line')} "
                "written by hand. Check that nothing there is out of date."
            )
        return update.change
