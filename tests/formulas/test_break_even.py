"""Where a table's result turns, against known answers and against a scan."""

import random
from fractions import Fraction
from itertools import pairwise

import pytest

from debatespec.result.comparison import Criterion, DeclaredTable
from debatespec.result.formulas import Input
from tests.support.formulas import TOTAL, decision_of, random_formula, table_of, total_row


def turning(formulas, users=250, choice=None, **row):
    (entry,) = decision_of(table_of(formulas, {"users": users}, **row), formulas, choice).break_even
    return entry


def places(crossings):
    return [(each.at, each.includes_at, each.option) for each in crossings]


def test_two_lines_cross_once():
    entry = turning(
        {"A": "720 * users", "B": "86400 + 432 * users"}, Input(name="users", value=250, range=(150, 600))
    )
    assert (entry.input, entry.at, entry.in_range, entry.span) == ("users", 300, True, (0, 60_000))
    assert (places(entry.below), places(entry.above)) == ([], [(300, False, "B")])


@pytest.mark.parametrize(
    ("formula", "below", "above"),
    [
        ("ceil(users / 100) * 1000", [], [(300, False, "B")]),
        ("if(users >= 300, 9000, 1)", [], [(300, True, "B")]),
        ("if(users < 120, 9000, users * 10)", [(120, False, "B")], [(350, False, "B")]),
        ("if(users = 777, 9000, 1)", [], [(777, True, "B"), (777, False, "A")]),
        # No sample would land between these two.
        (
            "9000 * (users > 1000.001) * (users < 1000.002)",
            [],
            [(1000.001, False, "B"), (1000.002, True, "A")],
        ),
        ("(users - 250)^2 * 35", [(240, False, "B")], [(260, False, "B")]),
        ("350000 / users", [(100, False, "B")], []),
        ("users^0.5 * 175", [], [(400, False, "B")]),
        ("3500 * 2^(users - 260)", [], [(260, False, "B")]),
    ],
)
def test_steps_bends_and_several_crossings(formula, below, above):
    entry = turning({"A": formula, "B": "3500"})
    assert (places(entry.below), places(entry.above)) == (below, above)


def test_never_is_said_only_of_the_span_that_was_searched():
    assert turning({"A": "users", "B": "25001"}).model_dump(include={"at", "span"}) == {
        "at": None,
        "span": (0, 25_000),
    }
    assert turning({"A": "users", "B": "24999"}).at == 24_999
    # Nothing lies beyond a value at which a total has none.
    assert turning({"A": "1 / (400 - users)^2 * -1", "B": "5"}).span == (0, 400)
    # These touch at every tenth user and never cross, which takes a proof for each step.
    teeth = turning({"A": "ceil(users / 10) * 200", "B": "20 * users + 200"})
    assert teeth.at is None and teeth.span[0] == 0 and teeth.span[1] > 400


def test_steps_that_two_totals_share_are_no_work():
    entry = turning({"A": "ceil(users / 3) * 7 + 5", "B": "7 * ceil(users / 3) + 5"}, choice="B")
    assert (entry.at, entry.span) == (None, (0, 25_000))


def test_a_tie_is_no_turn_until_it_is_broken():
    (crossing,) = turning({"A": "ceil(users / 100) * 1000", "B": "4000"}).above
    assert (crossing.at, crossing.from_a_tie) == (400, True)


def test_limits_count_where_they_bear_on_the_decision():
    entry = turning({"A": "10 * users", "B": "12 * users", "C": "20 * users"}, choice="A", at_most=4000)
    assert [(each.at, each.kind, each.option) for each in entry.above] == [(400, "breaks_limit", "A")]
    assert [(each.at, each.kind, each.option) for each in entry.below] == [(200, "meets_limit", "C")]


def test_each_options_own_input_is_searched_and_one_that_is_ruled_out_takes_no_lead():
    table = DeclaredTable(
        rows=[Criterion(name="It is safe.", kind="requirement"), total_row(formula="users * price")],
        inputs=[Input(name="users", value=10), Input(name="price")],
        facts={"A": {"price": 20}, "B": {"price": 25}, "C": {"price": 21, "It is safe.": "fails"}},
    )
    found = {each.input: each.at for each in decision_of(table, "ABC").break_even}
    assert list(found.items()) == [("B.price", 20), ("A.price", 25), ("users", None)]


def scanned(formulas, users, limit, values):
    """Each neighbouring pair of values between which the lead changes, or who is within the limit."""

    def state(value, earlier):
        totals = {option: each.value({"users": value}) for option, each in formulas.items()}
        within = {option: total for option, total in totals.items() if limit is None or total <= limit}
        best = [option for option, total in within.items() if total == min(within.values())]
        return earlier if earlier in best else next(iter(best), None), set(within)

    before = state(users, None)
    for last, value in pairwise([users, *values]):
        if (after := state(value, before[0])) != before:
            yield sorted((last, value))
        before = after


def test_random_formulas_agree_with_a_scan():
    pick, turned, whole = random.Random(3), 0, 0
    for _ in range(150):
        formulas = {option: random_formula(pick, ["users"]) for option in "ABC"[: pick.randint(2, 3)]}
        users, limit = pick.choice([2, 5, 12]), pick.choice([None, None, 30])
        table = table_of(
            {option: each.text for option, each in formulas.items()}, {"users": users}, at_most=limit
        )
        point = decision_of(table, formulas)
        if not point.break_even or any(each.cells[TOTAL].value is None for each in point.comparison.values()):
            continue
        (entry,) = point.break_even
        turned += entry.at is not None
        whole += entry.span[1] == 100 * users or len(entry.above) >= 5
        for sign, crossings, end in ((-1, entry.below, entry.span[0]), (1, entry.above, entry.span[1])):
            told = {option: each.text for option, each in formulas.items()}, users, limit, crossings
            # A fine scan near the value and a coarse one beyond, with a point on each side of every crossing.
            ahead = [Fraction(step, 14) for step in range(1, 120)] + [
                Fraction(step * 97, 7) for step in range(1, 90)
            ]
            values = {users + sign * each for each in ahead}
            values |= {
                Fraction(repr(each.at)) + Fraction(side, 10**7) for each in crossings for side in (-1, 0, 1)
            }
            inside = [
                each for each in values if 0 < sign * (each - users) < sign * (Fraction(repr(end)) - users)
            ]
            try:
                changes = list(scanned(formulas, Fraction(users), limit, sorted(inside, reverse=sign < 0)))
            except ZeroDivisionError:
                continue
            for low, high in changes:
                assert any(low - 1e-8 <= each.at <= high + 1e-8 for each in crossings), (told, float(low))
            for each in crossings:
                is_seen = any(low - 1e-8 <= each.at <= high + 1e-8 for low, high in changes)
                assert is_seen or each.at == end, (told, each)
    assert turned > 50 and whole > 90, (turned, whole)
