"""A few lines that show how a text changed."""

from difflib import unified_diff
from itertools import islice, takewhile

from debatespec.base.text import clean, plural

_MOST_LINES = 12
_WIDTH = 160
_MOST_COMPARED = 1_000  # difflib is quadratic, and a context file may have a million lines


def excerpt(before: str, after: str) -> list[str]:
    """Removed and added lines, marked as in a patch."""
    old, new = clean(before).splitlines(), clean(after).splitlines()
    start = _alike(old, new)
    old, new = old[start:], new[start:]
    end = _alike(old[::-1], new[::-1])
    old, new = old[: len(old) - end], new[: len(new) - end]
    patch = islice(unified_diff(old[:_MOST_COMPARED], new[:_MOST_COMPARED], n=0, lineterm=""), 2, None)
    lines = [line for line in patch if not line.startswith("@@")]
    removed, added = ([line for line in lines if line[0] == sign] for sign in "-+")
    # Half for each side, so that a rewritten file does not show only what went.
    room = {"-": max(_MOST_LINES // 2, _MOST_LINES - len(added))}
    room["+"] = _MOST_LINES - min(room["-"], len(removed))
    shown = []
    for line in lines:
        room[line[0]] -= 1
        if room[line[0]] >= 0:
            shown.append(line)
    kept = [_clipped(line, shown) for line in shown]
    if max(len(old), len(new)) > _MOST_COMPARED:
        return [*kept, "… and perhaps more"]
    return [*kept, f"… and {plural(len(lines) - len(kept), 'more line')}"] if len(lines) > len(kept) else kept


def _alike(one: list[str] | str, other: list[str] | str) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _clipped(line: str, among: list[str]) -> str:
    """A long line, from shortly before the place where it parts from its likest counterpart."""
    sign, text = line[0], line[1:]
    parting = max((_alike(text, other[1:]) for other in among if other[0] != sign), default=0)
    start = max(0, parting - _WIDTH // 3) if len(text) > _WIDTH else 0
    end = start + _WIDTH
    return f"{sign} {'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}".rstrip()
