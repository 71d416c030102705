"""A debated table worked out again on today's numbers. No model is asked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from debatespec.figures.formulas.cited_numbers import Followed, follow, numbers_by_name
from debatespec.figures.formulas.evaluation import decimals, settled, value_of
from debatespec.figures.formulas.parser import FormulaError, parse
from debatespec.figures.formulas.totals import open_cells, rows_to_read
from debatespec.figures.pooling import conclude, judged, with_declared
from debatespec.result import Decision
from debatespec.result.base import Quotation
from debatespec.result.comparison import Cell, CitedNumber, Criterion, DeclaredTable, FactValue
from debatespec.result.formulas import ChangedFigure
from debatespec.sources.passages import Passage

_UNREAD = Cell(value=None, source="unknown", why="No seat has read it.")
_LIMITS = ("at_least", "at_most")


@dataclass(frozen=True)
class Revision:
    """The numbers as they are on another day than the debate's."""

    tables: Mapping[str, DeclaredTable]  # by point; those that a moderator found share the only one
    # The versions of each edited file, from the debated one to the latest.
    texts: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def of(self, debated: Decision) -> Decision:
        table = self.tables.get(debated.id) or self.tables.get("main")
        if table is None or not table.rows or not debated.comparison:
            return debated
        followed = self._followed(debated)
        cells = {
            option: with_declared(table, option, dict(_read_again(debated, table, option, followed)))
            for option in debated.comparison
        }
        update = {"criteria": table.rows, "inputs": table.inputs, "comparison": conclude(table.rows, cells)}
        today = debated.model_copy(update=update)
        return today.model_copy(update={"changed_figures": list(changed_figures(debated, today))})

    def reworded(self, debated: Decision) -> Iterator[tuple[str, str]]:
        """The option and row of each cell whose words are gone, and whose number could not be followed."""
        for option, found in debated.comparison.items():
            for name, cell in found.cells.items():
                if any(self._is_lost(number, cell) for number in cell.numbers):
                    yield option, name

    def _is_lost(self, number: CitedNumber, cell: Cell) -> bool:
        if number.file not in self.texts:
            return False
        before, *_, latest = self.texts[number.file]
        if now := follow(cell.numbers, number.file, before, latest).get(number):
            return now.number.text != number.text and not cell.arithmetic
        words = (each.words for each in (cell.quotation, *cell.more_quotations) if each)
        return not any(number.text in each and each in " ".join(latest.split()) for each in words)

    def _followed(self, debated: Decision) -> dict[CitedNumber, Followed]:
        """Each number as it is in the latest version that still has its passage."""
        followed: dict[CitedNumber, Followed] = {}
        for file, (before, *later) in self.texts.items():
            for text in later:
                followed |= follow(cited_numbers(debated), file, before, text)
        return followed


def cited_numbers(point: Decision) -> list[CitedNumber]:
    return [
        number
        for each in point.comparison.values()
        for cell in each.cells.values()
        for number in cell.numbers
    ]


def asks_the_same(debated: DeclaredTable, today: DeclaredTable, options: list[str]) -> bool:
    """Whether two tables differ only in inputs, facts and limits, and leave the seats nothing new to read."""

    def question(row: Criterion, other: Criterion) -> Criterion:
        # A limit implies a direction, so the two come and go together.
        has_new_limit = row.must_hold != other.must_hold and None in (row.better, other.better)
        return row.model_copy(update=dict.fromkeys((*_LIMITS, *["better"] * has_new_limit)))

    def asked(table: DeclaredTable) -> set[tuple[str, ...]]:
        return {(option, row.name, row.unit, row.description) for row, option in open_cells(table, options)}

    return (
        debated.descriptions == today.descriptions
        and len(debated.rows) == len(today.rows)
        and all(
            question(old, new) == question(new, old)
            for old, new in zip(debated.rows, today.rows, strict=True)
        )
        and asked(today) <= asked(debated)
    )


def _read_again(
    debated: Decision, table: DeclaredTable, option: str, followed: Mapping[CitedNumber, Followed]
) -> Iterator[tuple[str, Cell]]:
    rows = DeclaredTable(rows=debated.criteria, inputs=debated.inputs).rows_and_inputs
    units = {row.name: (row.kind, row.unit) for row in rows}
    for row in rows_to_read(table, option):
        cell = debated.comparison[option].cells.get(row.name)
        if cell is None or cell.working or cell.source == "facts" or units[row.name] != (row.kind, row.unit):
            yield row.name, _UNREAD
        else:
            yield row.name, judged(row, _with_numbers(cell, followed))


def _with_numbers(cell: Cell, followed: Mapping[CitedNumber, Followed]) -> Cell:
    changed = [
        followed[each]
        for each in cell.numbers
        if each in followed and followed[each].number.text != each.text
    ]
    if not changed or not cell.arithmetic:
        return cell
    numbers = [followed[each].number if each in followed else each for each in cell.numbers]
    try:
        with decimals():
            value = float(settled(value_of(parse(cell.arithmetic).tree, numbers_by_name(numbers))))
    except FormulaError:
        return Cell(value=None, source="unknown", why="It cannot be worked out from today's numbers.")
    first, *more = (_reworded(each, changed) for each in (cell.quotation, *cell.more_quotations))
    # The finding and the split are the seats' words about the old number.
    today = {
        "value": value,
        "numbers": numbers,
        "quotation": first,
        "more_quotations": more,
        "finding": "",
        "split": [],
    }
    return cell.model_copy(update=today)


def _reworded(quotation: Quotation | None, changed: list[Followed]) -> Quotation | None:
    """The source's words as they are today."""
    if quotation is None:
        return None
    words = quotation.words
    for before, after in dict.fromkeys((each.passage_before, each.passage) for each in changed):
        if before.file == quotation.file and before.line <= (quotation.line or 0) <= before.last_line:
            words = _same_part(words, before, after)
    return (
        quotation
        if words == quotation.words
        else quotation.model_copy(update={"text": words, "words": words})
    )


def _same_part(words: str, before: Passage, after: Passage) -> str:
    """The two versions differ only in digits, so a sentence has the same place among the words of both."""
    old, new = before.words.split(), after.words.split()
    start = before.words.find(words)
    if start < 0 or len(old) != len(new):
        return after.words
    first = before.words.count(" ", 0, start)
    return " ".join(new[first : first + len(words.split())])


def changed_figures(before: Decision, after: Decision) -> Iterator[ChangedFigure]:
    """Inputs first, then limits, then the cells that were read or given, and last the totals."""
    old_inputs = {each.name: each.value for each in before.inputs}
    for each in after.inputs:
        if old_inputs.get(each.name) != each.value:
            yield ChangedFigure(name=each.name, before=old_inputs.get(each.name), after=each.value)
    old_rows = {row.name: row for row in before.criteria}
    for row in after.criteria:
        for limit in _LIMITS:
            old_limit, new_limit = getattr(old_rows.get(row.name), limit, None), getattr(row, limit)
            if old_limit != new_limit:
                yield ChangedFigure.model_validate(
                    {"name": row.name, "limit": limit, "before": old_limit, "after": new_limit}
                )
    cells = [
        (option, name, cell) for option, each in after.comparison.items() for name, cell in each.cells.items()
    ]
    for option, name, cell in sorted(cells, key=lambda each: each[2].working is not None):
        old = before.comparison[option].cells.get(name) if option in before.comparison else None
        was, now = _counted(old) if old else old_inputs.get(name), _counted(cell)
        if was != now:
            kept = {each.value for each in cell.numbers}
            cited = [each.value for each in (old.numbers if old else ()) if each.value not in kept]
            yield ChangedFigure(name=name, option=option, before=was, after=now, cited=cited)


def _counted(cell: Cell) -> FactValue | None:
    return None if cell.source == "not in the sources" else cell.range or cell.value
