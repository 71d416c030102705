"""Native tables: column widths from their text, and a repeated header where they continue."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from debatespec.render.formats.deck.elements import SlideElement, Split
from debatespec.render.formats.deck.geometry import Box, emu
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.shapes import ShapeWriter
from debatespec.render.formats.deck.text import Text
from debatespec.text import listing, plural, shorten

_ACROSS, _DOWN = 7, 4
_LONG_WORD = 150  # a longer one is broken rather than given the room
_SQUEEZED = 100
_UNSTYLED = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"
Row = Sequence[Text]


@dataclass
class SlideTable(SlideElement):
    header: Row
    rows: Sequence[Row]
    weights: Sequence[float] = ()  # a template's own proportions
    has_total: bool = False
    alt: str = ""
    # Shared with the parts that it is split into, so their columns line up.
    _widths: dict[float, list[float]] = field(default_factory=dict)

    def needs(self) -> tuple[list[float], list[float]]:
        """For each column, the width of its longest word and the width at which nothing wraps."""
        columns = [
            [para.widths() for cell in column for para in cell.paras]
            for column in zip(self.header, *self.rows, strict=True)
        ]
        # A word broken in two looks worse than a line that wraps, so words get a little more room.
        least = [min(max(word for word, _ in column) * 1.06, _LONG_WORD) + 2 * _ACROSS for column in columns]
        lines = (max(line for _, line in column) + 2 * _ACROSS for column in columns)
        return least, [max(pair) for pair in zip(least, lines, strict=True)]

    def widths(self, width: float) -> list[float]:
        if width not in self._widths:
            least, most = self.needs()
            if self.weights:
                most = [
                    max(low, width * w / sum(self.weights))
                    for low, w in zip(least, self.weights, strict=True)
                ]
            self._widths[width] = _share(width, least, most)
        return self._widths[width]

    def least_width(self) -> float:
        return sum(max(low, min(high, 190)) for low, high in zip(*self.needs(), strict=True))

    def _row_height(self, row: Row, width: float) -> float:
        cells = zip(row, self.widths(width), strict=True)
        return max(cell.height(own - 2 * _ACROSS) for cell, own in cells) + 2 * _DOWN

    def height(self, width: float) -> float:
        return sum(self._row_height(row, width) for row in (self.header, *self.rows))

    def stretch(self, width: float) -> float:
        return (16 if self.header[0].paras[0].size < 14 else 38) * len(self.rows)

    def split(self, width: float, room: float, must: bool) -> Split:
        room -= self._row_height(self.header, width)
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
        return replace(self, rows=head, has_total=False), replace(self, rows=tail) if tail else None

    def _cut_row(self, row: Row, width: float, room: float) -> tuple[Row, list[Row]]:
        """A row that is taller than a slide."""
        cells = zip(row, self.widths(width), strict=True)
        cuts = [cell.cut(own - 2 * _ACROSS, room - 2 * _DOWN, must=True) for cell, own in cells]
        rest = [Text(tail or [replace(head[0], spans=())]) for head, tail in cuts]
        return [Text(head) for head, _ in cuts], [rest] if any(tail for _, tail in cuts) else []

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        extra = min(box.height - self.height(box.width), self.stretch(box.width))
        heights = [self._row_height(row, box.width) + max(extra, 0) / len(self.rows) for row in self.rows]
        heights.insert(0, self._row_height(self.header, box.width))
        strong, faint = _border(shapes.palette.text_fill("primary"), 1.25), _border(shapes.palette.rule, 0.5)
        lines = [_NO_BORDER, strong, *[faint] * len(self.rows)]
        if self.has_total:
            lines[-2] = strong
        rows = "".join(
            f'<a:tr h="{emu(height)}">'
            + "".join(_cell(shapes, cell, lines[index], lines[index + 1], not index) for cell in row)
            + "</a:tr>"
            for index, (row, height) in enumerate(zip((self.header, *self.rows), heights, strict=True))
        )
        columns = "".join(f'<a:gridCol w="{emu(own)}"/>' for own in self.widths(box.width))
        shapes.table(
            box._replace(height=sum(heights)),
            f'<a:tbl><a:tblPr firstRow="1" lastRow="{self.has_total:d}"><a:tableStyleId>{_UNSTYLED}'
            f"</a:tableStyleId></a:tblPr><a:tblGrid>{columns}</a:tblGrid>{rows}</a:tbl>",
            self.alt or self._description(shapes.subject),
        )

    def _description(self, subject: str) -> str:
        names = listing(shorten(cell.paras[0].text, 60) for cell in self.header if cell.paras[0].text)
        return f"{subject}: a table of {plural(len(self.rows), 'row')} with the columns {names}."


def column_groups(header: Row, rows: Sequence[Row], width: float) -> list[list[int]]:
    """Columns that do not fit go on in another table, beside the first column again."""
    least = [min(own, _SQUEEZED) for own in SlideTable(header, rows).needs()[0]]
    groups = [[0]]
    for index in range(1, len(header)):
        if len(groups[-1]) > 1 and sum(least[shown] for shown in (*groups[-1], index)) > width:
            groups.append([0])
        groups[-1].append(index)
    return groups


def _share(width: float, least: list[float], most: list[float]) -> list[float]:
    """Short columns get all they need. Long ones share the rest, the longer a little more."""
    if sum(most) <= width:
        return [high + (width - sum(most)) * (high / sum(most) + 1 / len(most)) / 2 for high in most]
    if sum(least) >= width:
        return [low * width / sum(least) for low in least]

    def at(scale: float) -> list[float]:
        return [max(low, min(high, scale * high**0.6)) for low, high in zip(least, most, strict=True)]

    below, above = 0.0, width
    for _ in range(24):
        middle = (below + above) / 2
        below, above = (below, middle) if sum(at(middle)) > width else (middle, above)
    return at(below)


_NO_BORDER = ' w="0"><a:noFill/>'


def _border(fill: str, weight: float) -> str:
    return f' w="{emu(weight)}">{fill}'


def _shade(para: SlideParagraph) -> str | None:
    """A cell that starts in bold and in a tone is shaded in that tone."""
    first = para.spans[0] if para.spans else None
    return first.tone if first and first.bold else None


def _cell(shapes: ShapeWriter, cell: Text, top: str, bottom: str, is_header: bool) -> str:
    sides = {"L": _NO_BORDER, "R": _NO_BORDER, "T": top, "B": bottom}
    borders = "".join(f"<a:ln{side}{line}</a:ln{side}>" for side, line in sides.items())
    shade = None if is_header else _shade(cell.paras[0])
    paras = [replace(para, tone=para.tone or "text") for para in cell.paras]
    return (
        f"<a:tc><a:txBody><a:bodyPr/><a:lstStyle/>{shapes.paragraphs(paras)}</a:txBody>"
        f'<a:tcPr marL="{emu(_ACROSS)}" marR="{emu(_ACROSS)}" marT="{emu(_DOWN)}" marB="{emu(_DOWN)}" '
        f'anchor="{"b" if is_header else "ctr"}">{borders}'
        f"{shapes.palette.tint(shade) if shade else '<a:noFill/>'}</a:tcPr></a:tc>"
    )
