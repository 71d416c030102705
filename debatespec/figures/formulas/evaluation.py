"""What a formula comes to, in decimals: 0.1 + 0.2 is 0.3, and ceil(2 / 3 * 3) is 2."""

import operator
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from decimal import (
    ROUND_CEILING,
    ROUND_FLOOR,
    ROUND_HALF_UP,
    Context,
    Decimal,
    DecimalException,
    localcontext,
)

from debatespec.base import limits
from debatespec.figures.formulas.parser import NEGATION, FormulaError, Name, Node, Number

# A quotient is cut at the 76th digit, and that error is rounded away before anything turns on it.
_CONTEXT = Context(prec=76, Emax=9_999, Emin=-9_999)
_PLACES = 30
_LAST_PLACE = Decimal(10) ** -_PLACES
_LARGEST = Decimal(10) ** limits.FORMULA_DIGITS
_TOO_LARGE = f"gives a number of more than {limits.FORMULA_DIGITS} digits"
_BY_ZERO = "divides by zero"


class NoValue(FormulaError):
    """The message follows "The formula"."""


def decimals() -> AbstractContextManager[Context]:
    """The precision in which all else in this package expects to be called."""
    return localcontext(_CONTEXT)


def exact(value: float) -> Decimal:
    """The decimal that a stored float was written as."""
    return Decimal(repr(value))


def settled(value: Decimal) -> Decimal:
    return value.quantize(_LAST_PLACE) if abs(value) < _LARGEST else value


def value_of(tree: Node, numbers: Mapping[str, Decimal]) -> Decimal:
    if isinstance(tree, Number):
        return tree.value
    if isinstance(tree, Name):
        return numbers[tree.key]
    if tree.operator == "if":  # the other branch may well divide by zero
        condition, then, otherwise = tree.operands
        return value_of(then if settled(value_of(condition, numbers)) else otherwise, numbers)
    return applied(tree.operator, [value_of(each, numbers) for each in tree.operands], tree.offset)


def applied(sign: str, operands: Sequence[Decimal], offset: int = 0) -> Decimal:
    try:
        value = _OPERATORS[sign](*operands)
    except NoValue as error:
        raise NoValue(str(error), offset) from None
    except DecimalException:
        raise NoValue(_TOO_LARGE, offset) from None
    if abs(value) >= _LARGEST:
        raise NoValue(_TOO_LARGE, offset)
    return value


def _quotient(dividend: Decimal, divisor: Decimal) -> Decimal:
    if not settled(divisor):
        raise NoValue(_BY_ZERO)
    return dividend / divisor


def _power(base: Decimal, exponent: Decimal) -> Decimal:
    exponent = settled(exponent)
    if not settled(base):
        if exponent <= 0:
            raise NoValue(_BY_ZERO if exponent else "raises zero to the power of zero")
        return Decimal(0)
    if base < 0 and exponent != exponent.to_integral_value():
        raise NoValue("takes a root of a negative number")
    return base**exponent


def _rounded(value: Decimal, places: Decimal = Decimal(0)) -> Decimal:
    """A half goes away from zero, as in a spreadsheet."""
    shift = max(-_PLACES, min(_PLACES, int(settled(places))))
    return settled(value).scaleb(shift).to_integral_value(ROUND_HALF_UP).scaleb(-shift)


def _comparison(holds: Callable[[Decimal, int], bool]) -> Callable[[Decimal, Decimal], Decimal]:
    return lambda left, right: Decimal(holds(settled(left - right), 0))


_OPERATORS: dict[str, Callable[..., Decimal]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "^": _power,
    NEGATION: operator.neg,
    "<": _comparison(operator.lt),
    "<=": _comparison(operator.le),
    ">": _comparison(operator.gt),
    ">=": _comparison(operator.ge),
    "=": _comparison(operator.eq),
    "<>": _comparison(operator.ne),
    "min": min,
    "max": max,
    "ceil": lambda value: settled(value).to_integral_value(ROUND_CEILING),
    "floor": lambda value: settled(value).to_integral_value(ROUND_FLOOR),
    "round": _rounded,
}
