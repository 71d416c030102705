"""A point's options side by side, as cells to shade and figures to chart."""

from collections.abc import Iterator

from debatespec.account.cells import (
    amount,
    cell_of,
    citations_of,
    figure_of,
    figure_words,
    gap_words,
    limit_words,
    row_words,
    split_words,
)
from debatespec.account.model import FigureChart, Statement, Table, TableCell, TableOption, TableRow, Tone
from debatespec.account.rewording import UNSOURCED, Rewording
from debatespec.account.values import Sentence
from debatespec.account.wording import be, capital, distinct, named, place_words, title_from
from debatespec.base.text import listing, one_line, plural, sentence
from debatespec.figures.first_criterion import FirstCriterion, first_criterion
from debatespec.result import Decision
from debatespec.result.comparison import Cell, CellValue, Criterion

_MOST_DOUBTS = 3
_MARKS = {"facts": "†", UNSOURCED: "‡"}
_RATING_TONES: dict[CellValue | None, Tone] = {"strong": "good", "weak": "warn"}


def requirement_words(row: Criterion) -> str:
    return row.name if row.kind == "requirement" else f"{row.name}: {limit_words(row)}"


def _shortfall(point: Decision, option: str, rows: list[str]) -> str:
    """The rows that an option fails or leaves unconfirmed, each with its figure where it has one."""
    parts = []
    for row in (row for row in point.criteria if row.name in rows):
        figure = figure_words(cell_of(point, option, row), row)
        if row.kind == "requirement":
            parts.append(f"“{one_line(row.name).rstrip('.')}”")
        else:
            found = f"{figure}; " if figure else ""
            parts.append(f"the limit on {row_words(row)} ({found}it must be {limit_words(row)})")
    return listing(parts or rows)


def table_of(point: Decision, options: list[TableOption], rewording: Rewording) -> Table | None:
    options = [option for option in options if option.name in point.comparison]
    if not (point.criteria and options):
        return None
    rows = [_row(point, row, [option.name for option in options], rewording) for row in point.criteria]
    charts = [chart for row in point.criteria if (chart := _chart(point, row, options))]
    return Table(
        _title(point, options, rows), options, rows, list(_legend(rows)), _doubts(options, rows), charts
    )


def limits_of(point: Decision, choice: str | None) -> Iterator[Statement]:
    """The choice's room to each limit."""
    for row in point.criteria if choice in point.comparison else ():
        figure = figure_of(cell_of(point, choice or "", row))
        for limit, side in ((row.at_least, "minimum"), (row.at_most, "maximum")):
            if figure is None or limit is None:
                continue
            room = figure - limit if side == "minimum" else limit - figure
            where = "above" if figure > limit else "below"
            gap = f"{gap_words(room, row, is_short=True)} {where}" if room else "exactly at"
            tone: Tone = "bad" if room < 0 else "warn" if room <= abs(limit) / 10 else "primary"
            bound = f"the {side} of {amount(limit, row, is_short=True)}"
            yield Statement("limit", row.name, f"{amount(figure, row)}, which is {gap} {bound}.", tone)


def _best(point: Decision, row: Criterion, options: list[str]) -> list[str]:
    """Among the options that are still in. None is best where all are alike, or where one is unknown."""
    still_in = [option for option in options if not point.comparison[option].ruled_out_by]
    figures = [figure_of(cell_of(point, option, row)) for option in still_in]
    known = [figure for figure in figures if figure is not None]
    if not row.better or len(known) < len(figures) or len(set(known)) < 2:
        return []
    best = max(known) if row.better == "higher" else min(known)
    return [option for option, figure in zip(still_in, figures, strict=True) if figure == best]


def _row(point: Decision, row: Criterion, options: list[str], rewording: Rewording) -> TableRow:
    best = _best(point, row, options)
    direction = limit_words(row, is_short=True) or (f"{row.better} is better" if row.better else "")
    cells = []
    for option in options:
        cell = cell_of(point, option, row)
        is_unconfirmed = row.kind == "requirement" and cell.passes is None
        cells.append(
            TableCell(
                text=_cell_words(cell, row),
                tone=_tone(cell, row, is_best=option in best),
                source=cell.source,
                mark="" if is_unconfirmed else _MARKS.get(cell.source, ""),
                is_best=option in best,
                finding=rewording.plain(cell.finding),
                place=place_words(cell.file, cell.line, cell.place),
                citations=citations_of(cell),
                why=sentence(cell.why),
                split=split_words(cell),
            )
        )
    detail = ", ".join(filter(None, (row.unit, direction))) if row.kind == "figure" else ""
    readings = [_reading(option, cell) for option, cell in zip(options, cells, strict=True)]
    return TableRow(row.name, row.kind, detail, row.must_hold, cells, list(filter(None, readings)))


def _reading(option: str, cell: TableCell) -> Sentence:
    """The source's words where there are any. A seat's own finding is named as one."""
    quoted = " ".join(f"“{each.words}”" for each in cell.citations if each.words)
    finding = (
        f"A seat's finding: {sentence(cell.finding)}" if cell.finding and not (quoted or cell.why) else ""
    )
    if not (cell.citations or cell.why or finding):
        return Sentence()
    opening = sentence(f"{option}: {cell.text}{f' ({cell.split})' if cell.split else ''}")
    text = " ".join(filter(None, (opening, cell.why, quoted, finding)))
    return Sentence(text, "attributed" if finding else "sourced", cell.citations)


def _doubts(options: list[TableOption], rows: list[TableRow]) -> list[Sentence]:
    """The choice's come first. A ruled-out option's no longer matter."""
    columns = sorted(enumerate(options), key=lambda pair: not pair[1].is_chosen)
    found = [
        Sentence(
            f"{option.name}, {_row_label(row)}: {row.cells[index].why}", citations=row.cells[index].citations
        )
        for index, option in columns
        for row in rows
        if row.cells[index].why and (option.is_chosen or option.verdict.tone != "bad")
    ]
    more = len(found) - _MOST_DOUBTS
    rest = [Sentence(f"{plural(more, 'more cell')} {'does' if more == 1 else 'do'} not count.")] * (more > 0)
    return [*found[:_MOST_DOUBTS], *rest]


def _row_label(row: TableRow) -> str:
    return row_words(Criterion(name=row.name, kind=row.kind))


def _cell_words(cell: Cell, row: Criterion) -> str:
    def words(value: CellValue) -> str:
        return value if isinstance(value, str) else amount(value, row, is_short=True)

    if cell.source == "disputed":
        values = distinct(words(view.value) for view in cell.views if view.value is not None)
        return f"Disputed: {listing(values, 'or')}" if len(values) > 1 else "Disputed"
    if row.kind == "requirement" and cell.passes is None and (cell.value or cell.why):
        return "Unconfirmed"
    text = figure_words(cell, row, is_short=True) or (
        capital(words(cell.value)) if cell.value is not None else ""
    )
    # Colour alone would not tell a figure that is past its limit.
    return (text or "Unknown") + (" (fails)" if row.kind == "figure" and cell.passes is False else "")


def _tone(cell: Cell, row: Criterion, *, is_best: bool) -> Tone:
    if row.must_hold:
        return "warn" if cell.passes is None else "good" if cell.passes else "bad"
    return "good" if is_best else _RATING_TONES.get(cell.value, "muted")


def _legend(rows: list[TableRow]) -> Iterator[str]:
    cells = [(row.kind, cell) for row in rows for cell in row.cells]
    if any(cell.source == "facts" for _, cell in cells):
        yield "† Given by the team."
    if any(cell.mark == _MARKS[UNSOURCED] for _, cell in cells):
        yield "‡ Not in the sources, so nothing is concluded from it."
    if any(cell.source == "sources" for _, cell in cells):
        yield "Code read the figures from the sources, and compared them."
    if any(cell.source == "formula" for _, cell in cells):
        yield "Code worked out the totals."
    if marks := [cell for kind, cell in cells if kind == "requirement" and cell.source == "seats"]:
        whose = "reading of the sources" if any(cell.citations for cell in marks) else "own knowledge"
        yield f"What meets or fails is the AI seats' {whose}."
    if any(kind == "rating" and cell.source == "seats" for kind, cell in cells):
        yield "Ratings are the AI seats' opinions."


def _title(point: Decision, options: list[TableOption], rows: list[TableRow]) -> str:
    count = len(options)
    is_a_view = any(cell.source == "seats" for row in rows if row.must_hold for cell in row.cells)
    has_facts = any(cell.source == "facts" for row in rows if row.kind == "requirement" for cell in row.cells)
    basis = ", by the team's facts and the AI seats' view" if has_facts else ", in the AI seats' view"
    every = "every requirement" + (basis if is_a_view else "")
    if any(row.must_hold for row in rows):
        found = [(option.name, point.comparison[option.name]) for option in options]
        passing = [name for name, each in found if not each.ruled_out_by and not each.unconfirmed]
        only = "Only " if sum(not each.ruled_out_by for _, each in found) == len(passing) else ""
        if not passing:
            return f"No option {'meets' if only else 'is confirmed to meet'} {every}"
        if len(passing) < count:
            meet = "meets" if len(passing) == 1 else "meet"
            return title_from(
                f"{only}{listing(map(named, passing))} {meet} {every}",
                f"{len(passing)} of {count} options {meet} {every}",
            )
    criteria = "one criterion" if len(rows) == 1 else f"{len(rows)} criteria"
    fallback = f"{plural(count, 'option')} {be(count)} compared on {criteria}"
    for index, option in enumerate(options):
        leads = [row.name for row in rows if row.cells[index].is_best]
        strong = sum(row.cells[index].tone == "good" for row in rows if row.kind == "rating")
        if option.is_chosen and leads:
            return title_from(f"{named(option.name)} leads on {listing(leads)}", fallback)
        if option.is_chosen and strong:
            rated = f"is rated strong on {strong} of {len(rows)} criteria"
            return title_from(f"{named(option.name)} {rated}", f"The choice {rated}")
    return f"Each option meets {every}" if any(row.must_hold for row in rows) else fallback


def _chart(point: Decision, row: Criterion, options: list[TableOption]) -> FigureChart | None:
    cells = [(option, cell_of(point, option.name, row)) for option in options]
    bars = [(option, cell, figure) for option, cell in cells if (figure := figure_of(cell)) is not None]
    numbers = [figure for _, _, figure in bars]
    if len(set(numbers)) < 2:
        return None
    least, most = amount(min(numbers), row, is_short=True), amount(max(numbers), row)
    spread = f"{row.name} runs from {least} to {most}"
    chosen = [
        f"{named(option.name)} is at {amount(n, row, is_short=True)}"
        for option, _, n in bars
        if option.is_chosen
    ]
    return FigureChart(
        title=title_from("; ".join([spread, *chosen]), spread),
        name=row.name,
        unit=row.unit,
        labels=[option.name for option, _, _ in bars],
        numbers=numbers,
        texts=[amount(figure, row, is_short=True) for figure in numbers],
        tones=["bad" if c.passes is False else "accent" if o.is_chosen else "muted" for o, c, _ in bars],
        limits=[limit for limit in (row.at_least, row.at_most) if limit is not None],
        limit_words=limit_words(row, is_short=True),
    )


def flaws_of(point: Decision, option: str) -> Iterator[Statement]:
    """What the table holds against an option, the worst first. Each text follows the option's name."""
    found = point.comparison.get(option)
    if found and found.ruled_out_by:
        yield Statement(
            "ruled_out", "Ruled out", f"fails {_shortfall(point, option, found.ruled_out_by)}.", "bad"
        )
    if found and found.unconfirmed:
        rows = _shortfall(point, option, found.unconfirmed)
        yield Statement("unconfirmed", "Unconfirmed", f"is not confirmed to meet {rows}.", "warn")
    if found and found.beaten_by:
        rivals = f"{listing(map(named, found.beaten_by))}, which {be(len(found.beaten_by))}"
        text = f"is beaten by {rivals} as good on every criterion and better on one."
        if unsure := [named(each) for each in found.beaten_by if point.comparison[each].unconfirmed]:
            text += f" But {listing(unsure)} {be(len(unsure))} not confirmed to meet every requirement."
        yield Statement("beaten", "Beaten", text, "warn")


def first_criterion_findings(point: Decision, option: str) -> Iterator[Statement]:
    """Where the figure that matters most could not be compared, or goes against the option."""
    first = first_criterion(point, option)
    if first and not first.is_compared:
        yield Statement("not_compared", "Not compared", _not_compared(point, option, first), "warn")
    if first and (leader := first.leader):
        is_exact = all(len(set(first.spans[name])) == 1 for name in (option, leader))
        gap = ("" if is_exact else "at least ") + gap_words(first.gap, first.row)
        figures = " against ".join(
            figure_words(cell_of(point, name, first.row), first.row, is_short=True)
            for name in (option, leader)
        )
        where = f"the first criterion, {row_words(first.row)}"
        text = f"{named(option)} trails {named(leader)} by {gap} on {where}: {figures}."
        yield Statement("trails", "Trails", text, "warn")


def _not_compared(point: Decision, option: str, first: FirstCriterion) -> str:
    opening = f"The first criterion, {row_words(first.row)}, could not be compared"
    cells = {name: cell_of(point, name, first.row) for name in first.unknown or (option, *first.overlapping)}
    if not first.unknown:
        figures = (f"{figure_words(cell, first.row)} for {named(name)}" for name, cell in cells.items())
        return f"{opening}, because the figures overlap: {listing(figures)}."
    lacking = listing(map(named, cells), "or") if len(cells) <= _MOST_DOUBTS else plural(len(cells), "option")
    causes = [f"{name}: {cell.why}" for name, cell in cells.items() if cell.why]
    return " ".join([f"{opening}, because there is no checked figure for {lacking}.", *causes[:1]])
