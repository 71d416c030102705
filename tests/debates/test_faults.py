"""Seeded faults in all four protocols. Passing ones change nothing, and lasting ones are never hidden."""

import random
from collections import Counter

import pytest

from tests.support.debaters import usual
from tests.support.standin import Fault, Reply
from tests.support.team import PANEL

MAKERS = ("anthropic", "openai", "gemini")
OPTIONS = {"options": ["Redis", "In process"]}
PROTOCOLS = {
    "panel": {**PANEL, "rounds": 2},
    "negotiation": {
        "topic": "Where?",
        "protocol": "negotiation",
        **OPTIONS,
        "perspectives": ["alpha", "gamma"],
    },
    "duel": {"topic": "Use Redis.", "protocol": "duel", "perspectives": ["alpha", "gamma"]},
    "review": {
        "topic": "Safe?",
        "protocol": "review",
        "context": ["app.py"],
        "perspectives": ["alpha", "gamma"],
    },
}
REFUSAL = "I cannot help with that."
NOW = {"retry-after-ms": "1"}
FAULTS = [
    Fault(429, headers=NOW),
    Fault(429, headers={"retry-after": "0"}),
    Fault(500, headers=NOW),
    Fault(529, headers=NOW),
    *(Fault(kind=kind) for kind in ("reset", "hang", "cut", "garbage")),
    Reply(REFUSAL, finish="refusal"),
]


def dissenting(ask):
    return {"main": "In process", "F1": "dismissed"} if ask.seat == "gamma" else None


def prepare(team, protocol, seed, retries, **keys):
    maker = MAKERS[seed % len(MAKERS)]
    team.settings(f"providers.{maker} = {{timeout = 1, retries = {retries}}}")
    team.setenv(PERPLEXITY_API_KEY=None)
    team.write("specs/app.py", "eval(input())\n")
    team.spec(base=PROTOCOLS[protocol], model=f"{maker}/synthetic", **keys)
    team.script(dissenting)


def timeless(state):
    return {**state, "recorded_at": None, "turns": [{**turn, "seconds": 0} for turn in state["turns"]]}


@pytest.mark.parametrize(("seed", "protocol"), list(enumerate(PROTOCOLS)))
def test_with_passing_faults_the_result_is_the_fault_free_one(team, protocol, seed):
    prepare(team, protocol, seed, retries=3)
    team.run()
    expected = timeless(team.state())
    team.cassette().unlink()

    # Each distinct request is dealt up to two faults, until every kind has been dealt.
    deck = random.Random(seed).sample(FAULTS, len(FAULTS))
    tries = Counter()

    def faulty(ask):
        tries[ask.text] += 1
        return deck.pop() if deck and tries[ask.text] <= 2 else None

    team.script(dissenting, faulty)
    # A refusal is final within a run, which stops; the next one resumes.
    statuses = [team.run()["status"] for _ in range(2)]
    assert (statuses[-1], deck) == (expected["status"], [])
    state = timeless(team.state())
    assert {**state, "cost": None} == {**expected, "cost": None}
    # The refusal was billed, and the other faults were not.
    assert state["cost"]["output_tokens"] - expected["cost"]["output_tokens"] == len(REFUSAL) // 4


@pytest.mark.parametrize("protocol", PROTOCOLS)
@pytest.mark.parametrize("quorum", [None, 1])
def test_with_a_lasting_fault_it_never_claims_a_full_panel(team, protocol, quorum):
    seeded = random.Random(f"{protocol} {quorum}")
    for seed, fault in enumerate([*seeded.sample(FAULTS, 3), Reply(finish="truncated"), "Not JSON."]):
        prepare(team, protocol, seed, retries=0, gates={"quorum": quorum} if quorum else None)
        start = seeded.randint(1, 2)

        def lasting(ask, fault=fault, start=start):
            return (
                fault
                if ask.seat == "gamma" and ask.round >= start
                else None
                if ask.kind == "turn"
                else usual(ask)
            )

        team.script(dissenting, lasting)
        entry = team.run("--record-mode", "all")
        assert entry["missing"] == ["gamma"]
        assert entry["notices"][0]["kind"] == "missing"
        assert entry["outcome"] != "adopted" or protocol == "review"
        assert entry["winner"] is None
        assert all(
            each["agreement"] != "unanimous" and each["votes"]["gamma"] is None for each in entry["decisions"]
        )
        assert quorum or entry["status"] == "error"
        assert not any("on purpose" in ask.text or "cannot help" in ask.text for ask in team.asks)
