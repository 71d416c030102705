"""What people wrote in a spec, added to its debate's report: the sign-off, edits, and where it stands."""

from collections.abc import Mapping, Sequence
from typing import Any

from debatespec.base.dates import AmbiguousDate, iso_date, read_date
from debatespec.base.errors import DebateSpecError
from debatespec.base.files import shown
from debatespec.debate.named_choices import named_choices, options_by_point
from debatespec.debate.tally import tally
from debatespec.decisions.edits import edited_summary
from debatespec.result import Decision, SignOff, Upstream
from debatespec.result.people import RelatedDecision, Standing
from debatespec.runner.report import Report, bare_report
from debatespec.spec.model import Spec


def declared_fields(spec: Spec) -> dict[str, Any]:
    """The Result's fields that come straight from the spec. None of them is part of a recording."""
    return {
        "title": spec.title,
        "deciders": spec.deciders,
        "links": spec.links,
        "review_by": spec.review_by,
        "supersedes": spec.predecessors,
        "superseded_by": spec.superseded_by,
    }


def is_in_force(spec: Spec) -> bool:
    """Only such a decision can drift: what has changed under one that has ended concerns nobody."""
    return bool(spec.decided and spec.decided.status == "accepted" and not spec.superseded_by)


def with_people(spec: Spec, report: Report) -> Report:
    """Raises where the sign-off or the edits do not fit the finished debate."""
    signed = _sign_off(spec, report)
    report = report.model_copy(update={"decided": signed})
    return report.model_copy(
        update={
            "standing": _standing(signed, report.drift, spec.superseded_by),
            "summary": edited_summary(spec, report),
            "warnings": [*report.warnings, *_date_warnings(spec), *_lines_for_records(spec)],
        }
    )


def undebated_report(spec: Spec, needs: Sequence[Upstream]) -> Report:
    """A decision that people made by themselves: it has options, and no votes."""
    decisions = [
        Decision(
            **dict(tally(point.id, point.options, {})),
            id=point.id,
            question=point.question,
            options=point.options,
            first_votes={},
            descriptions=spec.table_of(point.id).descriptions,
        )
        for point in spec.points
    ]
    fields = {
        "decisions": decisions,
        "background": spec.background,
        "exports": spec.exports,
        "needs": list(needs),
    }
    return with_people(spec, bare_report(spec, "passed", **declared_fields(spec), **fields))


def _standing(signed: SignOff | None, drift: list[str], later: list[RelatedDecision]) -> Standing:
    if signed and signed.status == "rejected":
        return "rejected"
    if later:
        return "superseded"
    if signed is None:
        return "proposed"
    return "drifted" if drift else signed.status


def _sign_off(spec: Spec, report: Report) -> SignOff | None:
    """Points that a model found are known only now, so the sign-off is matched to them here."""
    if not (decided := spec.decided):
        return None
    choices: Mapping[str, str] = {}
    options = options_by_point(report)
    if decided.instead:
        choices = named_choices(dict.fromkeys(options, decided.instead), options)
    elif decided.choice:
        try:
            choices = named_choices(decided.choice, options)
        except DebateSpecError as error:
            raise DebateSpecError(f"{spec.place('decided', 'choice')}: {error}") from None
    # A write-in is known only from the debate, so `instead` is how a person signs for one.
    is_option = any(choices.get(each.id) in each.options for each in report.decisions)
    return SignOff(
        choices=dict(choices),
        by=decided.by,
        people=decided.people,
        date=decided.date,
        iso_date=iso_date(decided.date),
        why=decided.why,
        instead="" if is_option else decided.instead,
        status=decided.status,
    )


def _date_warnings(spec: Spec) -> list[str]:
    """`decided.date` has always taken any text, so an ambiguous one is shown as typed, and not refused."""
    try:
        read_date(spec.decided.date if spec.decided else "")
    except AmbiguousDate as error:
        return [
            f"{spec.place('decided', 'date')}: {error} Until then it is shown as typed, and never sorted."
        ]
    return []


def _lines_for_records(spec: Spec) -> list[str]:
    """A person's record is never changed, so they are told what to add to it."""
    if not spec.decided or spec.decided.status == "rejected":
        return []
    records = (spec.records[name] for name in spec.supersedes if name in spec.records)
    return [
        f"It supersedes {shown(record.path)}. Add this line {record.superseded_line.format(spec.name)}"
        for record in records
        if record.standing != "superseded"
    ]
