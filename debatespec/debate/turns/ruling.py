"""A negotiation's expert searches for evidence, and then rules on what stays contested."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from debatespec.debate import answers
from debatespec.debate.answers import STRING, Answer, AnswerSchema, Fields, Schema
from debatespec.debate.request import PlannedTurn, Reply
from debatespec.debate.state import DebateState, answer_of
from debatespec.debate.turns.research import Notes, NotesSchema, note_if_unsourced
from debatespec.debate.turns.speech import argument_in
from debatespec.result import Ruling, total
from debatespec.spec.model import Point
from debatespec.spec.plan import Plan

SEARCH = "search"
_CAUSE = "the outcome now calls for the expert's ruling"


class RulingAnswer(Answer):
    choice: str
    reason: str


def rulings_schema(points: Sequence[Point]) -> Schema:
    ruling = answers.record(
        point=answers.one_of([point.id for point in points]),
        reason=STRING,
        choice=answers.one_of(*(point.options for point in points)),
    )
    return answers.list_of(ruling, len(points), required=True)


def parse_rulings(fields: Fields, points: Sequence[Point]) -> dict[str, RulingAnswer]:
    rulings = {}
    for point in points:
        entries = answers.entries_on(fields.get("rulings"), point.id, is_only_point=len(points) == 1)
        ruling = answers.agreed_entry(entries, point.options, f"ruling on '{point.id}'")
        choice = answers.pick(ruling, "choice", point.options, f"the ruling on '{point.id}'")
        rulings[point.id] = RulingAnswer(choice=choice, reason=answers.prose(ruling, "reason"))
    return rulings


class Judgment(Answer):
    argument: str
    rulings: dict[str, RulingAnswer]

    def gist(self) -> str:
        return ", ".join(ruling.choice for ruling in self.rulings.values())


class JudgmentSchema(AnswerSchema[Judgment]):
    name = "ruling"
    answer_type = Judgment

    def __init__(self, points: Sequence[Point]) -> None:
        self._points = points

    def schema(self) -> Schema:
        return answers.record(detailed_argument=STRING, rulings=rulings_schema(self._points))

    def parse(self, fields: Fields) -> Judgment:
        return Judgment(argument=argument_in(fields), rulings=parse_rulings(fields, self._points))


def plan_turns(plan: Plan, reads: int) -> Iterator[PlannedTurn]:
    """Two turns, because some providers skip the search, unseen, when a call also has a schema."""
    expert = plan.officials["expert"]
    yield PlannedTurn(SEARCH, SEARCH, expert, reads=reads, search=True, cause=_CAUSE)
    # In a debate that began before the search was a turn, the ruling still does both.
    searches = SEARCH in plan.without_kinds
    yield PlannedTurn(
        "ruling", "ruling", expert, title="Expert's ruling", reads=reads + 1, search=searches, cause=_CAUSE
    )


async def run(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    if not turns or not state.score or state.score.outcome != "contested":
        return
    *searches, turn = (replace(each, round=state.next_round) for each in turns)
    # Similarity alone can leave it contested with no point split; then the expert rules on them all.
    points = [point for point in state.open_points if point.tally().choice is None] or state.open_points
    data, shown = {"points": state.points_as_read_by(turn.seat, points)}, state.speeches()
    found = [await state.ask(search, NotesSchema(), data, shown) for search in searches]
    positions = [*(each.position() for each in shown), *(_as_position(each, turn.round) for each in found)]
    with state.round(turn.round, turn.title):
        reply = await state.ask(
            turn,
            JudgmentSchema([each.point for each in points]),
            {**data, "positions": positions},
            shown,
            inputs={"evidence": [each.digest for each in found]} if found else None,
        )
        # Readers see one turn, with the sources and the bill of both calls.
        calls: list[Reply[Any]] = [*found, reply]
        reply = replace(
            reply,
            sources=list(dict.fromkeys(source for each in calls for source in each.sources)),
            spend=total(each.spend for each in calls),
            seconds=round(sum(each.seconds for each in calls), 2),
        )
        state.add_turn(turn, reply)
    for point_id, ruling in answer_of(reply).rulings.items():
        state.points[point_id].ruling = Ruling(by=turn.seat.name, sources=list(reply.sources), **dict(ruling))
    note_if_unsourced(state, reply, "ruling")


def _as_position(search: Reply[Notes], number: int) -> dict[str, Any]:
    """Shown as one more position, the search also reaches a project's own `ruling.j2`."""
    return {
        "label": search.seat.label,
        "round": number,
        "title": "Search",
        "argument": answer_of(search).text,
        "ballots": [],
        "sources": [source.url for source in search.sources],
    }
