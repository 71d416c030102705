"""When most seats vote `other`, the moderator words what they propose as a new option."""

from collections.abc import Sequence

from debatespec.base.text import shorten
from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema
from debatespec.debate.point_state import PointState
from debatespec.debate.request import PlannedTurn
from debatespec.debate.state import DebateState, answer_of
from debatespec.result import NON_CHOICES

VOTE_TITLE = "Vote on the write-in"
KIND = "write-in"
_LONGEST_OPTION = 120


class WriteIns(Answer):
    options: dict[str, str]  # by point id

    def gist(self) -> str:
        return ", ".join(self.options.values())


class WriteInSchema(AnswerSchema[WriteIns]):
    name = "write_in"
    answer_type = WriteIns

    def __init__(self, point_ids: Sequence[str]) -> None:
        self._point_ids = point_ids

    def schema(self) -> Schema:
        entry = answers.record(point=answers.one_of(self._point_ids), common_ground=STRING, option=STRING)
        return answers.record(write_ins=answers.list_of(entry, len(self._point_ids), required=True))

    def parse(self, fields: Fields) -> WriteIns:
        given = fields.get("write_ins", fields)
        return WriteIns(options={point_id: self._option(given, point_id) for point_id in self._point_ids})

    def _option(self, given: object, point_id: str) -> str:
        entries = answers.entries_on(given, point_id, is_only_point=len(self._point_ids) == 1)
        option = answers.line(entries[0] if entries else {}, "option", required=True)
        return shorten(option.removesuffix(".") or option, _LONGEST_OPTION)


async def offer(state: DebateState, after_step: str) -> list[PointState]:
    """Gives the points that have gained an option, on which the seats must now vote."""
    plan = state.plan
    points = [point for point in state.open_points if _calls_for_one(point)]
    if not points or not plan.rules.has_options or KIND in plan.without_kinds:
        return []
    turn = PlannedTurn(
        KIND,
        f"{KIND}-{after_step}",
        plan.officials["moderator"],
        cause="most seats now vote for a proposal of their own",
    )
    ids = [each.point.id for each in points]
    data = {"points": state.points_as_read_by(turn.seat, points)}
    reply = await state.ask(turn, WriteInSchema(ids), data, state.latest(), inputs={"points": ids})
    state.briefing.append(reply)
    for point in points:
        point.was_offered_write_in = True
        option = answer_of(reply).options[point.point.id]
        # The moderator may find that the proposal is one of the options after all.
        if not answers.match(option, [*point.point.options, *NON_CHOICES]):
            point.add_write_in(option)
    return [point for point in points if point.write_in]


def _calls_for_one(point: PointState) -> bool:
    count = point.tally()
    return not point.was_offered_write_in and count.counts.get("other", 0) * 2 > len(count.votes)
