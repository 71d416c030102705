"""Whether the user has agreed to what a run is about to spend."""

from collections.abc import Sequence
from pathlib import Path

from debatespec.base.text import dollars, listing, plural
from debatespec.recording.billing.budget import SharedCap
from debatespec.runner.case import PendingRecording
from debatespec.runner.estimate import price_range
from debatespec.runner.gates import unpriced_gate
from debatespec.runner.options import Options
from debatespec.runner.report import Report, bare_report
from debatespec.spec.plan import number_from_environment

COST_WARNING = 0.30
MOST_ROUNDS_UNASKED = 5
_MATRIX_REFUSAL = (
    "Stopped at {cap}, which is all that was agreed for this matrix: {spent} is spent, and the next turn "
    "might not fit in the rest. "
)


class Consent:
    """A run's estimates are added up, because many small debates make one large bill."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._unasked_usd = 0.0
        self._matrix_usd: dict[Path, float] = {}  # the estimates of each spec's cases so far
        self._matrix_caps: dict[Path, SharedCap] = {}

    def refusals(self, wave: Sequence[PendingRecording]) -> list[tuple[PendingRecording, Report]]:
        """The recordings that may not go ahead, each with its report."""
        confirm, cures = self._options.confirm, self._options.cures
        if self._options.yes or not wave:
            return []
        refused = [(each, _uncappable(each, cures.yes)) for each in wave if _is_uncappable(each)]
        for each in wave:
            self._matrix_usd[each.spec.path] = self._matrix_usd.get(each.spec.path, 0) + each.estimate.usd
        open_ended = [
            each
            for each in wave
            if each.estimate.turns and not _is_uncappable(each) and (confirm or not self._is_capped(each))
        ]
        threshold = cost_threshold()
        usd = self._unasked_usd + sum(each.estimate.usd for each in open_ended)
        doubtful = [
            each
            for each in open_ended
            if each.attempt.session.plan.rounds > MOST_ROUNDS_UNASKED
            or (usd > threshold and each.estimate.usd)
            or (threshold == 0 and each.estimate.unpriced)
        ]
        concern = _concern(doubtful, usd, threshold) if doubtful else ""
        if doubtful and confirm and confirm(concern):
            self._unasked_usd = 0.0
            return refused
        self._unasked_usd = usd - sum(each.estimate.usd for each in doubtful)
        for each in doubtful:
            cap = each.spec.gates.max_cost
            cure = (
                "You declined." if confirm else cures.consent if cap is None else _matrix_cure(cap, cures.yes)
            )
            refused.append(
                (each, bare_report(each.spec, "error", error=f"{concern} Nothing was bought. {cure}"))
            )
        return refused

    def shared_cap(self, pending: PendingRecording) -> SharedCap | None:
        """With nobody to ask, a max_cost is consent to that much for all of a matrix's cases together."""
        options, spec = self._options, pending.spec
        if options.yes or options.confirm or not spec.case or spec.gates.max_cost is None:
            return None
        usd = spec.gates.max_cost if self._is_capped(pending) else max(spec.gates.max_cost, cost_threshold())
        refusal = f"{_MATRIX_REFUSAL}Pass {options.cures.yes} to let each case spend its max_cost."
        return self._matrix_caps.setdefault(spec.path, SharedCap(usd, refusal))

    def _is_capped(self, pending: PendingRecording) -> bool:
        """Whether its max_cost stands for consent."""
        cap = pending.spec.gates.max_cost
        return cap is not None and (not pending.spec.case or self._matrix_usd[pending.spec.path] <= cap)


def cost_threshold() -> float:
    return number_from_environment("DEBATE_COST_WARNING", COST_WARNING, most=1_000_000)


def _matrix_cure(cap: float, yes: str) -> str:
    return f"Its max_cost is consent to {dollars(cap)} in all, not to that much for each case. Pass {yes}."


def _concern(doubtful: Sequence[PendingRecording], run_usd: float, threshold: float) -> str:
    estimates = [each.estimate for each in doubtful]
    usd, turns = sum(each.usd for each in estimates), sum(each.turns for each in estimates)
    rounds = max(each.attempt.session.plan.rounds for each in doubtful)
    names = (
        listing(each.spec.name for each in doubtful) if len(doubtful) <= 3 else plural(len(doubtful), "spec")
    )
    unpriced = listing(dict.fromkeys(model for each in estimates for model in each.unpriced))
    return (
        f"Recording {names} takes up to {plural(turns, 'turn')} in {plural(rounds, 'round')}, "
        f"for {price_range(usd, sum(each.high_usd for each in estimates))}"
        + (f" plus the unknown price of {unpriced}" if unpriced else "")
        + (f", which brings this run to {dollars(run_usd)} or more" if round(run_usd - usd, 4) else "")
        + (f" (DEBATE_COST_WARNING is {dollars(threshold)})." if run_usd > threshold else ".")
    )


def _is_uncappable(pending: PendingRecording) -> bool:
    return pending.spec.gates.max_cost is not None and bool(pending.estimate.unpriced)


def _uncappable(pending: PendingRecording, yes: str) -> Report:
    gate = unpriced_gate(pending.spec.gates.max_cost or 0, pending.estimate.unpriced)
    detail = (
        f"{gate.detail}\nNothing was bought, because the cap could not be held. {yes} records without it."
    )
    if agents := dict.fromkeys(
        each.split("/")[1] for each in pending.estimate.unpriced if each.startswith("cli/")
    ):
        names = listing(f"commands.{agent}.subscription" for agent in agents)
        detail += f" If you pay by the month, set {names} to true in the settings."
    return bare_report(
        pending.spec, "failed", gates=[gate.model_copy(update={"detail": detail})], cost={"total_usd": None}
    )
