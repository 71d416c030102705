"""The spec keys of a table, from `ask`'s flags or from an earlier result."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from debatespec.base.errors import SpecError, UsageError
from debatespec.base.text import fold, quoted
from debatespec.result import Decision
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


def _option(decision: Decision, name: str) -> str | Keys:
    cells = decision.comparison[name].cells if name in decision.comparison else {}
    facts = {row: cell.value for row, cell in cells.items() if cell.source == "facts"}
    description = decision.descriptions.get(name)
    return {"name": name, "description": description, "facts": facts} if description or facts else name
