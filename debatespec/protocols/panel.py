"""A blind first vote, cross-examination of what stays open, and a summary."""

import hashlib
from collections.abc import Iterator

from debatespec.plan import Plan, Rules, Seat
from debatespec.protocols import closing, opening
from debatespec.protocols.asking import together
from debatespec.protocols.course import DebateProtocol, Stage, embedding, extraction, summary
from debatespec.protocols.floor import Floor, Said


async def debate(floor: Floor) -> None:
    await opening.table_points(floor)
    await vote_in_rounds(floor, "panel")
    await closing.score(floor)
    await closing.summarise(floor)


async def vote_in_rounds(floor: Floor, template: str) -> None:
    for number in range(1, floor.plan.rounds + 1):
        points, positions = floor.open_points, floor.latest()
        if not points:
            break
        title = "Opening" if number == 1 else "Cross-examination"
        with floor.round(number, title, points):
            await together(
                floor.speak(seat, number, title, template, _as_read_by(seat, number, positions), points)
                for seat in floor.present
            )
        # An adversarial debate attacks even a unanimous first round.
        if number > 1 or floor.plan.style != "adversarial":
            for votes in floor.votes.values():
                votes.close_if_settled(number)


def _as_read_by(reader: Seat, number: int, positions: list[Said]) -> list[Said]:
    """Models favour what they read first, so each reader gets its own fixed order."""
    return sorted(
        positions,
        key=lambda said: hashlib.sha256(f"{number}|{reader.name}|{said.turn.seat}".encode()).digest(),
    )


def voting_course(plan: Plan) -> Iterator[Stage]:
    for number in range(1, plan.rounds + 1):
        for seat in plan.voters:
            yield Stage(f"r{number}", seat, reads=len(plan.voters) if number > 1 else 0)
    yield from embedding(plan, plan.rounds)
    yield summary(plan)


def course(plan: Plan) -> Iterator[Stage]:
    yield from extraction(plan)
    yield from voting_course(plan)


PANEL = DebateProtocol(Rules(), debate, course)
