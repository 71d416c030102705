"""A blind first vote, cross-examination of what stays open, and the moderator's brief."""

from debatespec.protocols.stages import DebateProtocol
from debatespec.protocols.turns.assessment import ASSESSMENT
from debatespec.protocols.turns.brief import BRIEF
from debatespec.protocols.turns.consensus import CONSENSUS
from debatespec.protocols.turns.objection import OBJECTIONS
from debatespec.protocols.turns.points import POINTS
from debatespec.protocols.turns.research import RESEARCH
from debatespec.protocols.turns.voting import voting_rounds

PANEL = DebateProtocol(
    "panel", (RESEARCH, POINTS, ASSESSMENT, voting_rounds("panel"), OBJECTIONS, CONSENSUS, BRIEF)
)
