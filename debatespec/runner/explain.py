"""A report in plain words, for a terminal, a pytest failure or a CI log."""

from debatespec.base.text import clean
from debatespec.result import Gate
from debatespec.runner.report import Report


def explain_gate(gate: Gate) -> str:
    if gate.name == "assert":
        head = [f"assert {gate.expected}"]
    else:
        head = [f"gate {gate.name} failed", f"  expected: {gate.expected}", f"  actual:   {gate.actual}"]
    return clean("\n".join([*head, *(f"  {line}" for line in gate.detail.splitlines())]))


def explain_pause(result: Report) -> str:
    """What the person is to answer, and where."""
    if result.pause is None:
        return ""
    # A panel's and a review's turns are blind to the others of their round.
    is_in_turn = any(seat.role == "proposer" for seat in result.seats)
    latest = {turn.seat: turn for turn in result.turns if turn.round < result.pause.round or is_in_turn}
    quoted = [
        f"{turn.seat} ({turn.title.lower()}, round {turn.round}):\n"
        + "\n".join(f"  {line}" for line in turn.argument.splitlines())
        for seat, turn in latest.items()
        if turn.argument and seat != result.pause.seat
    ]
    again = (
        "Then run it without `--record-mode all`, which would start over."
        if result.restarted
        else result.after_pause
    )
    return clean("\n\n".join([*quoted, f"{result.pause.instructions}\n{again}".rstrip()]))


def explain(result: Report) -> str:
    """Why a spec did not pass."""
    gates = [] if result.status == "error" and result.outcome is None else result.failed_gates
    parts = [clean(result.error or ""), explain_pause(result), *map(explain_gate, gates)]
    return "\n\n".join(filter(None, parts))
