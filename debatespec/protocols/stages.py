"""A protocol is a list of stages, and a stage declares its turns once, for both estimating and running."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass

from debatespec.plan import Plan
from debatespec.protocols.request import PlannedTurn
from debatespec.protocols.state import DebateState
from debatespec.spec.protocol_rules import PROTOCOL_RULES, Rules


@dataclass(frozen=True)
class Stage:
    """`plan_turns` lists every turn that the stage may take. `run` gets that list, and takes those it needs.

    A stage in which the moderator lists the topic's terms, with its prompt in `prompts/terms.j2`:

        def plan_turns(plan):
            yield PlannedTurn("terms", "terms", plan.officials["moderator"])

        async def run(state, turns):
            for turn in turns:
                state.add_turn(turn, await state.ask(turn, ProseSchema()))

        TERMS = Stage(plan_turns, run)
    """

    plan_turns: Callable[[Plan], Iterable[PlannedTurn]]
    run: Callable[[DebateState, Sequence[PlannedTurn]], Awaitable[None]]


@dataclass(frozen=True)
class DebateProtocol:
    name: str
    stages: Sequence[Stage]

    @property
    def rules(self) -> Rules:
        return PROTOCOL_RULES[self.name]
