"""Kills a recording at a random moment, and checks what the next run finds and buys."""

import json
import os
import subprocess
import time

import yaml

from tests.support.command import COMMAND
from tests.support.debaters import debaters, speech, usual
from tests.support.standin import Reply
from tests.support.team import TWO_TO_ONE

TURNS = 10


def start(team, *words):
    team.server.calls.clear()
    return subprocess.Popen(
        [COMMAND, "run", "--json", *words], cwd=team.root, stdout=subprocess.PIPE, env=os.environ.copy()
    )


def wait_until(condition, process):
    deadline = time.monotonic() + 120
    while not condition():
        assert process.poll() is None or condition(), "the run ended first"
        assert time.monotonic() < deadline
        time.sleep(0.002)


def journalled(team):
    """The turns whose whole line is in a journal, named as Team.bought names them."""
    found = set()
    for journal in (team.root / ".debatespec").rglob("*.jsonl"):
        for line in journal.read_text(encoding="ascii").splitlines():
            if line.endswith("}}"):
                try:
                    turn = json.loads(line)["turn"]
                except ValueError:
                    continue
                found.add(f"{turn['seat']} {turn['round']}" if turn["round"] else turn["step"])
    return found


def kill_and_resume(team, random, number):
    """Even numbers make a first recording, and odd ones record again over it."""
    topic = f"Question {number}?"
    if number % 2 == 0:
        team.cassette().unlink(missing_ok=True)
    before = team.cassette().read_bytes() if team.cassette().exists() else None
    team.spec(topic=topic)
    delays = [random.uniform(0, 0.03) for _ in range(TURNS)]

    def slowly(ask):
        reply = speech(ask, TWO_TO_ONE[ask.seat]) if ask.kind == "turn" else usual(ask)
        return Reply(reply, delay=delays[len(team.server.calls) % TURNS])

    team.server.script = debaters(special=slowly)
    process = start(team, "--update")
    # Half the kills come after the last request, around the saving of the cassette.
    requests = random.choice([random.randint(1, TURNS), TURNS])
    wait_until(lambda: len(team.server.calls) >= requests, process)
    time.sleep(random.uniform(0, 0.03 if requests < TURNS else 0.3))
    process.kill()
    process.communicate()

    kept = journalled(team)
    after = team.cassette().read_bytes() if team.cassette().exists() else None
    if after != before:
        saved = yaml.load(after, yaml.CSafeLoader)
        assert (saved["inputs"]["topic"], len(saved["turns"]), saved["version"]) == (topic, TURNS, 1)
    time.sleep(0.05)  # a request that was on its way still reaches the stand-in
    entry = team.run("--update")
    assert (entry["status"], entry["consensus"]) == ("passed", 0.67)
    assert kept.isdisjoint(team.bought)
    assert entry["calls"]["live"] == (0 if after != before else TURNS - len(kept))
    assert team.run("--offline")["calls"] == {"live": 0, "replayed": TURNS}
