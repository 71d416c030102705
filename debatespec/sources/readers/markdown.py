"""How every reader writes tables, lists, boxes, struck text and raised text."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import Literal, NamedTuple

from debatespec.base.text import one_line
from debatespec.sources.readers.paint import BLACKED_OUT
from debatespec.sources.readers.symbols import MARKS

MOST_COLUMNS = 64  # Word's own limit is 63
_LONGEST_REPEATED = 40
_FIGURE = re.compile(r"[^\w]*\d[\d\W]*\w{0,2}\W*")
_ORDINAL = re.compile("st|nd|rd|th|e|er|[ºª®™©*†‡]+")
_BLACKED_OUT_AGAIN = re.compile(rf"(?<={re.escape(BLACKED_OUT)})(?: *{re.escape(BLACKED_OUT)})+")
_BRACKETED = re.compile(r"\(\w+\)")
_ROMAN = {"M": 1000, "CM": 900, "D": 500, "CD": 400, "C": 100, "XC": 90, "L": 50, "XL": 40}
_ROMAN |= {"X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}


class Run(NamedTuple):
    text: str
    is_struck: bool = False
    is_raised: bool = False


class Cell(NamedTuple):
    text: str = ""
    joins: Literal["left", "above", ""] = ""  # the neighbour that it is merged into, which hides its own text


def marked(runs: Iterable[Run]) -> str:
    """The runs as one text, with one mark around neighbours that look alike."""
    parts = []
    for is_struck, alike in groupby(runs, key=lambda run: run.is_struck):
        heights = groupby(alike, key=lambda run: run.is_raised)
        texts = (("".join(run.text for run in group), is_raised) for is_raised, group in heights)
        text = "".join(raised(text) if is_raised else text for text, is_raised in texts)
        parts.append(struck(text) if is_struck else text)
    return one_bar("".join(parts))


def one_bar(text: str) -> str:
    """Neighbours that are blacked out look like one bar."""
    return _BLACKED_OUT_AGAIN.sub("", text) if BLACKED_OUT in text else text


def box(is_ticked: bool) -> str:
    return "[x]" if is_ticked else "[ ]"


def numeral(count: int, style: str) -> str:
    """In the style whose first numeral is `1`, `01`, `a`, `A`, `i` or `I`."""
    if style not in ("a", "A", "i", "I") or not 0 < count < 4000:
        return str(count).zfill(len(style))
    if style in "aA":
        return chr(ord(style) + (count - 1) % 26) * ((count + 25) // 26)
    text = ""
    for letters, value in _ROMAN.items():
        text, count = text + letters * (count // value), count % value
    return text.lower() if style == "i" else text


def list_marker(level: int, label: str) -> str:
    """The label is a number, a tick or a box, or empty for an ordinary bullet."""
    return "  " * level + (f"- {label}".strip() if not label or label in MARKS else label) + " "


def struck(text: str) -> str:
    return text.replace(bare, f"~~{bare}~~", 1) if (bare := text.strip()) else text


def raised(text: str) -> str:
    """An exponent or a footnote's mark, kept apart from the figure before it."""
    bare = text.strip()
    if not bare or bare.startswith("[") or _ORDINAL.fullmatch(bare):
        return text
    return f"^{bare if _BRACKETED.fullmatch(bare) else grouped(bare)}{' ' if text[-1].isspace() else ''}"


def grouped(text: str) -> str:
    """In brackets, unless it is one number or one letter."""
    return text if len(text) < 2 or text.isdigit() else f"({text})"


def is_figure(text: str) -> bool:
    return len(text) < _LONGEST_REPEATED and bool(_FIGURE.fullmatch(text))


def spanned(text: str) -> str:
    """What a merged cell shows in its other rows and columns. A figure would be counted twice."""
    is_year = len(text) == 4 and text.startswith(("19", "20"))
    return text if is_year or (len(text) <= _LONGEST_REPEATED and not is_figure(text)) else ""


def merged(rows: Iterable[list[Cell]]) -> list[list[str]]:
    """A merged label stands in each row and column that it covers. A title alone in its row stands once."""
    texts: list[list[str]] = []
    for row in rows:
        above, is_title = texts[-1] if texts else [], all(cell.joins == "left" for cell in row[1:])
        texts.append(line := [])
        for column, cell in enumerate(row):
            if cell.joins == "above":
                line.append(spanned("".join(above[column : column + 1])))
            elif cell.joins == "left":
                line.append("" if is_title else spanned("".join(line[-1:])))
            else:
                line.append(cell.text)
    return texts


def table(rows: Iterable[list[str]]) -> str:
    cells = [[one_line(cell).replace("|", "\\|") if cell else "" for cell in row] for row in rows]
    if not (cells := [row for row in cells if any(row)]):
        return ""
    width = max(map(len, cells))
    header, *body = cells
    lines = [header + [""] * (width - len(header)), ["---"] * width, *body]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
