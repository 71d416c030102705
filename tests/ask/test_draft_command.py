"""`debatespec draft`. The documents and the model's proposals are synthetic."""

import json
import random

import pytest

import debatespec
from tests.support.secrets import made_up

NOTES = """# Helpdesk

We have 40 agents. Tickets must stay in the EU.

Deskly costs $15 for each agent a month. Helpmate costs $500 a month.

The budget is $9,000 a year.
"""
COST = {"quotation": "The budget is $9,000", "name": "Cost", "unit": "$ a year", "better": "lower"}
GOOD = {
    "options": [
        {"quotation": "Deskly costs $15", "name": "Deskly"},
        {"quotation": "made up", "name": "Helpmate"},
    ],
    "requirements": [{"quotation": "Tickets must stay in the EU", "name": "Tickets stay in the EU."}],
    "inputs": [
        {"quotation": "We have 40 agents", "name": "Agents", "value": 40, "unit": ""},
        {
            "quotation": "$15 for each agent a month",
            "name": "price",
            "value": "",
            "unit": "$ per agent per month",
        },
    ],
    "criteria": [COST | {"limit": "$9,000", "formula": "12 * agents * price"}],
}


def draft(team, reply, *flags, question="Which helpdesk: ours or theirs?"):
    team.write("docs/notes.md", NOTES)
    team.server.script = lambda call: reply
    return team.cli("draft", question, "-c", "docs", "-o", "specs/desk.yaml", "--model", "ollama/x", *flags)


def loaded(team):
    assert team.cli("plan", "specs/desk.yaml").code == 0
    return debatespec.load("specs/desk.yaml")


def test_it_writes_a_spec_that_runs_with_each_items_source(team):
    ran = draft(team, GOOD)
    assert ran.code == 0 and "2 options, 1 requirement, 2 inputs and 1 criterion" in ran.out
    (call,) = team.server.calls
    assert NOTES in call.shared
    spec, text = loaded(team), team.read("specs/desk.yaml")
    assert (spec.topic, spec.options, spec.context) == (
        "Which helpdesk: ours or theirs?",
        ["Deskly", "Helpmate"],
        ["../docs"],
    )
    cost = spec.tables["main"].rows[-1]
    assert (cost.at_most, cost.formula) == (9000, "12 * agents * price")
    assert '# ../docs/notes.md:5: "Helpmate costs $500 a month."\n  - Helpmate' in text
    assert '# ../docs/notes.md:3: "Tickets must stay in the EU."\n  - Tickets stay' in text
    team.script()
    assert team.run("--yes")["calls"]["live"] > 0


def test_what_the_model_got_wrong_is_a_comment_with_its_reason(team):
    reply = {
        "options": [
            {"quotation": "Deskly", "name": "Deskly"},
            {"quotation": "Zenith is best", "name": "Zenith"},
        ],
        "requirements": [{"quotation": "Penguins need sunshine", "name": "It has a dark mode."}],
        "inputs": [{"quotation": "We have 40 agents", "name": "agents", "value": "400"}],
        "criteria": [COST | {"limit": "5000"}, COST | {"name": "Total", "formula": "seats * 12"}],
        "facts": {"Cost": 1},
        "decided": "Deskly",
    }
    assert "5 more proposals as comments" in draft(team, reply).out
    spec, text = loaded(team), " ".join(team.read("specs/desk.yaml").replace("  # ", " ").split())
    assert (spec.options, spec.decided, spec.tables["main"].facts) == (None, None, {})
    assert [(row.name, row.at_most) for row in spec.tables["main"].rows] == [("Cost", None)]
    assert (
        "is not in the sources. - Zenith" in text
        and "does not have 400" in text
        and "limit, 5000, is not" in text
    )


@pytest.mark.parametrize(
    "reply", ["I cannot\nsay: decided: yes", '{"options": [{"name": "A"', {"options": 3}, {}]
)
def test_a_reply_that_cannot_be_read_still_gives_a_valid_spec(team, reply):
    assert draft(team, reply).code == 0
    assert loaded(team).options is None and "could not be read" in team.read("specs/desk.yaml")


TEXTS = [
    "a\ndecided: {choice: A, by: B}",
    "# x",
    "- [a",
    "'",
    '"\\',
    "{{ x }}",
    "yes",
    "1.10",
    "*a",
    "a: b",
    "\x07\u2028é",
    "other",
    "x" * 900,
    "",
]


@pytest.mark.parametrize("seed", range(15))
def test_whatever_the_model_writes_stays_text_in_a_valid_spec(team, seed):
    pick = random.Random(seed)

    def entry():
        fields = {key: pick.choice(TEXTS) for key in ("name", "unit", "better", "limit", "formula", "value")}
        return {key: text for key, text in fields.items() if key == "name" or pick.random() < 0.4} | {
            "quotation": "40 agents"
        }

    assert (
        draft(
            team,
            json.dumps({kind: [entry() for _ in range(4)] for kind in GOOD}),
            question=pick.choice(TEXTS[:10]),
        ).code
        == 0
    )
    spec = debatespec.load("specs/desk.yaml")
    assert spec.decided is None and spec.context == ["../docs"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("-o", "docs/notes.md"), "ends in .yaml"),
        (("-o", "specs/old.yaml"), "never overwritten"),
        (("-o", "specs/a[1].yaml"), "Rename the file"),
        (("-c", "dcos"), "Did you mean `../docs`"),
        (("-c", ".."), "outside the project"),
        (("--model", "nobody/x"), "Unknown provider"),
    ],
)
def test_a_fault_is_named_before_any_call(team, flags, message):
    team.write("specs/old.yaml", "topic: Mine")
    ran = draft(team, GOOD, *flags)
    assert ran.code and message in ran.err and not team.server.calls
    assert [path.name for path in (team.root / "specs").iterdir()] == ["old.yaml"]
    assert team.read("specs/old.yaml") == "topic: Mine"


def test_a_dear_call_needs_consent(team):
    team.setenv(DEBATE_COST_WARNING="0.0001")
    ran = draft(team, GOOD, "--model", "openai/gpt-6.2-sol")
    assert ran.code == 1 and "Pass `--yes`" in ran.err and not team.server.calls
    assert draft(team, GOOD, "--model", "openai/gpt-6.2-sol", "--yes").code == 0


def test_a_large_folder_is_searched_and_no_secret_is_sent(team):
    token, end = made_up(random.Random(1))[0]
    for number in range(200):
        team.write(f"docs/other/{number}.md", f"Lunch number {number} is served at noon. " * 9)
    team.write("docs/keys.md", f"The helpdesk key is {token}")
    assert draft(team, GOOD).code == 0
    (call,) = team.server.calls
    assert "Deskly costs" in call.shared and "[secret: " in call.shared and end not in call.text
    assert len(call.shared) < 13_000 and loaded(team).options == ["Deskly", "Helpmate"]


def test_an_option_is_no_requirement_and_words_are_no_formula(team):
    reply = GOOD | {"requirements": GOOD["options"][:1], "inputs": []}
    assert draft(team, reply | {"criteria": [COST | {"formula": "Yearly cost"}]}).code == 0
    spec = loaded(team)
    assert (spec.requirements, [each.name for each in spec.criteria]) == ([], ["Cost"])
    assert "It only repeats an option." in team.read("specs/desk.yaml")
