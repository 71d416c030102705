"""A cell's text as its font, its fill and its number format show it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import range_boundaries

from debatespec.sources.readers import markdown, paint, symbols
from debatespec.sources.readers.drawing import Palette
from debatespec.sources.readers.number_formats import colour_name, shown, written
from debatespec.sources.readers.paint import Paint
from debatespec.sources.readers.xlsx.layout import LAST_COLUMN, LAST_ROW

_THEME = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)), "hlink", "folHlink")
_FORMAT_COLOURS = {"white": paint.WHITE, "color2": paint.WHITE, "black": paint.BLACK, "color1": paint.BLACK}
_MOST_RANGES = 200
_SHOWS_NOTHING = re.compile(r'(?:;|""| )*;(?:;|""| )*')


class _Style(NamedTuple):
    code: str
    font: Any
    ink: Paint
    ground: Paint


class CellText:
    """`restyled` are the ranges where a rule or a table's style may give other colours than a cell's own."""

    def __init__(self, book: Any, palette: Palette, restyled: Sequence[str], *, has_picture: bool) -> None:
        self._indexed, self._palette = book._colors, palette
        self._sheet = None if has_picture else paint.WHITE
        self._restyled = [range_boundaries(each) for each in restyled]
        self._styles: dict[int, _Style] = {}
        self.hidden: set[tuple[int, int]] = set()  # the cells whose text, or some of it, is not shown

    def of(self, cell: Any, formula: str | None) -> str:
        """`formula` is one whose result was never worked out."""
        if (style := self._styles.get(cell._style_id)) is None:
            font = cell.font
            style = _Style(cell.number_format, font, self._colour(font.color), self._ground(cell.fill))
            self._styles[cell._style_id] = style
        if isinstance(cell.value, CellRichText) and shown("x", style.code):
            return markdown.marked(self._runs(cell, style)).strip()
        text, ink = "" if cell.value is None else written(cell.value, style.code).strip(), style.ink
        if formula and not _SHOWS_NOTHING.fullmatch(style.code):
            text = f"{text} (={formula})" if text else f"={formula}"
        if not text and cell.value and str(cell.value).strip():
            self.hidden.add((cell.row, cell.column))
        if "[" in style.code and (name := colour_name(cell.value, style.code)):
            ink = _FORMAT_COLOURS.get(name)
        text = self._seen(cell, text, style.font.name, style.font.sz, ink, style.ground).strip()
        return markdown.struck(text) if style.font.strike else text

    def _runs(self, cell: Any, style: _Style) -> Iterator[markdown.Run]:
        for part in cell.value:
            is_plain = isinstance(part, str)
            font, name = (style.font, style.font.name) if is_plain else (part.font, part.font.rFont)
            text = self._seen(cell, str(part), name, font.sz, self._colour(font.color), style.ground)
            yield markdown.Run(text, bool(font.strike), font.vertAlign == "superscript")

    def _seen(
        self, cell: Any, text: str, font: str | None, size: float | None, ink: Paint, ground: Paint
    ) -> str:
        is_tiny = bool(size and size <= paint.LARGEST_UNSEEN_POINTS)
        if text.strip() and (is_tiny or (paint.is_unseen(ink, ground) and not self._is_restyled(cell))):
            self.hidden.add((cell.row, cell.column))
            return paint.in_place_of(text, ground)
        return symbols.in_font(text, font)

    def _is_restyled(self, cell: Any) -> bool:
        return len(self._restyled) > _MOST_RANGES or any(
            (left or 1) <= cell.column <= (right or LAST_COLUMN)
            and (top or 1) <= cell.row <= (bottom or LAST_ROW)
            for left, top, right, bottom in self._restyled
        )

    def _ground(self, fill: Any) -> Paint:
        pattern = getattr(fill, "patternType", "gradient")
        return self._sheet if pattern is None else self._colour(fill.fgColor) if pattern == "solid" else None

    def _colour(self, colour: Any) -> Paint:
        if colour is None or colour.type == "auto":
            return paint.BLACK
        if colour.type == "rgb":
            plain = paint.from_hex(colour.rgb[-6:])
        elif colour.type == "theme":
            plain = (
                self._palette.scheme.get(_THEME[colour.theme]) if 0 <= colour.theme < len(_THEME) else None
            )
        else:
            is_listed = 0 <= colour.indexed < len(self._indexed)
            plain = paint.from_hex(self._indexed[colour.indexed][-6:]) if is_listed else None
        return paint.lightened(plain, 1 - abs(colour.tint), max(colour.tint, 0))
