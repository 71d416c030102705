"""`ask --from`, against synthetic providers."""

import json

import yaml

from tests.support.debaters import asked, debaters
from tests.support.stored import spec_of

FACT = "Traffic is now 10x"
SPEC = """\
topic: Which cache?
options: [Redis, Memcached]
context: [../notes/load.md]
style: quick
max_words: 120
perspectives:
  - {name: speed, focus: Mind the tail., model: {id: ollama/a, temperature: 0.3}}
  - {name: cost, model: ollama/b}
gates: {decision: Redis, max_cost: 1}
"""


def swayed(ask):
    """Only the first seat heeds the new fact."""
    return -1 if FACT in ask.text and ask.seat in ("speed", "advocate") else 0


def vote(ask):
    ballot = ask.call.schema["properties"]["ballots"]["items"]
    return ballot["properties"]["choice"]["enum"][:2][swayed(ask)]


def test_it_shows_which_votes_a_new_fact_moved(installed, server, project):
    server.script = debaters(vote)
    assert installed("ask", "Where do prices live?", "--quick", "--perspectives", "general").returncode == 0
    first = [(asked(call).seat, call.model) for call in server.calls if asked(call).kind == "turn"]
    server.calls.clear()

    done = installed("ask", "--from", "latest", FACT)

    assert done.returncode == 0, done.output
    assert "1 vote moved.\n  advocate: Redis -> In process. It is the safer path." in done.stdout
    assert "points" not in [asked(call).kind for call in server.calls]
    assert {(asked(call).seat, call.model) for call in server.calls if asked(call).kind == "turn"} == set(
        first
    )
    spec = spec_of(project / "debates" / "002-traffic-is-now-10x")
    assert spec["topic"] == "Where do prices live?"
    assert spec["decisions"] == [
        {"id": "main", "question": "Which store?", "options": ["Redis", "In process"]}
    ]

    again = installed("ask", "--from", "2", "What if the team doubles?", "--model", "ollama/other")
    assert "No vote moved." in again.stdout, again.output
    assert server.calls[-1].model == "other"
    assert all(text in server.calls[-1].text for text in (FACT, "Where do prices live?", "team doubles"))


def test_a_spec_hands_down_its_seats_options_and_the_context_as_it_was(ask, command, server, project):
    server.script = debaters(vote)
    for name, text in (("specs/cache.yaml", SPEC), ("notes/load.md", "9,000 reads"), ("new.md", "A survey")):
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text, encoding="utf-8")
    assert command("run").returncode == 0
    (project / "notes" / "load.md").write_text("Edited since", encoding="utf-8")
    server.calls.clear()

    done = ask("--from", "specs/cache.yaml", FACT, "-c", "new.md", "--json")

    assert done.returncode == 0, done.output
    [entry] = json.loads(done.stdout)["specs"]
    assert entry["follows"] == "cache"
    assert [(each["seat"], each["before"], each["after"]) for each in entry["moved"]] == [
        ("speed", "Redis", "Memcached")
    ]
    spec = spec_of(project / "debates" / entry["name"])
    assert spec["perspectives"] == yaml.safe_load(SPEC)["perspectives"]
    assert (spec["options"], spec["max_words"], spec["gates"]) == (
        ["Redis", "Memcached"],
        120,
        {"max_cost": 1},
    )
    assert all("9,000 reads" in call.text and "A survey" in call.text for call in server.calls)

    (project / "specs" / "cache.yaml").unlink()
    assert "speed: Redis -> Memcached" in ask("--from", "cache", FACT).stdout


def test_a_written_seat_is_asked_again(ask, command, server, project):
    (project / "mine.md").write_text("I argue for Redis, on cost.\n\nVote: Redis\n", encoding="utf-8")
    (project / "cache.yaml").write_text(
        "topic: Which?\noptions: [Redis, Memcached]\nstyle: quick\nmodel: ollama/a\n"
        "perspectives: [{name: me, turns: [mine.md]}, cost]\n",
        encoding="utf-8",
    )
    assert command("run", "cache.yaml").returncode == 0

    paused = ask("--from", "cache", FACT, "-t", "again")

    assert paused.returncode == 1
    assert "debates/001-again/turns/me-r1.md" in paused.stderr
    assert "same command" not in paused.stderr
    turn = project / "debates" / "001-again" / "turns" / "me-r1.md"
    turn.parent.mkdir()
    turn.write_text("That changes things.\n\nVote: Memcached\n", encoding="utf-8")
    resumed = command(*paused.stderr.partition("Resume it with: debatespec")[2].split())
    assert "me: Redis -> Memcached" in resumed.stdout, resumed.output
