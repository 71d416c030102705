"""What the table means for a choice. Votes still decide, but only a choice that it agrees with is adopted."""

from collections.abc import Iterator
from dataclasses import replace

from debatespec.account.table import flaws_of
from debatespec.base.text import format_amount, listing
from debatespec.debate.state import DebateState
from debatespec.figures.first_criterion import FirstCriterion, first_criterion
from debatespec.result import Decision, Notice, Result

_DOUBTS = ("ruled_out", "unconfirmed", "beaten", "not_compared")


def apply_table(state: DebateState) -> None:
    notices = [each for point in state.decisions() for each in _notices(point, point.choice or "")]
    state.notices += notices
    if state.score and state.score.outcome == "adopted" and any(each.kind in _DOUBTS for each in notices):
        state.score = replace(state.score, outcome="needs_review")


def notices_on_signed(result: Result) -> Iterator[Notice]:
    """On each choice that people signed in place of the panel's."""
    for point in result.decisions:
        choice = result.choices[point.id]
        if choice is None or choice == point.choice:
            continue
        yield from _notices(point, choice)
        if choice not in point.comparison and any(row.must_hold for row in point.criteria):
            text = f"{choice} is not in the table, so it is not confirmed to meet any requirement."
            yield Notice(kind="not_assessed", text=text)


def _notices(point: Decision, choice: str) -> Iterator[Notice]:
    for flaw in flaws_of(point, choice):
        yield Notice(kind=flaw.kind, text=f"{choice} {flaw.text}")
    first = first_criterion(point, choice)
    if first and not first.is_compared:
        yield Notice(kind="not_compared", text=_not_compared(point, choice, first))
    if first and first.leader:
        yield Notice(kind="trails", text=_trails(choice, first.leader, first))


def _not_compared(point: Decision, choice: str, first: FirstCriterion) -> str:
    opening = f"The first criterion, {first.row.name}, could not be compared"
    if not first.unknown:
        figures = (f"{_figure(first, name)} for {name}" for name in (choice, *first.overlapping))
        return f"{opening}, because the figures overlap: {listing(figures)}."
    cells = {name: point.comparison[name].cells.get(first.row.name) for name in first.unknown}
    causes = [f"{name}: {cell.why}" for name, cell in cells.items() if cell and cell.why]
    return " ".join(
        [f"{opening}, because there is no checked figure for {listing(cells, 'or')}.", *causes[:1]]
    )


def _trails(choice: str, leader: str, first: FirstCriterion) -> str:
    is_exact = all(len(set(first.spans[name])) == 1 for name in (choice, leader))
    gap = ("" if is_exact else "at least ") + format_amount(_rounded(first.gap), first.row.unit)
    figures = f"{_figure(first, choice)} against {_figure(first, leader)}"
    return f"{choice} trails {leader} by {gap} on the first criterion, {first.row.name}: {figures}."


def _figure(first: FirstCriterion, option: str) -> str:
    low, high = map(_rounded, first.spans[option])
    return " to ".join(format_amount(each, first.row.unit) for each in dict.fromkeys((low, high)))


def _rounded(value: float) -> float:
    """A converted figure, such as 40 minutes in hours, has more digits than anyone wants."""
    return round(value, 2) if abs(value) >= 1 else float(f"{value:.3g}")
