"""Which votes differ between two debates of the same points."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from debatespec.base.text import fold
from debatespec.result import Decision, Result


class MovedVote(NamedTuple):
    point: str
    question: str
    seat: str
    before: str | None  # None is a missing vote
    after: str | None
    reason: str  # the key argument of the later ballot


def moved_votes(before: Result, after: Result) -> list[MovedVote]:
    """The final votes that differ, for the seats and points that both debates have."""
    moved = []
    for then, now in paired_decisions(before, after):
        if then is None or now is None:
            continue
        earlier = {fold(seat): vote for seat, vote in then.votes.items()}
        for seat, vote in now.votes.items():
            if fold(seat) in earlier and not same_choice(earlier[fold(seat)], vote):
                ballot = now.ballots.get(seat)
                reason = ballot.key_argument or ballot.reason if ballot else ""
                moved.append(MovedVote(now.id, now.question, seat, earlier[fold(seat)], vote, reason))
    return moved


def same_choice(one: str | None, other: str | None) -> bool:
    return fold(one or "") == fold(other or "")


def paired_decisions(before: Result, after: Result) -> list[tuple[Decision | None, Decision | None]]:
    """Each later point with its earlier self, then the points that are gone.

    A model numbers extracted points and findings as they come, so an id alone does not make two the same.
    """
    unpaired = list(before.decisions)
    earlier: dict[str, Decision] = {}
    for likeness in _LIKENESSES:
        for now in after.decisions:
            key = None if now.id in earlier else likeness(now)
            if key and (then := next((each for each in unpaired if likeness(each) == key), None)):
                earlier[now.id] = then
                unpaired.remove(then)
    return [*((earlier.get(now.id), now) for now in after.decisions), *((then, None) for then in unpaired)]


def _question(decision: Decision) -> Hashable:
    return fold(decision.question), decision.finding and decision.finding.file


def _subject(decision: Decision) -> Hashable:
    if found := decision.finding:
        return found.quotation and (found.file, fold(found.quotation))
    return decision.id, frozenset(map(fold, decision.options))


_LIKENESSES: tuple[Callable[[Decision], Hashable], ...] = (
    lambda decision: (decision.id, _question(decision)),
    _question,
    _subject,
    lambda decision: decision.id == "main",
)
