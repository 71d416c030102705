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
from debatespec.decisions.stored import Stored
from debatespec.result import ContextFile
from debatespec.sources.readers import PLAIN_TEXT, READING_LOG, reader_for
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


def typed_files(typed: Sequence[str], project: Project, protocol: str) -> list[Attachment]:
    """The files, folders and globs of `-c`. They may lie anywhere, since the user named them."""
    paths = expand_paths(Path.cwd(), map(os.path.expanduser, typed))
    found = [attachment for path in dict.fromkeys(paths) for attachment in _files_at(path, project, protocol)]
    characters = sum(len(each.text) for each in found)
    if len(found) > limits.ATTACHED_FILES or characters > limits.CONTEXT_CHARACTERS:
        raise UsageError(
            f"-c: the context passes the limit of {limits.ATTACHED_FILES} files or "
            f"{limits.CONTEXT_CHARACTERS:,} characters. Name fewer files, or have `debatespec draft` "
            "write a spec that searches them."
        )
    return found


def recorded_file(file: ContextFile, earlier: Stored) -> Attachment:
    """What an earlier debate read: the file itself while it is unchanged, else the recorded text."""
    parts = [part for part in PurePosixPath(file.path).parts if part not in ("/", "..")]
    name = "/".join(parts[1:] if parts[:1] == ["context"] else parts) or "context.txt"
    try:
        path = Path(os.path.normpath(earlier.spec.parent / file.path))
        now = _files_at(path, earlier.project, earlier.result.protocol)
    except UsageError:
        now = []
    if [each.text.rstrip() for each in now] == [file.text.rstrip()]:
        return now[0]._replace(name=name) if now[0].name == path.name else text_file(name, file.text)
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


def _files_at(path: Path, project: Project, protocol: str) -> list[Attachment]:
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
        project=Project(root, Settings(providers=project.settings.providers)),
        protocol=protocol,
        context=[f"./{path.name}"],
        context_budget="all",
    )
    context = context_of(reader)
    # Only what was read is copied, so the debate's own warnings will not name the rest.
    documents = tuple(quoted(item.path) for item in context.items if not _is_source(item))
    doubts = (warning for warning in context.warnings if warning.startswith(documents))
    for warning in dict.fromkeys((*context.omissions, *doubts)):
        READING_LOG.warning("-c %s: %s", shown(path), warning)
    return [_copy(item, folder / item.path if path.is_dir() else path) for item in context.items]


def _is_source(item: ContextItem) -> bool:
    return item.reader.startswith(f"{PLAIN_TEXT.name}/")


def _copy(item: ContextItem, path: Path) -> Attachment:
    """A copy of a document would hold all that it hides, and a copy of any file its masked secrets."""
    if not _is_source(item):
        return text_file(item.path, item.text)
    # An item's name is composed, which on some systems is another name than the file's.
    is_as_read = path.is_file() and not MASK.search(item.text)
    return Attachment(item.path, path.read_bytes() if is_as_read else item.text.encode(), item.text)
