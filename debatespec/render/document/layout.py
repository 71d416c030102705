"""Layout that the DOCX, the PDF and the HTML page share."""

import unicodedata
from itertools import dropwhile
from typing import Any, NamedTuple

from debatespec.render.document.tree import Blocks, Directive, Heading, Inlines, Table, span_text, walk

SHADE = 0.13  # the share of its tone in a shaded cell's ground
_LINE = 108  # characters across a page, in a table's type
_COMPARED = 14.5  # characters for each of the things that a table compares
_PADDING = 3  # a cell's margins, in characters
_WIDE_LETTERS = 1.2  # one word can be bold, and full of m and w
_LONGEST_WORD = 30  # a longer one may be broken


class Columns(NamedTuple):
    shares: list[float]
    cramped: bool  # whole words fit only in smaller type


class Bar(NamedTuple):
    label: str
    parts: list[tuple[float, str, str]]  # share of the width, tone, text
    total: str


def columns(table: Table, *, even: bool = False) -> Columns:
    """Each column gets room for its longest word, and the rest goes where there is most text.

    With `even`, the columns after the first share their room equally, as things compared should.
    """
    least, easy, most = [], [], []
    for cells in zip(table.header, *table.rows, strict=True):
        texts = [span_text(cell) for cell in cells]
        word = max((_width(word) for text in texts for word in text.split()), default=1)
        longest = max(map(_width, texts))
        short = longest if longest <= 20 else 0  # a brief cell looks best on one line
        least.append(min(word, _LONGEST_WORD) * _WIDE_LETTERS + _PADDING)
        easy.append(max(short + _PADDING + 1, least[-1], min(longest, 18)))
        most.append(max(min(longest, 90) + _PADDING, easy[-1]))
    if sum(easy) <= _LINE:
        least = easy
    spare = _LINE - sum(least)
    if spare <= 0:
        widths = least
    elif sum(most) <= _LINE:
        widths = most
    else:
        wanted = sum(most) - sum(least)
        widths = [low + (high - low) * spare / wanted for low, high in zip(least, most, strict=True)]
    if even and len(widths) > 1:
        compared = len(widths) - 1
        first = max(min(most[0], _LINE - _COMPARED * compared, _LINE / 2), _LINE / 4)
        widths = [first, *[(_LINE - first) / compared] * compared]
        spare = (widths[1] - _COMPARED) * compared
    return Columns([width / sum(widths) for width in widths], cramped=spare < -3)


def outline(blocks: Blocks) -> list[Heading]:
    """What a table of contents lists: the template's own second-level headings that come after it."""
    later = dropwhile(lambda b: not (isinstance(b, Directive) and b.name == "contents"), walk(blocks))
    return [b for b in later if isinstance(b, Heading) and b.level == 2 and not b.in_prose]


def is_brief(table: Table) -> bool:
    """Whether it is short enough to keep on one page."""
    return len(table.rows) <= 8 and sum(len(span_text(cell)) for row in table.rows for cell in row) < 900


def shade(cell: Inlines) -> str | None:
    """The tone of a cell's ground in a `shaded` table: that of its first words, unless they are muted."""
    tone = cell[0].tone if cell else None
    return None if tone == "muted" else tone


def bars(chart: Directive) -> list[Bar]:
    labels, series, totals = (chart.arguments.get(key) or [] for key in ("labels", "series", "totals"))
    sums = [sum(one["numbers"][row] for one in series) for row in range(len(labels))]
    scale = max([chart.arguments.get("scale") or 0, *sums]) or 1

    def parts(row: int) -> list[tuple[float, str, str]]:
        numbers = [(one["numbers"][row], one["tone"]) for one in series if one["numbers"][row] > 0]
        return [(n / scale, tone, "" if totals and len(series) == 1 else f"{n:g}") for n, tone in numbers]

    return [
        Bar(str(label), parts(row), str(totals[row]) if totals else "") for row, label in enumerate(labels)
    ]


def legend(chart: Directive) -> list[dict[str, Any]]:
    series = chart.arguments.get("series") or []
    return [] if len(series) == 1 and chart.arguments.get("totals") else series


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
