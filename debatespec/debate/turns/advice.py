"""A negotiation's expert checks both seats' claims after a round. It has no vote."""

from collections.abc import Iterator, Sequence

from debatespec.debate import answers
from debatespec.debate.answers import AnswerSchema, Fields, Unreadable
from debatespec.debate.point_state import PointState
from debatespec.debate.request import PlannedTurn
from debatespec.debate.state import DebateState, answer_of
from debatespec.debate.turns.speech import Speech, argument_in, speak
from debatespec.spec.plan import Plan


class ProseSchema(AnswerSchema[Speech]):
    """An argument in plain prose: not every provider searches and follows a schema in one call."""

    name = "turn"
    answer_type = Speech

    def parse(self, fields: Fields) -> Speech:
        return Speech(argument=argument_in(fields))

    def read(self, text: str, shown: Sequence[str] = ()) -> Speech:
        try:
            return super().read(text, shown)  # a project's own prompt may ask for JSON
        except Unreadable:
            return Speech(argument=answers.whole_text(text))


def plan_turns(plan: Plan, number: int, reads: int) -> Iterator[PlannedTurn]:
    if plan.spec.expert.from_start:
        expert = plan.officials["expert"]
        yield PlannedTurn("advice", f"r{number}", expert, number, "Expert's advice", reads=reads, search=True)


async def advise(state: DebateState, turn: PlannedTurn, points: Sequence[PointState]) -> None:
    data = {"points": state.points_as_read_by(turn.seat, points)}
    await speak(state, turn, state.speeches(), data=data, schema=ProseSchema())
    answer_of(state.transcript[-1].reply)
