"""A decision as every target receives it. It holds no context, no transcript and no time of publishing."""

from typing import Literal, Protocol

from debatespec.account import account_of
from debatespec.account.model import PointAccount, Subject
from debatespec.account.shown_brief import shown_brief
from debatespec.result import Action, Decision, Finding, Outcome, Result, Ruling, SignOff, Value, Winner
from debatespec.result.people import Standing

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
    subject: Subject = "options"
    title: str = ""
    standing: Standing = "proposed"
    standing_note: str = ""  # who decided and when, or that it is a recommendation
    disclosure: str = ""
    reason: str = ""
    outcome_note: str = ""  # the debate's own band and score
    accepted_changes: list[str] = []

    def as_json(self) -> str:
        return self.model_dump_json(indent=2) + "\n"


class Target(Protocol):
    @property
    def place(self) -> str: ...

    def has(self, name: str) -> bool: ...

    def publish(self, record: Record) -> Change:
        """Leaves exactly one entry with the record's id, or raises DebateSpecError."""


def record_of(result: Result, spec: str | None, synthesis: str | None) -> Record:
    account = account_of(result)
    decisions = {decision.id: decision for decision in result.decisions}
    told = sorted(account.points, key=lambda point: point.number)
    points = [_point(point, decisions[point.id]) for point in told if point.id in decisions]
    scores = (f"{one.label.lower()} {one.value}" for one in account.figures if one.kind == "consensus")
    return Record(
        id=result.name,
        topic=result.topic,
        background=result.background,
        protocol=result.protocol,
        status="decided" if result.decided else "adopted",
        headline=account.headline,
        outcome=result.outcome,
        consensus=result.consensus,
        winner=result.winner,
        decided=result.decided,
        points=[_verdict(result)] if result.winner else points,
        missing=result.missing,
        notices=[alert.text for alert in account.alerts if alert.kind not in ("gate", "xfail")],
        failed_gates=[f"{g.name}: expected {g.expected}, got {g.actual}" for g in result.failed_gates],
        summary=str(account.advice.summary),
        actions=brief.actions if account.advice.steps and (brief := shown_brief(result)) else [],
        seats={seat.name: seat.model for seat in (*result.seats, *result.officials)},
        recorded_at=result.recorded_at,
        spec=spec,
        synthesis=synthesis,
        subject=account.subject,
        title=account.title,
        standing=account.standing,
        standing_note=account.standing_badge.meaning,
        disclosure=f"{account.disclosure} {account.basis.replace('the appendix', 'the memo')}".strip(),
        reason=account.reason,
        outcome_note=", ".join([account.band.words, *scores]) if result.outcome else "",
        accepted_changes=account.accepted_changes,
    )


def _point(point: PointAccount, decision: Decision) -> Point:
    return Point(
        id=point.id,
        question=point.question,
        choice=point.choice,
        signed_off=point.is_signed,
        counted_choice=point.counted_choice,
        votes=decision.votes,
        dissent=[
            Dissent(seat=vote.seat, choice=decision.votes[vote.seat] or "", argument=vote.argument)
            for vote in point.dissent
        ],
        rationale=str(point.rationale),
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
