"""Finds tables among a page's lines, by their aligned columns and ruled lines."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from debatespec.sources.readers import markdown
from debatespec.sources.readers.pdf.geometry import Fragment, Line, Ruling

_SHARED = " ; "  # between two texts that fall in one cell
_LONGEST_WRAP = 12  # lines in which only one cell goes on


class Table(NamedTuple):
    text: str
    lines: int  # how many it takes up
    is_doubtful: bool


@dataclass
class _Column:
    left: float
    right: float
    lines: set[int]

    def overlaps(self, left: float, right: float) -> bool:
        return min(self.right, right) - max(self.left, left) > 0.5


def table_at(lines: list[Line], start: int, rules: Ruling) -> Table | None:
    rows = lines[start : _end(lines, start, rules)]
    if sum(len(line) > 1 for line in rows) < 2:
        return None
    extents = [[_extent(each, line, rules) for each in line] for line in rows]
    columns = _columns(extents)
    if not 2 <= len(columns) <= markdown.MOST_COLUMNS or sum(len(each.lines) > 1 for each in columns) < 2:
        return None
    grid = [_cells(line, spans, columns) for line, spans in zip(rows, extents, strict=True)]
    unaligned = sum(sum(each.overlaps(*span) for each in columns) > 1 for line in extents for span in line)
    if unaligned > 0.35 * sum(map(len, rows)):
        return None  # justified prose, whose wide spaces happen to line up
    is_doubtful = any(_SHARED in cell and markdown.is_figure(cell) for cells in grid for cell in cells)
    return Table(markdown.table(_unwrapped(grid, rows, rules)), len(rows), is_doubtful)


def _cells(line: Line, spans: list[tuple[float, float]], columns: list[_Column]) -> list[str]:
    cells = [""] * len(columns)
    for each, span in zip(line, spans, strict=True):
        covered = [index for index, column in enumerate(columns) if column.overlaps(*span)] or [0]
        if span != (each.left, each.right):  # rules show a merged cell
            texts = [each.text, *[markdown.spanned(each.text) if len(line) > 1 else ""] * (len(covered) - 1)]
        elif len(texts := each.text.split()) != len(covered):  # else they are cells that nearly touch
            texts = [each.text]
        for index, text in zip(covered, texts, strict=False):
            cells[index] = _SHARED.join(filter(None, (cells[index], text)))
    return cells


def _end(lines: list[Line], start: int, rules: Ruling) -> int:
    """Past the last line of the table. A line with one cell is part of it only where a cell wraps."""
    if len(lines[start]) < 2 and not _is_boxed(lines[start][0], rules):
        return start
    end = start + 1
    widest = lines[start]
    for index in range(start + 1, len(lines)):
        line, above = lines[index], lines[index - 1]
        step, is_boxed = line[0].baseline - above[0].baseline, _is_boxed(line[0], rules)
        if step > (8 if is_boxed else 3.2) * line[0].size or index - end > _LONGEST_WRAP:
            break
        if len(line) > 1:
            if is_boxed != _is_boxed(widest[0], rules) and index > start + 1:
                break
            end, widest = index + 1, max(widest, line, key=len)
        elif sum(each.left < line[0].right and line[0].left < each.right for each in widest) > 1:
            break
        elif end == index and (is_boxed or (step < 1.5 * line[0].size and line[0].left > widest[0].right)):
            end = index + 1
    return end


def _is_boxed(fragment: Fragment, rules: Ruling) -> bool:
    """Whether it is in one of several cells that are ruled side by side."""
    places = rules.vertical.between(fragment.left - 600, fragment.right + 600, fragment.middle)
    is_inside = bool(places) and places[0] < fragment.left + 1 and fragment.right - 1 < places[-1]
    return is_inside and sum(other - one > 5 for one, other in pairwise(places)) > 1


def _extent(fragment: Fragment, line: Line, rules: Ruling) -> tuple[float, float]:
    """From rule to rule where it is alone between them, else its own width."""
    before = rules.vertical.between(fragment.left - 600, fragment.left + 1, fragment.middle)
    after = rules.vertical.between(fragment.right - 1, fragment.right + 600, fragment.middle)
    if before and after and sum(before[-1] < (each.left + each.right) / 2 < after[0] for each in line) == 1:
        return before[-1] + 1, after[0] - 1
    return fragment.left, fragment.right


def _columns(extents: list[list[tuple[float, float]]]) -> list[_Column]:
    """The fullest lines set the columns. A cell that covers several of them changes none."""
    columns: list[_Column] = []
    for number, line in sorted(enumerate(extents), key=lambda each: -len(each[1])):
        for left, right in line:
            met = [each for each in columns if each.overlaps(left, right)]
            if not met and len(columns) <= markdown.MOST_COLUMNS:
                columns.append(_Column(left, right, {number}))
            elif len(met) == 1:
                met[0].left, met[0].right = min(met[0].left, left), max(met[0].right, right)
                met[0].lines.add(number)
    columns.sort(key=lambda each: each.left)
    # A heading set to the left and its figures set to the right are one column.
    while apart := [
        (other.left - one.right, index)
        for index, (one, other) in enumerate(pairwise(columns))
        if one.lines.isdisjoint(other.lines) and min(max(one.lines), max(other.lines)) == 0
    ]:
        index = min(apart)[1]
        one, other = columns[index], columns.pop(index + 1)
        columns[index] = _Column(one.left, other.right, one.lines | other.lines)
    return columns


def _unwrapped(grid: list[list[str]], lines: list[Line], rules: Ruling) -> list[list[str]]:
    """One row for the lines of cells that wrap."""
    steps = [below[0].baseline - above[0].baseline for above, below in pairwise(lines)]
    ruled = [
        bool(rules.horizontal.between(above[0].middle, below[0].middle, below[0].left + 1))
        for above, below in pairwise(lines)
    ]
    row_step = sorted(steps)[len(steps) * 3 // 4] if len(steps) > 3 else max(steps)
    rules_each_row = sum(ruled) > 1 or (any(ruled) and _is_boxed(lines[0][0], rules))
    if rules_each_row:
        rows = _merged(grid, [not each for each in ruled])
        if rows is not None:
            return rows
    joins = [
        not is_ruled and _is_wrapped(line, bool(cells[0]), step, row_step)
        for is_ruled, step, line, cells in zip(ruled, steps, lines[1:], grid[1:], strict=True)
    ]
    return _merged(grid, joins) or grid


def _is_wrapped(line: Line, has_first_cell: bool, step: float, row_step: float) -> bool:
    """Whether a line goes on with the cells above it, `step` points higher."""
    leading, is_tight = step / line[0].size, step < 0.9 * row_step
    runs_on = line[0].text[0].islower()
    if has_first_cell:
        return leading < 1.7 and ((is_tight and (leading < 1.35 or runs_on)) or (runs_on and len(line) == 1))
    return leading < 1.7 and (is_tight or runs_on or len(line) == 1)


def _merged(grid: list[list[str]], joins: list[bool]) -> list[list[str]] | None:
    """None where that would put one figure under another in a cell, which shows that they are two rows."""
    rows = grid[:1]
    for joins_above, cells in zip(joins, grid[1:], strict=True):
        if not joins_above:
            rows.append(cells)
        elif any(
            markdown.is_figure(one) and markdown.is_figure(other)
            for one, other in zip(rows[-1], cells, strict=True)
        ):
            return None
        else:
            rows[-1] = [f"{one} {other}".strip() for one, other in zip(rows[-1], cells, strict=True)]
    return rows
