"""A native chart of lines. Its data is in an embedded workbook, so that it stays editable."""

from dataclasses import dataclass
from typing import Any

from pptx.chart.data import XyChartData
from pptx.enum.chart import (
    XL_CHART_TYPE,
    XL_LABEL_POSITION,
    XL_LEGEND_POSITION,
    XL_TICK_LABEL_POSITION,
    XL_TICK_MARK,
)
from pptx.util import Pt

from debatespec.account.line_chart import Axis, Line, LineChart
from debatespec.base.text import one_line, shorten
from debatespec.render.formats.deck.chart import TextOnlyWorkbook, parsed
from debatespec.render.formats.deck.elements import SlideElement
from debatespec.render.formats.deck.geometry import Box, emu
from debatespec.render.formats.deck.palette import Palette
from debatespec.render.formats.deck.shapes import ShapeWriter
from debatespec.render.formats.line_chart import scale_of

_TEXT_SIZE = 12
_NAME_LENGTH = 32
_LEAST_HEIGHT, _STRETCH = 230, 150


class _LineData(TextOnlyWorkbook, XyChartData):
    pass


@dataclass
class SlideLineChart(SlideElement):
    given: LineChart
    tallest: float  # the room on a slide, under a subheading

    def height(self, width: float) -> float:
        return min(_LEAST_HEIGHT, self.tallest)

    def stretch(self, width: float) -> float:
        return _STRETCH

    def least_width(self) -> float:
        return 420

    def draw(self, shapes: ShapeWriter, box: Box) -> None:
        given, palette = self.given, shapes.palette
        guides = _guides(given)
        data: Any = _LineData()  # type: ignore[no-untyped-call]
        lines = [*given.lines, *(guide for guide, _ in guides)]
        longest = max(len(line.points) for line in lines)
        for index, line in enumerate(lines):
            series = data.add_series(shorten(line.words, _NAME_LENGTH))
            # LibreOffice loses a series that is shorter than a later one.
            padding = line.points[-1:] * (longest - len(line.points)) if index < len(given.lines) else []
            for point in (*line.points, *padding):
                series.add_data_point(*point)
        box = box._replace(height=min(box.height, _LEAST_HEIGHT + _STRETCH))
        frame = shapes.slide.shapes.add_chart(XL_CHART_TYPE.XY_SCATTER_LINES_NO_MARKERS, *map(emu, box), data)
        frame.element.nvGraphicFramePr.cNvPr.set("descr", one_line(f"{given.title}. {given.summary}"))
        chart = frame.chart
        chart.has_title = False
        chart.font.size = Pt(_TEXT_SIZE)
        chart.font._element.insert(0, parsed(palette.text_fill("text")))
        _style_axis(chart.category_axis, given.x, palette, has_grid=False)
        _style_axis(chart.value_axis, given.y, palette, has_grid=True)
        # python-pptx writes negative ids, which the schema forbids.
        for axis in chart._chartSpace.xpath(".//c:axId | .//c:crossAx"):
            axis.set("val", axis.get("val").removeprefix("-"))
        drawn = list(chart.plots[0].series)
        for series, line in zip(drawn, given.lines, strict=False):
            _stroke(series, palette.solid("chosen" if line.tone == "accent" else line.tone), 3)
        for series, (guide, position) in zip(drawn[len(given.lines) :], guides, strict=True):
            _stroke(series, palette.text_fill(guide.tone), 1.25, is_dashed=True)
            _label_end(series, guide, position, palette)
        _add_legend(chart, range(len(given.lines), len(drawn)))


def _guides(chart: LineChart) -> list[tuple[Line, XL_LABEL_POSITION]]:
    """A mark or a limit is a series of three points, with its words beside the last."""
    (left, *_, right), (bottom, *_, top) = chart.x.ticks, chart.y.ticks
    marks, guides = sorted(chart.marks, key=lambda mark: mark.at), []
    for index, mark in enumerate(marks):
        # Each label has a height of its own, so that it runs into no other.
        height = top - (top - bottom) * (0.04 + 0.08 * (index == 1 and len(marks) > 2))
        line = Line(
            words=mark.words, tone=mark.tone, points=[(mark.at, each) for each in (bottom, bottom, height)]
        )
        guides.append((line, XL_LABEL_POSITION.RIGHT if index else XL_LABEL_POSITION.LEFT))
    for limit in chart.limits:
        points = [(right, limit.at), (left, limit.at), (left + (right - left) / 20, limit.at)]
        guides.append((Line(words=limit.words, tone=limit.tone, points=points), XL_LABEL_POSITION.ABOVE))
    return guides


def _style_axis(drawn: Any, axis: Axis, palette: Palette, *, has_grid: bool) -> None:
    step = axis.ticks[1] - axis.ticks[0]
    drawn.minimum_scale, drawn.maximum_scale, drawn.major_unit = axis.ticks[0], axis.ticks[-1], step
    drawn.major_tick_mark, drawn.tick_label_position = XL_TICK_MARK.NONE, XL_TICK_LABEL_POSITION.LOW
    drawn.tick_labels.number_format, drawn.tick_labels.number_format_is_linked = _number_format(axis), False
    drawn.has_major_gridlines = has_grid
    if has_grid:
        drawn.major_gridlines.format.line._get_or_add_ln().append(parsed(palette.rule))
        drawn.format.line.fill.background()
    else:
        drawn.format.line._get_or_add_ln().append(parsed(palette.solid("muted")))
    _write(drawn.axis_title.text_frame, shorten(axis.title, 60), palette.text_fill("muted"), is_bold=False)


def _number_format(axis: Axis) -> str:
    size, letter = scale_of(axis)
    step = (axis.ticks[1] - axis.ticks[0]) / size * (100 if axis.sign == "%" else 1)
    places = next((each for each in range(8) if round(step, each) == round(step, 9)), 8)
    digits = "#,##0" + "." * bool(places) + "0" * places
    if axis.sign == "%":
        return f"{digits}%"
    sign = f'"{axis.sign[:1]}"' if axis.sign[:1] in tuple("$€£¥₹") else ""
    scaled = {"k": f'{digits},"k"', "M": f'{digits},,"M"'}.get(letter, digits)
    return f"{sign}{scaled};-{sign}{scaled};{sign}0"


def _stroke(series: Any, fill: str, points: float, *, is_dashed: bool = False) -> None:
    series.format.line.width = Pt(points)
    line = series.format.line._get_or_add_ln()
    line[:] = [parsed(fill), *([parsed('<a:prstDash val="dash"></a:prstDash>')] if is_dashed else [])]


def _label_end(series: Any, guide: Line, position: XL_LABEL_POSITION, palette: Palette) -> None:
    label = series.points[len(guide.points) - 1].data_label
    _write(label.text_frame, guide.words, palette.text_fill(guide.tone), is_bold=True)
    label.text_frame.word_wrap, label.position = False, position
    # python-pptx would also show the value at the series' other points.
    for shown in series._element.xpath("c:dLbls/c:showVal"):
        shown.set("val", "0")


def _write(frame: Any, text: str, fill: str, *, is_bold: bool) -> None:
    run = frame.paragraphs[0].add_run()
    run.text, run.font.size, run.font.bold = text, Pt(_TEXT_SIZE), is_bold
    run.font._element.insert(0, parsed(fill))


def _add_legend(chart: Any, left_out: range) -> None:
    chart.has_legend = True
    chart.legend.position, chart.legend.include_in_layout = XL_LEGEND_POSITION.TOP, False
    for index in reversed(left_out):
        entry = f'<c:legendEntry><c:idx val="{index}"/><c:delete val="1"/></c:legendEntry>'
        chart.legend._element.legendPos.addnext(parsed(entry))
