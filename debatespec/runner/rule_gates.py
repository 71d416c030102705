"""A decision's rules as gates. They join its report after the outputs are written, and so change none."""

from collections.abc import Sequence

from debatespec.base.files import shown
from debatespec.base.text import plural, sentence
from debatespec.decisions.rules import RuleCheck, check_rules
from debatespec.decisions.standing import ENDED, is_in_force, standing_of
from debatespec.result import Gate
from debatespec.runner.assembly import status_of
from debatespec.runner.report import Report, ReportedBreach
from debatespec.spec.model import Spec
from debatespec.spec.rules import Rule

RULE_GATE = "rule"
_MOST_LISTED = 20


def with_all_rules(done: Sequence[tuple[Spec, Report]]) -> list[Report]:
    checks = check_rules(spec for spec, report in done if takes_rules(report))
    return [with_rules(spec, report, checks.get(spec.path, [])) for spec, report in done]


def takes_rules(report: Report) -> bool:
    return report.status not in ("error", "paused", "skipped")


def with_rules(spec: Spec, report: Report, checks: Sequence[RuleCheck]) -> Report:
    if not spec.rules or not takes_rules(report):
        return report
    gates, warnings, breaches = [*report.gates], [*report.warnings], []
    for index, (rule, check) in enumerate(zip(spec.rules, checks, strict=True)):
        place = spec.place("rules", index)
        gates.append(_gate(spec, rule, check))
        if standing_of(spec) in ENDED:
            continue
        warnings += [f"{place}: {warning}" for warning in check.warnings]
        if is_in_force(spec):
            breaches += [
                ReportedBreach(rule=index + 1, why=rule.why, **each._asdict()) for each in check.breaches
            ]
        elif check.breaches:
            lines = "".join(f"\n  {line}" for line in _listed(spec, check))
            warnings.append(f"{place}: once this is in force, its rule will fail on:{lines}")
    # `--check` may have failed it already, for its outputs.
    status = report.status if report.error else status_of(spec, gates)
    return report.model_copy(
        update={"gates": gates, "warnings": warnings, "breaches": breaches, "status": status}
    )


def _gate(spec: Spec, rule: Rule, check: RuleCheck) -> Gate:
    expected = rule.words(spec.applies_to)
    if not is_in_force(spec):
        return Gate(
            name=RULE_GATE, passed=True, expected=expected, actual=f"not binding: {standing_of(spec)}"
        )
    if not check.breaches and (check.has_files or not rule.require):
        return Gate(name=RULE_GATE, passed=True, expected=expected, actual="no breach")
    count = len(check.breaches)
    actual = f"{count:,} {'breach' if count == 1 else 'breaches'}" if count else "no such file"
    detail = [*_listed(spec, check), *([f"why: {rule.why}"] if rule.why else []), _decision(spec)]
    return Gate(name=RULE_GATE, passed=False, expected=expected, actual=actual, detail="\n".join(detail))


def _listed(spec: Spec, check: RuleCheck) -> list[str]:
    root, rest = spec.project.root, len(check.breaches) - _MOST_LISTED
    lines = [f"{shown(root / each.file)}:{each.line}: {each.fault}" for each in check.breaches[:_MOST_LISTED]]
    return [*lines, f"and {plural(rest, 'more line')}, which `--json` lists"] if rest > 0 else lines


def _decision(spec: Spec) -> str:
    if record := spec.own_record:
        return f"decision: {sentence(record.title)} See {shown(record.path)}."
    assert spec.decided
    title, outcome = sentence(spec.title or spec.topic), sentence(spec.decided.outcome)
    return f"decision: {title} {outcome} See {shown(spec.path)}."
