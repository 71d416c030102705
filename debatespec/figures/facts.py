"""A number that a person wrote in a spec: a fact, a limit or an input. Here doubt is an error."""

import re

from debatespec.base.text import format_number, quoted
from debatespec.figures.amounts import amounts_in
from debatespec.figures.fit import in_row_unit
from debatespec.figures.labels import Wanted
from debatespec.figures.placed import Doubt
from debatespec.figures.stated import Stated
from debatespec.figures.units import Unit
from debatespec.result.comparison import Criterion

_LONGEST = 200
_ROUGHLY = re.compile(r"\s*(?:~|≈|about|around|roughly|approx\.?|approximately)?\s*", re.IGNORECASE)


class Unclear(ValueError):
    """Its message says what is wrong, and how to write it."""


def read_amount(text: str, unit: str, name: str = "") -> float:
    low, high = read_range(text, unit, name)
    if low != high:
        raise Unclear(f"{quoted(text)} is a range. Give one number.")
    return low


def read_range(text: str, unit: str, name: str = "") -> tuple[float, float]:
    """Both ends in `unit`, which is what a bare number is in. They are equal for one number.

    `name` is the row's, which may complete its unit.
    """
    wanted = Wanted.of(Criterion(name=name if unit else "", kind="figure", unit=unit))
    in_unit = f" in {quoted(unit)}" if unit else ""
    unclear = Unclear(f"{quoted(text)} is not one number{in_unit}. Write it as `1400` or `1.2`.")
    # The row's own unit may be one that code knows nothing of.
    has_unit = bool(unit) and text.endswith(f" {unit}")
    bare = text[: -len(unit)].rstrip() if has_unit else text.strip()
    amounts = amounts_in(bare, mark=".") if len(text) <= _LONGEST else []
    if (
        len(amounts) != 1
        or not _ROUGHLY.fullmatch(bare, 0, amounts[0].start)
        or bare[amounts[0].end :].strip(". ")
    ):
        raise unclear
    amount = amounts[0]
    if amount.is_free:
        if not wanted.unit.is_money and unit:
            raise unclear
        return 0.0, 0.0
    for number in amount.numbers:
        # Nobody writes a price of 1.200 for 1.2, though a time of 1.125 is likely meant.
        may_be_grouped = number.text.endswith("0") or (wanted.unit.is_money and bare != number.text)
        if len(number.readings) > 1 and (amount.doubt or ("." in number.text and may_be_grouped)):
            one, other = (format_number(float(each)).replace(",", "") for each in number.readings)
            raise Unclear(f"{quoted(text)} could be {one} or {other}. Write the one that you mean.")
    if amount.doubt:
        raise Unclear(f"{quoted(text)} {amount.doubt}. Write it as `1400` or `1.2`.")
    given = amount.unit
    if has_unit or not unit or (given == Unit() and amount.scale == 1):
        return float(amount.low), float(amount.high)
    said = Stated(
        amount.low, amount.high, Unit(given.measure or wanted.unit.measure, given.per or wanted.unit.per)
    )
    try:
        factor = in_row_unit(said, wanted)
    except Doubt as doubt:
        raise Unclear(f"{quoted(text)} {doubt}. Write it as one number{in_unit}.") from None
    return float(amount.low * factor), float(amount.high * factor)
