"""A blind first vote, cross-examination of what stays open, and the moderator's brief."""

from debatespec.debate.stages import DebateProtocol
from debatespec.debate.turns.assessment import ASSESSMENT
from debatespec.debate.turns.brief import BRIEF
from debatespec.debate.turns.consensus import CONSENSUS
from debatespec.debate.turns.objection import OBJECTIONS
from debatespec.debate.turns.points import POINTS
from debatespec.debate.turns.research import RESEARCH
from debatespec.debate.turns.table_check import TABLE_CHECK
from debatespec.debate.turns.voting import voting_rounds

PANEL = DebateProtocol(
    "panel", (RESEARCH, POINTS, ASSESSMENT, TABLE_CHECK, voting_rounds("panel"), OBJECTIONS, CONSENSUS, BRIEF)
)
