"""The check: a turn that sees a passage and a statement, and can only withhold. The replies are synthetic."""

import re
import shutil
from pathlib import Path

import pytest

from debatespec.debate.turns import table_check
from tests.support.debaters import assessment, checks, pairs_of
from tests.support.standin import Fault, Reply
from tests.support.team import PANEL, gate

EARLIER = Path(__file__).parents[1] / "frozen" / "earlier-judge"
EU = "Data stays in the EU."
NOTES = """\
# Vendors

Alder keeps all data in Frankfurt. Alder costs $900 a month.

Birch keeps data in Virginia. Birch costs $700 a month.

Our office is in Lyon.
"""
TABLE = {
    **PANEL,
    "topic": "Which vendor?",
    "options": ["Alder", "Birch"],
    "context": ["notes.md"],
    "requirements": [EU],
    "criteria": [{"name": "Cost", "unit": "$ a month", "better": "lower"}, "Ease"],
    "rounds": 1,
    "gates": {"quality": 0},
}
CELLS = {
    ("Alder", EU): ("meets", "keeps all data in Frankfurt"),
    ("Birch", EU): ("fails", "keeps data in Virginia"),
    ("Alder", "Cost"): ("$900", "costs $900 a month"),
    ("Birch", "Cost"): ("$700", "costs $700 a month"),
    ("Alder", "Ease"): "fair",
    ("Birch", "Ease"): "fair",
}


def truthfully(_, statement):
    return "contradicts" if "Birch" in statement and EU in statement else "supports"


def script(team, verdict=truthfully, cells=None, reply=None, notes=NOTES, **keys):
    """`reply(ask)` may answer a check in place of `verdict`."""

    def special(ask):
        if ask.kind == "assessment":
            return assessment(ask, CELLS | (cells(ask.seat) if callable(cells) else cells or {}))
        if ask.kind == "check":
            return (reply and reply(ask)) or checks(ask, verdict)
        return None

    team.write("specs/notes.md", notes)
    team.spec(base=TABLE, **keys)
    team.script(special=special)


def cell(entry, option, row):
    return entry["decisions"][0]["comparison"][option]["cells"][row]


def table_checks(team):
    """The brief has checks of its own, which come after it."""
    kinds = [ask.kind for ask in team.asks]
    before = team.asks[: kinds.index("summary")] if "summary" in kinds else team.asks
    return [ask for ask in before if ask.kind == "check"]


def test_each_cell_that_would_count_is_checked_once_on_its_passage_alone(team):
    script(team, moderator="ollama/careful", background="We decide on Friday.")
    entry = team.run()
    assert (entry["status"], entry["outcome"]) == ("passed", "adopted")
    assert (cell(entry, "Birch", EU)["value"], cell(entry, "Birch", EU)["source"]) == ("fails", "seats")
    asks = table_checks(team)
    assert [(ask.call.model, len(pairs_of(ask))) for ask in asks] == [("careful", 1)] * 4
    for ask in asks:
        assert ("Alder" in ask.text) != ("Birch" in ask.text)
        assert not any(word in ask.text for word in ("Lyon", "Friday", "Which vendor", "alpha", "Ease"))
    entry_schema = asks[0].call.schema["properties"]["checks"]["items"]["properties"]
    assert entry_schema["id"]["enum"] == ["1"]
    assert entry_schema["verdict"]["enum"] == ["supports", "contradicts", "silent"]

    team.without_providers()
    assert team.run("--offline")["decisions"] == entry["decisions"]


@pytest.mark.parametrize(
    ("verdict", "counting"),
    [
        ("supports", {("Alder", EU), ("Alder", "Cost"), ("Birch", "Cost")}),
        ("contradicts", {("Birch", EU)}),
        ("silent", set()),
    ],
)
def test_the_check_only_withholds_and_never_turns_a_mark(team, verdict, counting):
    script(team, verdict)
    entry = team.run()
    for option, row in (key for key in CELLS if key[1] != "Ease"):
        found = cell(entry, option, row)
        if (option, row) in counting:
            assert (found["value"] is not None, found["why"]) == (True, "")
        else:
            assert (found["value"], found["passes"], found["source"]) == (None, None, "unknown")
            assert "check" in found["why"] and option in found["quotation"]["words"]
    assert gate(entry, "requirements")["passed"] == (verdict == "supports")


def test_a_failed_gate_shows_the_passage_and_why_it_does_not_count(team):
    script(team, "silent")
    detail = gate(team.run(), "requirements")["detail"]
    assert "does not settle this. “Alder keeps all data in Frankfurt.” (notes.md:3)" in detail


def test_seats_that_cite_other_passages_share_one_call_and_are_judged_apart(team):
    def cells(seat):
        return {("Alder", EU): ("meets", "Our office is in Lyon")} if seat == "alpha" else {}

    script(team, lambda passage, said: "silent" if "Lyon" in passage else truthfully(passage, said), cells)
    found = cell(team.run(), "Alder", EU)
    assert sorted(len(pairs_of(ask)) for ask in table_checks(team)) == [1, 1, 1, 2]
    assert (found["value"], found["line"]) == ("meets", 3)
    assert [bool(view["why"]) for view in found["views"]] == [True, False, False]


@pytest.mark.parametrize(
    "given",
    [("meets", "keeps all data in Paris and Rome"), ("meets", "keeps data in Virginia"), "meets", "unknown"],
    ids=["not in the file", "another option's", "no quotation", "no answer"],
)
def test_a_mark_that_code_refuses_is_unconfirmed_and_takes_no_check(team, given):
    script(team, cells={("Alder", EU): given})
    entry = team.run()
    assert (gate(entry, "requirements")["actual"], len(table_checks(team))) == ("Alder is unconfirmed", 3)
    assert team.run("--update")["calls"]["live"] == 0


def test_a_fact_that_is_put_in_the_context_is_checked_even_if_the_seats_answer_as_before(team):
    script(team, notes=NOTES.replace("Alder keeps all data in Frankfurt. ", ""), repeat=2)
    assert team.run()["status"] == "failed"
    script(team, repeat=2)
    assert (team.run("--update")["status"], team.bought.count("check")) == ("passed", 8)


def test_a_product_may_quote_each_of_its_numbers(team):
    notes = "Alder costs $20 per user per month.\n\nWe have 45 users.\n"

    def special(ask):
        if ask.kind != "assessment":
            return None
        reply = assessment(ask, {("Alder", "Cost"): ("20 * 45", "$20 per user per month")})
        for entry in reply["figures"]:
            entry["quotations"] = ["We have 45 users", "..."] if entry["option"] == "Alder" else []
        return reply

    script(team, notes=notes)
    team.script(special=special)
    found = cell(team.run(), "Alder", "Cost")
    assert (found["value"], [each["line"] for each in found["more_quotations"]]) == (900, [3])
    ((passage, _),) = pairs_of(*table_checks(team)).values()
    assert "$20 per user" in passage and "45 users" in passage


@pytest.mark.parametrize(
    "entries",
    [
        [{"id": "1", "verdict": "supports"}, {"id": "1", "verdict": "silent"}],
        [{"id": "7", "verdict": "supports"}],
        [{"id": "1", "verdict": "probably supports"}],
        [],
    ],
)
def test_a_reply_with_no_clear_verdict_passes_nothing(team, entries):
    script(team, reply=lambda _: {"checks": entries})
    entry = team.run()
    assert (entry["status"], set(team.bought)) == ("error", {"assessment", "check"})


def test_a_verdict_is_read_as_models_write_it(team):
    def reply(ask):
        (verdict,) = (truthfully(*pair) for pair in pairs_of(ask).values())
        return {"Checks": [{"id": 1, "verdict": verdict.upper()}]}

    script(team, reply=reply)
    assert team.run()["outcome"] == "adopted"


def test_a_check_that_fails_stops_the_debate_before_round_1_and_is_resumed_alone(team):
    script(team, reply=lambda ask: Fault(400) if "Birch" in ask.text and EU in ask.text else None)
    entry = team.run()
    assert (entry["status"], set(team.bought)) == ("error", {"assessment", "check"})
    assert "the moderator" in entry["error"]
    script(team)
    assert team.run()["outcome"] == "adopted"
    assert (len(table_checks(team)), team.bought.count("assessment")) == (1, 0)


def test_another_moderator_checks_again_and_the_votes_are_kept(team):
    script(team)
    team.run()
    script(team, "silent", moderator="ollama/careful")
    assert "the model of the moderator changed" in team.run("--offline")["error"]
    assert team.run("--update")["outcome"] == "needs_review"
    assert set(team.bought) == {"check", "summary"}


@pytest.mark.parametrize("keys", [{}, {"background": NOTES}])
def test_a_spec_with_no_context_has_no_check(team, keys):
    script(team, context=None, **keys)
    assert "7 turns" in team.cli("plan").out
    entry = team.run()
    assert team.bought == ["alpha 1", *["assessment"] * 3, "beta 1", "gamma 1", "summary"]
    assert cell(entry, "Alder", EU)["passes"]


def test_the_checks_run_side_by_side(team):
    script(team, reply=lambda ask: Reply(checks(ask, truthfully), delay=0.3))
    team.run()
    calls = [ask.call for ask in table_checks(team)]
    assert len(calls) == 4 and max(call.started for call in calls) < min(call.ended for call in calls)


def test_with_30000_tokens_of_context_the_checks_add_under_a_tenth(team):
    """The fewest seats and rounds, and the most cells that one call of the assessment holds."""
    options = ["Alder", "Birch", "Cedar"]
    rules = [f"It has feature number {number} from the first day." for number in range(8)]
    padding = " The terms that apply to it are those of the usual order form, as amended last spring." * 4
    said = {
        (option, rule): f"{option} ships feature {rules.index(rule)} today."
        for option in options
        for rule in rules
    }
    notes = "\n\n".join(
        [*(each + padding for each in said.values()), *["The office moves in May. " * 20] * 220]
    )
    cells = {key: ("meets", words) for key, words in said.items()}
    keys = {"options": options, "requirements": rules, "criteria": None, "perspectives": ["alpha", "beta"]}
    script(team, "supports", cells, notes=notes, **keys)
    assert team.run()["status"] == "passed"
    added = sum(len(ask.text) for ask in table_checks(team))
    assert (len(notes) // 4 in range(29_000, 31_000), len(table_checks(team))) == (True, 24)
    assert added <= sum(len(ask.text) for ask in team.asks if ask.kind != "check") / 10


def test_plan_and_max_cost_count_the_checks(team):
    def planned(**keys):
        script(team, **keys)
        return int(re.search(r"(\d+) turns", team.cli("plan").out)[1])

    assert planned() - planned(requirements=None) == 2

    team.settings('prices."ollama/careful" = {input = 0, output = 1}')
    costly = {"moderator": "ollama/careful", "gates": {"quality": 0, "max_cost": 0.01}}
    script(team, reply=lambda ask: Reply(checks(ask, truthfully), output_tokens=4500), **costly)
    entry = team.run()
    assert (entry["status"], gate(entry, "max_cost")["passed"]) == ("error", False)
    assert (team.bought.count("check"), entry["cost"]["total_usd"]) == (2, 0.009)


def test_round_1_sees_each_cells_passage_and_no_mark(team):
    script(team, lambda _, said: "silent" if "Alder" in said and EU in said else truthfully(_, said))
    team.run()
    prompt = next(ask.call.prompt for ask in team.asks if ask.round == 1)
    table = prompt.partition("<points>")[2].partition("</points>")[0]
    assert "The source on Alder: “Alder keeps all data in Frankfurt.”" in table
    assert "The source on Birch: “Birch keeps data in Virginia.”" in table
    assert "Birch: $700 a month." in table and "“Birch costs $700 a month.”" in table
    assert not any(mark in table for mark in ("meets.", "fails", "ruled out", "fair", "unknown"))


def test_round_1_is_not_shown_a_passage_under_the_wrong_option(team):
    script(team, cells={("Alder", EU): ("meets", "keeps data in Virginia")})
    team.run()
    assert all(ask.call.prompt.count("Virginia") == 1 for ask in team.asks if ask.round == 1)


def test_a_release_that_finds_other_passages_makes_no_recording_stale(team, monkeypatch):
    """An earlier judge found no passage for Alder's cells, and one for Birch's that today's does not."""
    found = table_check.claims_to_check

    def only(option):
        return lambda *given: [claim for claim in found(*given) if claim.option == option]

    script(team)
    monkeypatch.setattr(table_check, "claims_to_check", only("Birch"))
    first = team.run()
    monkeypatch.setattr(table_check, "claims_to_check", only("Alder"))
    entry = team.run("--update")
    assert (team.bought, entry["cost"]) == ([], first["cost"])
    assert (cell(entry, "Alder", EU)["passes"], entry["status"]) == (None, "failed")


@pytest.mark.parametrize("flag", ["--offline", "--update"])
def test_recordings_from_before_the_check_keep_their_votes_and_are_judged_by_todays_rules(team, flag):
    """Both passed and were adopted. In one, the seats' quotation for Alder is not in the file."""
    shutil.copytree(EARLIER, team.root, dirs_exist_ok=True)
    entries = team.cli("run", "--json", flag).entries
    assert team.bought == []
    for name, entry in entries.items():
        assert team.cassette(name).read_bytes() == (EARLIER / f"specs/cassettes/{name}.yaml").read_bytes()
        assert entry["decisions"][0]["votes"] == {"alpha": "Alder", "beta": "Alder"}
        assert "code_alone" in [notice["kind"] for notice in entry["notices"]]
        assert "code alone" in team.read(f"exports/{name}/synthesis.md")
    sound, invented = entries["sound"], entries["invented"]
    assert (sound["status"], sound["outcome"]) == ("passed", "adopted")
    assert (invented["status"], invented["outcome"]) == ("failed", "needs_review")
    assert "The quotation is not in the sources." in gate(invented, "requirements")["detail"]
