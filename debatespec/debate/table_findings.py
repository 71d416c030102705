"""What the table means for a choice. Votes still decide, but only a choice that it agrees with is adopted."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from debatespec.account.table import first_criterion_findings, flaws_of
from debatespec.base.text import listing
from debatespec.figures.formulas.wording import figure_words
from debatespec.result import Decision, Notice, Result

_DOUBTS = ("ruled_out", "unconfirmed", "beaten", "not_compared")

R = TypeVar("R", bound=Result)


def with_table_findings(result: R) -> R:
    notices = [each for point in result.decisions for each in _notices(point, point.choice or "")]
    is_in_doubt = result.outcome == "adopted" and any(each.kind in _DOUBTS for each in notices)
    outcome = "needs_review" if is_in_doubt else result.outcome
    return result.model_copy(update={"notices": [*result.notices, *notices], "outcome": outcome})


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


def reworded_notices(point: Decision, cells: Iterable[tuple[str, str]]) -> Iterator[Notice]:
    """On `cells`, as option and row, which were read from words that have changed since."""
    figures = [
        f"{name} for {option} ({figure_words(point, name, option)})"
        for option, name in cells
        if (cell := point.comparison[option].cells.get(name)) and cell.source == "sources"
    ]
    if figures:
        cure = "If a figure is different now, give it in `facts`."
        text = f"The words behind {listing(figures)} have changed, and the table has not followed. {cure}"
        yield Notice(kind="reworded", text=text)


def _notices(point: Decision, choice: str) -> Iterator[Notice]:
    for flaw in flaws_of(point, choice):
        yield Notice(kind=flaw.kind, text=f"{choice} {flaw.text}")
    yield from (Notice(kind=each.kind, text=each.text) for each in first_criterion_findings(point, choice))
