"""A chart of lines, as the account gives it and each writer draws it."""

from typing import Self

from pydantic import Field, FiniteFloat, model_validator

from debatespec.result import Value


class Axis(Value):
    title: str
    ticks: list[FiniteFloat] = Field(min_length=2, max_length=20)  # evenly spaced, from one end to the other
    sign: str = ""  # a currency's, or % for shares

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if not self.ticks[0] < self.ticks[1] <= self.ticks[-1]:
            raise ValueError("the ticks must rise")
        return self


class Line(Value):
    words: str
    tone: str
    points: list[tuple[FiniteFloat, FiniteFloat]] = Field(min_length=2, max_length=2_000)


class Mark(Value):
    """A dashed line at one value of an axis."""

    words: str
    tone: str
    at: FiniteFloat


class LineChart(Value):
    title: str
    summary: str  # what it shows, for one who cannot see it
    x: Axis
    y: Axis
    lines: list[Line] = Field(min_length=1, max_length=12)
    marks: list[Mark] = Field([], max_length=6)  # on the x axis
    limits: list[Mark] = Field([], max_length=2)  # on the y axis
    likely: tuple[FiniteFloat, FiniteFloat] | None = None  # a stretch of the x axis, which is shaded
