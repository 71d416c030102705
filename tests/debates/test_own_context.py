"""An option's own `context`: files that are about it alone."""

import json

import pytest

from tests.support.debaters import assessment

OPTIONS = [
    {"name": "Alder", "context": "quotes/alder"},
    {"name": "Birch", "context": [{"path": "quotes/birch.md"}]},
]


@pytest.fixture
def quotes(team):
    team.write("specs/quotes/alder/price.md", "It costs $900 a year.\n")
    team.write("specs/quotes/birch.md", "It costs $700 a year.\n")
    team.write("specs/quotes/needs.md", "We have 40 users.\n")
    return team


def owners(team):
    return {file["path"]: file["options"] for file in team.state()["context"]}


def test_a_file_is_its_options_own_even_where_the_shared_context_names_it_too(quotes):
    quotes.spec(options=OPTIONS, context="quotes")
    assert quotes.run()["status"] == "passed"
    expected = {"quotes/alder/price.md": ["Alder"], "quotes/birch.md": ["Birch"], "quotes/needs.md": []}
    assert owners(quotes) == expected
    assert quotes.run("--record-mode", "none")["status"] == "passed"
    assert owners(quotes) == expected


def test_giving_a_file_to_an_option_makes_the_recording_stale(quotes):
    quotes.spec(options=["Alder", "Birch"], context="quotes")
    quotes.run()
    quotes.spec(options=["Alder", OPTIONS[1]], context="quotes")
    ran = quotes.cli("run", "--record-mode", "none")
    assert ran.code == 1
    assert "quotes/birch.md is now in the own context of Birch" in ran.output


@pytest.mark.parametrize(("path", "fault"), [("gone.md", "does not exist"), ("../../x.md", "outside")])
def test_a_bad_path_is_shown_at_its_option(quotes, path, fault):
    lines = ["topic: Which?", "model: ollama/synthetic", "context: quotes/needs.md", "options:", "  - Alder"]
    quotes.write("specs/cache.yaml", "\n".join([*lines, f"  - {{name: Birch, context: [{path}]}}"]))
    ran = quotes.cli("run")
    assert ran.code
    assert fault in ran.output
    assert "cache.yaml:6:" in ran.output


def test_each_options_facts_are_asked_for_on_its_text_alone_and_ratings_side_by_side(quotes):
    options = [*({**each, "description": f"From {each['name']} Ltd."} for each in OPTIONS), "Cedar"]
    criteria = [{"name": "Cost", "unit": "$ a year"}, "Ease"]
    quotes.spec(options=options, context="quotes", requirements=["It is quiet."], criteria=criteria, rounds=1)
    quotes.run()
    read = {}
    for ask in (each for each in quotes.asks if (each.kind, each.seat) == ("assessment", "alpha")):
        cells = [(kind, each["option"]) for kind, entries in assessment(ask).items() for each in entries]
        read[*cells] = [
            mark for mark in ("40 users", "$900", "Alder Ltd", "$700", "Birch Ltd") if mark in ask.text
        ]
    assert read == {
        (("requirements", "Alder"), ("figures", "Alder")): ["40 users", "$900", "Alder Ltd"],
        (("requirements", "Birch"), ("figures", "Birch")): ["40 users", "$700", "Birch Ltd"],
        (("requirements", "Cedar"), ("figures", "Cedar")): ["40 users"],
        tuple(("ratings", name) for name in ("Alder", "Birch", "Cedar")): [
            *("40 users", "$900", "Alder Ltd", "$700", "Birch Ltd")
        ],
    }


def test_a_follow_up_keeps_each_options_own_files(quotes):
    quotes.spec(options=OPTIONS, context="quotes", rounds=1)
    quotes.run()
    assert quotes.cli("ask", "--from", "cache", "--yes", "We now have 90 users").code == 0
    (state,) = (each for each in quotes.root.rglob("state.json") if "90 users" in each.read_text("utf-8"))
    files = json.loads(state.read_bytes())["context"]
    assert {file["text"].strip(): file["options"] for file in files} == {
        "It costs $900 a year.": ["Alder"],
        "It costs $700 a year.": ["Birch"],
        "We have 40 users.": [],
    }
