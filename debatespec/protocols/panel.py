"""A blind first vote, cross-examination of what stays open, and a summary."""

import hashlib
from collections.abc import Iterator

from debatespec.plan import Plan, Rules, Seat
from debatespec.protocols import closing, opening
from debatespec.protocols.course import DebateProtocol, PlannedTurn, embedding, extraction, summary
from debatespec.protocols.request import together
from debatespec.protocols.state import DebateState, TurnResult


async def debate(state: DebateState) -> None:
    await opening.table_points(state)
    await vote_in_rounds(state, "panel")
    await closing.score(state)
    await closing.summarise(state)


async def vote_in_rounds(state: DebateState, template: str) -> None:
    for number in range(1, state.plan.rounds + 1):
        points, positions = state.open_points, state.latest()
        if not points:
            break
        title = "Opening" if number == 1 else "Cross-examination"
        with state.round(number, title, points):
            await together(
                state.speak(seat, number, title, template, _as_read_by(seat, number, positions), points)
                for seat in state.present
            )
        # An adversarial debate attacks even a unanimous first round.
        if number > 1 or state.plan.style != "adversarial":
            for votes in state.votes.values():
                votes.close_if_settled(number)


def _as_read_by(reader: Seat, number: int, positions: list[TurnResult]) -> list[TurnResult]:
    """Models favour what they read first, so each reader gets its own fixed order."""
    return sorted(
        positions,
        key=lambda said: hashlib.sha256(f"{number}|{reader.name}|{said.turn.seat}".encode()).digest(),
    )


def voting_course(plan: Plan) -> Iterator[PlannedTurn]:
    for number in range(1, plan.rounds + 1):
        for seat in plan.voters:
            yield PlannedTurn(f"r{number}", seat, reads=len(plan.voters) if number > 1 else 0)
    yield from embedding(plan, plan.rounds)
    yield summary(plan)


def course(plan: Plan) -> Iterator[PlannedTurn]:
    yield from extraction(plan)
    yield from voting_course(plan)


PANEL = DebateProtocol(Rules(), debate, course)
