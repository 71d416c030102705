"""A failure is never an opinion. Each test is a fault that a tool like this one has had."""

import json

import pytest

from tests.support.debaters import speech
from tests.support.standin import KEY, Fault, Reply
from tests.support.team import SEATS, gate, when


def test_prose_that_endorses_nothing_is_no_vote(team):
    team.spec()
    team.script(special=when("I endorse neither Redis nor anything else.", kind="turn"))
    ran = team.installed("run", "--json")
    entry = ran.entries["cache"]
    assert (ran.code, entry["status"], entry["outcome"], entry["consensus"]) == (1, "error", None, None)
    assert (entry["decisions"][0]["choice"], entry["decisions"][0]["votes"]) == (None, dict.fromkeys(SEATS))
    assert team.bought == sorted(f"{seat} 1" for seat in SEATS * 2)
    assert not team.cassette().exists()


def test_a_panel_that_abstains_has_decided_nothing(team):
    team.spec(rounds=2, gates={"consensus": "50%"})
    team.script(lambda ask: "abstain")
    entry = team.run()
    assert (entry["status"], entry["outcome"], entry["consensus"]) == ("failed", "contested", 0)
    assert entry["decisions"][0]["choice"] is None


def test_a_lost_seat_stops_the_run_and_the_finished_turns_are_kept(team):
    team.spec()
    team.script(special=when(Fault(500, "Out of widgets."), seat="gamma"))
    entry = team.run()
    assert (entry["status"], entry["missing"], entry["decisions"][0]["choice"]) == ("error", ["gamma"], None)
    assert all(part in entry["error"] for part in ("'gamma'", "ollama/synthetic", "500", "Out of widgets."))
    assert not gate(entry, "quorum")["passed"]

    team.script()
    assert team.run()["calls"] == {"live": 2, "replayed": 2}
    assert team.bought == ["gamma 1", "summary"]


def test_with_a_lower_quorum_a_lost_seat_stays_in_the_denominator(team):
    team.spec(style="adversarial", gates={"quorum": 2})
    team.script(special=when(Fault(500, "Out of widgets."), seat="gamma"))
    entry = team.run()
    (decision,) = entry["decisions"]
    assert (entry["status"], entry["consensus"], entry["outcome"]) == ("passed", 0.67, "needs_review")
    assert (decision["agreement"], decision["votes"]["gamma"], entry["missing"]) == (
        "majority",
        None,
        ["gamma"],
    )
    assert team.bought == ["alpha 1", "alpha 2", "beta 1", "beta 2", "gamma 1", "summary"]
    assert not any("widgets" in ask.text for ask in team.asks)
    for name in ("synthesis.md", "transcript.md"):
        assert "**Missing seat:** gamma" in team.read(f"exports/cache/{name}")[:1500]

    team.script()
    assert team.run()["missing"] == ["gamma"]
    team.spec(style="adversarial")
    assert "Retry it with `--update`" in team.run()["error"]
    assert team.run("--update")["missing"] == []
    assert team.bought == ["alpha 2", "beta 2", "gamma 1", "gamma 2", "summary"]


def test_no_summary_is_claimed_when_the_moderator_times_out(team):
    team.settings("providers.compatible = {timeout = 0.2, retries = 0}")
    team.spec(moderator={"model": "compatible/synthetic"})
    team.script(special=when(Fault(kind="hang"), kind="summary"))
    entry = team.run()
    assert (entry["status"], entry["decisions"][0]["choice"]) == ("error", "Redis")
    assert "No answer from the moderator" in entry["error"]
    assert (team.state()["summary"], team.state()["decisions"][0]["rationale"]) == (None, "")

    team.settings("")
    team.script()
    assert (team.run()["status"], team.bought) == ("passed", ["summary"])


@pytest.mark.parametrize(("status", "cure"), [(404, "misspelt or retired"), (401, "ANTHROPIC_API_KEY")])
def test_a_final_status_is_reported_at_once(team, status, cure):
    team.spec(perspectives=["alpha", {"name": "beta", "model": "anthropic/claude-retired"}])
    team.script(special=when(Fault(status, "The maker's words."), seat="beta"))
    error = team.run()["error"]
    assert team.bought == ["alpha 1", "beta 1"]
    before, _, advice = error.partition("The maker's words.")
    assert all(part in before for part in ("'beta'", "anthropic/claude-retired", str(status)))
    assert cure in advice


def test_a_missing_key_stops_the_run_before_anything_is_paid_for(team):
    team.spec(moderator={"model": "openai/gpt-6.2-sol"})
    team.setenv(OPENAI_API_KEY=None)
    assert "OPENAI_API_KEY" in team.run()["error"]
    assert team.bought == []


def test_a_broken_export_template_stops_the_run_before_anything_is_paid_for(team):
    team.write("specs/mine.md.j2", "# Title\n{% if %}\n")
    team.spec(exports=[{"format": "docx", "template": "mine.md.j2"}])
    assert "specs/mine.md.j2:2" in team.run()["error"]
    assert team.bought == []


def test_the_context_reaches_every_seat_and_the_moderator(team):
    team.write("specs/facts.md", "The marker is XYLOPHONE.")
    team.spec(context=["facts.md"], background="Also QUINCE.", options=None, style="adversarial")
    team.run()
    assert {ask.kind for ask in team.asks} == {"points", "turn", "summary"}
    (shared,) = {ask.call.shared for ask in team.asks}
    assert "XYLOPHONE" in shared
    assert "QUINCE" in shared


def test_the_first_round_is_blind_even_one_call_at_a_time(team):
    team.settings("providers.compatible.concurrency = 1")
    team.spec(model="compatible/synthetic", style="adversarial")
    team.run()
    assert ["Speech ahpla 1" in ask.text for ask in team.asks if ask.kind == "turn"] == [False] * 3 + [
        True
    ] * 3


def test_a_truncated_turn_has_no_vote_but_is_paid_for(team):
    team.settings('prices."gemini/thinker" = {input = 0, output = 1000}')
    team.spec(
        perspectives=["alpha", "beta", {"name": "gamma", "model": "gemini/thinker"}], gates={"quorum": 2}
    )
    team.script(special=when(Reply("", finish="truncated", output_tokens=900), seat="gamma"))
    entry = team.run("--yes")
    assert (entry["decisions"][0]["votes"]["gamma"], entry["cost"]["total_usd"]) == (None, 1.8)
    assert "max_tokens" in team.state()["turns"][2]["failure"]
    assert team.run()["cost"]["total_usd"] == 1.8


@pytest.mark.parametrize("finish", ["truncated", "refusal"])
def test_a_whole_ballot_in_an_unfinished_reply_is_no_vote(team, finish):
    team.spec(gates={"quorum": 2}, model="openai/synthetic")
    team.script(special=when(lambda ask: Reply(speech(ask), finish=finish), seat="gamma"))
    assert team.run()["decisions"][0]["votes"]["gamma"] is None


def test_an_answer_in_a_fence_is_repaired_and_two_answers_are_asked_again(team):
    def special(ask):
        if ask.seat == "alpha":
            return f"Here you are:\n```json\n{json.dumps(speech(ask, 'redis'))}\n```"
        if ask.seat == "beta" and not ask.again:
            return json.dumps(speech(ask, "Redis")) + json.dumps(speech(ask, "In process"))
        return None

    team.spec()
    team.script(special=special)
    assert team.run()["decisions"][0]["votes"] == dict.fromkeys(SEATS, "Redis")
    assert team.bought == ["alpha 1", "beta 1", "beta 1", "gamma 1", "summary"]
    assert "more than one answer" in next(ask.text for ask in team.asks if ask.again)
    assert team.run()["calls"] == {"live": 0, "replayed": 5}


def test_no_key_is_in_any_file_or_message_even_when_the_server_echoes_it(team, tmp_path_factory):
    def special(ask):
        if ask.seat == "gamma":
            return Fault(401, f"Bad key {KEY}", headers={"set-cookie": KEY})
        return speech(ask, argument=f"My key is {KEY}, 1 of many.") if ask.kind == "turn" else None

    seats = [
        {"name": name, "model": f"{maker}/m"}
        for name, maker in zip(SEATS, ["anthropic", "gemini", "openai"], strict=True)
    ]
    team.script(special=special)
    home = tmp_path_factory.mktemp("home")
    team.setenv(DEBATESPEC_HOME=str(home))
    team.spec(perspectives=seats, gates={"quorum": 2})
    team.spec("stopped", perspectives=seats)
    ran = team.cli("run", "-v", "--junit-xml", "junit.xml")
    assert "Bad key" in ran.output
    assert KEY not in ran.output
    files = [path for folder in (team.root, home) for path in folder.rglob("*") if path.is_file()]
    assert {".yaml", ".jsonl", ".json", ".md", ".log", ".xml"} <= {path.suffix for path in files}
    assert [path for path in files if KEY.encode() in path.read_bytes()] == []


def test_a_newcomer_is_told_what_to_do(team):
    team.spec(base={"topic": "Should we work four days a week?"})
    team.without_providers()
    for mode in ({}, {"CI": "true"}):
        ran = team.installed("run", env=mode)
        assert ran.code == 1
        for hint in (
            "no cassette at specs/cassettes/cache.yaml",
            "export ANTHROPIC_API_KEY",
            "ollama pull",
            "OPENROUTER_API_KEY",
            "cli/claude",
        ):
            assert ran.out.count(hint) == 1
