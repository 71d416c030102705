"""The words for a row, a figure and a cell, and the passages that a cell rests on."""

import re
from collections.abc import Iterable

from debatespec.account.values import Citation
from debatespec.account.wording import place_words
from debatespec.base.text import format_amount, one_line, plural, rounded
from debatespec.result import Decision, Quotation
from debatespec.result.comparison import Cell, Criterion

_UNKNOWN = Cell(value=None, source="unknown")
_SIGNS = ("$", "€", "£", "¥", "₹", "%")
_MONEY = re.compile(r"[$€£¥₹]|\b(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|CNY|SEK|NOK|DKK|dollars|euros|pounds)\b")
_PLURAL_UNIT = re.compile(r"^1 ((?:\w+-)?(?:second|minute|hour|day|week|month|year))s\b")
_ONE_DECIMAL = re.compile(r"^(-?[$€£][\d,]+\.\d)(?!\d)")
# First words of a row's name that are no proper name, and so lose their capital inside a sentence.
_COMMON_NOUN = re.compile(
    r"[A-Z][a-z]+(?:ing|ity|[st]ion|ment|ness|[ae]nce|[ae]ncy|ly|ual|age|put|time|up)s?"
    r"|(?:Cost|Price|Fee|Bill|Budget|Total|Time|Effort|Work|Ease|Fit|Room|Risk|Speed|Size|Load|Peak|Memory|"
    r"Support|Team|Build|Run|Set|Lead|Response|Number|Rate|Error|Day|Week|Hour|Accuracy|Lock|Vendor|Licen[cs]e|"
    r"First|One|Power|Battery|Weight|Rent|Spend|Value|Test|Data|Developer|Customer|User|Request|Job)s?"
)
_LONGEST_NAME = 7  # words


def cell_of(point: Decision, option: str, row: Criterion) -> Cell:
    return point.comparison[option].cells.get(row.name, _UNKNOWN)


def figure_of(cell: Cell) -> float | None:
    """Only a figure that is the team's, in the sources or worked out from them may be compared."""
    return cell.value if isinstance(cell.value, float) and cell.is_checked else None


def is_money(row: Criterion) -> bool:
    return row.kind == "figure" and bool(_MONEY.search(row.unit))


def row_words(row: Criterion) -> str:
    """A row's name inside a sentence. A requirement, or any name that is a sentence, is set off."""
    name = one_line(row.name)
    if row.kind == "requirement" or name.endswith(("?", ".")) or name.count(" ") >= _LONGEST_NAME:
        return f"“{name.rstrip('.')}”"
    first, *rest = re.split(r"[ -]", name)
    is_common = _COMMON_NOUN.fullmatch(first) and not (rest and all(word.istitle() for word in rest))
    return name[0].lower() + name[1:] if is_common else name


def amount(value: float, row: Criterion, *, is_short: bool = False, apart_from: Iterable[float] = ()) -> str:
    """$30 a month, or $30 for short. Rounding never makes it equal to a limit that it misses."""
    limits = (limit for limit in (row.at_least, row.at_most) if limit is not None)
    first = row.unit.partition(" ")[0]
    unit = (first if first in _SIGNS else "") if is_short else row.unit
    text = format_amount(rounded(value, [*limits, *apart_from]), unit)
    return _ONE_DECIMAL.sub(r"\g<1>0", _PLURAL_UNIT.sub(r"1 \1", text))


def gap_words(gap: float, row: Criterion, *, is_short: bool = False) -> str:
    """The difference between two of a row's figures."""
    size = float(f"{abs(gap):.10g}")
    if row.unit.startswith("%"):
        return f"{format_amount(rounded(size), '')} percentage point{'' if size == 1 else 's'}"
    return amount(size, row, is_short=is_short)


def figure_words(cell: Cell, row: Criterion, *, is_short: bool = False) -> str:
    """A checked figure or range, and nothing for any other cell."""
    if (figure := figure_of(cell)) is not None:
        return amount(figure, row, is_short=is_short)
    if cell.range and cell.is_checked:
        low, high = cell.range
        return f"{amount(low, row, is_short=True)} to {amount(high, row, is_short=is_short)}"
    return ""


def limit_words(row: Criterion, *, is_short: bool = False) -> str:
    limits = (("at least", row.at_least), ("at most", row.at_most))
    return " and ".join(
        f"{words} {amount(limit, row, is_short=is_short)}" for words, limit in limits if limit is not None
    )


def split_words(cell: Cell) -> str:
    """How many seats gave the cell's answer, where they did not all."""
    agreeing = sum(len(share.seats) for share in cell.split if share.value == cell.value)
    if cell.value is None or not agreeing:
        return ""
    return f"{agreeing} of {plural(sum(len(share.seats) for share in cell.split), 'seat')}"


def citation_of(quotation: Quotation) -> Citation:
    place = place_words(quotation.file, quotation.line, quotation.place)
    return Citation(quotation.words, place or "the spec or the research", quotation.file, quotation.line)


def citations_of(*cells: Cell) -> list[Citation]:
    """A result that was stored before cells kept their words has only their places."""
    found: list[Citation] = []
    for cell in cells:
        quotations = [each for each in (cell.quotation, *cell.more_quotations) if each and each.words]
        found += map(citation_of, quotations)
        if cell.file and not quotations:
            found.append(Citation("", place_words(cell.file, cell.line, cell.place), cell.file, cell.line))
    return found
