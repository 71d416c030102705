"""The spec keys of a table, from `ask`'s flags or from an earlier result."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from debatespec.base.errors import SpecError, UsageError
from debatespec.base.text import fold, quoted
from debatespec.figures.formulas.evaluation import exact
from debatespec.result import Decision
from debatespec.result.formulas import Input
from debatespec.spec.parsing.source import Source
from debatespec.spec.parsing.yaml_reader import read_yaml

Keys = dict[str, Any]

_MAP = re.compile(r"\{\s*\w+\s*:.*")


def is_map(typed: str) -> bool:
    return bool(_MAP.match(typed.strip()))


def name_or_map(flag: str, typed: str) -> str | Keys:
    """A flag takes a map as a spec writes it: `{name: Cost, unit: $ a month}`."""
    if not is_map(typed):
        return typed
    try:
        value, problems = read_yaml(Source(Path(flag), typed))
    except SpecError:
        value, problems = None, []
    if problems or not isinstance(value, dict):
        raise UsageError(f"{flag}: {quoted(typed)} cannot be read. Write it as `{{name: ..., key: value}}`.")
    return {fold(key): each for key, each in value.items()}


def add_rows(keys: Keys, name: str, rows: Sequence[str | Keys]) -> None:
    """To every point. A row replaces an inherited one of the same name."""
    replaced = set(map(_name, rows))
    for point in keys.get("decisions") or [keys]:
        point[name] = [*(row for row in point.get(name, ()) if _name(row) not in replaced), *rows]


def _name(row: str | Keys) -> str:
    return fold(str(row.get("name")) if isinstance(row, dict) else row)


def inherited_table(decision: Decision) -> Keys:
    """A point's options and rows, with the team's facts and none of the seats' cells."""
    criteria = [row for row in decision.criteria if row.kind != "requirement"]
    return {
        "options": [_option(decision, name) for name in decision.options],
        "requirements": [row.name for row in decision.criteria if row.kind == "requirement"],
        "criteria": [row.model_dump(exclude={"kind"}, exclude_defaults=True) for row in criteria],
    }


def inherited_inputs(decisions: Sequence[Decision]) -> Keys:
    """A follow-up has no workbook beside it, so a cell's number is written out."""
    return {each.name: _input(each) for decision in decisions for each in decision.inputs}


def _input(each: Input) -> Keys:
    def written(value: float) -> str:
        return (
            f"{(exact(value) * 100).normalize():f}%"
            if each.is_percentage
            else f"{exact(value).normalize():f}"
        )

    keys: Keys = each.model_dump(include={"unit", "description"}, exclude_defaults=True)
    if each.value is not None:
        keys["value"] = written(each.value)
    return keys | ({"range": list(map(written, each.range))} if each.range else {})


def _option(decision: Decision, name: str) -> str | Keys:
    cells = decision.comparison[name].cells if name in decision.comparison else {}
    of_rows = {row.name: row.formula for row in decision.criteria}
    facts: Keys = {}
    for row, cell in cells.items():
        if cell.source == "facts":
            facts[row] = " to ".join(f"{exact(end):f}" for end in cell.range) if cell.range else cell.value
        elif cell.working and cell.working.formula != of_rows.get(row):
            facts[row] = {"formula": cell.working.formula}
    description = decision.descriptions.get(name)
    return {"name": name, "description": description, "facts": facts} if description or facts else name
