"""A price in parts, each of which is an input of a formula. The sources are model-written."""

import pytest

from debatespec.figures.facts import read_amount
from debatespec.figures.formulas.totals import fellows_of
from debatespec.result.comparison import Criterion, DeclaredTable
from debatespec.result.formulas import Input
from tests.figures.cases import cell_of, concluded
from tests.support.debaters import assessment
from tests.support.team import when

UNITS = {
    "fee": "$ a month",
    "price": "$ a message",
    "support": "$ a month",
    "setup": "$",
    "seat_price": "$ per user per month",
    "commission": "%",
    "storage": "$ a GB a month",
}


def read(name, value, sentence, fellows):
    rows = [Criterion(name=each, kind="figure", unit=UNITS[each]) for each in fellows.split()]
    text = f"Alder has one plan. {sentence}"
    return cell_of(value, sentence, text=text, row=name, unit=UNITS[name], fellows=rows)


@pytest.mark.parametrize(
    ("sentence", "parts"),
    [
        ("It is $50 a month, plus $0.02 a message.", {"fee": 50, "price": 0.02}),
        ("It costs $0.02 per message and a $50 monthly fee.", {"fee": 50, "price": 0.02}),
        ("It is $500 a month plus $8 per user per month.", {"fee": 500, "seat_price": 8}),
        ("It is $50 a month, plus $10 a month for support.", {"support": 10, "fee": 50}),
        ("It is $50 a month, plus a $900 setup fee.", {"fee": 50, "setup": 900}),
        ("It is $50 a month plus 3% commission.", {"fee": 50, "commission": 3}),
        ("It is $20 a month and $0.05 per GB per month.", {"fee": 20, "storage": 0.05}),
    ],
)
def test_each_part_counts_where_the_formula_takes_the_others(sentence, parts):
    for name, value in parts.items():
        cell = read(name, str(value), sentence, " ".join(parts.keys() - {name}))
        assert concluded(cell) == value, (name, cell.why)


@pytest.mark.parametrize(
    ("sentence", "fellows"),
    [
        ("It is $50 a month, plus $0.02 a message.", ""),
        ("It is $50 a month, plus $0.02 a message.", "setup"),
        ("It is $50 a month, plus $0.02 a call.", "price"),
        ("It is $50 a month, plus $0.02 a message and $1 per GB.", "price"),
        ("It is $50 a month plus usage.", "support"),
    ],
)
def test_a_charge_that_no_figure_takes_leaves_the_price_unknown(sentence, fellows):
    cell = read("fee", "50", sentence, fellows)
    assert concluded(cell) is None and "only a part" in cell.why


@pytest.mark.parametrize(
    ("name", "value", "sentence", "fellow"),
    [
        ("fee", "50", "It is $50 a month, plus $10 a month for hosting.", "support"),
        ("fee", "10", "It is $50 a month, plus $10 a month for support.", "support"),
        ("support", "50", "It is $50 a month, plus $10 a month for support.", "fee"),
        ("price", "50", "It is $50 a month, plus $0.02 a message.", "fee"),
        ("price", "0.02", "It is $50 a month for 1,000 messages, and $0.02 for each extra message.", "fee"),
    ],
)
def test_one_part_is_not_taken_for_another(name, value, sentence, fellow):
    assert concluded(read(name, value, sentence, fellow)) is None


@pytest.mark.parametrize(
    "unit", ["€ a message", "€/message", "EUR / message", "euros a message", "€ per message"]
)
def test_a_unit_keeps_what_it_is_per_however_it_is_written(unit):
    def figure(sentence, value):
        return concluded(cell_of(value, sentence, text=sentence, row="Price", unit=unit))

    assert figure("Alder charges €0.02 a message.", "0.02") == 0.02
    assert figure("Alder charges €400.", "400") is None
    assert read_amount("€20 per 1,000 messages", unit) == 0.02


def test_a_figure_has_as_fellows_only_those_that_all_its_totals_take():
    def fellows(*formulas):
        rows = [
            Criterion(name=f"total{number}", kind="figure", formula=each)
            for number, each in enumerate(formulas)
        ]
        inputs = [
            Input(name="fee"),
            Input(name="price"),
            Input(name="setup"),
            Input(name="messages", value=9),
        ]
        return [row.name for row in fellows_of(DeclaredTable(rows=rows, inputs=inputs), "Alder", "fee")]

    assert fellows("fee + messages * price") == ["price"]
    assert fellows("fee + messages * price", "total0 * 12 + setup") == ["price"]
    assert fellows("fee + messages * price", "fee * 12") == []
    assert fellows("fee * 12", "messages * price") == []


def test_a_fee_and_a_price_from_one_sentence_give_the_total(team):
    sentences = {
        "Alder": "Alder is $50 a month, plus $0.02 a message.",
        "Birch": "Birch is a flat $400 a month.",
    }
    values = {("Alder", "fee"): "50", ("Alder", "price"): "0.02", ("Birch", "fee"): "400"}
    team.spec(
        options=["Alder", {"name": "Birch", "facts": {"price": 0}}],
        background="\n\n".join(sentences.values()),
        inputs={"messages": 5000, "fee": {"unit": UNITS["fee"]}, "price": {"unit": UNITS["price"]}},
        criteria=[
            {"name": "Bill", "unit": "$ a month", "better": "lower", "formula": "fee + messages * price"}
        ],
        rounds=1,
    )

    def cell(option, row):
        return values[option, row], sentences[option]

    team.script(special=when(lambda ask: assessment(ask, cell), kind="assessment"))
    team.run()
    comparison = team.state()["decisions"][0]["comparison"]
    assert {option: own["cells"]["Bill"]["value"] for option, own in comparison.items()} == {
        "Alder": 150,
        "Birch": 400,
    }
