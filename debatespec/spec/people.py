"""The keys in which people speak: a sign-off, and their own wording of the brief."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, TypeAdapter, model_validator

from debatespec.base.dates import read_date
from debatespec.base.text import fold, listing, quoted
from debatespec.result.brief import Level
from debatespec.spec.parsing.keys import FROM_FILE, Keys
from debatespec.spec.parsing.values import (
    ONE_OR_MANY,
    TEXT_SCHEMA,
    Line,
    Lines,
    Prose,
    Reads,
    keyword,
    read_line,
)

SignedStatus = Literal["accepted", "rejected", "deprecated"]
UNDECIDED = "undecided"  # what `edits.for` names where nothing was chosen
MOST_REASONS = 3
_PRIORITIES = ("P0", "P1", "P2")


def read_choice(value: object) -> str | dict[str, str]:
    if value == {}:
        raise ValueError("this is empty. Name a choice.")
    if isinstance(value, dict):
        return {point: read_line(choice) for point, choice in value.items()}
    return read_line(value)


def _read_day(value: object) -> str:
    if (day := read_date(text := read_line(value))) is None:
        raise ValueError(f"{quoted(text)} is not a date with a day, a month and a year. Write `2027-06-30`.")
    return day.isoformat()


def _read_due(value: object) -> str:
    """Words such as "Q2" or "before the launch" stay as they are."""
    text = read_line(value)
    return str(read_date(text) or text)


def _read_priority(value: object) -> str:
    if (text := read_line(value).upper()) not in _PRIORITIES:
        raise ValueError(f"{quoted(text)} is not a priority. Write {listing(_PRIORITIES, 'or')}.")
    return text


def _read_people(value: object) -> str:
    people = value if isinstance(value, list) and value else [value or ""]
    return listing(map(read_line, people))


CHOICE_SCHEMA = {"anyOf": [TEXT_SCHEMA, {"type": "object", "additionalProperties": TEXT_SCHEMA}]}
Choice = Annotated[str | dict[str, str], Reads(read_choice, CHOICE_SCHEMA)]
Day = Annotated[str, Reads(_read_day, TEXT_SCHEMA)]


class Decided(Keys):
    """A person's sign-off."""

    choice: Choice = Field(default="", description="The choice, or a map from point id to choice.")
    instead: Line = Field(default="", description="What was decided, where it is none of the options.")
    by: Annotated[
        str, Reads(_read_people, {"anyOf": [TEXT_SCHEMA, {"type": "array", "items": TEXT_SCHEMA}]})
    ] = Field(description="Who decided: a name, or a list of names.")
    date: Prose = Field(default="", description="When.")
    why: Prose = Field(default="", description="The reason.")
    status: Annotated[SignedStatus, keyword(SignedStatus)] = Field(
        default="accepted", description="rejected turns the proposal down; deprecated retires the decision."
    )

    _people: tuple[str, ...] = ()

    @model_validator(mode="wrap")
    @classmethod
    def _keep_people_apart(cls, value: Any, read: Any) -> Any:
        decided = read(value)
        by = next((v for k, v in value.items() if fold(k) == "by"), None) if isinstance(value, dict) else None
        if isinstance(by, list):
            decided._people = tuple(map(read_line, by))
        return decided

    @property
    def people(self) -> list[str]:
        """Each name in `by`, which is one phrase."""
        return list(self._people or [self.by])

    @property
    def outcome(self) -> str:
        """What was decided, as one phrase."""
        return self.instead or (
            self.choice if isinstance(self.choice, str) else "; ".join(self.choice.values())
        )


class EditedAction(Keys):
    """A next step: its text, or a map."""

    short_form = "text"

    text: Line = Field(description="What is to be done.")
    owner: Line = Field(default="", description="Who does it.")
    due: Annotated[str, Reads(_read_due, TEXT_SCHEMA)] = Field(default="", description="A date, or words.")
    priority: Annotated[Literal["P0", "P1", "P2"], Reads(_read_priority, {"enum": list(_PRIORITIES)})] = (
        Field(default="P1", description="P0 now, P1 next, P2 later.")
    )
    depends_on: Lines = Field(default=[], description="Steps that come first: A1 is the first in this list.")


class EditedRisk(Keys):
    """A risk: its text, or a map."""

    short_form = "text"

    text: Line = Field(description="What could go wrong.")
    likelihood: Annotated[Level, keyword(Level)] | None = Field(default=None, description="How likely.")
    seriousness: Annotated[Level, keyword(Level)] | None = Field(default=None, description="How bad.")
    mitigation: Line = Field(default="", description="What is done about it.")


class EditedOption(Keys):
    """The case for and against an option."""

    pros: Lines = Field(default=[], description="What speaks for it.")
    cons: Lines = Field(default=[], description="What speaks against it.")
    why_lost: Line = Field(default="", description="Why it was not chosen.")


OptionEdits = dict[str, EditedOption]
_ADAPTERS: Mapping[str, TypeAdapter[Any]] = {
    name: TypeAdapter(type_, config={"defer_build": True})
    for name, type_ in {
        "reasons": Lines,
        "reasons by point": dict[str, Lines],
        "options": OptionEdits,
        "options by point": dict[str, OptionEdits],
    }.items()
}


def _read_reasons(value: object) -> Any:
    shape = "reasons by point" if isinstance(value, dict) else "reasons"
    return _ADAPTERS[shape].validate_python(value, context=FROM_FILE)


def _read_options(value: object) -> Any:
    outer = value.values() if isinstance(value, dict) else ()
    inner = [each for item in outer if isinstance(item, dict) for each in item.values()]
    shape = "options by point" if inner and all(isinstance(each, dict) for each in inner) else "options"
    return _ADAPTERS[shape].validate_python(value, context=FROM_FILE)


class Edits(Keys):
    """A person's wording. Each part of the brief that it names is replaced whole."""

    refuses_empty = True  # `[]` removes a part, and a key with no value may be a slip
    cures: ClassVar[Mapping[str, str]] = dict.fromkeys(
        ("vote", "votes", "ballots", "choice", "consensus", "outcome", "dissent", "comparison", "cells"),
        "An edit changes wording, never a vote, a cell or the dissent. To overrule the panel use `decided`, "
        "and to correct a cell give the option `facts`.",
    )

    written_for: Choice = Field(
        default="", alias="for", description="The choice that this wording is for, or a map by point id."
    )
    summary: Prose | None = Field(default=None, description="The result and why.")
    situation: Prose | None = Field(default=None, description="The problem.")
    recommendation: Prose | None = Field(default=None, description="What is advised.")
    reasons: Annotated[list[str] | dict[str, list[str]], Reads(_read_reasons, {})] | None = Field(
        default=None, description="Up to three; with several points, a list for each point id."
    )
    conditions: Lines | None = Field(default=None, description="What must hold.")
    cost: Prose | None = Field(default=None, description="In money and work.")
    options: Annotated[OptionEdits | dict[str, OptionEdits], Reads(_read_options, {})] | None = Field(
        default=None, description="Each option's pros, cons and why_lost; with several points, by point id."
    )
    given_up: Lines | None = Field(default=None, description="What the choice gives up.")
    risks: Annotated[list[EditedRisk], ONE_OR_MANY] | None = Field(default=None, description="The risks.")
    open_questions: Lines | None = Field(default=None, description="What is not known.")
    reopen_if: Lines | None = Field(default=None, description="What should reopen the decision.")
    actions: Annotated[list[EditedAction], ONE_OR_MANY] | None = Field(
        default=None, description="The next steps."
    )

    @property
    def parts(self) -> list[str]:
        """The names of the parts that it replaces."""
        return [name for name, value in self if name != "written_for" and value is not None]
