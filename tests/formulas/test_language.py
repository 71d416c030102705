"""What a formula means, and what it is refused for."""

import random
from fractions import Fraction

import pytest

from debatespec.figures.formulas.parser import FormulaError, parse
from debatespec.figures.pooling import compare
from debatespec.result.formulas import Input
from tests.support.formulas import TOTAL, random_formula, table_of


def cell(text, **inputs):
    return compare(["A"], table_of({"A": text}, inputs), {}, 0)["A"].cells[TOTAL]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1 + 0.2", 0.3),
        ("(0.1 + 0.2 = 0.3) + (1 / 3 * 3 == 1)", 2),
        ("ceil(2 / 3 * 3) + ceil(1.1 * 100)", 112),
        ("floor(-2.5) + ceil(-2.5)", -5),
        ("round(2.675, 2)", 2.68),
        ("round(-2.5) * round(1250, -2)", -3900),
        ("-2^2", 4),
        ("2^3^2", 64),
        ("2 ** -1 + 8^(1/3)", 2.5),
        ("10 - 4 - 3 + 12 / 3 / 2", 5),
        ("=USERS × (1 − 10%) ÷ 3", 75),
        ("If(users>5,100,200)+MIN(3,users,2)", 102),
        ("if(users = 250, 0, 1 / (users - 250))", 0),
        ("1_000 + 2e3 + .5", 3000.5),
    ],
)
def test_it_reads_as_a_spreadsheet_does_and_counts_exactly(text, value):
    assert cell(text, users=250).value == value


def test_random_formulas_agree_with_fractions():
    pick, valued = random.Random(1), 0
    for _ in range(400):
        numbers = {"a": pick.choice([0, 3, 250, -4.5]), "b": pick.choice([0.1, 19.99, 12])}
        formula = random_formula(pick, list(numbers))
        try:
            expected = float(formula.value({name: Fraction(str(each)) for name, each in numbers.items()}))
        except ZeroDivisionError:
            expected = None
        found = cell(formula.text, **numbers)
        if "digits" not in found.why:
            assert found.value == expected, formula.text
            valued += expected is not None
    assert valued > 300


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("100 / (users - 250)", "The formula divides by zero."),
        ("1 / (users / 3 * 3 - 250)", "The formula divides by zero."),
        ("users ^ users ^ users", "The formula gives a number of more than 24 digits."),
        ("2 ^ (users ^ 9)", "The formula gives a number of more than 24 digits."),
        ("(1 - users) ^ 0.5", "The formula takes a root of a negative number."),
        ("users * price", "It cannot be worked out, since price is unknown."),
    ],
)
def test_a_total_without_a_value_says_why(text, why):
    found = cell(text, users=250, price=Input(name="price"))
    assert (found.value, found.source, found.why) == (None, "unknown", why)


def test_the_working_has_the_numbers_put_in():
    inputs = {
        "users": 2500,
        "price": Input(name="price", value=19.75, unit="$ per user"),
        "growth": Input(name="growth", value=-0.1, is_percentage=True, file="plan.xlsx", place="Inputs!B2"),
    }
    working = cell("=max(1000,users*(1+growth)^2)*price - -3", **inputs).working
    assert working.numbers == "max(1,000, 2,500 × (1 + (-10%))^2) × $19.75 − -3"
    assert [(each.name, each.value, each.place) for each in working.operands] == [
        ("users", 2500, None),
        ("growth", -0.1, "Inputs!B2"),
        ("price", 19.75, None),
    ]


@pytest.mark.parametrize(
    ("text", "offset", "message"),
    [
        ("2 * (users + 1", 4, "never closed"),
        ("users + 1)", 9, "closes none"),
        ("users *", 7, "The formula ends where"),
        ("36 users", 3, "An operator is missing before `users`"),
        ("users * $20", 8, "without units"),
        ("min(users, 1,000)", 12, "This comma could be part of a number"),
        ("users * 1,5", 9, "Write numbers as `1000` or `1.5`"),
        ("ceiling(users)", 0, "Did you mean `ceil`?"),
        ("if(users > 5, 1)", 0, "`if` has too few values"),
        ("1 < users < 5", 10, "cannot be chained"),
        ("Osprey.price", 6, "Write the input's name alone"),
        ("__import__('os')", 0, "is no function"),
        ("1e99", 0, "limit of 24 digits"),
        ("(" * 21 + "1" + ")" * 21, 20, "limit of 20 levels"),
        ("1" + "+1" * 201, 401, "limit of 200 operations"),
        ("-" * 900 + "1", 200, "limit of 200 operations"),
        ("users + " * 200, 0, "limit of 1,000 characters"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_mistake_has_its_place(text, offset, message):
    with pytest.raises(FormulaError) as raised:
        parse(text)
    assert (raised.value.offset, message in str(raised.value)) == (offset, True), raised.value


def test_any_text_is_parsed_or_refused():
    pick, parsed = random.Random(2), 0
    pieces = [*"()+-*/^%,.=<> 019e_٣²", "users", "min(", "if(", "é", "\0", "1e-9999"]
    for _ in range(3000):
        try:
            formula = parse("".join(pick.choices(pieces, k=pick.randint(0, 6))))
        except FormulaError:
            continue
        parsed += bool(cell(formula.text, **dict.fromkeys(formula.names, 2)).working)
    assert parsed > 100
