"""Tells a file in which only cited numbers have changed from one with an ordinary edit.

A cited number is one from which a figure or an input was read, and on which no mark rests.
"""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from debatespec.base.text import fold
from debatespec.figures.formulas.cited_numbers import Span, follow
from debatespec.result import Decision
from debatespec.result.comparison import MARKS, DeclaredTable
from debatespec.result.formulas import WorkbookCell
from debatespec.sources.cutting import cut

_MASK = "\0"
_cut = lru_cache(maxsize=4)(cut)


class Renumbering:
    def __init__(
        self, points: Sequence[Decision], debated: Mapping[str, str], tables: Iterable[DeclaredTable]
    ) -> None:
        """`debated` has the text of each file as the seats read it."""
        cells = [
            cell for point in points for each in point.comparison.values() for cell in each.cells.values()
        ]
        self._debated = debated
        self._marks = [cell.quotation for cell in cells if cell.value in MARKS and cell.quotation]
        # The ends of a range, say, which code cannot work out again.
        fixed = {number for cell in cells if not cell.arithmetic for number in cell.numbers}
        self._numbers = {number for cell in cells for number in cell.numbers} - fixed
        self._workbook_cells = [cell for table in tables for cell in _workbook_cells(table)]

    def is_all(self, path: str, before: str, after: str) -> bool:
        """Whether two versions of a file differ in cited numbers alone."""
        return path in self._debated and self._other_words(path, before) == self._other_words(path, after)

    def _other_words(self, path: str, text: str) -> list[str]:
        debated = self._debated[path]
        own = (each for each in self._numbers if each.file == path)
        cited = [each for each in own if not self._bears_a_mark(path, (each.start, each.end))]
        spans = [each.span for each in follow(cited, path, debated, text).values()]
        for cell in self._workbook_cells:
            if posixpath.normpath(cell.file.replace("\\", "/")) == path:
                then, now = _span_of(cell, debated), _span_of(cell, text)
                spans += [now] if then and now and not self._bears_a_mark(path, then) else []
        return _without(text, spans)

    def _bears_a_mark(self, path: str, span: Span) -> bool:
        """A mark rests on all of its sentence. Of a table's row, it rests on the cells that were quoted."""
        if not (marks := [each for each in self._marks if each.file == path]):
            return False
        text = self._debated[path]
        number = re.compile(rf"(?<![\d.]){re.escape(text[slice(*span)].strip())}(?!\.?\d)")
        return any(
            number.search(mark.text if passage.separator else mark.words)
            for passage in _cut(path, text)
            if passage.start <= span[0] < passage.start + len(passage.text)
            for mark in marks
            if passage.line <= (mark.line or 0) <= passage.last_line
        )


def _workbook_cells(table: DeclaredTable) -> Iterator[WorkbookCell]:
    for each in table.inputs:
        if each.file and each.place:
            yield WorkbookCell(file=each.file, place=each.place)
    for cells in table.fact_cells.values():
        yield from cells.values()


def _span_of(cell: WorkbookCell, text: str) -> Span | None:
    """Where a workbook's text has the cell that an input or a fact names."""
    if not (address := cell.address):
        return None
    sheet, column, row = address
    offset, letters, is_on_sheet = 0, [], False
    for line in text.split("\n"):
        cells = list(re.finditer(r"(?:\\\||[^|])+", line))
        labels = [each[0].strip() for each in cells]
        if line.startswith("## Sheet: "):
            is_on_sheet = not sheet or fold(line.removeprefix("## Sheet: ")) == fold(sheet)
        elif line.startswith("| Row |"):
            letters = labels
        elif is_on_sheet and labels[:1] == [str(row)] and column in letters[: len(cells)]:
            start, end = cells[letters.index(column)].span()
            return offset + start, offset + end
        offset += len(line) + 1
    return None


def _without(text: str, spans: Sequence[Span]) -> list[str]:
    """The lines less those spans. A number that grows may push a table's columns along, which is no edit."""
    pieces, position = [], 0
    for start, end in sorted(spans):
        if start >= position:
            pieces += [text[position:start], _MASK]
        position = max(position, end)
    lines = "".join([*pieces, text[position:]]).rstrip().split("\n")
    return [" ".join(line.split()) if _MASK in line else line.rstrip() for line in lines]
