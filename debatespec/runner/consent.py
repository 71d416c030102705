"""Whether the user has agreed to what a run is about to spend."""

from collections.abc import Sequence

from debatespec.gates import unpriced_gate
from debatespec.plan import number_from_environment
from debatespec.runner.case import PendingRecording
from debatespec.runner.options import Options
from debatespec.runner.report import Report, bare_report
from debatespec.text import dollars, listing, plural

COST_WARNING = 0.30
MOST_ROUNDS_UNASKED = 5


class Consent:
    """A run's estimates are added up, because many small debates make one large bill."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._unasked_usd = 0.0

    def refusals(self, orders: Sequence[PendingRecording]) -> list[tuple[PendingRecording, Report]]:
        """The orders that may not go ahead, each with its report."""
        confirm = self._options.confirm
        if self._options.yes or not orders:
            return []
        refused = [(order, _uncappable(order)) for order in orders if _is_uncappable(order)]
        # With nobody to ask, a max_cost is the consent.
        open_ended = [
            order
            for order in orders
            if order.estimate.turns
            and not _is_uncappable(order)
            and (confirm or order.spec.gates.max_cost is None)
        ]
        threshold = number_from_environment("DEBATE_COST_WARNING", COST_WARNING, most=1_000_000)
        usd = self._unasked_usd + sum(order.estimate.usd for order in open_ended)
        doubtful = [
            order
            for order in open_ended
            if order.attempt.plan.rounds > MOST_ROUNDS_UNASKED
            or (usd > threshold and order.estimate.usd)
            or (threshold == 0 and order.estimate.unpriced)
        ]
        concern = _concern(doubtful, usd, threshold) if doubtful else ""
        if doubtful and confirm and confirm(concern):
            self._unasked_usd = 0.0
            return refused
        self._unasked_usd = usd - sum(order.estimate.usd for order in doubtful)
        cure = "You declined" if confirm else "Pass `--yes`, or set gates.max_cost in the spec"
        error = f"{concern} Nothing was bought. {cure}."
        return refused + [(order, bare_report(order.spec, "error", error=error)) for order in doubtful]


def _concern(orders: Sequence[PendingRecording], run_usd: float, threshold: float) -> str:
    usd, turns = sum(order.estimate.usd for order in orders), sum(order.estimate.turns for order in orders)
    rounds = max(order.attempt.plan.rounds for order in orders)
    names = listing(order.spec.name for order in orders) if len(orders) <= 3 else plural(len(orders), "spec")
    unpriced = listing(dict.fromkeys(model for order in orders for model in order.estimate.unpriced))
    return (
        f"Recording {names} takes up to {plural(turns, 'turn')} in {plural(rounds, 'round')}, "
        f"for about {dollars(usd)}"
        + (f" plus the unknown price of {unpriced}" if unpriced else "")
        + (f", which brings this run to {dollars(run_usd)}" if round(run_usd - usd, 4) else "")
        + (f" (DEBATE_COST_WARNING is {dollars(threshold)})." if run_usd > threshold else ".")
    )


def _is_uncappable(order: PendingRecording) -> bool:
    return order.spec.gates.max_cost is not None and bool(order.estimate.unpriced)


def _uncappable(order: PendingRecording) -> Report:
    gate = unpriced_gate(order.spec.gates.max_cost or 0, order.estimate.unpriced)
    detail = (
        f"{gate.detail}\nNothing was bought, because the cap could not be held. `--yes` records without it."
    )
    return bare_report(
        order.spec, "failed", gates=[gate.model_copy(update={"detail": detail})], cost={"total_usd": None}
    )
