"""The brief, sorted into what follows from the choice that stands and what was written for another."""

import re
from collections.abc import Callable

from debatespec.account.model import Advice, Badge, RiskAccount, Step, Tone
from debatespec.account.rewording import Rewording
from debatespec.account.wording import capital, distinct, is_finished, long_date, named, standing_of
from debatespec.base.text import listing
from debatespec.result import Ballot, Decision, Result, Summary
from debatespec.result.brief import Level, Risk

EDITABLE_PARTS = (
    *("summary", "situation", "recommendation", "reasons", "conditions", "cost", "options"),
    *("given_up", "risks", "open_questions", "reopen_if", "actions"),
)
NO_SUMMARY = Summary(by="", text="")

_MOST_FROM_BALLOTS = 5
# Small models take a ballot's "main risk" and "would change mind" for questions, and answer them.
_NAMES_NOTHING = re.compile(
    r"(?:no|yes|maybe|unlikely|nothing|never|n/a)\s*(?:[.,;:!]|$)|not (?:at all|likely|really)\b"
    r"|none(?:\s*(?:[.,;:!]|$)| (?:identified|stated)\b)",
    re.IGNORECASE,
)
_WHEN = {"P0": Badge("First", "primary"), "P1": Badge("Next", "accent"), "P2": Badge("Later", "muted")}
_LEVEL_TONES: dict[Level, Tone] = {"low": "muted", "medium": "warn", "high": "bad"}
_RANKS: dict[Level | None, int] = {"high": 0, "medium": 1, None: 1, "low": 2}


def briefed_choice(result: Result, point: Decision) -> str | None:
    """The option that the moderator's brief argues for."""
    summary = result.summary or NO_SUMMARY
    brief = summary.points.get(point.id)
    return summary.written_for.get(point.id) or (brief and brief.backs) or point.choice


def ballots_for(result: Result, point: str, choice: str | None) -> list[Ballot]:
    """The last ballot that each seat cast for this choice, even if it then moved on."""
    latest = {
        turn.seat: ballot
        for turn in result.turns
        for ballot in turn.ballots
        if ballot.point == point and ballot.choice == choice
    }
    return list(latest.values())


def advice_of(result: Result, rewording: Rewording) -> tuple[Advice, Advice | None]:
    """The advice for the choice that stands, and the plan not taken."""
    summary, signed = result.summary or NO_SUMMARY, result.decided
    briefed = {point.id: briefed_choice(result, point) for point in result.decisions}
    if result.winner:
        briefed = result.counted_choices | summary.written_for
    choices = result.choices
    differing = [choice for point, choice in briefed.items() if choice and choice != choices.get(point)]
    is_rejected = standing_of(result) == "rejected"
    ballots = [
        ballot
        for point in (result.decisions if is_finished(result) and not is_rejected else ())
        if not point.finding
        for ballot in ballots_for(result, point.id, choices[point.id])
    ]
    is_set_aside = signed and (
        is_rejected or any(briefed.get(p) not in (None, c) for p, c in signed.choices.items())
    )
    if not is_set_aside:
        label = (
            f"Written for {listing(map(named, differing))}, which did not win the vote" if differing else ""
        )
        is_edited = "recommendation" in summary.edited
        return _advice(summary, rewording, lambda _: True, ballots, "" if is_edited else label), None
    # A person's edits are always for the signed choice.
    taken = _advice(summary, rewording, lambda part: part in summary.edited, ballots, "")
    label = f"The plan not taken: {listing(differing)}" if differing else "The plan not taken"
    not_taken = _advice(summary, rewording, lambda part: part not in summary.edited, [], label)
    return taken, not_taken if result.seats else None


def _advice(
    summary: Summary, rewording: Rewording, has: Callable[[str], bool], ballots: list[Ballot], label: str
) -> Advice:
    """The parts that `has` admits. Ballots stand in for risks and triggers that the brief lacks."""

    def text(part: str, written: str) -> str:
        return written if has(part) else ""

    def items(part: str, written: list[str]) -> list[str]:
        return rewording.each(written, part) if has(part) else []

    def from_ballots(part: str, texts: list[str]) -> list[str]:
        telling = distinct(text for text in texts if not _NAMES_NOTHING.match(text))
        return [] if part in summary.edited else rewording.each(telling[:_MOST_FROM_BALLOTS])

    ranked = summary.risks
    if "risks" not in summary.edited:
        ranked = sorted(ranked, key=lambda risk: (_RANKS[risk.seriousness], _RANKS[risk.likelihood]))
    risks = [_risk(risk, rewording) for risk in ranked if has("risks")]
    steps = [
        Step(
            a.id,
            a.priority,
            _WHEN[a.priority],
            rewording.plain(a.text, "actions"),
            a.depends_on,
            a.owner,
            long_date(a.due),
        )
        for a in summary.actions
        if has("actions")
    ]
    return Advice(
        label=label,
        summary=rewording.prose(text("summary", summary.text), "summary"),
        recommendation=rewording.prose(text("recommendation", summary.recommendation), "recommendation"),
        conditions=items("conditions", summary.conditions),
        cost=rewording.plain(text("cost", summary.cost), "cost"),
        given_up=items("given_up", summary.given_up),
        risks=risks
        or [
            RiskAccount(risk, None, None, "")
            for risk in from_ballots("risks", [b.main_risk for b in ballots])
        ],
        steps=steps,
        reopen_if=items("reopen_if", summary.reopen_if)
        or from_ballots("reopen_if", [ballot.would_change_mind for ballot in ballots]),
    )


def _risk(risk: Risk, rewording: Rewording) -> RiskAccount:
    likelihood, seriousness = (
        Badge(capital(level), _LEVEL_TONES[level]) if level else None
        for level in (risk.likelihood, risk.seriousness)
    )
    return RiskAccount(
        rewording.plain(risk.text, "risks"),
        likelihood,
        seriousness,
        rewording.plain(risk.mitigation, "risks"),
    )
