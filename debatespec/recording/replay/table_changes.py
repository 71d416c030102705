"""What changed in a spec's inputs, descriptions, facts, requirements and criteria, in the user's terms."""

from collections.abc import Iterator, Mapping
from typing import Any

from debatespec.base.text import format_value, shorten
from debatespec.result.comparison import Criterion, DeclaredTable, FactValue
from debatespec.spec.model import MAIN

_WIDEST_NAME = 60


def changed_tables(then: Mapping[str, DeclaredTable], now: Mapping[str, DeclaredTable]) -> Iterator[str]:
    for point in {**then, **now}:
        before, after = then.get(point, DeclaredTable()), now.get(point, DeclaredTable())
        for change in (
            *_changed_inputs(before, after),
            *_changed_rows(before, after),
            *_changed_options(before, after),
        ):
            yield change if point == MAIN else f"{change} (point {point})"


def _changed_inputs(before: DeclaredTable, after: DeclaredTable) -> Iterator[str]:
    old, new = ({each.name: each for each in table.inputs} for table in (before, after))
    for name in {**old, **new}:
        if name not in old or name not in new:
            yield f"the input '{name}' was {'added' if name in new else 'removed'}"
        elif old[name] != new[name]:
            was, becomes = old[name].value, new[name].value
            yield (
                _change(f"the input '{name}'", was, becomes)
                if was != becomes
                else f"the input '{name}' changed"
            )
    if [name for name in old if name in new] != [name for name in new if name in old]:
        yield "the order of the inputs changed"


def _facts_of(table: DeclaredTable) -> dict[str, dict[str, Any]]:
    """By option, with those that are formulas."""
    options = {**table.facts, **table.formulas}
    return {option: {**table.facts.get(option, {}), **table.formulas.get(option, {})} for option in options}


def _changed_rows(before: DeclaredTable, after: DeclaredTable) -> Iterator[str]:
    old, new = ({row.name: row for row in table.rows} for table in (before, after))
    for name, row in {**old, **new}.items():
        if name not in old or name not in new:
            yield f"the {_titled(row)} was {'added' if name in new else 'removed'}"
            continue
        for key in Criterion.model_fields:
            was, becomes = getattr(old[name], key), getattr(row, key)
            if was != becomes and key != "kind":
                yield _change(f"{key} of the {_titled(row)}", was, becomes, with_values=key != "description")
        if (old[name].kind == "requirement") != (row.kind == "requirement"):
            yield f"the {_titled(old[name])} became a {_titled(row).partition(' ')[0]}"
    if [name for name in old if name in new] != [name for name in new if name in old]:
        yield "the order of the requirements and criteria changed"


def _changed_options(before: DeclaredTable, after: DeclaredTable) -> Iterator[str]:
    for option in {**before.descriptions, **after.descriptions}:
        was, becomes = before.descriptions.get(option), after.descriptions.get(option)
        if was != becomes:
            yield _change(f"the description of {option}", was, becomes, with_values=False)
    if before.fact_cells != after.fact_cells:
        yield "the cells that facts are read from changed"
    then, now = _facts_of(before), _facts_of(after)
    for option in {**then, **now}:
        old, new = then.get(option, {}), now.get(option, {})
        for row in {**old, **new}:
            if old.get(row) != new.get(row):
                yield _change(
                    f"the fact '{shorten(row, _WIDEST_NAME)}' of {option}", old.get(row), new.get(row)
                )


def _titled(row: Criterion) -> str:
    return (
        f"{'requirement' if row.kind == 'requirement' else 'criterion'} '{shorten(row.name, _WIDEST_NAME)}'"
    )


def _change(what: str, was: FactValue | None, becomes: FactValue | None, *, with_values: bool = True) -> str:
    if was in (None, "") or becomes in (None, ""):
        return f"{what} was {'added' if was in (None, '') else 'removed'}"
    first, second = (format_value(each, "") for each in (was, becomes))
    return f"{what} changed from {first} to {second}" if with_values else f"{what} changed"
