"""How every reader writes tables, struck text and raised text."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from debatespec.base.text import one_line

MOST_COLUMNS = 64  # Word's own limit is 63
_LONGEST_REPEATED = 40
_FIGURE = re.compile(r"[^\w]*\d[\d\W]*\w{0,2}\W*")
_ORDINAL = re.compile("st|nd|rd|th|e|er|[ºª®™©*†‡]+")


class Run(NamedTuple):
    text: str
    is_struck: bool = False
    is_raised: bool = False


def marked(runs: Iterable[Run]) -> str:
    """The runs as one text, with one mark around neighbours that look alike."""
    parts = []
    for is_struck, alike in groupby(runs, key=lambda run: run.is_struck):
        heights = groupby(alike, key=lambda run: run.is_raised)
        texts = (("".join(run.text for run in group), is_raised) for is_raised, group in heights)
        text = "".join(raised(text) if is_raised else text for text, is_raised in texts)
        parts.append(struck(text) if is_struck else text)
    return "".join(parts)


def struck(text: str) -> str:
    return text.replace(bare, f"~~{bare}~~", 1) if (bare := text.strip()) else text


def raised(text: str) -> str:
    """An exponent or a footnote's mark, kept apart from the figure before it."""
    bare = text.strip()
    if not bare or bare.startswith("[") or _ORDINAL.fullmatch(bare):
        return text
    return f"^{grouped(bare)}{' ' if text[-1].isspace() else ''}"


def grouped(text: str) -> str:
    """In brackets, unless it is one number or one letter."""
    return text if len(text) < 2 or text.isdigit() else f"({text})"


def is_figure(text: str) -> bool:
    return len(text) < _LONGEST_REPEATED and bool(_FIGURE.fullmatch(text))


def spanned(text: str) -> str:
    """What a merged cell shows in its other rows and columns. A figure would be counted twice."""
    is_year = len(text) == 4 and text.startswith(("19", "20"))
    return text if is_year or (len(text) <= _LONGEST_REPEATED and not is_figure(text)) else ""


def table(rows: Iterable[list[str]]) -> str:
    cells = [[one_line(cell).replace("|", "\\|") if cell else "" for cell in row] for row in rows]
    if not (cells := [row for row in cells if any(row)]):
        return ""
    width = max(map(len, cells))
    header, *body = cells
    lines = [header + [""] * (width - len(header)), ["---"] * width, *body]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
