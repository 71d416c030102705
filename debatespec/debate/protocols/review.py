"""An attacker raises findings on the context files; it, a defender and the moderator vote on each."""

from collections.abc import Sequence

from debatespec.debate.request import PlannedTurn
from debatespec.debate.stages import DebateProtocol, Stage
from debatespec.debate.state import DebateState
from debatespec.debate.turns.brief import BRIEF
from debatespec.debate.turns.consensus import by_votes
from debatespec.debate.turns.findings import FINDINGS
from debatespec.debate.turns.objection import OBJECTIONS
from debatespec.debate.turns.research import RESEARCH
from debatespec.debate.turns.voting import voting_rounds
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
