"""The slide directives, and the arguments that each takes."""

from typing import Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, ValidationError, model_validator

from debatespec.render.document.tree import Directive


class BadDirective(Exception):
    pass


class Arguments(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)


class ToneArguments(Arguments):
    tone: str = "primary"


class CalloutArguments(ToneArguments):
    solid: bool = False
    tall: bool = False


class ArrowArguments(ToneArguments):
    label: str


class LimitArguments(Arguments):
    slides: int = Field(ge=1)


class ColumnArguments(Arguments):
    width: float = Field(1, ge=1, le=20)


class CardsArguments(Arguments):
    across: int = Field(3, ge=1, le=6)


class TableArguments(Arguments):
    widths: list[FiniteFloat] = []
    total: bool = False
    alt: str = ""
    style: Literal["plain", "matrix", "numbered"] = "plain"
    highlight: int = Field(default=0, ge=0)  # a column, counted from 1


class MetricArguments(Arguments):
    label: str
    value: str
    tone: str = "primary"
    solid: bool = False


class ChartSeries(Arguments):
    words: str
    numbers: list[FiniteFloat | None]
    tone: str = ""


class ChartArguments(Arguments):
    kind: Literal["bar", "column", "stacked", "auto"] = "bar"
    labels: list[str] = Field(min_length=1, max_length=100)
    series: list[ChartSeries] = Field(min_length=1, max_length=100)
    tones: list[str] = []  # of each bar, where there is one series
    unit: Literal["count", "score", "percent", "dollars"] = "count"
    scale: FiniteFloat | None = None
    limits: list[FiniteFloat] = Field([], max_length=2)
    limit_label: str = "Limit"
    title: str = ""  # for the alt text
    totals: list[str] = []  # the report prints these; here each bar shows its number

    @model_validator(mode="after")
    def _one_number_a_label(self) -> "ChartArguments":
        if any(len(series.numbers) != len(self.labels) for series in self.series):
            raise ValueError("each series needs one number for each label")
        return self


Kind = TypeVar("Kind", bound=Arguments)


def arguments(kind: type[Kind], directive: Directive) -> Kind:
    try:
        return kind.model_validate(directive.arguments)
    except ValidationError as error:
        problem = error.errors()[0]
        where = ".".join(map(str, problem["loc"])) or "its arguments"
        raise BadDirective(f'directive("{directive.name}"), {where}: {problem["msg"]}') from None
