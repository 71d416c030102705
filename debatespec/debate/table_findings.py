"""What the table means for a choice. Votes still decide, but only a choice that it agrees with is adopted."""

from collections.abc import Iterator
from dataclasses import replace

from debatespec.account.table import first_criterion_findings, flaws_of
from debatespec.debate.state import DebateState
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
    yield from (Notice(kind=each.kind, text=each.text) for each in first_criterion_findings(point, choice))
