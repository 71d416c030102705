"""Native tables: their rows' heights, their shading, and a repeated header where they continue."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from debatespec.base.text import listing, plural, shorten
from debatespec.render.formats.deck.column_widths import (
    CELL_MARGIN,
    Row,
    column_needs,
    matrix_widths,
    shared_widths,
)
from debatespec.render.formats.deck.directives import TableArguments
from debatespec.render.formats.deck.elements import SlideElement, Split
from debatespec.render.formats.deck.geometry import Box, emu
from debatespec.render.formats.deck.shapes import ShapeWriter
from debatespec.render.formats.deck.text import Text

_UNSTYLED = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"
_NO_BORDER = ' w="0"><a:noFill/>'


@dataclass
class SlideTable(SlideElement):
    header: Row  # left out where all its cells are empty
    rows: Sequence[Row]
    given: TableArguments
    padding: float  # above and below a cell's text
    tallest: float  # the room on a slide
    # Shared with the parts that it is split into, so their columns line up.
    _widths: dict[float, list[float]] = field(default_factory=dict)

    @property
    def _header_rows(self) -> list[Row]:
        return [self.header] if any(one.text for cell in self.header for one in cell.paragraphs) else []

    def widths(self, width: float) -> list[float]:
        if width not in self._widths:
            least, most = column_needs([self.header, *self.rows])
            if weights := self.given.widths:
                most = [max(low, width * own / sum(weights)) for low, own in zip(least, weights, strict=True)]
            if self.given.style == "numbered":
                self._widths[width] = [most[0], *shared_widths(width - most[0], least[1:], most[1:])]
            else:
                share = matrix_widths if self.given.style == "matrix" else shared_widths
                self._widths[width] = share(width, least, most)
        return self._widths[width]

    def least_width(self) -> float:
        needs = zip(*column_needs([self.header, *self.rows]), strict=True)
        return sum(max(low, min(high, 190)) for low, high in needs)

    def _row_height(self, row: Row, width: float) -> float:
        cells = zip(row, self.widths(width), strict=True)
        return max(cell.height(own - 2 * CELL_MARGIN) for cell, own in cells) + 2 * self.padding

    def height(self, width: float) -> float:
        return sum(self._row_height(row, width) for row in (*self._header_rows, *self.rows))

    def stretch(self, width: float) -> float:
        return 2.6 * self.header[-1].paragraphs[0].size * len(self.rows)

    def split(self, width: float, room: float, must: bool) -> Split:
        if not must and self.given.style == "matrix" and self.height(width) <= self.tallest:
            return None, self
        room -= sum(self._row_height(row, width) for row in self._header_rows)
        count = 0
        while count < len(self.rows) and (height := self._row_height(self.rows[count], width)) <= room:
            room -= height
            count += 1
        if not must and (count := min(count, len(self.rows) - 2)) < 2:
            return None, self
        head, tail = list(self.rows[:count]), list(self.rows[count:])
        if not head and tail:
            top, bottom = self._cut_row(tail[0], width, room)
            head, tail = [top], [*bottom, *tail[1:]]
        first = replace(self, rows=head, given=self.given.model_copy(update={"total": False}))
        return first, replace(self, rows=tail) if tail else None

    def _cut_row(self, row: Row, width: float, room: float) -> tuple[Row, list[Row]]:
        """A row that is taller than a slide."""
        cells = zip(row, self.widths(width), strict=True)
        cuts = [cell.cut(own - 2 * CELL_MARGIN, room - 2 * self.padding, must=True) for cell, own in cells]
        rest = [Text(tail or [replace(head[0], spans=())]) for head, tail in cuts]
        return [Text(head) for head, _ in cuts], [rest] if any(tail for _, tail in cuts) else []

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        rows, headers = [*self._header_rows, *self.rows], len(self._header_rows)
        spare = max(min(box.height - self.height(box.width), self.stretch(box.width)), 0)
        for_header = min(spare / (len(rows) or 1), 8) * headers
        extras = [for_header] * headers + [(spare - for_header) / (len(self.rows) or 1)] * len(self.rows)
        heights = [self._row_height(row, box.width) + extra for row, extra in zip(rows, extras, strict=True)]
        body = "".join(
            f'<a:tr h="{emu(heights[index])}">'
            + "".join(self._cell(shapes, row, index - headers, n, extras[index]) for n in range(len(row)))
            + "</a:tr>"
            for index, row in enumerate(rows)
        )
        columns = "".join(f'<a:gridCol w="{emu(own)}"/>' for own in self.widths(box.width))
        shapes.table(
            box._replace(height=sum(heights)),
            f'<a:tbl><a:tblPr firstRow="{headers}" lastRow="{self.given.total:d}"><a:tableStyleId>{_UNSTYLED}'
            f"</a:tableStyleId></a:tblPr><a:tblGrid>{columns}</a:tblGrid>{body}</a:tbl>",
            self.given.alt or self._description(shapes.subject),
        )

    def _cell(self, shapes: ShapeWriter, row: Row, index: int, column: int, extra: float) -> str:
        """The header's index is -1."""
        palette, paragraphs, shade = shapes.palette, row[column].paragraphs, _shade(row[column])
        fill = (
            palette.tint(shade, 5 if shade in ("muted", "primary") else 12)
            if shade and index >= 0
            else "<a:noFill/>"
        )
        if column + 1 == self.given.highlight and index < 0:
            fill, paragraphs = palette.text_fill("primary"), [one.inverted() for one in paragraphs]
        elif not shade and (column + 1 == self.given.highlight or _shade(row[0]) == "chosen"):
            fill = palette.tint("chosen", 6 if self.given.highlight else 12)
        sides = {
            "L": self._line_before(shapes, column),
            "R": self._line_before(shapes, column + 1),
            "T": self._line_above(shapes, index, column),
            "B": self._line_above(shapes, index + 1, column),
        }
        # Lists side by side start level with each other.
        has_lists = sum(any(one.marker for one in cell.paragraphs) for cell in row) > 1
        anchor = "t" if has_lists else "b" if index < 0 and not self.given.highlight else "ctr"
        top = self.padding + extra / 2 * has_lists
        return (
            f"<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{shapes.paragraphs(paragraphs)}</a:txBody>"
            f'<a:tcPr marL="{emu(CELL_MARGIN)}" marR="{emu(CELL_MARGIN)}" marT="{emu(top)}" '
            f'marB="{emu(self.padding)}" anchor="{anchor}">'
            + "".join(f"<a:ln{side}{line}</a:ln{side}>" for side, line in sides.items())
            + f"{fill}</a:tcPr></a:tc>"
        )

    def _line_before(self, shapes: ShapeWriter, column: int) -> str:
        if self.given.style != "matrix" or not self.given.highlight:
            return _NO_BORDER
        is_outline = self.given.highlight in (column, column + 1)
        return _border(shapes.palette.text_fill("primary"), 1.5) if is_outline else _NO_BORDER

    def _line_above(self, shapes: ShapeWriter, index: int, column: int) -> str:
        is_outer = index in (0, len(self.rows))
        if index < 0 or (is_outer and not self._header_rows):
            return _NO_BORDER
        closes_outline = is_outer and self.given.style == "matrix" and column + 1 == self.given.highlight
        if index == 0 or closes_outline or (self.given.total and index == len(self.rows) - 1):
            return _border(shapes.palette.text_fill("primary"), 1.5)
        return _border(shapes.palette.rule, 0.5)

    def _description(self, subject: str) -> str:
        names = listing(
            shorten(cell.paragraphs[0].text, 60) for cell in self.header if cell.paragraphs[0].text
        )
        columns = f" with the columns {names}" if names else ""
        return f"{subject}: a table of {plural(len(self.rows), 'row')}{columns}."


def _border(fill: str, weight: float) -> str:
    return f' w="{emu(weight)}">{fill}'


def _shade(cell: Text) -> str | None:
    """A cell that starts in bold and in a tone is shaded in that tone, unless a sentence runs on from it."""
    spans = cell.paragraphs[0].spans
    is_label = spans and spans[0].bold and not (spans[0].text.endswith(".") and spans[1:])
    return spans[0].tone if is_label and spans[0].tone != "text" else None
