"""What the table means for the panel's choice. Votes still decide, but a choice in doubt is not adopted."""

from dataclasses import replace

from debatespec.account.table import flaws_of
from debatespec.debate.state import DebateState
from debatespec.result import Notice


def apply_table(state: DebateState) -> None:
    for decision in state.decisions():
        for flaw in flaws_of(decision, decision.choice or ""):
            state.notices.append(Notice(kind=flaw.kind, text=f"{decision.choice} {flaw.text}"))
        if decision.choice_is_in_doubt and state.score and state.score.outcome == "adopted":
            state.score = replace(state.score, outcome="needs_review")
