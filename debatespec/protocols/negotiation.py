"""Two seats work towards a compromise, and an expert rules on what stays contested."""

from collections.abc import Iterator, Sequence

from debatespec.plan import Plan, Rules, Seat
from debatespec.protocols import closing, forms, opening
from debatespec.protocols.closing import RulingAnswer, parse_call, rulings_schema
from debatespec.protocols.course import DebateProtocol, PlannedTurn, embedding, extraction, summary
from debatespec.protocols.forms import STRING, Answer, AnswerSchema, Fields, Schema
from debatespec.protocols.request import Halt, together
from debatespec.protocols.state import DebateState, answer_of, failure_line
from debatespec.protocols.turns.speech import argument_in
from debatespec.result import Ruling
from debatespec.spec.model import Point

COMPROMISE_ROUND = 3
# A round's title, then who speaks in it: the seat's place and its turn's title.
_EXCHANGES = {
    1: ("Proposal and review", ((0, "Proposal"), (1, "Review"))),
    2: ("Alternative and rebuttal", ((1, "Alternative"), (0, "Rebuttal"))),
}


class Judgment(Answer):
    argument: str
    rulings: dict[str, RulingAnswer]

    def gist(self) -> str:
        return ", ".join(call.choice for call in self.rulings.values())


class JudgmentForm(AnswerSchema[Judgment]):
    name = "ruling"
    answer_type = Judgment

    def __init__(self, points: Sequence[Point]) -> None:
        self._points = points

    def schema(self) -> Schema:
        return forms.record(detailed_argument=STRING, rulings=rulings_schema(self._points))

    def parse(self, fields: Fields) -> Judgment:
        return Judgment(
            argument=argument_in(fields),
            rulings={point.id: parse_call(fields, point) for point in self._points},
        )


async def debate(state: DebateState) -> None:
    await opening.table_points(state)
    first_scored, last_argued = _scored_rounds(state.plan)
    for number in range(1, last_argued + 1):
        await _argue(state, number)
        if number >= first_scored:
            await closing.score(state)
            if state.conclusions["outcome"] != "contested":
                break
    else:
        if last_argued < state.plan.rounds:
            await _call_expert(state, state.plan.rounds)
    await closing.summarise(state)


def _scored_rounds(plan: Plan) -> tuple[int, int]:
    """The first round after which consensus is scored, and the last in which the seats speak."""
    first = min(COMPROMISE_ROUND - (plan.style == "quick"), plan.rounds)
    return first, max(first, plan.rounds - 1)


async def _argue(state: DebateState, number: int) -> None:
    points = state.open_points
    title, exchange = _EXCHANGES.get(number, ("Compromise", ()))
    with state.round(number, title, points):
        for place, turn_title in exchange:
            seat = state.plan.seats[place]
            # Without a quorum the other seat would be paid to answer nobody.
            if seat in state.present and len(state.present) >= state.plan.quorum:
                await state.speak(seat, number, turn_title, "negotiation", state.speeches(), points)
        if not exchange:
            so_far = state.speeches()
            await together(
                state.speak(seat, number, title, "negotiation", so_far, points) for seat in state.present
            )
        if state.plan.spec.expert.from_start and len(state.present) >= state.plan.quorum:
            await _hear_advice(state, state.plan.officials["expert"], number, points)


async def _hear_advice(state: DebateState, expert: Seat, number: int, points: Sequence[Point]) -> None:
    data = {"points": state.standings(points)}
    await state.speak(expert, number, "Expert's advice", "advice", state.speeches(), data=data, search=True)
    if state.said[-1].turn.failure:
        raise Halt(failure_line(state.said[-1].reply))


async def _call_expert(state: DebateState, number: int) -> None:
    expert, title = state.plan.officials["expert"], "Expert's ruling"
    # Similarity alone can leave it contested with no point split; then the expert rules on them all.
    split = [point for point in state.open_points if state.votes[point.id].tally().choice is None]
    points = split or state.open_points
    with state.round(number, title):
        data = {"points": state.standings(points)}
        reply = await state.ask(
            "ruling",
            expert,
            JudgmentForm(points),
            "ruling",
            data,
            state.speeches(),
            round=number,
            search=True,
        )
        state.add_turn(reply, number, title, reply.answer.argument if reply.answer else "")
    for point_id, call in answer_of(reply).rulings.items():
        state.annotations[point_id]["ruling"] = Ruling(
            by=expert.name, sources=list(reply.sources), **dict(call)
        )


def course(plan: Plan) -> Iterator[PlannedTurn]:
    yield from extraction(plan)
    first_scored, last_argued = _scored_rounds(plan)
    advisers = [plan.officials["expert"]] if plan.spec.expert.from_start else []
    spoken = 0
    for number in range(1, last_argued + 1):
        for seat in (*plan.seats, *advisers):
            yield PlannedTurn(f"r{number}", seat, reads=spoken)
            spoken += 1
        if number >= first_scored:
            yield from embedding(plan, number)
    if last_argued < plan.rounds:
        yield PlannedTurn("ruling", plan.officials["expert"], reads=spoken)
    yield summary(plan)


NEGOTIATION = DebateProtocol(
    Rules(
        roles=("proposer", "reviewer"),
        rounds={"quick": 2, "collaborative": 4, "thorough": 4, "adversarial": 4},
    ),
    debate,
    course,
)
