"""One option's formulas: the figures that they need, and the cells that they give."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from graphlib import TopologicalSorter

from debatespec.base.text import fold, listing
from debatespec.figures.formulas.evaluation import NoValue, decimals, exact, settled, value_of
from debatespec.figures.formulas.parser import Formula, parse
from debatespec.figures.formulas.wording import amount_of, sign_of, written_out
from debatespec.result.comparison import Cell, Criterion, DeclaredTable
from debatespec.result.formulas import Input, Operand, Working

SHARED = "inputs"  # the source of an operand that is the same for every option


@dataclass(frozen=True)
class Sheet:
    """What one option's totals are worked out from. Each key is a folded name."""

    numbers: dict[str, Decimal]
    formulas: dict[str, Formula]  # each after those that it names

    @classmethod
    def of(cls, inputs: Sequence[Input], cells: Mapping[str, Cell]) -> "Sheet":
        """What has a value in an option's finished cells."""
        own = {fold(name): cell for name, cell in cells.items()}
        numbers = {fold(each.name): each.value for each in inputs}
        numbers |= {key: None if cell.working else figure_of(cell) for key, cell in own.items()}
        formulas = {
            key: parse(cell.working.formula) for key, cell in own.items() if cell.working and cell.is_checked
        }
        return cls(
            {key: exact(value) for key, value in numbers.items() if value is not None}, in_order(formulas)
        )


def figure_of(cell: Cell | None) -> float | None:
    """The one number from which code may conclude something."""
    return cell.value if cell and cell.is_checked and isinstance(cell.value, float) else None


def in_order(formulas: Mapping[str, Formula]) -> dict[str, Formula]:
    """Raises graphlib's CycleError, for which a spec is refused."""
    order = TopologicalSorter({key: formula.names for key, formula in formulas.items()}).static_order()
    return {key: formulas[key] for key in order if key in formulas}


def formulas_of(table: DeclaredTable, option: str) -> dict[str, str]:
    """By row or input. An option's fact, be it a number or a formula, stands in for the row's formula."""
    facts = {*table.facts.get(option, {}), *table.fact_cells.get(option, {})}
    of_rows = {row.name: row.formula for row in table.rows if row.formula and row.name not in facts}
    return of_rows | table.formulas.get(option, {})


def rows_to_read(table: DeclaredTable, option: str) -> list[Criterion]:
    """The rows and inputs that the seats read for an option. An input is read only if a formula needs it."""
    formulas = formulas_of(table, option)
    named = {key for text in formulas.values() for key in parse(text).names}
    unread = {each.name for each in table.inputs if each.is_shared or fold(each.name) not in named}
    unread.update(formulas, table.facts.get(option, {}), table.fact_cells.get(option, {}))
    return [row for row in table.rows_and_inputs if row.name not in unread]


def fellows_of(table: DeclaredTable, option: str, name: str) -> list[Criterion]:
    """The option's own other figures that every total which uses the named one uses too."""
    formulas = in_order({fold(key): parse(text) for key, text in formulas_of(table, option).items()})
    reached: dict[str, set[str]] = {}
    for key, formula in formulas.items():
        reached[key] = {each for used in formula.names for each in reached.get(used, {used})}
    shown = {fold(row.name) for row in table.rows}
    totals = [used for key, used in reached.items() if key in shown and fold(name) in used]
    beside = set.intersection(*totals) - {fold(name)} if totals else set()
    shared = {each.name for each in table.inputs if each.is_shared}
    return [row for row in table.rows_and_inputs if fold(row.name) in beside and row.name not in shared]


def open_cells(table: DeclaredTable, options: Sequence[str]) -> list[tuple[Criterion, str]]:
    """Each cell that is left to the seats, as its row and its option, row by row."""
    names = {option: {row.name for row in rows_to_read(table, option)} for option in options}
    return [(row, option) for row in table.rows_and_inputs for option in options if row.name in names[option]]


def totals_of(table: DeclaredTable, option: str, cells: Mapping[str, Cell]) -> dict[str, Cell]:
    """The cells of an option's formulas, given its other cells."""
    texts = formulas_of(table, option)
    if not texts:
        return {}
    names = {fold(name): name for name in texts}
    operands = {
        fold(each.name): Operand(
            name=each.name, value=each.value, source=SHARED, file=each.file, place=each.place
        )
        for each in table.inputs
    }
    operands |= {fold(name): _operand(name, cell) for name, cell in cells.items()}
    numbers = {key: exact(each.value) for key, each in operands.items() if each.value is not None}
    totals = {}
    for key, formula in in_order({key: parse(texts[name]) for key, name in names.items()}).items():
        used = [operands[each] for each in formula.names]
        working = Working(formula=formula.text, numbers=_with_numbers(formula, used, table), operands=used)
        numbers.pop(key, None)
        why = _lacking([each for each in used if each.value is None])
        try:
            if not why:
                with decimals():
                    numbers[key] = value_of(formula.tree, numbers)
                    total = Cell(value=float(settled(numbers[key])) + 0.0, source="formula", working=working)
        except NoValue as error:
            why = f"The formula {error}."
        totals[names[key]] = Cell(value=None, source="unknown", why=why, working=working) if why else total
        operands[key] = _operand(names[key], totals[names[key]])
    return totals


def _operand(name: str, cell: Cell) -> Operand:
    return Operand(
        name=name, value=figure_of(cell), **cell.model_dump(include={"source", "file", "line", "place"})
    )


def _lacking(operands: Sequence[Operand]) -> str:
    # A figure that counts and has no value is a range, and a total needs one number.
    names: dict[str, list[str]] = {}
    for each in operands:
        state = "a range" if each.source in ("sources", "facts") else each.source
        names.setdefault(state, []).append(each.name)
    states = (f"{listing(own)} {'is' if len(own) == 1 else 'are'} {state}" for state, own in names.items())
    return f"It cannot be worked out, since {listing(states)}." if operands else ""


def _with_numbers(formula: Formula, operands: Sequence[Operand], table: DeclaredTable) -> str:
    units = {row.name: row.unit for row in table.rows} | {each.name: each.unit for each in table.inputs}
    percentages = {each.name for each in table.inputs if each.is_percentage}
    amounts = {
        fold(each.name): amount_of(
            each.value, sign_of(units[each.name]), is_percentage=each.name in percentages
        )
        for each in operands
        if each.value is not None
    }
    return written_out(formula, {key: f"({text})" if "-" in text else text for key, text in amounts.items()})
