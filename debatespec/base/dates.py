"""Dates as people type them."""

import re
import warnings
from datetime import date, datetime

from debatespec.base.text import fold

_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_YEAR_FIRST = re.compile(r"\d{4}")
_CJK = re.compile(r"(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일]?")
_LONGEST = 80
# A part that the text leaves out is taken from the default, so two defaults show it.
_DEFAULTS = (datetime(2004, 1, 1), datetime(2008, 3, 3))


class AmbiguousDate(ValueError):
    """The message gives the readings, and the cure."""


def read_date(typed: str) -> date | None:
    """None where the text is not a whole date. Raises AmbiguousDate for one such as 01/02/2027."""
    text = _CJK.sub(r"\1-\2-\3", fold(typed))
    if len(text) > _LONGEST:
        return None
    try:
        readings = [date.fromisoformat(text)] if _ISO.fullmatch(text) else _readings(text)
    except (ValueError, OverflowError):
        return None
    if len(readings) > 1:
        meant = " or ".join(f"`{each}`" for each in readings)
        raise AmbiguousDate(f"`{text}` can be read in more than one way. Write {meant}.")
    return readings[0] if readings else None


def iso_date(typed: str) -> str:
    """As 2027-06-30, or empty where the text is not one clear date."""
    try:
        return str(read_date(typed) or "")
    except AmbiguousDate:
        return ""


def _readings(text: str) -> list[date]:
    from dateutil.parser import parse

    with warnings.catch_warnings(action="ignore"):  # of a time zone that it does not know
        if len({parse(text, default=default).date() for default in _DEFAULTS}) > 1:
            return []
        orders = (
            [(False, True)] if _YEAR_FIRST.match(text) else [(False, False), (True, False), (False, True)]
        )
        return sorted({parse(text, dayfirst=day, yearfirst=year).date() for day, year in orders})
