"""A pass is earned: the `requirements` gate and the outcome follow the table. The replies are synthetic."""

import re

import pytest
import yaml

from tests.support.debaters import assessment
from tests.support.team import PANEL, gate, when

EU = "Data stays in the EU."
COST = {"name": "Cost", "unit": "$ a month", "better": "lower"}
SPEED = {"name": "Speed", "unit": "MB/s", "better": "higher"}
THREE_WAYS = {"alpha": "Alder", "beta": "Birch", "gamma": "Cedar"}


def write(team, facts, name="cache", **keys):
    options = [{"name": option, "facts": own} for option, own in facts.items()]
    team.spec(name, base=PANEL | {"rounds": 1, "options": options}, **keys)


def debate(team, facts, votes="Alder", **keys):
    write(team, facts, **keys)
    team.script(votes if isinstance(votes, dict) else lambda _: votes)
    return team.run()


def notices(entry):
    return {notice["kind"]: notice["text"] for notice in entry["notices"] if notice["kind"] != "one_model"}


@pytest.mark.parametrize("votes", [THREE_WAYS, "abstain"])
def test_the_gate_fails_where_the_panel_made_no_choice(team, votes):
    entry = debate(team, {name: {EU: "yes"} for name in THREE_WAYS.values()}, votes, requirements=[EU])
    assert (entry["status"], gate(entry, "requirements")["actual"]) == ("failed", "no choice")


def test_only_a_point_with_a_requirement_needs_a_choice(team):
    met = [{"name": name, "facts": {EU: "yes"}} for name in ("Alder", "Birch")]
    host = {"id": "host", "question": "Which host?", "options": met, "requirements": [EU]}
    colour = {"id": "colour", "question": "Which colour?", "options": ["Red", "Green", "Blue"]}
    team.spec(options=None, decisions=[host, colour], rounds=1)
    team.script({"alpha": {"colour": "Red"}, "beta": {"colour": "Green"}, "gamma": {"colour": "Blue"}})
    assert gate(team.run(), "requirements")["actual"] == "all are met"


FACTS = {"Alder": {EU: "yes"}, "Birch": {EU: "no"}, "Cedar": {}}


@pytest.mark.parametrize(
    ("votes", "decided", "passed", "actual", "notice"),
    [
        ("Alder", {"choice": "Birch"}, False, "Birch is ruled out", "ruled_out"),
        ("Birch", {"choice": "Birch"}, False, "Birch is ruled out", "ruled_out"),
        ("Birch", {"choice": "Alder"}, True, "all are met", "ruled_out"),
        (THREE_WAYS, {"choice": "Alder"}, True, "all are met", None),
        ("Alder", {"choice": "Cedar"}, True, "people accepted Cedar, which is unconfirmed", "unconfirmed"),
        ("Cedar", {"choice": "Cedar"}, True, "people accepted Cedar, which is unconfirmed", "unconfirmed"),
        ("Birch", {"instead": "Wait"}, True, "people accepted Wait, which is unconfirmed", "not_assessed"),
        ("Birch", {"choice": "Birch", "status": "rejected"}, True, "not judged", "ruled_out"),
        ("Birch", {"choice": "Birch", "status": "deprecated"}, True, "not judged", "ruled_out"),
    ],
)
def test_once_people_sign_the_gate_judges_their_choice(team, votes, decided, passed, actual, notice):
    debate(team, FACTS, votes, requirements=[EU])
    write(team, FACTS, requirements=[EU], decided={"by": "The board", **decided})
    entry = team.run()
    found = gate(entry, "requirements")
    assert (found["passed"], found["actual"][: len(actual)], team.bought) == (passed, actual, [])
    assert notice in notices(entry) if notice else not notices(entry)


def test_a_superseded_decision_is_not_judged(team):
    assert debate(team, FACTS, "Birch", requirements=[EU])["status"] == "failed"
    team.script()
    team.spec("later", supersedes=["cache"], rounds=1)
    team.cli("run")
    team.spec("later", supersedes=["cache"], rounds=1, decided={"choice": "Redis", "by": "The board"})
    entry = team.cli("run", "--json").entries["cache"]
    assert (entry["standing"], entry["status"]) == ("superseded", "passed")


@pytest.mark.parametrize(
    "requirement", [EU, "It has: SSO, and #1 support", 'It is "quiet" [mostly]', "24/7 cover", "数据留在欧盟"]
)
def test_the_facts_line_of_a_failed_gate_settles_the_cells(team, requirement):
    keys = {"requirements": [requirement], "criteria": [COST | {"at_most": 50}]}
    entry = debate(team, {"Alder": {}, "Birch": {"Cost": 60}}, **keys)
    line = re.search(r"facts: .*", gate(entry, "requirements")["detail"])[0]
    assert line in team.cli("run").output

    spec = yaml.safe_dump(PANEL | keys | {"rounds": 1, "options": "OPTIONS"})
    options = (
        f"\n  - name: Alder\n    {line.replace('NUMBER', '40')}\n  - {{name: Birch, facts: {{Cost: 60}}}}"
    )
    team.write("specs/cache.yaml", spec.replace("OPTIONS", options))
    entry = team.run("--update")
    assert (entry["status"], entry["outcome"]) == ("passed", "adopted")


def test_a_choice_that_the_teams_own_facts_rule_out_gets_no_line_to_paste(team):
    assert "facts:" not in gate(debate(team, FACTS, "Birch", requirements=[EU]), "requirements")["detail"]


@pytest.mark.parametrize(
    ("alder", "birch", "outcome", "kinds"),
    [
        ({}, {}, "needs_review", ["not_compared"]),
        ({"Cost": 220}, {}, "needs_review", ["not_compared"]),
        ({}, {"Cost": 220}, "needs_review", ["not_compared"]),
        ({"Cost": 220}, {EU: "no"}, "adopted", []),
        ({"Cost": 220}, {"Cost": 220}, "adopted", []),
        ({"Cost": 220}, {"Cost": 910}, "adopted", []),
        ({"Cost": 910}, {"Cost": 220, EU: "no"}, "adopted", []),
        ({"Cost": 910, "Speed": 5}, {"Cost": 220, "Speed": 5}, "needs_review", ["beaten", "trails"]),
        ({"Cost": 910, "Speed": 9}, {"Cost": 220, "Speed": 5}, "adopted", ["trails"]),
    ],
)
def test_a_choice_is_adopted_only_where_the_table_agrees(team, alder, birch, outcome, kinds):
    facts = {"Alder": {EU: "yes", **alder}, "Birch": {EU: "yes", **birch}}
    entry = debate(team, facts, requirements=[EU], criteria=[COST, SPEED])
    assert (entry["outcome"], entry["consensus"], list(notices(entry))) == (outcome, 1, kinds)
    assert entry["status"] == "passed"


def test_the_notices_give_the_cause_and_the_gap(team):
    facts = {"Alder": {"Speed": 5}, "Birch": {"Speed": 12}, "Cedar": {"Speed": 8}, "Dale": {}}
    found = notices(debate(team, facts, criteria=[SPEED, COST]))
    assert found["trails"] == "Alder trails Birch by 7 MB/s on the first criterion, speed: 5 against 12."
    assert (
        "speed, could not be compared, because there is no checked figure for Dale." in found["not_compared"]
    )


def test_a_rating_that_comes_first_is_left_to_the_votes(team):
    assert debate(team, {"Alder": {}, "Birch": {}}, criteria=["Ease", COST])["outcome"] == "adopted"


@pytest.mark.parametrize("keys", [{"requirements": [EU]}, {"requirements": [EU], "xfail": True}])
def test_a_spec_cannot_build_on_a_failed_gate_until_people_sign(team, keys):
    debate(team, FACTS, "Cedar", **keys)
    team.script()
    team.spec("rollout", needs=["cache"], rounds=1)
    ran = team.cli("run", "--json", "specs/rollout.yaml")
    assert (ran.code, team.bought) == (1, [])
    assert "It needs cache, where `requirements` failed." in ran.entries["rollout"]["error"]

    write(team, FACTS, decided={"choice": "Birch", "by": "The board"}, **keys)
    assert team.cli("run", "--json", "specs/rollout.yaml").entries["rollout"]["status"] == "passed"


def test_a_matrix_fills_in_every_text_of_the_table(team):
    rule, big = "It copes with {{ traffic }} traffic.", "Redis for {{ traffic }}"
    team.write("specs/redis.md", "It is quick.\n")
    option = {
        "name": big,
        "description": "Sized for {{traffic}}.",
        "facts": {rule: "yes"},
        "context": "redis.md",
    }
    team.spec(
        options=[option, "In process"],
        requirements=[rule],
        criteria=[{"name": "Ease at {{ Traffic }}", "description": "On call at {{ traffic }}."}],
        matrix={"traffic": ["10x"]},
        gates={"decision": big},
        rounds=1,
    )
    team.script(special=when(lambda ask: assessment(ask, lambda *_: "fair"), kind="assessment"))
    entry = team.run()
    cells = entry["decisions"][0]["comparison"]["Redis for 10x"]["cells"]
    assert (entry["status"], list(cells)) == ("passed", ["It copes with 10x traffic.", "Ease at 10x"])
    assert not any("{{" in ask.text for ask in team.asks)
    assert team.state("cache[10x]")["context"][0]["options"] == ["Redis for 10x"]


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        ({"requirements": ["It takes {{ trafic }}.", "{{ traffic }}"]}, "Did you mean `traffic`?"),
        ({"options": ["{{ traffic }}", "10x"]}, "two options or rows have one name"),
    ],
)
def test_a_matrix_that_does_not_fit_the_table_is_refused(team, keys, fault):
    team.spec(matrix={"traffic": ["1x", "10x"]}, **keys)
    assert fault in team.cli("run").err
