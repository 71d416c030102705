"""The context of an asked debate: checked where it lies, and named for its place under `context/`."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from debatespec.base import limits
from debatespec.base.errors import SpecError, UsageError
from debatespec.base.files import shown
from debatespec.base.secrets import MASK
from debatespec.base.text import fold, quoted
from debatespec.result import ContextFile
from debatespec.sources.readers import HAS_NOTES, HIDES, PLAIN_TEXT, READING_LOG, reader_for
from debatespec.spec.context.files import ContextItem, context_of
from debatespec.spec.model import Spec
from debatespec.spec.parsing.source import Problem, closest
from debatespec.spec.project.locate import expand_paths, real_path
from debatespec.spec.project.root import Project
from debatespec.spec.project.settings import Settings

_UNPORTABLE = re.compile(r'[\\:*?"<>|\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\ud800-\udfff]')
# `debatespec run` would take these copies for specs, pytest for tests, and git for its own orders.
_COLLECTED = re.compile(r".*\.ya?ml|test_.*\.py|.*_test\.py|conftest\.py|\.git.*", re.IGNORECASE)


class Attachment(NamedTuple):
    name: str  # a relative path, in POSIX form
    data: bytes
    text: str


class _Reader(Spec):
    """Reads files by the rules of a spec's context, with no spec's line to point at."""

    def error(self, problems: Iterable[Problem]) -> SpecError:
        messages = (
            each.message.replace("Paths are relative to the spec", "Name another") for each in problems
        )
        return SpecError("\n".join(f"-c {self.name}: {message}" for message in messages))


def typed_files(typed: Sequence[str]) -> list[Attachment]:
    """The files, folders and globs of `-c`. They may lie anywhere, since the user named them."""
    paths = expand_paths(Path.cwd(), map(os.path.expanduser, typed))
    found = [attachment for path in dict.fromkeys(paths) for attachment in _files_at(path)]
    characters = sum(len(each.text) for each in found)
    if len(found) > limits.ATTACHED_FILES or characters > limits.CONTEXT_CHARACTERS:
        raise UsageError(
            f"-c: the context passes the limit of {limits.ATTACHED_FILES} files or "
            f"{limits.CONTEXT_CHARACTERS:,} characters. Name fewer files, or have `debatespec draft` "
            "write a spec that searches them."
        )
    return found


def recorded_file(file: ContextFile, spec_folder: Path) -> Attachment:
    """What an earlier debate read: the file itself while it is unchanged, else the recorded text."""
    parts = [part for part in PurePosixPath(file.path).parts if part not in ("/", "..")]
    name = "/".join(parts[1:] if parts[:1] == ["context"] else parts) or "context.txt"
    try:
        now = _files_at(Path(os.path.normpath(spec_folder / file.path)))
    except UsageError:
        now = []
    if [each.text.rstrip() for each in now] == [file.text.rstrip()]:
        return now[0]._replace(name=name)
    return text_file(name, file.text)


def text_file(name: str, text: str) -> Attachment:
    return Attachment(name if reader_for(name) is PLAIN_TEXT else f"{name}.txt", text.encode("utf-8"), text)


def placed(attachments: Iterable[Attachment]) -> dict[str, bytes]:
    """Each file's bytes by its path in the debate's folder. Names differ in more than letter case."""
    files: dict[str, bytes] = {}
    taken: dict[str, bytes] = {}
    for attachment in attachments:
        for path in _paths_for(attachment.name):
            if fold(path) not in taken:
                files[path] = taken[fold(path)] = attachment.data
            if taken[fold(path)] == attachment.data:
                break
    return files


def path_of(attachment: Attachment, files: Mapping[str, bytes]) -> str:
    """Where `placed` put it."""
    paths = {fold(path): path for path, data in files.items() if data == attachment.data}
    return next(paths[fold(path)] for path in _paths_for(attachment.name) if fold(path) in paths)


def _paths_for(name: str) -> Iterator[str]:
    parts = (_UNPORTABLE.sub("_", part).rstrip(" .") or "_" for part in name.split("/"))
    path = PurePosixPath("context", *(unicodedata.normalize("NFC", part) for part in parts))
    for number in count(1):
        numbered = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        yield f"{numbered}.txt" if _COLLECTED.fullmatch(path.name) else str(numbered)


def _files_at(path: Path) -> list[Attachment]:
    if not os.path.exists(path):  # noqa: PTH110 (Path's raises for a name too long)
        siblings = path.parent.glob("*") if os.path.isdir(path.parent) else ()  # noqa: PTH112
        meant = closest(path.name, [each.name for each in siblings])
        cure = f"Did you mean {shown(path.with_name(meant))}?" if meant else "Check the path."
        raise UsageError(f"-c {shown(path)}: no such file or folder. {cure}")
    folder = real_path(path.parent)
    root = Path(os.path.commonpath([folder, real_path(path)]))  # the user's own link is followed
    reader = _Reader.model_construct(
        topic="",
        name=shown(path),
        path=folder / ".ask.yaml",
        project=Project(root, Settings()),
        context=[f"./{path.name}"],
        context_budget="all",
    )
    context = context_of(reader)
    hiding = [warning for warning in context.warnings if HIDES in warning or HAS_NOTES in warning]
    # What is left out is not copied, so the debate's own warnings will not name it.
    for warning in (*context.omissions, *hiding):
        READING_LOG.warning("-c %s: %s", shown(path), warning)
    return [_copy(item, folder / item.path if path.is_dir() else path, hiding) for item in context.items]


def _copy(item: ContextItem, path: Path, hiding: Sequence[str]) -> Attachment:
    # An item's name is composed, which on some systems is another name than the file's.
    # A copy of the file would hold the secrets that are masked in its text, and all that it hides.
    hides = any(warning.startswith(quoted(item.path)) for warning in hiding)
    if not path.is_file() or hides or MASK.search(item.text):
        return text_file(item.path, item.text)
    return Attachment(item.path, path.read_bytes(), item.text)
