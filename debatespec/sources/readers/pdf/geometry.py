"""Text and ruled lines on a page, in points, with y growing downwards."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

CELL_GAP = 0.9  # in font sizes; a wider gap is more than a space between words


@dataclass(slots=True)
class Fragment:
    """Words that follow each other on one line."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    order: int  # its place in the file, which is usually the author's reading order; -1 for a form's value

    @property
    def middle(self) -> float:
        return self.baseline - self.size / 3


Line = list[Fragment]  # from left to right


class Rule(NamedTuple):
    """A vertical one is at x = `place`, and a horizontal one at y = `place`."""

    place: float
    start: float
    end: float


class Rules:
    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = sorted(rules)
        self._places = [rule.place for rule in self._rules]

    def within(self, low: float, high: float) -> list[Rule]:
        return self._rules[bisect_left(self._places, low) : bisect_right(self._places, high)]

    def between(self, low: float, high: float, across: float) -> list[float]:
        """The places of the rules that a path from `low` to `high` crosses, at the coordinate `across`."""
        return [rule.place for rule in self.within(low, high) if rule.start - 1 <= across <= rule.end + 1]


class Ruling(NamedTuple):
    vertical: Rules
    horizontal: Rules
