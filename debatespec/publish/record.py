"""A decision as every target receives it. It holds no context, no transcript and no time of publishing."""

from typing import Literal, Protocol

from debatespec.account import account_of
from debatespec.result import Action, Decision, Finding, Outcome, Result, Ruling, SignOff, Value, Winner

Change = Literal["added", "replaced", "unchanged"]


class Dissent(Value):
    seat: str
    choice: str
    argument: str


class Point(Value):
    id: str
    question: str
    choice: str | None  # the one that stands: the sign-off's, else the tally's
    signed_off: bool
    counted_choice: str | None
    votes: dict[str, str | None]
    dissent: list[Dissent]  # from the choice that stands
    rationale: str  # the moderator's, for the counted choice
    ruling: Ruling | None = None
    finding: Finding | None = None


class Record(Value):
    format_version: int = 1
    id: str
    topic: str
    background: str
    protocol: str
    status: Literal["adopted", "decided"]
    headline: str
    outcome: Outcome | None
    consensus: float | None
    winner: Winner | None
    decided: SignOff | None
    points: list[Point]
    missing: list[str]
    notices: list[str]
    failed_gates: list[str]
    summary: str
    actions: list[Action]
    seats: dict[str, str]  # each one's model
    recorded_at: str | None
    spec: str | None  # relative to the project; None where it lies outside
    synthesis: str | None

    def as_json(self) -> str:
        return self.model_dump_json(indent=2) + "\n"


class Target(Protocol):
    @property
    def place(self) -> str: ...

    def publish(self, record: Record) -> Change:
        """Leaves exactly one entry with the record's id, or raises DebateSpecError."""


def record_of(result: Result, spec: str | None, synthesis: str | None) -> Record:
    return Record(
        id=result.name,
        topic=result.topic,
        background=result.background,
        protocol=result.protocol,
        status="decided" if result.decided else "adopted",
        headline=account_of(result).headline,
        outcome=result.outcome,
        consensus=result.consensus,
        winner=result.winner,
        decided=result.decided,
        points=[_verdict(result)] if result.winner else [_point(each, result) for each in result.decisions],
        missing=result.missing,
        notices=[notice.text for notice in result.notices],
        failed_gates=[f"{g.name}: expected {g.expected}, got {g.actual}" for g in result.failed_gates],
        summary=result.summary.text if result.summary else "",
        actions=result.summary.actions if result.summary else [],
        seats={seat.name: seat.model for seat in (*result.seats, *result.officials)},
        recorded_at=result.recorded_at,
        spec=spec,
        synthesis=synthesis,
    )


def _point(decision: Decision, result: Result) -> Point:
    choice = result.choices[decision.id]
    arguments = {seat: ballot.key_argument for seat, ballot in decision.ballots.items()}
    return Point(
        id=decision.id,
        question=decision.question,
        choice=choice,
        signed_off=bool(result.decided and decision.id in result.decided.choices),
        counted_choice=decision.choice,
        votes=decision.votes,
        dissent=[
            Dissent(seat=seat, choice=vote, argument=arguments.get(seat, ""))
            for seat, vote in decision.votes.items()
            if vote not in (None, choice)
        ],
        rationale=decision.rationale,
        ruling=decision.ruling,
        finding=decision.finding,
    )


def _verdict(result: Result) -> Point:
    """A duel's dissent is the last speech of each side that was not chosen."""
    choice = result.choices["winner"]
    speeches = {turn.seat: turn.argument for turn in result.turns if turn.argument}
    return Point(
        id="winner",
        question=result.topic,
        choice=choice,
        signed_off=result.decided is not None,
        counted_choice=result.counted_choices["winner"],
        votes={},
        dissent=[
            Dissent(seat=seat.name, choice=seat.role, argument=speeches.get(seat.name, ""))
            for seat in result.seats
            if seat.role != choice
        ],
        rationale="",
    )
