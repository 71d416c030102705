"""`debatespec prune`: delete old debates that `ask` left in the home folder."""

import argparse
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from debatespec.base.errors import ExitCode, UsageError
from debatespec.base.text import clean, plural
from debatespec.cli.reading import print_line, warn
from debatespec.decisions import stored as stored_debates

_SECONDS = {"h": 3600, "d": 86_400, "w": 7 * 86_400}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--older-than",
        required=True,
        type=_age,
        metavar="AGE",
        help="how long since any file in the debate's folder changed: 12h, 30d or 8w",
    )
    parser.add_argument("--dry-run", action="store_true", help="list what would go, and delete nothing")
    parser.add_argument("-y", "--yes", action="store_true", help="do not ask; needed with no terminal")


def execute(args: argparse.Namespace) -> int:
    root, now = stored_debates.sessions_folder(), time.time()
    if root.is_symlink():
        raise UsageError(f"{root} is a symbolic link, and prune never deletes through one. Clear it by hand.")
    old = {folder: age for folder in _asked(root) if (age := now - _changed(folder)) > args.older_than}
    if not old:
        print_line(f"No debate in {root} is that old.")
        return ExitCode.OK
    for folder, age in old.items():
        print(clean(f"{folder}  ({plural(int(age // _SECONDS['d']), 'day')} old)"))
    count = plural(len(old), "debate")
    if args.dry_run:
        print(f"Would delete {count}.")
        return ExitCode.OK
    if not (args.yes or _agreed(count)):
        print("Nothing was deleted.")
        return ExitCode.OK
    # The question may have waited a long time, so look again.
    still_asked = set(_asked(root))
    due = [folder for folder in old if folder in still_asked and now - _changed(folder) > args.older_than]
    deleted = sum(_delete(folder, root) for folder in due)
    print(f"Deleted {plural(deleted, 'debate')}.")
    return ExitCode.OK if deleted == len(due) else ExitCode.FAILED


def _age(text: str) -> int:
    match = re.fullmatch(r"([0-9]{1,9}) ?(h|hours?|d|days?|w|weeks?|)", text.strip().lower())
    if not match:
        raise argparse.ArgumentTypeError(f"{text!r} is not an age. Give hours, days or weeks: 12h, 30d, 8w")
    return int(match[1]) * _SECONDS[match[2][:1] or "d"]


def _asked(parent: Path, depth: int = 2) -> Iterator[Path]:
    """Marked folders, in a session's folder or beside them, that no symbolic link leads to."""
    for folder in sorted(parent.glob("*")):
        if not folder.is_dir() or folder.resolve() != parent.resolve() / folder.name:
            continue
        marker = folder / stored_debates.ASK_MARKER
        if marker.is_file() and not marker.is_symlink():
            yield folder
        elif depth > 1:
            yield from _asked(folder, depth - 1)


def _changed(folder: Path) -> float:
    """When a file in it last changed."""
    times = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != ".debatespec"]  # caches, which viewing touches
        for name in names:
            with suppress(FileNotFoundError):
                times.append(Path(parent, name).lstat().st_mtime)
    return max(times, default=time.time())


def _agreed(count: str) -> bool:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise UsageError(f"Nothing was deleted. With no terminal to ask on, add --yes to delete {count}.")
    try:
        return input(f"Delete {count}, cassettes included? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def _delete(folder: Path, root: Path) -> bool:
    try:
        # The marker goes last, so that a later prune can finish what this one could not.
        for entry in sorted(folder.iterdir(), key=lambda entry: entry.name == stored_debates.ASK_MARKER):
            if entry.is_dir() and not entry.is_symlink():
                shutil.rmtree(entry)
            else:
                entry.unlink()
        folder.rmdir()
        stored_debates.forget(folder)
    except OSError as error:
        warn([f"Could not delete all of {folder}: {error.strerror or error}. Check its permissions."])
        return False
    if folder.parent != root:
        with suppress(OSError):  # it goes only if that was its last debate
            folder.parent.rmdir()
    return True
