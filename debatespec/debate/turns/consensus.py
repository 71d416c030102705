"""The consensus score. By similarity, it takes a turn: embedding the latest positions."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import replace
from struct import pack, unpack

from debatespec.debate.answers import Answer, AnswerSchema
from debatespec.debate.point_state import PointState
from debatespec.debate.request import PlannedTurn
from debatespec.debate.similarity import outcome_by_similarity, shown_score, similarity
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState, Score, answer_of
from debatespec.debate.tally import OUTCOMES_WORST_FIRST, consensus, outcome_by_votes
from debatespec.result import Similarity
from debatespec.spec.plan import Plan


class Vectors(Answer):
    vectors: list[str]  # base64 of little-endian float32, which keeps a cassette short

    @classmethod
    def of(cls, vectors: Sequence[Sequence[float]]) -> "Vectors":
        return cls(vectors=[base64.b64encode(pack(f"<{len(each)}f", *each)).decode() for each in vectors])

    def numbers(self) -> list[tuple[float, ...]]:
        return [unpack(f"<{len(raw) // 4}f", raw) for raw in map(base64.b64decode, self.vectors)]


class VectorsSchema(AnswerSchema[Vectors]):
    name = "embeddings"
    answer_type = Vectors


def plan_turns(plan: Plan, after_round: int | None = None) -> Iterator[PlannedTurn]:
    if plan.spec.consensus.method == "similarity":
        yield PlannedTurn(
            "similarity",
            _step(after_round or plan.rounds),
            plan.officials["embeddings"],
            reads=len(plan.voters),
            cause="consensus.method changed",
        )


def _step(after_round: int) -> str:
    return f"similarity-r{after_round}"


def by_votes(state: DebateState, points: Sequence[PointState]) -> Score:
    tallies = [point.tally() for point in points]
    return Score(consensus(tallies), outcome_by_votes(tallies, state.plan.spec.consensus.adopt))


async def run(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    """Score the debate as it stands after the latest round."""
    votes, positions = by_votes(state, list(state.points.values())), state.latest()
    if not turns or len(positions) < 2:
        state.score = votes
        return
    settings, texts = state.plan.spec.consensus, [each.turn.argument for each in positions]
    reply = await state.ask(
        replace(turns[0], step=_step(state.rounds[-1].number)),
        VectorsSchema(),
        shown=positions,
        inputs={"order": [each.turn.seat for each in positions]},
        embed=texts,
    )
    alike, cosine, shared_terms = similarity(texts, answer_of(reply).numbers())
    by_similarity = outcome_by_similarity(alike, settings.adopt, settings.review)
    state.score = Score(
        shown_score(alike, settings.adopt, settings.review),
        min(votes.outcome, by_similarity, key=OUTCOMES_WORST_FIRST.index),
        Similarity(
            score=alike,
            cosine=cosine,
            shared_terms=shared_terms,
            model=reply.model,
            outcome=by_similarity,
            votes_score=votes.consensus,
            votes_outcome=votes.outcome,
        ),
    )


CONSENSUS = Stage(plan_turns, run)
