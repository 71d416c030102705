"""The `requirements` gate: the choice that stands meets every requirement and limit."""

import json
import re
from collections.abc import Iterable, Iterator

from debatespec.account.table import flaws_of
from debatespec.base.text import listing, one_line, shorten
from debatespec.decisions.standing import ENDED
from debatespec.result import Decision, Gate, Result
from debatespec.result.comparison import Cell
from debatespec.spec.model import Gates

_PLAIN_KEY = re.compile(r"[^\W\d_][\w .'()/$%-]*")  # which YAML reads as it is, without quotation marks
_WIDEST_PASSAGE = 240


def requirements_gate(_: Gates, result: Result) -> Gate:
    gate = Gate(name="requirements", passed=True, expected="a choice that meets every requirement", actual="")
    if result.standing in ENDED:
        return gate.model_copy(update={"actual": f"not judged, since the decision is {result.standing}"})
    faults, accepted, detail = [], [], []
    for point in (each for each in result.decisions if any(row.must_hold for row in each.criteria)):
        choice = result.choices[point.id]
        if choice is None:
            faults.append("no choice" + (f" on {point.id}" if len(result.decisions) > 1 else ""))
            votes = listing(f"{seat} for {vote or 'nothing'}" for seat, vote in point.votes.items())
            detail.append(f"The votes were {votes}. Debate it further, or sign a choice with `decided`.")
            continue
        is_signed = bool(result.decided and point.id in result.decided.choices)
        found = point.comparison.get(choice)
        if is_signed and (found is None or found.unconfirmed):
            accepted.append(choice)
        failing = ("ruled_out",) if is_signed else ("ruled_out", "unconfirmed")
        flaws = [flaw for flaw in flaws_of(point, choice) if flaw.kind in failing]
        if found and flaws:
            faults += [f"{choice} is {flaw.label.lower()}" for flaw in flaws]
            detail += [f"{choice} {flaw.text}" for flaw in flaws]
            rows = [*found.ruled_out_by, *([] if is_signed else found.unconfirmed)]
            detail += _how_to_settle(point, choice, {name: found.cells[name] for name in rows})
    if faults:
        return gate.model_copy(
            update={"passed": False, "actual": listing(faults), "detail": "\n".join(detail)}
        )
    actual = f"people accepted {listing(accepted)}, which is unconfirmed" if accepted else "all are met"
    return gate.model_copy(update={"actual": actual})


def _how_to_settle(point: Decision, option: str, cells: dict[str, Cell]) -> Iterator[str]:
    """Why each cell is as it is, and the line with which a person who knows better can say so."""
    open_cells = {name: cell for name, cell in cells.items() if cell.source != "facts"}
    for name, cell in open_cells.items():
        if grounds := " ".join(filter(None, (cell.why, _passage(cell)))):
            yield f"  {name.rstrip('.')}: {grounds}"
    if open_cells:
        where = "add it to `options`, with" if option == point.write_in else "give it"
        yield f"If you know that {option} meets {'this' if len(open_cells) == 1 else 'these'}, {where}:"
        yield f"  facts: {{{', '.join(_facts(point, open_cells))}}}"


def _passage(cell: Cell) -> str:
    if not (cell.quotation and cell.quotation.words):
        return ""
    place = f" ({cell.file}:{cell.line})" if cell.file and cell.line else ""
    return f"“{shorten(one_line(cell.quotation.words), _WIDEST_PASSAGE)}”{place}"


def _facts(point: Decision, names: Iterable[str]) -> Iterator[str]:
    """A figure is left blank, since the one that the seats gave is what nobody could confirm."""
    marks = {row.name for row in point.criteria if row.kind == "requirement"}
    for name in names:
        key = name if _PLAIN_KEY.fullmatch(name) else json.dumps(name, ensure_ascii=False)
        yield f"{key}: {'yes' if name in marks else 'NUMBER'}"
