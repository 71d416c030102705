"""A reply that has arrived is never lost or bought twice, whatever ends the process."""

import errno
import json
import os
import random
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.support.command import COMMAND
from tests.support.crashes import journalled, kill_and_resume, start, wait_until
from tests.support.standin import Fault
from tests.support.team import TWO_TO_ONE, when

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")


@pytest.mark.parametrize(("how", "code"), [("SIGKILL", -9), ("SIGINT", 2)])
def test_after_a_kill_in_round_two_only_what_had_not_arrived_is_bought(team, how, code):
    team.spec()
    team.script(TWO_TO_ONE, when(Fault(kind="hang"), seat="gamma", round=2))
    process = start(team)
    wait_until(lambda: len(team.server.calls) == 6 and len(journalled(team)) == 5, process)
    process.send_signal(getattr(signal, how))
    process.communicate()
    assert (process.returncode, team.cassette().exists()) == (code, False)

    team.script(TWO_TO_ONE)
    assert team.run()["calls"] == {"live": 5, "replayed": 5}
    assert team.bought == ["alpha 3", "beta 3", "gamma 2", "gamma 3", "summary"]
    assert team.read("specs/cassettes/cache.yaml").count("\n- request:") == 10
    assert journalled(team) == set()


def test_an_unreadable_reply_is_not_bought_again_either(team):
    team.spec(rounds=1)
    team.script(special=when(lambda ask: Fault(kind="hang") if ask.again else "Hmm.", seat="gamma"))
    process = start(team)
    wait_until(lambda: len(team.server.calls) == 4 and len(journalled(team)) == 3, process)
    process.kill()
    process.communicate()
    team.script()
    team.run()
    assert [(ask.seat, ask.again) for ask in team.asks if ask.kind == "turn"] == [("gamma", True)]


def test_kills_at_random_moments(team):
    """KILLS=100 runs the long version."""
    seeded = random.Random(7)
    for number in range(int(os.environ.get("KILLS", 4))):
        kill_and_resume(team, seeded, number)


def test_a_journal_line_cut_short_costs_only_that_turn(team):
    team.spec()
    team.script(special=when(Fault(500), kind="summary"))
    team.run()
    (journal,) = (team.root / ".debatespec").rglob("*.jsonl")
    whole = journal.read_bytes()
    journal.write_bytes(whole[: [found.start() for found in re.finditer(b'{"labels"', whole)][2] + 500])
    team.script()
    assert team.run()["calls"] == {"live": 2, "replayed": 2}


def test_a_failed_write_leaves_the_last_good_cassette_and_loses_no_reply(team, monkeypatch):
    team.spec()
    team.run()
    good = team.cassette().read_bytes()
    team.spec(topic="Another question?")

    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full_disk)
        assert "No space left on device" in team.run("--update")["error"]
    assert (team.cassette().read_bytes(), [*team.cassette().parent.iterdir()]) == (good, [team.cassette()])
    assert team.run("--update")["calls"] == {"live": 0, "replayed": 4}
    assert team.run("--offline")["status"] == "passed"


def test_two_processes_on_one_spec_buy_it_once(team):
    team.spec()
    second_is_waiting = threading.Event()
    team.script(special=lambda ask: second_is_waiting.wait(120) and None)
    first = start(team)
    wait_until(lambda: team.server.calls, first)
    second = subprocess.Popen([COMMAND, "run"], stdout=subprocess.PIPE, text=True)
    assert "another process is recording it" in second.stdout.readline()
    second_is_waiting.set()
    assert json.loads(first.communicate()[0])["specs"][0]["calls"] == {"live": 4, "replayed": 0}
    assert "0 live, 4 replayed" in second.communicate()[0]
    assert (first.returncode, second.returncode, len(team.bought)) == (0, 0, 4)


def test_a_recording_imports_nothing_in_a_thread(team):
    """Debates that end together would import side by side, and Python lets such imports break each other."""
    watched = """
import sys, threading, debatespec.cli
def watch(event, arguments):
    if event == "import" and threading.current_thread() is not threading.main_thread():
        print(arguments[0], file=sys.stderr)
sys.addaudithook(watch)
sys.exit(debatespec.cli.main())
"""
    team.spec()
    done = subprocess.run([sys.executable, "-c", watched, "run"], capture_output=True, text=True)
    assert (done.returncode, done.stderr, team.cassette().exists()) == (0, "", True)


@pytest.mark.parametrize("folder", ["specs/cassettes", "exports", "exports/cache", ".debatespec"])
def test_nothing_is_written_through_a_link_that_leaves_the_project(team, tmp_path_factory, folder):
    outside = tmp_path_factory.mktemp("outside")
    team.spec()
    link = Path(folder)
    link.parent.mkdir(exist_ok=True)
    link.symlink_to(outside)
    entry = team.run()
    assert (entry["status"], list(outside.iterdir())) == ("error", [])
    assert "link" in entry["error"]
