"""Native bar charts, with their data in an embedded workbook so that they stay editable."""

import copy
import io
from dataclasses import dataclass
from typing import Any

import xlsxwriter
from pptx.chart.data import CategoryChartData
from pptx.enum.chart import XL_CHART_TYPE, XL_LABEL_POSITION, XL_LEGEND_POSITION, XL_TICK_MARK
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from debatespec.base.text import shorten
from debatespec.render.document.tree import Span
from debatespec.render.formats.deck.directives import ChartArguments
from debatespec.render.formats.deck.elements import SlideElement
from debatespec.render.formats.deck.geometry import Box, emu
from debatespec.render.formats.deck.palette import Palette
from debatespec.render.formats.deck.paragraph import SlideParagraph
from debatespec.render.formats.deck.shapes import ShapeWriter

_TYPES = {
    "bar": XL_CHART_TYPE.BAR_CLUSTERED,
    "column": XL_CHART_TYPE.COLUMN_CLUSTERED,
    "stacked": XL_CHART_TYPE.COLUMN_STACKED,
}
_FORMATS = {"count": "General", "score": "0.00", "percent": "0%", "dollars": '[<0.1]"$"0.0000;"$"0.00'}
_LABEL_LENGTH = 52
_LABEL_SIZE = 12


class TextOnlyWorkbook:
    """For python-pptx's classes of chart data."""

    _workbook_writer: Any

    @property
    def xlsx_blob(self) -> bytes:
        """Labels as text: python-pptx would store one that starts with `=` as a formula."""
        saved = io.BytesIO()
        options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
        with xlsxwriter.Workbook(saved, options) as workbook:
            self._workbook_writer._populate_worksheet(workbook, workbook.add_worksheet())
        return saved.getvalue()


class _ChartData(TextOnlyWorkbook, CategoryChartData):
    pass


@dataclass
class SlideChart(SlideElement):
    given: ChartArguments
    allowance: float
    tallest: float  # the room on a slide, under a subheading

    def height(self, width: float) -> float:
        data = self._data(width)
        legend = 18 * len(data.series) if len(data.series) > 1 else 0
        if data.kind != "bar":
            return min(160 + legend, self.tallest)
        label = max(self._label(one).height(width * 0.4) for one in data.labels)
        return min(max(22 * len(data.series), label + 6) * len(data.labels) + 24 + legend, self.tallest)

    def stretch(self, width: float) -> float:
        data = self._data(width)
        return 42 * len(data.labels) * len(data.series) if data.kind == "bar" else 190

    def least_width(self) -> float:
        return 500

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        data = self._data(box.width)
        table: Any = _ChartData()  # type: ignore[no-untyped-call]
        table.categories = [shorten(category, _LABEL_LENGTH) for category in data.labels]
        for series in data.series:
            # In a stack, a nought would be a label with no bar.
            values = [value or None for value in series.numbers] if data.kind == "stacked" else series.numbers
            table.add_series(self._legend_entry(series.words, box.width), values)
        for limit in data.limits:
            table.add_series(data.limit_label, [limit] * len(data.labels))
        box = box._replace(height=min(box.height, self.height(box.width) + self.stretch(box.width)))
        frame = shapes.slide.shapes.add_chart(_TYPES[data.kind], *map(emu, box), table)
        frame.element.nvGraphicFramePr.cNvPr.set(
            "descr", f"{data.title or shapes.subject}. {_in_words(data)}"
        )
        _style_axes(frame.chart, data, shapes.palette)
        _style_bars(frame.chart.plots[0], data, shapes.palette)
        if data.limits:
            _draw_limits(frame.chart.plots[0]._element, len(data.series), shapes.palette)

    def _data(self, width: float) -> ChartArguments:
        """`auto` is columns where their labels fit under them. Among bars, a limit is one more bar."""
        data, slot = self.given, (width - 20) / len(self.given.labels) - 6
        if data.kind == "auto":
            labels = map(self._label, data.labels)
            fits = all(one.widths()[0] <= slot and len(one.lines(slot)) <= 3 for one in labels)
            data = data.model_copy(update={"kind": "column" if fits and len(data.labels) > 1 else "bar"})
        if data.kind != "bar" or not data.limits:
            return data
        first = data.series[0]
        series = [
            one.model_copy(
                update={"numbers": [*one.numbers, *(None if n else limit for limit in data.limits)]}
            )
            for n, one in enumerate(data.series)
        ]
        tones = [*data.tones, *[first.tone or "option-0"] * len(data.labels)][: len(data.labels)]
        labels_and_limits = [*data.labels, *[data.limit_label] * len(data.limits)]
        changes = {
            "labels": labels_and_limits,
            "series": series,
            "tones": tones + ["warn"] * len(data.limits),
        }
        return data.model_copy(update={**changes, "limits": []})

    def _label(self, text: str) -> SlideParagraph:
        return SlideParagraph((Span(shorten(text, _LABEL_LENGTH)),), _LABEL_SIZE, self.allowance)

    def _legend_entry(self, words: str, width: float) -> str:
        """Shortened to one line: a legend's entries collide where they wrap."""
        length = _LABEL_LENGTH
        while length > 8 and self._label(shorten(words, length)).widths()[1] * 1.2 > width - 30:
            length -= 2
        return shorten(words, length)


def _in_words(data: ChartArguments) -> str:
    style = ".0%" if data.unit == "percent" else ".12g"
    sentences = [
        f"{series.words}: "
        + ", ".join(
            f"{label} {value:{style}}"
            for label, value in zip(data.labels, series.numbers, strict=True)
            if value is not None
        )
        for series in data.series
    ]
    return " ".join(
        f"{one}." for one in (*sentences, *(f"{data.limit_label} {one:{style}}" for one in data.limits))
    )


def _style_axes(chart: Any, data: ChartArguments, palette: Palette) -> None:
    chart.has_title = False
    chart.font.size = Pt(_LABEL_SIZE)
    chart.font._element.insert(0, parsed(palette.text_fill("text")))
    chart.has_legend = len(data.series) > 1 or data.kind == "stacked"
    if chart.has_legend:
        chart.legend.position = XL_LEGEND_POSITION.BOTTOM
        chart.legend.include_in_layout = False
    values, categories = chart.value_axis, chart.category_axis
    values.visible = values.has_major_gridlines = False
    numbers = [0, *data.limits, *(value or 0 for one in data.series for value in one.numbers)]
    values.minimum_scale = min(numbers) * 1.2
    # A fifth more than the longest bar leaves room for its number.
    values.maximum_scale = data.scale or (None if data.kind == "stacked" else max(numbers) * 1.2 or None)
    categories.reverse_order = data.kind == "bar"
    categories.major_tick_mark = XL_TICK_MARK.NONE
    categories._element.tickLblPos.set("val", "low")
    categories._element.get_or_add_spPr().get_or_add_ln().append(parsed(palette.solid("muted")))
    categories.tick_labels.font._element.append(parsed(palette.text_fill("text")))
    categories.tick_labels.font.size = Pt(_LABEL_SIZE)
    categories._element.txPr[0].set("rot", "0")
    # python-pptx writes negative ids, which the schema forbids.
    for axis in chart._chartSpace.xpath(".//c:axId | .//c:crossAx"):
        axis.set("val", axis.get("val").removeprefix("-"))


def _style_bars(plot: Any, data: ChartArguments, palette: Palette) -> None:
    stacked = data.kind == "stacked"
    plot.gap_width, plot.vary_by_categories = 55 if len(data.labels) > 2 else 110, False
    plot.overlap = 100 if stacked else -5
    is_whole = data.unit == "count" and all((n or 0) % 1 == 0 for one in data.series for n in one.numbers)
    for index, (drawn, series) in enumerate(zip(plot.series, data.series, strict=False)):
        tone = series.tone or f"option-{index}"
        drawn.invert_if_negative = False
        _paint(drawn.format, palette.text_fill(tone) if stacked else palette.solid(tone))
        for point, own in zip(drawn.points, data.tones, strict=False):
            _paint(point.format, palette.solid(own))
        labels = drawn.data_labels
        labels.show_value, labels.number_format = True, "#,##0" if is_whole else _FORMATS[data.unit]
        labels.position = XL_LABEL_POSITION.CENTER if stacked else XL_LABEL_POSITION.OUTSIDE_END
        labels.font.size, labels.font.bold = Pt(_LABEL_SIZE if stacked else 14), True
        labels._element.txPr[0].set("wrap", "none")
        labels.font._element.insert(0, parsed(palette.text_fill("inverse" if stacked else "text")))
        if data.limits:  # so that a limit's line does not strike a number through
            labels._element.txPr.addprevious(parse_xml(f"<c:spPr {nsdecls('a', 'c')}>{palette.gap}</c:spPr>"))


def _draw_limits(bars: Any, count: int, palette: Palette) -> None:
    """The series after the first `count` become dashed lines, which a trend extends to the chart's sides."""
    dashes = f'<c:spPr><a:ln w="19050">{palette.solid("warn")}<a:prstDash val="dash"/></a:ln></c:spPr>'
    style = (
        '<c:spPr><a:ln><a:noFill/></a:ln></c:spPr><c:marker><c:symbol val="none"/></c:marker>'
        f'<c:trendline>{dashes}<c:trendlineType val="linear"/><c:forward val="0.5"/><c:backward val="0.5"/>'
        '<c:dispRSqr val="0"/><c:dispEq val="0"/></c:trendline>'
    )
    lines = parsed('<c:lineChart><c:grouping val="standard"/><c:varyColors val="0"/></c:lineChart>')
    for series in bars.xpath("c:ser")[count:]:
        series[3:-2] = parsed(f"<c:ser>{style}</c:ser>")[:]
        lines.append(series)
    lines.extend(map(copy.deepcopy, bars.xpath("c:axId")))
    bars.addnext(lines)


def parsed(xml: str) -> Any:
    return parse_xml(xml.replace(">", f" {nsdecls('a', 'c')}>", 1))


def _paint(bar: Any, fill: str) -> None:
    bar._element.get_or_add_spPr().append(parsed(fill))
