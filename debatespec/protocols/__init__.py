"""How each kind of debate runs: async functions of a Plan and one `ask`, with no HTTP, files or clock."""

from collections.abc import Mapping
from dataclasses import dataclass

from debatespec.plan import Plan
from debatespec.protocols import opening
from debatespec.protocols.asking import Ask, Halt
from debatespec.protocols.course import DebateProtocol, Stage
from debatespec.protocols.duel import DUEL
from debatespec.protocols.floor import Floor
from debatespec.protocols.negotiation import NEGOTIATION
from debatespec.protocols.panel import PANEL
from debatespec.protocols.review import REVIEW

PROTOCOLS: Mapping[str, DebateProtocol] = {
    "panel": PANEL,
    "negotiation": NEGOTIATION,
    "duel": DUEL,
    "review": REVIEW,
}


@dataclass(frozen=True)
class Debate:
    floor: Floor
    halt: Halt | None  # why it ended early


async def hold(plan: Plan, ask: Ask) -> Debate:
    floor = Floor(plan, ask)
    try:
        if plan.spec.research:
            await opening.research(floor)
        await PROTOCOLS[plan.spec.protocol].debate(floor)
    except Halt as halt:
        return Debate(floor, halt)
    return Debate(floor, None)


def longest_course(plan: Plan) -> list[Stage]:
    research = [Stage("research", plan.officials["researcher"], once=True)] if plan.spec.research else []
    return [*research, *PROTOCOLS[plan.spec.protocol].course(plan)]
