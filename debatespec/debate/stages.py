"""A protocol is a list of stages, and a stage declares its turns once, for both estimating and running."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass

from debatespec.debate.request import PlannedTurn
from debatespec.debate.state import DebateState
from debatespec.spec.plan import Plan
from debatespec.spec.protocol_rules import PROTOCOL_RULES, Rules


@dataclass(frozen=True)
class Stage:
    """`plan_turns` lists every turn that the stage may take. `run` gets that list, and takes those it needs.

    The smallest are `turns/research.py` and the worked example in docs/architecture.md.
    """

    plan_turns: Callable[[Plan], Iterable[PlannedTurn]]
    run: Callable[[DebateState, Sequence[PlannedTurn]], Awaitable[None]]
    # Kinds of turn that no spec key asks for, and that an earlier release lacked. Its recordings skip them.
    later_kinds: Sequence[str] = ()

    def turns(self, plan: Plan) -> list[PlannedTurn]:
        return [turn for turn in self.plan_turns(plan) if turn.kind not in plan.without_kinds]


@dataclass(frozen=True)
class DebateProtocol:
    name: str
    stages: Sequence[Stage]

    @property
    def rules(self) -> Rules:
        return PROTOCOL_RULES[self.name]
