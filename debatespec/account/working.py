"""Each total with its numbers and their sources, and the figures that have changed since the debate."""

from collections.abc import Iterator

from debatespec.account.cells import citations_of
from debatespec.account.model import Statement, Totals, Working
from debatespec.account.turning import turning_statements
from debatespec.account.turning_chart import turning_chart
from debatespec.account.values import Sentence
from debatespec.account.wording import distinct, first_sentence, named, place_words, title_from
from debatespec.base.text import plural, sentence
from debatespec.figures.formulas.parser import parse
from debatespec.figures.formulas.totals import SHARED
from debatespec.figures.formulas.wording import change_words, figure_words, value_words, written_out
from debatespec.result import Decision
from debatespec.result.comparison import Cell, Criterion, DeclaredTable
from debatespec.result.formulas import Input

_MOST_CHANGES = 6
_SOURCES = {
    "facts": "Given by the team",
    "formula": "Worked out",
    "seats": "The AI seats' view",
    "sources": "From the spec or the research",
}


def totals_of(point: Decision, choice: str | None) -> Totals | None:
    """None for a table with no formula and no changed figure."""
    workings = list(_workings(point))
    if not workings and not point.changed_figures:
        return None
    used = {
        operand.name
        for each in point.comparison.values()
        for cell in each.cells.values()
        for operand in (cell.working.operands if cell.working else ())
        if operand.source == SHARED
    }
    turning = turning_statements(point)
    return Totals(
        title=_title(workings, choice),
        workings=workings,
        inputs=[_shared(point, each) for each in point.inputs if each.name in used],
        turning=turning,
        turning_title=title_from(first_sentence(turning[0].text), "Where the result turns")
        if turning
        else "",
        chart=turning_chart(point, choice),
        changes=[change_words(point, each) for each in point.changed_figures],
    )


def alerts_on(totals: Totals | None) -> Iterator[Statement]:
    if totals and totals.changes:
        shown, more = totals.changes[:_MOST_CHANGES], totals.changes[_MOST_CHANGES:]
        listed = "; ".join([*shown, *([f"and {plural(len(more), 'more change')}"] if more else [])])
        text = f"{listed}. The table is worked out again, and the seats debated the earlier one."
        yield Statement("changed_figures", "Changed since the debate", text, "accent")
    for each in totals.turning if totals else ():
        if each.kind == "turns_in_range":
            yield Statement(each.kind, "It could turn", each.text, "warn")


def _workings(point: Decision) -> Iterator[Working]:
    """The rows' totals first, and then the inputs that are formulas."""
    for order, row in enumerate(DeclaredTable(rows=point.criteria, inputs=point.inputs).rows_and_inputs):
        for option, found in point.comparison.items():
            cell = found.cells.get(row.name)
            if cell is None or cell.working is None or option == point.write_in:
                continue
            own = (each.name for each in cell.working.operands if each.source != SHARED)
            yield Working(
                option=option,
                row=row.name,
                order=order,
                formula=written_out(parse(cell.working.formula), {}),
                numbers=cell.working.numbers,
                result=figure_words(point, row.name, option),
                operands=[_own(point, name, option, found.cells[name]) for name in own],
                why=cell.why,
            )


def _shared(point: Decision, each: Input) -> Sentence:
    text = f"{each.name} is {value_words(point, each.name, each.value, is_short=each.unit == each.name)}"
    place = place_words(each.file, None, each.place)
    return Sentence(f"{text} ({place or 'given by the team'})", "sourced" if place else "person")


def _own(point: Decision, name: str, option: str, cell: Cell) -> Sentence:
    text = f"{name} is {figure_words(point, name, option)}"
    if cell.source == "sources":
        return Sentence(text, "sourced", citations_of(cell))
    place = place_words(cell.file, cell.line, cell.place)
    if cell.source == "facts":
        return Sentence(f"{text} ({place or 'given by the team'})", "person")
    why = cell.why.rstrip(".")
    return Sentence(f"{text} ({'worked out' if cell.is_checked else why or cell.source})")


def _title(workings: list[Working], choice: str | None) -> str:
    own = next((each for each in workings if each.option == choice and not each.why), None)
    said = f"{own.row} for {named(own.option)} comes to {own.result}" if own else ""
    return title_from(said, "How the totals are worked out")


def source_of_input(each: Input) -> str:
    return place_words(each.file, None, each.place) or _SOURCES["facts"]


def source_of_cell(cell: Cell, row: Criterion) -> str:
    """For a workbook, which has room for the source's words beside each figure."""
    quoted = [f"{each.place}: “{each.words}”" if each.words else each.place for each in citations_of(cell)]
    if cell.working:
        quoted = [f"Worked out as {written_out(parse(cell.working.formula), {})}"]
    elif cell.source == "seats" and quoted and row.kind == "requirement":
        quoted.insert(0, "The AI seats' reading of")
    texts = [cell.why, *quoted] if cell.why or quoted else [_SOURCES.get(cell.source, sentence(cell.source))]
    return " ".join(distinct(texts))
