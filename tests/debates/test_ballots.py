"""The ballot's schema, the order of options and write-ins, against a synthetic stand-in."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatespec.base.text import fold, one_line
from debatespec.debate import answers
from tests.support.command import REPOSITORY
from tests.support.debaters import finding, listed_options, usual
from tests.support.standin import Fault
from tests.support.team import SEATS, TWO_TO_ONE, gate, when

MIX = "Redis behind a local cache"
NEGOTIATION = {"protocol": "negotiation", "perspectives": None}


def points(count):
    return [
        {"id": f"p{n}", "question": f"Part {n}?", "options": [f"Buy {n}", f"Build {n}"]} for n in range(count)
    ]


def enum_values(schema):
    inner = [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]
    return [*schema.get("enum", []), *(value for each in inner for value in enum_values(each))]


def other_until_offered(ask):
    return MIX if MIX in listed_options(ask)["main"] else "other"


def test_every_seat_and_round_gets_the_same_schema_and_shared_prompt(team):
    team.spec(options=None, decisions=points(3))
    team.script({"gamma": {"p1": "Build 1"}})
    team.run()
    turns = [ask for ask in team.asks if ask.kind == "turn"]
    assert [list(listed_options(ask)) for ask in turns] == [["p0", "p1", "p2"]] * 3 + [["p1"]] * 6
    assert len({json.dumps([ask.call.schema, ask.call.shared]) for ask in turns}) == 1


def test_no_schema_gains_a_property_with_the_points(team):
    sizes = []
    for count in (2, 10):
        team.spec(options=None, decisions=points(count), rounds=1, moderator={"style": "authoritative"})
        team.script(lambda ask: "abstain")
        assert len(team.run("--record-mode", "all")["decisions"]) == count
        sizes.append({ask.kind: json.dumps(ask.call.schema).count('"type"') for ask in team.asks})
    assert sizes[0] == sizes[1]


def test_a_review_of_twenty_findings_keeps_its_schemas_under_the_smallest_reported_grammar_limit(team):
    team.write("specs/app.py", "run(query)\n")
    team.spec(protocol="review", options=None, perspectives=None, context=["app.py"], rounds=1)
    raised = [finding("app.py", "run(query)", title=f"Flaw {n}") for n in range(20)]
    team.script(special=when({"findings": raised}, kind="findings"))
    assert len(team.run()["decisions"]) == 20
    assert max(len(json.dumps(ask.call.schema)) for ask in team.asks) < 3600


def test_options_that_a_maker_refuses_are_sent_safely_and_read_back(team):
    options = ['27" monitor', "27 monitor", "C:\\screens", '"other"']
    team.spec(options=options, rounds=1, moderator={"style": "authoritative"})
    team.script({"alpha": "27 monitor (2)", "beta": "27 monitor", "gamma": "C:screens"})
    (decision,) = team.run()["decisions"]
    assert list(decision["votes"].values()) == options[:3]
    assert decision["ruling"]["choice"] in options
    assert not [value for ask in team.asks for value in enum_values(ask.call.schema) if {*value} & {*'"\\'}]
    assert '27" monitor (2)' in listed_options(team.asks[0])["main"]


@given(st.lists(st.text('aA "\\(2)', max_size=6).map(one_line).filter(bool), max_size=8, unique_by=fold))
def test_each_enum_value_maps_back_to_its_own_choice(choices):
    values = answers.one_of(choices)["enum"]
    assert [answers.match(value, choices) for value in values] == choices
    assert [answers.match(choice, choices) for choice in choices] == choices
    assert all(value and not {*value} & {*'"\\'} for value in values)


@pytest.mark.parametrize("options", [["Redis", "In process"], ["Redis", "In process", "Memcached", "CDN"]])
def test_a_model_that_always_takes_the_first_option_is_neither_adopted_nor_stable(team, options):
    team.spec(options=options, repeat=4, gates={"stability": "100%"})
    team.script(lambda ask: listed_options(ask)["main"][0])
    entry = team.run()
    assert entry["outcome"] != "adopted"
    assert not gate(entry, "stability")["passed"]


def test_a_proposal_that_most_seats_share_joins_the_next_ballot(team):
    team.spec()
    team.script(other_until_offered)
    entry = team.run()
    (decision,) = entry["decisions"]
    assert (entry["outcome"], decision["choice"], decision["dissent"]) == ("adopted", MIX, [])
    assert decision["options"] == ["Redis", "In process", MIX]
    assert decision["first_votes"] == dict.fromkeys(SEATS, "other")
    assert [ask.kind for ask in team.asks] == [*["turn"] * 3, "write-in", *["turn"] * 3, "summary"]
    assert team.asks[3].call.prompt.count(f"other ({MIX})") == 3
    assert team.state()["decisions"][0]["write_in"] == MIX
    team.without_providers()
    assert team.run()["decisions"] == [decision]
    team.spec(decided={"instead": MIX.lower(), "by": "The platform team"})
    signed = team.run()["decided"]
    assert (signed["choices"], signed["instead"]) == ({"main": MIX}, "")


@pytest.mark.parametrize(("keys", "last_round"), [({"rounds": 1}, 2), ({**NEGOTIATION, "rounds": 3}, 4)])
def test_a_write_in_is_voted_on_even_past_the_last_round(team, keys, last_round):
    team.spec(**keys)
    team.script(other_until_offered)
    entry = team.run()
    assert (entry["decisions"][0]["choice"], entry["rounds"][-1]["number"]) == (MIX, last_round)


def test_the_expert_rules_after_a_write_in_that_settles_nothing(team):
    team.spec(**NEGOTIATION)
    team.script(lambda ask: "other")
    entry = team.run("--yes")
    assert [each["title"] for each in entry["rounds"][2:]] == ["Compromise", "Compromise", "Expert's ruling"]
    assert entry["decisions"][0]["ruling"]["choice"] == MIX


def test_a_point_gets_one_write_in(team):
    team.spec()
    team.script(lambda ask: "other")
    entry = team.run()
    assert (entry["outcome"], len(entry["rounds"]), team.bought.count("write-in")) == ("contested", 3, 1)


def test_a_minority_gets_no_write_in_and_its_proposal_is_kept(team):
    team.spec(rounds=1)
    team.script({**TWO_TO_ONE, "gamma": "other"})
    team.run()
    assert "write-in" not in team.bought
    assert team.state()["decisions"][0]["ballots"]["gamma"]["proposal"] == MIX


@pytest.mark.parametrize("wording", ["redis.", "Other"])
def test_a_write_in_that_is_already_on_the_ballot_adds_nothing(team, wording):
    team.spec(rounds=1)
    team.script(lambda ask: "other", when({"write_ins": [{"option": wording}]}, kind="write-in"))
    entry = team.run()
    assert (entry["decisions"][0]["options"], len(entry["rounds"])) == (["Redis", "In process"], 1)


def test_a_moderator_that_fails_to_word_it_stops_the_run_and_no_seat_is_bought_again(team):
    team.spec(rounds=1)
    team.script(other_until_offered, when(Fault(500), kind="write-in"))
    assert "No answer from the moderator" in team.run()["error"]
    team.script(other_until_offered)
    assert team.run()["decisions"][0]["choice"] == MIX
    assert team.bought == ["alpha 2", "beta 2", "gamma 2", "summary", "write-in"]


def test_a_ruling_in_the_released_shape_is_read_and_one_with_no_source_says_so(team):
    def by_point(ask):
        return {**usual(ask), "rulings": {"main": {"reason": "Simpler.", "choice": "Redis"}}}

    team.spec(**NEGOTIATION)
    team.script({"proposer": "Redis", "reviewer": "In process"}, when(by_point, kind="ruling"))
    entry = team.run("--yes")
    assert entry["decisions"][0]["ruling"]["choice"] == "Redis"
    assert "no_sources" in [notice["kind"] for notice in entry["notices"]]


def test_no_call_has_both_a_search_and_a_schema(team):
    team.spec(**NEGOTIATION, research=True, expert={"from_start": True})
    team.script({"proposer": "Redis", "reviewer": "In process"})
    assert team.run("--yes")["status"] == "passed"
    assert [call.schema for call in team.server.calls if call.search] == [None] * 5
    assert [turn["kind"] for turn in team.state()["turns"] if turn["seat"] == "expert"] == [
        *["advice"] * 3,
        "ruling",
    ]


@pytest.mark.parametrize("changed", ["parts.j2", "panel.j2", "summary.j2"])
def test_a_changed_copy_of_a_released_prompt_still_records(team, changed):
    released = REPOSITORY / "tests/frozen/v1-templates/templates/prompts" / changed
    team.write(f"templates/prompts/{changed}", released.read_text(encoding="utf-8") + "{# Ours. #}")
    team.spec(rounds=2, objections={"by": "Legal", "text": "Its licence has changed."})
    team.script(TWO_TO_ONE)
    entry = team.run()
    assert (entry["status"], entry["decisions"][0]["choice"]) == ("passed", "Redis")
