"""The record of which files are ours. A file is ours while its digest is in the record, whatever its name.

The digests of files that a team checks in are in each debate's `manifest.json`, so a fresh clone has them.
A document's bytes depend on the machine, so its digest is in a note under `.debatespec/rendered/`.
"""

import contextlib
import hashlib
import itertools
import json
import os
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path

from debatespec.base.errors import RenderError
from debatespec.base.files import is_inside, replace_file, shown, work_folder
from debatespec.result import Export
from debatespec.result.export_formats import FORMATS

MANIFEST_FILE = "manifest.json"
_DIGEST = re.compile(rb'"([0-9a-f]{32,64})"')
_UNREADABLE = (OSError, ValueError, TypeError, KeyError, RecursionError)


@dataclass(frozen=True)
class Manifest:
    sources: str = ""  # a digest of the spec, the brand and the project's templates; empty after a failure
    files: dict[str, str] = field(default_factory=dict)  # digests, by `Record.name_of`

    def text(self) -> str:
        return json.dumps(vars(self), indent=2, sort_keys=True, ensure_ascii=False) + "\n"


@dataclass(frozen=True)
class Note:
    """What this machine last wrote at one path, and digests of what it was rendered from."""

    file: str
    inputs: str = ""
    state: str = ""
    warnings: Sequence[str] = ()

    def describes(self, path: Path) -> bool:
        data = read_file(path)
        return data is not None and digest_of(data) == self.file


class Record:
    """`folder` is that of the debate in hand. Ask about a file before its manifest is written again."""

    def __init__(self, root: Path, folder: Path | None = None) -> None:
        self.root = root
        self.folder = folder or root / "exports"

    @cached_property
    def manifest(self) -> Manifest | None:
        """None also for a damaged one, such as a merge leaves. The next run writes it anew."""
        with contextlib.suppress(*_UNREADABLE):
            fields = json.loads((self.folder / MANIFEST_FILE).read_bytes())
            return Manifest(str(fields["sources"]), dict(fields["files"]))
        return None

    def name_of(self, path: Path) -> str:
        """A file's name in the debate's folder. One elsewhere starts with `/`, the project's root."""
        if path.is_relative_to(self.folder):
            return path.relative_to(self.folder).as_posix()
        return "/" + path.relative_to(self.root).as_posix()

    def is_ours(self, path: Path) -> bool:
        data = read_file(path)
        if data is None:
            return False
        digests = {file_digest(data), digest_of(data)}
        # The whole record is read only for a file that is not under its usual name.
        usual = [*self.manifest.files.values()] if self.manifest else []
        usual += [note.file] if (note := self.note_on(path)) else []
        return any(digest in usual for digest in digests) or not digests.isdisjoint(self._all_digests)

    def is_someone_elses(self, path: Path) -> bool:
        """Whether writing at this path would lose something."""
        return bool(read_file(path)) and not self.is_ours(path)

    def is_edited(self, path: Path) -> bool:
        """Whether this machine wrote the file, and someone has changed it since."""
        return self.note_on(path) is not None and self.is_someone_elses(path)

    def refuse_overwriting(self, path: Path, export: Export) -> None:
        if self.is_someone_elses(path):
            raise RenderError(
                f"{shown(path)} was written or changed by someone else, so it is not overwritten. "
                f"To keep it, give the {export.format} export another `path`, or put the wording "
                "under `edits`. To overwrite it, use `--force`."
            )

    def replace(self, path: Path, data: bytes) -> list[str]:
        """Writes the file, after setting aside what someone else has there. Returns the warning of that."""
        if holds(path, data):
            return []
        warnings = [set_aside(path)] if self.is_someone_elses(path) else []
        replace_file(path, data)
        return warnings

    def note_on(self, path: Path) -> Note | None:
        with contextlib.suppress(*_UNREADABLE):
            return Note(**json.loads(self._note_file(path).read_bytes()))
        return None

    def add_note(self, path: Path, note: Note) -> None:
        # Without its note a file is only rendered again or set aside, so a read-only project is no error.
        with contextlib.suppress(OSError):
            if is_inside(self._note_file(path), self.root):
                work_folder(self.root, "rendered")
                replace_file(self._note_file(path), json.dumps(asdict(note)).encode())

    def _note_file(self, path: Path) -> Path:
        return self.root / ".debatespec" / "rendered" / f"{digest_of(bytes(path.absolute()))[:32]}.json"

    @cached_property
    def _all_digests(self) -> set[str]:
        """The spec or the project may have been renamed. A manifest in a merge conflict holds both sides'."""
        parents = {self.folder.parent, self.root / "exports"}
        files = [path for parent in parents for path in parent.glob(f"*/{MANIFEST_FILE}")]
        files += self.root.glob(".debatespec/rendered/*.json")
        return {digest.decode() for path in files for digest in _DIGEST.findall(read_file(path) or b"")}


def is_guarded(export: Export) -> bool:
    """Other things link to such a file by its name, so a person's is refused rather than set aside."""
    return bool(export.path) or FORMATS[export.format].is_edited_in_place


def set_aside(path: Path) -> str:
    """Renames a file that is not ours, and returns the warning that says so."""
    endings = itertools.chain(["kept"], (f"kept-{number}" for number in itertools.count(2)))
    names = (path.with_name(f"{path.stem}.{ending}{path.suffix}") for ending in endings)
    kept = next(name for name in names if not os.path.lexists(name))
    path.rename(kept)
    return f"{shown(path)} was not as debatespec wrote it, so it is kept as {kept.name}."


def is_set_aside(path: Path) -> bool:
    return bool(re.search(r"\.kept(-[0-9]+)?$", path.stem))


def file_digest(data: bytes) -> str:
    """As in a manifest. A checkout with CRLF line ends holds the same file."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:32]


def digest_of(*parts: bytes) -> str:
    """As in a note."""
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()


def read_file(path: Path) -> bytes | None:
    """A symbolic link counts as no file, and so is replaced rather than followed."""
    try:
        return path.read_bytes() if path.is_file() and not path.is_symlink() else None
    except OSError:
        return None


def holds(path: Path, data: bytes) -> bool:
    """Whether the file has this content, or has it with CRLF line ends."""
    held = read_file(path)
    return held is not None and (held == data or held.replace(b"\r\n", b"\n") == data)
