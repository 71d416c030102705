"""From one point's keys to its declared table. What cannot be read is left out, and listed as a problem."""

from collections.abc import Iterator
from contextlib import contextmanager

from debatespec.base import limits
from debatespec.base.text import fold, listing, quoted
from debatespec.figures.facts import read_range
from debatespec.result.comparison import MARKS, RATINGS, Criterion, DeclaredTable, FactValue
from debatespec.result.formulas import Input, WorkbookCell
from debatespec.spec.formula_checks import formula_problems
from debatespec.spec.inputs import CellNumbers, cell_in, cell_number, read_number, with_range, with_value
from debatespec.spec.parsing.source import KeyPath, Problem, suggestion
from debatespec.spec.parsing.values import switch_of
from debatespec.spec.table import CriterionKeys, FormulaFact, Option, TableKeys

MOST_ROWS = 8  # of requirements, and of criteria


class TableReader:
    """A workbook's cell has no number in the table, unless `numbers` gives it."""

    def __init__(self, keys: TableKeys, numbers: CellNumbers | None = None) -> None:
        self._keys, self._numbers = keys, numbers or {}
        self._problems: list[Problem] = []
        self._formula_places: dict[tuple[str, str], KeyPath] = {}
        self._rows: dict[str, Criterion] = {}  # by bare name
        self._inputs: dict[str, Input] = {}
        self._facts: dict[str, dict[str, FactValue]] = {}
        self._formulas: dict[str, dict[str, str]] = {}
        self._fact_cells: dict[str, dict[str, WorkbookCell]] = {}

        self._read_rows()
        self._read_inputs()
        for index, option in enumerate(keys.options):
            self._read_facts(option, (*keys.options_at, index, "facts"))
        self.table = DeclaredTable(
            rows=list(self._rows.values()),
            descriptions={option.name: option.description for option in keys.options if option.description},
            facts=self._facts,
            inputs=list(self._inputs.values()) if self._rows else [],
            formulas=self._formulas,
            fact_cells=self._fact_cells,
        )

    def problems(self) -> Iterator[Problem]:
        keys = self._keys
        for place, items, most in (
            (keys.requirements_at, keys.requirements, MOST_ROWS),
            (keys.criteria_at, keys.criteria, MOST_ROWS),
            (("inputs",), keys.inputs, limits.INPUTS),
        ):
            if len(items) > most:
                yield Problem(place, f"There are {len(items)} {place[-1]}. Keep the {most} that matter most.")
                return
        yield from self._problems
        if self._formula_places and self._rows:
            options = [option.name for option in keys.options]
            yield from formula_problems(self.table, options, self._formula_places)

    @contextmanager
    def _reading(self, *keys: str | int) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            self._problems.append(Problem(keys, str(error)))

    def _refuse(self, keys: KeyPath, message: str) -> None:
        self._problems.append(Problem(keys, message, at_key=True))

    def _read_rows(self) -> None:
        keys = self._keys
        for index, name in enumerate(keys.requirements[:MOST_ROWS]):
            self._add_row(Criterion(name=name, kind="requirement"), (*keys.requirements_at, index))
        for index, criterion in enumerate(keys.criteria[:MOST_ROWS]):
            place = (*keys.criteria_at, index)
            self._add_row(self._criterion(criterion, place), place)

    def _add_row(self, row: Criterion, place: KeyPath) -> None:
        if self._rows.setdefault(_bare(row.name), row) is not row:
            self._problems.append(Problem(place, f"{quoted(row.name)} is given twice. Remove one."))
        elif row.formula:
            self._formula_places["", row.name] = (*place, "formula")

    def _criterion(self, keys: CriterionKeys, place: KeyPath) -> Criterion:
        is_figure, bounds = bool(keys.unit or keys.formula), {}
        for key in ("better", "at_least", "at_most"):
            if (text := getattr(keys, key)) and not is_figure:
                cure = f"Add a `unit`, such as `unit: days`, or remove `{key}`."
                self._refuse((*place, key), f"`{key}` is for a figure. {cure}")
            elif text and key != "better":
                with self._reading(*place, key):
                    bounds[key] = read_number(text, keys.unit or "", name=keys.name).value
        if len(bounds) == 2 and bounds["at_least"] > bounds["at_most"]:
            message = "`at_least` is above `at_most`, so no option could pass. Lower it."
            self._problems.append(Problem((*place, "at_least"), message))
        implied = {"at_least": "higher", "at_most": "lower"}.get("".join(bounds))
        return Criterion.model_validate(
            keys.model_dump(include={"name", "description", "formula"})
            | {"kind": "figure" if is_figure else "rating", "unit": keys.unit or ""}
            | {"better": keys.better or implied}
            | bounds
        )

    def _read_inputs(self) -> None:
        for name, keys in list(self._keys.inputs.items())[: limits.INPUTS]:
            place = ("inputs", name)
            if _bare(name) in self._rows:
                cure = "Rename one. A formula can name a criterion that is one word, as it names an input."
                self._refuse(place, f"{quoted(name)} is both an input and a row of the table. {cure}")
                continue
            declared = Input(name=name, unit=keys.unit, description=keys.description)
            if keys.value:
                with self._reading(*place, "value"):
                    declared = with_value(declared, keys.value, self._numbers)
            if keys.range:
                with self._reading(*place, "range"):
                    declared = with_range(declared, keys.range)
            self._inputs[_bare(name)] = declared

    def _read_facts(self, option: Option, keys: KeyPath) -> None:
        seen = set()
        for name, fact in option.facts.items():
            place, subject = (*keys, name), self._rows.get(_bare(name)) or self._inputs.get(_bare(name))
            if subject is None:
                names = [row.name for row in self._rows.values()] + [
                    each.name for each in self._inputs.values()
                ]
                cure = suggestion(name, names) if names else "List it under `criteria` or `requirements`."
                what = "criterion, requirement or input" if self._inputs else "criterion or requirement"
                self._refuse(place, f"{quoted(name)} is no {what}. {cure}")
            elif subject.name in seen:
                self._refuse(place, f"{quoted(name)} is given twice. Keep one.")
            else:
                seen.add(subject.name)
                with self._reading(*place):
                    self._read_fact(option.name, subject, fact, place)

    def _read_fact(
        self, option: str, subject: Criterion | Input, fact: str | FormulaFact, place: KeyPath
    ) -> None:
        value: FactValue | None = None
        if isinstance(subject, Criterion) and subject.kind != "figure":
            value = _word(fact if isinstance(fact, str) else fact.formula, subject)
        elif isinstance(fact, FormulaFact):
            self._formulas.setdefault(option, {})[subject.name] = fact.formula
            self._formula_places[option, subject.name] = (*place, "formula")
        elif fact.startswith("="):
            raise ValueError("A fact is one number. Write a formula as `{formula: ...}`.")
        else:
            if cell := cell_in(fact):
                self._fact_cells.setdefault(option, {})[subject.name] = cell
            value = self._figure(subject, fact)
        if value is not None:
            self._facts.setdefault(option, {})[subject.name] = value

    def _figure(self, subject: Criterion | Input, text: str) -> FactValue | None:
        is_percentage = isinstance(subject, Input) and subject.is_percentage
        if cell := cell_in(text):
            reading = cell_number(cell, subject.unit, self._numbers)
        elif isinstance(subject, Criterion) and subject.unit:
            low, high = read_range(text, subject.unit, subject.name)
            return low if low == high else (low, high)
        else:
            reading = read_number(text, subject.unit, is_percentage=is_percentage)
        if reading and reading.is_percentage and isinstance(subject, Input):
            self._inputs[_bare(subject.name)] = subject.model_copy(update={"is_percentage": True})
        return reading.value if reading else None


def _bare(name: str) -> str:
    """A requirement is the same with or without its full stop."""
    return fold(name).rstrip(".")


def _word(text: str, row: Criterion) -> str:
    if row.kind == "requirement" and (holds := switch_of(text)) is not None:
        return "meets" if holds else "fails"
    words = MARKS if row.kind == "requirement" else RATINGS
    if fold(text) in words:
        return fold(text)
    cure = ", or give the criterion a `unit`" if row.kind == "rating" else ""
    raise ValueError(
        f"{quoted(text)} does not fit {quoted(row.name)}. Write {listing(map(quoted, words), 'or')}{cure}."
    )
