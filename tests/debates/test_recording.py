"""What keeps a cassette fresh, what makes it stale, and what an update buys."""

import json
import os
import shutil
import subprocess
import sys

import httpx
import pytest
import vcr
import yaml

from tests.support.command import REPOSITORY
from tests.support.debaters import speech
from tests.support.standin import Reply
from tests.support.team import SEATS, TWO_TO_ONE, when

BASE = {"context": ["facts.md"], "rounds": 2}


@pytest.fixture
def recorded(team):
    team.write("specs/facts.md", "We serve 9,000 reads a second.\nRedis costs $310.\n")
    team.spec(**BASE)
    team.script(TWO_TO_ONE)
    assert team.run()["calls"] == {"live": 7, "replayed": 0}
    return team


def files_of(team):
    paths = [*(team.root / "exports").rglob("*"), team.cassette()]
    return {path: path.read_bytes() for path in paths if path.is_file()}


def test_what_is_outside_the_fingerprint_leaves_it_fresh(recorded):
    before = files_of(recorded)
    spec = recorded.root / "specs/cache.yaml"
    spec.write_bytes(
        ("# A comment.\n" + recorded.read("specs/cache.yaml")).replace("\n", "\r\n").encode("utf-16")
    )
    facts = recorded.root / "specs/facts.md"
    facts.write_bytes(b"\xef\xbb\xbf" + facts.read_bytes().replace(b"\n", b" \t\r\n") + b"\r\n")
    recorded.setenv(OLLAMA_HOST=f"{recorded.server.url}/elsewhere", DEBATE_QUALITY_THRESHOLD="100")
    recorded.settings('model = "openai/another"')
    shutil.rmtree(recorded.root / "exports")
    assert recorded.run("--model", "gemini/another")["calls"] == {"live": 0, "replayed": 7}
    assert files_of(recorded) == before

    recorded.spec(**BASE, gates={"consensus": 0.5}, tags=["x"], exports=["adr"], perspectives=SEATS[::-1])
    assert recorded.run()["calls"] == {"live": 0, "replayed": 7}


def test_another_key_or_none_replays(team):
    team.spec(model="openai/synthetic")
    team.run()
    for key in ("sk-another-key-0123456789", None):
        team.setenv(OPENAI_API_KEY=key)
        assert team.run()["calls"] == {"live": 0, "replayed": 4}


def test_an_upgrade_that_rewords_prompts_and_rescores_leaves_it_fresh(recorded, tmp_path_factory):
    upgraded = tmp_path_factory.mktemp("upgraded")
    for folder in ("debatespec", "templates"):
        shutil.copytree(REPOSITORY / folder, upgraded / folder)
    for prompt in (upgraded / "templates/prompts").iterdir():
        prompt.write_text("Reworded.\n" + prompt.read_text(encoding="utf-8"), encoding="utf-8")
    with (upgraded / "debatespec/debate/quality.py").open("a", encoding="utf-8") as file:
        file.write("FEWEST_WORDS = 900\n")

    def run(*words):
        command = [sys.executable, "-m", "debatespec", "run", "--json", *words]
        done = subprocess.run(command, env={**os.environ, "PYTHONPATH": str(upgraded)}, capture_output=True)
        return json.loads(done.stdout)["specs"][0]["calls"]

    before = files_of(recorded)
    assert run() == {"live": 0, "replayed": 7}
    assert files_of(recorded) == before
    run("--record-mode", "all")
    assert recorded.server.calls[-1].shared.startswith("Reworded.")


@pytest.mark.parametrize(
    ("change", "cause", "bought"),
    [
        ({"topic": "Where should we keep prices?"}, "topic changed", 7),
        ({"options": ["Redis", "In process", "Both"]}, "options changed", 7),
        ({"background": "New."}, "background changed", 7),
        ({"style": "collaborative"}, "style changed from thorough to collaborative", 7),
        ({"max_words": 100}, "max_words changed from 300 to 100", 7),
        ({"context": None}, "facts.md was removed", 7),
        (
            {"model": "ollama/other"},
            "the model of seat 'alpha' changed from ollama/synthetic to ollama/other",
            7,
        ),
        ({"moderator": {"model": "ollama/other"}}, "the model of the moderator changed", ["summary"]),
        ({"moderator": {"style": "transparent"}}, "moderator.style changed", ["summary"]),
        ({"rounds": 3}, "rounds changed from 2 to 3", ["alpha 3", "beta 3", "gamma 3", "summary"]),
        ({"rounds": 1}, "rounds changed from 2 to 1", ["summary"]),
        ({"repeat": 2}, "repeat changed from 1 to 2", 7),
        ({"research": "ollama/searcher"}, "research was turned on", 8),
        ({"consensus": {"method": "similarity", "embeddings": "ollama/e"}}, "consensus.method changed", []),
        (
            {"perspectives": ["delta", *SEATS]},
            "seat 'delta' was added",
            ["alpha 2", "beta 2", "delta 1", "delta 2", "gamma 2", "summary"],
        ),
        ({"perspectives": SEATS[1:]}, "seat 'alpha' was removed", ["beta 2", "gamma 2", "summary"]),
        (
            # The stand-in gives the same speech as before, so the others' second round still holds.
            {"perspectives": [{"name": "alpha", "focus": "Think of cost."}, *SEATS[1:]]},
            "the focus of seat 'alpha' changed",
            ["alpha 1", "alpha 2"],
        ),
    ],
)
def test_a_changed_input_is_named_and_an_update_buys_only_what_it_touches(recorded, change, cause, bought):
    before = files_of(recorded)
    recorded.spec(**{**BASE, **change})
    entry = recorded.run()
    assert (entry["status"], recorded.bought, files_of(recorded)) == ("error", [], before)
    assert cause in entry["error"]
    assert cause in recorded.cli("plan").out

    assert recorded.run("--update")["status"] == "passed"
    assert (len(recorded.bought) if isinstance(bought, int) else recorded.bought) == bought
    assert recorded.run("--offline")["status"] == "passed"
    cassette = yaml.safe_load(recorded.cassette().read_bytes())
    attempts = [f"{turn['run']}/{turn['step']}/{turn['seat']}/1" for turn in cassette["turns"]]
    assert [each["response"]["turn"] for each in cassette["interactions"]] == attempts


def test_a_stale_message_counts_what_an_update_would_buy(recorded):
    recorded.spec(**BASE, moderator={"model": "ollama/other"})
    # The brief, and at most eight checks of it.
    assert "--update` would buy up to 9 turns and keep 6." in recorded.run()["error"]
    recorded.write("specs/facts.md", "We serve 90 reads a second.")
    assert "stale: facts.md changed." in recorded.run()["error"]
    assert "would buy up to 15 turns." in recorded.run()["error"]


def test_a_projects_own_prompt_counts_but_a_plain_copy_does_not(recorded):
    for folder in ("prompts", "personas"):
        shutil.copytree(REPOSITORY / "templates" / folder, recorded.root / "templates" / folder)
    assert recorded.run()["calls"]["replayed"] == 7
    recorded.write("templates/prompts/shared.j2", "Be brief about {{ topic }}")
    assert "templates/prompts/shared.j2 was added" in recorded.run()["error"]
    recorded.run("--update")
    assert {ask.call.shared for ask in recorded.asks} == {"Be brief about Where should we cache prices?"}


def test_a_copy_of_the_built_in_personas_is_no_change(team):
    team.spec(perspectives="general")
    team.run()
    shutil.copytree(REPOSITORY / "templates/personas", team.root / "templates/personas")
    assert team.run()["calls"] == {"live": 0, "replayed": 4}


def test_a_kept_turn_keeps_its_default_model(team):
    team.spec(model=None, rounds=1)
    team.script(TWO_TO_ONE)
    team.run("--model", "ollama/first")
    team.spec(model=None, rounds=2, perspectives=[*SEATS, "delta"])
    team.run("--update", "--model", "ollama/second")
    models = {ask.seat: ask.call.model for ask in team.asks if ask.kind == "turn"}
    assert models == {**dict.fromkeys(SEATS, "first"), "delta": "second"}


def test_a_key_in_the_environment_does_not_move_a_local_debate_to_a_vendor(team):
    team.spec(model=None)
    team.run("--model", "ollama/first")
    team.spec(model=None, topic="Something else?", perspectives=[*SEATS, "delta"])
    team.run("--update")
    assert {call.wire for call in team.server.calls} == {"ollama"}


def test_the_record_modes(team):
    team.spec()
    team.setenv(CI="true")
    assert "no cassette" in team.run()["error"]
    assert team.run("--record-mode", "once")["calls"] == {"live": 4, "replayed": 0}
    before = team.cassette().read_bytes()
    assert team.run("--update")["calls"] == {"live": 0, "replayed": 4}
    assert team.cassette().read_bytes() == before
    team.script(lambda ask: "In process")
    assert team.run("--record-mode", "ALL")["calls"] == {"live": 4, "replayed": 0}
    assert team.run()["decisions"][0]["choice"] == "In process"
    assert team.cli("run", "--record-mode", "sometimes").code == 4


def test_replies_in_reverse_order_go_to_their_own_seats_in_a_stable_file(team):
    team.spec(rounds=1)
    votes = {"alpha": "Redis", "beta": "In process", "gamma": "other"}
    team.script(
        special=when(
            lambda ask: Reply(speech(ask, votes[ask.seat]), delay=0.3 - SEATS.index(ask.seat) / 7),
            kind="turn",
        )
    )
    team.run()
    assert team.run()["decisions"][0]["votes"] == votes
    assert [turn["seat"] for turn in yaml.safe_load(team.cassette().read_bytes())["turns"]] == [
        *SEATS,
        "moderator",
    ]
    assert [turn["seat"] for turn in team.state()["turns"]] == SEATS


def test_many_specs_at_once_each_get_their_own_cassette(team):
    for number in range(8):
        team.spec(f"s{number}", topic=f"Question {number}?", options=[f"Option {number}", "None"])
    team.cli("run")
    entries = team.cli("run", "--offline", "--json").entries
    assert [entry["decisions"][0]["choice"] for entry in entries.values()] == [
        f"Option {number}" for number in range(8)
    ]
    assert all(
        team.cassette(f"s{number}").read_text("utf-8").count("Question 0?") == 0 for number in range(1, 8)
    )


def test_stock_vcrpy_plays_the_cassette(team):
    seats = [
        {"name": name, "model": f"{maker}/m"}
        for name, maker in zip(SEATS, ["anthropic", "gemini", "openai"], strict=True)
    ]
    team.spec(perspectives=seats, topic="캐시는 어디에? ✅")
    team.run()
    sent = list(team.server.calls)
    team.server.calls.clear()
    with vcr.use_cassette(
        str(team.cassette()), record_mode="none", match_on=["method", "uri", "body"]
    ) as cassette:
        replies = [httpx.post(team.server.url + call.path, json=call.body) for call in reversed(sent)]
    assert cassette.all_played
    assert team.server.calls == []
    assert "The moderator's summary." in replies[0].text


def test_an_edited_answer_is_not_replayed(recorded):
    text = recorded.read("specs/cassettes/cache.yaml")
    recorded.cassette().write_text(
        text.replace("summary: The moderator's summary.", "summary: All agreed."), "utf-8"
    )
    assert "was edited in the cassette" in recorded.run()["error"]


def test_a_cassette_checked_out_with_crlf_replays(recorded):
    state = recorded.state()
    recorded.cassette().write_bytes(
        b"\xef\xbb\xbf" + recorded.cassette().read_bytes().replace(b"\n", b"\r\n")
    )
    assert recorded.run()["calls"]["replayed"] == 7
    assert recorded.state() == state


DAMAGE = {
    "merge-conflict markers": lambda text: text.replace(
        "rounds: 2\n", "<<<<<<< HEAD\nrounds: 2\n=======\n>>>>>>> x\n"
    ),
    "Git LFS pointer": lambda text: (
        "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"
    ),
    "newer debatespec": lambda text: text.replace("format_version: 3", "format_version: 99"),
    "not a debatespec cassette": lambda text: "interactions: []\nversion: 1\n",
    "damaged at turns.0": lambda text: text.replace("- run: 1", "- run: first", 1),
    "uses an alias": lambda text: text.replace("labels:", "a: &a [x, x]\nb: [*a, *a]\nlabels:"),
    "is damaged: could not determine": lambda text: text.replace(
        "rounds: 2", "rounds: !!python/name:os.getcwd"
    ),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_cassette_names_the_cause_and_is_left_alone(recorded, cause):
    damaged = DAMAGE[cause](recorded.read("specs/cassettes/cache.yaml"))
    recorded.cassette().write_text(damaged, encoding="utf-8")
    for words in ((), ("--update",)):
        error = recorded.run(*words)["error"]
        assert cause in error
        assert "specs/cassettes/cache.yaml" in error
    assert (recorded.read("specs/cassettes/cache.yaml"), recorded.bought) == (damaged, [])
    assert recorded.run("--record-mode", "all")["status"] == "passed"


def test_a_cassette_cut_anywhere_is_called_cut_short(recorded):
    whole = recorded.cassette().read_bytes()
    for length in [0, 50, 100, *range(200, len(whole) - 2, len(whole) // 25), len(whole) - 3]:
        recorded.cassette().write_bytes(whole[:length])
        assert "is cut short" in recorded.run()["error"], length


def test_cassettes_that_no_spec_uses_are_reported(recorded):
    for name in ("gone", "cache[10x]", "other", "other[1x]"):
        shutil.copy(recorded.cassette(), recorded.cassette(name))
    recorded.spec("other")
    unused = [
        line.split()[0]
        for line in recorded.cli("run", "specs/cache.yaml").out.splitlines()
        if "no spec" in line
    ]
    assert unused == ["specs/cassettes/cache[10x].yaml", "specs/cassettes/gone.yaml"]
