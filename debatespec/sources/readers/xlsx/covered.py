"""The cells that a shape lies over: a black bar, or a filled box."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple
from xml.etree.ElementTree import Element

from debatespec.sources.readers import paint
from debatespec.sources.readers.drawing import Palette, is_bar, is_hidden, is_upright_rectangle
from debatespec.sources.readers.xlsx.layout import CHARACTER, Layout

_MOST_SHAPES = 300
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
    rows: range
    down: _Stretch
    across: _Stretch
    is_bar: bool


def covered_cells(
    drawing: Element, palette: Palette, layout: Layout, cells: Mapping[int, Mapping[int, str]], merged: Merged
) -> dict[tuple[int, int], str]:
    """By row and column, what a person sees in place of each."""
    ends = {(rows[0], columns[0]): (rows[-1], columns[-1]) for rows, columns in merged}
    tall = {row for (row, _), (last, _) in ends.items() if last > row}
    seen: dict[tuple[int, int], str] = {}
    for cover in islice(_covers(drawing, palette, layout), _MOST_SHAPES):
        for row in (each for each in cells if each in cover.rows or each in tall):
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
    for anchor in drawing.iter("twoCellAnchor"):
        shape = anchor.find("sp")
        if shape is None or is_hidden(shape) or not is_upright_rectangle(shape):
            continue
        if not (fill := palette.fill_of_shape([shape])):
            continue
        (top, down_from), (bottom, down_to), (left, across_from), (right, across_to) = (
            (int(anchor.findtext(f"{end}/{line}", "0")) + 1, int(anchor.findtext(f"{end}/{line}Off", "0")))
            for line in ("row", "col")
            for end in ("from", "to")
        )
        down = _Stretch(layout.rows.start(top) + down_from, layout.rows.start(bottom) + down_to)
        across = _Stretch(layout.columns.start(left) + across_from, layout.columns.start(right) + across_to)
        yield _Cover(range(top, bottom + 1), down, across, is_bar(shape, fill, down.length))
