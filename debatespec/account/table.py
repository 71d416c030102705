"""A point's options side by side, as cells to shade and figures to chart."""

from collections.abc import Iterator

from debatespec.account.model import FigureChart, Statement, Table, TableCell, TableOption, TableRow, Tone
from debatespec.account.rewording import UNSOURCED, Rewording
from debatespec.account.wording import be, capital, distinct, named, place_words, title_from
from debatespec.base.text import format_amount, listing, one_line, plural, sentence
from debatespec.result import Decision
from debatespec.result.comparison import Cell, CellValue, Criterion

_UNKNOWN = Cell(value=None, source="unknown")
_MARKS = {"facts": "†", UNSOURCED: "‡"}
_RATING_TONES: dict[CellValue | None, Tone] = {"strong": "good", "weak": "warn"}


def limit_words(row: Criterion, unit: str) -> str:
    limits = (("at least", row.at_least), ("at most", row.at_most))
    return " and ".join(
        f"{words} {format_amount(limit, unit)}" for words, limit in limits if limit is not None
    )


def requirement_words(row: Criterion) -> str:
    return row.name if row.kind == "requirement" else f"{row.name}: {limit_words(row, row.unit)}"


def _shortfall(point: Decision, option: str, rows: list[str]) -> str:
    """The rows that an option fails or leaves unconfirmed, each with its figure where it has one."""
    parts = []
    for row in (row for row in point.criteria if row.name in rows):
        figure = _figure(_cell(point, option, row))
        if row.kind == "requirement":
            parts.append(f"“{one_line(row.name).rstrip('.')}”")
        else:
            found = "" if figure is None else f"{format_amount(figure, row.unit)}; "
            parts.append(f"{row.name} ({found}it must be {limit_words(row, row.unit)})")
    return listing(parts or rows)


def table_of(point: Decision, options: list[TableOption], rewording: Rewording) -> Table | None:
    options = [option for option in options if option.name in point.comparison]
    if not (point.criteria and options):
        return None
    rows = [_row(point, row, [option.name for option in options], rewording) for row in point.criteria]
    charts = [chart for row in point.criteria if (chart := _chart(point, row, options))]
    return Table(_title(point, options, rows), options, rows, list(_legend(rows)), charts)


def limits_of(point: Decision, choice: str | None) -> Iterator[Statement]:
    """The choice's room to each limit."""
    for row in point.criteria if choice in point.comparison else ():
        cell = _cell(point, choice or "", row)
        figure = _figure(cell)
        for limit, side in ((row.at_least, "minimum"), (row.at_most, "maximum")):
            if figure is None or limit is None:
                continue
            room = figure - limit if side == "minimum" else limit - figure
            where = "above" if figure > limit else "below"
            distance = format_amount(float(f"{abs(room):.6g}"), _sign(row.unit))
            gap = f"{distance} {where}" if room else "exactly at"
            tone: Tone = "bad" if room < 0 else "warn" if room <= abs(limit) / 10 else "primary"
            bound = f"the {side} of {format_amount(limit, _sign(row.unit))}"
            text = f"{format_amount(figure, row.unit)}, which is {gap} {bound}."
            yield Statement("limit", row.name, text, tone)


def _sign(unit: str) -> str:
    """The part of a unit that a bare number cannot do without: $ of $ a month."""
    first = unit.partition(" ")[0]
    return first if first in ("$", "€", "£", "¥", "₹", "%") else ""


def _cell(point: Decision, option: str, row: Criterion) -> Cell:
    return point.comparison[option].cells.get(row.name, _UNKNOWN)


def _figure(cell: Cell) -> float | None:
    """Only a figure that is the team's or in the sources may be compared."""
    return cell.value if isinstance(cell.value, float) and cell.is_checked else None


def _best(point: Decision, row: Criterion, options: list[str]) -> list[str]:
    """Among the options that are still in. None is best where all are alike, or where one is unknown."""
    still_in = [option for option in options if not point.comparison[option].ruled_out_by]
    figures = [_figure(_cell(point, option, row)) for option in still_in]
    known = [figure for figure in figures if figure is not None]
    if not row.better or len(known) < len(figures) or len(set(known)) < 2:
        return []
    best = max(known) if row.better == "higher" else min(known)
    return [option for option, figure in zip(still_in, figures, strict=True) if figure == best]


def _row(point: Decision, row: Criterion, options: list[str], rewording: Rewording) -> TableRow:
    best = _best(point, row, options)
    direction = limit_words(row, _sign(row.unit)) or (f"{row.better} is better" if row.better else "")
    cells = []
    for option in options:
        cell = _cell(point, option, row)
        cells.append(
            TableCell(
                text=_cell_words(cell, row),
                tone=_tone(cell, row, is_best=option in best),
                source=cell.source,
                mark=_MARKS.get(cell.source, ""),
                is_best=option in best,
                finding=rewording.plain(cell.finding),
                place=place_words(cell.file, cell.line, cell.place),
            )
        )
    detail = ", ".join(filter(None, (row.unit, direction))) if row.kind == "figure" else ""
    readings = [
        sentence(
            f"{option}: {(cell.finding or cell.text).rstrip('.')}{f' ({cell.place})' if cell.place else ''}"
        )
        for option, cell in zip(options, cells, strict=True)
        if cell.finding or cell.place
    ]
    return TableRow(row.name, row.kind, detail, row.must_hold, cells, readings)


def _cell_words(cell: Cell, row: Criterion) -> str:
    def words(value: CellValue) -> str:
        return value if isinstance(value, str) else format_amount(value, _sign(row.unit))

    if cell.source == "disputed":
        values = distinct(words(view.value) for view in cell.views if view.value is not None)
        return f"Disputed: {listing(values, 'or')}" if len(values) > 1 else "Disputed"
    if cell.value is None:
        return "Unknown"
    # Colour alone would not tell a figure that is past its limit.
    return capital(words(cell.value)) + (" (fails)" if row.kind == "figure" and cell.passes is False else "")


def _tone(cell: Cell, row: Criterion, *, is_best: bool) -> Tone:
    if row.must_hold:
        return "warn" if cell.passes is None else "good" if cell.passes else "bad"
    return "good" if is_best else _RATING_TONES.get(cell.value, "muted")


def _legend(rows: list[TableRow]) -> Iterator[str]:
    sources = {cell.source for row in rows for cell in row.cells}
    if "facts" in sources:
        yield "† Given by the team."
    if UNSOURCED in sources:
        yield "‡ Not in the sources, so nothing is concluded from it."
    if "sources" in sources:
        yield "Unmarked figures were found in the sources, and code compared them."
    if "seats" in sources:
        yield "Ratings, and what meets or fails, are the AI seats' views and are not checked."


def _title(point: Decision, options: list[TableOption], rows: list[TableRow]) -> str:
    count = len(options)
    is_a_view = any(cell.source == "seats" for row in rows if row.must_hold for cell in row.cells)
    every = "every requirement" + (", in the AI seats' view" if is_a_view else "")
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
    fallback = f"{plural(count, 'option')} {be(count)} compared on {len(rows)} criteria"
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
    cells = [(option, _cell(point, option.name, row)) for option in options]
    bars = [(option, cell, figure) for option, cell in cells if (figure := _figure(cell)) is not None]
    numbers = [figure for _, _, figure in bars]
    if len(set(numbers)) < 2:
        return None
    least, most = format_amount(min(numbers), _sign(row.unit)), format_amount(max(numbers), row.unit)
    spread = f"{row.name} runs from {least} to {most}"
    chosen = [
        f"{named(option.name)} is at {format_amount(n, _sign(row.unit))}"
        for option, _, n in bars
        if option.is_chosen
    ]
    return FigureChart(
        title=title_from("; ".join([spread, *chosen]), spread),
        name=row.name,
        unit=row.unit,
        labels=[option.name for option, _, _ in bars],
        numbers=numbers,
        texts=[format_amount(figure, _sign(row.unit)) for figure in numbers],
        tones=["bad" if c.passes is False else "accent" if o.is_chosen else "muted" for o, c, _ in bars],
        limits=[limit for limit in (row.at_least, row.at_most) if limit is not None],
        limit_words=limit_words(row, _sign(row.unit)),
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
        yield Statement("beaten", "Beaten", text, "warn")
