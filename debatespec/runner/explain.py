"""A report in plain words, for a terminal, a pytest failure or a CI log."""

from debatespec.result import Gate, Result
from debatespec.runner.report import Report
from debatespec.text import clean, plural, shorten


def finding(result: Result) -> str:
    """What was decided, in a line."""
    if result.status == "skipped":
        return result.reason or ""
    if result.pause:
        return f"waiting for {result.pause.file}"
    if verdict := result.verdict:
        won = f"{verdict.winner} wins" if verdict.winner in ("proposer", "challenger") else verdict.winner
        return f"{won}, proposer {verdict.proposer_total}, challenger {verdict.challenger_total}"
    if result.outcome is None:
        return ""
    if result.protocol == "review":
        upheld = sum(decision.choice == "upheld" for decision in result.decisions)
        chosen = f"{upheld} of {plural(len(result.decisions), 'finding')} upheld"
    else:
        chosen = "; ".join(
            f"{shorten(each.choice, 40)} {each.counts[each.choice]}/{len(each.votes)}"
            if each.choice
            else "split"
            for each in result.decisions
        )
    signed = f", signed off as {'; '.join(result.decided.choices.values())}" if result.decided else ""
    return f"{chosen}, {result.outcome.replace('_', ' ')} at {result.consensus or 0:.0%}{signed}"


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
    is_in_turn = result.protocol in (
        "duel",
        "negotiation",
    )  # elsewhere a round's turns are blind to each other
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
