"""A figure as a seat writes it: one number, or sums and products of several, with or without brackets."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from debatespec.figures.amounts import Amount, amounts_in

_LONGEST = 300
_MOST_BRACKETS = 12
_MOST_TERMS = 8
_MOST_FACTORS = 5
_OPERATOR = re.compile(r"[*×·÷()+/]|(?<![^\W\d])x(?![^\W\d])|\b(?:plus|times|minus)\b|(?<=\s)[-−](?=\s)")
_SIGNS = {"×": "*", "·": "*", "x": "*", "times": "*", "÷": "/", "plus": "+", "minus": "-", "−": "-"}
_SPACED_MINUS = re.compile(r"(?<=\s)[-−](?=\s)")
_EMPTY_BRACKETS = re.compile(r"\([^()\d]*\)")
_ASIDE = re.compile(r"\((.*\d.*[*×x+/].*\d.*)\)")


@dataclass(frozen=True)
class Factor:
    """A number as the seat wrote it. Its unit is for the passage to say."""

    amount: Amount
    text: str
    divides: bool = False

    @property
    def values(self) -> frozenset[Fraction]:
        """All that it may stand for: either end of a range, and either reading of 1.400."""
        sign, amount = -1 if self.amount.low < 0 else 1, self.amount
        if len(amount.numbers) == 1:
            return frozenset(sign * reading * amount.scale for reading in amount.numbers[0].readings)
        return frozenset((amount.low, amount.high))


class Term(NamedTuple):
    sign: int
    factors: tuple[Factor, ...]


def sums_in(text: str) -> Iterator[list[Term]]:
    """Each way to read it as a sum of products, the working before the result: "600 (15 * 40)" has two."""
    sides = text[:_LONGEST].split("=")
    asides = [found[1] for side in sides if (found := _ASIDE.search(side))]
    worked = sorted(sides, key=lambda side: not _OPERATOR.search(side))
    for wording in (*(each for each in asides if _is_aside(text, each)), *worked):
        with suppress(ValueError):
            yield _Parser(wording).whole()


def _is_aside(text: str, inside: str) -> bool:
    before, _, after = text.partition(f"({inside})")
    return bool(before.strip()) and not _OPERATOR.search(before[-3:]) and not re.search(r"\d", after)


def _tokens(text: str) -> list[Factor | str]:
    text = _EMPTY_BRACKETS.sub(" ", text)
    # Brackets here group, and mean no loss. A spaced dash is a minus where there is other arithmetic.
    is_loss = re.fullmatch(r"\s*\([^()*×+]*\)[^\d]*", text)
    apart = r"(?!)" if is_loss else r"[()*×+]|(?<=\d)x|\sx\s"
    if not is_loss and re.search(apart, text):
        apart += f"|{_SPACED_MINUS.pattern}"
    tokens: list[Factor | str] = []
    for piece in re.split(
        rf"({apart}|/(?=\s*[$€£¥₹]?\d[\d.,]*\s*(?:[^\w\s.,]|$|months|weeks|days|years)))", text
    ):
        done = 0
        for amount in amounts_in(piece):
            tokens += _operators(piece[done : amount.start])
            tokens.append(Factor(amount, piece[amount.start : amount.end]))
            done = amount.end
        tokens += _operators(piece[done:])
    return tokens


def _operators(text: str) -> list[str]:
    return [_SIGNS.get(each, each) for each in _OPERATOR.findall(f" {text} ")]


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = _tokens(text)

    def whole(self) -> list[Term]:
        """What follows with no operator, as in "$900 for 12 months", is a remark."""
        if self._tokens.count("(") > _MOST_BRACKETS:
            raise ValueError("it has too many brackets")
        terms = self._sum()
        if self._tokens and self._tokens[0] == ")":
            raise ValueError("a bracket was not opened")
        return terms

    def _next_is(self, *signs: str) -> bool:
        return len(self._tokens) > 1 and self._tokens[0] in signs

    def _sum(self) -> list[Term]:
        terms = self._product()
        while self._next_is("+", "-"):
            sign = 1 if self._tokens.pop(0) == "+" else -1
            terms += [Term(sign * each.sign, each.factors) for each in self._product()]
        return _bounded(terms)

    def _product(self) -> list[Term]:
        terms = self._operand()
        while self._next_is("*", "/"):
            divides = self._tokens.pop(0) == "/"
            others = self._operand()
            if divides and len(others) > 1:
                raise ValueError("a sum cannot be divided out")
            if divides:
                others = [
                    Term(others[0].sign, tuple(replace(f, divides=not f.divides) for f in others[0].factors))
                ]
            terms = _bounded([Term(a.sign * b.sign, a.factors + b.factors) for a in terms for b in others])
        return terms

    def _operand(self) -> list[Term]:
        token = self._tokens.pop(0) if self._tokens else ""
        if isinstance(token, Factor):
            return [Term(1, (token,))]
        if token != "(":
            raise ValueError("a number is missing")
        terms = self._sum()
        if not self._tokens or self._tokens.pop(0) != ")":
            raise ValueError("a bracket was not closed")
        return terms


def _bounded(terms: list[Term]) -> list[Term]:
    if len(terms) > _MOST_TERMS or any(len(term.factors) > _MOST_FACTORS for term in terms):
        raise ValueError("it is too long")
    return terms
