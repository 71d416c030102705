"""A paid turn is kept until a person drops it, whatever is edited, renamed, lowered or switched."""

import os
import random
import signal
import subprocess
import sys

import pytest

from tests.support.crashes import interrupt_and_resume, journalled, start, wait_until
from tests.support.standin import Fault
from tests.support.team import SEATS, TWO_TO_ONE, when

needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and limits")
SIGNED = {"choice": "Redis", "by": "The platform team"}


def stop_at_the_summary(team, **keys):
    team.spec(**keys)
    team.script(TWO_TO_ONE, when(Fault(500), kind="summary"))
    assert team.run()["status"] == "error"
    team.script(TWO_TO_ONE)


@pytest.mark.parametrize("change", [{"topic": "Another?"}, {"rounds": 4}, {"perspectives": SEATS[:2]}, {}])
def test_recording_on_another_branch_leaves_a_stopped_debate_alone(team, change):
    team.write(".git/HEAD", "ref: refs/heads/main\n")
    stop_at_the_summary(team)
    team.write(".git/HEAD", "ref: refs/heads/other\n")
    team.spec(**change)
    assert team.run()["status"] == "passed"
    team.write(".git/HEAD", "ref: refs/heads/main\n")
    team.cassette().unlink()
    team.spec()
    assert (team.run()["status"], team.bought) == ("passed", ["summary"])


@pytest.mark.parametrize("change", [{"rounds": 1}, {"topic": "Another?"}, {"model": "ollama/other"}])
def test_turns_that_an_update_replaces_are_named_and_can_be_had_back(team, change):
    team.spec()
    team.script(TWO_TO_ONE)
    team.run()
    before = team.cassette().read_bytes()
    team.spec(**change)
    assert "paid turns" in team.run("--update")["warnings"][0]
    team.spec()
    assert (team.run("--update")["status"], team.bought, team.cassette().read_bytes()) == (
        "passed",
        [],
        before,
    )


def test_deleting_a_cassette_drops_its_turns(team):
    stop_at_the_summary(team)
    assert team.run()["warnings"] == []
    team.cassette().unlink()
    assert team.run()["calls"] == {"live": 10, "replayed": 0}


def test_seats_keep_their_labels_when_reordered_before_a_resume(team):
    stop_at_the_summary(team)
    team.spec(perspectives=SEATS[::-1])
    assert team.run()["calls"] == {"live": 1, "replayed": 9}
    labels = {seat["name"]: seat["label"] for seat in team.state()["seats"]}
    assert labels == {"alpha": "Seat A", "beta": "Seat B", "gamma": "Seat C"}


@needs_posix
def test_recording_everything_again_resumes_with_the_specs_that_were_left(team):
    for name in "abcd":
        team.spec(name, topic=f"Question {name}?")
    team.cli("run")
    team.script(special=lambda ask: Fault(kind="hang") if "Question d" in ask.text else None)
    process = start(team, "--record-mode", "all", "-j", "1")
    wait_until(lambda: len(team.server.calls) == 15, process)
    process.send_signal(signal.SIGINT)
    process.communicate()
    team.script()
    for live in ([0, 0, 0, 4], [4, 4, 4, 4]):
        entries = team.cli("run", "--json", "--record-mode", "all").entries
        assert [entry["calls"]["live"] for entry in entries.values()] == live


@needs_posix
def test_ctrl_c_loses_no_reply_that_had_arrived(team):
    """INTERRUPTS=20 SPECS=20 CONTEXT_BYTES=1000000 runs the long version."""
    team.settings("providers.openai.concurrency = 64")
    lines = int(os.environ.get("CONTEXT_BYTES", 200_000)) // 40
    team.write(
        "specs/facts.md", "".join(f"Fact {number:07}: prices move every hour.\n" for number in range(lines))
    )
    seeded = random.Random(11)
    for number in range(int(os.environ.get("INTERRUPTS", 2))):
        interrupt_and_resume(team, seeded, number, int(os.environ.get("SPECS", 4)))


def run_limited(team, code):
    program = f"import os, resource, signal, sys, debatespec.cli\n{code}\nsys.exit(debatespec.cli.main())"
    team.server.calls.clear()
    return subprocess.run([sys.executable, "-B", "-c", program, "run"], capture_output=True, text=True)


@needs_posix
def test_a_disk_with_no_room_for_the_journal_is_found_before_the_first_call(team):
    team.spec()
    done = run_limited(team, "resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))")
    assert (done.returncode, "File too large. Nothing was bought" in done.stdout, team.bought) == (
        1,
        True,
        [],
    )


def test_a_disk_that_fills_later_still_takes_the_replies_under_way(team, monkeypatch):
    real_open, failures = type(team.root).open, [OSError(28, "No space left on device")]

    def full_once(path, mode="r", *more, **options):
        if path.suffix == ".jsonl" and mode == "ab" and failures:
            raise failures.pop()
        return real_open(path, mode, *more, **options)

    monkeypatch.setattr(type(team.root), "open", full_once)
    team.spec()
    assert "No space left on device. Nothing more was bought" in team.run()["error"]
    first = team.bought
    assert (team.run()["status"], len(first + team.bought), "summary" in first) == ("passed", 4, False)


@needs_posix
def test_a_kill_while_saving_leaves_nothing_for_git_to_stage(team):
    team.spec()
    done = run_limited(team, "os.fsync = lambda descriptor: os.kill(os.getpid(), signal.SIGKILL)")
    assert (done.returncode, list(team.cassette().parent.iterdir())) == (-9, [])
    assert (len(journalled(team)), team.run()["status"], team.bought) == (4, "passed", [])


@pytest.mark.parametrize("new", ["specs/store.yaml", "specs/data/cache.yaml"])
@pytest.mark.parametrize("keys", [{}, {"decided": SIGNED}, {"topic": "At {{ n }}?", "matrix": {"n": [1, 2]}}])
def test_a_renamed_spec_finds_its_cassette(team, new, keys):
    old = (team.signed_spec if "decided" in keys else team.spec)(**keys)
    team.cli("run")
    recorded = sorted(path.read_bytes() for path in team.root.glob("specs/cassettes/*"))
    folder = team.write(new, old.read_text("utf-8")).parent / "cassettes"
    old.unlink()
    offline = team.cli("run", "--offline")
    assert (offline.code, "should be renamed to" in offline.out, "no spec" in offline.out) == (0, True, False)
    assert (team.cli("run").code, team.bought) == (0, [])
    moved = sorted(team.root.rglob("cassettes/*"))
    assert sorted(path.read_bytes() for path in moved) == recorded
    assert {(path.parent, path.stem[:5]) for path in moved} == {(folder, new[-10:-5])}


def test_a_sign_off_never_moves_to_a_new_debate(team):
    old = team.signed_spec(decided=SIGNED)
    team.run()
    old.unlink()
    team.spec("store", decided=SIGNED, options=["Redis", "Memcached"])
    assert ("options changed" in team.run("--update")["error"], team.bought) == (True, [])


def test_a_copy_or_another_question_takes_no_cassette(team):
    old = team.spec()
    team.run()
    team.spec("copy")
    assert team.run("specs/copy.yaml")["calls"]["live"] == 4
    old.unlink()
    team.spec("other", options=["Redis", "Memcached"])
    assert (team.run("specs/other.yaml")["calls"]["live"], team.cassette().exists()) == (4, True)


def test_a_spec_renamed_after_a_stop_resumes(team):
    stop_at_the_summary(team)
    (team.root / "specs/cache.yaml").rename(team.root / "specs/store.yaml")
    assert (team.run()["status"], team.bought, journalled(team)) == ("passed", ["summary"], set())
