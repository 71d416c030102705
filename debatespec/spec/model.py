"""The keys of a spec, as typed values. A key left out is None here; `plan.py` fills in the defaults."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, PrivateAttr, TypeAdapter

from debatespec.base import limits
from debatespec.base.errors import SpecError
from debatespec.base.text import fold
from debatespec.result import Export, RecordLayout, Severity, Winner
from debatespec.result.comparison import DeclaredTable
from debatespec.result.export_formats import FormatName
from debatespec.result.formulas import WorkbookCell
from debatespec.result.people import RelatedDecision
from debatespec.spec.context.entry import ContextEntry
from debatespec.spec.inputs import CellNumbers, InputKeys, InputName
from debatespec.spec.model_ref import ModelRef
from debatespec.spec.objections import ObjectionKeys
from debatespec.spec.parsing.keys import FROM_FILE, Keys
from debatespec.spec.parsing.source import KeyPath, Problem, Source
from debatespec.spec.parsing.values import (
    ONE_OR_MANY,
    Dollars,
    Line,
    Lines,
    Mark,
    Prose,
    Reads,
    Share,
    Switch,
    Text,
    keyword,
    matching,
    read_line,
    switch_of,
    whole,
)
from debatespec.spec.people import CHOICE_SCHEMA, Day, Decided, Edits, read_choice
from debatespec.spec.project.records import ExistingRecord
from debatespec.spec.project.root import Project
from debatespec.spec.rules import Globs, Rule
from debatespec.spec.table import Criteria, Option, Requirements, TableKeys
from debatespec.spec.table_reader import TableReader

ProtocolName = Literal["panel", "negotiation", "duel", "review", "none"]
Style = Literal["quick", "collaborative", "thorough", "adversarial"]
ModeratorStyle = Literal["transparent", "guided", "authoritative"]
Method = Literal["votes", "similarity"]

MAIN = "main"  # the id of the one point that `options` declares

PointId = Annotated[
    str, matching("[A-Za-z0-9][A-Za-z0-9_-]{0,63}", "Use up to 64 of the letters a-z, digits, `_` and `-`.")
]
Variable = Annotated[
    str, matching("[A-Za-z_][A-Za-z0-9_-]{0,63}", "Start with a letter; use a-z, digits, `_` and `-`.")
]
Texts = Annotated[list[Text], ONE_OR_MANY]


def _key(default: Any, description: str) -> Any:
    return Field(default=default, description=description)


def _read_expected(value: object) -> dict[str, str]:
    choice = read_choice(value)
    return {MAIN: choice} if isinstance(choice, str) else choice


class Point(Keys):
    """A decision point, with its options by name."""

    id: PointId = Field(description="Names the point in gates and outputs.")
    question: Text = Field(description="What is to be decided.")
    options: list[Line]


class PointKeys(Point):
    """A decision point."""

    options: list[Option] = Field(  # type: ignore[assignment]
        description="2 to 12 choices. `other` and `abstain` are reserved."
    )
    requirements: Requirements | None = _key(None, "This point's own, in place of the top-level ones.")
    criteria: Criteria | None = _key(None, "This point's own, in place of the top-level ones.")


class Perspective(Keys):
    """A seat: a name, or a map."""

    short_form = "name"

    name: Line = Field(description="The seat's name. A persona's name brings its brief.")
    focus: Text | None = _key(None, "What this seat should weigh.")
    model: ModelRef | None = _key(None, "This seat's model.")
    turns: Texts | None = _key(None, "Files in which a person argues, one a round, in place of a model.")


class _Official(Keys):
    short_form = "model"

    @classmethod
    def _is_short(cls, value: object) -> bool:
        # A model alone may be a map too: {id, temperature, ...}.
        written = set(map(fold, value)) if isinstance(value, dict) else set()
        return super()._is_short(value) or ("id" in written and written.isdisjoint(cls.model_fields))


class Moderator(_Official):
    """A model, or a map."""

    model: ModelRef | None = _key(None, "By default the first seat's model.")
    style: Annotated[ModeratorStyle, keyword(ModeratorStyle)] = _key(
        "guided", "transparent gives views only, guided also recommends, authoritative may rule on a split."
    )


class Expert(_Official):
    """A model, or a map."""

    model: ModelRef | None = _key(None, "By default Perplexity.")
    from_start: Switch = _key(False, "Bring the expert in from round 1.")


class Consensus(Keys):
    """A method, or a map."""

    short_form = "method"

    method: Annotated[Method, keyword(Method)] = _key("votes", "Similarity can only withhold consensus.")
    adopt: Share = _key(0.85, "The score from which the outcome is adopted.")
    review: Share = _key(0.70, "The similarity from which the outcome is needs_review.")
    embeddings: ModelRef | None = _key(None, "The embedding model for similarity, or `local`.")


class Gates(Keys):
    """What must hold for the spec to pass."""

    refuses_empty = True  # a gate must never vanish unseen

    quorum: Annotated[int, whole(1, 12)] | None = _key(None, "This many seats answered every round.")
    quality: Annotated[int, whole(0, 100)] | None = _key(None, "No turn stays below this many points.")
    consensus: Share | None = _key(None, "The consensus score is at least this.")
    decision: Annotated[dict[str, str], Reads(_read_expected, CHOICE_SCHEMA)] | None = _key(
        None, "The expected choice, or a map from point id to choice."
    )  # in a Spec: by point id, in the options' own spelling
    winner: Annotated[Winner, keyword(Winner)] | None = _key(None, "A duel's expected winner.")
    max_cost: Dollars | None = _key(None, "Dollars. Also a hard cap while recording.")
    max_severity: Annotated[Severity, keyword(Severity)] | None = _key(
        None, "No upheld finding of a review is worse."
    )
    requirements: Switch | None = _key(
        None,
        "The choice is neither ruled out nor unconfirmed. On wherever there is a requirement or a limit.",
    )
    verified_quotes: Switch = _key(False, "Every quotation was found in the context.")
    stability: Share | None = _key(None, "This share of `repeat` runs chose the same.")
    current: Switch = _key(False, "The context and background have not changed since the sign-off.")
    assertions: Texts = Field(
        default=[], alias="assert", description="Jinja expressions over the result, each of which is true."
    )


class LayoutKeys(Keys):
    cover: Text | None = _key(None, "The reference's layout for the first slide.")
    content: Text | None = _key(None, "The reference's layout for every other slide.")


class ExportKeys(Keys):
    """A format, or a map."""

    short_form = "format"

    format: Annotated[FormatName, keyword(FormatName)] = Field(description="The kind of file.")
    template: Text | None = _key(None, "A Jinja template to use in place of the built-in one.")
    reference: Text | None = _key(None, "A company's own .pptx, .potx, .docx or .dotx to take styles from.")
    path: Text | None = _key(None, "Where to write it. It ends in the format's suffix.")
    transcript: Switch = _key(True, "False leaves the seats' turns out of a memo or a deck.")
    layout: Annotated[RecordLayout, keyword(RecordLayout)] = _key("madr", "The form of an `adr`.")
    layouts: LayoutKeys | None = _key(None, "Which layouts of a reference deck to use, by name.")


def _read_export(value: object) -> Export:
    return Export.model_validate(ExportKeys.model_validate(value, context=FROM_FILE).model_dump())


def _read_research(value: object) -> bool | ModelRef:
    switch = switch_of(value)
    return ModelRef.model_validate(value, context=FROM_FILE) if switch is None else switch


_TOKENS = whole(100, 10_000_000)
_BUDGET_SCHEMA = {"anyOf": [_TOKENS.schema, {"enum": ["all"]}]}


def _read_budget(value: object) -> object:
    text = fold(read_line(value)).removesuffix(" tokens")
    try:
        return text if text == "all" else _TOKENS.read(re.sub(r"(?<=\d) ?k$", "000", text))
    except ValueError as error:
        raise ValueError(f"{error} Or write `all`.") from None


_SEATS = TypeAdapter(list[Perspective], config={"defer_build": True})


def _read_perspectives(value: object) -> str | list[Perspective]:
    if isinstance(value, str):
        return read_line(value)
    return _SEATS.validate_python(value, context=FROM_FILE)


class Declared(Keys):
    """A decision for models to debate. Only `topic` is required."""

    cures: ClassVar[Mapping[str, str]] = {
        "name": "A spec is named after its file. Remove the key.",
        **dict.fromkeys(("variables", "assumptions", "parameters"), "Did you mean `inputs`?"),
        "question": "Did you mean `topic`?",
        "description": "Did you mean `background`?",
        **dict.fromkeys(("constraints", "must"), "Did you mean `requirements`?"),
        "facts": "Facts belong to an option: `options: [{name: ..., facts: {...}}]`.",
        "models": "Write `model`, or give each of the `perspectives` its own.",
        **dict.fromkeys(("seats", "participants", "advisors", "agents"), "Did you mean `perspectives`?"),
        **dict.fromkeys(
            ("quorum", "quality", "winner", "max_cost", "max_severity", "stability", "current", "assert"),
            "It is a gate: move it under `gates`.",
        ),
        **dict.fromkeys(
            ("providers", "commands", "base_url", "api_key", "env", "prices", "brand", "publish"),
            "A spec cannot set this. It belongs in the project's settings.",
        ),
    }

    topic: Text = Field(description="The question; for a duel, the claim.")
    title: Line = _key("", "A short name, for covers and lists.")
    options: list[Option] | None = _key(None, "2 to 12 options of one point, whose id is `main`.")
    decisions: list[PointKeys] | None = _key(None, "Several points, in place of `options`.")
    requirements: Requirements = _key([], "Up to 8 sentences, each of which an option meets or fails.")
    criteria: Criteria = _key([], "Up to 8 things to compare the options on, most important first.")
    inputs: dict[InputName, InputKeys] = _key({}, "Named numbers for formulas.")
    context: Annotated[list[ContextEntry], ONE_OR_MANY] = _key(
        [], "Files, folders or globs, relative to the spec, that every seat reads."
    )
    exclude: Texts = _key([], "Paths and globs to leave out of the context's folders.")
    context_budget: Annotated[int | Literal["all"], Reads(_read_budget, _BUDGET_SCHEMA)] | None = _key(
        None,
        "Tokens of context for a call, or `all`. Folders that hold more are searched. 50,000 by default.",
    )
    background: Prose = _key("", "Inline text that every seat reads.")
    research: Annotated[bool | ModelRef, Reads(_read_research, dict)] = _key(
        False, "`true` or a model: one recorded web search before round 1."
    )
    protocol: Annotated[ProtocolName, keyword(ProtocolName)] = _key(
        "panel", "The course of the debate. With none, people decided without one."
    )
    style: Annotated[Style, keyword(Style)] | None = _key(
        None, "quick (1 round), collaborative (2), thorough (3, the default) or adversarial (5)."
    )
    rounds: Annotated[int, whole(1, 10)] | None = _key(None, "An upper bound. It overrides the style's.")
    max_words: Annotated[int, whole(1, 10_000)] | None = _key(None, "Words a turn; 300 by default.")
    perspectives: Annotated[str | list[Perspective], Reads(_read_perspectives, dict)] | None = _key(
        None, "2 to 12 seats, or a preset: architecture, library, general, knowledge or the project's own."
    )
    model: ModelRef | None = _key(None, "For every seat, moderator and judge that names none.")
    moderator: Moderator = Field(default_factory=Moderator, description="Who writes the brief, and how.")
    judge: ModelRef | None = _key(None, "A duel's judge.")
    expert: Expert = Field(default_factory=Expert, description="A negotiation's expert.")
    consensus: Consensus = Field(default_factory=Consensus, description="How consensus is scored.")
    gates: Gates = Field(default_factory=Gates, description="The checks on the outcome.")
    exports: Annotated[list[Annotated[Export, Reads(_read_export, {})]], ONE_OR_MANY] = _key(
        [], "The files to render."
    )  # in a Spec, paths are checked and relative to the project
    needs: Lines = _key([], "Names of the specs or records whose choices this one builds on.")
    supersedes: Lines = _key([], "Names of the specs or records that this one replaces, once it is signed.")
    matrix: dict[Variable, Lines] = _key({}, "Values for each {{ variable }}, or for the input of that name.")
    repeat: Annotated[int, whole(1, limits.REPEAT)] = _key(1, "How many independent runs to record.")
    objections: Annotated[list[ObjectionKeys], ONE_OR_MANY] = _key(
        [], "People's objections. The seats answer them in one more round, and vote again."
    )
    decided: Decided | None = _key(None, "A person's sign-off. It freezes the recording.")
    edits: Edits | None = _key(None, "A person's wording, in place of parts of the brief.")
    applies_to: Globs = _key(
        [], "The paths that it governs: globs as in .gitignore, from the project's root."
    )
    rules: Annotated[list[Rule], ONE_OR_MANY] = _key(
        [], "What the files must hold, or may not, once it is signed."
    )
    record: Line = _key("", "With `protocol: none`: the existing record that the rules belong to.")
    deciders: Lines = _key([], "The people who are to decide.")
    links: Lines = _key([], "Addresses to show. They are never fetched.")
    review_by: Day = _key("", "The date by which a person should look at the decision again.")
    tags: Lines = _key([], "Marks to select by, with `-m`.")
    skip: Mark = _key(False, "`true` or a reason: do not run this spec.")
    xfail: Mark = _key(False, "`true` or a reason: a gate is expected to fail.")

    def table_keys(self) -> dict[str, TableKeys]:
        """By point. Those that the moderator is to find share the one under `main`."""
        top = TableKeys(self.options or [], self.requirements, self.criteria, self.inputs)
        tables = {} if self.decisions else {MAIN: top}
        for index, point in enumerate(self.decisions or ()):
            own: dict[str, Any] = {}
            for key in ("options", "requirements", "criteria"):
                if (value := getattr(point, key)) is not None:
                    own |= {key: value, f"{key}_at": ("decisions", index, key)}
            tables[point.id] = replace(top, **own)
        return tables

    @property
    def listed_seats(self) -> list[Perspective]:
        """The seats that it lists; none where a preset is to give them."""
        return self.perspectives if isinstance(self.perspectives, list) else []


def _names(options: Iterable[Option]) -> list[str]:
    return [option.name for option in options]


def tables_of(keys: Mapping[str, TableKeys], numbers: CellNumbers | None = None) -> dict[str, DeclaredTable]:
    tables = {point_id: TableReader(each, numbers).table for point_id, each in keys.items()}
    return {point_id: table for point_id, table in tables.items() if table != DeclaredTable()}


class Spec(Declared):
    """A valid spec, or one case of its matrix."""

    name: str  # the file's stem; for a case, name[10x]
    path: Path  # absolute
    project: Project
    options: list[str] | None = None  # type: ignore[assignment]  # their details are in `tables`
    decisions: list[Point] | None = None  # type: ignore[assignment]
    tables: dict[str, DeclaredTable] = Field(
        default={}
    )  # by point, where one has more than its options' names
    context: Texts = Field(default=[])  # type: ignore[assignment]  # the entries' paths, options' own last
    context_entries: dict[str, ContextEntry] = Field(default={})  # by path
    case: dict[str, str] = Field(default={})  # matrix values, already filled into topic and background

    # Filled in from the rest of the project, by decisions/related.py and the runner.
    records: dict[str, ExistingRecord] = Field(default={})  # that it names, by name
    successors: dict[str, list[RelatedDecision]] | None = None  # signed ones that supersede it, by case
    predecessors: list[RelatedDecision] = Field(default=[])  # those that it supersedes, where known

    _source: Source | None = PrivateAttr(default=None)
    _table_keys: dict[str, TableKeys] = PrivateAttr(default={})

    @classmethod
    def of(cls, declared: Declared, source: Source, project: Project) -> "Spec":
        given = declared.model_fields_set | {"name", "path", "project"}
        table_keys = declared.table_keys()
        own = [entry for keys in table_keys.values() for _, _, entry in keys.own_context()]
        entries = [*declared.context, *own]
        values: dict[str, Any] = {
            **vars(declared),
            "options": declared.options and _names(declared.options),
            "decisions": declared.decisions
            and [
                Point.model_construct(id=each.id, question=each.question, options=_names(each.options))
                for each in declared.decisions
            ],
            "tables": tables_of(table_keys),
            "context": [entry.path for entry in entries],
            "context_entries": {entry.path: entry for entry in reversed(entries)},
        }
        spec = cls.model_construct(given, **values, name=source.path.stem, path=source.path, project=project)
        spec._source, spec._table_keys = source, table_keys
        return spec

    @property
    def points(self) -> list[Point]:
        """The declared decision points; none where the moderator is to extract them."""
        if self.options:
            return [Point.model_construct(id=MAIN, question=self.topic, options=self.options)]
        return self.decisions or []

    def table_keys(self) -> dict[str, TableKeys]:
        return self._table_keys

    def with_table_keys(self, keys: Mapping[str, TableKeys]) -> "Spec":
        spec = self.model_copy(update={"tables": tables_of(keys)})
        spec._table_keys = dict(keys)
        return spec

    def workbook_cells(self) -> list[tuple[KeyPath, WorkbookCell]]:
        return [cell for keys in self._table_keys.values() for cell in keys.workbook_cells()]

    def context_paths(self) -> list[tuple[KeyPath, str, str | None]]:
        """Each path of `context`, with its place in the spec and the option whose own it is."""
        own: list[tuple[KeyPath, str, str | None]] = [
            (place, entry.path, option)
            for keys in self._table_keys.values()
            for place, option, entry in keys.own_context()
        ]
        shared = self.context[: len(self.context) - len(own)]
        return [*((("context", index), path, None) for index, path in enumerate(shared)), *own]

    @property
    def superseded_by(self) -> list[RelatedDecision]:
        return (self.successors or {}).get(self.name, [])

    @property
    def own_record(self) -> ExistingRecord | None:
        """The existing record that it puts rules on, and that is the decision itself."""
        return self.records.get(self.record)

    def table_of(self, point_id: str) -> DeclaredTable:
        return self.tables.get(point_id if self.decisions else MAIN) or DeclaredTable()

    @property
    def has_requirements(self) -> bool:
        return any(row.must_hold for table in self.tables.values() for row in table.rows)

    def place(self, *keys: str | int) -> str:
        """`file:line:column` of a key, or of its nearest parent that is there."""
        return (self._source or Source(self.path, "")).place(keys)

    def error(self, problems: Iterable[Problem]) -> SpecError:
        """An error that shows the line of each problem."""
        return (self._source or Source(self.path, "")).error(problems)
