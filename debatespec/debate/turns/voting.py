"""Rounds in which all voters speak at once: a blind first vote, then cross-examination of what stays open."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from debatespec.debate.point_state import PointState
from debatespec.debate.request import PlannedTurn, together
from debatespec.debate.stages import Stage
from debatespec.debate.state import DebateState, TurnResult
from debatespec.debate.turns import write_in
from debatespec.debate.turns.speech import speak
from debatespec.spec.plan import Plan


def voting_rounds(template: str) -> Stage:
    return Stage(partial(_plan_turns, template=template), _run, later_kinds=[write_in.KIND])


def _plan_turns(plan: Plan, template: str) -> Iterator[PlannedTurn]:
    for number in range(1, plan.rounds + 2):
        is_extra = number > plan.rounds  # held only to vote on a write-in from the last round
        title = "Opening" if number == 1 else write_in.VOTE_TITLE if is_extra else "Cross-examination"
        reads = len(plan.voters) if number > 1 else 0
        for seat in plan.voters:
            yield PlannedTurn("speech", f"r{number}", seat, number, title, template, reads, is_rare=is_extra)


async def _run(state: DebateState, turns: Sequence[PlannedTurn]) -> None:
    points = state.open_points
    while points:
        number = state.next_round
        await vote(state, [turn for turn in turns if turn.round == number], points)
        # An adversarial debate attacks even a unanimous first round.
        if number > 1 or state.plan.style != "adversarial":
            for point in points:
                point.close_if_settled(number)
        if number > state.plan.rounds:
            break
        written_in = await write_in.offer(state, f"r{number}")
        points = state.open_points if number < state.plan.rounds else written_in


async def vote(
    state: DebateState,
    turns: Sequence[PlannedTurn],
    points: Sequence[PointState],
    data: Mapping[str, Any] | None = None,
    inputs: Mapping[str, Any] | None = None,
) -> None:
    """One round, of `turns`: each seat that is still in reads the latest positions, and votes on `points`."""
    positions = state.latest()
    with state.round(turns[0].round, turns[0].title, points):
        await together(
            speak(state, turn, _as_read_in(turn, positions), points, data=data, inputs=inputs)
            for turn in turns
            if turn.seat in state.present
        )


def _as_read_in(turn: PlannedTurn, positions: list[TurnResult]) -> list[TurnResult]:
    """Models favour what they read first, so each reader gets its own fixed order."""
    return sorted(
        positions,
        key=lambda each: hashlib.sha256(f"{turn.round}|{turn.seat.name}|{each.turn.seat}".encode()).digest(),
    )
