"""Requirements, criteria and options' details, as a spec gives them."""

import pytest

import debatespec
from debatespec.base.errors import SpecError

CRITERIA = "criteria: [{name: Cost, unit: $ a month, better: lower}, Ease]\nrequirements: It is safe.\n"


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "debatespec.toml").touch()
        (tmp_path / "queue.yaml").write_text(f"topic: Which queue?\n{text}", encoding="utf-8")
        return debatespec.load(tmp_path / "queue.yaml")

    return load


def test_options_stay_names_and_their_details_go_in_the_table(load):
    spec = load(
        """\
options:
  - {name: Celery, description: A broker, facts: {cost: "$1,400", it is safe: no, Ease: Fair}}
  - SQS
requirements: [It is safe.]
criteria:
  - {name: Cost, unit: $ a month, at_most: 2k}
  - {name: Set-up, unit: days, at_least: 1, at_most: 4 weeks}
  - {name: Load, unit: jobs a second, at_least: "1,5"}
  - Ease
"""
    )
    table = spec.tables["main"]
    assert (spec.options, table.descriptions) == (["Celery", "SQS"], {"Celery": "A broker"})
    assert table.facts == {"Celery": {"Cost": 1400, "It is safe.": "fails", "Ease": "fair"}}
    assert [(row.kind, row.better, row.at_least, row.at_most) for row in table.rows] == [
        ("requirement", None, None, None),
        ("figure", "lower", None, 2000),
        ("figure", None, 1, 28),
        ("figure", "higher", 1.5, None),
        ("rating", None, None, None),
    ]


def facts(text):
    return f"options:\n  - SQS\n  - name: Celery\n    facts:\n      {text}\n{CRITERIA}"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (facts("Costs: 90"), 6, "`Costs` is no criterion or requirement. Did you mean `Cost`?"),
        (facts("Cost: cheap"), 6, "`cheap` is not one number in `$ a month`"),
        (facts("Cost: €90"), 6, "`€90` cannot be turned into $ a month"),
        (facts("Cost: 15 * 40"), 6, "`15 * 40` is not one number"),
        (facts("Cost: $1.200"), 6, "`$1.200` could be 1.2 or 1200"),
        (facts("Cost: $20 per user per month"), 6, "is per user"),
        ("criteria:\n  - {name: Cost, unit: $, at_most: 80-90}", 3, "`80-90` is a range"),
        (facts("Cost: .inf"), 6, "is not one number"),
        (facts("Cost:"), 6, "this is empty"),
        (facts("Ease: 3"), 6, "Write `strong`, `fair` or `weak`, or give the criterion a `unit`."),
        (facts("It is safe: maybe"), 6, "Write `meets` or `fails`."),
        (facts("It is safe: no\n      It is safe.: yes"), 7, "is given twice"),
        ("options: [A, {name: B, facts: {Cost: 1}}]", 2, "List it under `criteria` or `requirements`."),
        ("options: [A, {description: B}]", 2, "`name` is missing"),
        ("options: [A, {name: a}]", 2, "The option `a` is given twice"),
        ("criteria:\n  - {name: Cost, at_most: 5}", 3, "`at_most` is for a figure. Add a `unit`"),
        ("criteria:\n  - {name: Cost, unit: $, at_most: little}", 3, "`little` is not one number"),
        ("criteria:\n  - {name: Cost, unit: $, at_least: 9, at_most: 5}", 3, "no option could pass"),
        ("criteria:\n  - {name: Cost, unit: $, better: cheaper}", 3, "`higher` or `lower`"),
        ("criteria:\n  - {name: Cost, weight: 3}", 3, "There are no weights"),
        ("criteria:\n  - Cost\n  - cost", 4, "`cost` is given twice"),
        ("requirements: [Cost.]\ncriteria: [Cost]", 3, "`Cost` is given twice"),
        ("criteria: [a, b, c, d, e, f, g, h, i]", 2, "There are 9 criteria"),
        ("requirements: [a, b, c, d, e, f, g, h, i]", 2, "There are 9 requirements"),
        ("protocol: duel\ncriteria: [Cost]", 3, "`criteria` has no meaning in a duel"),
        ("gates: {requirements: true}", 2, "has nothing to check"),
        (
            f"{CRITERIA}decisions:\n  - id: a\n    question: Q\n    criteria: [Load]\n"
            "    options: [A, {name: B, facts: {Cost: 1}}]",
            8,
            "`Cost` is no criterion or requirement",
        ),
    ],
)
def test_a_mistake_is_one_error_with_its_line(load, text, line, message):
    with pytest.raises(SpecError) as raised:
        load(text + "\n")
    error = str(raised.value)
    assert f"queue.yaml:{line}:" in error and message in error
    assert error.count("queue.yaml:") == 1
