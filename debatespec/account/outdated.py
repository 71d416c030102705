"""Tells a model's sentence that cites a figure which has changed since the debate."""

import re
from collections.abc import Iterator, Sequence

from debatespec.base.text import fold
from debatespec.figures.formulas.totals import figure_of
from debatespec.figures.numbers import numbers_in
from debatespec.result import Decision

_SCALES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "bn": 1e9, "billion": 1e9, "%": 0.01}
_SCALE = re.compile(rf" ?(%|(?:{'|'.join(_SCALES)})\b)", re.IGNORECASE)
_ROUNDING = 0.05  # $1.2 million may be $1,249,000


class OutdatedFigures:
    def __init__(self, points: Sequence[Decision]) -> None:
        self._old = [each for point in points for each in _old_figures(point)]
        self._options = {fold(option) for point in points for option in point.options}

    def __bool__(self) -> bool:
        return bool(self._old)

    def are_in(self, sentence: str) -> bool:
        """A sentence that names only other options is about their figures, even if one is the same number."""
        if not self._old:
            return False
        named = {option for option in self._options if option in fold(sentence)}
        old = [value for value, option in self._old if not (option and named) or fold(option) in named]
        return any(abs(said - value) <= slack for said, slack in _amounts(sentence) for value in old)


def _old_figures(point: Decision) -> Iterator[tuple[float, str | None]]:
    """With the option that each was of. The gaps between an old figure and its rivals' are old too."""
    before = {(each.name, each.option): each.before for each in point.changed_figures if not each.limit}
    for change in point.changed_figures:
        yield from ((abs(number), change.option) for number in change.cited)
        if not isinstance(change.before, float):
            continue
        yield abs(change.before), change.option
        for option, found in point.comparison.items():
            if change.option or change.limit:
                theirs = before.get((change.name, option), figure_of(found.cells.get(change.name)))
                if isinstance(theirs, float) and theirs != change.before:
                    yield abs(theirs - change.before), None


def _amounts(sentence: str) -> Iterator[tuple[float, float]]:
    """Each number, with how far it may be from the figure that it was rounded from."""
    for number in numbers_in(sentence):
        scale = _SCALE.match(sentence, number.end)
        for reading in () if number.text.isalpha() else map(float, number.readings):
            is_rounded = reading >= 1000 or scale
            slack = min(_last_place(number.text) / 2, reading * _ROUNDING) if is_rounded else reading / 1000
            yield reading, slack
            if scale:
                yield reading * _SCALES[scale[1].lower()], slack * _SCALES[scale[1].lower()]


def _last_place(digits: str) -> float:
    """1,000 for 252,000, and 0.1 for 1.2."""
    whole, _, decimals = digits.replace(",", "").partition(".")
    return 10.0 ** (-len(decimals) if decimals else len(whole) - len(whole.rstrip("0")))
