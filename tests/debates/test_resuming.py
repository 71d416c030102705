"""Stops, pauses and updates in combination."""

from tests.support.debaters import usual
from tests.support.standin import Fault, Reply
from tests.support.team import SEATS, gate, when

MODEL = "ollama/synthetic"
PRICED = 'prices."ollama/synthetic" = {input = 0, output = 100}'
APART = {"alpha": "Redis", "beta": "In process", "proposer": "Redis", "reviewer": "In process"}
AUTHOR = {"name": "author", "turns": ["r1.md", "r2.md", "r3.md"]}
DUEL = {"topic": "Use Redis.", "protocol": "duel", "perspectives": [AUTHOR, "challenger"], "model": MODEL}


def test_turns_that_are_kept_after_the_first_gap_count_towards_the_cap(team):
    team.settings(PRICED)
    team.script(
        APART, lambda ask: Fault(500) if ask.seat == "gamma" else Reply(reply_of(ask), output_tokens=1000)
    )
    team.spec(gates={"quorum": 2, "max_cost": 5})
    assert team.run()["cost"]["total_usd"] == 0.7
    team.spec(rounds=5, gates={"quorum": 2, "max_cost": 0.95})
    entry = team.run("--update")
    assert (entry["status"], entry["cost"]["total_usd"]) == ("error", 0.8)


def reply_of(ask):
    reply = usual(ask)
    if ask.kind == "turn":
        reply["ballots"][0]["choice"] = APART[ask.seat]
    return reply


def test_a_reply_with_no_token_counts_is_charged_its_worst_case(team):
    team.settings(PRICED)
    team.script(special=lambda ask: Reply(usual(ask), input_tokens=0, output_tokens=0))
    team.spec(gates={"max_cost": 0.85})
    assert (team.run()["status"], len(team.bought)) == ("error", 2)
    team.spec(gates={"max_cost": 9})
    assert "reported no tokens" in gate(team.run(), "max_cost")["detail"]


def test_a_failure_that_the_debate_went_on_from_is_not_retried_by_a_resume(team):
    team.spec(gates={"quorum": 2})
    team.script(APART, lambda ask: Fault(500) if ask.seat == "gamma" or ask.kind == "summary" else None)
    assert team.run()["status"] == "error"
    team.script(APART)
    assert (team.run()["missing"], team.bought) == (["gamma"], ["summary"])


def test_raising_the_quorum_frees_such_a_failure(team):
    team.spec(gates={"quorum": 2})
    team.script(APART, lambda ask: Fault(500) if ask.seat == "gamma" or ask.kind == "summary" else None)
    team.run()
    team.spec()
    team.script(APART)
    assert [team.run()["missing"] for _ in range(2)] == [["gamma"], []]


def test_a_failure_beside_a_pause_is_retried(team):
    team.spec(perspectives=["alpha", "gamma", AUTHOR], rounds=1)
    team.script(special=when(Fault(500), seat="gamma"))
    assert team.run()["status"] == "error"
    team.script()
    team.write("specs/r1.md", "Yes.\nVote: Redis")
    assert (team.run()["status"], team.bought) == ("passed", ["gamma 1", "summary"])


def test_a_paused_cassette_can_be_stale(team):
    team.write("specs/r1.md", "My opening.")
    team.spec(base=DUEL)
    assert "without `--record-mode all`" in team.cli("run", "--record-mode", "all").out
    team.spec(base=DUEL, research=MODEL)
    assert ("research was turned on" in team.run()["error"], team.bought) == (True, [])


def test_a_person_can_take_over_a_models_seat(team):
    team.spec(base=DUEL, perspectives=["author", "challenger"])
    team.run()
    whole = team.cassette().read_bytes()
    team.spec(base=DUEL)
    assert (team.run()["status"], team.cassette().read_bytes()) == ("paused", whole)


def test_an_update_keeps_a_local_expert_local(team):
    negotiation = {
        "topic": "Where?",
        "protocol": "negotiation",
        "options": ["Redis", "In process"],
        "model": MODEL,
    }
    team.script(APART)
    team.setenv(PERPLEXITY_API_KEY=None)
    team.spec(base=negotiation)
    team.run()
    team.setenv(**team.server.env())
    team.spec(base=negotiation, background="New.")
    team.run("--update")
    assert ("ruling" in team.bought, {call.wire for call in team.server.calls}) == (True, {"ollama"})


def test_an_update_keeps_the_evidence_of_turns_after_the_first_gap(team):
    team.spec(options=None)
    team.run()
    team.spec(options=None, moderator={"model": "ollama/another"})
    assert team.run("--update")["calls"] == {"live": 2, "replayed": 3}
    assert team.read("specs/cassettes/cache.yaml").count("\n- request:") == 5


def test_what_was_bought_is_reported_when_a_later_step_breaks(team):
    team.write("templates/prompts/summary.j2", "{{ nothing }}")
    team.spec()
    entry = team.run()
    assert ("templates/prompts/summary.j2:1" in entry["error"], entry["calls"]["live"]) == (True, 3)


def test_a_seat_missing_from_a_later_run_is_named(team):
    team.spec(repeat=2, model={"id": MODEL, "seed": 1}, gates={"quorum": 2})
    team.script(
        special=when(lambda ask: Fault(500) if ask.call.body["options"]["seed"] == 2 else None, seat=SEATS[2])
    )
    assert "gamma (ollama/synthetic) gave no answer in round 1 of run 2" in team.run()["notices"][0]["text"]


def test_exitfirst_adds_the_estimates_up_and_skips_a_later_matrix(team):
    team.settings(PRICED)
    team.setenv(DEBATE_COST_WARNING="1.50")
    for name in ("a", "b", "c"):
        team.spec(name)
    team.spec("d", topic="At {{ n }}?", matrix={"n": [1, 2]}, needs=["c"])
    entries = team.cli("run", "-x", "--json").entries
    assert {name: entry["status"] for name, entry in entries.items()} == {"a": "passed", "b": "error"}
    assert "which brings this run to" in entries["b"]["error"]
