"""A spec file, and a test for each gate of each of its cases."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from debatespec.base.errors import DebateSpecError
from debatespec.base.text import clean, one_line
from debatespec.debate import PROTOCOLS
from debatespec.pytest_plugin.catalog import catalog_of
from debatespec.pytest_plugin.debates import CASE, debates_of
from debatespec.pytest_plugin.marks import marks_for
from debatespec.result import Gate
from debatespec.runner.explain import explain, explain_gate
from debatespec.runner.findings_gate import FINDINGS_GATE, has_findings_gate
from debatespec.runner.gates import gate_names, unique_names
from debatespec.runner.report import Report
from debatespec.runner.rule_gates import RULE_GATE
from debatespec.spec.matrix import cases
from debatespec.spec.model import Spec
from debatespec.spec.plan import with_default_gates
from debatespec.spec.protocol_rules import PROTOCOL_RULES


class GateFailed(pytest.fail.Exception):  # type: ignore[name-defined,misc]
    """The only failure that a spec's `xfail` excuses."""


class SpecFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            spec = catalog_of(self.config).spec(self.path)
        except DebateSpecError as error:
            raise self.CollectError(clean(str(error))) from None
        for mark in ("debatespec", *marks_for(spec.tags, self.config)):
            self.add_marker(mark)
        self.extra_keyword_matches.update(spec.tags)
        if spec.skip:
            self.add_marker(pytest.mark.skip(reason=_reason(spec.skip, "skip")))
        gates = []
        if PROTOCOL_RULES[spec.protocol].is_debated:
            gates = gate_names(with_default_gates(spec, PROTOCOLS[spec.protocol].rules).gates)
        else:
            yield SignOffTest.from_parent(self, name="decided", spec=spec, case=spec.name, gate="decided")
        for case in cases(spec):
            findings = [FINDINGS_GATE] if has_findings_gate(case) else []
            for gate in unique_names([*gates, *findings, *[RULE_GATE] * len(spec.rules)]):
                name = _test_name(gate, case.name.removeprefix(spec.name))
                yield GateTest.from_parent(self, name=name, spec=spec, case=case.name, gate=gate)


class GateTest(pytest.Item):
    def __init__(self, *, spec: Spec, case: str, gate: str, **node: Any) -> None:
        super().__init__(**node)
        self.stash[CASE] = (spec, case)
        self.extra_keyword_matches.add(case)
        self._gate = gate
        kind, _, number = gate.rstrip("]").partition("[")
        keys = ("rules",) if kind == RULE_GATE else ("gates", kind)
        place = spec.place(*keys, int(number or 1) - 1) if number or kind == RULE_GATE else spec.place(*keys)
        self._file, line, _ = place.rsplit(":", 2)
        self._line = int(line)

    def setup(self) -> None:
        """A debate with no result is an error of each of its gates, as a broken fixture would be."""
        report = self._report()
        if self._checked(report) is None:
            pytest.fail(explain(report), pytrace=False)

    def runtest(self) -> None:
        report = self._report()
        gate = self._checked(report)
        assert gate is not None
        if report.status == "xpassed" or (report.status == "xfailed" and not gate.passed):
            reason = _reason(report.reason, "xfail")
            self.add_marker(pytest.mark.xfail(reason=reason, raises=GateFailed, strict=False))
        if not gate.passed:
            raise GateFailed(self._failure(report, gate), pytrace=False)

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        failure = super().repr_failure(excinfo, style)
        crash = getattr(failure, "reprcrash", None)
        if crash and isinstance(excinfo.value, GateFailed) and (gate := self._checked(self._report())):
            # What the short summary and `--tb=line` show.
            crash.path, crash.lineno, crash.message = str(self.path), self._line, _gist(gate)
        return failure

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, f"{self.stash[CASE][1]}: {self._gate}"

    def _report(self) -> Report:
        return debates_of(self.session).report(*self.stash[CASE])

    def _checked(self, report: Report) -> Gate | None:
        if report.status in ("error", "paused"):
            return None
        names = unique_names([gate.name for gate in report.gates])
        return dict(zip(names, report.gates, strict=True)).get(self._gate)

    def _failure(self, report: Report, gate: Gate) -> str:
        lines = [f"E   {line}" for line in explain_gate(gate).splitlines()]
        return "\n".join(
            [f"    {one_line(report.topic)}", *lines, "", f"{self._file}:{self._line}: GateFailed"]
        )


class SignOffTest(GateTest):
    """A decision without a debate has no gates. Its edits and what it needs can still be wrong."""

    def setup(self) -> None:
        pass

    def runtest(self) -> None:
        if (report := self._report()).error:
            pytest.fail(explain(report), pytrace=False)


def _test_name(gate: str, case: str) -> str:
    """As pytest names parameters: `consensus[10x]`, `assert[2-10x]`."""
    return f"{gate}{case}".replace("][", "-")


def _gist(gate: Gate) -> str:
    return one_line(
        f"assert {gate.expected}" if gate.name == "assert" else f"expected {gate.expected}, got {gate.actual}"
    )


def _reason(given: str | bool | None, key: str) -> str:
    return one_line(given) if isinstance(given, str) else f"the spec says `{key}`"
