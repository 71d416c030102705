"""Puts a slide's boxes in the order in which they stand. The file has them in the order of their making."""

from collections.abc import Iterator
from typing import NamedTuple

from debatespec.sources.readers import markdown
from debatespec.sources.readers.pptx.shapes import MOST_COMPARED, Box

_ACROSS, _DOWN = 0, 1
_LONGEST_CELL = 80


class Placed(NamedTuple):
    box: Box
    text: str

    def span(self, axis: int) -> tuple[float, float]:
        """Less its edges, since the frames of neighbours often overlap a little."""
        start, end = self.box[axis], self.box[axis + 2]
        return start + 0.12 * (end - start), end - 0.12 * (end - start)

    @property
    def is_short(self) -> bool:
        return len(self.text) <= _LONGEST_CELL and self.text.count("\n") < 2 and "| --- |" not in self.text


def in_order(boxes: list[Placed]) -> Iterator[str]:
    bands = _split(boxes, _DOWN)
    if len(boxes) > MOST_COMPARED or len(bands) == len(_split(boxes, _ACROSS)) == 1:
        yield from (each.text for each in sorted(boxes, key=lambda each: (each.box.top, each.box.left)))
        return
    while bands:
        rows = [bands.pop(0)]
        while bands and _continues(rows, bands[0]):
            rows.append(bands.pop(0))
        yield from _side_by_side(rows)


def _split(boxes: list[Placed], axis: int) -> list[list[Placed]]:
    """The groups that clear gaps along an axis set apart."""
    groups: list[list[Placed]] = []
    reached = 0.0
    for each in sorted(boxes, key=lambda each: each.span(axis)[0]):
        start, end = each.span(axis)
        if not groups or start > reached:
            groups.append([])
            reached = end
        groups[-1].append(each)
        reached = max(reached, end)
    return groups


def _continues(rows: list[list[Placed]], band: list[Placed]) -> bool:
    """Whether a band of boxes stands in the columns of those above it."""
    above = [each for row in rows for each in row]
    columns, together = len(_split(above, _ACROSS)), len(_split(above + band, _ACROSS))
    if len(band) > 1:
        return together >= columns > 1
    gap = band[0].box.top - max(each.box.bottom for each in above)
    return together == columns > 1 and gap < max(each.box.bottom - each.box.top for each in rows[-1] + band)


def _side_by_side(rows: list[list[Placed]]) -> Iterator[str]:
    columns = _split([each for row in rows for each in row], _ACROSS)
    grid = [[[each for each in row if each in column] for column in columns] for row in rows]
    is_grid = len(rows) > 1 and all(len(cell) < 2 for row in grid for cell in row)
    if is_grid and all(each.is_short for row in rows for each in row):
        # Labels may head the columns or lead the rows. A table is true to both.
        yield markdown.table([cell[0].text if cell else "" for cell in row] for row in grid)
        return
    has_row_labels = all(each.is_short for each in columns[0]) and not all(each.is_short for each in rows[0])
    for group in rows if is_grid and has_row_labels else columns:
        yield from in_order(group)
