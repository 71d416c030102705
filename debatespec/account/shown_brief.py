"""The brief in its stored shape, but in the wording that the outputs show."""

from typing import Any

from debatespec.account import account_of
from debatespec.account.model import PointAccount
from debatespec.account.rewording import Rewording
from debatespec.result import Result, Summary
from debatespec.result.brief import OptionCase, PointBrief

_MOST_REASONS = 3  # that `edits` takes


def shown_brief(result: Result) -> Summary | None:
    """Whoever copies from it, a person or a program, takes nothing that the outputs withheld."""
    if not (summary := result.summary):
        return None
    account, rewording = account_of(result), Rewording(result)
    plain = rewording.plain
    risks = [
        risk.model_copy(
            update={"text": plain(risk.text, "risks"), "mitigation": plain(risk.mitigation, "risks")}
        )
        for risk in summary.risks
    ]
    actions = [each.model_copy(update={"text": plain(each.text, "actions")}) for each in summary.actions]
    kept = {action.id for action in actions if action.text}
    lists = ("conditions", "given_up", "open_questions", "reopen_if", "agreements")
    parts: dict[str, Any] = {
        **{part: rewording.each(getattr(summary, part), part) for part in lists},
        "risks": [risk for risk in risks if risk.text],
        "actions": [
            action.model_copy(update={"depends_on": [each for each in action.depends_on if each in kept]})
            for action in actions
            if action.text
        ],
        "evidence": [],
    }
    if (advice := account.advice).is_worked_out or (result.context and result.seats):
        points = (point for point in account.points if not point.finding)
        parts |= {
            "text": str(advice.summary),
            "recommendation": str(advice.recommendation),
            "situation": str(account.situation.problem),
            "cost": str(advice.cost),
            "given_up": list(map(str, advice.given_up)),
            "points": {point.id: _point(point, summary) for point in points},
        }
    return summary.model_copy(update=parts)


def _point(point: PointAccount, summary: Summary) -> PointBrief:
    is_edited = "reasons" in summary.edited
    stored = summary.points.get(point.id, PointBrief())
    reasons = [str(reason) for reason in point.reasons if reason.kind != "person"][:_MOST_REASONS]
    options = {
        each.name: OptionCase(pros=list(each.pros), cons=list(each.cons), why_lost=each.why_lost)
        for each in point.options
    }
    return PointBrief(backs=stored.backs, reasons=stored.reasons if is_edited else reasons, options=options)
