"""Where the sources have a number. Only a file that holds its digits is cut into passages."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from fractions import Fraction
from itertools import islice

from debatespec.figures.numbers import WORDS
from debatespec.figures.placed import Placed, placed_in
from debatespec.sources.documents import Document, Sources, searchable
from debatespec.sources.names import mentions
from debatespec.sources.passages import Passage

_MOST_PASSAGES = 60  # of one file, for one number
_SEPARATOR = "[.,'’ \u00a0\u2009\u202f]?"


def amounts_like(values: Iterable[Fraction], sources: Sources, option: str = "") -> Iterator[Placed]:
    """Each amount that is written with the digits of one of the values, at any scale."""
    pattern = re.compile("|".join(sorted({each for value in values for each in _spellings(value)})) or "(?!)")
    for document in sources.documents:
        if pattern.search(document.searchable_text):
            for passage in _holding(pattern, document, option):
                yield from (
                    each for each in placed_in(document, passage) if pattern.search(searchable(each.text))
                )


def _holding(pattern: re.Pattern[str], document: Document, option: str) -> list[Passage]:
    """In a long price list, those that name the option come first."""
    pairs = zip(document.passages, document.searchable_passages, strict=True)
    holding = [passage for passage, text in pairs if pattern.search(text)]
    if len(holding) > _MOST_PASSAGES and option:
        named = (each for each in holding if mentions(" ".join((each.text, *each.headings)), [option]))
        holding = list(dict.fromkeys([*islice(named, _MOST_PASSAGES), *holding]))
    return holding[:_MOST_PASSAGES]


def _spellings(value: Fraction) -> Iterator[str]:
    digits = "".join(map(str, Decimal(f"{float(abs(value)):.12g}").normalize().as_tuple().digits))
    # The pattern opens with a digit, which the search skips to quickly.
    rest = "".join(_SEPARATOR + digit for digit in digits[1:])
    yield rf"{digits[0]}(?<![1-9]\d){rest}0*(?!\d)"
    yield from (rf"{word}\b" for word, number in WORDS.items() if number == value)
    if not value:
        yield r"free\b|nothing\b|no (?:cost|charge)"


def is_written_as(placed: Placed, values: Iterable[Fraction]) -> bool:
    """Whether one of the values is this amount, with or without its scale, or an end of its range."""
    amount = placed.amount
    sign = -1 if amount.low < 0 else 1
    written = {sign * reading for number in amount.numbers for reading in number.readings}
    scaled = {each * amount.scale for each in written}
    return not (written | scaled | {amount.low, amount.high}).isdisjoint(values)
