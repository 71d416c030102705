"""From paths to specs."""

import contextlib
import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from debatespec.base.errors import DebateSpecError, SpecError, UsageError
from debatespec.base.files import shown
from debatespec.base.text import fold, quoted
from debatespec.spec.loader import load_spec
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import closest
from debatespec.spec.project.locate import DEFAULT_SPEC_PATH, expand_paths, is_yaml, real_path
from debatespec.spec.project.root import Project, find_project

_SKIPPED_FOLDERS = ("cassettes", "node_modules")


def collect(paths: Sequence[Path], cwd: Path) -> list[Spec]:
    """The specs in these files, folders and globs; with none, those in the settings' spec paths."""
    projects = _Projects()
    starts = _given(paths, cwd) if paths else _configured(projects.of(real_path(cwd)))
    files = _files_under(starts)
    specs, errors = [], []
    for file in files:
        try:
            specs.append(load_spec(file, projects.of(file.parent)))
        except SpecError as error:
            errors.append(str(error))
    errors += _name_clashes(specs)
    if errors:
        raise SpecError("\n\n".join(dict.fromkeys(errors)))
    return specs


def spec_files(start: Path) -> list[Path]:
    """The spec files at or under a path, with their folders resolved."""
    if not start.is_dir():
        is_spec = is_yaml(start.name) and start.parent.name.lower() != "cassettes" and start.exists()
        return [real_path(start.parent) / start.name] if is_spec else []
    files = []
    for folder, folders, names in os.walk(real_path(start)):
        here = Path(folder)
        if _holds_no_specs(here, names):
            folders.clear()
            continue
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [here / name for name in names if is_yaml(name) and not name.startswith(".")]
    return files


def project_files(project: Project, paths: Sequence[str] = ()) -> list[Path]:
    """The spec files at these paths from the project's root; with none, in its spec paths."""
    return _files_under(expand_paths(project.root, paths or project.settings.specs))


def files_by_name(project: Project) -> dict[str, set[Path]]:
    """The files in the project's spec paths, by folded name. Two under one name are a clash."""
    files: dict[str, set[Path]] = {}
    for file in project_files(project):
        files.setdefault(fold(file.stem), set()).add(file)
    return files


def specs_mentioning(word: str, project: Project) -> Iterator[Spec]:
    """The project's specs whose text holds this lower-case word. A broken one is its own run's concern."""
    for file in project_files(project):
        with contextlib.suppress(DebateSpecError, OSError):
            # Without its zero bytes, UTF-16 is searched too.
            if word.encode() in file.read_bytes().replace(b"\0", b"").lower():
                yield load_spec(file, project)


class _Projects:
    """Looks up each folder's project once."""

    def __init__(self) -> None:
        self.by_folder: dict[Path, Project] = {}

    def of(self, folder: Path) -> Project:
        if folder not in self.by_folder:
            self.by_folder[folder] = find_project(folder)
        return self.by_folder[folder]


def _given(paths: Sequence[Path], cwd: Path) -> Iterator[Path]:
    for path in paths:
        matches = [cwd / path] if os.path.lexists(cwd / path) else expand_paths(cwd, [str(path)])
        if not os.path.exists(matches[0]):  # noqa: PTH110 (Path.exists raises on a name that is too long)
            siblings = matches[0].parent.glob("*") if os.path.isdir(matches[0].parent) else ()  # noqa: PTH112
            meant = closest(path.name, [each.name for each in siblings])
            cure = f"Did you mean {(path.parent / meant).as_posix()}?" if meant else "Check the path."
            raise UsageError(f"{path.as_posix()}: no such file or folder. {cure}")
        if len(paths) == len(matches) == 1 and matches[0].is_file() and not is_yaml(matches[0].name):
            raise UsageError(
                f"{path.as_posix()}: this is not a spec. Name a .yaml or .yml file, or a folder."
            )
        yield from matches


def _configured(project: Project) -> list[Path]:
    paths = expand_paths(project.root, project.settings.specs)
    for path in paths:
        is_optional = "*" in path.name or path == project.root / DEFAULT_SPEC_PATH
        if project.settings_file and not is_optional and not path.exists():
            cure = "Create it, or correct `specs`."
            raise UsageError(
                f"{shown(project.settings_file)}: the spec path {shown(path)} is missing. {cure}"
            )
    return paths


def _name_clashes(specs: Iterable[Spec]) -> Iterator[str]:
    by_root: dict[Path, dict[str, set[Path]]] = {}
    asked = {}
    for spec in specs:
        if spec.project.root not in by_root:
            by_root[spec.project.root] = files_by_name(spec.project)
        namesakes = by_root[spec.project.root].setdefault(fold(spec.name), set())
        namesakes.add(spec.path)
        asked[spec.project.root, fold(spec.name)] = (spec, namesakes)
    for spec, namesakes in asked.values():
        if others := sorted(namesakes - {spec.path}):
            cure = "Names are unique in a project, in any letter case. Rename one file."
            yield f"{spec.place()}: The name {quoted(spec.name)} is taken by {shown(others[0])}. {cure}"


def _holds_no_specs(folder: Path, names: list[str]) -> bool:
    is_personas = (folder.parent.name, folder.name) == ("templates", "personas")
    return folder.name.lower() in _SKIPPED_FOLDERS or is_personas or "pyvenv.cfg" in names


def _files_under(starts: Iterable[Path]) -> list[Path]:
    return sorted({file for start in starts for file in spec_files(start)}, key=lambda file: file.parts)
