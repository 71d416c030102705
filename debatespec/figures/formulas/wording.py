"""Amounts, limits and formulas as a reader sees them."""

import re
from collections.abc import Mapping
from decimal import Decimal

from debatespec.base.text import fold, format_amount, one_line, rounded
from debatespec.figures.formulas.parser import Formula, Token
from debatespec.result import Decision
from debatespec.result.comparison import Criterion, FactValue
from debatespec.result.formulas import ChangedFigure, Input

_SIGNS = {"*": "×", "-": "−", "<=": "≤", ">=": "≥", "<>": "≠"}
_MONEY = re.compile(r"[$€£¥₹]|\b(?:usd|eur|gbp|chf|dollars?|euros?)\b", re.IGNORECASE)
_TENS_OF_CENTS = re.compile(r"^-?[$€£][\d,]+\.\d(?!\d)")


def amount_of(value: float, unit: str, *, is_percentage: bool = False) -> str:
    text = format_amount(rounded(value * 100), "%") if is_percentage else format_amount(rounded(value), unit)
    return _TENS_OF_CENTS.sub(r"\g<0>0", text) if sign_of(unit) else text


def value_words(point: Decision, name: str, value: FactValue | None, *, is_short: bool = True) -> str:
    """A value of a row or an input. A short one keeps only as much of its unit as it cannot do without."""
    if isinstance(value, tuple):
        return " to ".join(value_words(point, name, end, is_short=is_short) for end in value)
    if not isinstance(value, float):
        return value or "unknown"
    rows = (Input(name=row.name, unit=row.unit) for row in point.criteria)
    own = next((each for each in (*point.inputs, *rows) if each.name == name), Input(name=name))
    unit = sign_of(own.unit) if is_short and sign_of(own.unit) else own.unit
    return amount_of(
        value, "" if fold(unit) == fold(name) and is_short else unit, is_percentage=own.is_percentage
    )


def figure_words(point: Decision, name: str, option: str) -> str:
    """What an option has for a row or an input, which may be the input's shared value."""
    cell = point.comparison[option].cells.get(name)
    if cell is None:
        shared = next((each.value for each in point.inputs if each.name == name), None)
        return "–" if shared is None else value_words(point, name, shared)
    is_known = cell.is_checked or isinstance(cell.value, str)
    return value_words(point, name, (cell.range or cell.value) if is_known else None)


def change_words(point: Decision, change: ChangedFigure) -> str:
    """Such as "price for Osprey: $25 → $12"."""
    subject = f"{change.name.rstrip('.')} for {change.option}" if change.option else change.name
    subject += f", {change.limit.replace('_', ' ')}" if change.limit else ""
    values = (
        "none" if value is None and change.limit else value_words(point, change.name, value)
        for value in (change.before, change.after)
    )
    return f"{subject}: {' → '.join(values)}"


def input_words(each: Input) -> str:
    """Such as "users = 250, likely 150 to 600 (Staff with a login)"."""

    def words(value: float, unit: str) -> str:
        return amount_of(value, unit, is_percentage=each.is_percentage)

    text = f"{each.name} = {words(each.value or 0, each.unit)}"
    if each.range:
        text += f", likely {' to '.join(words(end, sign_of(each.unit)) for end in each.range)}"
    return f"{text} ({one_line(each.description).rstrip('.')})" if each.description else text


def sign_of(unit: str) -> str:
    """The part of a unit that a bare number cannot do without: $ of "$ a month", but not of "$ million"."""
    first, *rest = unit.replace("/", " per ").split() or [""]
    is_plain = not rest or rest[0].casefold() in ("a", "an", "per", "each", "over", "in", "for")
    return first if first in tuple("$€£¥₹") and is_plain else ""


def written_out(formula: Formula, words: Mapping[str, str]) -> str:
    """The formula evenly spaced and with a reader's signs, and with `words` in place of those names."""
    pieces, tokens = [], formula.tokens
    for before, token, after in zip((None, *tokens), tokens, (*tokens[1:], None), strict=False):
        if token.kind == "name" and not (after and after.text == "("):
            pieces.append(words.get(fold(token.text), token.text))
        elif token.kind == "number":
            pieces.append(f"{Decimal(token.text):,f}")
        elif token.kind == "sign" and token.text not in "()%,^" and _ends_a_value(before):
            pieces.append(f" {_SIGNS.get(token.text, token.text)} ")
        else:
            pieces.append(", " if token.text == "," else token.text)
    return "".join(pieces)


def _ends_a_value(token: Token | None) -> bool:
    return token is not None and (token.kind != "sign" or token.text in ")%")


def is_a_cost(row: Criterion) -> bool:
    return row.better == "lower" and bool(_MONEY.search(row.unit))


def limit_of(row: Criterion) -> str:
    limits = (("at least", row.at_least), ("at most", row.at_most))
    return " and ".join(
        f"{words} {amount_of(limit, row.unit)}" for words, limit in limits if limit is not None
    )


def requirement_of(row: Criterion) -> str:
    if row.kind == "requirement":
        return f"“{row.name.rstrip('.')}”"
    return f"the limit on {row.name} ({limit_of(row)})"
