"""A chart of lines as a picture: SVG for a page and the viewer, and PNG for Word."""

import io
from collections.abc import Iterator
from html import escape
from itertools import pairwise
from math import dist
from typing import NamedTuple

from pydantic import ValidationError

from debatespec.account.line_chart import Axis, LineChart
from debatespec.base.errors import RenderError
from debatespec.base.text import format_amount, one_line, shorten
from debatespec.render.document.tree import Directive
from debatespec.render.formats.theme import WHITE, Theme, tint

WIDTH, HEIGHT = 640, 270
_TEXT = 11
_TOP, _BOTTOM = 26, HEIGHT - 40
_NAME_LENGTH = 20
_LETTER = 6.3  # a generous width of one
_SHARPNESS = 3  # pixels of a PNG to each of the layout's
_DASH = 4

Point = tuple[float, float]


class _Stroke(NamedTuple):
    points: list[Point]
    colour: str
    width: float
    is_dashed: bool = False


class _Label(NamedTuple):
    at: Point  # the middle of its height
    text: str
    colour: str
    anchor: str = "middle"


class _Shade(NamedTuple):
    left: float
    right: float
    colour: str


def chart_in(directive: Directive) -> LineChart:
    try:
        return LineChart.model_validate(directive.arguments.get("chart"))
    except ValidationError:
        raise RenderError(
            'directive("lines") takes `chart=point.totals.chart`, where a point has one.'
        ) from None


def tick_words(axis: Axis, value: float) -> str:
    """Short, as in $250k."""
    if axis.sign == "%":
        return format_amount(round(value * 100, 8), "%")
    size, letter = scale_of(axis)
    number = format_amount(round(value / size, 8), axis.sign)
    return number + letter if value else number


def scale_of(axis: Axis) -> tuple[int, str]:
    largest, step = max(map(abs, axis.ticks)), axis.ticks[1] - axis.ticks[0]
    if largest >= 10**6 and step >= 10**5:
        return 10**6, "M"
    return (10**3, "k") if largest >= 10**4 and step >= 10**3 else (1, "")


class _Layout:
    """Without names, it holds no text of the user's, so that one small font can draw all of it."""

    def __init__(self, chart: LineChart, theme: Theme, *, with_names: bool) -> None:
        self._chart, self._theme, self._with_names = chart, theme, with_names
        self._names = [shorten(line.words, _NAME_LENGTH) for line in chart.lines] if with_names else []
        self._left = 12 + _LETTER * max(len(tick_words(chart.y, each)) for each in chart.y.ticks)
        widths = (sum(1 if char.isascii() else 1.8 for char in name) for name in self._names)
        self._right = WIDTH - 18 - 1.1 * _LETTER * max(widths, default=1)

    def _x(self, value: float) -> float:
        low, *_, high = self._chart.x.ticks
        return self._left + (self._right - self._left) * min(max((value - low) / (high - low), 0), 1)

    def _y(self, value: float) -> float:
        low, *_, high = self._chart.y.ticks
        return _BOTTOM - (_BOTTOM - _TOP) * min(max((value - low) / (high - low), 0), 1)

    def shapes(self) -> Iterator[_Stroke | _Label | _Shade]:
        chart, theme = self._chart, self._theme
        if chart.likely:
            left, right = map(self._x, chart.likely)
            yield _Shade(left, right, tint(theme.accent, 0.07))
            yield _Label((right - 5, _BOTTOM - 10), "Likely range", theme.muted, "end")
        for value in chart.y.ticks:
            y = self._y(value)
            yield _Stroke(
                [(self._left, y), (self._right, y)], theme.muted if y == _BOTTOM else theme.rule, 0.7
            )
            yield _Label((self._left - 7, y), tick_words(chart.y, value), theme.muted, "end")
        for value in chart.x.ticks:
            yield _Label((self._x(value), _BOTTOM + 12), tick_words(chart.x, value), theme.muted)
        for limit in chart.limits:
            y, colour = self._y(limit.at), theme.tone(limit.tone)
            yield _Stroke([(self._left, y), (self._right, y)], colour, 1.1, is_dashed=True)
            yield _Label((self._left + 4, y - 8), limit.words, colour, "start")
        yield from self._marks()
        for line in reversed(chart.lines):
            yield _Stroke([(self._x(x), self._y(y)) for x, y in line.points], theme.tone(line.tone), 2.4)
        if self._with_names:
            yield _Label(
                ((self._left + self._right) / 2, HEIGHT - 9), shorten(chart.x.title, 80), theme.muted
            )
            yield from self._line_names()

    def _marks(self) -> Iterator[_Stroke | _Label]:
        """The outer labels lean outwards, so that none runs into its neighbour."""
        marks = sorted(self._chart.marks, key=lambda mark: mark.at)
        for index, mark in enumerate(marks):
            x, colour = self._x(mark.at), self._theme.tone(mark.tone)
            anchor = "end" if index == 0 else "start" if index == len(marks) - 1 else "middle"
            top = _TOP - (16 if anchor == "middle" else 4)
            yield _Stroke([(x, top), (x, _BOTTOM)], colour, 1.1, is_dashed=True)
            width = _LETTER * len(mark.words)
            x = max(x, width) if anchor == "end" else min(x, WIDTH - width) if anchor == "start" else x
            yield _Label((x, top - 4), mark.words, colour, anchor)

    def _line_names(self) -> Iterator[_Label]:
        ends = sorted(
            (self._y(line.points[-1][1]), name, line.tone)
            for line, name in zip(self._chart.lines, self._names, strict=True)
        )
        free = 0.0
        for index, (y, name, tone) in enumerate(ends):
            y = max(min(y, _BOTTOM - (len(ends) - 1 - index) * (_TEXT + 2)), free)
            free = y + _TEXT + 2
            yield _Label((self._right + 7, y), name, self._theme.tone(tone), "start")


def svg_of(chart: LineChart, theme: Theme) -> str:
    """It needs no stylesheet, and all its text is escaped."""
    parts = []
    for shape in _Layout(chart, theme, with_names=True).shapes():
        if isinstance(shape, _Shade):
            width, height = shape.right - shape.left, _BOTTOM - _TOP
            box = f'x="{shape.left:.1f}" y="{_TOP}" width="{width:.1f}" height="{height}"'
            parts.append(f'<rect {box} fill="{shape.colour}"/>')
        elif isinstance(shape, _Stroke):
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
            look = f'fill="none" stroke="{shape.colour}" stroke-width="{shape.width}" stroke-linejoin="round"'
            dashes = f' stroke-dasharray="{_DASH}"' * shape.is_dashed
            parts.append(f'<polyline points="{points}" {look}{dashes}/>')
        else:
            place = f'x="{shape.at[0]:.1f}" y="{shape.at[1] + _TEXT * 0.35:.1f}" text-anchor="{shape.anchor}"'
            parts.append(f'<text {place} fill="{shape.colour}">{escape(one_line(shape.text))}</text>')
    label, font = escape(one_line(f"{chart.title}. {chart.summary}")), escape(theme.font)
    look = f'viewBox="0 0 {WIDTH} {HEIGHT}" font-size="{_TEXT}" font-family="{font}, sans-serif"'
    return f'<svg class="lines" role="img" aria-label="{label}" {look}>{"".join(parts)}</svg>'


def png_of(chart: LineChart, theme: Theme) -> bytes:
    """It has no names, and no sign that Pillow's own font lacks. The document's text gives those."""
    from PIL import Image, ImageDraw, ImageFont

    scale = 2 * _SHARPNESS  # drawn larger and then shrunk, which smooths its lines
    image = Image.new("RGB", (WIDTH * scale, (HEIGHT - 18) * scale), WHITE)
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(_TEXT * scale)
    for shape in _Layout(chart, theme, with_names=False).shapes():
        if isinstance(shape, _Shade):
            draw.rectangle([each * scale for each in (shape.left, _TOP, shape.right, _BOTTOM)], shape.colour)
        elif isinstance(shape, _Stroke):
            for points in _dashes(*shape.points) if shape.is_dashed else [shape.points]:
                scaled = [(x * scale, y * scale) for x, y in points]
                draw.line(scaled, shape.colour, round(shape.width * scale), joint="curve")
        else:
            anchor = {"start": "lm", "middle": "mm", "end": "rm"}[shape.anchor]
            text = shape.text.encode("ascii", "ignore").decode()
            draw.text((shape.at[0] * scale, shape.at[1] * scale), text, shape.colour, font, anchor)
    saved = io.BytesIO()
    image.reduce(2).save(saved, "PNG")
    return saved.getvalue()


def _dashes(start: Point, end: Point) -> list[list[Point]]:
    count = max(round(dist(start, end) / _DASH), 1)
    points = [
        (start[0] + (end[0] - start[0]) * step / count, start[1] + (end[1] - start[1]) * step / count)
        for step in range(count + 1)
    ]
    return [list(pair) for pair in pairwise(points)][::2]
