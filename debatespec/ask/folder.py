"""The folder of an asked debate: its number, its files, and the project that it belongs to."""

import json
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from debatespec.base.errors import UsageError
from debatespec.base.files import is_inside, replace_file, shown
from debatespec.base.text import slug
from debatespec.decisions import stored as stored_debates
from debatespec.spec.paths import private_folder
from debatespec.spec.project.locate import locate, real_path
from debatespec.spec.project.root import Project, find_project

SETTINGS_FILE = "debatespec.toml"
_MARKER_TEXT = "`debatespec ask` made this folder.\n"
_NUMBERED = re.compile(r"([0-9]{3,9})-")
_SLUG_WIDTH = 48


class Projects(NamedTuple):
    debating: Project  # its root is the one that `debatespec run` finds, so the recording replays there
    rendering: Project


@dataclass(frozen=True)
class Folder:
    path: Path
    name: str
    made: tuple[Path, ...]  # the folders that were not there before, innermost first

    @property
    def spec(self) -> Path:
        return self.path / f"{self.name}.yaml"

    def discard(self) -> None:
        for entry in self.path.iterdir():
            if entry.is_dir():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        stored_debates.forget(self.path)
        _remove_empty(self.made)


def projects_of(spec: Path, here: Project) -> Projects:
    """A folder that stands alone is debated with the working directory's settings."""
    folder = real_path(spec.parent)
    if (folder / stored_debates.ASK_MARKER).is_file() and locate(folder).root == folder:
        return Projects(replace(here, root=folder), here)
    own = find_project(spec)
    return Projects(own, own)


def stands_alone(folder: Path, project: Project) -> bool:
    """Whether a debate there would be outside the project, or where a spec may not read."""
    folder = real_path(folder)
    return locate(folder / "spec.yaml").root != project.root or bool(private_folder(folder, project.root))


def own_settings(project: Project) -> dict[str, bytes]:
    """What a folder that stands alone needs to replay and render. No address, variable or command."""
    settings, files = project.settings, {}
    brand = settings.brand.model_dump(exclude_none=True)
    if logo := brand.pop("logo", None):
        source = project.root / logo
        if source.is_file() and is_inside(source, project.root):
            brand["logo"] = f"logo{source.suffix}"
            files[brand["logo"]] = source.read_bytes()
    tables = {f"providers.{name}": {"wire": own.wire} for name, own in settings.providers.items() if own.wire}
    lines = [
        "# Lets this folder replay by itself. Delete it to use the settings of a project around it.",
        'specs = ["*.yaml"]',
    ]
    for title, table in (tables | ({"brand": brand} if brand else {})).items():
        lines += ["", f"[{title}]"]
        lines += [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in table.items()]
    return files | {SETTINGS_FILE: "\n".join([*lines, ""]).encode("utf-8")}


def short_name(text: str) -> str:
    """A slug that ends at a word, where the text has words."""
    longer = slug(text, "debate", _SLUG_WIDTH + 1)
    head = longer.rpartition("-")[0]
    is_cut_at_word = len(longer) > _SLUG_WIDTH and len(head) > _SLUG_WIDTH // 2
    return head if is_cut_at_word else longer[:_SLUG_WIDTH].rstrip("-")


def make_numbered(parent: Path, title: str, spec: bytes, files: Mapping[str, bytes]) -> Folder:
    """The number is claimed by a hidden folder, which is filled and then renamed into place."""
    parent = real_path(parent)
    made = _missing(parent)
    number, claim = _claim(parent)
    name = f"{number:03}-{short_name(title)}"
    try:
        _fill(claim, {**files, f"{name}.yaml": spec})
        claim.rename(parent / name)
    except BaseException:
        shutil.rmtree(claim, ignore_errors=True)
        _remove_empty(made)
        raise
    return Folder(parent / name, name, (parent / name, *made))


def make_exact(path: Path, title: str | None, spec: bytes, files: Mapping[str, bytes]) -> Folder:
    path = real_path(path)
    folder = Folder(path, short_name(title or path.name), _missing(path))
    if (path / stored_debates.ASK_MARKER).exists():
        raise UsageError(f"{shown(path)} already holds a debate. Name a new folder, or go on with --resume.")
    if path.exists() and (not path.is_dir() or any(path.iterdir())):
        raise UsageError(f"{shown(path)} is not an empty folder. Name a new one, or its parent with -o.")
    path.mkdir(parents=True, exist_ok=True)
    (path / stored_debates.ASK_MARKER).touch(exist_ok=False)  # of two commands at once, one gets it
    try:
        _fill(path, {**files, folder.spec.name: spec})
    except BaseException:
        folder.discard()
        raise
    return folder


def spec_in(path: Path) -> Path:
    """The spec of an asked debate, from its folder or from the spec itself."""
    path = real_path(path)
    folder = path.parent if os.path.isfile(path) else path  # noqa: PTH113 (Path's raises for a long name)
    if not os.path.isfile(folder / stored_debates.ASK_MARKER):  # noqa: PTH113
        raise UsageError(f"--resume: {shown(path)} is not a folder that `ask` made. Check the path.")
    specs = sorted(folder.glob("*.yaml")) if folder == path else [path]
    if len(specs) != 1:
        raise UsageError(f"--resume: {shown(folder)} holds {len(specs)} specs. Name the spec's file.")
    return specs[0]


def _claim(parent: Path) -> tuple[int, Path]:
    numbers = count(max(_numbers(parent), default=0) + 1)
    while True:
        number = next(numbers)
        claim = parent / f".{number:03}.claim"
        try:
            claim.mkdir(parents=True)
        except FileExistsError:
            if not parent.is_dir():
                raise
            continue
        # Another command may have claimed it and renamed its claim since the first look.
        if number not in _numbers(parent):
            return number, claim
        claim.rmdir()


def _numbers(parent: Path) -> Iterator[int]:
    """`2026-12-notes` is somebody's own folder, and not debate 2026."""
    for entry in parent.glob("*"):
        found = _NUMBERED.match(entry.name)
        if found and (len(found[1]) == 3 or (entry / stored_debates.ASK_MARKER).is_file()):
            yield int(found[1])


def _fill(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in {**files, stored_debates.ASK_MARKER: _MARKER_TEXT.encode("utf-8")}.items():
        replace_file(folder / name, data)


def _missing(path: Path) -> tuple[Path, ...]:
    return tuple(takewhile(lambda each: not each.exists(), (path, *path.parents)))


def _remove_empty(folders: tuple[Path, ...]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
