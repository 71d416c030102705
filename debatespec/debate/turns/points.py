"""The points to decide: the spec's own, or else those that the moderator draws from the topic."""

from collections.abc import Iterator, Sequence

from debatespec.base.text import fold, one_line
from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema, Unreadable
from debatespec.debate.request import PlannedTurn
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState, answer_of
from debatespec.result import NON_CHOICES
from debatespec.spec.model import Point
from debatespec.spec.plan import Plan

MOST_POINTS = 5
MOST_OPTIONS = 12


class FoundPoint(Answer):
    id: str
    question: str
    options: list[str]


class PointsAnswer(Answer):
    points: list[FoundPoint]


class PointsSchema(AnswerSchema[PointsAnswer]):
    name = "points"
    answer_type = PointsAnswer

    def schema(self) -> Schema:
        point = answers.record(question=STRING, options=answers.list_of(STRING, MOST_OPTIONS))
        return answers.record(points=answers.list_of(point, MOST_POINTS))

    def parse(self, fields: Fields) -> PointsAnswer:
        listed = answers.sections(fields, "points")
        if not 1 <= len(listed) <= MOST_POINTS:
            raise Unreadable(f"it must give 1 to {MOST_POINTS} points")
        ids = [f"p{number}" for number in range(1, len(listed) + 1)] if len(listed) > 1 else ["main"]
        return PointsAnswer(
            points=[_found_point(point_id, each) for point_id, each in zip(ids, listed, strict=True)]
        )


def _found_point(point_id: str, fields: Fields) -> FoundPoint:
    options: dict[str, str] = {}
    for option in answers.strings(fields, "options"):
        if fold(option) not in NON_CHOICES:
            options.setdefault(fold(option), one_line(option))
    if not 2 <= len(options) <= MOST_OPTIONS:
        raise Unreadable(f"each point needs 2 to {MOST_OPTIONS} different options")
    return FoundPoint(
        id=point_id, question=answers.line(fields, "question", required=True), options=[*options.values()]
    )


def plan_turns(plan: Plan) -> Iterator[PlannedTurn]:
    if not plan.spec.points:
        yield PlannedTurn("points", "points", plan.officials["moderator"], once=True)


async def run(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    points = state.plan.spec.points
    for turn in turns:
        reply = await state.ask(turn, PointsSchema(), {"most": MOST_POINTS})
        points = [Point.model_construct(**dict(found)) for found in answer_of(reply).points]
        state.briefing.append(reply)
    state.set_points(points)


POINTS = Stage(plan_turns, run)
