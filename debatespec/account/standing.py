"""What every output leads with: where the decision stands, who wrote it, and what a reader must know."""

from collections.abc import Iterator

from debatespec.account.drift import drift_words
from debatespec.account.model import Badge, PointAccount, Statement
from debatespec.account.rewording import WRITTEN, Rewording
from debatespec.account.table import first_criterion_findings, flaws_of
from debatespec.account.wording import be, capital, is_finished, long_date, named, signed_on
from debatespec.account.working import alerts_on
from debatespec.base.text import listing, one_line, plural, sentence
from debatespec.result import Decision, Result
from debatespec.result.people import AcceptedChange, RelatedDecision

# Notices of these kinds have a place and wording of their own below.
_OWN_KINDS = {
    *("ruled_out", "unconfirmed", "beaten", "against_tally", "unsourced", "write_in"),
    *("trails", "not_compared", "code_alone"),
    *("drift", "overruled", "superseded", "accepted_change", "conflict", "out_of_date"),
}


def related_words(related: RelatedDecision) -> str:
    title = one_line(related.title)
    return f"“{title}” ({related.name})" if title and title != related.name else related.name


def accepted_words(kept: AcceptedChange) -> str:
    when = f" on {long_date(kept.at)}" if kept.at else ""
    return f"{_changes(kept.changes)} The debate was kept{when}: {sentence(kept.reason)}"


def _changes(changes: list[str]) -> str:
    return sentence("; ".join(change.rstrip(".") for change in changes))


def standing_badge(result: Result) -> Badge:
    signed = result.decided
    day = (long_date(signed_on(signed)) or signed.date) if signed else ""
    by = f"by {signed.by}{f' on {day}' if day else ''}" if signed else ""
    if result.standing == "superseded":
        later = listing(map(related_words, result.superseded_by)) or "a later decision"
        return Badge(
            "Superseded", "muted", f"Replaced by {later}. {f'It was decided {by}.' if by else ''}".rstrip()
        )
    if not signed:
        has_choice = is_finished(result) and any(result.counted_choices.values())
        who = f" To decide: {sentence(listing(result.deciders))}" if result.deciders else ""
        what = "A recommendation, which no person has signed." if has_choice else "Nothing is decided yet."
        return Badge("Proposed", "accent", what + who)
    if result.standing == "drifted":
        return Badge("Drifted", "warn", f"Decided {by}, on facts that have changed since.")
    if result.standing == "rejected":
        return Badge("Rejected", "bad", f"Rejected {by}.")
    if result.standing == "deprecated":
        return Badge("Deprecated", "muted", f"Marked as no longer in force {by}.")
    return Badge("Accepted", "good", f"Decided {by}.")


def record_status(result: Result) -> str:
    standing = result.standing
    if standing == "superseded" and result.superseded_by:
        return f"superseded by {listing(later.name for later in result.superseded_by)}"
    # log4brains would take a word that it does not know for a draft.
    return "accepted" if standing == "drifted" else standing


def disclosure(result: Result) -> str:
    if not result.seats:
        return (
            "People made this decision. No AI debated it."
            if result.decided
            else "No AI has debated this yet."
        )
    people = sum(seat.model == WRITTEN for seat in result.seats)
    if people == len(result.seats):
        return "People wrote the seats' turns, and an AI model summed them up. AI can be wrong."
    if people:
        seats = f"{len(result.seats) - people} of its {len(result.seats)} seats"
        return f"Prepared by AI: models held {seats}, and people wrote the rest. AI can be wrong."
    return f"Prepared by AI: the {len(result.seats)} seats that debated this are AI models, and can be wrong."


def basis(result: Result, points: list[PointAccount], unchecked: int) -> str:
    """What a reader must know of the evidence behind the first page."""
    if not result.seats or not is_finished(result):
        return ""
    rows = [row for point in points if point.table for row in point.table.rows]
    has_marks = any(cell.source == "seats" for row in rows if row.kind == "requirement" for cell in row.cells)
    if not result.context:
        what = "The prose, and what meets or fails, are" if has_marks else "The prose is"
        return f"No document was read. {what} the models' own knowledge, not checked."
    parts = []
    if any(notice.kind == "code_alone" for notice in result.notices):
        parts.append("This was recorded before passages were checked, so code alone judged its table.")
    argued = [point for point in points if point.reasons and not point.finding]
    if any(all(reason.kind == "attributed" for reason in point.reasons) for point in argued):
        where = "" if len(points) == 1 else " on some points"
        parts.append(f"No reason{where} is backed by the sources, so those given are the seats' own views.")
    if unchecked:
        count = f"{plural(unchecked, 'statement')} without evidence {be(unchecked)}"
        parts.append(f"{count} in the appendix, under “Claimed, not checked”.")
    return " ".join(parts)


def alerts(result: Result, points: list[PointAccount], rewording: Rewording) -> Iterator[Statement]:
    stale = (notice for notice in result.notices if notice.kind == "out_of_date")
    yield from (Statement(notice.kind, "Out of date", sentence(notice.text), "bad") for notice in stale)
    yield from _on_the_run(result)
    if result.drift:
        yield Statement("drift", "Drifted", drift_words(result), "warn")
    decisions = {decision.id: decision for decision in result.decisions}
    for point in (point for point in points if point.id in decisions):
        where = f"{sentence(point.question)} " if len(points) > 1 else ""
        for alert in _on_a_point(result, decisions[point.id], point, rewording):
            yield Statement(alert.kind, alert.label, where + alert.text, alert.tone)
    if result.winner and result.decided and result.choices != result.counted_choices:
        verdict = {"draw": "a draw", "inconclusive": "no winner"}.get(
            result.winner, f"for the {result.winner}"
        )
        yield Statement("overruled", "Overruled", f"The AI judge found {verdict}.", "warn")
    if result.verdict and result.verdict.conflict:
        yield Statement("conflict", "No winner", sentence(capital(result.verdict.conflict)), "warn")
    if result.missing and not any(notice.kind == "missing" for notice in result.notices):
        yield Statement("missing", "Missing seat", f"No answer from {listing(result.missing)}.", "bad")
    for notice in result.notices:
        if notice.kind == "missing":
            yield Statement(
                "missing", "Missing seat", sentence(notice.text.removeprefix("Missing seat: ")), "bad"
            )
        elif notice.kind not in _OWN_KINDS:
            yield Statement(notice.kind, "Notice", sentence(notice.text), "warn")


def _on_the_run(result: Result) -> Iterator[Statement]:
    if result.error:
        yield Statement("stopped", "Stopped", sentence(result.error), "bad")
    if pause := result.pause:
        text = f"Round {pause.round} is waiting for {pause.seat}. Write {pause.file} and run again."
        yield Statement("paused", "Paused", text, "warn")
    for gate in result.failed_gates:
        text = sentence(f"{gate.name}: expected {gate.expected}, got {gate.actual}")
        yield Statement("gate", "Failed gate", text, "bad")
    if result.reason and result.status == "skipped":
        yield Statement("skipped", "Skipped", sentence(result.reason), "warn")
    elif result.reason:
        yield Statement("xfail", "Expected to fail", sentence(result.reason), "warn")


def _on_a_point(
    result: Result, decision: Decision, point: PointAccount, rewording: Rewording
) -> Iterator[Statement]:
    if point.choice:
        for flaw in flaws_of(decision, point.choice):
            yield Statement(flaw.kind, flaw.label, f"{named(point.choice)} {flaw.text}", flaw.tone)
        yield from first_criterion_findings(decision, point.choice)
    yield from alerts_on(point.totals)
    if point.is_overruled:
        yield Statement("overruled", "Overruled", f"People chose against the panel. {point.vote}", "warn")
    summary = result.summary
    brief = summary.points.get(point.id) if summary and point.id not in summary.written_for else None
    if summary and brief and brief.backs and brief.backs != decision.choice:
        went = f"the vote went to {named(decision.choice)}" if decision.choice else "it has no majority"
        text = f"{capital(rewording.name(summary.by))} backs {named(brief.backs)}, but {went}."
        yield Statement("against_tally", "Against the vote", text, "warn")
    if point.choice and point.choice == decision.write_in:
        text = (
            f"{named(point.choice)} was not among the options. The seats proposed it, and then voted on it."
        )
        yield Statement("write_in", "A new option", text, "accent")
