"""Which debates may be published."""

import json

from debatespec.account import wording
from debatespec.base.text import listing
from debatespec.result import Result


def refusal(result: Result, spec: str) -> str | None:
    """Why not, and the cure. `spec` is the path of its spec, as the user would type it."""
    if not wording.is_concluded(result):
        return f"{result.name} has no finished debate (its status is {result.status}). Run {spec} to the end."
    if result.decided:
        if undecided := [point for point, choice in result.choices.items() if choice is None]:
            return (
                f"{result.name} is signed off, but nothing is chosen for {listing(undecided)}. "
                f"Give a choice for each under `decided` in {spec}, and publish again."
            )
        return None
    if fault := _fault(result):
        return (
            f"{result.name} {fault}, so it is published only once it is `decided`. "
            f"Add a sign-off to {spec}, and publish again:\n\n{_sign_off(result)}"
        )
    return None


def _fault(result: Result) -> str | None:
    if result.winner:
        return "is a duel, and a judge's verdict is not a consensus"
    if result.outcome != "adopted":
        return f"is {result.outcome} at {wording.percent(result.consensus)}"
    if result.failed_gates or result.status not in ("passed", "xpassed"):
        gates = listing(dict.fromkeys(f"`{gate.name}`" for gate in result.failed_gates))
        return f"did not pass {gates or 'its checks'}"
    return None


def _sign_off(result: Result) -> str:
    """Lines to paste, with the debate's own choices filled in."""
    options = {decision.id: decision.options for decision in result.decisions}
    choices = {
        point: json.dumps(choice, ensure_ascii=False)
        if choice
        else f"# {listing(options.get(point, ['proposer', 'challenger', 'draw']), 'or')}"
        for point, choice in result.counted_choices.items()
    }
    if len(choices) > 1:
        choice = "".join(f"\n    {point}: {each}" for point, each in choices.items())
    else:
        choice = f" {next(iter(choices.values()), 'accepted')}"
    return f"decided:\n  choice:{choice}\n  by: YOUR NAME\n  why: YOUR REASON"
