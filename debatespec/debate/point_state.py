"""One decision point through a debate: who voted for what, and what else has been found about it."""

from collections.abc import Collection, Sequence
from typing import Any

from debatespec.debate import answers
from debatespec.debate.table_view import table_for_prompt
from debatespec.debate.tally import is_settled, leaders, tally
from debatespec.figures.cells import SeatReading
from debatespec.figures.pooling import compare
from debatespec.result import Ballot, Decision, Finding, Move, Ruling, Tally
from debatespec.result.comparison import DeclaredTable, OptionAssessment
from debatespec.spec.model import Point


class PointState:
    def __init__(self, point: Point, voters: Sequence[str], table: DeclaredTable) -> None:
        self.point = point
        self.table = table
        self.closed_in: int | None = None
        self.ballots: dict[str, Ballot] = {}
        self.rationale = ""
        self.ruling: Ruling | None = None
        self.finding: Finding | None = None
        self.write_in: str | None = None
        self.was_offered_write_in = False
        self.comparison: dict[str, OptionAssessment] = {}
        self.readings: dict[tuple[str, str], list[SeatReading]] = {}  # by option and row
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

    def add_write_in(self, option: str) -> None:
        self.write_in = option
        self.point = self.point.model_copy(update={"options": [*self.point.options, option]})
        if self.table.rows:  # nobody has assessed it, so it meets no requirement yet
            self.comparison |= compare([option], self.table, {}, len(self._voters))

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

    def for_prompt(
        self, first_option: int = 0, *, with_views: bool = True, with_passages: bool = True
    ) -> dict[str, Any]:
        """The point as a prompt shows it, with its options turned to start at `first_option`."""
        count, options = self.tally(), answers.rotated(self.point.options, first_option)
        return {
            "id": self.point.id,
            "question": self.point.question,
            "options": answers.rotated(answers.told_apart(self.point.options), first_option),
            "table": table_for_prompt(
                self.table,
                self.comparison,
                self.readings,
                options,
                with_views=with_views,
                with_passages=with_passages,
            ),
            "counts": {name: votes for name, votes in count.counts.items() if votes},
            "leaders": leaders(count),
            "choice": count.choice,
            "finding": self.finding and self.finding.model_dump(),
            "write_in": self.write_in,
        }

    def decision(self, *, final: bool) -> Decision:
        """A debate that stopped part-way shows its votes, but has chosen nothing."""
        count = self.tally()
        if not final:
            count = count.model_copy(update={"choice": None, "agreement": "split"})
        ballots = {name: self.ballots[name] for name in self._voters if name in self.ballots}
        return Decision(
            **dict(count),
            id=self.point.id,
            question=self.point.question,
            options=self.point.options,
            first_votes={name: self._first.get(name) for name in self._voters},
            ballots=ballots,
            moves=sorted(self._moves, key=lambda move: (move.round, self._voters.index(move.seat))),
            dissent=[name for name, ballot in ballots.items() if final and ballot.choice != count.choice],
            closed_in=self.closed_in,
            rationale=self.rationale,
            ruling=self.ruling,
            finding=self.finding,
            write_in=self.write_in,
            descriptions=self.table.descriptions,
            criteria=self.table.rows,
            inputs=self.table.inputs,
            comparison=self.comparison,
        )
