"""Files that an earlier run wrote for a debate, and that this one does not."""

import os
import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from debatespec.base.files import is_inside, shown
from debatespec.render.output.exports import export_path, wanted_exports
from debatespec.render.output.record import Record, holds, read_file
from debatespec.render.output.render_cache import state_digest
from debatespec.render.output.texts import HISTORY, text_export
from debatespec.result import Export, Result
from debatespec.result.export_formats import FORMATS
from debatespec.result.state import STATE_FILE, state_in
from debatespec.spec.project.root import Project

_ROUND_FILE = re.compile(r"r[0-9]{3}_[^.]*\.md")


@dataclass(frozen=True)
class LeftOverExport:
    path: Path
    is_ours: bool  # as we wrote it
    is_current: bool  # such as one that `export` made from this very result
    is_in_folder: bool

    @property
    def is_removable(self) -> bool:
        """Outside the debate's folder a team may want to keep it, as the record of an earlier decision."""
        return self.is_ours and self.is_in_folder and not self.is_current

    def warning(self) -> str:
        cure = "Delete it, or name it under `exports`"
        if self.is_ours and not self.is_in_folder:
            cure = "Delete it, name it under `exports`, or edit it to make it your own"
        return f"{shown(self.path)} is no longer exported, and may not match the decision. {cure}."


def rename_outputs(old_name: str, folder: Path, project: Project) -> None:
    """A renamed spec takes its outputs along. Left behind, they would go on telling of an older state."""
    old = folder.with_name(old_name)
    stored = state_in(old)
    if stored is None or os.path.lexists(folder) or not is_inside(old, folder.parent):
        return
    if (project.root / stored.spec).exists():  # another folder's spec of that name
        return
    old.rename(folder)
    for row in FORMATS.values():
        file, renamed = (folder / row.file_name.format(name=name) for name in (old_name, folder.name))
        if file.is_file() and not os.path.lexists(renamed):
            file.rename(renamed)


def left_over_texts(folder: Path, texts: Container[str]) -> list[Path]:
    found = [f"rounds/{path.name}" for path in folder.glob("rounds/*") if _ROUND_FILE.fullmatch(path.name)]
    return [
        folder / name for name in (*sorted(found), HISTORY) if name not in texts and (folder / name).is_file()
    ]


def left_over_exports(
    result: Result, project: Project, texts: Mapping[str, str], record: Record
) -> list[LeftOverExport]:
    wanted = {export_path(result.name, project, record.folder, one) for one in wanted_exports(result)}
    found = {}
    for path, export in _earlier_exports(result.name, project, texts, record):
        if path in wanted or path in found or read_file(path) is None:
            continue
        is_in_folder = path.is_relative_to(record.folder)
        if FORMATS[export.format].template:
            is_current = is_in_folder and holds(path, text_export(result, project, export).encode())
        else:
            note, state = record.note_on(path), state_digest(texts[STATE_FILE])
            is_current = is_in_folder and note is not None and note.state == state
        found[path] = LeftOverExport(path, record.is_ours(path), is_current, is_in_folder)
    return list(found.values())


def _earlier_exports(
    debate: str, project: Project, texts: Container[str], record: Record
) -> Iterator[tuple[Path, Export]]:
    """Each format's usual place, and each `path` that the last run wrote to."""
    exports = [Export(format=name) for name in FORMATS if name != "md"]
    yield from ((export_path(debate, project, record.folder, export), export) for export in exports)
    by_suffix = {FORMATS[export.format].suffix: export.format for export in exports}
    for name in record.manifest.files if record.manifest else ():
        if name in texts or name.startswith("rounds/"):
            continue
        base, relative = (project.root, name[1:]) if name.startswith("/") else (record.folder, name)
        path = base / relative
        # A manifest arrives in pull requests, and must not have us remove a file elsewhere.
        is_direct = ".." not in path.parts[len(base.parts) :] and is_inside(path, base)
        if is_direct and (format_ := by_suffix.get(path.suffix.lower())):
            yield path, Export(format=format_, path=relative)
