"""Paths, the built-in templates' folder, and writing files so that a crash never leaves half of one."""

import os
from pathlib import Path

from debatespec.base.errors import DebateSpecError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the templates inside the package; a checkout keeps them beside it.
BUILT_IN_TEMPLATES = (
    _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
)


def replace_file(path: Path, data: bytes, *, durable: bool = False) -> None:
    """Put `data` at `path` by rename. With `durable` it also survives a power cut."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        draft.unlink(missing_ok=True)
        raise


def is_inside(path: Path, folder: Path) -> bool:
    """Whether `path` is in `folder` once `..` and symbolic links are followed."""
    return path.resolve().is_relative_to(folder.resolve())


def work_folder(root: Path, name: str) -> Path:
    """A folder under the project's `.debatespec/`, which ignores itself."""
    folder = root / ".debatespec" / name
    if (folder.is_symlink() or folder.parent.is_symlink()) and not is_inside(folder, root):
        raise DebateSpecError(f"{shown(folder)} leads out of the project by a link. Remove the link.")
    if not folder.is_dir():
        folder.mkdir(parents=True, exist_ok=True)
        replace_file(folder.parent / ".gitignore", b"*\n")
    return folder


def expand_home(typed: str) -> Path:
    """As in a shell, `~name` stays as it is where there is no such user."""
    return Path(os.path.expanduser(typed))  # noqa: PTH111 (Path's raises there)


def shown(path: Path) -> str:
    """A path as the user would type it."""
    try:
        return path.relative_to(Path.cwd()).as_posix()
    except ValueError:
        return path.as_posix()
