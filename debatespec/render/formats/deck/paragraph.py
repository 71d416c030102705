"""A paragraph with its type settled: it can be measured, cut between lines, and written as DrawingML."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from xml.sax.saxutils import escape, quoteattr

from debatespec.render.document.direction import is_right_to_left
from debatespec.render.document.tree import Align, Inlines, Span, span_text
from debatespec.render.formats.deck.geometry import emu
from debatespec.render.formats.deck.measure import Measured, line_starts, measured
from debatespec.render.formats.deck.palette import Palette

LINE_HEIGHT = 1.2
# Past this point in Unicode's order a script needs a fallback font, and those have taller lines.
_TALL_FROM, _TALL_LINE_HEIGHT = "\u2600", 1.3
_ALIGN = {"left": "l", "center": "ctr", "right": "r"}
# Without it a link takes the theme's colour, whatever its ground.
_OWN_LINK_COLOUR = (
    '<a:extLst><a:ext uri="{A12FA001-AC4F-418D-AE19-62706E023703}"><ahyp:hlinkClr val="tx" '
    'xmlns:ahyp="http://schemas.microsoft.com/office/drawing/2018/hyperlinkcolor"/></a:ext></a:extLst>'
)
Linker = Callable[[str], str]  # an address to its relationship id


@dataclass(frozen=True)
class SlideParagraph:
    spans: Inlines
    size: float
    allowance: float
    tone: str | None = None
    bold: bool = False
    space_before: float = 0
    align: Align = "left"
    level: int = 0
    indent: float = 0
    marker: str | int | None = None  # a bullet, or an item's number
    hanging: float = 0
    is_heading: bool = False
    is_label: bool = False  # in spaced capitals

    @cached_property
    def text(self) -> str:
        return span_text(self.spans)

    @cached_property
    def _measures(self) -> Measured:
        runs = tuple((span.text, self.bold or span.bold, span.code) for span in self.spans)
        return measured(runs, self.is_label)

    @cached_property
    def _lines_by_width(self) -> dict[float, list[int]]:
        return {}

    @cached_property
    def line_height(self) -> float:
        return self.size * (_TALL_LINE_HEIGHT if max(self.text, default="") >= _TALL_FROM else LINE_HEIGHT)

    def lines(self, width: float) -> list[int]:
        if width not in self._lines_by_width:
            room = (width - self.indent) / (self.size * self.allowance)
            self._lines_by_width[width] = line_starts(self.text, self._measures, room)
        return self._lines_by_width[width]

    def height(self, width: float) -> float:
        return len(self.lines(width)) * self.line_height

    def widths(self) -> tuple[float, float]:
        """Of its longest word, and of its longest line where nothing wraps."""
        _, word, longest = self._measures
        scale = self.size * self.allowance
        return self.indent + word * scale + 1, self.indent + longest * scale + 1

    def cut(self, width: float, line: int) -> tuple["SlideParagraph", "SlideParagraph"]:
        offset = self.lines(width)[line]
        end = offset - (self.text[offset - 1] == "\n")
        rest = replace(self, spans=_slice(self.spans, offset, len(self.text)), marker=None, hanging=0)
        return replace(self, spans=_slice(self.spans, 0, end)), rest

    def inverted(self) -> "SlideParagraph":
        """For a solid ground, on which no tone would read."""
        return replace(self, tone="inverse", spans=tuple(replace(span, tone=None) for span in self.spans))

    def broken(self) -> list["SlideParagraph"]:
        """A paragraph for each stretch between line breaks."""
        if "\n" not in self.text:
            return [self]
        stretches = re.finditer("^.*$", self.text, re.MULTILINE)
        return [replace(self, spans=_slice(self.spans, *match.span())) for match in stretches]

    def xml(self, palette: Palette, link: Linker, is_first: bool) -> str:
        backwards = is_right_to_left(self.text)
        align = "r" if backwards and self.align == "left" else _ALIGN[self.align]
        before = 0 if is_first else round(self.space_before * 100)
        runs = "".join(self._run(span, palette, link) for span in self.spans)
        return (
            f'<a:p><a:pPr marL="{emu(self.indent)}" lvl="{self.level}" indent="{-emu(self.hanging)}" '
            f'algn="{align}" rtl="{backwards:d}" hangingPunct="0"><a:lnSpc><a:spcPct val="100000"/></a:lnSpc>'
            f'<a:spcBef><a:spcPts val="{before}"/></a:spcBef><a:spcAft><a:spcPts val="0"/></a:spcAft>'
            f'{self._marker(palette)}</a:pPr>{runs}<a:endParaRPr sz="{round(self.size * 100)}"/></a:p>'
        )

    def _marker(self, palette: Palette) -> str:
        if self.marker is None:
            return "<a:buNone/>"
        colour = palette.text_fill("inverse" if self.tone == "inverse" else "accent").replace(
            "solidFill", "buClr"
        )
        if isinstance(self.marker, str):
            return f'{colour}<a:buFont typeface="Arial"/><a:buChar char="{self.marker}"/>'
        return f'{colour}<a:buFontTx/><a:buAutoNum type="arabicPeriod" startAt="{self.marker}"/>'

    def _run(self, span: Span, palette: Palette, link: Linker) -> str:
        tone = span.tone or self.tone or ("accent" if span.url else "text")
        settings = f'sz="{round(self.size * 100)}" b="{self.bold or span.bold:d}"'
        settings += ' i="1"' * span.italic + ' strike="sngStrike"' * span.strike
        settings += ' baseline="30000"' * bool(span.sources)
        settings += ' cap="all" spc="60"' * self.is_label
        style = (
            f"<a:rPr {settings}>{palette.text_fill(tone)}"
            + (f"<a:latin typeface={quoteattr(palette.theme.mono_font)}/>" if span.code else "")
            + (f'<a:hlinkClick r:id="{link(span.url)}">{_OWN_LINK_COLOUR}</a:hlinkClick>' if span.url else "")
            + "</a:rPr>"
        )
        lines = (
            f"<a:r>{style}<a:t>{escape(line)}</a:t></a:r>" * bool(line) for line in span.text.split("\n")
        )
        return f"<a:br><a:rPr {settings}/></a:br>".join(lines)


def _slice(spans: Inlines, start: int, end: int) -> Inlines:
    kept, offset = [], 0
    for span in spans:
        if text := span.text[max(start - offset, 0) : max(end - offset, 0)]:
            kept.append(replace(span, text=text))
        offset += len(span.text)
    return tuple(kept)
