"""Finds tables among a page's lines, by their aligned columns and ruled lines."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from debatespec.sources.readers import markdown
from debatespec.sources.readers.pdf.geometry import Fragment, Line, Ruling

Span = tuple[float, float]  # from left to right

_SHARED = " ; "  # between two texts that fall in one cell
_LONGEST_WRAP = 12  # lines in which only one cell goes on


class Table(NamedTuple):
    text: str  # empty where a figure's column is in doubt, since a wrong heading is worse than none
    lines: int  # how many it takes up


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
    extents = _extents(rows, rules)
    columns = _columns(extents)
    is_sure = _join_headings(columns, rows)
    if not 2 <= len(columns) <= markdown.MOST_COLUMNS or sum(len(each.lines) > 1 for each in columns) < 2:
        return None
    grid = [_cells(line, spans, columns) for line, spans in zip(rows, extents, strict=True)]
    unaligned = sum(sum(each.overlaps(*span) for each in columns) > 1 for line in extents for span in line)
    if unaligned > 0.35 * sum(map(len, rows)):
        return None  # justified prose, whose wide spaces happen to line up
    shares_a_cell = any(
        sum(map(markdown.is_figure, cell.split(_SHARED))) > 1 for cells in grid for cell in cells
    )
    below = (pair for line in zip(rows[1:], extents[1:], strict=True) for pair in zip(*line, strict=True))
    if not is_sure or shares_a_cell or any(_straddles(*pair, columns) for pair in below):
        return Table("", len(rows))
    return Table(markdown.table(_unwrapped(grid, rows, rules)), len(rows))


def _straddles(fragment: Fragment, span: Span, columns: list[_Column]) -> bool:
    """Whether it is one figure that stands under several columns, where no rules show a merged cell."""
    is_loose = span == (fragment.left, fragment.right) and " " not in fragment.text
    return (
        is_loose and markdown.is_figure(fragment.text) and sum(each.overlaps(*span) for each in columns) > 1
    )


def _cells(line: Line, spans: list[Span], columns: list[_Column]) -> list[str]:
    cells = [""] * len(columns)
    for each, span in zip(line, spans, strict=True):
        covered = [index for index, column in enumerate(columns) if column.overlaps(*span)] or [0]
        if span != (each.left, each.right):  # rules show a merged cell
            own = [index for index in covered if columns[index].overlaps(each.left, each.right)]
            if len(own) == 1 and not markdown.spanned(each.text) and markdown.is_figure(each.text):
                covered = own  # a total stands under the column that it adds up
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


def _extents(rows: list[Line], rules: Ruling) -> list[list[Span]]:
    """From rule to rule where rules hold one cell in every row, else each text's own width."""
    boxes = [[_box(each, rules) for each in line] for line in rows]
    divided = {box for line in boxes for box, other in pairwise(line) if box == other}
    return [
        [
            box if box and box not in divided else (each.left, each.right)
            for each, box in zip(*pair, strict=True)
        ]
        for pair in zip(rows, boxes, strict=True)
    ]


def _box(fragment: Fragment, rules: Ruling) -> Span | None:
    before = rules.vertical.between(fragment.left - 600, fragment.left + 1, fragment.middle)
    after = rules.vertical.between(fragment.right - 1, fragment.right + 600, fragment.middle)
    return (before[-1] + 1, after[0] - 1) if before and after else None


def _columns(extents: list[list[Span]]) -> list[_Column]:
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
    return sorted(columns, key=lambda each: each.left)


def _join_headings(columns: list[_Column], rows: list[Line]) -> bool:
    """Makes one column of a heading set left and its figures set right. False where that is a guess."""

    def has_figures(column: _Column) -> bool:
        texts = (each for line in rows[1:] for each in line if column.overlaps(each.left, each.right))
        return any(markdown.is_figure(each.text) for each in texts)

    chains: list[
        list[_Column]
    ] = []  # in each, headings with no cells alternate with cells that have no heading
    for column in columns:
        last = chains[-1][-1] if chains else None
        if last and last.lines.isdisjoint(column.lines) and {0} in (last.lines, column.lines):
            chains[-1].append(column)
        else:
            chains.append([column])
    is_sure = True
    for chain in chains:
        if len(chain) % 2 and len(chain) > 1:
            are_labels = chain[0] is columns[0] and not has_figures(chain[0]) and chain[0].lines != {0}
            is_sure &= are_labels or not any(map(has_figures, chain))
            gaps = [other.left - one.right for one, other in pairwise(chain)]
            del chain[0 if are_labels or gaps[0] > gaps[-1] else -1]
        for one, other in zip(chain[::2], chain[1::2], strict=False):
            one.right, one.lines = other.right, one.lines | other.lines
            columns.remove(other)
    return is_sure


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
