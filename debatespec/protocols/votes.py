"""The running record of who voted for what."""

from collections.abc import Collection, Sequence

from debatespec.result import Ballot, Decision, Move, Tally
from debatespec.scoring.tally import is_settled, tally
from debatespec.spec.model import Point


class PointVotes:
    """One decision point through the rounds."""

    def __init__(self, point: Point, voters: Sequence[str]) -> None:
        self.point = point
        self.closed_in: int | None = None
        self.ballots: dict[str, Ballot] = {}
        self._voters = voters
        self._first: dict[str, str] = {}
        self._moves: list[Move] = []

    def cast(self, voter: str, ballot: Ballot, round_number: int) -> None:
        before = self.ballots.get(voter)
        if before and before.choice != ballot.choice:
            reason = ballot.reason or ballot.key_argument
            self._moves.append(
                Move(seat=voter, round=round_number, before=before.choice, after=ballot.choice, reason=reason)
            )
        self._first.setdefault(voter, ballot.choice)
        self.ballots[voter] = ballot

    def drop_votes_of(self, voters: Collection[str]) -> None:
        """Those who are out have no vote on an open point. A closed one keeps its ballots."""
        if self.closed_in is None:
            self.ballots = {name: ballot for name, ballot in self.ballots.items() if name not in voters}

    def close_if_settled(self, round_number: int) -> None:
        if self.closed_in is None and is_settled(self.tally()):
            self.closed_in = round_number

    def tally(self) -> Tally:
        votes = {name: self.ballots[name].choice if name in self.ballots else None for name in self._voters}
        return tally(self.point.id, self.point.options, votes)

    def decision(self, *, final: bool) -> Decision:
        """A debate that stopped part-way shows its votes, but has chosen nothing."""
        count = self.tally()
        if not final:
            count = count.model_copy(update={"choice": None, "agreement": "split"})
        ballots = {name: self.ballots[name] for name in self._voters if name in self.ballots}
        return Decision(
            **dict(count),
            **dict(self.point),
            first_votes={name: self._first.get(name) for name in self._voters},
            ballots=ballots,
            moves=sorted(self._moves, key=lambda move: (move.round, self._voters.index(move.seat))),
            dissent=[name for name, ballot in ballots.items() if final and ballot.choice != count.choice],
            closed_in=self.closed_in,
        )
