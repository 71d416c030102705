"""Which rows of a table are its title, its column headings, its sections and its notes."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, zip_longest
from typing import NamedTuple

from debatespec.sources.passages import cells_of

_LONGEST_NOTE = 300
_MOST_NOTES = 4
_PRICE = re.compile(r"[$€£¥₹] ?(?!000|'000)\d|\d ?[$€£¥₹]")
_BARE_NUMBER = re.compile(r"(?!(?:19|20)\d\d$)[-(]?\d[\d.,]*%?\)?$")
_NOTE = re.compile(r"[*†^(]|notes?\b|all \w+ |in (?:thousands|millions)|(?:prices|figures|amounts) ", re.I)


class Row(NamedTuple):
    """What one row stands under."""

    columns: tuple[str, ...] = ()
    headings: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


def separator_of(lines: Sequence[str]) -> str:
    """The one that cuts most of the first lines into the same number of cells."""
    sample = [line[:2000] for line in lines[:30] if line.strip()]

    def fit(separator: str) -> int:
        widths = [width for line in sample if (width := len(cells_of(line, separator))) > 1]
        return max(map(widths.count, widths), default=0)

    return max("\t;|,", key=fit)


def laid_out(rows: Sequence[list[str]], numbers: Sequence[str] = ()) -> Iterator[tuple[int, Row]]:
    """Each row that is not empty, by its index. `numbers` are a sheet's, whose gaps may part two tables."""
    lone = {index: text for index, cells in enumerate(rows) if (text := _lone_text(cells))}
    last = max((index for index, cells in enumerate(rows) if index not in lone and any(cells)), default=-1)
    footnotes = tuple(text for index, text in lone.items() if index > last >= 0 and _NOTE.match(text))
    under = Row(notes=footnotes[:_MOST_NOTES])
    has_rows = follows_gap = False
    heads = -2  # the index of the latest row of headings
    titles: list[str] = []  # since the last full row
    for index, cells in enumerate(rows):
        if not any(cells):
            follows_gap = True
            continue
        follows_gap = follows_gap or _skips(numbers, index)
        if index == heads + 1 and _goes_on_heading(under.columns, cells):
            yield index, Row()
            under = under._replace(columns=_stacked(under.columns, cells))
            continue
        if index in lone and (has_rows or cells[0] or not cells[-1]):
            titles = [*titles, lone[index]][-_MOST_NOTES:]
            yield index, Row()
            continue
        if (not has_rows or (follows_gap and not _has_digits(cells))) and _may_head(cells):
            yield index, Row(notes=tuple(titles))
            heads = index
            under = Row(tuple(cells), (), (*titles, *footnotes[:_MOST_NOTES]))
        else:
            if titles:
                under = under._replace(headings=tuple(titles))
            yield index, under
        has_rows, follows_gap, titles = True, False, []


def _goes_on_heading(columns: Sequence[str], cells: list[str]) -> bool:
    """Whether it is a row of units, or of the headings under merged ones."""
    is_merged = any(not right or left == right for left, right in pairwise(columns)) and all(cells[1:])
    return (is_merged or not cells[0]) and not _has_digits(cells)


def _stacked(columns: Sequence[str], cells: list[str]) -> tuple[str, ...]:
    """A merged heading stands over the empty ones to its right too."""
    upper: Iterator[str] = accumulate(columns, lambda left, right: right or left)
    return tuple(f"{above} {below}".strip() for above, below in zip_longest(upper, cells, fillvalue=""))


def _lone_text(cells: list[str]) -> str:
    """The text of a row that has just one, which a merged cell repeats."""
    texts = set(cells) - {""}
    return texts.pop()[:_LONGEST_NOTE] if len(texts) == 1 else ""


def _skips(numbers: Sequence[str], index: int) -> bool:
    pair = numbers[index - 1 : index + 1] if index else ()
    return len(pair) == 2 and all(map(str.isdecimal, pair)) and int(pair[1][:9]) > int(pair[0][:9]) + 1


def _has_digits(cells: list[str]) -> bool:
    return any(cell[:1].isdigit() or _PRICE.search(cell) for cell in cells)


def _may_head(cells: list[str]) -> bool:
    """A table of labels and values has no headings, and its first row already holds a figure."""
    filled = [cell for cell in cells if cell]
    return (
        len(filled) > 2 or not cells[0] or not (_PRICE.search(filled[-1]) or _BARE_NUMBER.match(filled[-1]))
    )
