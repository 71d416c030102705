"""The brief, sorted into what follows from the choice that stands and what was written for another."""

import re
from collections.abc import Callable
from dataclasses import replace

from debatespec.account.claims import NO_SUMMARY, Claims
from debatespec.account.model import Advice, Badge, RiskAccount, Step, Tone
from debatespec.account.recommendation import Choices, worked_out
from debatespec.account.rewording import Rewording
from debatespec.account.values import NOTHING, Sentence, joined
from debatespec.account.wording import (
    capital,
    distinct,
    has_ended,
    is_finished,
    long_date,
    named,
    subject_of,
)
from debatespec.base.text import Prose, listing
from debatespec.result import Ballot, Decision, Result
from debatespec.result.brief import Level, Risk

EDITABLE_PARTS = (
    *("summary", "situation", "recommendation", "reasons", "conditions", "cost", "options"),
    *("given_up", "risks", "open_questions", "reopen_if", "actions"),
)
JUDGED_PARTS = ("conditions", "risks", "open_questions", "reopen_if", "actions")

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


def ballots_for(result: Result, point: str, choice: str | None) -> dict[str, Ballot]:
    """The last ballot that each seat cast for this choice, even if it then moved on."""
    return {
        turn.seat: ballot
        for turn in result.turns
        for ballot in turn.ballots
        if ballot.point == point and ballot.choice == choice
    }


def is_worked_out(result: Result) -> bool:
    """The moderator's own summary and recommendation lead only where there is nothing to hold them to."""
    has_table = any(point.criteria for point in result.decisions)
    return bool(result.context or has_table) and bool(result.seats) and subject_of(result) == "options"


def advice_of(result: Result, rewording: Rewording, claims: Claims) -> tuple[Advice, Advice | None]:
    """The advice for the choice that stands, and the plan not taken."""
    summary, signed = result.summary or NO_SUMMARY, result.decided
    briefed = {point.id: briefed_choice(result, point) for point in result.decisions}
    if result.winner:
        briefed = result.counted_choices | summary.written_for
    choices = result.choices
    differing = [choice for point, choice in briefed.items() if choice and choice != choices.get(point)]
    is_rejected = result.standing == "rejected"
    ballots = [
        ballot
        for point in (result.decisions if is_finished(result) and not is_rejected else ())
        if not point.finding
        for ballot in ballots_for(result, point.id, choices[point.id]).values()
    ]
    is_set_aside = signed and (
        is_rejected or any(briefed.get(p) not in (None, c) for p, c in signed.choices.items())
    )
    writer = _AdviceWriter(result, rewording, claims, briefed)
    if not is_set_aside:
        is_labelled = differing and "recommendation" not in summary.edited
        label = f"Written for {listing(map(named, differing))}, which did not win the vote" * bool(
            is_labelled
        )
        taken, not_taken = writer.advice(choices, lambda _: True, ballots, label), None
    else:
        # A person's edits are always for the signed choice.
        taken = writer.advice(
            {} if is_rejected else choices, lambda part: part in summary.edited, ballots, ""
        )
        label = f"The plan not taken: {listing(differing)}" if differing else "The plan not taken"
        plan = writer.advice(briefed, lambda part: part not in summary.edited, [], label, is_taken=False)
        not_taken = plan if result.seats else None
    if has_ended(result):
        # Nobody should act on it now.
        return replace(taken, recommendation=NOTHING, conditions=[], steps=[], reopen_if=[]), None
    return taken, not_taken


class _AdviceWriter:
    def __init__(self, result: Result, rewording: Rewording, claims: Claims, briefed: Choices) -> None:
        self._result, self._rewording, self._claims, self._briefed = result, rewording, claims, briefed
        self._summary = result.summary or NO_SUMMARY

    def advice(
        self,
        choices: Choices,
        has: Callable[[str], bool],
        ballots: list[Ballot],
        label: str,
        *,
        is_taken: bool = True,
    ) -> Advice:
        """The parts of the brief that `has` admits. Ballots stand in for risks and triggers that it lacks."""
        summary, rewording = self._summary, self._rewording

        def items(part: str, written: list[str]) -> list[str]:
            return rewording.each(written, part) if has(part) else []

        def from_ballots(part: str, texts: list[str]) -> list[str]:
            telling = distinct(text for text in texts if not _NAMES_NOTHING.match(text))
            return [] if part in summary.edited else rewording.each(telling[:_MOST_FROM_BALLOTS])

        triggers = [
            text if "reopen_if" in summary.edited else _without_if(text) for text in summary.reopen_if
        ]
        risks = self._risks(choices) if has("risks") else []
        feared = [] if risks else from_ballots("risks", [ballot.main_risk for ballot in ballots])
        return replace(
            self._leading_parts(choices, has, is_taken=is_taken),
            label=label,
            conditions=items("conditions", summary.conditions),
            risks=risks or [RiskAccount(risk, None, None, "") for risk in feared],
            steps=self._steps() if has("actions") else [],
            reopen_if=items("reopen_if", triggers)
            or from_ballots("reopen_if", [_without_if(ballot.would_change_mind) for ballot in ballots]),
        )

    def _leading_parts(self, choices: Choices, has: Callable[[str], bool], *, is_taken: bool) -> Advice:
        """A person's wording comes first, then code's, and the moderator's only where it may stand."""
        result, summary, claims = self._result, self._summary, self._claims
        by_code = is_worked_out(result)
        is_asked = not (result.decided and is_taken)
        own = (
            worked_out(result, choices, is_asked=is_asked)
            if by_code and choices and is_finished(result)
            else Advice()
        )

        def is_written(part: str) -> bool:
            return has(part) and (part in summary.edited or not by_code)

        def prose(part: str, text: str, verb: str, otherwise: Prose) -> Prose:
            if not is_written(part):
                return otherwise
            shown = self._rewording.prose(text, part)
            is_a_view = shown and claims.need_evidence and part not in summary.edited
            return Prose(f"The AI moderator {verb}: {shown}") if is_a_view else shown

        cost, given_up = own.cost, own.given_up
        is_for_these = has("cost") and dict(choices) == dict(self._briefed)
        if is_written("cost") or (is_for_these and not cost):
            cost = joined(claims.shown("cost", under=next(filter(None, choices.values()), "")))
        is_edited = "given_up" in summary.edited
        if is_written("given_up") and (is_edited or not claims.need_evidence):
            texts = self._rewording.each(summary.given_up, "given_up")
            given_up = [Sentence(text, "person" if is_edited else "judgement") for text in texts]
        return Advice(
            is_worked_out=by_code,
            summary=prose("summary", summary.text, "sums up", own.summary),
            recommendation=prose("recommendation", summary.recommendation, "advises", own.recommendation),
            cost=cost,
            given_up=given_up,
        )

    def _risks(self, choices: Choices) -> list[RiskAccount]:
        ranked = self._summary.risks
        if "risks" not in self._summary.edited:
            # What may go wrong with an option that lost is no risk of the plan.
            lost = tuple(
                f"{option}{mark}"
                for point in self._result.decisions
                if choices.get(point.id) and choices[point.id] == self._briefed[point.id]
                for option in point.options
                if option not in str(choices[point.id])
                for mark in ("'s ", "’s ", " may ", " might ", " would ")
            )
            ranked = [risk for risk in ranked if not risk.text.startswith(lost)]
            ranked.sort(key=lambda risk: (_RANKS[risk.seriousness], _RANKS[risk.likelihood]))
        return [shown for risk in ranked if (shown := _risk(risk, self._rewording)).text]

    def _steps(self) -> list[Step]:
        texts = {each.id: self._rewording.plain(each.text, "actions") for each in self._summary.actions}
        return [
            Step(
                id=action.id,
                priority=action.priority,
                when=_WHEN[action.priority],
                text=texts[action.id],
                depends_on=[earlier for earlier in action.depends_on if texts.get(earlier)],
                owner=action.owner,
                due=long_date(action.due),
            )
            for action in self._summary.actions
            if texts[action.id]
        ]


def _without_if(trigger: str) -> str:
    """It stands under "Reopen it if"."""
    return capital(trigger[3:]) if trigger.startswith(("If ", "if ")) else trigger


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
