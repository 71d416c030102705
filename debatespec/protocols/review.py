"""An attacker raises findings on the context files; it, a defender and the moderator vote on each."""

from collections.abc import Sequence

from debatespec.protocols.request import PlannedTurn
from debatespec.protocols.stages import DebateProtocol, Stage
from debatespec.protocols.state import DebateState
from debatespec.protocols.turns.brief import BRIEF
from debatespec.protocols.turns.consensus import by_votes
from debatespec.protocols.turns.findings import FINDINGS
from debatespec.protocols.turns.objection import OBJECTIONS
from debatespec.protocols.turns.research import RESEARCH
from debatespec.protocols.turns.voting import voting_rounds
from debatespec.result import SEVERITIES


async def _score_serious_findings(state: DebateState, _: Sequence[PlannedTurn]) -> None:
    tolerated = SEVERITIES.index(state.plan.spec.gates.max_severity or "medium")
    serious = [
        point
        for point in state.points.values()
        if point.finding and SEVERITIES.index(point.finding.severity) > tolerated
    ]
    state.score = by_votes(state, serious)


_CONSENSUS = Stage(lambda _: (), _score_serious_findings)

REVIEW = DebateProtocol(
    "review", (RESEARCH, FINDINGS, voting_rounds("review"), OBJECTIONS, _CONSENSUS, BRIEF)
)
