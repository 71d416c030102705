"""The files that a folder or glob passes over, and why. One that is named outright is still read."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from debatespec.base.ignore import GitIgnore
from debatespec.base.secrets import is_secrets_file
from debatespec.base.text import fold, quoted
from debatespec.spec.context.outputs import is_output
from debatespec.spec.model import Spec
from debatespec.spec.paths import located, relative
from debatespec.spec.project.root import Project

EXCLUDED = "named by `exclude`"
IGNORED = "ignored by git"
SECRETS = "named like a file of secrets"
OUTPUT = "written by debatespec"
LOCK = "a lock file"
GENERATED = "generated"
HIDDEN = "hidden"

_LOCK_FILE = re.compile(
    r".*\.(lock|lockb|lockfile)|.*[.-]lock\.(json|ya?ml|hcl)|npm-shrinkwrap\.json|go\.(work\.)?sum"
    r"|package\.resolved|pylock\.(.*\.)?toml"
)
_GENERATED_FILE = re.compile(
    r".*([.-]min\.(js|mjs|css)|\.(js|mjs|css|ts)\.map|\.(pb|gen)\.(go|cc|h|ts)|_pb2(_grpc)?\.pyi?"
    r"|\.(g|freezed)\.dart|\.designer\.cs|\.generated\.\w+|\.snap|\.tsbuildinfo|\.pyc)"
)
_GENERATED_FOLDERS = ("__pycache__", "node_modules")
# A comment at the top, as Go, protoc, .NET and most other generators write it.
_GENERATED_HEADER = re.compile(
    r"^\W{1,8}(?:@generated\b|<?auto-generated\b|.{0,60}\bgenerated\b.{0,120}\bdo not (?:edit|modify))",
    re.IGNORECASE | re.MULTILINE,
)

_latest: list[tuple[Project, GitIgnore]] = []  # the specs of one run share a Project, so git is asked once


def is_generated(text: str) -> bool:
    return bool(_GENERATED_HEADER.search(text[:500]))


def is_under(spec: Spec, written: str, name: str) -> bool:
    """Whether a folder or glob of the context covers a file. No folder is walked to find out."""
    return _starts_with(fold(name).split("/"), _steps(spec, f"./{written}"))


class PassingOver:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._patterns = {written: _steps(spec, written) for written in spec.exclude}
        self._used: set[str] = set()
        if not _latest or _latest[0][0] is not spec.project:
            _latest[:] = [(spec.project, GitIgnore(spec.project.root))]
        self._git = _latest[0][1]

    def is_excluded(self, name: str) -> bool:
        """`name` is relative to the spec. What a pattern names is left out with all that is under it."""
        if not self._patterns:
            return False
        parts = fold(name).split("/")
        matching = {written for written, steps in self._patterns.items() if _starts_with(parts, steps)}
        self._used |= matching
        return bool(matching)

    def reason(self, name: str, real: Path, *, is_folder: bool) -> str | None:
        """`real` is the path once links are followed."""
        if self.is_excluded(name):
            return EXCLUDED
        if not self._spec.project.is_a_revision and self._git.leaves_out(real):
            return IGNORED
        last = name.rpartition("/")[2].lower()
        if is_folder:
            return GENERATED if last in _GENERATED_FOLDERS else None
        if is_secrets_file(name) or is_secrets_file(real.as_posix()):
            return SECRETS
        if is_output(self._spec, real):
            return OUTPUT
        return LOCK if _LOCK_FILE.fullmatch(last) else GENERATED if _GENERATED_FILE.fullmatch(last) else None

    def idle_patterns(self) -> Iterator[str]:
        """A warning for each pattern that left nothing out, since a misspelt one lets its files be read."""
        for written in sorted(self._patterns.keys() - self._used):
            yield f"`exclude` names {quoted(written)}, which matches nothing. Paths are relative to the spec."


def _steps(spec: Spec, written: str) -> list[str]:
    """A bare name or glob, such as `tests` or `*.svg`, holds at any depth unless it lies beside the spec."""
    path = located(spec, written)
    is_bare = len(PurePosixPath(written.replace("\\", "/")).parts) == 1 and not written.startswith("./")
    steps = fold(relative(spec, path)).split("/")
    steps = [step for step in steps if step != "."]
    return ["**", *steps] if is_bare and not path.exists() else steps


def _starts_with(parts: Sequence[str], steps: Sequence[str]) -> bool:
    reached = {0}  # how many parts the steps so far may have matched
    for step in steps:
        if step == "**":
            reached = set(range(min(reached), len(parts) + 1))
        else:
            left = (at for at in reached if at < len(parts))
            reached = {at + 1 for at in left if parts[at] == step or fnmatchcase(parts[at], step)}
        if not reached:
            return False
    return True
