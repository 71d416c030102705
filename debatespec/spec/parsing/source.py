"""Where each key of a file stands, and errors that point there."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from debatespec.base import limits
from debatespec.base.decoding import decode, read_bytes
from debatespec.base.errors import SpecError
from debatespec.base.files import shown
from debatespec.base.secrets import is_secrets_file, masked
from debatespec.base.text import fold, listing, plural, quoted

KeyPath = tuple[str | int, ...]
Position = tuple[int, int]  # line and column, from 0

FENCE = "This is a Markdown code fence. Remove the lines of backticks."

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")  # as YAML counts lines
_EXCERPT_WIDTH = 100
# A line is shown in CI logs, so a key that was pasted into it is masked.
_CREDENTIAL = re.compile(
    r"""((?:key|key_env|token|secret|password)["']?\s?[:=]\s?["']?|://(?=[^\s/@]{1,200}@))([^\s"'@,}]+)""",
    re.I,
)


class Problem(NamedTuple):
    keys: KeyPath
    message: str
    at_key: bool = False  # the key is at fault, not its value
    position: Position | None = None
    inside: tuple[str, int] | None = None  # the value's text, and the offset of the fault in it


@dataclass
class Source:
    path: Path
    text: str
    keys: dict[KeyPath, Position] = field(default_factory=dict)  # by folded key
    values: dict[KeyPath, Position] = field(default_factory=dict)

    @classmethod
    def read(cls, path: Path) -> "Source":
        try:
            return cls(path, decode(read_bytes(path, limits.SPEC_BYTES)))
        except OSError as error:
            cure = "Check the path and its permissions, and keep long text in context files."
            raise SpecError(f"{shown(path)}: cannot be read. {error.strerror}. {cure}") from None

    @property
    def lines(self) -> list[str]:
        return _LINE_BREAK.split(self.text)

    def position_of_offset(self, offset: int) -> Position:
        before = _LINE_BREAK.split(self.text[:offset])
        return len(before) - 1, len(before[-1])

    def place(self, keys: KeyPath) -> str:
        return self._place(self._position(Problem(keys, "", at_key=True)))

    def error(self, problems: Iterable[Problem]) -> SpecError:
        """All the problems in the file's order, each with its line."""
        found = sorted(dict.fromkeys((self._position(each), each.message) for each in problems))
        # Any YAML file in a spec path is read as a spec, and this message may end up in a CI log.
        is_secret = is_secrets_file(self.path.name) and "topic" not in self.text.lower()
        lines = [] if is_secret else _LINE_BREAK.split(masked(self.text))
        parts = [
            f"{self._place(position)}: {masked(message)}{_excerpt(lines, position)}"
            for position, message in found[: limits.PROBLEMS_SHOWN]
        ]
        if len(found) > len(parts):
            parts.append(f"{shown(self.path)}: and {plural(len(found) - len(parts), 'more error')}.")
        return SpecError("\n".join(parts))

    def _place(self, position: Position) -> str:
        return f"{shown(self.path)}:{position[0] + 1}:{position[1] + 1}"

    def _position(self, problem: Problem) -> Position:
        if problem.position:
            return problem.position
        keys: KeyPath = ()
        for part in problem.keys:
            deeper = (*keys, fold(part) if isinstance(part, str) else part)
            if deeper in self.keys:
                keys = deeper
            elif not keys:
                break  # lower down, a short form leaves a key out
        key = self.keys.get(keys, (0, 0))
        value = self.values.get(keys, key)
        if problem.inside and (position := self._position_inside(value, *problem.inside)):
            return position
        return key if problem.at_key or value[0] != key[0] else value

    def _position_inside(self, value: Position, text: str, offset: int) -> Position | None:
        """The file may have the text in quotes, or folded over several lines."""
        start = sum(len(line) + 1 for line in self.lines[: value[0]]) + value[1]
        before = r"\s*".join(map(re.escape, text[:offset].replace(" ", "")))
        gap = r"\s*" if text[offset:] else ""
        found = re.compile(rf"(?:[\"']|[>|][-+]?.*)?\s*{before}{gap}").match(self.text, start)
        return self.position_of_offset(found.end()) if found else None


def closest(word: str, known: Iterable[str]) -> str | None:
    by_fold = {fold(each): each for each in known}
    matches = get_close_matches(fold(word[:200]), by_fold, n=1, cutoff=0.65)
    return by_fold[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str]) -> str:
    """The cure for a word that is not one of the known ones."""
    choices = list(known)
    if match := closest(word, choices):
        return f"Did you mean {quoted(match)}?"
    return f"Use {listing(map(quoted, choices[:30]), 'or')}."


def _excerpt(lines: Sequence[str], position: Position) -> str:
    number, column = position
    if number >= len(lines) or not lines[number].strip():
        return ""
    start = max(0, column - _EXCERPT_WIDTH + 30) if len(lines[number]) > _EXCERPT_WIDTH else 0
    starred = _CREDENTIAL.sub(lambda found: found[1] + "*" * len(found[2]), lines[number])
    line = "".join(char if char.isprintable() else " " for char in starred[start:][:_EXCERPT_WIDTH])
    indent = sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in line[: column - start])
    return f"\n    {line.rstrip()}\n    {' ' * indent}^"
