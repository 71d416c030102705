"""A table's cells, and the keys behind it, as labelled text that can be compared."""

from debatespec.account.cells import amount, limit_words
from debatespec.base.text import format_value
from debatespec.figures.formulas.wording import value_words
from debatespec.result import Decision
from debatespec.result.comparison import Cell, Criterion, DeclaredTable
from debatespec.spec.model import MAIN, Spec


def cells_of(decision: Decision, point: str) -> dict[str, str]:
    """A cell that only moved to another line, or is worded anew, reads the same."""
    rows = DeclaredTable(rows=decision.criteria, inputs=decision.inputs).rows_and_inputs
    inputs = {
        f"{_on_point(point)}Input {each.name}": value_words(decision, each.name, each.value)
        for each in decision.inputs
        if each.value is not None
    }
    return inputs | {
        f"{_on_point(point)}{option}: {row.name}": _cell_words(assessment.cells[row.name], row)
        for option, assessment in decision.comparison.items()
        for row in rows
        if row.name in assessment.cells
    }


def table_keys_of(spec: Spec) -> dict[str, str]:
    keys = {}
    for point, table in spec.tables.items():
        on, units = _on_point(point), {row.name: row.unit for row in table.rows_and_inputs}
        criteria = [row for row in table.rows if row.kind != "requirement"]
        keys[f"{on}Requirements"] = " ".join(row.name for row in table.rows if row.kind == "requirement")
        keys[f"{on}Criteria"] = "; ".join(row.name for row in criteria)
        keys |= {f"{on}Criterion {row.name}": _criterion_words(row) for row in criteria}
        keys |= {f"{on}Description of {option}": text for option, text in table.descriptions.items()}
        for option, facts in table.facts.items():
            keys |= {f"{on}Fact on {option}: {row}": format_value(facts[row], units[row]) for row in facts}
        for option, formulas in table.formulas.items():
            keys |= {f"{on}Fact on {option}: {row}": formula for row, formula in formulas.items()}
    return keys


def _on_point(point: str) -> str:
    return "" if point == MAIN else f"({point}) "


def _criterion_words(row: Criterion) -> str:
    measure = limit_words(row) or row.unit
    return ", ".join(
        filter(None, (measure, row.better and f"{row.better} is better", row.formula, row.description))
    )


def _cell_words(cell: Cell, row: Criterion) -> str:
    if cell.value is None and not cell.range:
        return cell.source
    remarks = {
        "given by the team": cell.source == "facts",
        "not in the sources": cell.source == "not in the sources",
        "past the limit": row.kind == "figure" and cell.passes is False,
    }
    value = cell.range or cell.value
    words = amount(value, row) if isinstance(value, float) else format_value(value, row.unit)
    return ", ".join([words, *(text for text in remarks if remarks[text])])
