"""A person's Markdown file, in which we keep entries between markers."""

import stat
from collections.abc import Callable, Sequence
from pathlib import Path

from debatespec.base.decoding import read_bytes
from debatespec.base.errors import PublishError
from debatespec.base.files import replace_file, shown, work_folder
from debatespec.base.limits import MB
from debatespec.base.text import plural
from debatespec.publish.log import Update, entries_in, with_entry
from debatespec.publish.record import Change
from debatespec.spec.paths import private_folder
from debatespec.spec.project.locate import real_path

_LARGEST = 50 * MB


class MarkedFile:
    def __init__(self, root: Path, written: str, warn: Callable[[str], None], *, title: str = "") -> None:
        """`title` heads the file, where it has to be made."""
        self._root, self._warn, self._title = root, warn, title
        typed = root / written.replace("\\", "/")
        self.place = shown(typed)
        self.path = real_path(typed)  # a link stays a link

    def entries(self) -> dict[str, list[str]]:
        """Each entry's lines, by its folded name."""
        return entries_in(self._read(), self.place) if self._is_in_project() else {}

    def holds(self, name: str, lines: Sequence[str]) -> bool:
        return self._updated(name, lines, restores=True).change == "unchanged"

    def put(self, name: str, lines: Sequence[str], *, restores: bool = False) -> Change:
        """With `restores`, a line that was deleted or edited comes back even if the entry has not changed."""
        from filelock import FileLock

        if not self._is_in_project():
            raise PublishError(
                f"{self.place} leads outside the project, or into a private folder. Use a file inside it."
            )
        try:
            with FileLock(work_folder(self._root, "locks") / "publish.lock"):
                update = self._updated(name, lines, restores=restores)
                if update.change != "unchanged":
                    self._write(update.data)
        except OSError as error:
            raise self._unusable(error) from None
        if update.kept:
            self._warn(
                f"{self.place}: the entry of {name} changed, and keeps {plural(update.kept, 'line')} "
                "written by hand. Check that nothing there is out of date."
            )
        return update.change

    def _is_in_project(self) -> bool:
        return self.path.is_relative_to(self._root) and not private_folder(self.path, self._root)

    def _updated(self, name: str, lines: Sequence[str], *, restores: bool) -> Update:
        return with_entry(self._read(), name, lines, self.place, title=self._title, restores=restores)

    def _read(self) -> bytes:
        try:
            return read_bytes(self.path, _LARGEST) if self.path.exists() else b""
        except OSError as error:
            raise self._unusable(error) from None

    def _write(self, data: bytes) -> None:
        mode = self.path.stat().st_mode if self.path.exists() else None
        if mode is not None and not mode & stat.S_IWUSR:
            raise PublishError(f"{self.place} is read-only. Make it writable, and publish again.")
        replace_file(self.path, data, durable=True)
        if mode is not None:
            self.path.chmod(stat.S_IMODE(mode))

    def _unusable(self, error: OSError) -> PublishError:
        return PublishError(
            f"Cannot update {self.place}: {error.strerror}. Check the path and its permissions."
        )
