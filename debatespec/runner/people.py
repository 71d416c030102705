"""What people wrote in a spec, added to its debate's report: the sign-off, edits, and where it stands."""

from collections.abc import Sequence
from typing import Any

from debatespec.base.dates import AmbiguousDate, read_date
from debatespec.base.files import shown
from debatespec.debate.tally import tally
from debatespec.decisions.edits import edited_summary
from debatespec.decisions.standing import replaces_others, sign_off, standing_of
from debatespec.result import Decision, Upstream
from debatespec.result.people import StatedRule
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
        "applies_to": spec.applies_to,
        "rules": [
            StatedRule(text=rule.words(spec.applies_to, "“{}”".format), why=rule.why) for rule in spec.rules
        ],
    }


def with_people(spec: Spec, report: Report) -> Report:
    """Raises where the sign-off or the edits do not fit the finished debate."""
    report = report.model_copy(update={"decided": sign_off(spec, report)})
    return report.model_copy(
        update={
            "standing": standing_of(spec, has_drifted=bool(report.drift)),
            "summary": edited_summary(spec, report),
            "warnings": [*report.warnings, *_date_warnings(spec), *_lines_for_records(spec)],
        }
    )


def undebated_report(spec: Spec, needs: Sequence[Upstream]) -> Report:
    """A decision that people made by themselves: it has options, and no votes."""
    if spec.own_record:
        return bare_report(spec, "passed", standing=standing_of(spec), **declared_fields(spec))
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
    if not replaces_others(spec):
        return []
    records = (spec.records[name] for name in spec.supersedes if name in spec.records)
    return [
        f"It supersedes {shown(record.path)}. Add this line {record.superseded_line.format(spec.name)}"
        for record in records
        if record.standing != "superseded"
    ]
