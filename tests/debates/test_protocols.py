"""Negotiations, duels and reviews, against a synthetic stand-in."""

import json
import math
import re

import pytest

from tests.support.debaters import finding, scorecard, speech, usual
from tests.support.standin import Fault, Reply
from tests.support.team import gate, when

MODEL = "ollama/synthetic"
NEGOTIATION = {
    "topic": "Where should we cache?",
    "protocol": "negotiation",
    "options": ["Redis", "In process"],
    "model": MODEL,
}
DUEL = {"topic": "We should use one repository.", "protocol": "duel", "model": MODEL}
REVIEW = {"topic": "Is it safe?", "protocol": "review", "context": ["app.py"], "model": MODEL}
APART = {"proposer": "Redis", "reviewer": "In process"}
CODE = 'import os\n\n\ndef find(db, name):\n    return db.execute("SELECT " + name)\n'


def course(team):
    return [(turn["round"], turn["seat"], turn["title"]) for turn in team.state()["turns"]]


def test_a_negotiation_that_agrees_calls_no_expert(team):
    team.spec(base=NEGOTIATION)
    team.script({"reviewer": ["In process", "In process", "Redis"]})
    assert team.run()["outcome"] == "adopted"
    assert course(team) == [
        (1, "proposer", "Proposal"),
        (1, "reviewer", "Review"),
        (2, "reviewer", "Alternative"),
        (2, "proposer", "Rebuttal"),
        (3, "proposer", "Compromise"),
        (3, "reviewer", "Compromise"),
    ]
    assert [ask.text.count("<position") for ask in team.asks[:6]] == [0, 1, 2, 3, 4, 4]


@pytest.mark.parametrize(
    ("keys", "argued", "ruled_in"),
    [({}, 3, 4), ({"rounds": 3}, 3, None), ({"rounds": 6}, 5, 6), ({"style": "quick"}, 2, None)],
)
def test_a_contested_negotiation_goes_on_and_ends_with_the_expert(team, keys, argued, ruled_in):
    team.spec(base=NEGOTIATION, **keys)
    team.script(
        APART, when(lambda ask: Reply(usual(ask), sources=["https://example.org/study"]), kind="search")
    )
    entry = team.run("--yes")
    (decision,) = entry["decisions"]
    assert (entry["outcome"], decision["choice"]) == ("contested", None)
    assert max(number for number, seat, _ in course(team) if seat == "reviewer") == argued
    assert [number for number, seat, _ in course(team) if seat == "expert"] == (
        [ruled_in] if ruled_in else []
    )
    if ruled_in:
        search, ruling = (ask for ask in team.asks if ask.call.wire == "perplexity")
        assert (search.call.search, search.call.schema) == (True, None)
        assert (ruling.call.search, ruling.text.count("<position")) == (False, 2 * argued + 1)
        assert "https://example.org/study" in ruling.text
        assert "no_sources" not in [notice["kind"] for notice in entry["notices"]]
        assert (decision["ruling"]["choice"], decision["ruling"]["sources"][0]["url"]) == (
            "In process",
            "https://example.org/study",
        )
        assert "https://example.org/study" in team.read("exports/cache/synthesis.md")


def test_without_its_key_the_expert_is_the_moderators_model_and_the_report_says_so(team):
    team.setenv(PERPLEXITY_API_KEY=None)
    team.spec(base=NEGOTIATION)
    team.script(APART)
    team.run()
    assert {call.wire for call in team.server.calls} == {"ollama"}
    team.setenv(PERPLEXITY_API_KEY="set-since")
    assert "stand_in" in [notice["kind"] for notice in team.run()["notices"]]


def test_an_expert_from_the_start_advises_each_round_and_has_no_vote(team):
    team.spec(base=NEGOTIATION, expert={"model": "perplexity/sonar", "from_start": True})
    entry = team.run()
    assert [number for number, seat, _ in course(team) if seat == "expert"] == [1, 2, 3]
    assert list(entry["decisions"][0]["votes"]) == ["proposer", "reviewer"]
    assert 'of="Expert"' in next(ask.text for ask in team.asks if ask.round == 2)


@pytest.mark.parametrize(
    ("score", "shown", "outcome"),
    [
        (0.699, 0.69, "contested"),
        (0.701, 0.7, "needs_review"),
        (0.849, 0.84, "needs_review"),
        (0.851, 0.85, "adopted"),
    ],
)
def test_similarity_has_three_bands_and_its_vectors_are_recorded(team, score, shown, outcome):
    positions = {"proposer": "We use Redis cache_key nightly", "reviewer": "The redis cache_key, nightly."}
    cosine = (score - 0.4 * 3 / 4) / 0.6
    team.server.embed = lambda text: [1, 0] if text.startswith("We") else [cosine, math.sqrt(1 - cosine**2)]
    method = {"method": "similarity", "embeddings": "openai/text-embedding-3-small"}
    team.spec(base=NEGOTIATION, style="quick", consensus=method, gates={"quality": 0})
    team.script(special=when(lambda ask: speech(ask, argument=positions[ask.seat]), kind="turn"))
    team.run()
    team.without_providers()
    entry = team.run()
    assert (entry["similarity"]["score"], entry["consensus"], entry["outcome"]) == (score, shown, outcome)
    assert entry["decisions"][0]["agreement"] == "unanimous"
    headline = "The votes favour Redis, but the final positions differ"
    assert (headline in team.read("exports/cache/synthesis.md")) == (outcome == "contested")


def test_similarity_cannot_see_negation_so_it_cannot_grant_consensus(team):
    pytest.importorskip("onnxruntime", reason="needs the embeddings extra")
    positions = {
        "proposer": "We should use Redis for the price cache",
        "reviewer": "We should not use Redis for the price cache",
    }
    method = {"method": "similarity", "embeddings": "local"}
    team.spec(base=NEGOTIATION, style="quick", consensus=method, gates={"quality": 0, "consensus": 0.85})
    team.script(special=when(lambda ask: speech(ask, APART[ask.seat], positions[ask.seat]), kind="turn"))
    entry = team.run()
    assert entry["similarity"]["score"] > 0.85
    assert (entry["similarity"]["outcome"], entry["outcome"]) == ("adopted", "contested")
    assert not gate(entry, "consensus")["passed"]


def reads_first(ask):
    return re.search(r'<position of="(\w+)"', ask.text)[1].lower()


def test_a_duel_is_judged_in_both_orders(team):
    team.spec(base=DUEL, gates={"winner": "proposer"})
    ran = team.cli("run")
    assert ran.code == 0
    assert all(part in ran.out for part in ("2 Rebuttal", "Speech resoporp 2.", "╔", "The proposer wins"))
    ranges = [re.search(r"(\d+) to (\d+) words", ask.text).groups() for ask in team.asks[:6]]
    assert ranges == [("200", "400")] * 4 + [("150", "300")] * 2
    assert [ask.text.count("<position") for ask in team.asks] == [0, 1, 2, 3, 4, 5, 6, 6]
    assert sorted(map(reads_first, team.asks[6:])) == ["challenger", "proposer"]
    verdict = team.state()["verdict"]
    assert (verdict["winner"], verdict["proposer_total"], verdict["challenger_total"]) == ("proposer", 48, 36)
    history = json.loads(team.read("exports/cache/history.json"))
    assert list(history) == ["r1", "r2", "r3"]
    assert history["r3"]["challenger"].startswith("Speech regnellahc 3.")


@pytest.mark.parametrize("card", [{}, scorecard(11, 3, "proposer")])
def test_a_judge_with_no_scores_is_asked_once_more_and_nobody_wins(team, card):
    team.spec(base=DUEL)
    team.script(special=when(card, kind="scorecard"))
    entry = team.run()
    assert (entry["status"], entry["winner"], team.bought.count("scorecard")) == ("error", None, 4)


@pytest.mark.parametrize(
    ("judge", "winner", "conflict"),
    [
        (
            lambda ask: scorecard(6, 8, "proposer"),
            "inconclusive",
            "scored the proposer 18 and the challenger 24",
        ),
        (
            lambda ask: scorecard(*((9, 5) if reads_first(ask) == "proposer" else (7, 8)), reads_first(ask)),
            "inconclusive",
            "the proposer when it read the proposer first, and the challenger when",
        ),
        (lambda ask: scorecard(7, 7, "Draw"), "draw", None),
        (lambda ask: scorecard("4", 9.0, "challenger"), "challenger", None),
    ],
)
def test_code_adds_the_scores_and_a_conflict_is_inconclusive(team, judge, winner, conflict):
    team.spec(base=DUEL, gates={"winner": "proposer"})
    team.script(special=when(judge, kind="scorecard"))
    entry = team.run()
    assert (entry["status"], entry["winner"]) == ("failed", winner)
    if conflict:
        assert conflict in team.read("exports/cache/synthesis.md")


def test_the_default_judge_is_of_a_maker_that_is_not_debating(team):
    team.spec(base=DUEL, model=None)
    assert team.run("--yes")["notices"] == []
    assert [call.wire for call in team.server.calls] == ["anthropic", "openai"] * 3 + ["gemini"] * 2
    team.setenv(GEMINI_API_KEY=None)
    assert [notice["kind"] for notice in team.run("--yes", "--record-mode", "all")["notices"]] == [
        "same_family"
    ]


def test_nobody_wins_a_duel_by_default(team):
    team.spec(base=DUEL, gates={"quorum": 1})
    team.script(special=when(Fault(500), seat="proposer", round=2))
    entry = team.run()
    assert (entry["status"], entry["winner"]) == ("error", None)
    assert team.bought == ["challenger 1", "proposer 1", "proposer 2"]


def test_a_written_duel_pauses_shows_the_reply_and_buys_no_turn_twice(team):
    team.spec(
        base=DUEL, perspectives=[{"name": "author", "turns": ["r1.md", "r2.md", "r3.md"]}, "challenger"]
    )
    team.write("specs/r1.md", "My opening.")
    ran = team.installed("run")
    assert (ran.code, team.bought) == (1, ["challenger 1"])
    assert all(part in ran.out for part in ("PAUSED", "Speech regnellahc 1.", "specs/r2.md"))
    assert "paused: true" in team.read("specs/cassettes/cache.yaml")
    assert (team.run("--offline")["status"], team.run()["status"], team.bought) == ("paused", "paused", [])

    team.write("specs/r1.md", "Another opening.")
    assert "specs/r1.md changed" in team.run()["error"]
    team.write("specs/r1.md", "My opening.\r\n")
    team.write("specs/r2.md", "My rebuttal.")
    team.write("specs/r3.md", "My closing.")
    assert "only replays" in team.run("--offline")["error"]
    entry = team.run()
    assert (entry["status"], entry["winner"]) == ("passed", "proposer")
    assert team.bought == ["challenger 2", "challenger 3", "scorecard", "scorecard"]
    assert "My closing." in team.asks[-1].text

    whole = team.cassette().read_bytes()
    (team.root / "specs/r2.md").unlink()
    assert "specs/r2.md is missing" in team.run("--update")["error"]
    assert team.cassette().read_bytes() == whole


def review(team, findings, votes=None, **keys):
    team.write("specs/app.py", CODE)
    team.spec(base=REVIEW, **keys)
    team.script(votes, when({"findings": findings}, kind="findings"))
    return team.run("--yes")


def test_findings_are_checked_against_the_file_and_voted_on_one_by_one(team):
    real = finding("app.py", '5| db.execute("SELECT " + name)', "critical", line=2)
    invented = finding("app.py", "eval(name)", "low", line=4, title="Use of eval")
    entry = review(
        team,
        [real, invented],
        lambda ask: {"F2": "upheld" if ask.seat == "attacker" else "dismissed"},
        rounds=2,
    )
    first, second = entry["decisions"]
    assert (first["finding"]["line"], first["finding"]["verified"], first["choice"]) == (5, True, "upheld")
    assert (second["finding"]["verified"], second["choice"]) == (False, "dismissed")
    assert list(first["votes"]) == ["defender", "attacker", "moderator"]
    assert (entry["status"], entry["consensus"]) == ("failed", 1.0)
    assert {each["name"]: each["passed"] for each in entry["gates"]} == {
        "quorum": True,
        "consensus": True,
        "max_severity": False,
    }
    assert "unverified" in team.read("exports/cache/synthesis.md").lower()
    assert "Seats answering: **3 of 3**" in team.read("exports/cache/synthesis.md")


@pytest.mark.parametrize(
    ("severity", "votes", "failed"),
    [
        ("medium", {}, []),
        ("high", dict.fromkeys(["defender", "attacker", "moderator"], "dismissed"), []),
        ("high", dict.fromkeys(["defender", "moderator"], "dismissed"), ["consensus"]),
    ],
)
def test_a_reviews_default_gates(team, severity, votes, failed):
    entry = review(team, [finding("app.py", "import os", severity)], votes)
    assert [each["name"] for each in entry["gates"] if not each["passed"]] == failed


def test_a_finding_repeated_under_another_line_number_is_voted_on_once(team):
    entry = review(team, [finding("app.py", "db.execute", line=line) for line in (2, 5, 9)])
    assert [(each["id"], each["finding"]["line"]) for each in entry["decisions"]] == [("F1", 5)]


def test_a_review_with_no_findings_passes(team):
    entry = review(team, [], exports=["pptx", "docx", "html", "adr"])
    assert (entry["status"], entry["consensus"], entry["decisions"]) == ("passed", 1, [])
    assert team.bought == ["findings", "summary"]
    assert gate(entry, "quorum")["actual"] == "2 of 2 seats"  # the defender was never asked


def test_a_reviews_moderator_is_a_third_model(team):
    review(team, [finding("app.py", "import os")], model=None)
    assert {ask.seat: ask.call.wire for ask in team.asks} == {
        "defender": "anthropic",
        "attacker": "openai",
        "moderator": "gemini",
    }


def test_findings_are_annotated_at_their_file_and_line_under_github_actions(team):
    summary = team.write("summary.md", "")
    sly = {**finding("app.py", "db.execute", title="Injection, 100%"), "detail": "One.\n::error::forged"}
    review(team, [sly], gates={"max_severity": "low"})
    team.setenv(GITHUB_ACTIONS="true", GITHUB_STEP_SUMMARY=str(summary))
    log = team.cli("run").out.splitlines()
    assert log[0].startswith("::stop-commands::")
    commands = log[log.index(f"::{log[0].split('::')[2]}::") + 1 :]
    assert commands[0].startswith("::error file=specs/cache.yaml,line=7,title=cache%3A max_severity::")
    assert commands[1:] == [
        "::error file=specs/app.py,line=5,title=Injection%2C 100%25 (high%2C upheld)::One.%0A::error::forged"
    ]
    assert "| cache | failed | 1 of 1 finding upheld" in summary.read_text(encoding="utf-8")
