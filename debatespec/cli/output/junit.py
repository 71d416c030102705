"""Reports as JUnit XML: a test case for each gate, as under pytest."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from debatespec.base.files import replace_file
from debatespec.base.text import clean, shorten
from debatespec.runner.explain import explain, explain_gate
from debatespec.runner.gates import unique_names
from debatespec.runner.report import Report


def write_junit(path: Path, reports: Sequence[Report], seconds: float) -> None:
    suite = ElementTree.Element("testsuite", name="debatespec", time=f"{seconds:.3f}")
    for report in reports:
        for name, outcome, text in _cases(report):
            case = ElementTree.SubElement(suite, "testcase", classname=clean(report.name), name=name)
            if outcome:
                ElementTree.SubElement(case, outcome, message=shorten(text, 200)).text = clean(text)
    suite.set("tests", str(len(suite)))
    for attribute, outcome in (("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
        suite.set(attribute, str(len(suite.findall(f"testcase/{outcome}"))))
    root = ElementTree.Element("testsuites")
    root.append(suite)
    ElementTree.indent(root)
    replace_file(path, ElementTree.tostring(root, encoding="utf-8", xml_declaration=True) + b"\n")


def _cases(report: Report) -> Iterator[tuple[str, str | None, str]]:
    """Each case's name, the element that marks its outcome, and why."""
    if report.status == "skipped":
        yield "debate", "skipped", report.reason or "skipped"
    elif report.status in ("error", "paused"):
        yield "debate", "error", explain(report)
    else:
        names = unique_names([gate.name for gate in report.gates])
        for name, gate in zip(names, report.gates, strict=True):
            outcome = None if gate.passed else "skipped" if report.status == "xfailed" else "failure"
            yield name, outcome, explain_gate(gate)
        if report.error:
            yield "outputs", "failure", report.error
