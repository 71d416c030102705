"""The state of a debate in progress, and the moves that all protocols share."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from debatespec.plan import Plan, Seat
from debatespec.protocols.forms import A, AnswerSchema
from debatespec.protocols.request import Ask, Halt, Paused, Reply, TurnRequest
from debatespec.protocols.turns.speech import Speech, SpeechSchema
from debatespec.protocols.votes import PointVotes
from debatespec.result import Ballot, Decision, Notice, Quality, Round, Source, Turn, total
from debatespec.scoring.quality import grade
from debatespec.scoring.quotations import Passage, check_quotation
from debatespec.scoring.tally import consensus, leaders
from debatespec.spec.model import Point


@dataclass(frozen=True)
class TurnResult:
    """A speech, or the failure to give one."""

    reply: Reply[Any]
    turn: Turn

    def position(self) -> dict[str, Any]:
        """What another seat is shown: a label, and neither the name nor the model."""
        return {
            "label": self.reply.seat.label,
            "round": self.turn.round,
            "title": self.turn.title,
            "argument": self.turn.argument,
            "ballots": [ballot.model_dump(exclude={"quotations"}) for ballot in self.turn.ballots],
            "sources": [source.url for source in self.turn.sources],
        }


class DebateState:
    def __init__(self, plan: Plan, ask: Ask) -> None:
        self.plan = plan
        self._ask = ask
        self.passages = [
            *(Passage(item.path, item.text) for item in plan.context),
            Passage(None, plan.spec.background),
        ]
        self.shared: dict[str, Any] = {
            "topic": plan.spec.topic,
            "protocol": plan.spec.protocol,
            "background": plan.spec.background,
            "context": [{"path": item.path, "text": item.text} for item in plan.context],
            "needs": [upstream.model_dump() for upstream in plan.needs],
            "research": None,
        }
        self.briefing: list[Reply[Any]] = []  # replies that every later turn is shown
        self.votes: dict[str, PointVotes] = {}
        self._said: dict[tuple[int, str], TurnResult | None] = {}
        self.rounds: list[Round] = []
        self.notices: list[Notice] = []
        self.models: dict[str, str] = {}  # of everyone who has been asked
        self.votes_are_final = False
        # What a protocol adds to the Result, and to each of its decisions.
        self.conclusions: dict[str, Any] = {}
        self.annotations: dict[str, dict[str, Any]] = {}

    def set_points(self, points: Sequence[Point]) -> None:
        names = [voter.name for voter in self.plan.voters]
        self.votes = {point.id: PointVotes(point, names) for point in points}
        self.annotations = {point.id: {} for point in points}

    @property
    def open_points(self) -> list[Point]:
        return [votes.point for votes in self.votes.values() if votes.closed_in is None]

    @property
    def said(self) -> list[TurnResult]:
        return [said for said in self._said.values() if said]

    @property
    def failures(self) -> list[TurnResult]:
        return [said for said in self.said if said.turn.failure]

    @property
    def present(self) -> list[Seat]:
        out = {said.turn.seat for said in self.failures}
        return [voter for voter in self.plan.voters if voter.name not in out]

    def speeches(self) -> list[TurnResult]:
        """Every answered turn, in debate order. A failure reaches no other seat."""
        return [said for said in self.said if not said.turn.failure]

    def latest(self) -> list[TurnResult]:
        """The last speech of each voter who is still in."""
        last = {said.turn.seat: said for said in self.speeches()}
        return [last[voter.name] for voter in self.present if voter.name in last]

    def decisions(self) -> list[Decision]:
        return [
            votes.decision(final=self.votes_are_final).model_copy(update=self.annotations[point_id])
            for point_id, votes in self.votes.items()
        ]

    def standings(self, points: Sequence[Point]) -> list[dict[str, Any]]:
        """The points as a prompt shows them."""
        counts = [self.votes[point.id].tally() for point in points]
        return [
            {
                **point.model_dump(),
                "counts": {name: votes for name, votes in count.counts.items() if votes},
                "leaders": leaders(count),
                "choice": count.choice,
                "finding": (found := self.annotations[point.id].get("finding")) and found.model_dump(),
            }
            for point, count in zip(points, counts, strict=True)
        ]

    async def ask(
        self,
        step: str,
        seat: Seat,
        form: AnswerSchema[A],
        template: str = "",
        data: Mapping[str, Any] | None = None,
        shown: Sequence[TurnResult] = (),
        **options: Any,
    ) -> Reply[A]:
        """Ask one question. `options` are further fields of the Question."""
        reply = await self._ask(
            TurnRequest(
                step=step,
                seat=seat,
                form=form,
                template=template,
                data={
                    "seat": {"name": seat.name, "role": seat.role, "label": seat.label, "brief": seat.brief},
                    "style": self.plan.style,
                    "max_words": self.plan.max_words,
                    "round": options.get("round", 0),
                    "quotable": bool(
                        self.plan.context or self.plan.spec.background or self.shared["research"]
                    ),
                    "positions": [said.position() for said in shown],
                    **(data or {}),
                },
                shared=self.shared,
                shown=[*self.briefing, *(said.reply for said in shown)],
                **options,
            )
        )
        self.models[seat.name] = reply.model
        return reply

    async def speak(
        self,
        seat: Seat,
        number: int,
        title: str,
        template: str,
        shown: Sequence[TurnResult] = (),
        points: Sequence[Point] = (),
        data: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> None:
        """One seat's argument in round `number`, with a ballot on each of `points`."""
        has_voted = any(seat.name in self.votes[point.id].ballots for point in points)
        others = {said.reply.seat.label: "" for said in shown if said.turn.seat != seat.name}
        for said in shown:
            if said.turn.seat != seat.name:
                cases = (f"{ballot.key_argument} {ballot.main_risk}" for ballot in said.turn.ballots)
                others[said.reply.seat.label] += " ".join((said.turn.argument, *cases, ""))

        def grade_speech(speech: Speech, sources: Sequence[Source]) -> Quality:
            ballots = self._ballots(speech)
            return grade(
                speech.argument,
                reasons=" ".join(ballot.reason for ballot in ballots),
                sourced=bool(sources)
                or any(each.verified for ballot in ballots for each in ballot.quotations),
                others=others,
                topic=self.plan.spec.topic,
            )

        self.reserve_place(seat, number)
        reply = await self.ask(
            f"r{number}",
            seat,
            SpeechSchema(points, has_voted=has_voted),
            template,
            {"points": self.standings(points), "has_voted": has_voted, "title": title, **(data or {})},
            shown,
            about={"points": [point.id for point in points], **options.pop("about", {})},
            round=number,
            grade=grade_speech,
            **options,
        )
        ballots = self._ballots(reply.answer) if reply.answer else []
        self.add_turn(reply, number, title, reply.answer.argument if reply.answer else "", ballots)
        for ballot in ballots:
            self.votes[ballot.point].cast(seat.name, ballot, number)

    def reserve_place(self, seat: Seat, number: int) -> None:
        """Parallel turns arrive in any order, and the record must not depend on it."""
        self._said[number, seat.name] = None

    def add_turn(
        self, reply: Reply[Any], number: int, title: str, argument: str, ballots: Sequence[Ballot] = ()
    ) -> None:
        """Put a turn into the transcript."""
        turn = Turn(
            round=number,
            seat=reply.seat.name,
            title=title,
            model=reply.model,
            argument=argument,
            ballots=list(ballots),
            failure=reply.failure,
            quality=reply.quality,
            reasked=reply.reasked,
            sources=list(reply.sources),
            spend=reply.spend,
            seconds=reply.seconds,
        )
        self._said[number, turn.seat] = TurnResult(reply, turn)

    @contextmanager
    def round(self, number: int, title: str, points: Sequence[Point] = ()) -> Iterator[None]:
        """Counts the votes on `points` when the round ends, however it ends, and then checks the quorum."""
        try:
            yield
        except Paused:
            self.check_quorum(number)  # a failure must not be saved as part of a paused debate
            raise
        finally:
            for votes in self.votes.values():
                votes.drop_votes_of([said.turn.seat for said in self.failures])
            turns = [said.turn for said in self.said if said.turn.round == number]
            if turns:
                self.rounds.append(
                    Round(
                        number=number,
                        title=title,
                        tallies=[self.votes[point.id].tally() for point in points],
                        consensus=consensus([each.tally() for each in self.votes.values()])
                        if points
                        else None,
                        cost_usd=total(turn.spend for turn in turns).usd,
                    )
                )
        self.check_quorum(number)

    def check_quorum(self, number: int, needed: int | None = None) -> None:
        needed, present, voters = needed or self.plan.quorum, len(self.present), len(self.plan.voters)
        if present >= needed:
            return
        lines = [
            f"Round {number} has no quorum: {present} of {voters} seats answered, and it needs {needed}."
        ]
        lines += [failure_line(said.reply) for said in self.failures]
        raise Halt("\n".join(lines), gate="quorum")

    def _ballots(self, speech: Speech) -> list[Ballot]:
        return [
            Ballot(
                **vote.model_dump(exclude={"quotations"}),
                point=point_id,
                quotations=[check_quotation(text, self.passages) for text in vote.quotations],
            )
            for point_id, vote in speech.ballots.items()
        ]


def failure_line(reply: Reply[Any]) -> str:
    return f"No answer from {reply.seat.title} ({reply.model}): {reply.failure}"


def answer_of(reply: Reply[A]) -> A:
    """An official's answer. Nothing stands in for one that failed."""
    if reply.answer is None:
        raise Halt(failure_line(reply))
    return reply.answer
