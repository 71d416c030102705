"""The keys that set options side by side: an option's details, requirements and criteria."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import Field, ValidationInfo, field_validator

from debatespec.base.text import fold, listing, quoted
from debatespec.figures.arithmetic import read_amount
from debatespec.result.comparison import MARKS, RATINGS, CellValue, Criterion, DeclaredTable
from debatespec.spec.context.entry import ContextEntry
from debatespec.spec.parsing.keys import Keys
from debatespec.spec.parsing.source import KeyPath, Problem, closest, suggestion
from debatespec.spec.parsing.values import ONE_OR_MANY, Line, Prose, Reads, keyword, read_line, switch_of

MOST_ROWS = 8  # of requirements, and of criteria

Better = Literal["higher", "lower"]
Limit = Annotated[float, Reads(lambda value: value, {"type": ["number", "string"]})]


class Option(Keys):
    """An option: a name, or a map."""

    short_form = "name"

    @classmethod
    def _is_short(cls, value: object) -> bool:
        # `Redis: fast` is a name that YAML took for a map, and the name's own error says how to write it.
        keys = list(map(fold, value)) if isinstance(value, dict) else []
        return super()._is_short(value) or (len(keys) == 1 and not closest(keys[0], cls.model_fields))

    name: Line = Field(description="What the ballot calls it.")
    description: Prose = Field(default="", description="What it is, for the seats and the reader.")
    context: Annotated[list[ContextEntry], ONE_OR_MANY] = Field(
        default=[], description="Files, folders or globs that are about this option alone."
    )
    facts: dict[Line, Line] = Field(
        default={}, description="What the team knows, by criterion or requirement. It beats any model."
    )


class CriterionKeys(Keys):
    """A criterion: a name, or a map."""

    short_form = "name"
    cures: ClassVar[Mapping[str, str]] = {
        "weight": "There are no weights. List the criteria with the most important first.",
        **dict.fromkeys(("min", "minimum"), "Did you mean `at_least`?"),
        **dict.fromkeys(("max", "maximum", "limit"), "Did you mean `at_most`?"),
    }

    name: Line = Field(description="What is compared.")
    description: Prose = Field(default="", description="What counts towards it.")
    unit: Line | None = Field(default=None, description="Makes it a figure. Without one it is rated.")
    better: Annotated[Better, keyword(Better)] | None = Field(
        default=None, description="Whether a higher or a lower figure is better."
    )
    at_least: Limit | None = Field(default=None, description="An option below this is ruled out.")
    at_most: Limit | None = Field(default=None, description="An option above this is ruled out.")

    @field_validator("at_least", "at_most", mode="before")
    @classmethod
    def _read_limit(cls, value: object, info: ValidationInfo) -> float:
        if isinstance(value, float) and math.isfinite(value):
            return value
        text, unit = read_line(value), info.data.get("unit") or ""
        if (limit := read_amount(text, unit)) is None:
            raise ValueError(_not_a_figure(text, unit))
        return limit

    def row(self) -> Criterion:
        implied = {(True, False): "higher", (False, True): "lower"}.get(
            (self.at_least is not None, self.at_most is not None)
        )
        kind = "figure" if self.unit else "rating"
        return Criterion.model_validate(
            dict(self) | {"kind": kind, "unit": self.unit or "", "better": self.better or implied}
        )

    def problems(self, keys: KeyPath) -> Iterator[Problem]:
        for key in ("better", "at_least", "at_most"):
            if getattr(self, key) is not None and not self.unit:
                message = f"`{key}` is for a figure. Add a `unit`, such as `unit: days`, or remove `{key}`."
                yield Problem((*keys, key), message, at_key=True)
        if self.at_least is not None and self.at_most is not None and self.at_least > self.at_most:
            yield Problem(
                (*keys, "at_least"), "`at_least` is above `at_most`, so no option could pass. Lower it."
            )


Requirements = Annotated[list[Line], ONE_OR_MANY]
Criteria = Annotated[list[CriterionKeys], ONE_OR_MANY]


@dataclass(frozen=True)
class TableKeys:
    """One point's keys, each with its place in the spec: a point may take its rows from the top level."""

    options: Sequence[Option]
    requirements: Sequence[str]
    criteria: Sequence[CriterionKeys]
    options_at: KeyPath = ("options",)
    requirements_at: KeyPath = ("requirements",)
    criteria_at: KeyPath = ("criteria",)

    @cached_property
    def _rows(self) -> dict[KeyPath, Criterion]:
        """By their place. Any past the limit are left out, and reported."""
        requirements = [Criterion(name=each, kind="requirement") for each in self.requirements[:MOST_ROWS]]
        criteria = [each.row() for each in self.criteria[:MOST_ROWS]]
        return {
            (*place, index): row
            for place, rows in ((self.requirements_at, requirements), (self.criteria_at, criteria))
            for index, row in enumerate(rows)
        }

    def table(self) -> DeclaredTable:
        """A fact that cannot be read is left out, and reported by `problems`."""
        facts = {
            option.name: {
                row.name: value
                for name, text in option.facts.items()
                if (row := self._row_named(name)) and (value := _read_fact(text, row)) is not None
            }
            for option in self.options
        }
        return DeclaredTable(
            rows=list(self._rows.values()),
            descriptions={option.name: option.description for option in self.options if option.description},
            facts={option: known for option, known in facts.items() if known},
        )

    def own_context(self) -> Iterator[tuple[KeyPath, str, ContextEntry]]:
        """Each entry of the options' own `context`, with its place in the spec and its option."""
        for index, option in enumerate(self.options):
            for number, entry in enumerate(option.context):
                yield (*self.options_at, index, "context", number), option.name, entry

    def problems(self) -> Iterator[Problem]:
        for place, rows in ((self.requirements_at, self.requirements), (self.criteria_at, self.criteria)):
            if len(rows) > MOST_ROWS:
                yield Problem(
                    place, f"There are {len(rows)} {place[-1]}. Keep the {MOST_ROWS} that matter most."
                )
                return
        for place, row in self._rows.items():
            if self._row_named(row.name) is not row:
                yield Problem(place, f"{quoted(row.name)} is given twice. Remove one.")
        for index, criterion in enumerate(self.criteria):
            yield from criterion.problems((*self.criteria_at, index))
        for index, option in enumerate(self.options):
            yield from self._fact_problems(option, (*self.options_at, index, "facts"))

    def _fact_problems(self, option: Option, keys: KeyPath) -> Iterator[Problem]:
        names, seen = [row.name for row in self._rows.values()], set()
        for name, text in option.facts.items():
            place, row = (*keys, name), self._row_named(name)
            if row is None:
                cure = suggestion(name, names) if names else "List it under `criteria` or `requirements`."
                yield Problem(place, f"{quoted(name)} is no criterion or requirement. {cure}", at_key=True)
                continue
            if row.name in seen:
                yield Problem(place, f"{quoted(name)} is given twice. Keep one.", at_key=True)
            seen.add(row.name)
            if _read_fact(text, row) is None:
                yield Problem(place, _not_a_figure(text, row.unit) if row.unit else _not_a_word(text, row))

    def _row_named(self, name: str) -> Criterion | None:
        return next((row for row in self._rows.values() if _bare(row.name) == _bare(name)), None)


def _bare(name: str) -> str:
    """A requirement is the same with or without its full stop."""
    return fold(name).rstrip(".")


def _read_fact(text: str, row: Criterion) -> CellValue | None:
    if row.kind == "figure":
        return read_amount(text, row.unit)
    if row.kind == "requirement" and (holds := switch_of(text)) is not None:
        return "meets" if holds else "fails"
    return fold(text) if fold(text) in _words_of(row) else None


def _words_of(row: Criterion) -> tuple[str, ...]:
    return MARKS if row.kind == "requirement" else RATINGS


def _not_a_figure(text: str, unit: str) -> str:
    in_unit = f" in {quoted(unit)}" if unit else ""
    return f"{quoted(text)} is not one number{in_unit}. Write it as `1400` or `1.2`."


def _not_a_word(text: str, row: Criterion) -> str:
    words = listing(map(quoted, _words_of(row)), "or")
    cure = ", or give the criterion a `unit`" if row.kind == "rating" else ""
    return f"{quoted(text)} does not fit {quoted(row.name)}. Write {words}{cure}."
