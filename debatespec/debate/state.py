"""The state of a debate in progress, and the moves that all kinds of turn share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from debatespec.debate.answers import A, AnswerSchema
from debatespec.debate.point_state import PointState
from debatespec.debate.request import Ask, Halt, Paused, PlannedTurn, Reply, SentFiles, TurnRequest
from debatespec.debate.tally import consensus
from debatespec.figures.prose import ProseAmount
from debatespec.result import (
    Ballot,
    Decision,
    Notice,
    Outcome,
    Quality,
    Research,
    Round,
    Similarity,
    Source,
    Summary,
    Turn,
    Verdict,
    total,
)
from debatespec.result.people import Objection
from debatespec.sources.documents import Document, document_of
from debatespec.spec.model import Point
from debatespec.spec.plan import Plan, Seat


@dataclass(frozen=True)
class TurnResult:
    """A turn in the transcript, answered or failed."""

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


@dataclass(frozen=True)
class Score:
    consensus: float
    outcome: Outcome
    similarity: Similarity | None = None


class DebateState:
    def __init__(self, plan: Plan, ask: Ask, run: int = 1) -> None:
        self.plan = plan
        self._ask = ask
        self.run = run
        self.briefing: list[Reply[Any]] = []  # replies that every later turn depends on
        self.points: dict[str, PointState] = {}
        self._transcript: dict[tuple[str, str], TurnResult | None] = {}  # by step and seat
        self.rounds: list[Round] = []
        self.notices: list[Notice] = []
        self.models: dict[str, str] = {}  # of everyone who has been asked
        self.objections: list[Objection] = []
        self.votes_are_final = False
        self.research: Research | None = None
        self.score: Score | None = None
        self.verdict: Verdict | None = None
        self.summary: Summary | None = None
        # By the figures that they were held to, and then by sentence and option. The brief is read twice.
        self.amounts_read: dict[str, dict[tuple[str, str], list[ProseAmount]]] = {}

    def set_points(self, points: Sequence[Point]) -> None:
        names = [voter.name for voter in self.plan.voters]
        self.points = {
            point.id: PointState(point, names, self.plan.spec.table_of(point.id)) for point in points
        }

    @cached_property
    def _files(self) -> list[Document]:
        """Each keeps its passages once it is cut."""
        items = self.plan.context
        return [document_of(item, own) for item in items for own in item.options or [None]]

    @property
    def passages(self) -> list[Document]:
        """The sources: all that a quotation or a figure may come from."""
        return [
            *self._files,
            Document(None, self.plan.spec.background),
            *(
                Document(None, text, option)
                for each in self.points.values()
                for option, text in each.table.descriptions.items()
            ),
            *([Document(None, self.research.text)] if self.research else []),
        ]

    @property
    def quotable_passages(self) -> list[Document]:
        """With text that was accepted since, which must not alter the table that the seats were shown."""
        return [*self.passages, *(Document(file, text) for file, text in self.plan.accepted_texts)]

    @property
    def open_points(self) -> list[PointState]:
        return [point for point in self.points.values() if point.closed_in is None]

    @property
    def next_round(self) -> int:
        return self.rounds[-1].number + 1 if self.rounds else 1

    @property
    def transcript(self) -> list[TurnResult]:
        return [each for each in self._transcript.values() if each]

    @property
    def failures(self) -> list[TurnResult]:
        return [each for each in self.transcript if each.turn.failure]

    @property
    def present(self) -> list[Seat]:
        out = {each.turn.seat for each in self.failures}
        return [voter for voter in self.plan.voters if voter.name not in out]

    def speeches(self) -> list[TurnResult]:
        """Every answered turn, in debate order. A failure reaches no other seat."""
        return [each for each in self.transcript if not each.turn.failure]

    def latest(self) -> list[TurnResult]:
        """The last speech of each voter who is still in."""
        last = {each.turn.seat: each for each in self.speeches()}
        return [last[voter.name] for voter in self.present if voter.name in last]

    def decisions(self) -> list[Decision]:
        return [point.decision(final=self.votes_are_final) for point in self.points.values()]

    def first_option_for(self, seat: Seat) -> int:
        """Models favour what they read first, so each seat, and each run, starts at another option."""
        place = self.plan.voters.index(seat) if seat in self.plan.voters else 0
        return place + self.run - 1

    def points_as_read_by(self, seat: Seat, points: Sequence[PointState]) -> list[dict[str, Any]]:
        """Only round 1 is given the cells' passages. They are long, and no prompt cache holds them."""
        first, is_later = self.first_option_for(seat), bool(self.rounds)
        return [point.for_prompt(first, with_views=is_later, with_passages=not is_later) for point in points]

    async def ask(
        self,
        turn: PlannedTurn,
        schema: AnswerSchema[A],
        data: Mapping[str, Any] | None = None,
        shown: Sequence[TurnResult] = (),
        *,
        inputs: Mapping[str, Any] | None = None,
        grade: Callable[[A, Sequence[Source]], Quality] | None = None,
        embed: Sequence[str] = (),
        option: str | None = None,
        data_from_files: Callable[[SentFiles], Mapping[str, Any]] | None = None,
    ) -> Reply[A]:
        """Take one turn. `data` is for its prompt only: a change to `shown` or `inputs` makes it stale."""
        seat = turn.seat
        return await self.send(
            TurnRequest(
                kind=turn.kind,
                step=turn.step,
                seat=seat,
                round=turn.round,
                template=turn.template or turn.kind,
                search=turn.search,
                once=turn.once,
                cause=turn.cause,
                answer_schema=schema,
                data={
                    "seat": {"name": seat.name, "role": seat.role, "label": seat.label, "brief": seat.brief},
                    "style": self.plan.style,
                    "max_words": self.plan.max_words,
                    "round": turn.round,
                    "title": turn.title,
                    "options_are_from_a_model": not self.plan.spec.points,
                    "quotable": bool(self.plan.context or self.plan.spec.background or self.research),
                    "positions": [each.position() for each in shown],
                    **(data or {}),
                },
                data_from_files=data_from_files,
                shared=self._shared_data(),
                option=option,
                depends_on=[*self.briefing, *(each.reply for each in shown)],
                fingerprint_inputs=inputs or {},
                grade=grade,
                embed=embed,
            )
        )

    async def send(self, request: TurnRequest[A]) -> Reply[A]:
        """Take a turn that is shown only what the request holds."""
        reply = await self._ask(replace(request, names=self._names))
        if reply.was_asked:
            self.models[request.seat.name] = reply.model
        return reply

    def _names(self) -> list[str]:
        names = [
            self.plan.spec.topic,
            *(text for seat in self.plan.seats for text in (seat.name, seat.brief)),
        ]
        for each in self.points.values():
            names += [each.point.question, *each.point.options, *each.table.descriptions.values()]
            names += [text for row in each.table.rows_and_inputs for text in (row.name, row.description)]
        return names

    def _shared_data(self) -> dict[str, Any]:
        """For prompts/shared.j2."""
        plan = self.plan
        return {
            "topic": plan.spec.topic,
            "protocol": plan.spec.protocol,
            "topic_is_claim": plan.rules.topic_is_claim,
            "numbers_lines": plan.rules.raises_findings,
            "background": plan.spec.background,
            "context": [
                {"path": each.path, "text": each.text, "options": each.options} for each in plan.context
            ],
            "needs": [upstream.model_dump() for upstream in plan.needs],
            "supersedes": [earlier.model_dump() for earlier in plan.spec.predecessors],
            "research": self.research and self.research.model_dump(),
        }

    def reserve_place(self, turn: PlannedTurn) -> None:
        """Parallel turns arrive in any order, and the transcript must not depend on it."""
        self._transcript[turn.step, turn.seat.name] = None

    def add_turn(self, turn: PlannedTurn, reply: Reply[Any], ballots: Sequence[Ballot] = ()) -> None:
        """Put a turn, whose answer has an `argument`, into the transcript."""
        self._transcript[turn.step, turn.seat.name] = TurnResult(
            reply,
            Turn(
                kind=turn.kind,
                round=turn.round,
                seat=turn.seat.name,
                title=turn.title,
                model=reply.model,
                argument=reply.answer.argument if reply.answer else "",
                ballots=list(ballots),
                failure=reply.failure,
                quality=reply.quality,
                reasked=reply.reasked,
                sources=list(reply.sources),
                spend=reply.spend,
                seconds=reply.seconds,
            ),
        )

    @contextmanager
    def round(self, number: int, title: str, points: Sequence[PointState] = ()) -> Iterator[None]:
        """Counts the votes on `points` when the round ends, however it ends, and then checks the quorum."""
        try:
            yield
        except Paused:
            self.check_quorum(number)  # a failure must not be saved as part of a paused debate
            raise
        finally:
            for point in self.points.values():
                point.drop_votes_of([each.turn.seat for each in self.failures])
            turns = [each.turn for each in self.transcript if each.turn.round == number]
            if turns:
                tallies = [point.tally() for point in self.points.values()]
                self.rounds.append(
                    Round(
                        number=number,
                        title=title,
                        tallies=[point.tally() for point in points],
                        consensus=consensus(tallies) if points else None,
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
        lines += [failure_line(each.reply) for each in self.failures]
        raise Halt("\n".join(lines), gate="quorum")


def failure_line(reply: Reply[Any]) -> str:
    return f"No answer from {reply.seat.title} ({reply.model}): {reply.failure}"


def answer_of(reply: Reply[A]) -> A:
    """An official's answer. Nothing stands in for one that failed."""
    if reply.answer is None:
        raise Halt(failure_line(reply))
    return reply.answer
