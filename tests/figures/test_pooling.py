"""Seeded property tests of the pooled table."""

import random
from functools import cache

import pytest

from debatespec.figures.cells import SeatReading, reading_of
from debatespec.figures.pooling import compare, pool
from debatespec.result.comparison import Criterion, DeclaredTable, SeatCell
from debatespec.result.formulas import Input
from debatespec.sources.documents import Document, Sources

RULE = Criterion(name="It is safe.", kind="requirement")
SPEED = Criterion(name="Speed", kind="figure", unit="ms", better="lower", at_most=15)
COST = Criterion(name="Cost", kind="figure", unit="$", better="lower")
EASE = Criterion(name="Ease", kind="rating")
TABLE = DeclaredTable(rows=[RULE, SPEED, COST, EASE])
# With no context, a mark needs no passage. Each figure is in every option's description.
DESCRIPTION = (
    "It takes 5 ms. It takes 9 ms. It takes 14.96 ms. It takes 15.04 ms. It takes 40 ms. It is $5. It is $40."
)
SOURCES = Sources([Document(None, DESCRIPTION, option) for option in ("a", "b", "c", "ours", "rival")])
NO_ANSWERS = ["unknown", "", "n/a", "6-7", "<6", "true", "meets?", None]  # None is a missing cell
ANSWERS = {
    RULE.name: ["meets", "meets", "fails"],
    SPEED.name: ["5", "5", "9", "14.96", "15.04", "40", "8"],  # 8 is not in the sources
    COST.name: ["5", "5", "40"],
    EASE.name: ["strong", "strong", "weak"],
}


def random_answers(pick, options, seats):
    return {
        (option, row.name): {
            f"seat {seat}": pick.choice(NO_ANSWERS if pick.random() < 0.25 else ANSWERS[row.name])
            for seat in range(seats)
        }
        for option in options
        for row in TABLE.rows
    }


@cache
def reading(seat, row, option, value):
    return reading_of(seat, row, SOURCES, option=option, quotation="", finding=seat, value=value)


def compared(options, answers, seats):
    rows = {row.name: row for row in TABLE.rows}
    readings = {
        (option, row): [
            reading(seat, rows[row], option, value) for seat, value in by_seat.items() if value is not None
        ]
        for (option, row), by_seat in answers.items()
    }
    return compare(options, TABLE, readings, seats)


def test_an_option_passes_only_where_most_seats_give_one_good_value():
    pick, seen = random.Random(1), set()
    for _ in range(400):
        seats = pick.randint(1, 6)
        answers = random_answers(pick, ["a"], seats)
        found = compared(["a"], answers, seats)["a"]
        for row, good in ((RULE, ["meets"]), (SPEED, ["5", "9", "14.96"])):
            given = list(answers["a", row.name].values())
            passes = row.name not in (*found.ruled_out_by, *found.unconfirmed)
            assert passes == any(2 * given.count(value) > seats for value in good), given
            seen.add((passes, found.cells[row.name].source))
    assert len(seen) == 7  # every way to pass, to fail and to stay unconfirmed


def test_the_order_of_seats_and_options_changes_no_cell():
    def without_order(table):
        return {
            option: (
                found.ruled_out_by,
                found.unconfirmed,
                sorted(found.beaten_by),
                [
                    (cell.model_dump(exclude={"views"}), sorted(map(repr, cell.views)))
                    for cell in found.cells.values()
                ],
            )
            for option, found in table.items()
        }

    pick = random.Random(2)
    for _ in range(100):
        options, seats = ["a", "b", "c"], pick.randint(2, 5)
        answers = random_answers(pick, options, seats)
        shuffled = {key: dict(pick.sample(list(by_seat.items()), seats)) for key, by_seat in answers.items()}
        first, second = compared(options, answers, seats), compared(pick.sample(options, 3), shuffled, seats)
        assert without_order(first) == without_order(second)


@pytest.mark.parametrize(
    ("row", "values", "seats", "pooled"),
    [
        (COST, [1040, 1010, 1100], 3, (1010, "sources", None)),
        (COST, [1040, 1060, 1200], 3, (None, "disputed", None)),
        (COST, [5, 5], 4, (None, "unknown", None)),
        (SPEED, [14.96, 15.04, 15.04], 3, (15.04, "sources", False)),
        (SPEED, [14.96, 15.04], 3, (None, "disputed", None)),
        (SPEED, [15, 15], 3, (15, "sources", True)),
        (SPEED, [5, 9, 12], 3, (None, "disputed", None)),
    ],
)
def test_figures_agree_to_two_digits_but_a_limit_takes_them_unrounded(row, values, seats, pooled):
    cell = pool(row, [SeatReading(SeatCell(seat="s", value=each, sourced=True)) for each in values], seats)
    assert (cell.value, cell.source, cell.passes) == pooled


@pytest.mark.parametrize(
    ("rival", "beats"),
    [
        (["meets", "5", "5", "strong"], True),
        (["unknown", "9", "5", "strong"], True),
        (["meets", "9", "40", "strong"], False),
        (["meets", "5", "5", "weak"], False),
        (["fails", "5", "5", "strong"], False),
        (["meets", "5", "unknown", "strong"], False),
        (["meets", "5", "8", "strong"], False),
    ],
)
def test_an_option_is_beaten_only_by_one_that_is_in_and_known_to_be_as_good(rival, beats):
    values = {"ours": ["meets", "9", "40", "strong"], "rival": rival}
    answers = {
        (option, row.name): {"seat": value}
        for option, own in values.items()
        for row, value in zip(TABLE.rows, own, strict=True)
    }
    assert compared(list(values), answers, 1)["ours"].beaten_by == ["rival"] * beats


def test_a_bare_verdict_is_not_shown_as_a_figures_finding():
    readings = [
        reading_of("seat", COST, SOURCES, option="a", quotation="", finding=finding, value="5")
        for finding in ("Fails.", "It costs little.")
    ]
    assert pool(COST, readings, 2).finding == "It costs little."


@pytest.mark.parametrize(("fact", "passes"), [((5, 15), True), ((5, 40), None), ((16, 40), False)])
def test_a_fact_that_is_a_range_settles_a_limit_only_if_both_ends_do(fact, passes):
    table = DeclaredTable(rows=[SPEED], facts={"a": {"Speed": fact}})
    cell = compare(["a"], table, {}, 3)["a"].cells["Speed"]
    assert (cell.source, cell.value, cell.range, cell.passes) == ("facts", None, fact, passes)


@pytest.mark.parametrize(("price", "total"), [("$900", 1000), ("900 + 100", None)])
def test_an_input_that_holds_another_is_not_added_to_it(price, total):
    text = "Alder costs $900 for the printer. Alder charges $100 for delivery."
    row = Criterion(name="Total", kind="figure", unit="$", formula="printer + delivery")
    table = DeclaredTable(rows=[row], inputs=[Input(name=name, unit="$") for name in ("printer", "delivery")])
    sources = Sources([Document("notes.md", text)], ["Alder"])
    readings = {
        ("Alder", each.name): [
            reading_of("seat", each, sources, option="Alder", quotation=text, finding="", value=value)
        ]
        for each, value in zip(table.rows_and_inputs[1:], (price, "$100"), strict=True)
    }
    cells = compare(["Alder"], table, readings, 1)["Alder"].cells
    assert (cells["Total"].value, "added delivery" in cells["printer"].why) == (total, total is None)
