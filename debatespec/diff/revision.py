"""A project's files as they were at a git revision."""

import contextlib
import hashlib
import os
import re
import subprocess
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from debatespec.base.errors import SetupError, UsageError
from debatespec.base.files import is_inside, shown
from debatespec.base.text import quoted
from debatespec.spec.project.locate import real_path

_LINK = "120000"
_BATCH_BYTES = 50_000_000
_LFS_POINTER = re.compile(rb"version https://git-lfs\S+\s+oid sha256:([0-9a-f]{64})\s+size (\d{1,12})\s")


class Revision(NamedTuple):
    name: str  # as the user wrote it
    commit: str | None  # None is the HEAD of a repository with no commits


def find_revision(name: str, folder: Path) -> Revision:
    inside = _git(folder, "rev-parse", "--is-shallow-repository")
    if inside.returncode:
        raise UsageError(
            f"`diff` needs a git repository, and git finds none that it can use at {shown(folder)}. "
            f"Run `git init` and commit the specs first.\n{_complaint(inside)}"
        )
    if name.strip() and not name.startswith(("-", "^")):
        found = _git(folder, "rev-parse", "--verify", "--quiet", f"{name}^{{commit}}")
        if found.returncode == 0:
            return Revision(name, found.stdout.decode().strip())
    if name == "HEAD":
        return Revision(name, None)
    cure = "Name a commit, a branch or a tag."
    if ".." in name:
        cure = "Name one revision, not a range: it is compared with the working tree."
    elif inside.stdout.strip() == b"true":
        cure = (
            "This clone is shallow, so it may lack that commit. Run `git fetch --unshallow`, or give "
            "actions/checkout a `fetch-depth` of 0."
        )
    raise UsageError(f"git knows no revision {quoted(name)}. {cure}")


def changed_paths(revision: Revision, root: Path) -> list[str]:
    """The files under `root` that differ from the revision, from there. A rename counts under both names."""
    listed = _output(root, "ls-files", "-z", "--others", "--exclude-standard")
    if revision.commit is None:
        listed += _output(root, "ls-files", "-z")
    else:
        listed += _output(
            root, "diff", "-z", "--name-only", "--no-renames", "--relative", revision.commit, "--"
        )
    return sorted(set(os.fsdecode(listed).split("\0")[:-1]))


class _Blob(NamedTuple):
    path: PurePosixPath
    id: str
    size: int
    is_link: bool
    folder: Path  # where git can read it: the project, or a submodule


class Unpacker:
    """Copies files of a revision into an empty folder, and nowhere else. No git filter or hook runs."""

    def __init__(self, revision: Revision, project_root: Path, into: Path) -> None:
        self._root = project_root
        self._into = real_path(into)
        self._left = list(_blobs(project_root, revision.commit)) if revision.commit else []
        (self._into / ".git").mkdir()  # the search for the project's root ends here
        links = self._take(lambda blob: blob.is_link)
        # What a link leads to can be reached under another name, so it is always wanted.
        targets = {real_path(self._into / link.path) for link in links}
        self.unpack_under([target for target in targets if target != self._into])

    def unpack(self, is_wanted: Callable[[PurePosixPath], bool]) -> None:
        self._take(lambda blob: is_wanted(blob.path))

    def unpack_under(self, places: Sequence[Path]) -> None:
        """Letter case is ignored, as a spec's globs ignore it."""
        inside = (place.relative_to(self._into) for place in places if place.is_relative_to(self._into))
        starts = {place.as_posix().casefold() for place in inside}
        if starts:
            self.unpack(lambda path: any(str(each).casefold() in starts for each in (path, *path.parents)))

    def _take(self, is_wanted: Callable[[_Blob], bool]) -> list[_Blob]:
        wanted = dict.fromkeys(filter(is_wanted, self._left))
        self._left = [blob for blob in self._left if blob not in wanted]
        for batch in _batches(list(wanted)):
            for blob, data in zip(batch, _contents(batch), strict=True):
                # A name that this system cannot hold is a missing file, which its spec then reports.
                with contextlib.suppress(OSError, ValueError):
                    self._write(blob, data)
        return list(wanted)

    def _write(self, blob: _Blob, data: bytes) -> None:
        path = self._into / blob.path
        if os.path.lexists(path) or not self._holds(path):
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        if not blob.is_link:
            path.write_bytes(_from_lfs(data, blob, self._root) or data)
        elif self._holds(path.parent / os.fsdecode(data)):
            path.symlink_to(os.fsdecode(data))

    def _holds(self, path: Path) -> bool:
        return real_path(path).is_relative_to(self._into)


def _blobs(folder: Path, commit: str) -> Iterator[_Blob]:
    """Run in a subfolder, ls-tree lists only what is below it."""
    for line in _output(folder, "ls-tree", "-r", "-l", "-z", commit).split(b"\0")[:-1]:
        about, _, name = line.partition(b"\t")
        mode, kind, object_id, size = about.decode().split()
        path = PurePosixPath(os.fsdecode(name))
        if kind == "blob":
            yield _Blob(path, object_id, int(size) if size.isdigit() else 0, mode == _LINK, folder)
        elif _is_submodule_with(folder / path, object_id) and is_inside(folder / path, folder):
            yield from (each._replace(path=path / each.path) for each in _blobs(folder / path, object_id))


def _is_submodule_with(folder: Path, commit: str) -> bool:
    return os.path.lexists(folder / ".git") and not _git(folder, "cat-file", "-e", commit).returncode


def _from_lfs(pointer: bytes, blob: _Blob, root: Path) -> bytes | None:
    """The file for which a Git LFS pointer stands, if it is checked out or this clone has fetched it."""
    if not (found := _LFS_POINTER.match(pointer)):
        return None
    name, size = found[1].decode(), int(found[2])
    git_folder = os.fsdecode(_output(blob.folder, "rev-parse", "--git-common-dir").rstrip(b"\n"))
    for path in (root / blob.path, blob.folder / git_folder / "lfs/objects" / name[:2] / name[2:4] / name):
        if path.is_file() and path.stat().st_size == size:
            data = path.read_bytes()
            if hashlib.sha256(data).hexdigest() == name:
                return data
    return None


def _batches(blobs: Sequence[_Blob]) -> Iterator[list[_Blob]]:
    batch: list[_Blob] = []
    size = 0
    for blob in blobs:
        if batch and (size + blob.size > _BATCH_BYTES or blob.folder != batch[0].folder):
            yield batch
            batch, size = [], 0
        batch.append(blob)
        size += blob.size
    if batch:
        yield batch


def _contents(blobs: Sequence[_Blob]) -> Iterator[bytes]:
    ids = "".join(f"{blob.id}\n" for blob in blobs)
    stream = _output(blobs[0].folder, "cat-file", "--batch", stdin=ids.encode())
    start = 0
    for blob in blobs:
        body = stream.index(b"\n", start) + 1
        header = stream[start:body].split()
        if header[1] != b"blob":
            raise UsageError(f"This clone lacks {blob.path} at that revision. Fetch it with `git fetch`.")
        start = body + int(header[2]) + 1
        yield stream[body : start - 1]


def _output(folder: Path, *words: str, stdin: bytes = b"") -> bytes:
    done = _git(folder, *words, stdin=stdin)
    if done.returncode:
        raise UsageError(
            f"git cannot read that revision. Check the clone with `git fsck`.\n{_complaint(done)}"
        )
    return done.stdout


def _git(folder: Path, *words: str, stdin: bytes = b"") -> subprocess.CompletedProcess[bytes]:
    env = dict(os.environ)
    if "GIT_WORK_TREE" not in env:
        env.pop("GIT_DIR", None)  # a hook sets it, and git would take `folder` for the top of the work tree
    try:
        return subprocess.run(["git", *words], cwd=folder, env=env, input=stdin, capture_output=True)
    except FileNotFoundError:
        raise SetupError("`diff` needs git, which is not on the PATH. Install it.") from None


def _complaint(done: subprocess.CompletedProcess[bytes]) -> str:
    return done.stderr.decode(errors="replace").strip()
