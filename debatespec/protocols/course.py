"""What a protocol declares about itself."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass

from debatespec.plan import Plan, Rules, Seat
from debatespec.protocols.state import DebateState


@dataclass(frozen=True)
class PlannedTurn:
    """A turn that a debate may take. Estimates and pre-flight checks are made from these."""

    step: str
    seat: Seat
    reads: int = 0  # speeches in its prompt
    once: bool = False


@dataclass(frozen=True)
class DebateProtocol:
    rules: Rules
    debate: Callable[[DebateState], Awaitable[None]]
    course: Callable[[Plan], Iterable[PlannedTurn]]  # the longest way it can go, in order


def extraction(plan: Plan) -> Iterator[PlannedTurn]:
    if not plan.spec.points:
        yield PlannedTurn("points", plan.officials["moderator"], once=True)


def embedding(plan: Plan, number: int) -> Iterator[PlannedTurn]:
    if plan.spec.consensus.method == "similarity":
        yield PlannedTurn(f"similarity-r{number}", plan.officials["embeddings"], reads=len(plan.voters))


def summary(plan: Plan) -> PlannedTurn:
    return PlannedTurn("summary", plan.officials["moderator"], reads=len(plan.voters))
