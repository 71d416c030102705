"""Random formulas that know their own value, and tables made from them without a debate."""

import math
import operator
from fractions import Fraction
from typing import NamedTuple

from debatespec.figures.formulas.break_even import break_evens
from debatespec.figures.pooling import compare
from debatespec.result import Decision
from debatespec.result.comparison import Criterion, DeclaredTable
from debatespec.result.formulas import Input

TOTAL = "Total"
_ARITHMETIC = {
    "+": (1, operator.add),
    "-": (1, operator.sub),
    "*": (2, operator.mul),
    "/": (2, operator.truediv),
}
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "<>": operator.ne}
_ATOM = 9


class Random(NamedTuple):
    """`value(numbers)` works in fractions, and shares no code with the product."""

    text: str
    value: object
    level: int = _ATOM

    def at(self, level):
        return self.text if self.level >= level else f"({self.text})"


def _constant(pick):
    text = pick.choice(["1", "2", "3", "7", "10", "12", "36", "50", "250", "0.1", "0.25", "1.1", "19.99"])
    return Random(text, lambda numbers: Fraction(text))


def _half_away(value, places):
    return Fraction(math.floor(abs(value) * 10**places + Fraction(1, 2)), 10**places) * (
        1 if value >= 0 else -1
    )


def random_formula(pick, names, depth=3):
    if depth == 0 or pick.random() < 0.1:
        name = pick.choice(names)
        return Random(name, lambda numbers: numbers[name]) if pick.random() < 0.6 else _constant(pick)
    a, b, c = (random_formula(pick, names, depth - 1) for _ in range(3))
    kind = pick.choice([*"++-**/", "^", "neg", "min", "max", "ceil", "floor", "round", "if", "compare"])
    if kind in _ARITHMETIC:
        level, apply = _ARITHMETIC[kind]
        return Random(
            f"{a.at(level)} {kind} {b.at(level + 1)}", lambda n: apply(a.value(n), b.value(n)), level
        )
    if kind == "^":
        power = pick.choice([2, 3, -1])
        return Random(f"{a.at(3)}^{power}", lambda n: a.value(n) ** power, 3)
    if kind == "neg":
        return Random(f"-{a.at(4)}", lambda n: -a.value(n), 4)
    if kind in ("min", "max"):
        choose = {"min": min, "max": max}[kind]
        return Random(f"{kind}({a.text}, {b.text})", lambda n: choose(a.value(n), b.value(n)))
    if kind in ("ceil", "floor"):
        size, whole = pick.choice([1, 3, 10, 25]), getattr(math, kind)
        return Random(f"{kind}({a.at(2)} / {size})", lambda n: Fraction(whole(a.value(n) / size)))
    if kind == "round":
        places = pick.choice([0, 1, 2])
        return Random(f"round({a.text}, {places})", lambda n: _half_away(a.value(n), places))
    sign, limit = pick.choice(list(_COMPARISONS)), _constant(pick)
    test = f"{a.at(1)} {sign} {limit.text}"

    def holds(numbers):
        return _COMPARISONS[sign](a.value(numbers), limit.value(numbers))

    if kind == "compare":
        return Random(test, lambda n: Fraction(holds(n)), 0)
    return Random(f"if({test}, {b.text}, {c.text})", lambda n: (b if holds(n) else c).value(n))


def total_row(name=TOTAL, **keys):
    return Criterion(name=name, **{"kind": "figure", "unit": "$", "better": "lower", **keys})


def table_of(formulas, inputs, **row):
    """One row, with a formula for each option. `inputs` are numbers by name, or Inputs."""
    return DeclaredTable(
        rows=[total_row(**row)],
        inputs=[
            each if isinstance(each, Input) else Input(name=name, value=each) for name, each in inputs.items()
        ],
        formulas={option: {TOTAL: text} for option, text in formulas.items()},
    )


def decision_of(table, options, choice=None):
    point = Decision(
        **dict.fromkeys(("id", "point"), "main"),
        **{key: {} for key in ("votes", "first_votes", "counts")},
        question="Which?",
        options=list(options),
        choice=choice,
        agreement="unanimous",
        share=1,
        criteria=table.rows,
        inputs=table.inputs,
        comparison=compare(list(options), table, {}, seats=0),
    )
    return point.model_copy(update={"break_even": break_evens(point)})
