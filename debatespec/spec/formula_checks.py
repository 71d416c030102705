"""What is wrong with a table's formulas, each fault with its place inside the formula."""

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from graphlib import CycleError

from debatespec.base import limits
from debatespec.base.text import fold, quoted
from debatespec.figures.formulas.evaluation import NoValue, decimals, value_of
from debatespec.figures.formulas.parser import (
    Formula,
    FormulaError,
    Name,
    Node,
    Number,
    Operation,
    nodes_of,
    parse,
)
from debatespec.figures.formulas.totals import formulas_of, in_order
from debatespec.result.comparison import DeclaredTable
from debatespec.spec.parsing.source import KeyPath, Problem, suggestion

# Of each formula, by its option and its row or input. A row's own formula has no option.
Places = Mapping[tuple[str, str], KeyPath]

_ONE = Number(Decimal(1))


def formula_problems(table: DeclaredTable, options: Sequence[str], places: Places) -> Iterator[Problem]:
    units = {row.name: row.unit for row in table.rows_and_inputs if row.kind == "figure"}
    found = []
    for (option, name), keys in places.items():
        text = formulas_of(table, option)[name]
        try:
            _check(parse(text), name, units)
        except FormulaError as error:
            found.append(Problem(keys, str(error), inside=(text, error.offset)))
    yield from found
    for option in () if found else options or [""]:
        yield from _chain_problems(formulas_of(table, option), option, places)


def _check(formula: Formula, target: str, units: Mapping[str, str]) -> None:
    known = {fold(name): unit for name, unit in units.items()}
    for key, token in formula.names.items():
        if key not in known:
            names = [name for name in units if name.isidentifier() and name != target]
            cure = suggestion(token.text, names) if names else "Give it a value under `inputs`."
            raise FormulaError(f"{quoted(token.text)} is no input. {cure}", token.offset)
    for node in nodes_of(formula.tree):
        if isinstance(node, Operation):
            _check_constant(node)
    if not units[target].startswith("%"):
        _check_percentages(formula, known)


def _check_constant(node: Operation) -> None:
    """What has no value whatever the inputs are, such as 9^9^9, is a mistake in the spec."""
    is_division = node.operator == "/"
    if any(isinstance(each, Name) for each in nodes_of(node.operands[-1] if is_division else node)):
        return
    if is_division and any(isinstance(each, Name) for each in nodes_of(node)):
        node = Operation("/", (_ONE, node.operands[-1]), node.offset)
    try:
        with decimals():
            value_of(node, {})
    except NoValue as error:
        raise FormulaError(f"The formula {error}. Correct it.", error.offset) from None


def _check_percentages(formula: Formula, units: Mapping[str, str]) -> None:
    """`price * (1 - discount)` would be a hundred times off, where the discount is counted in %."""
    nodes = list(nodes_of(formula.tree))
    if any(isinstance(node, Number) and str(node.value) in ("100", "0.01") for node in nodes):
        return
    for node in nodes:
        for operand in node.operands if isinstance(node, Operation) and _takes_a_share(node) else ():
            if isinstance(operand, Name) and units[operand.key].startswith("%"):
                name, offset = formula.names[operand.key][1:]
                message = f"`{name}` has the unit %, so 10% counts as 10 here. Write `{name} / 100`."
                raise FormulaError(message, offset)


def _takes_a_share(node: Operation) -> bool:
    return node.operator == "*" or (node.operator in ("+", "-") and _ONE in node.operands)


def _chain_problems(texts: Mapping[str, str], option: str, places: Places) -> Iterator[Problem]:
    names = {fold(name): name for name in texts}

    def place(key: str) -> KeyPath:
        return places.get((option, names[key])) or places["", names[key]]

    try:
        formulas = in_order({key: parse(texts[name]) for key, name in names.items()})
    except CycleError as error:
        circle = error.args[1][::-1]
        message = f"These formulas go in a circle: {' needs '.join(quoted(names[key]) for key in circle)}."
        first = parse(texts[names[circle[0]]])
        inside = first.text, first.names[circle[1]].offset
        yield Problem(place(circle[0]), f"{message} Give one of them a number.", inside=inside)
        return
    sizes: dict[str, int] = {}
    for key, formula in formulas.items():
        sizes[key] = sum(_size(node, sizes) for node in nodes_of(formula.tree))
        if sizes[key] > limits.FORMULA_OPERATIONS:
            limit = f"the limit of {limits.FORMULA_OPERATIONS} operations"
            yield Problem(place(key), f"With the formulas that it names, this passes {limit}. Shorten it.")
            return


def _size(node: Node, sizes: Mapping[str, int]) -> int:
    return sizes.get(node.key, 0) if isinstance(node, Name) else isinstance(node, Operation)
