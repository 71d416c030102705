"""The moderator's brief, against a synthetic stand-in."""

import re

import pytest

from tests.support.debaters import brief
from tests.support.team import TWO_TO_ONE, when

SIGNED = {"choice": "in process", "by": "The platform team", "why": "Nobody can run Redis."}


def summary_of(team, reply=None, **keys):
    team.spec(**keys)
    team.script(TWO_TO_ONE, reply and when(reply, kind="summary"))
    assert team.run()["status"] == "passed"
    return team.state()["summary"]


def test_it_reads_the_openings_and_the_last_round_and_fills_every_part(team):
    summary = summary_of(team)
    assert sorted(re.findall(r"Speech \w+ (\d)", team.asks[-1].text)) == list("111333")
    assert [name for name, part in summary.items() if not part] == [
        "written_for",
        "unsourced",
        "has_quotations",
        "evidence",
        "edited",
    ]
    point = summary["points"]["main"]
    assert (point["backs"], len(point["reasons"])) == ("Redis", 2)
    assert [bool(case["why_lost"]) for case in point["options"].values()] == [False, True]


def test_one_round_is_read_once(team):
    summary_of(team, rounds=1)
    assert team.asks[-1].text.count("<position") == 3


@pytest.mark.parametrize(
    "rest",
    [
        {},
        {"decisions": "none", "options": [7, {"option": "Memcached"}], "risks": None, "actions": {}},
        {"decisions": [{"point": "main", "backs": "neither"}], "risks": [{"likelihood": "high"}]},
    ],
)
def test_a_thin_brief_is_no_error(team, rest):
    summary = summary_of(team, {"summary": "Redis won.", **rest}, rounds=1)
    assert {name: part for name, part in summary.items() if part} == {"by": "moderator", "text": "Redis won."}
    assert team.bought.count("summary") == 1


def test_a_reply_in_the_released_shape_is_read(team):
    summary_of(team, {"summary": "Redis won.", "rationales": {"MAIN": "It scales."}}, rounds=1)
    assert team.state()["decisions"][0]["rationale"] == "It scales."


def test_lists_are_cut_to_their_bound_and_the_choice_never_lost(team):
    reply = {
        "summary": "Redis won.",
        "decisions": [{"reasons": list("abcde")}],
        "options": [{"option": "redis", "pros": "Fast.", "why_lost": "It did not."}],
        "risks": ["An outage.", "an outage.", {"text": "Cost.", "likelihood": "HIGH", "seriousness": "dire"}],
    }
    summary = summary_of(team, reply, rounds=1)
    assert summary["points"]["main"]["reasons"] == list("abc")
    assert summary["points"]["main"]["options"] == {"Redis": {"pros": ["Fast."], "cons": [], "why_lost": ""}}
    assert [(risk["text"], risk["likelihood"], risk["seriousness"]) for risk in summary["risks"]] == [
        ("An outage.", None, None),
        ("Cost.", "high", None),
    ]


def test_a_transparent_moderator_recommends_nothing_even_if_it_tries(team):
    def pushy(ask):
        return {**brief(ask), "recommendation": "Take Redis.", "conditions": ["Soon."]}

    summary = summary_of(team, pushy, rounds=1, moderator={"style": "transparent"})
    assert (summary["recommendation"], summary["conditions"], summary["points"]["main"]["backs"]) == (
        "",
        [],
        None,
    )
    assert "backs" not in str(team.asks[-1].call.schema)


def test_amounts_that_no_source_holds_are_listed(team):
    def costed(ask):
        risks = [{"text": "It fails at 9,000 reads a second."}]  # a seat's figure is no source
        return {**brief(ask), "cost": "$1,400 a month for 90 days, and 3 weeks of work.", "risks": risks}

    topic = "Where should we cache prices for the next 90 days?"
    summary = summary_of(team, costed, rounds=1, topic=topic, background="Redis costs 1400 dollars a month.")
    assert summary["unsourced"] == ["3 weeks", "9,000 reads a second"]


def test_signing_is_free_and_a_redone_brief_is_written_for_the_signed_choice(team):
    assert summary_of(team, rounds=1)["written_for"] == {}
    assert (summary_of(team, rounds=1, decided=SIGNED)["written_for"], team.bought) == ({}, [])

    assert team.run("--redo", "summary")["status"] == "passed"
    summary = team.state()["summary"]
    assert (team.bought, summary["written_for"]) == (["summary"], {"main": "In process"})
    assert SIGNED["why"] in team.asks[0].text
    assert [bool(case["why_lost"]) for case in summary["points"]["main"]["options"].values()] == [True, False]

    assert (summary_of(team, rounds=1), team.bought) == (summary, [])
