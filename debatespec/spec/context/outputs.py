"""Tells the files that debatespec writes from those that people do.

A glob that matched outputs would change with every run, and so would never have a fresh cassette.
"""

import re
from contextlib import suppress
from pathlib import Path

from debatespec.base import limits
from debatespec.base.decoding import decode, read_bytes
from debatespec.base.errors import SpecError
from debatespec.base.text import fold
from debatespec.spec.collect import project_files
from debatespec.spec.loader import load_spec
from debatespec.spec.model import Spec
from debatespec.spec.project.locate import is_yaml, real_path
from debatespec.spec.project.root import Project

AGENTS_FILE = "AGENTS.md"
AGENTS_BLOCK = "decisions-in-force"
_BLOCK = re.compile(
    rf"<!-- debatespec:begin {AGENTS_BLOCK} -->.*?<!-- debatespec:end {AGENTS_BLOCK} \S* -->", re.DOTALL
)


class _Outputs:
    """Where the specs in a project's spec paths and in one folder write."""

    def __init__(self, project: Project, folder: Path) -> None:
        self.project, self.folder = project, folder
        files = {*project_files(project), *(each for each in folder.glob("*") if is_yaml(each.name))}
        self.names = {fold(file.stem) for file in files}
        self.paths = {fold(log)} if (log := project.settings.publish.markdown) else set()
        for file in files:
            with suppress(SpecError, OSError):  # a spec that does not load writes nothing
                if file.is_file() and b"path" in file.read_bytes().replace(b"\0", b"").lower():
                    self.paths |= _export_paths(load_spec(file, project))


_latest: list[_Outputs] = []  # the specs of one run share a Project, so they are scanned once


def is_own_output(spec: Spec, path: Path) -> bool:
    parts = _parts(spec, path)
    return _folder_name(parts) == fold(spec.path.stem) or "/".join(parts) in _export_paths(spec)


def is_output(spec: Spec, path: Path) -> bool:
    """Whether any spec writes this file, or did before it was deleted."""
    if not _latest or _latest[0].project is not spec.project or _latest[0].folder != spec.path.parent:
        _latest[:] = [_Outputs(spec.project, spec.path.parent)]
    outputs, parts, root = _latest[0], _parts(spec, path), spec.project.root
    if name := _folder_name(parts):
        folder = Path(*real_path(path).parts[: len(root.parts) + 2])
        if name in outputs.names or (folder / "state.json").is_file():
            return True
    if parts == [fold(AGENTS_FILE)]:
        with suppress(OSError):
            return not without_agents_block(decode(read_bytes(path, limits.TEXT_FILE_BYTES))).strip()
    return "/".join(parts) in outputs.paths or is_own_output(spec, path)


def without_agents_block(text: str) -> str:
    """Else a decision that read AGENTS.md would drift by being published in it. Lines keep their numbers."""
    return _BLOCK.sub(lambda block: "\n" * block[0].count("\n"), text)


def _parts(spec: Spec, path: Path) -> list[str]:
    return [fold(part) for part in real_path(path).parts[len(spec.project.root.parts) :]]


def _folder_name(parts: list[str]) -> str | None:
    """The spec whose folder under exports/ holds the file."""
    return parts[1].partition("[")[0] if len(parts) > 2 and parts[0] == "exports" else None


def _export_paths(spec: Spec) -> set[str]:
    return {fold(export.path) for export in spec.exports if export.path}
