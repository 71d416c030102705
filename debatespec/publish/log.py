"""Puts an entry into the bytes of a decision log, and changes nothing that a person wrote.

An entry stands between two markers. The closing one lists a digest of each line that we wrote, which is
how a person's lines inside the entry are told from ours.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple
from urllib.parse import quote, unquote

from debatespec.base.decoding import encoding_of
from debatespec.base.errors import PublishError
from debatespec.base.text import fold
from debatespec.publish.record import Change

TITLE = "# Decisions"
_BOM = "\ufeff"
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n|\r|\n")
_LIKE_A_MARKER = re.compile(r"\s*<!--\s*debatespec\s*:\s*(begin|end)", re.IGNORECASE)
_MARKER = re.compile(r"\s*<!-- debatespec:(?:begin (?P<opens>\S+)|end (?P<closes>\S+) (?P<ours>\S+)) -->\s*")
_DIGESTS = re.compile(r"([0-9a-f]{6})?(\.([0-9a-f]{6})?)*")
_UNDECODED = re.compile("[\udc80-\udcff]")


class Update(NamedTuple):
    data: bytes
    change: Change
    kept: int = 0  # a person's lines inside a replaced entry


class _Entry(NamedTuple):
    begin: int
    end: int
    ours: list[str]


def entries_in(data: bytes, origin: str) -> dict[str, list[str]]:
    """Each entry's lines, by its folded name. `origin` names the file in errors."""
    if b"debatespec" not in data.replace(b"\0", b""):
        return {}
    lines = _LINE.findall(_decoded(data, origin)[0].removeprefix(_BOM))
    return {name: lines[entry.begin + 1 : entry.end] for name, entry in _entries(lines, origin).items()}


def with_entry(
    data: bytes, name: str, entry: Sequence[str], origin: str, *, title: str = TITLE, restores: bool = False
) -> Update:
    """With `restores`, an entry that lacks one of our lines counts as changed."""
    text, encoding, errors = _decoded(data, origin)
    bom = _BOM if text.startswith(_BOM) else ""
    lines = _LINE.findall(text.removeprefix(bom))
    ends = _LINE_END.findall(text)
    newline = max(("\n", "\r\n", "\r"), key=ends.count)
    if encoding == "utf-8" and _UNDECODED.search(text):
        # Some code page, and no telling which. Character references read the same in all of them.
        entry = [_ascii(line) for line in entry]
    body = ["", *entry, ""]
    digests = [_digest(line) for line in body]
    key = quote(name, safe="")
    ours = [line + newline for line in body]
    closing = f"<!-- debatespec:end {key} {'.'.join(digests)} -->{newline}"

    old = _entries(lines, origin).get(fold(name))
    if old is None:
        lines += [*_gap(lines, newline, title), f"<!-- debatespec:begin {key} -->{newline}", *ours, closing]
        return Update((bom + "".join(lines)).encode(encoding, errors), "added")
    inside = lines[old.begin + 1 : old.end]
    if old.ours == digests and (not restores or {*digests} <= {"", *map(_digest, inside)}):
        return Update(data, "unchanged")
    theirs = _hand_written(inside, old.ours, digests)
    merged = [line for place, own in enumerate([*ours, closing]) for line in (*theirs[place], own)]
    lines[old.begin + 1 : old.end + 1] = merged
    kept = sum(bool(line.strip()) for run in theirs.values() for line in run)
    return Update((bom + "".join(lines)).encode(encoding, errors), "replaced", kept)


def _decoded(data: bytes, origin: str) -> tuple[str, str, str]:
    """The text, with the encoding and the error handler that give its bytes back."""
    encoding, errors = _codec(data)
    try:
        return data.decode(encoding, errors), encoding, errors
    except UnicodeDecodeError:
        raise PublishError(f"{origin} is not readable text. Save it as UTF-8, and publish again.") from None


def _codec(data: bytes) -> tuple[str, str]:
    """One that gives back every byte."""
    encoding = encoding_of(data).name
    if not encoding.startswith(("utf-16", "utf-32")):
        return "utf-8", "surrogateescape"
    if encoding in ("utf-16", "utf-32"):  # these codecs would write this machine's byte order
        encoding += "-le" if data.startswith(b"\xff") else "-be"
    return encoding, "surrogatepass"


def _ascii(line: str) -> str:
    return line.encode("ascii", "xmlcharrefreplace").decode("ascii")


def _digest(line: str) -> str:
    text = _ascii(line.rstrip("\r\n"))
    return text and hashlib.sha256(text.encode("ascii")).hexdigest()[:6]


def _gap(lines: Sequence[str], newline: str, title: str) -> list[str]:
    if not lines:
        return [title + newline, newline] if title else []
    is_open = not lines[-1].endswith(("\r", "\n"))
    return [newline] * (is_open + bool(lines[-1].strip()))


def _entries(lines: Sequence[str], origin: str) -> dict[str, _Entry]:
    def damaged(index: int, fault: str) -> PublishError:
        return PublishError(
            f"{origin}:{index + 1}: {fault}. Nothing was changed. Restore the markers from git, or delete "
            "both markers of that entry to keep its text as your own."
        )

    entries: dict[str, _Entry] = {}
    opened: tuple[int, str] | None = None
    for index, line in enumerate(lines):
        if not _LIKE_A_MARKER.match(line):
            continue
        marker = _MARKER.fullmatch(line)
        if not marker or not _DIGESTS.fullmatch(marker["ours"] or ""):
            raise damaged(index, "this marker is damaged")
        name = fold(unquote(marker["opens"] or marker["closes"]))
        if opened and (marker["opens"] or name != opened[1]):
            raise damaged(opened[0], "this entry has no closing marker")
        if name in entries:
            raise damaged(index, f"this entry is already on line {entries[name].begin + 1}")
        if marker["opens"]:
            opened = index, name
        elif opened:
            entries[name], opened = _Entry(opened[0], index, marker["ours"].split(".")), None
        else:
            raise damaged(index, "this closing marker has no opening one")
    if opened:
        raise damaged(opened[0], "this entry has no closing marker")
    return entries


def _hand_written(lines: Sequence[str], old: Sequence[str], new: Sequence[str]) -> dict[int, list[str]]:
    """Each run of lines that we did not write, by the line of the new entry that it goes before."""
    places = {len(old): len(new)}
    for _, start, stop, new_start, new_stop in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        places |= {index: min(new_start + index - start, new_stop) for index in range(start, stop)}
    runs: dict[int, list[str]] = defaultdict(list)
    # Blank lines anchor nothing, or one between a person's paragraphs could be taken for ours.
    matcher = SequenceMatcher(lambda digest: not digest, old, list(map(_digest, lines)), autojunk=False)
    for tag, _, stop, first, last in matcher.get_opcodes():
        if tag != "equal":
            runs[places[stop]] += [line for line in lines[first:last] if _is_theirs(line, [*old, *new])]
    return runs


def _is_theirs(line: str, ours: Sequence[str]) -> bool:
    """One of our lines that was only moved, or that a merge brought in, is still ours."""
    return not (digest := _digest(line)) or digest not in ours
