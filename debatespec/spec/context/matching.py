"""The files that an entry of the context names."""

import os
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path

from debatespec.base import limits
from debatespec.base.errors import SpecError
from debatespec.base.text import fold, quoted
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import closest
from debatespec.spec.paths import located, private_folder
from debatespec.spec.project.locate import WILDCARD, real_path

_GENERATED_FOLDERS = ("__pycache__", "node_modules")


def matches(spec: Spec, written: str, is_left_out: Callable[[Path], bool]) -> list[Path]:
    """The files in a folder or glob, in the same order on every system."""
    path = located(spec, written)
    if path.is_dir():
        start, pattern = path, ["**"]
    elif WILDCARD.search(written):
        start = next(folder for folder in path.parents if folder.is_dir())
        pattern = list(path.relative_to(start).parts)
    else:
        meant = closest(path.name, [each.name for each in _entries(path.parent)])
        cure = f"Did you mean {quoted(relative(spec, path.with_name(meant)))}?" if meant else ""
        raise SpecError(f"{quoted(written)} does not exist. {cure or 'Paths are relative to the spec.'}")
    wanted = (each for each in _walk(spec, start, pattern, set()) if not is_left_out(each))
    found = list(islice(wanted, limits.MATCHED_FILES + 1))
    if len(found) > limits.MATCHED_FILES:
        limit = f"the limit of {limits.MATCHED_FILES:,}"
        raise SpecError(f"{quoted(written)} matches more files than {limit}. Name fewer.")
    return sorted(set(found), key=lambda each: relative(spec, each).split("/"))


def relative(spec: Spec, path: Path) -> str:
    """The name by which seats and cassettes know a file."""
    return unicodedata.normalize("NFC", Path(os.path.relpath(path, spec.path.parent)).as_posix())


def _walk(spec: Spec, folder: Path, pattern: Sequence[str], seen: set[object]) -> Iterator[Path]:
    """Globbing that ignores letter case, and stays in the project."""
    real = real_path(folder)
    if (real, *pattern) in seen or not real.is_relative_to(spec.project.root):
        return
    seen.add((real, *pattern))
    step, *rest = pattern
    if step == "**":
        yield from _walk(spec, folder, rest or ["*"], seen)
    for path in _entries(folder):
        is_hidden = path.name.startswith((".", "~$")) or path.name in _GENERATED_FOLDERS
        is_named = path.name == step or fnmatchcase(fold(path.name), fold(step))
        if not is_named or (is_hidden and step[0] != path.name[0]):
            continue
        target = real_path(path)
        if private_folder(target, spec.project.root) or target == spec.path:
            continue
        if path.is_dir() and (step == "**" or rest):
            yield from _walk(spec, path, pattern if step == "**" else rest, seen)
        elif step != "**" and not rest and path.is_file():
            yield path


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.iterdir()) if folder.is_dir() else []
