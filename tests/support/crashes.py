"""Kills a recording at a random moment, and checks what the next run finds and buys."""

import contextlib
import json
import os
import re
import signal
import subprocess
import time

import yaml

import debatespec
from tests.support.command import COMMAND
from tests.support.debaters import asked, debaters, speech, usual
from tests.support.standin import Reply
from tests.support.team import TWO_TO_ONE

TURNS = 10


def start(team, *words):
    team.server.calls.clear()
    return subprocess.Popen(
        [COMMAND, "run", "--json", *words],
        cwd=team.root,
        stdout=subprocess.PIPE,
        env=os.environ.copy(),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )


def wait_until(condition, process):
    deadline = time.monotonic() + 120
    while not condition():
        assert process.poll() is None or condition(), "the run ended first"
        assert time.monotonic() < deadline
        time.sleep(0.01)


def journalled(team):
    """The turns that a run has bought and has in a journal, named as Team.bought names them."""
    found = set()
    for journal in (team.root / ".debatespec").rglob("*.jsonl"):
        for line in journal.read_text(encoding="ascii").splitlines():
            with contextlib.suppress(ValueError, KeyError):
                fields = json.loads(line)
                if fields["bought_for"]:
                    turn = fields["turn"]
                    found.add(f"{turn['seat']} {turn['round']}" if "round" in turn else turn["step"])
    return found


def interrupt_and_resume(team, random, number, specs):
    """A reply has arrived once the stand-in has sent it. None of those may be asked for again."""
    for index in range(specs):
        topic = f"Question {number}.{index}?"
        team.spec(f"s{index}", topic=topic, context=["facts.md"], model="openai/synthetic", rounds=1)

    def turn_of(call):
        return re.search(r"Question \S+", call.shared)[0], asked(call).seat

    team.server.script = debaters(
        special=lambda ask: Reply(usual(ask), delay=random.uniform(0, 0.2), streams=False)
    )
    process = start(team, "--update", "--yes")
    requests = random.randint(specs, 4 * specs - 2)
    wait_until(lambda: len(team.server.calls) >= requests, process)
    time.sleep(random.uniform(0, 0.2))
    arrived = [call for call in team.server.calls if call.ended]
    process.send_signal(signal.SIGINT)
    process.communicate()
    assert process.returncode == 2 or len(arrived) == 4 * specs
    team.script()
    team.server.calls.clear()
    reports = debatespec.run_all([team.root / "specs"], record_mode="new_episodes", yes=True, write=False)
    assert all(report.ok for report in reports)
    assert set(map(turn_of, arrived)).isdisjoint(map(turn_of, team.server.calls))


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
