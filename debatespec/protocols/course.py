"""What a protocol declares about itself."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import dataclass

from debatespec.plan import Plan, Rules, Seat
from debatespec.protocols.floor import Floor


@dataclass(frozen=True)
class Stage:
    """A turn that a debate may take. Estimates and pre-flight checks are made from these."""

    step: str
    seat: Seat
    reads: int = 0  # speeches in its prompt
    once: bool = False


@dataclass(frozen=True)
class DebateProtocol:
    rules: Rules
    debate: Callable[[Floor], Awaitable[None]]
    course: Callable[[Plan], Iterable[Stage]]  # the longest way it can go, in order


def extraction(plan: Plan) -> Iterator[Stage]:
    if not plan.spec.points:
        yield Stage("points", plan.officials["moderator"], once=True)


def embedding(plan: Plan, number: int) -> Iterator[Stage]:
    if plan.spec.consensus.method == "similarity":
        yield Stage(f"similarity-r{number}", plan.officials["embeddings"], reads=len(plan.voters))


def summary(plan: Plan) -> Stage:
    return Stage("summary", plan.officials["moderator"], reads=len(plan.voters))
