"""`--accept` keeps a recording through a change, and `--redo` buys one step again."""

import pytest

import debatespec
from tests.support.debaters import usual
from tests.support.standin import Fault
from tests.support.team import TWO_TO_ONE, when

BASE = {"context": ["notes"], "rounds": 1}
SIGNED = {"choice": "In process", "by": "The platform team"}


@pytest.fixture
def recorded(team):
    team.write("specs/notes/facts.md", "Redis csots $310.\n")
    team.write("specs/notes/load.md", "We serve 9,000 reads a second.\n")
    team.spec(**BASE)
    team.script(TWO_TO_ONE)
    team.run()
    return team


def accepted(team):
    return [(each["changes"], each["reason"]) for each in team.state()["accepted_changes"]]


def test_an_accepted_change_is_noted_and_the_next_one_counts_again(recorded):
    recorded.write("specs/notes/facts.md", "Redis costs $310.\n")
    assert '--accept "REASON"' in recorded.run()["error"]
    assert recorded.run("--accept", "A typo")["calls"] == {"live": 0, "replayed": 4}
    assert recorded.run("--check")["status"] == "passed"
    assert recorded.read("specs/cassettes/cache.yaml").count("\n- request:") == 4

    recorded.spec(**BASE, background="New.")
    (recorded.root / "specs/notes/load.md").unlink()
    assert "stale: background changed; notes/load.md was removed." in recorded.run()["error"]
    recorded.run("--accept", "Tidied", "--offline")
    assert recorded.run("--accept", "Nothing has changed")["status"] == "passed"
    assert accepted(recorded) == [
        (["notes/facts.md changed"], "A typo"),
        (["background changed", "notes/load.md was removed"], "Tidied"),
    ]


def test_turns_bought_later_read_the_accepted_text(recorded):
    recorded.write("specs/notes/facts.md", "Redis costs $350.\n")
    recorded.spec(**{**BASE, "rounds": 2})
    assert "--accept" not in recorded.run()["error"]
    assert "--accept Dearer --update` would buy" in recorded.run("--accept", "Dearer")["error"]
    recorded.script(TWO_TO_ONE, when(lambda ask: {**usual(ask), "cost": "It costs $350."}, kind="summary"))
    assert recorded.run("--accept", "Dearer", "--update")["calls"] == {"live": 5, "replayed": 3}
    assert all("$350" in ask.text and "$310" not in ask.text for ask in recorded.asks)
    assert recorded.state()["summary"]["unsourced"] == []
    assert "Redis costs $350." in recorded.cli("plan", "--context").out


def test_another_question_cannot_be_accepted(recorded):
    before = recorded.cassette().read_bytes()
    recorded.write("specs/notes/facts.md", "New.")
    recorded.spec(**BASE, topic="Something else?")
    error = recorded.run("--accept", "Please")["error"]
    assert ("topic changed" in error, "--accept" in error, recorded.cassette().read_bytes()) == (
        True,
        False,
        before,
    )


def test_accepting_clears_a_signed_specs_drift(recorded):
    recorded.spec(**BASE, decided=SIGNED)
    recorded.write("specs/notes/facts.md", "Redis costs $310.\n")
    recorded.run()
    assert recorded.state()["drift"] == ["notes/facts.md changed"]
    assert (recorded.run("--accept", "A typo")["warnings"], recorded.bought) == ([], [])
    recorded.run()
    assert (recorded.state()["drift"], len(accepted(recorded))) == ([], 1)
    recorded.write("specs/notes/more.md", "More.")
    recorded.run()
    assert recorded.state()["drift"] == ["notes/more.md was added"]


@pytest.mark.parametrize("keys", [{}, {"decided": SIGNED}])
def test_a_renamed_file_with_the_same_text_is_no_change(recorded, keys):
    recorded.spec(**BASE, **keys)
    recorded.run()
    (recorded.root / "specs/notes/facts.md").rename(recorded.root / "specs/notes/prices.md")
    entry = recorded.run("--offline")
    assert (entry["status"], entry["warnings"], recorded.state()["drift"]) == ("passed", [], [])


def test_a_second_copy_of_a_file_is_a_change(recorded):
    (recorded.root / "specs/notes/facts.md").rename(recorded.root / "specs/notes/a.md")
    recorded.write("specs/notes/b.md", recorded.read("specs/notes/a.md"))
    assert "stale: notes/b.md was added." in recorded.run()["error"]


@pytest.mark.parametrize("keys", [{}, {"decided": SIGNED}])
def test_redo_buys_the_brief_and_nothing_else(recorded, keys):
    recorded.spec(**BASE, **keys)
    recorded.run()
    recorded.setenv(CI="true")
    for words in ("Second.", "Third."):
        recorded.script(
            special=when(lambda ask, words=words: {**usual(ask), "summary": words}, kind="summary")
        )
        assert (recorded.run("--redo", "summary")["warnings"], recorded.bought) == ([], ["summary"])
        assert (recorded.run()["calls"]["live"], words in recorded.read("exports/cache/synthesis.md")) == (
            0,
            True,
        )


def test_a_redo_that_fails_keeps_the_old_brief(recorded):
    before = recorded.cassette().read_bytes()
    recorded.script(special=when(Fault(500), kind="summary"))
    assert recorded.run("--redo", "summary")["status"] == "error"
    assert (recorded.cassette().read_bytes(), recorded.run()["status"]) == (before, "passed")


def test_redo_never_buys_a_stale_or_missing_debate(recorded):
    recorded.spec(**{**BASE, "rounds": 2})
    assert ("rounds changed" in recorded.run("--redo", "summary")["error"], recorded.bought) == (True, [])
    recorded.cassette().unlink()
    assert ("no cassette" in recorded.run("--redo", "summary")["error"], recorded.bought) == (True, [])


@pytest.mark.parametrize(
    "words",
    [
        ("--accept", " "),
        ("--accept", "Why", "--check"),
        ("--accept", "Why", "--record-mode", "all"),
        ("--redo", "summary", "--offline"),
        ("--redo", "r1"),
    ],
)
def test_flags_that_cannot_go_together_are_refused(team, words):
    team.spec()
    assert (team.cli("run", *words).code, team.bought) == (4, [])


def test_the_api_accepts_redoes_and_names_its_own_cures(recorded):
    recorded.write("specs/notes/facts.md", "Redis costs $310.\n")
    report = debatespec.run("specs/cache.yaml", accept="A typo", redo="summary", write=False)
    assert (report.calls.live, report.accepted_changes[0].reason) == (1, "A typo")
    recorded.spec("long", rounds=9)
    assert "Pass `yes=True`" in debatespec.run("specs/long.yaml").error


def test_a_turn_that_left_the_cassette_is_reported_once(recorded):
    recorded.spec(**BASE, objections=[{"by": "Finance", "text": "The fee doubles."}])
    assert "leaves out 1 paid turn" in " ".join(recorded.run("--update")["warnings"])
    recorded.write("specs/notes/facts.md", "Redis costs $310.\n")
    assert recorded.run("--accept", "A typo")["warnings"] == []


def test_a_signed_specs_line_leads_with_the_sign_off_and_asks_for_no_review(recorded):
    assert "cache  Redis 2/3, needs review at 67%\n" in recorded.cli("run").out
    recorded.spec(**BASE, decided=SIGNED)
    assert "cache  signed off as In process (the debate: Redis 2/3)\n" in recorded.cli("run").out
