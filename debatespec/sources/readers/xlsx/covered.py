"""The cells that a shape lies over: a black bar, or a filled box."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from debatespec.base import limits
from debatespec.sources.readers import paint
from debatespec.sources.readers.blocks import too_large
from debatespec.sources.readers.drawing import Palette, is_bar, is_hidden, is_upright_rectangle
from debatespec.sources.readers.office import outermost
from debatespec.sources.readers.xlsx.layout import CHARACTER, Layout, Sizes

_NARROWEST = 2 * CHARACTER  # a bar that is drawn by hand overhangs its cell by less
_NEARLY_ALL = 0.9

Merged = Sequence[tuple[list[int], list[int]]]  # the rows and the columns of each


class _Stretch(NamedTuple):
    start: float
    end: float

    @property
    def length(self) -> float:
        return self.end - self.start

    def shared(self, other: "_Stretch") -> float:
        return min(self.end, other.end) - max(self.start, other.start)


class _Cover(NamedTuple):
    down: _Stretch
    across: _Stretch
    is_bar: bool


def covered_cells(
    drawing: Element, palette: Palette, layout: Layout, cells: Mapping[int, Mapping[int, str]], merged: Merged
) -> dict[tuple[int, int], str]:
    """By row and column, what a person sees in place of each."""
    ends = {(rows[0], columns[0]): (rows[-1], columns[-1]) for rows, columns in merged}
    tall = {row for (row, _), (last, _) in ends.items() if last > row and row in cells}
    seen: dict[tuple[int, int], str] = {}
    rows, room = sorted(cells), limits.WORKBOOK_AREA
    for cover in _covers(drawing, palette, layout):
        first, end = (bisect_left(rows, edge, key=layout.rows.start) for edge in cover.down)
        level = tall.union(rows[max(first - 1, 0) : end])
        if (room := room - sum(len(cells[row]) + 1 for row in level)) < 0:
            raise too_large(f"{limits.WORKBOOK_AREA:,} cells in the rows that its shapes cross")
        for row in level:
            for column, text in cells[row].items():
                last_row, last_column = ends.get((row, column), (row, column))
                down = _Stretch(layout.rows.start(row), layout.rows.start(last_row + 1))
                across = _Stretch(layout.columns.start(column), layout.columns.start(last_column + 1))
                if not cover.is_bar:
                    sides = ((cover.down, down), (cover.across, across))
                    if all(ours.shared(theirs) >= _NEARLY_ALL * theirs.length for ours, theirs in sides):
                        seen.setdefault((row, column), "")
                    continue
                if last_column + 1 not in cells[row]:  # long text runs on over empty cells
                    across = _Stretch(across.start, max(across.end, across.start + len(text) * CHARACTER))
                is_level = 2 * cover.down.shared(down) > min(down.length, cover.down.length)
                if is_level and cover.across.shared(across) >= min(_NARROWEST, across.length / 2):
                    seen[row, column] = paint.BLACKED_OUT
    return seen


def _covers(drawing: Element, palette: Palette, layout: Layout) -> Iterator[_Cover]:
    for anchor in outermost(drawing, "twoCellAnchor", "oneCellAnchor", "absoluteAnchor"):
        shape = anchor.find("sp")
        if shape is None or is_hidden(shape) or not is_upright_rectangle(shape):
            continue
        if fill := palette.fill_of_shape([shape]):
            down = _stretch(anchor, layout.rows, "row", "y")
            yield _Cover(down, _stretch(anchor, layout.columns, "col", "x"), is_bar(shape, fill, down.length))


def _stretch(anchor: Element, sizes: Sizes, line: str, axis: str) -> _Stretch:
    """An anchor starts at a cell or a position, and ends at a cell or has a size."""

    def edge(end: str) -> float:
        number, offset = (int(anchor.findtext(f"{end}/{each}", "0")) for each in (line, f"{line}Off"))
        return sizes.start(number + 1) + offset

    position, size = anchor.find("pos"), anchor.find("ext")
    start = edge("from") if position is None else int(position.get(axis, 0))
    return _Stretch(start, edge("to") if size is None else start + int(size.get(f"c{axis}", 0)))
