"""After the last round: the consensus score, rulings, and the moderator's summary."""

import base64
from collections.abc import Sequence
from struct import pack, unpack
from typing import Literal

from debatespec.protocols import forms
from debatespec.protocols.forms import STRING, Answer, AnswerSchema, Fields, Schema
from debatespec.protocols.state import DebateState, answer_of
from debatespec.result import Action, Notice, Ruling, Similarity, Summary
from debatespec.scoring.similarity import outcome_by_similarity, shown_score, similarity
from debatespec.scoring.tally import OUTCOMES_WORST_FIRST, consensus, outcome_by_votes
from debatespec.spec.model import Point

_PRIORITIES: tuple[Literal["P0", "P1", "P2"], ...] = ("P0", "P1", "P2")


class Vectors(Answer):
    vectors: list[str]  # base64 of little-endian float32, which keeps a cassette short

    @classmethod
    def of(cls, vectors: Sequence[Sequence[float]]) -> "Vectors":
        return cls(vectors=[base64.b64encode(pack(f"<{len(each)}f", *each)).decode() for each in vectors])

    def numbers(self) -> list[tuple[float, ...]]:
        return [unpack(f"<{len(raw) // 4}f", raw) for raw in map(base64.b64decode, self.vectors)]


class VectorsForm(AnswerSchema[Vectors]):
    name = "embeddings"
    answer_type = Vectors


async def score(state: DebateState, points: Sequence[str] | None = None) -> None:
    """Set the consensus and the outcome from the votes on `points`, or on all of them."""
    settings = state.plan.spec.consensus
    tallies = [state.votes[point_id].tally() for point_id in (state.votes if points is None else points)]
    by_votes, outcome = consensus(tallies), outcome_by_votes(tallies, settings.adopt)
    positions = state.latest()
    if settings.method == "votes" or len(positions) < 2:
        state.conclusions |= {"consensus": by_votes, "outcome": outcome, "similarity": None}
        return
    texts = [said.turn.argument for said in positions]
    step, embedder = f"similarity-r{state.rounds[-1].number}", state.plan.officials["embeddings"]
    order = {"order": [said.turn.seat for said in positions]}
    reply = await state.ask(step, embedder, VectorsForm(), shown=positions, about=order, embed=texts)
    alike, cosine, shared_terms = similarity(texts, answer_of(reply).numbers())
    by_similarity = outcome_by_similarity(alike, settings.adopt, settings.review)
    state.conclusions |= {
        "consensus": shown_score(alike, settings.adopt, settings.review),
        "outcome": min(outcome, by_similarity, key=OUTCOMES_WORST_FIRST.index),
        "similarity": Similarity(
            score=alike,
            cosine=cosine,
            shared_terms=shared_terms,
            model=reply.model,
            outcome=by_similarity,
            votes_score=by_votes,
            votes_outcome=outcome,
        ),
    }


class RulingAnswer(Answer):
    choice: str
    reason: str


def rulings_schema(points: Sequence[Point]) -> Schema:
    return forms.keyed(
        {point.id: forms.record(reason=STRING, choice=forms.one_of(point.options)) for point in points}
    )


def parse_call(fields: Fields, point: Point) -> RulingAnswer:
    ruling = forms.section(forms.section(fields, "rulings"), point.id)
    choice = forms.pick(ruling, "choice", point.options, f"the ruling on '{point.id}'")
    return RulingAnswer(choice=choice, reason=forms.prose(ruling, "reason"))


class Step(Answer):
    id: str
    priority: Literal["P0", "P1", "P2"]
    text: str
    depends_on: list[str] = []


class SummaryAnswer(Answer):
    summary: str
    rationales: dict[str, str] = {}
    recommendation: str = ""
    rulings: dict[str, RulingAnswer] = {}
    agreements: list[str] = []
    actions: list[Step] = []


class SummarySchema(AnswerSchema[SummaryAnswer]):
    name = "summary"
    answer_type = SummaryAnswer

    def __init__(self, points: Sequence[Point], *, recommends: bool, to_settle: Sequence[Point]) -> None:
        self._points = points
        self._recommends = recommends
        self._to_settle = to_settle

    def schema(self) -> Schema:
        action = forms.record(
            id=STRING, priority=forms.one_of(_PRIORITIES), text=STRING, depends_on=forms.list_of(STRING, 4)
        )
        rationales = forms.keyed({point.id: STRING for point in self._points})
        return forms.record(
            summary=STRING,
            **({"rationales": rationales} if self._points else {}),
            **({"recommendation": STRING} if self._recommends else {}),
            **({"rulings": rulings_schema(self._to_settle)} if self._to_settle else {}),
            agreements=forms.list_of(STRING, 3),
            actions=forms.list_of(action, 5),
        )

    def parse(self, fields: Fields) -> SummaryAnswer:
        rationales = forms.section(fields, "rationales")
        return SummaryAnswer(
            summary=forms.prose(fields, "summary", required=True),
            rationales={point.id: forms.prose(rationales, point.id.casefold()) for point in self._points},
            recommendation=forms.prose(fields, "recommendation") if self._recommends else "",
            rulings={point.id: parse_call(fields, point) for point in self._to_settle},
            agreements=forms.strings(fields, "agreements"),
            actions=_steps(forms.sections(fields, "actions")) if fields.get("actions") else [],
        )


def _steps(listed: Sequence[Fields]) -> list[Step]:
    """Numbered afresh, with each dependency on an action that is not there left out."""
    worded = [each for each in listed if forms.line(each, "text")]
    ids = [f"A{number}" for number in range(1, len(worded) + 1)]
    renamed = {(forms.line(each, "id") or new).casefold(): new for each, new in zip(worded, ids, strict=True)}
    steps = []
    for each, new in zip(worded, ids, strict=True):
        needed = {renamed.get(name.casefold()) for name in forms.strings(each, "depends_on")}
        steps.append(
            Step(
                id=new,
                priority=forms.pick(each, "priority", _PRIORITIES, "an action's priority"),
                text=forms.line(each, "text"),
                depends_on=[other for other in ids if other in needed and other != new],
            )
        )
    return steps


async def summarise(state: DebateState) -> None:
    """The moderator explains the count. Nothing that it says can change it."""
    state.votes_are_final = True
    moderator, style = state.plan.officials["moderator"], state.plan.spec.moderator.style
    decisions = state.decisions()
    points = [votes.point for votes in state.votes.values()]
    unsettled = {each.id for each in decisions if each.choice is None and each.ruling is None}
    to_settle = [point for point in points if style == "authoritative" and point.id in unsettled]
    label = {voter.name: voter.label for voter in state.plan.voters}
    data = {
        "moderator_style": style,
        "points": [
            {
                **standing,
                "voters": len(decision.votes),
                "ballots": [
                    {"label": label[name], **ballot.model_dump(exclude={"quotations"})}
                    for name, ballot in decision.ballots.items()
                ],
                "moves": [{**move.model_dump(), "label": label[move.seat]} for move in decision.moves],
                "ruling": decision.ruling and decision.ruling.model_dump(),
                "to_settle": style == "authoritative" and decision.id in unsettled,
            }
            for standing, decision in zip(state.standings(points), decisions, strict=True)
        ],
        "positions": [said.position() for said in state.latest()],
    }
    form = SummarySchema(points, recommends=style != "transparent", to_settle=to_settle)
    about = {"moderator style": style, "seats": sorted(label)}
    reply = await state.ask("summary", moderator, form, "summary", data, state.speeches(), about=about)
    if reply.answer is None:
        state.notices.append(Notice(kind="no_summary", text="The moderator failed, so there is no summary."))
    minutes = answer_of(reply)
    state.conclusions["summary"] = Summary(
        by=moderator.name,
        text=minutes.summary,
        recommendation=minutes.recommendation,
        agreements=minutes.agreements,
        actions=[Action(**dict(step)) for step in minutes.actions],
    )
    for point_id, rationale in minutes.rationales.items():
        state.annotations[point_id]["rationale"] = rationale
    for point_id, call in minutes.rulings.items():
        state.annotations[point_id]["ruling"] = Ruling(by=moderator.name, **dict(call))
