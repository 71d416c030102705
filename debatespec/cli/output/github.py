"""Annotations and a step summary, under GitHub Actions."""

import os
import posixpath
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

from debatespec.account import account_of
from debatespec.base.files import shown
from debatespec.base.text import INLINE_CI_COMMAND, clean, dollars, plural
from debatespec.cli.output.ci_log import unfiltered
from debatespec.result import SEVERITIES
from debatespec.runner.explain import explain, explain_gate
from debatespec.runner.report import Report
from debatespec.runner.rule_gates import RULE_GATE
from debatespec.spec.model import Spec

_MOST_OF_A_LEVEL = 10  # GitHub drops a step's later ones without a word


@dataclass(frozen=True)
class _Annotation:
    level: str
    weight: float  # a finding's is its place among the severities
    path: Path
    line: int
    title: str
    message: str


def is_running() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


@contextmanager
def commands_off(*, unless: bool) -> Iterator[None]:
    """GitHub obeys a log line that starts with `::`, and a model or a pull request can write one."""
    if unless or not is_running():
        yield
        return
    token = os.urandom(8).hex()
    with redirect_stdout(unfiltered(sys.stdout)):
        print(f"::stop-commands::{token}", flush=True)
        try:
            yield
        finally:
            print(f"::{token}::", flush=True)


def annotations(reports: Sequence[Report], specs: Sequence[Spec]) -> Iterator[str]:
    """The worst first. Where a level has too many, its last annotation names the rest."""
    by_path = {spec.path: spec for spec in specs}
    every = [each for report in reports for each in _of_report(report, by_path)]
    every.sort(key=lambda each: -each.weight)
    for level in ("error", "warning", "notice"):
        own = [each for each in every if each.level == level]
        fitting = len(own) if len(own) <= _MOST_OF_A_LEVEL else _MOST_OF_A_LEVEL - 1
        yield from map(_command, own[:fitting])
        if rest := own[fitting:]:
            titles = _escaped("\n".join(dict.fromkeys(each.title for each in rest)))
            yield f"::{level} title={plural(len(rest), f'more {level}')}::{titles}"


def _of_report(report: Report, specs: Mapping[Path, Spec]) -> Iterator[_Annotation]:
    path, critical = report.project_root / report.spec, SEVERITIES.index("critical")
    if report.error or report.pause:
        yield _Annotation("error", critical + 1, path, 1, f"{report.name}: {report.status}", explain(report))
    failures = _failures(report, specs.get(path)) if report.status == "failed" else ()
    for number, (file, line, what, message) in enumerate(failures):
        # Each failed spec is shown once before any is shown twice.
        weight = critical - 0.5 - min(number, 40) / 100
        yield _Annotation("error", weight, file, line, f"{report.name}: {what}", message)
    for warning in report.warnings:
        yield _Annotation("warning", 0.5, path, 1, report.name, warning)
    yield from _findings(report)


def _failures(report: Report, spec: Spec | None) -> Iterator[tuple[Path, int, str, str]]:
    """A breach is shown in the code that made it, and any other failed gate at its line in the spec."""
    path, rule = report.project_root / report.spec, 0
    for gate in report.gates:
        rule += gate.name == RULE_GATE
        breaches = [each for each in report.breaches if gate.name == RULE_GATE and each.rule == rule]
        for each in breaches:
            # The gate's last line names the decision.
            lines = [f"{each.file} {each.fault}.", each.why, gate.detail.rpartition("\n")[2]]
            yield report.project_root / each.file, each.line, gate.name, "\n".join(filter(None, lines))
        if not gate.passed and not breaches:
            keys = ("rules", rule - 1) if gate.name == RULE_GATE else ("gates", gate.name)
            yield path, int(spec.place(*keys).rsplit(":", 2)[1]) if spec else 1, gate.name, explain_gate(gate)


def _findings(report: Report) -> Iterator[_Annotation]:
    blocks = any(gate.name == "max_severity" for gate in report.failed_gates) and report.status == "failed"
    files = {file.path for file in report.context}
    for decision in report.decisions if report.outcome else ():
        found = decision.finding
        if found and decision.choice != "dismissed":
            level = "notice" if decision.choice is None else "error" if blocks else "warning"
            # A model may name a file that it was never shown.
            is_known = found.file in files
            file = (
                posixpath.normpath(posixpath.join(posixpath.dirname(report.spec), found.file))
                if is_known
                else report.spec
            )
            state = (
                f"{found.severity}, {decision.choice or 'split'}{'' if found.verified else ', unverified'}"
            )
            title = f"{decision.question} ({state})"
            yield _Annotation(
                level,
                SEVERITIES.index(found.severity),
                report.project_root / file,
                (is_known and found.line) or 1,
                title,
                found.detail or title,
            )


def _command(annotation: _Annotation) -> str:
    path, workspace = annotation.path, Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    file = path.relative_to(workspace).as_posix() if path.is_relative_to(workspace) else shown(path)
    place = f"file={_property(file)},line={annotation.line}"
    return f"::{annotation.level} {place},title={_property(annotation.title)}::{_escaped(annotation.message)}"


def _escaped(text: str) -> str:
    return INLINE_CI_COMMAND.sub("## ", clean(text)).replace("%", "%25").replace("\n", "%0A")


def _property(text: str) -> str:
    return _escaped(text).replace(":", "%3A").replace(",", "%2C")


def write_step_summary(reports: Sequence[Report]) -> None:
    if not (target := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    from debatespec.diff.markdown import as_text, turned_markdown

    lines = ["## Decisions", ""]
    lines += [f"{turned_markdown(report.name, report.turned)}\n" for report in reports if report.turned]
    lines += ["| Spec | Status | Result | Cost | To know |", "|---|---|---|---|---|"]
    for report in reports:
        notes = [notice.text for notice in report.notices]
        notes += [
            f"Dissent on {each.id}: {', '.join(each.dissent)}." for each in report.decisions if each.dissent
        ]
        cells = (
            report.name,
            report.status,
            account_of(report).line,
            dollars(report.cost.total_usd),
            " ".join(notes),
        )
        lines.append(f"| {' | '.join(map(as_text, cells))} |")
    for report in reports:
        if not report.ok:
            # An indented block has no fence for the text to close.
            why = [f"    {line}" for line in explain(report).splitlines()]
            lines += ["", f"### {as_text(report.name)}: {report.status}", "", *why]
    with Path(target).open("a", encoding="utf-8") as file:
        file.write("\n".join(lines) + "\n\n")
