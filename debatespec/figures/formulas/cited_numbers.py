"""Finds again, in an edited file, each number from which a figure was read.

A number is the same number only where its passage has the same words, under the same headings and notes.
So "$70" that became "$40" is followed, and "$70" that became "from $40" is not.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from debatespec.figures.numbers import DecimalMark, Number, decimal_mark, numbers_in, settled
from debatespec.result.comparison import CitedNumber
from debatespec.sources.cutting import cut
from debatespec.sources.passages import Passage, is_workbook

Span = tuple[int, int]  # in the file's text

_EXACTLY = re.compile(r"\(exactly (.*)\)\s*$")  # a workbook's cell that shows a rounded value
_MASK = "\0"


class _Shape(NamedTuple):
    """A passage, taken apart into its numbers and all else."""

    passage: Passage
    words: tuple[object, ...]
    numbers: list[Number]  # with offsets in the passage's text
    spans: list[Span]  # of each number, or of the workbook's cell that holds it


class Followed(NamedTuple):
    """A cited number as it stands in another version of its file."""

    number: CitedNumber
    span: Span
    passage_before: Passage
    passage: Passage


def follow(cited: Iterable[CitedNumber], file: str, before: str, after: str) -> dict[CitedNumber, Followed]:
    """Those that can be found again. `cited` have their offsets in `before`."""
    by_start = {each.start: each for each in cited if each.file == file}
    if not by_start:
        return {}
    old, new = _shapes(file, before), _shapes(file, after)
    found: dict[CitedNumber, Followed] = {}
    for words, shapes in old.items():
        for shape in shapes:
            starts = [shape.passage.start + number.start for number in shape.numbers]
            own = {index: by_start[start] for index, start in enumerate(starts) if start in by_start}
            if own and (same := _counterpart(shape, set(own), shapes, new.get(words, []))):
                found |= dict(_followed(own, shape, same, before))
    return found


def _counterpart(shape: _Shape, cited: set[int], old: list[_Shape], new: list[_Shape]) -> _Shape | None:
    """Of several passages with the same words, the other numbers tell which is which, or else their order."""
    if len(old) == len(new) == 1:
        return new[0]

    def others(each: _Shape) -> list[str]:
        return [number.text for index, number in enumerate(each.numbers) if index not in cited]

    old, new = ([each for each in shapes if others(each) == others(shape)] for shapes in (old, new))
    return new[old.index(shape)] if len(old) == len(new) else None


def _followed(
    cited: dict[int, CitedNumber], old: _Shape, new: _Shape, text: str
) -> Iterator[tuple[CitedNumber, Followed]]:
    for index, was in cited.items():
        number, start = new.numbers[index], new.passage.start
        value = was.value if number.text == was.text else _value(number, old.numbers[index], was, text)
        if value is not None and old.numbers[index].text == was.text:
            moved = {
                "start": start + number.start,
                "end": start + number.end,
                "text": number.text,
                "value": value,
            }
            yield was, Followed(was.model_copy(update=moved), new.spans[index], old.passage, new.passage)


def _value(number: Number, earlier: Number, was: CitedNumber, text: str) -> float | None:
    """1.400 is read in the notation of the number that it replaces, or else of its file."""
    if len(number.readings) == 1:
        return float(number.readings[0])
    if len(earlier.readings) > 1 and ("," in earlier.text) == ("," in number.text):
        return float(number.readings[was.value != float(earlier.readings[0])])
    mark: DecimalMark = "." if is_workbook(was.file) else decimal_mark([earlier.text]) or decimal_mark([text])
    value = settled(number, mark, "")
    return None if value is None else float(value)


@lru_cache(maxsize=8)  # several decisions may cite one price list
def _shapes(file: str, text: str) -> dict[tuple[object, ...], list[_Shape]]:
    shapes = defaultdict(list)
    for passage in cut(file, text):
        if (shape := _shape(passage)).numbers:
            shapes[shape.words].append(shape)
    return shapes


def _shape(passage: Passage) -> _Shape:
    text, words = passage.text, []
    numbers: list[Number] = []
    spans: list[Span] = []
    for start, end in _cells(passage):
        exactly = _EXACTLY.search(text, start, end) if is_workbook(passage.file) else None
        first, last = exactly.span(1) if exactly else (start, end)
        own = [each for each in numbers_in(text, first, last) if not each.text.isalpha()]
        edges = [first, *(edge for each in own for edge in (each.start, each.end)), last]
        between = (text[edges[index] : edges[index + 1]] for index in range(0, len(edges), 2))
        words.append(" ".join(_MASK.join(between).split()))
        is_whole_cell = is_workbook(passage.file) and len(own) == 1
        for each in own:
            span = (start, end) if is_whole_cell else (each.start, each.end)
            spans.append((passage.start + span[0], passage.start + span[1]))
        numbers += own
    sheet = (passage.place or "").rpartition(", row ")[0]
    return _Shape(passage, (sheet, passage.headings, passage.columns, passage.notes, *words), numbers, spans)


def _cells(passage: Passage) -> list[Span]:
    """A comma may part two cells or stand in a number. A workbook's row number is no cell."""
    if not passage.separator:
        return [(0, len(passage.text))]
    separator = re.escape(passage.separator)
    cell = (
        r"(?:\\\||[^|])+"
        if passage.separator == "|"
        else rf'(?:"[^"]*"|[^{separator}])+|(?<={separator})(?={separator})'
    )
    return [found.span() for found in re.finditer(cell, passage.text)][is_workbook(passage.file) :]


def numbers_by_name(numbers: Sequence[CitedNumber]) -> dict[str, Decimal]:
    """As a cell's `arithmetic` names them."""
    return {f"n{index}": Decimal(repr(each.value)) for index, each in enumerate(numbers, start=1)}
