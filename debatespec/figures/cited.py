"""The digits in the files from which a figure was read, and how it follows from them."""

from fractions import Fraction

from debatespec.figures.numbers import Number
from debatespec.figures.placed import Placed
from debatespec.figures.reading import Figure
from debatespec.result.comparison import CitedNumber


def cited(figure: Figure) -> tuple[tuple[CitedNumber, ...], str]:
    """The numbers, and the figure as arithmetic on them, in which they are n1, n2 and so on."""
    numbers = [
        (each, number) for each in figure.amounts if each.passage.file for number in each.amount.numbers
    ]
    names = {pair: f"n{index}" for index, pair in enumerate(numbers, start=1)}
    terms = [_term(term, names) for term in figure.terms]
    arithmetic = " + ".join(terms).replace("+ -", "- ") if numbers and all(terms) else ""
    return tuple(_cited(*each) for each in numbers), arithmetic


def _value(placed: Placed, number: Number) -> Fraction:
    amount = placed.amount
    ends = (abs(amount.low) / amount.scale, abs(amount.high) / amount.scale)
    return next((each for each in number.readings if each in ends), number.readings[0])


def _cited(placed: Placed, number: Number) -> CitedNumber:
    passage = placed.passage
    return CitedNumber(
        file=passage.file or "",
        line=passage.line_at(number.start),
        start=passage.start + number.start,
        end=passage.start + number.end,
        text=number.text,
        value=float(_value(placed, number)),
    )


def _term(term: Figure, names: dict[tuple[Placed, Number], str]) -> str:
    """It is empty for a range, a zero, or a time in two units: no one factor gives those from digits."""
    factor, operations = term.low, ""
    if term.low != term.high or not term.low:
        return ""
    for placed in term.amounts:
        # A workbook's exact value comes before the one that its cell shows.
        number, divides = placed.amount.numbers[0], placed in term.divisors
        value = _value(placed, number)
        if value * placed.amount.scale != abs(placed.amount.low):
            return ""
        if name := names.get((placed, number)):
            factor = factor * value if divides else factor / value
            operations += f" {'/' if divides else '*'} {name}"
    operations += f" * {abs(factor.numerator)}" * (abs(factor.numerator) != 1)
    operations += f" / {factor.denominator}" * (factor.denominator != 1)
    return "-" * (factor < 0) + f"1{operations}".removeprefix("1 * ")
