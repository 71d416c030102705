"""The files that a folder or glob of the context names."""

import os
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path

from debatespec.base import limits
from debatespec.base.errors import SpecError
from debatespec.base.text import fold, quoted
from debatespec.spec.context.passing_over import EXCLUDED, GENERATED, HIDDEN, PassingOver
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import closest
from debatespec.spec.paths import located, private_folder, relative
from debatespec.spec.project.locate import WILDCARD, real_path


class Matcher:
    """Globbing that ignores letter case, stays in the project, and notes what it passes over."""

    def __init__(self, spec: Spec, recorded: Collection[str] = ()) -> None:
        """`recorded` names files that an earlier rule let in. Only `exclude` leaves those out."""
        self._spec = spec
        self.rules = PassingOver(spec)
        self._recorded = {
            "/".join(parts[:end])
            for parts in (each.split("/") for each in recorded)
            for end in range(1, len(parts) + 1)
        }
        self.passed_over: dict[str, str] = {}  # the reason, by a file's name or a folder's with its slash
        self.let_in: dict[str, str] = {}  # recorded files, each with today's reason to pass over it

    def files(self, written: str) -> dict[str, Path]:
        """By name, in the same order on every system."""
        spec, path = self._spec, located(self._spec, written)
        if path.is_dir():
            start, pattern = path, ["**"]
        elif WILDCARD.search(written):
            start = next(folder for folder in path.parents if folder.is_dir())
            pattern = list(path.relative_to(start).parts)
        else:
            meant = closest(path.name, [each.name for each in _entries(path.parent)])
            cure = f"Did you mean {quoted(relative(spec, path.with_name(meant)))}?" if meant else ""
            raise SpecError(f"{quoted(written)} does not exist. {cure or 'Paths are relative to the spec.'}")
        found = dict(islice(self._walk(start, pattern, set()), limits.CONTEXT_FILES + 1))
        if len(found) > limits.CONTEXT_FILES:
            limit = f"the limit of {limits.CONTEXT_FILES:,}"
            raise SpecError(
                f"{quoted(written)} matches more files than {limit}. Name fewer, or use `exclude`."
            )
        return dict(sorted(found.items(), key=lambda each: each[0].split("/")))

    def _walk(self, folder: Path, pattern: Sequence[str], seen: set[object]) -> Iterator[tuple[str, Path]]:
        real, root = real_path(folder), self._spec.project.root
        if (real, *pattern) in seen or not real.is_relative_to(root):
            return
        seen.add((real, *pattern))
        step, *rest = pattern
        if step == "**":
            yield from self._walk(folder, rest or ["*"], seen)
        wants_folders, prefix = step == "**" or bool(rest), relative(self._spec, folder)
        for entry in _entries(folder):
            if not (_is_folder(entry) if wants_folders else _is_file(entry)) or not _is_named(
                entry.name, step
            ):
                continue
            path = folder / entry.name
            target = real_path(path) if entry.is_symlink() else real / entry.name
            if private_folder(target, root) or target == self._spec.path:
                continue
            name = _name_in(prefix, entry.name) if not prefix.endswith("..") else relative(self._spec, path)
            if self._passes_over(name, target, step, is_folder=wants_folders):
                continue
            if wants_folders:
                yield from self._walk(path, pattern if step == "**" else rest, seen)
            else:
                yield name, path

    def _passes_over(self, name: str, target: Path, step: str, *, is_folder: bool) -> bool:
        last = target.name if name == "." else name.rpartition("/")[2]
        is_hidden = last.startswith((".", "~$")) and step[0] != last[0]
        reason = HIDDEN if is_hidden else self.rules.reason(name, target, is_folder=is_folder)
        if reason is None or (reason == GENERATED and is_folder and step == last):
            return False
        if name in self._recorded and reason != EXCLUDED:
            self.let_in |= {} if is_folder else {name: reason}
            return False
        self.passed_over[f"{name}/" if is_folder else name] = reason
        return True


def _name_in(folder: str, name: str) -> str:
    return unicodedata.normalize("NFC", name if folder == "." else f"{folder}/{name}")


def _is_named(name: str, step: str) -> bool:
    return step in ("*", "**", name) or fnmatchcase(fold(name), fold(step))


def _is_folder(entry: os.DirEntry[str]) -> bool:
    """A link may lead round in a loop, for which the entry's own method raises."""
    return os.path.isdir(entry) if entry.is_symlink() else entry.is_dir()  # noqa: PTH112


def _is_file(entry: os.DirEntry[str]) -> bool:
    return os.path.isfile(entry) if entry.is_symlink() else entry.is_file()  # noqa: PTH113


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    return sorted(os.scandir(folder), key=lambda entry: entry.name) if folder.is_dir() else []
