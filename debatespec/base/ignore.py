"""Which files git ignores. Git is asked, since pathspec differs from it on nested and negated rules."""

import os
import shutil
import subprocess
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

_LIST = ("ls-files", "-z", "--cached", "--others", "--exclude-standard")


class GitIgnore:
    """The files of one folder that a clone would have. Git is asked once, so make a new one to see edits."""

    def __init__(self, root: Path) -> None:
        """`root` may lie anywhere in a repository, or in none."""
        self._root = root
        self._repositories: dict[Path, GitIgnore] = {}

    def leaves_out(self, path: Path) -> bool:
        """Whether git ignores this file, or all of this folder. A file that was added is never ignored."""
        if path == self._root or not path.is_relative_to(self._root):
            return False
        if _key(path.relative_to(self._root).as_posix()) in self._kept:
            return False
        nested = next((each for each in path.parents if self._is_nested_repository(each)), None)
        return self._repository(nested).leaves_out(path) if nested else True

    def files(self, folder: Path) -> Iterator[Path]:
        """Every file under a folder that is not left out, by name. Links are given, and not followed."""
        return (folder / name for name in self.names(folder))

    def names(self, folder: Path) -> Iterator[str]:
        """The same as POSIX paths from the folder, which for a large repository is several times quicker."""
        try:
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
        except OSError:
            return
        parts = folder.parts[len(self._root.parts) :]
        kept, prefix = self._kept, "".join(f"{part}/" for part in parts)
        for entry in entries:
            name = entry.name
            if name == ".git" or (prefix + name not in kept and self.leaves_out(folder / name)):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from (f"{name}/{inner}" for inner in self.names(folder / name))
            else:
                yield name

    def _is_nested_repository(self, folder: Path) -> bool:
        """Git lists a submodule as one entry, and it has rules of its own."""
        is_inside = folder != self._root and folder.is_relative_to(self._root)
        return is_inside and os.path.lexists(folder / ".git") and not self.leaves_out(folder)

    def _repository(self, folder: Path) -> "GitIgnore":
        return self._repositories.setdefault(folder, GitIgnore(folder))

    @cached_property
    def _kept(self) -> frozenset[str]:
        """The files that git keeps, and the folders that hold them."""
        if shutil.which("git"):
            # A folder that is in no repository, or that its repository ignores whole, goes by its own rules.
            files: Iterable[str] = (_git(self._root, *_LIST) or self._listed_alone()).split("\0")
        else:
            files = _listed_without_git(self._root, "", ())
        names = {_key(name.rstrip("/")) for name in files if name}
        folders = {name.rpartition("/")[0] for name in names}
        return frozenset(
            {*names, *folders, *(str(up) for each in folders for up in PurePosixPath(each).parents)}
        )

    def _listed_alone(self) -> str:
        with TemporaryDirectory(prefix="debatespec-") as empty:
            _git(Path(empty), "init", "--bare", "--template=")
            return _git(self._root, f"--git-dir={empty}", "--work-tree=.", *_LIST)


def _listed_without_git(
    root: Path, folder: str, above: Sequence[tuple[str, "GitIgnoreSpec"]]
) -> Iterator[str]:
    """By the `.gitignore` files alone, so that a machine with no git does not send what they keep private."""
    try:
        entries = list(os.scandir(root / folder))
    except OSError:
        return
    nearest_first = [(folder, _rules_in(root / folder)), *above]
    for entry in entries:
        name = folder + entry.name + ("/" if entry.is_dir(follow_symlinks=False) else "")
        verdicts = (rules.check_file(name.removeprefix(base)).include for base, rules in nearest_first)
        if entry.name != ".git" and not next((each for each in verdicts if each is not None), False):
            yield from _listed_without_git(root, name, nearest_first) if name.endswith("/") else [name]


def _rules_in(folder: Path) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec

    file, rules = folder / ".gitignore", GitIgnoreSpec.from_lines([])
    for line in file.read_text("utf-8-sig", "surrogateescape").splitlines() if file.is_file() else ():
        with suppress(ValueError):  # git passes over a faulty line too
            rules += GitIgnoreSpec.from_lines([line])
    return rules


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _git(folder: Path, *words: str) -> str:
    """What git prints. A hook's variables would point it at the hook's own index, so they are left out."""
    hooks = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    variables = {name: value for name, value in os.environ.items() if name not in hooks}
    command = ["git", "-c", "core.fsmonitor=false", *words]
    return os.fsdecode(subprocess.run(command, cwd=folder, env=variables, capture_output=True).stdout)
