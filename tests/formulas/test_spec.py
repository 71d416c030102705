"""Inputs and formulas as a spec gives them, and each mistake with its place."""

import datetime
import io

import jsonschema
import openpyxl
import pytest
import yaml

import debatespec
from debatespec.base.errors import SpecError
from debatespec.spec.matrix import cases
from debatespec.spec.schema import json_schema
from debatespec.spec.workbook_cells import with_workbook_cells
from tests.support.price_lists import workbook

PLAN = workbook(
    {
        "Inputs": [
            ["Users", 250],
            ["Growth", 0.125],
            ["Price", 0.1 + 0.2],
            ["Empty", None],
            ["Text", "250"],
            ["Day", datetime.date(2027, 1, 1)],
            ["Sum", "=B1*2"],
        ],
        "Year's plan": [[7]],
    },
    {"Inputs!B2": "0%", "Inputs!B3": "[$€-407]#,##0"},
)


@pytest.fixture
def load(tmp_path):
    (tmp_path / "debatespec.toml").touch()
    (tmp_path / "plan.xlsx").write_bytes(PLAN)

    def load(text):
        (tmp_path / "desk.yaml").write_text(f"topic: Which desk?\n{text}\n", encoding="utf-8")
        return with_workbook_cells(debatespec.load(tmp_path / "desk.yaml"))

    return load


def total(formula, inputs="{users: 250, price: {unit: $}}", facts="{}"):
    """The formula is on line 6, from column 14."""
    return (
        f"options: [A, {{name: B, facts: {facts}}}]\ninputs: {inputs}\n"
        f"criteria:\n  - name: Total\n    formula: {formula}"
    )


def test_an_input_is_a_number_a_cell_or_a_map(load):
    text = """\
options: [A, {name: B, facts: {Price: plan.xlsx#Inputs!B3, seats: {formula: "ceil(users / 10)"}}}]
inputs:
  users: "1,250"
  seats: {description: Licences}
  price:
  budget: $40k
  churn: {value: 2.5%, range: [0%, 0.1]}
  growth: plan.xlsx#inputs!$B$2
  share: {value: plan.xlsx#Inputs!B2, unit: "%"}
  years: "./plan.xlsx#'Year''s plan'!a1"
criteria: [{name: Total, unit: $, formula: users * price, at_most: 40k}]"""
    table = load(text).tables["main"]
    assert [(each.name, each.value, each.unit, each.is_percentage) for each in table.inputs] == [
        ("users", 1250, "", False),
        ("seats", None, "", False),
        ("price", None, "", False),
        ("budget", 40_000, "$", False),
        ("churn", 0.025, "", True),
        ("growth", 0.125, "", True),
        ("share", 12.5, "%", False),
        ("years", 7, "", False),
    ]
    assert (table.facts, table.formulas) == ({"B": {"price": 0.3}}, {"B": {"seats": "ceil(users / 10)"}})
    jsonschema.validate(yaml.safe_load(f"topic: Q\n{text}"), json_schema())


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        (total("36 * usres * price"), "6:19", "`usres` is no input. Did you mean `users`?"),
        (total('"36 * (users  + 1"'), "6:20", "This bracket is never closed"),
        (total(">-\n      36 * users\n      * prize"), "8:9", "`prize` is no input"),
        (total("users + 9^9^9"), "6:25", "gives a number of more than 24 digits"),
        (total("users / (3 - 3)"), "6:20", "The formula divides by zero"),
        (total("total + 1"), "6:14", "go in a circle: `Total` needs `Total`"),
        (
            total("price", facts="{price: {formula: 2 * users}, users: {formula: price + 1}}"),
            "2:",
            "These formulas go in a circle",
        ),
        (total("price * (1 - off)", "{price: 9, off: {value: 10, unit: '%'}}"), "6:27", "Write `off / 100`"),
        (total("users", facts="{price: =2 * users}"), "2:39", "Write a formula as `{formula: ...}`"),
        (total("users", facts="{prise: 2}"), "2:32", "Did you mean `price`?"),
        (total("users", "{users: many}"), "3:17", "`many`"),
        (total("users", "{users: 80-400}"), "3:17", "`80-400`"),
        (total("users", "{users: {value: 5, range: [9, 1]}}"), "3:35", "Put the lower end first"),
        (total("users", "{users: {value: 5, range: 9}}"), "3:35", "`[150, 600]`"),
        (total("users", "{users: {value: 5%, range: [1, 9]}}"), "3:36", "Write it with its `%` sign"),
        (total("1", "{list price: 5}"), "3:10", "a formula could not name `list price`"),
        (total("1", "{total: 5}"), "3:10", "both an input and a row"),
        (total("1", str({f"a{n}": 1 for n in range(41)})), "3:9", "There are 41 inputs"),
        ("protocol: duel\ninputs: {users: 5}", "3:1", "`inputs` has no meaning in a duel"),
        *(
            (total("users", f"{{users: {cell}}}"), "3:17", message)
            for cell, message in {
                "plan.xlsx#Inputs!B4": "`Inputs!B4` of `plan.xlsx` is empty",
                "plan.xlsx#Inputs!Z99": "is empty",
                "plan.xlsx#Inputs!B5": "holds the text `250`, not a number",
                "plan.xlsx#Inputs!B6": "holds a date",
                "plan.xlsx#Inputs!B7": "holds no result",
                "plan.xlsx#Imputs!B1": "has no sheet `Imputs`. Did you mean `Inputs`?",
                "plan.xlsx#B1": "Say which sheet",
                "plan.xlsx#Inputs!B1:B3": "is not one cell",
                "gone.xlsx#Inputs!B1": "`gone.xlsx` cannot be read",
                "desk.yaml#B1": "is no workbook",
                "../plan.xlsx#Inputs!B1": "leads outside the project",
            }.items()
        ),
    ],
    ids=lambda each: each[-30:],
)
def test_a_mistake_is_one_error_with_its_line_and_column(load, text, place, message):
    with pytest.raises(SpecError) as raised:
        load(text)
    error = str(raised.value)
    assert f"desk.yaml:{place}" in error and message in error and error.count("desk.yaml:") == 1, error


def test_formulas_that_double_one_another_pass_the_limit(load):
    doubling = {f"a{n}": {"formula": f"a{n + 1} * a{n + 1}"} for n in range(30)}
    with pytest.raises(SpecError, match="With the formulas that it names, this passes the limit"):
        load(total("a0", str({f"a{n}": 1 for n in range(31)}), str(doubling)))


def test_a_hidden_or_damaged_workbook_gives_no_number(load, tmp_path):
    book = openpyxl.load_workbook(io.BytesIO(PLAN))
    book["Inputs"].row_dimensions[1].hidden = True
    book.save(tmp_path / "hidden.xlsx")
    (tmp_path / "cut.xlsx").write_bytes(PLAN[:900])
    for name, message in (("hidden", "is hidden"), ("cut", "is damaged")):
        with pytest.raises(SpecError, match=message):
            load(total("users", f"{{users: {name}.xlsx#Inputs!B1}}"))


def test_a_matrix_gives_inputs_facts_and_limits(load):
    text = total("users * price", "{users: 1, price: {unit: $}}", "{price: '{{ price_b }}'}")
    spec = load(f"{text}\n    at_most: '{{{{ cap }}}}'\nmatrix: {{users: [100, 2k], price_b: 9, cap: 5000}}")
    tables = [case.tables["main"] for case in cases(spec)]
    assert [(each.inputs[0].value, each.facts["B"], each.rows[0].at_most) for each in tables] == [
        (100, {"price": 9}, 5000),
        (2000, {"price": 9}, 5000),
    ]
    with pytest.raises(SpecError, match="`lots`"):
        load(total("users") + "\nmatrix: {users: [100, lots]}")
