"""How each kind of debate runs: async functions of a Plan and one `ask`, with no HTTP, files or clock."""

from collections.abc import Mapping
from dataclasses import dataclass

from debatespec.plan import Plan
from debatespec.protocols import opening
from debatespec.protocols.course import DebateProtocol, PlannedTurn
from debatespec.protocols.duel import DUEL
from debatespec.protocols.negotiation import NEGOTIATION
from debatespec.protocols.panel import PANEL
from debatespec.protocols.request import Ask, Halt
from debatespec.protocols.review import REVIEW
from debatespec.protocols.state import DebateState

PROTOCOLS: Mapping[str, DebateProtocol] = {
    "panel": PANEL,
    "negotiation": NEGOTIATION,
    "duel": DUEL,
    "review": REVIEW,
}


@dataclass(frozen=True)
class Debate:
    state: DebateState
    halt: Halt | None  # why it ended early


async def run_protocol(plan: Plan, ask: Ask) -> Debate:
    state = DebateState(plan, ask)
    try:
        if plan.spec.research:
            await opening.research(state)
        await PROTOCOLS[plan.spec.protocol].debate(state)
    except Halt as halt:
        return Debate(state, halt)
    return Debate(state, None)


def planned_turns(plan: Plan) -> list[PlannedTurn]:
    research = (
        [PlannedTurn("research", plan.officials["researcher"], once=True)] if plan.spec.research else []
    )
    return [*research, *PROTOCOLS[plan.spec.protocol].course(plan)]
