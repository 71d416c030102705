"""Two seats work towards a compromise, and an expert rules on what stays contested."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from debatespec.debate.point_state import PointState
from debatespec.debate.request import PlannedTurn, together
from debatespec.debate.stages import DebateProtocol, Stage
from debatespec.debate.state import DebateState
from debatespec.debate.turns import advice, consensus, ruling, write_in
from debatespec.debate.turns.assessment import ASSESSMENT
from debatespec.debate.turns.brief import BRIEF
from debatespec.debate.turns.objection import OBJECTIONS
from debatespec.debate.turns.points import POINTS
from debatespec.debate.turns.research import RESEARCH
from debatespec.debate.turns.speech import speak
from debatespec.debate.turns.table_check import TABLE_CHECK
from debatespec.spec.plan import Plan

_FIRST_COMPROMISE = 3
# A round's title, then who speaks in it: the seat's place and its turn's title.
_EXCHANGES = {
    1: ("Proposal and review", ((0, "Proposal"), (1, "Review"))),
    2: ("Alternative and rebuttal", ((1, "Alternative"), (0, "Rebuttal"))),
}
_COMPROMISE = ("Compromise", ((0, "Compromise"), (1, "Compromise")))


def _first_scored(plan: Plan) -> int:
    return min(_FIRST_COMPROMISE - (plan.style == "quick"), plan.rounds)


def _last_argued(plan: Plan) -> int:
    """The last of `rounds` is the expert's, where there is one to spare."""
    return max(_first_scored(plan), plan.rounds - 1)


def _plan_rounds(plan: Plan) -> Iterator[PlannedTurn]:
    for number in range(1, _last_argued(plan) + 2):
        # The extra round is held only to vote on a write-in from the last one.
        is_extra = number > _last_argued(plan)
        yield from (replace(turn, is_rare=is_extra) for turn in _plan_round(plan, number))


def _plan_round(plan: Plan, number: int) -> Iterator[PlannedTurn]:
    spoken = _speeches_before(plan, number)
    for place, title in _EXCHANGES.get(number, _COMPROMISE)[1]:
        yield PlannedTurn("speech", f"r{number}", plan.seats[place], number, title, "negotiation", spoken)
        spoken += 1
    yield from advice.plan_turns(plan, number, spoken)
    if number >= _first_scored(plan):
        yield from consensus.plan_turns(plan, number)


def _speeches_before(plan: Plan, number: int) -> int:
    return (number - 1) * (len(plan.seats) + plan.spec.expert.from_start)


async def _negotiate(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    points, last = state.open_points, _last_argued(state.plan)
    while points:
        number = state.next_round
        planned = [turn for turn in turns if turn.round == number]
        await _argue(state, number, planned, points)
        if number < _first_scored(state.plan):
            continue
        await consensus.run(state, [turn for turn in turns if turn.kind == "similarity"])
        if number > last or (state.score and state.score.outcome != "contested"):
            break
        written_in = await write_in.offer(state, f"r{number}")
        points = state.open_points if number < last else written_in


async def _argue(
    state: DebateState, number: int, turns: Sequence[PlannedTurn], points: Sequence[PointState]
) -> None:
    def has_quorum() -> bool:
        """Without one, the next speaker would be paid to answer nobody."""
        return len(state.present) >= state.plan.quorum

    speeches = [turn for turn in turns if turn.seat in state.present]
    with state.round(number, _EXCHANGES.get(number, _COMPROMISE)[0], points):
        if number in _EXCHANGES:
            for turn in speeches:
                if has_quorum():
                    await speak(state, turn, state.speeches(), points)
        else:
            so_far = state.speeches()
            await together(speak(state, turn, so_far, points) for turn in speeches)
        for turn in turns:
            if turn.kind == "advice" and has_quorum():
                await advice.advise(state, turn, points)


def _plan_ruling(plan: Plan) -> Iterator[PlannedTurn]:
    if _last_argued(plan) < plan.rounds:
        yield from ruling.plan_turns(plan, reads=_speeches_before(plan, plan.rounds))


def _plan_rescoring(plan: Plan) -> Iterator[PlannedTurn]:
    if plan.spec.objections:
        yield from consensus.plan_turns(plan, plan.rounds + 1)


async def _rescore(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    if state.objections:
        await consensus.run(state, turns)


_ROUNDS = Stage(_plan_rounds, _negotiate, later_kinds=[write_in.KIND])
_RULING = Stage(_plan_ruling, ruling.run, later_kinds=[ruling.SEARCH])
_RESCORING = Stage(_plan_rescoring, _rescore)

NEGOTIATION = DebateProtocol(
    "negotiation",
    (RESEARCH, POINTS, ASSESSMENT, TABLE_CHECK, _ROUNDS, _RULING, OBJECTIONS, _RESCORING, BRIEF),
)
