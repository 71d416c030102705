"""A decision's life in a repository, with the installed command and SYNTHETIC debaters."""

import json

from tests.support.command import debatespec
from tests.support.debaters import debaters
from tests.support.standin import StandIn
from tests.support.suite import SEATS, commit, edit, run_pytest, write

FILES = {
    "specs/context/queue.md": "We run 2,000 jobs a day.\nNobdy here has run Kafka.\n",
    "specs/queue.yaml": f"topic: Which job queue?\noptions: [Postgres, Kafka]\n{SEATS}"
    + "context: [context/queue.md]\ngates: {consensus: 60%, max_cost: 1}\n",
    "specs/hosting.yaml": f"topic: Who hosts the queue?\noptions: [We do, A vendor]\n{SEATS}needs: [queue]\n",
}
CI = {"CI": "true"}


def vote(ask):
    if "Who hosts" in ask.text:
        return "A vendor" if "Kafka" in ask.text else "We do"
    return "Kafka" if "90,000,000" in ask.text and ask.seat != "money" else "Postgres"


def test_the_whole_story(tmp_path):
    def run(*words, env):
        done = debatespec("run", "--json", *words, cwd=tmp_path, env=env)
        return done.returncode, {entry["name"]: entry for entry in json.loads(done.stdout)["specs"]}

    def choices(entries):
        return {name: entry["decisions"][0]["choice"] for name, entry in entries.items()}

    with StandIn(debaters(vote)) as server:
        keys = server.env()

        assert debatespec("init", "--github", cwd=write(tmp_path, FILES)).returncode == 0
        code, entries = run(env=keys)
        assert (code, choices(entries)) == (0, {"queue": "Postgres", "hosting": "We do"})
        commit(tmp_path)

        # A fact changes. CI refuses to buy, keys or not, and names the file.
        edit(tmp_path / "specs/context/queue.md", "2,000", "90,000,000")
        bought = len(server.calls)
        code, entries = run(env=keys | CI)
        assert (code, len(server.calls)) == (1, bought)
        assert "is stale: context/queue.md changed" in entries["queue"]["error"]

        code, entries = run("--update", "specs/queue.yaml", env=keys)
        assert (code, choices(entries)) == (0, {"queue": "Kafka"})
        diff = debatespec("diff", cwd=tmp_path).stdout
        for words in (
            "### queue: Postgres → Kafka",
            "| Decision | Postgres (3 of 3) | Kafka (2 of 3) |",
            "+ We run 90,000,000 jobs a day.",
            "**The AI seat for money** votes Postgres",
            "### hosting: stale",
            "| Upstream queue: Which job queue? | Postgres | Kafka |",
        ):
            assert words in diff, diff

        code, entries = run(env=CI)
        assert (code, entries["queue"]["status"]) == (1, "passed")
        assert "queue now chooses Kafka, not Postgres" in entries["hosting"]["error"]

        edit(tmp_path / "specs/queue.yaml", "gates:", "decided: {choice: Kafka, by: Platform team}\ngates:")
        code, entries = run("--update", env=keys)
        assert (code, choices(entries)) == (0, {"queue": "Kafka", "hosting": "A vendor"})
        assert entries["queue"]["calls"]["live"] == 0
        assert "| Sign-off | — | Kafka, by Platform team |" in debatespec("diff", cwd=tmp_path).stdout
        commit(tmp_path)

    # Signed off, a typo can be fixed with no key and no server.
    edit(tmp_path / "specs/context/queue.md", "Nobdy", "Nobody")
    assert "out of date" in run("--check", env=CI)[1]["queue"]["error"]  # they still say "accepted"
    assert run("--offline", env={})[0] == 0
    code, entries = run("--check", env=CI)
    assert code == 0 and "context/queue.md changed since the debate" in entries["queue"]["warnings"][0]
    done = run_pytest("specs/", cwd=tmp_path, env=CI)
    assert done.returncode == 0 and "because it is signed off" in done.stdout
