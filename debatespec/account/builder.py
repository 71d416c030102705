"""Puts the account together from its parts."""

from debatespec.account import firmness, outcome, standing, titles, verdict, voices, wording
from debatespec.account.advice import EDITABLE_PARTS, JUDGED_PARTS, advice_of
from debatespec.account.claims import NO_SUMMARY, Claims
from debatespec.account.debate import debate_of
from debatespec.account.drift import drifted_lines
from debatespec.account.model import (
    Account,
    Advice,
    Duel,
    PointAccount,
    RuleAccount,
    Situation,
    Statement,
    Subject,
    Titles,
)
from debatespec.account.points import PointWriter
from debatespec.account.rewording import Rewording, as_markdown
from debatespec.account.wording import capital, distinct, first_sentence, long_date, named
from debatespec.base.text import Prose, listing, one_line, plural, sentence
from debatespec.result import SEVERITIES, Decision, Result


def build_account(result: Result) -> Account:
    rewording, subject = Rewording(result), wording.subject_of(result)
    summary, signed = result.summary or NO_SUMMARY, result.decided
    claims = Claims(result, rewording)
    points = _points(result, subject, rewording, claims)
    duel = voices.duel_of(result, rewording) if subject == "claim" else None
    advice, not_taken = advice_of(result, rewording, claims)
    situation = _situation(result, points, rewording, claims)
    open_questions = rewording.each(summary.open_questions, "open_questions")
    reason = _reason(result, points, duel, advice)
    # Advice for an option that lost the vote must not stand under the headline.
    ask = "" if advice.label and not advice.is_worked_out else advice.recommendation
    objections = list(voices.objections(result, points, rewording))
    accepted_changes = list(map(standing.accepted_words, result.accepted_changes))
    alerts, unchecked = list(standing.alerts(result, points, rewording)), claims.unchecked()
    band = verdict.band(result, subject, points, alerts)
    iso_date = (signed and wording.signed_on(signed)) or (result.recorded_at or "")[:10]
    return Account(
        name=result.name,
        subject=subject,
        title=result.title or result.topic,
        question=result.topic,
        date=long_date(iso_date),
        iso_date=iso_date,
        is_debated=bool(result.seats),
        is_finished=wording.is_finished(result),
        standing=result.standing,
        standing_badge=standing.standing_badge(result),
        record_status=standing.record_status(result),
        decision_makers=(signed.people or [signed.by]) if signed else result.deciders,
        disclosure=standing.disclosure(result),
        headline=outcome.headline(result, subject, points),
        reason=reason,
        ask=Prose(ask or as_markdown(reason)),
        choice_words=outcome.choice_words(result, subject, points),
        line=outcome.line(result, subject),
        vote=_vote(result, subject, points),
        band=band,
        band_note=band.meaning if not signed and wording.is_finished(result) else "",
        basis=standing.basis(result, points, len(unchecked)),
        alerts=alerts,
        situation=situation,
        points=points,
        duel=duel,
        advice=advice,
        not_taken=not_taken,
        judged={
            part: " (AI judgement)" if result.seats and part not in summary.edited else ""
            for part in JUDGED_PARTS
        },
        moderator_view=rewording.prose(
            summary.text if advice.is_worked_out and "summary" not in summary.edited else ""
        ),
        claims=unchecked,
        claims_note=claims.note if unchecked else "",
        agreements=rewording.each(summary.agreements, "agreements"),
        open_questions=open_questions,
        edited={
            part: "Edited by a person." if part in summary.edited and result.seats else ""
            for part in EDITABLE_PARTS
        },
        titles=Titles(
            situation=titles.situation_title(situation, points),
            risks=titles.risks_title(advice, open_questions, is_edited="risks" in summary.edited),
            steps=titles.steps_title(advice, is_edited="actions" in summary.edited),
            firmness=firmness.firmness_title(result, subject, points),
        ),
        firmness=list(firmness.firmness(result, subject, points, objections, accepted_changes)),
        objections=objections,
        accepted_changes=accepted_changes,
        applies_to=result.applies_to,
        rules=[RuleAccount(sentence(capital(rule.text)), sentence(rule.why)) for rule in result.rules],
        drifted_lines=drifted_lines(result),
        links=result.links,
        review_by="" if wording.has_ended(result) else long_date(result.review_by),
        names=rewording.names,
        perspectives=list(voices.perspectives(result, points, rewording)),
        figures=list(firmness.figures(result)),
        quality_bands=wording.QUALITY_BANDS,
        debate=debate_of(result, points),
    )


def line_and_alerts(result: Result) -> tuple[str, list[Statement]]:
    """All that a list of many results shows, for a third of the work of an account."""
    rewording, subject = Rewording(result), wording.subject_of(result)
    points = _points(result, subject, rewording, Claims(result, rewording))
    return outcome.line(result, subject), list(standing.alerts(result, points, rewording))


def _points(result: Result, subject: Subject, rewording: Rewording, claims: Claims) -> list[PointAccount]:
    decisions = result.decisions
    if result.decided and not decisions and subject == "options":
        # People may record a decision without listing its options.
        decisions = [_without_options(point, result.topic) for point in result.decided.choices or ["main"]]
    numbered = sorted(
        enumerate(decisions, 1),
        key=lambda pair: -SEVERITIES.index(pair[1].finding.severity) if pair[1].finding else 0,
    )
    return [PointWriter(result, decision, rewording, claims).account(number) for number, decision in numbered]


def _without_options(point: str, question: str) -> Decision:
    return Decision(
        id=point, point=point, question=question, options=[], votes={}, first_votes={}, counts={},
        choice=None, agreement="split", share=0,
    )  # fmt: skip


def _reason(result: Result, points: list[PointAccount], duel: Duel | None, advice: Advice) -> str:
    if result.decided and result.decided.why:
        return sentence(result.decided.why)
    if not wording.is_finished(result):
        return ""
    if duel:
        is_judges = (
            duel.reasons and result.winner != "inconclusive" and result.choices == result.counted_choices
        )
        return f"The AI judge: {first_sentence(voices.excerpt(duel.reasons[0]))}" if is_judges else ""
    upheld = [point for point in points if point.finding and point.choice == "upheld"]
    if worst := upheld and upheld[0].finding:
        return f"{upheld[0].question.rstrip('.')} ({worst.place})."
    if len(points) == 1 and not points[0].finding:
        (point,) = points
        if not point.choice:
            return ""
        if point.reason or point.is_overruled or advice.is_worked_out:
            return point.reason.reworded(sentence(point.reason))
        return sentence(first_sentence(voices.excerpt(point.rationale)))
    return first_sentence(voices.excerpt(advice.summary))


def _vote(result: Result, subject: Subject, points: list[PointAccount]) -> str:
    if judged := result.verdict:
        scores = f"{judged.proposer_total} points for the claim and {judged.challenger_total} against it"
        return f"The AI judge gave {scores}, out of 60 each."
    if len(points) == 1:
        return points[0].vote
    agreements = [decision.agreement for decision in result.decisions if decision.votes]
    words = {"unanimous": "a unanimous vote", "majority": "a majority", "split": "no majority"}
    counts = [f"{agreements.count(kind)} had {words[kind]}" for kind in words if kind in agreements]
    noun = "finding" if subject == "findings" else "point"
    return f"Of {plural(len(agreements), noun)}, {listing(counts)}." if counts else ""


def _situation(result: Result, points: list[PointAccount], rewording: Rewording, claims: Claims) -> Situation:
    needed = [
        f"Builds on {need.spec}: {sentence(need.question)} {sentence(need.choice)}" for need in result.needs
    ]
    replaced = [
        f"{'Supersedes' if result.decided else 'Would supersede'} {standing.related_words(earlier)}"
        + (f", which chose {named(earlier.choice)}." if earlier.choice else ".")
        for earlier in result.supersedes
    ]
    must_hold = [text for point in points for text in point.must_hold]
    rows = [row for point in result.decisions for row in point.criteria if not row.must_hold]
    matters = [": ".join(filter(None, (row.name, one_line(row.description)))) for row in rows]
    seats = [seat for seat in result.seats if seat.role == "perspective"]
    perspectives = [": ".join(filter(None, (capital(seat.name), one_line(seat.focus)))) for seat in seats]
    is_sourced = claims.need_evidence and not claims.is_edited("situation")
    facts = claims.shown("situation") if is_sourced else []
    written = rewording.prose((result.summary or NO_SUMMARY).situation, "situation")
    return Situation(
        problem=Prose(as_markdown(" ".join(facts))) if is_sourced else written,
        facts=facts,
        background=Prose(result.background),
        read=[file.path for file in result.context],
        drivers=distinct(must_hold + matters) or perspectives,
        earlier=[*replaced, *needed],
    )
