"""Native bar charts, with their data in an embedded workbook so that they stay editable."""

import io
from dataclasses import dataclass
from typing import Any

import xlsxwriter
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION, XL_LEGEND_POSITION, XL_TICK_MARK
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from debatespec.render.formats.deck.directives import ChartArguments
from debatespec.render.formats.deck.elements import SlideElement
from debatespec.render.formats.deck.geometry import Box, emu
from debatespec.render.formats.deck.measure import advance
from debatespec.render.formats.deck.shapes import ShapeWriter
from debatespec.text import shorten

_TYPES = {
    "bar": XL_CHART_TYPE.BAR_CLUSTERED,
    "column": XL_CHART_TYPE.COLUMN_CLUSTERED,
    "stacked": XL_CHART_TYPE.COLUMN_STACKED,
}
_FORMATS = {"count": "General", "score": "0.00", "percent": "0%", "dollars": '[<0.1]"$"0.0000;"$"0.00'}
_LABEL_LENGTH = 52


class _Data(CategoryChartData):
    @property
    def xlsx_blob(self) -> bytes:
        """Labels as text: python-pptx would store one that starts with `=` as a formula."""
        saved = io.BytesIO()
        options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
        with xlsxwriter.Workbook(saved, options) as workbook:
            self._workbook_writer._populate_worksheet(workbook, workbook.add_worksheet())
        return saved.getvalue()


@dataclass
class SlideChart(SlideElement):
    data: ChartArguments
    tallest: float  # the room on a slide, under a subheading

    def height(self, width: float) -> float:
        legend = 18 * len(self.data.series) if len(self.data.series) > 1 else 0
        bars = 26 * len(self.data.labels) * len(self.data.series) + 24 if self.data.kind == "bar" else 170
        return min(bars + legend, self.tallest)

    def stretch(self, width: float) -> float:
        return 42 * len(self.data.labels) * len(self.data.series) if self.data.kind == "bar" else 140

    def least_width(self) -> float:
        return 500

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        data = self.data
        table: Any = _Data()  # type: ignore[no-untyped-call]
        table.categories = [shorten(category, _LABEL_LENGTH) for category in data.labels]
        for series in data.series:
            # In a stack, a nought would be a label with no bar.
            values = [value or None for value in series.numbers] if data.kind == "stacked" else series.numbers
            table.add_series(_legend_entry(series.words, box.width), values)
        box = box._replace(height=min(box.height, self.height(box.width) + self.stretch(box.width)))
        frame = shapes.slide.shapes.add_chart(_TYPES[data.kind], *map(emu, box), table)
        frame.element.nvGraphicFramePr.cNvPr.set(
            "descr", f"{data.title or shapes.subject}. {self._figures()}"
        )
        self._style_axes(frame.chart, shapes)
        self._style_bars(frame.chart.plots[0], shapes)

    def _figures(self) -> str:
        return " ".join(
            f"{series.words}: "
            + ", ".join(
                f"{category} {value:{'.0%' if self.data.unit == 'percent' else 'g'}}"
                for category, value in zip(self.data.labels, series.numbers, strict=True)
                if value is not None
            )
            + "."
            for series in self.data.series
        )

    def _style_axes(self, chart: Any, shapes: ShapeWriter) -> None:
        chart.has_title = False
        chart.font.size = Pt(12)
        chart.font._element.insert(0, _element(shapes.palette.text_fill("text")))
        chart.has_legend = len(self.data.series) > 1 or self.data.kind == "stacked"
        if chart.has_legend:
            chart.legend.position = XL_LEGEND_POSITION.BOTTOM
            chart.legend.include_in_layout = False
        values, categories = chart.value_axis, chart.category_axis
        values.visible = values.has_major_gridlines = False
        values.minimum_scale = min(0, *(value or 0 for one in self.data.series for value in one.numbers))
        values.maximum_scale = self.data.scale
        categories.reverse_order = self.data.kind == "bar"
        categories.major_tick_mark = XL_TICK_MARK.NONE
        line = categories._element.get_or_add_spPr().get_or_add_ln()
        line.append(_element(shapes.palette.tint("muted", 40)))

    def _style_bars(self, plot: Any, shapes: ShapeWriter) -> None:
        stacked = self.data.kind == "stacked"
        plot.gap_width, plot.vary_by_categories = 55, False
        plot.overlap = 100 if stacked else -5
        for index, (drawn, series) in enumerate(zip(plot.series, self.data.series, strict=True)):
            tone = series.tone or f"option-{index}"
            drawn.invert_if_negative = False
            _paint(drawn.format, shapes.palette.text_fill(tone) if stacked else shapes.palette.solid(tone))
            for point, own in zip(drawn.points, self.data.tones, strict=False):
                _paint(point.format, shapes.palette.solid(own))
            labels = drawn.data_labels
            labels.show_value, labels.number_format = True, _FORMATS[self.data.unit]
            labels.position = XL_LABEL_POSITION.CENTER if stacked else XL_LABEL_POSITION.OUTSIDE_END
            labels.font.size, labels.font.bold = Pt(12), True
            labels._element.txPr[0].set("wrap", "none")
            labels.font._element.insert(
                0, _element(shapes.palette.text_fill("inverse" if stacked else "text"))
            )


def _legend_entry(words: str, width: float) -> str:
    """Shortened to one line in any font: a legend's entries collide where they wrap."""
    length = _LABEL_LENGTH
    while length > 8 and sum(advance(c, False, False) for c in shorten(words, length)) * 15 > width - 30:
        length -= 2
    return shorten(words, length)


def _element(fill: str) -> Any:
    return parse_xml(fill.replace("<a:solidFill", f"<a:solidFill {nsdecls('a')}", 1))


def _paint(bar: Any, fill: str) -> None:
    bar._element.get_or_add_spPr().append(_element(fill))
