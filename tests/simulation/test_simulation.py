"""No pass without the votes, no bill above the cap, and no reply bought twice, whatever goes wrong.

DEBATES=10000 runs the long version, and FIRST_SEED chooses where it starts.
"""

import os
import re
from collections import Counter

import pytest

from debatespec.debate import answers
from debatespec.recording.billing.ledger import Ledger
from debatespec.recording.store.journal import Journal
from tests.simulation.debate import simulate, simulated
from tests.simulation.world import FAULTS


@pytest.fixture(autouse=True)
def no_sockets():
    with simulated():
        yield


def test_seeded_debates(tmp_path):
    first, endings, faults = int(os.environ.get("FIRST_SEED", 0)), Counter(), Counter()
    for seed in range(first, first + int(os.environ.get("DEBATES", 80))):
        report, world = simulate(seed, tmp_path / "project")
        endings[(report.protocol, report.status) if report else "stopped"] += 1
        faults.update(world.faults)
        if seed % 500 == 499:
            print(f"Through seed {seed}: {dict(endings)}", flush=True)
    print(f"{faults.total()} requests: {dict(faults)}")
    assert set(FAULTS) <= faults.keys()
    protocols = ("panel", "negotiation", "duel", "review")
    assert {(protocol, status) for protocol in protocols for status in ("passed", "failed")} <= endings.keys()


def _first_object(text, parse, shown=(), read_answer=answers.read_answer):
    found = text.startswith("I ") and re.search(r"\{.*\}", text)
    return read_answer(found[0] if found else text, parse)


@pytest.mark.parametrize(
    ("owner", "name", "fault", "complaint"),
    [
        (Ledger, "_read", lambda self: {}, "under a cap|reported|logged"),
        (Journal, "add", lambda self, entries: None, "bought twice"),
        (answers, "read_answer", _first_object, "an unearned pass"),
    ],
    ids=["a resume forgets the bills", "replies are not journalled", "quoted JSON is an answer"],
)
def test_it_finds_a_fault_that_is_put_back(tmp_path, monkeypatch, owner, name, fault, complaint):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match=complaint):
        [simulate(seed, tmp_path / "project") for seed in range(200)]
