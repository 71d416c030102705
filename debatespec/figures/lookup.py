"""Where the sources have a number. Only a file that holds its digits is cut into passages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice

from debatespec.base.text import format_number
from debatespec.base.words import STOP_WORDS
from debatespec.figures.numbers import WORDS
from debatespec.figures.placed import Placed, placed_in
from debatespec.sources.documents import Document, Sources, searchable
from debatespec.sources.passages import Passage

# Of passages that are read for one number. A context that a model can take in has fewer.
_MOST_PASSAGES, _MOST_IN_A_FILE = 1000, 200
_SEPARATOR = r"\W?"  # a list of the very marks would take milliseconds to compile, for each number
_WORD_FOR = {float(number): word for word, number in WORDS.items()}


def amounts_like(values: Sequence[Fraction | float], sources: Sources, option: str = "") -> Iterator[Placed]:
    """Each amount that is written with the digits of one of the values, at any scale."""
    spellings = {spelling for value in values for spelling in _spellings(float(value), sources)}
    if not spellings:
        return
    pattern = re.compile("|".join(sorted(spellings)))
    plain = format_number(abs(float(values[0])))
    holding = (
        (document, passage)
        for document in sources.documents
        if pattern.search(document.searchable_text)
        for passage in _holding(pattern, document, option, plain)
    )
    for document, passage in islice(holding, _MOST_PASSAGES):
        yield from (each for each in placed_in(document, passage) if pattern.search(searchable(each.text)))


def _holding(pattern: re.Pattern[str], document: Document, option: str, plain: str) -> list[Passage]:
    """In a long price list, those that name the option come first, then those with the very number."""
    pairs = zip(document.passages, document.searchable_passages, strict=True)
    holding = [passage for passage, text in pairs if pattern.search(text)]
    if len(holding) > _MOST_IN_A_FILE:
        name, bare = option.lower(), plain.replace(",", "")
        holding.sort(key=lambda each: plain not in each.text and bare not in each.text)
        holding.sort(key=lambda each: name not in " ".join((each.text, *each.headings)).lower())
    return holding[:_MOST_IN_A_FILE]


def about(option: str, sources: Sources) -> Sources:
    """The documents that may have a passage about the option."""
    words = [word for word in re.findall(r"\w+", searchable(option)) if word not in STOP_WORDS] or [""]

    def may_name(document: Document) -> bool:
        path = searchable(document.file or "")
        return any(word in path or word in document.searchable_text for word in words)

    return Sources(
        [each for each in sources.documents if each.option == option or may_name(each)], sources.options
    )


def _spellings(value: float, sources: Sources) -> Iterator[str]:
    """A pattern is worth compiling only where some document has all of its characters."""
    digits = f"{abs(value):.11e}".partition("e")[0].replace(".", "").rstrip("0") or "0"
    if any(each.digits.issuperset(digits) for each in sources.documents):
        # The pattern opens with a digit, which the search skips to quickly.
        rest = "".join(_SEPARATOR + digit for digit in digits[1:])
        yield rf"{digits[0]}(?<![1-9]\d){rest}0*(?!\d)"
    if (word := _WORD_FOR.get(value)) and any(word in each.searchable_text for each in sources.documents):
        yield rf"{word}\b"
    if not value:
        yield r"free\b|nothing\b|no (?:cost|charge)"


def is_written_as(placed: Placed, values: Iterable[Fraction]) -> bool:
    """Whether one of the values is this amount, with or without its scale, or an end of its range."""
    amount = placed.amount
    sign = -1 if amount.low < 0 else 1
    written = {sign * reading for number in amount.numbers for reading in number.readings}
    scaled = {each * amount.scale for each in written}
    return not (written | scaled | {amount.low, amount.high}).isdisjoint(values)
