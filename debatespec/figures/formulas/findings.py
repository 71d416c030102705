"""Whether a change of numbers goes against a choice, in the words that say what turned."""

from collections.abc import Iterator
from typing import NamedTuple

from debatespec.figures.formulas.evaluation import exact
from debatespec.figures.formulas.wording import amount_of, is_a_cost, limit_of, requirement_of
from debatespec.result import Decision
from debatespec.result.comparison import Cell, Criterion

_UNKNOWN = Cell(value=None, source="unknown")


class _Gap(NamedTuple):
    leader: str
    size: float  # the least by which the leader is ahead
    theirs: float
    ours: float


def turned(before: Decision, after: Decision, choice: str) -> list[str]:
    """A phrase for each finding that no longer stands. There is none where the choice is not in the table."""
    if choice not in before.comparison or choice not in after.comparison:
        return []
    rows = [(old, new) for old in before.criteria for new in after.criteria if old.name == new.name]
    return [
        *(words for old, new in rows for words in _requirement_turns(before, after, choice, old, new)),
        *(words for old, new in rows for words in _figure_turns(before, after, choice, old, new)),
    ]


def weakened(before: Decision, after: Decision, choice: str) -> Iterator[str]:
    """What leaves the findings standing, but is more than people signed for."""
    for old, new in zip(before.criteria, after.criteria, strict=False):
        for was, now, sign in ((old.at_least, new.at_least, -1), (old.at_most, new.at_most, 1)):
            if was is not None and (now is None or sign * (now - was) > 0):
                to = "removed" if now is None else f"loosened to {amount_of(now, new.unit)}"
                yield f"the limit of {amount_of(was, old.unit)} on {new.name} was {to}"
        was, now = (_worst(new, _cell(point, choice, new)) for point in (before, after))
        if was is not None and now is not None and _is_a_tenth(_ahead(new, was, now), was):
            then, today = amount_of(was, new.unit), amount_of(now, new.unit)
            yield f"{new.name} for {choice} went from {then} to {today}"


def leader_of(point: Decision) -> str | None:
    """The option, of those still in, that is best on the first figure that can be compared."""
    still_in = [option for option, each in point.comparison.items() if not each.ruled_out_by]
    for row in point.criteria:
        known = [option for option in still_in if _ends(row, _cell(point, option, row))]
        if best := next((option for option in known if _gap(point, option, row) is None), None):
            return best
    return None


def _requirement_turns(
    before: Decision, after: Decision, choice: str, old: Criterion, new: Criterion
) -> Iterator[str]:
    for option in (choice, *(each for each in after.comparison if each != choice)):
        was, now = (
            _cell(point, option, row).passes if row.must_hold else True
            for point, row in ((before, old), (after, new))
        )
        cell = _cell(after, option, new)
        figure = f": {amount_of(cell.value, new.unit)}" if isinstance(cell.value, float) else ""
        if option == choice and was is not False and now is False:
            yield f"{choice} now fails {requirement_of(new)}{figure}"
        elif option == choice and was and now is None:
            yield f"{choice} is no longer confirmed to meet {requirement_of(new)}"
        elif option != choice and now and not was and new.must_hold:
            yield f"{option} now meets {requirement_of(new)}{figure}"
        elif option != choice and now and was is False:
            yield f"{option} is no longer ruled out, since {old.name} need not be {limit_of(old)}"


def _figure_turns(
    before: Decision, after: Decision, choice: str, old: Criterion, new: Criterion
) -> Iterator[str]:
    was, now = _gap(before, choice, old), _gap(after, choice, new)
    if now is None:
        return
    figures = f"{amount_of(now.theirs, new.unit)} against {amount_of(now.ours, new.unit)}"
    if was is None:
        ahead = (
            f"is now cheaper: {figures} ({new.name})"
            if is_a_cost(new)
            else f"now leads on {new.name}: {figures}"
        )
        yield f"{now.leader} {ahead}"
    elif _is_a_tenth(float(exact(now.size) - exact(was.size)), was.ours):
        sizes = f"from {amount_of(was.size, new.unit)} to {amount_of(now.size, new.unit)}"
        yield f"{choice} now trails {now.leader} further on {new.name}: {figures}, so the gap grew {sizes}"


def _gap(point: Decision, choice: str, row: Criterion) -> _Gap | None:
    """To the best rival that is still in, if it is surely ahead."""
    ours = _ends(row, _cell(point, choice, row))[-1:]
    gaps = [
        _Gap(option, _ahead(row, theirs, ours[0]), theirs, ours[0])
        for option, found in point.comparison.items()
        if ours and option != choice and not found.ruled_out_by
        if (theirs := _worst(row, _cell(point, option, row))) is not None
    ]
    return max((gap for gap in gaps if gap.size > 0), key=lambda gap: gap.size, default=None)


def _cell(point: Decision, option: str, row: Criterion) -> Cell:
    found = point.comparison.get(option)
    return found.cells.get(row.name, _UNKNOWN) if found else _UNKNOWN


def _ends(row: Criterion, cell: Cell) -> list[float]:
    """A figure, or both ends of a range with the worse first. It is empty where nothing can be compared."""
    ends = [cell.value] if isinstance(cell.value, float) else cell.range or ()
    return sorted(ends, reverse=row.better == "lower") if cell.is_checked and row.better else []


def _worst(row: Criterion, cell: Cell) -> float | None:
    return next(iter(_ends(row, cell)), None)


def _ahead(row: Criterion, one: float, other: float) -> float:
    return float(exact(one) - exact(other)) * (1 if row.better == "higher" else -1)


def _is_a_tenth(change: float, of: float) -> bool:
    """Whether a change is more than a tenth. Exactly a tenth is not, whatever a float makes of it."""
    return 10 * exact(change) > abs(exact(of))
