"""Finds a project's root and its raw settings. The standard library only: every pytest run imports this."""

import glob
import os
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from debatespec.base.text import fold
from debatespec.spec.parsing.source import FENCE, KeyPath, Problem, Source

DEFAULT_SPEC_PATH = "specs"
SETTINGS_FILES = ("debatespec.toml", "pyproject.toml")
WILDCARD = re.compile(r"[*?\[]")

_TABLE = ("tool", "debatespec")
_MENTION = re.compile(r"""^[\s\[]*(tool["'\s]*\.[\s"']*debatespec|debatespec\s*[.=])""", re.I | re.M)
_KEY_PART = re.compile(r""""([^"]*)"|'([^']*)'|([\w-]+)""")
_HEADER = re.compile(r"\s*\[+([^\]]*)\]")
_ASSIGNMENT = re.compile(r"""(?<![^\s{,])((?:"[^"]{0,200}"|'[^']{0,200}'|[\w.-]){1,200})\s{0,40}=\s*""")


class Located(NamedTuple):
    root: Path
    source: Source | None = None  # the settings file
    table: Any = None  # the settings, unchecked


def locate(start: Path) -> Located:
    start = real_path(start) if os.path.isdir(start) else real_path(start.parent)  # noqa: PTH112
    for folder in (start, *start.parents):
        for name in SETTINGS_FILES:
            if os.path.isfile(folder / name) and (found := _read_settings(folder / name)):  # noqa: PTH113
                return found
        if os.path.lexists(folder / ".git"):
            return Located(folder)
    cwd = real_path(Path.cwd())
    return Located(cwd if start.is_relative_to(cwd) else start)


def spec_paths(start: Path) -> list[Path]:
    """The files and folders in which a project keeps specs; none where it has no debatespec settings."""
    root, source, table = locate(start)
    if source is None:
        return []
    written = _get(table, "specs", DEFAULT_SPEC_PATH)
    return expand_paths(root, map(str, written if isinstance(written, list) else [written]))


def expand_paths(folder: Path, entries: Iterable[str]) -> list[Path]:
    """Absolute paths, with each glob replaced by its matches. One that matches nothing is kept."""
    paths = []
    for entry in entries:
        pattern = entry.replace("\\", "/")
        is_literal = os.path.lexists(folder / pattern)
        matches = [] if is_literal else sorted(glob.glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
        paths += [Path(os.path.normpath(folder / each)) for each in matches or [pattern]]
    return paths


def is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def real_path(path: Path) -> Path:
    """As `Path.resolve`, which before Python 3.13 raises on a loop of links."""
    return Path(os.path.realpath(path))


def _read_settings(path: Path) -> Located | None:
    source = Source.read(path)
    is_shared = path.name == "pyproject.toml"
    if is_shared and not _MENTION.search(source.text):
        return None
    try:
        document = tomllib.loads(source.text)
    except (ValueError, RecursionError) as error:
        raise source.error([_syntax_problem(source, error)]) from None
    table = _get(_get(document, _TABLE[0]), _TABLE[1])
    if table is None and is_shared:
        return None
    _index(source, () if table is None else _TABLE)
    return Located(path.parent, source, document if table is None else table)


def _get(table: Any, key: str, default: Any = None) -> Any:
    items = table.items() if isinstance(table, dict) else ()
    return next((value for name, value in items if fold(name) == key), default)


def _syntax_problem(source: Source, error: Exception) -> Problem:
    found = re.fullmatch(r"(.*) \(at (?:line (\d+), column (\d+)|end of document)\)", str(error), re.S)
    reason = found[1] if found else "A value is too large or too deeply nested"
    position = source.position_of_offset(len(source.text.rstrip()))
    if found and found[2]:
        position = (int(found[2]) - 1, int(found[3]) - 1)
    line = source.text.split("\n")[position[0]] if position[0] <= source.text.count("\n") else ""
    if line.startswith("```"):
        return Problem((), FENCE, position=position)
    if line[position[1] :].startswith("\xa0"):
        return Problem((), "TOML does not allow this no-break space. Type a plain space.", position=position)
    cure = 'Write each setting once, as `key = "text"` in straight quotes, with `/` in paths.'
    return Problem((), f"This is not valid TOML. {reason}. {cure}", position=position)


def _index(source: Source, prefix: KeyPath) -> None:
    """Note where each key stands, which tomllib does not tell."""

    def note(keys: KeyPath, line: int, column: int, value_column: int) -> None:
        if keys[: len(prefix)] == prefix:
            own = keys[len(prefix) :]
            for length in range(len(own) + 1):
                source.keys.setdefault(own[:length], (line, column))
            source.values.setdefault(own, (line, value_column))

    table: KeyPath = ()
    for number, line in enumerate(source.lines):
        if header := _HEADER.match(line):
            table = _key_path(header[1])
            note(table, number, header.start(1), header.start(1))
        elif not line.lstrip().startswith("#"):
            outer: KeyPath = ()
            for found in _ASSIGNMENT.finditer(line[:1000]):
                note((*table, *outer, *_key_path(found[1])), number, found.start(), found.end())
                outer = outer or _key_path(found[1])


def _key_path(dotted: str) -> KeyPath:
    return tuple(fold("".join(groups)) for groups in _KEY_PART.findall(dotted))
