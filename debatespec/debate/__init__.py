"""How each kind of debate runs: async functions of a Plan and one `ask`, with no HTTP, files or clock."""

from collections.abc import Mapping
from dataclasses import dataclass

from debatespec.debate.protocols.duel import DUEL
from debatespec.debate.protocols.negotiation import NEGOTIATION
from debatespec.debate.protocols.panel import PANEL
from debatespec.debate.protocols.review import REVIEW
from debatespec.debate.request import Ask, Halt, PlannedTurn
from debatespec.debate.stages import DebateProtocol
from debatespec.debate.state import DebateState
from debatespec.debate.turns import search_words
from debatespec.spec.plan import Plan

PROTOCOLS: Mapping[str, DebateProtocol] = {each.name: each for each in (PANEL, NEGOTIATION, DUEL, REVIEW)}
LATER_KINDS = frozenset(
    kind for each in PROTOCOLS.values() for stage in each.stages for kind in stage.later_kinds
)


@dataclass(frozen=True)
class Debate:
    state: DebateState
    halt: Halt | None  # why it ended early


async def run_protocol(plan: Plan, ask: Ask, run: int = 1) -> Debate:
    """`run` numbers the runs of a repeated debate, each of which reads the options in another order."""
    state = DebateState(plan, ask, run)
    halt = None
    try:
        for stage in PROTOCOLS[plan.spec.protocol].stages:
            await stage.run(state, stage.turns(plan))
    except Halt as error:
        halt = error
    return Debate(state, halt)


def planned_turns(plan: Plan) -> list[PlannedTurn]:
    """The longest way that a debate can go, in order. Like re-asks, rare turns are left out."""
    stages = PROTOCOLS[plan.spec.protocol].stages
    search = [search_words.plan_turn(plan)] if plan.is_searched else []
    return [*search, *(turn for stage in stages for turn in stage.turns(plan) if not turn.is_rare)]
