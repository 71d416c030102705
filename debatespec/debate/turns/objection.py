"""A further round, in which every seat answers people's objections and votes again on every point."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from debatespec.base.text import listing
from debatespec.debate.request import PlannedTurn
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState
from debatespec.debate.turns import write_in
from debatespec.debate.turns.voting import vote
from debatespec.result.people import Objection
from debatespec.spec.objections import ObjectionKeys
from debatespec.spec.plan import Plan

_KIND = "objection"
# The key under which a recorded turn keeps the objections that it answered.
ANSWERED = "objections"


def _by_round(plan: Plan) -> list[list[ObjectionKeys]]:
    """Recorded rounds stand for as long as their objections do. All other objections share one more."""
    waiting = {each.wording: each for each in plan.spec.objections}
    rounds = []
    for answered in plan.answered_objections:
        if not waiting.keys() >= set(answered):
            break
        rounds.append([waiting.pop(text) for text in answered])
    return [*rounds, list(waiting.values())] if waiting else rounds


def plan_turns(plan: Plan) -> Iterator[PlannedTurn]:
    for number, objections in enumerate(_by_round(plan), start=1):
        cause = f"the objection by {listing(dict.fromkeys(each.by for each in objections))} is unanswered"
        for seat in plan.voters:
            yield PlannedTurn(
                _KIND, _step(number), seat, title="Answer to objections", reads=len(plan.voters), cause=cause
            )


def _step(number: int) -> str:
    return f"{_KIND}-{number}"


async def run(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    points = list(state.points.values())
    for number, objections in enumerate(_by_round(state.plan), start=1):
        step, texts = _step(number), [each.wording for each in objections]
        answers = [replace(turn, round=state.next_round) for turn in turns if turn.step == step]
        state.objections += [Objection(**dict(each), round=state.next_round) for each in objections]
        for point in points:
            point.closed_in = None
        await vote(state, answers, points, {"objections": texts}, {ANSWERED: texts})
        if written_in := await write_in.offer(state, step):
            again = [
                replace(turn, step=f"{step}-again", round=state.next_round, title=write_in.VOTE_TITLE)
                for turn in answers
            ]
            await vote(state, again, written_in, {"objections": texts})
        for point in points:
            point.close_if_settled(state.rounds[-1].number)
            if point.tally().choice:
                point.ruling = None  # an expert's ruling settles a split, and this is one no longer


OBJECTIONS = Stage(plan_turns, run)
