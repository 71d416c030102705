"""The gate of a signed decision whose numbers may change: its findings still stand."""

from debatespec.decisions.standing import is_in_force
from debatespec.result import Gate, Result
from debatespec.spec.model import Spec

FINDINGS_GATE = "findings"


def has_findings_gate(spec: Spec) -> bool:
    """An unsigned decision needs none, since it is stale once its findings turn."""
    return is_in_force(spec) and any(table.rows for table in spec.tables.values())


def findings_gate(result: Result) -> Gate:
    cure = 'If the decision holds all the same, say so with `--accept "REASON"`. If not, supersede it.'
    return Gate(
        name=FINDINGS_GATE,
        passed=not result.turned,
        expected="no change of numbers against the choice",
        actual="; ".join(result.turned) or "none",
        detail=cure if result.turned else "",
    )
