"""The target DECISIONS.md."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from debatespec.base.text import fold
from debatespec.publish.entry import entry_lines
from debatespec.publish.log import TITLE
from debatespec.publish.marked_file import MarkedFile
from debatespec.publish.record import Change, Record

_STANDING = re.compile(r"- \*\*Status:\*\* (\w+)\.")


class MarkdownLog:
    def __init__(self, root: Path, written: str, warn: Callable[[str], None]) -> None:
        self._root = root
        self._file = MarkedFile(root, written, warn, title=TITLE)
        self.place = self._file.place

    def has(self, name: str) -> bool:
        return fold(name) in self._file.entries()

    def publish(self, record: Record) -> Change:
        synthesis, folder = record.synthesis, self._file.path.parent
        link = synthesis and Path(os.path.relpath(self._root / synthesis, folder)).as_posix()
        return self._file.put(record.id, entry_lines(record, link))

    def standings(self) -> dict[str, str]:
        """The standing that each entry gives, by its folded name."""
        entries = self._file.entries().items()
        return {
            name: fold(found[1]) for name, lines in entries if (found := _STANDING.search("".join(lines)))
        }
