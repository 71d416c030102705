"""The keys that set options side by side: an option's details, requirements and criteria."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from debatespec.base.text import fold
from debatespec.result.formulas import WorkbookCell
from debatespec.spec.context.entry import ContextEntry
from debatespec.spec.inputs import Amount, InputKeys, cell_in
from debatespec.spec.parsing.keys import FROM_FILE, Keys
from debatespec.spec.parsing.source import KeyPath, closest
from debatespec.spec.parsing.values import ONE_OR_MANY, Line, Prose, Reads, keyword, read_line

Better = Literal["higher", "lower"]


class FormulaFact(Keys):
    """A fact that is worked out, such as a price with tiers."""

    formula: Line = Field(description="Numbers, inputs and functions, as in a spreadsheet.")


def _read_fact(value: object) -> str | FormulaFact:
    return (
        FormulaFact.model_validate(value, context=FROM_FILE) if isinstance(value, dict) else read_line(value)
    )


Fact = Annotated[FormulaFact | Line, Reads(_read_fact, dict)]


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
    facts: dict[Line, Fact] = Field(
        default={}, description="What the team knows, by criterion, requirement or input. It beats any model."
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
    at_least: Amount | None = Field(default=None, description="An option below this is ruled out.")
    at_most: Amount | None = Field(default=None, description="An option above this is ruled out.")
    formula: Line = Field(default="", description="Works the figure out from `inputs`, as in a spreadsheet.")


Requirements = Annotated[list[Line], ONE_OR_MANY]
Criteria = Annotated[list[CriterionKeys], ONE_OR_MANY]


@dataclass(frozen=True)
class TableKeys:
    """One point's keys, each with its place in the spec: a point may take its rows from the top level."""

    options: Sequence[Option]
    requirements: Sequence[str]
    criteria: Sequence[CriterionKeys]
    inputs: Mapping[str, InputKeys] = field(default_factory=dict)
    options_at: KeyPath = ("options",)
    requirements_at: KeyPath = ("requirements",)
    criteria_at: KeyPath = ("criteria",)

    def workbook_cells(self) -> Iterator[tuple[KeyPath, WorkbookCell]]:
        """Each cell that an input or a fact names, with its place in the spec."""
        texts: dict[KeyPath, object] = {
            ("inputs", name, "value"): each.value for name, each in self.inputs.items()
        }
        for index, option in enumerate(self.options):
            texts |= {(*self.options_at, index, "facts", name): fact for name, fact in option.facts.items()}
        for place, text in texts.items():
            if isinstance(text, str) and (cell := cell_in(text)):
                yield place, cell

    def own_context(self) -> Iterator[tuple[KeyPath, str, ContextEntry]]:
        """Each entry of the options' own `context`, with its place in the spec and its option."""
        for index, option in enumerate(self.options):
            for number, entry in enumerate(option.context):
                yield (*self.options_at, index, "context", number), option.name, entry
