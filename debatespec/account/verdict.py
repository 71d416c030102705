"""The one verdict of an output: how far the result can be relied on, and why, in a plain sentence."""

from debatespec.account.model import PointAccount, Statement, Subject
from debatespec.account.values import Badge
from debatespec.account.wording import (
    capital,
    is_finished,
    is_only_short_of_votes,
    outcome_badge,
    winner_words,
)
from debatespec.base.text import plural
from debatespec.result import Decision, Result

EARNED = "Strong enough to act on"

# What an alert on the choice means for acting on it, the gravest first.
_CAUSES = {
    "ruled_out": "the choice fails a requirement",
    "unconfirmed": "the choice is not confirmed to meet every requirement",
    "beaten": "another option does at least as well on every criterion",
    "not_compared": "the first criterion could not be compared",
}


def band(result: Result, subject: Subject, points: list[PointAccount], alerts: list[Statement]) -> Badge:
    """Its words are the debate's outcome, or what stands in its place for a duel or an unfinished debate."""
    own = _of_the_debate(result, subject, points, {alert.kind for alert in alerts})
    if result.standing in ("superseded", "deprecated", "rejected") and result.seats:
        return Badge(own.words, "muted", "That was the debate's outcome. The decision is not in force.")
    return own


def _of_the_debate(result: Result, subject: Subject, points: list[PointAccount], alerts: set[str]) -> Badge:
    if result.winner in ("proposer", "challenger"):
        meaning = "The AI judge found so in both orders of presentation."
        return Badge(capital(winner_words(result.winner)), "good", meaning)
    if result.winner == "draw":
        return Badge("Draw", "warn", "The AI judge found neither side stronger.")
    if result.winner:
        return Badge("Inconclusive", "bad", "The judging was not consistent, so no winner is declared.")
    if is_only_short_of_votes(result):
        return Badge(
            "Too few votes", "bad", "Those who voted agree, but too many seats are missing to decide."
        )
    if result.outcome:
        return _of_the_votes(result, subject, points, alerts)
    if result.status == "paused":
        return Badge("Paused", "warn", "The debate is waiting for a written turn.")
    if result.status == "skipped":
        return Badge("Skipped", "muted", "The debate was not run.")
    if is_finished(result):
        return Badge("Not debated", "muted", "People decided this without a debate.")
    return Badge("Stopped", "bad", "The debate did not finish, so it has no outcome.")


def _of_the_votes(result: Result, subject: Subject, points: list[PointAccount], alerts: set[str]) -> Badge:
    usual = outcome_badge(result.outcome)
    if result.decided:
        return Badge(
            usual.words, usual.tone, "That was the debate's own outcome. The sign-off is what stands."
        )
    if result.outcome != "adopted":
        opening = (
            "The result is contested"
            if result.outcome == "contested"
            else "It needs review before anyone acts"
        )
        return Badge(usual.words, usual.tone, f"{opening}: {_cause(result, subject, alerts)}.")
    agree = "Most seats agree" if any(point.dissent for point in points) else "The seats agree"
    if subject == "findings":
        # Green would read as approval of work that has a flaw.
        is_flawed = any(point.choice == "upheld" for point in points)
        meaning = f"{agree} on the findings. That is not an approval of the work."
        return Badge(usual.words, "warn" if is_flawed else usual.tone, meaning)
    if warning := _warning(result, alerts):
        return Badge(usual.words, "warn", f"{agree}, but {warning}.")
    if gap := _gap_in_evidence(result, points):
        return Badge(usual.words, "primary", f"{agree}, but {gap}.")
    return Badge(usual.words, "good", f"{EARNED}: {agree.lower()}, and the evidence bears the choice out.")


def _cause(result: Result, subject: Subject, alerts: set[str]) -> str:
    """Why the choice was not adopted."""
    split = sum(decision.choice is None for decision in result.decisions)
    if split and len(result.decisions) > 1:
        undecided = plural(split, "finding" if subject == "findings" else "point")
        return f"{undecided} {'has' if split == 1 else 'have'} no majority"
    if split:
        return "no answer has a majority"
    if cause := next((words for kind, words in _CAUSES.items() if kind in alerts), ""):
        return cause
    if result.similarity and result.outcome != result.similarity.votes_outcome:
        return (
            "the votes agree, but this spec also asks for like wording, and the final positions differ in it"
        )
    if any(decision.dissent for decision in result.decisions):
        return "the vote was not unanimous"
    return "seats are missing from the vote" if result.missing else "agreement falls short of the spec's bar"


def _warning(result: Result, alerts: set[str]) -> str:
    if cause := next((words for kind, words in _CAUSES.items() if kind in alerts), ""):
        return cause
    if result.failed_gates:
        return "the debate did not pass its gates"
    if "trails" in alerts:
        return "the choice trails on the first criterion"
    if "turns_in_range" in alerts:
        return "the result turns inside the likely range"
    if "out_of_date" in alerts:
        return "the spec has changed since"
    if result.missing:
        return "not every seat answered"
    return "mostly with low confidence" if any(map(_is_unsure, result.decisions)) else ""


def _is_unsure(point: Decision) -> bool:
    levels = [ballot.confidence for ballot in point.ballots.values() if ballot.choice == point.choice]
    return levels.count("low") > len(levels) / 2


def _gap_in_evidence(result: Result, points: list[PointAccount]) -> str:
    """Nothing, where every choice has a reason that rests on a source or on the team's own facts."""
    decisions = {decision.id: decision for decision in result.decisions}
    for point in points:
        found = decisions[point.id].comparison.get(point.choice or "")
        cells = found.cells if found else {}
        marks = [
            cells[row.name] for row in decisions[point.id].criteria if row.must_hold and row.name in cells
        ]
        is_grounded = any(cell.is_checked for cell in cells.values()) or any(
            reason.citations for reason in point.reasons
        )
        if not is_grounded:
            if result.context:
                return "no reason was checked against the sources"
            return "this is their opinion alone"
        if not any(reason.kind in ("worked_out", "sourced") for reason in point.reasons):
            return "nothing that was checked favours the choice"
        if any(cell.split for cell in marks if not cell.is_checked):
            return "they split on whether the choice meets a requirement"
        is_checked = result.context and not any(notice.kind == "code_alone" for notice in result.notices)
        if not is_checked and not all(cell.is_checked for cell in marks):
            return "whether the choice meets the requirements is their own reading"
    return ""
