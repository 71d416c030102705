"""How an option stands on the first criterion, if that is a figure, among the options still in."""

from dataclasses import dataclass

from debatespec.result import Decision
from debatespec.result.comparison import Cell, Criterion

Span = tuple[float, float]  # the ends of a range, or one figure twice


@dataclass(frozen=True)
class FirstCriterion:
    row: Criterion
    spans: dict[str, Span]  # by option
    unknown: list[str]  # the options that have no figure which code can use
    overlapping: list[str]  # the rivals that a range leaves neither ahead nor behind
    leader: str | None  # the best rival that is surely ahead of the option
    gap: float  # the least by which it is ahead

    @property
    def is_compared(self) -> bool:
        return not (self.unknown or self.overlapping)


def first_criterion(decision: Decision, option: str) -> FirstCriterion | None:
    """None where that criterion is no figure, or where the option is ruled out or not in the table."""
    row = next((each for each in decision.criteria if each.kind != "requirement"), None)
    # Nobody has assessed a write-in, so it casts no doubt on another option.
    still_in = {
        name: found
        for name, found in decision.comparison.items()
        if not found.ruled_out_by and (name == option or name != decision.write_in)
    }
    if row is None or row.kind != "figure" or option not in still_in:
        return None
    spans = {name: span for name, found in still_in.items() if (span := _span(found.cells.get(row.name)))}
    rivals = [name for name in spans if name != option] if row.better and option in spans else []
    leads = {name: _lead(row, spans[name], spans[option]) for name in rivals}
    leader = max((name for name in rivals if leads[name] > 0), key=leads.__getitem__, default=None)
    return FirstCriterion(
        row=row,
        spans=spans,
        unknown=[name for name in still_in if name not in spans],
        overlapping=[name for name in rivals if max(leads[name], _lead(row, spans[option], spans[name])) < 0],
        leader=leader,
        gap=leads[leader] if leader else 0.0,
    )


def _span(cell: Cell | None) -> Span | None:
    if cell is None or not cell.is_checked:
        return None
    return (cell.value, cell.value) if isinstance(cell.value, float) else cell.range


def _lead(row: Criterion, one: Span, other: Span) -> float:
    """By how much the worst of `one` is better than the best of `other`."""
    return one[0] - other[1] if row.better == "higher" else other[0] - one[1]
