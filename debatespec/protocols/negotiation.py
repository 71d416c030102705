"""Two seats work towards a compromise, and an expert rules on what stays contested."""

from collections.abc import Iterator, Sequence

from debatespec.plan import Plan, Rules, Seat
from debatespec.protocols import closing, forms, opening
from debatespec.protocols.asking import Halt, together
from debatespec.protocols.closing import Call, parse_call, rulings_schema
from debatespec.protocols.course import DebateProtocol, Stage, embedding, extraction, summary
from debatespec.protocols.floor import Floor, answer_of, failure_line
from debatespec.protocols.forms import STRING, Answer, Fields, Form, Schema
from debatespec.protocols.speech import argument_in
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
    rulings: dict[str, Call]

    def gist(self) -> str:
        return ", ".join(call.choice for call in self.rulings.values())


class JudgmentForm(Form[Judgment]):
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


async def debate(floor: Floor) -> None:
    await opening.table_points(floor)
    first_scored, last_argued = _scored_rounds(floor.plan)
    for number in range(1, last_argued + 1):
        await _argue(floor, number)
        if number >= first_scored:
            await closing.score(floor)
            if floor.conclusions["outcome"] != "contested":
                break
    else:
        if last_argued < floor.plan.rounds:
            await _call_expert(floor, floor.plan.rounds)
    await closing.summarise(floor)


def _scored_rounds(plan: Plan) -> tuple[int, int]:
    """The first round after which consensus is scored, and the last in which the seats speak."""
    first = min(COMPROMISE_ROUND - (plan.style == "quick"), plan.rounds)
    return first, max(first, plan.rounds - 1)


async def _argue(floor: Floor, number: int) -> None:
    points = floor.open_points
    title, exchange = _EXCHANGES.get(number, ("Compromise", ()))
    with floor.round(number, title, points):
        for place, turn_title in exchange:
            seat = floor.plan.seats[place]
            # Without a quorum the other seat would be paid to answer nobody.
            if seat in floor.present and len(floor.present) >= floor.plan.quorum:
                await floor.speak(seat, number, turn_title, "negotiation", floor.speeches(), points)
        if not exchange:
            so_far = floor.speeches()
            await together(
                floor.speak(seat, number, title, "negotiation", so_far, points) for seat in floor.present
            )
        if floor.plan.spec.expert.from_start and len(floor.present) >= floor.plan.quorum:
            await _hear_advice(floor, floor.plan.officials["expert"], number, points)


async def _hear_advice(floor: Floor, expert: Seat, number: int, points: Sequence[Point]) -> None:
    data = {"points": floor.standings(points)}
    await floor.speak(expert, number, "Expert's advice", "advice", floor.speeches(), data=data, search=True)
    if floor.said[-1].turn.failure:
        raise Halt(failure_line(floor.said[-1].reply))


async def _call_expert(floor: Floor, number: int) -> None:
    expert, title = floor.plan.officials["expert"], "Expert's ruling"
    # Similarity alone can leave it contested with no point split; then the expert rules on them all.
    split = [point for point in floor.open_points if floor.votes[point.id].tally().choice is None]
    points = split or floor.open_points
    with floor.round(number, title):
        data = {"points": floor.standings(points)}
        reply = await floor.put(
            "ruling",
            expert,
            JudgmentForm(points),
            "ruling",
            data,
            floor.speeches(),
            round=number,
            search=True,
        )
        floor.enter(reply, number, title, reply.answer.argument if reply.answer else "")
    for point_id, call in answer_of(reply).rulings.items():
        floor.annotations[point_id]["ruling"] = Ruling(
            by=expert.name, sources=list(reply.sources), **dict(call)
        )


def course(plan: Plan) -> Iterator[Stage]:
    yield from extraction(plan)
    first_scored, last_argued = _scored_rounds(plan)
    advisers = [plan.officials["expert"]] if plan.spec.expert.from_start else []
    spoken = 0
    for number in range(1, last_argued + 1):
        for seat in (*plan.seats, *advisers):
            yield Stage(f"r{number}", seat, reads=spoken)
            spoken += 1
        if number >= first_scored:
            yield from embedding(plan, number)
    if last_argued < plan.rounds:
        yield Stage("ruling", plan.officials["expert"], reads=spoken)
    yield summary(plan)


NEGOTIATION = DebateProtocol(
    Rules(
        roles=("proposer", "reviewer"),
        rounds={"quick": 2, "collaborative": 4, "thorough": 4, "adversarial": 4},
    ),
    debate,
    course,
)
