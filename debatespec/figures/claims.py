"""What a cell claims of its passage. The check's verdict on that can withhold the cell, and nothing more."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from debatespec.figures.cells import Claim, SeatReading, evidence_of
from debatespec.figures.pooling import counted
from debatespec.result.comparison import DeclaredTable

__all__ = ["Claim", "checked", "claims_to_check", "evidence_of"]

Readings = Mapping[tuple[str, str], Sequence[SeatReading]]  # by option and row


def claims_to_check(table: DeclaredTable, readings: Readings, seats: int) -> list[Claim]:
    """The distinct claims of the readings that would otherwise count, in the table's order."""
    rows = {row.name: row for row in table.rows_and_inputs}
    order = list(rows)
    claims = (
        reading.claim
        for (option, name), given in sorted(
            readings.items(), key=lambda each: (order.index(each[0][1]), each[0])
        )
        if name not in table.facts.get(option, {})
        for reading in counted(rows[name], given, seats)
    )
    return list(dict.fromkeys(claim for claim in claims if claim))


def checked(
    readings: Readings, verdicts: Mapping[Claim, str | None]
) -> dict[tuple[str, str], list[SeatReading]]:
    """A verdict of None is a check that failed. A claim that has no entry was not checked, and stands."""
    return {cell: [_judged(each, verdicts) for each in given] for cell, given in readings.items()}


def _judged(reading: SeatReading, verdicts: Mapping[Claim, str | None]) -> SeatReading:
    if reading.claim is None or reading.claim not in verdicts:
        return reading
    verdict, is_denial = verdicts[reading.claim], reading.cell.value == "fails"
    if verdict == ("contradicts" if is_denial else "supports"):
        return reading
    if verdict is None:
        why = "The check of its passage gave no answer."
    elif reading.claim.amount:
        why = f"The check did not find that “{reading.claim.amount}” is the figure that the row asks for."
    elif verdict == "silent":
        why = "The check found that its passage does not settle this."
    else:
        why = "The check read its passage the other way."
    return replace(reading, cell=reading.cell.model_copy(update={"why": why}))
