"""A person's wording replaces parts of the brief, and nothing else."""

import pytest
import yaml

from tests.support.team import TWO_TO_ONE

TWO_POINTS = [
    {"id": "store", "question": "Which store?", "options": ["Redis", "In process"]},
    {"id": "when", "question": "When?", "options": ["Now", "Later"]},
]
EVERY_PART = {
    "for": "redis",
    "summary": "Our own summary.",
    "situation": "Our own situation.",
    "recommendation": "Our own recommendation.",
    "reasons": ["Our own reason."],
    "conditions": ["Our own condition."],
    "cost": "Our own cost of $1,234.",
    "options": {"in PROCESS": {"pros": "Our own pro.", "cons": ["Our own con."], "why_lost": "Our own why."}},
    "given_up": ["Our own loss."],
    "risks": [{"text": "Our own risk.", "likelihood": "Low", "mitigation": "Our own mitigation."}],
    "open_questions": ["Our own question?"],
    "reopen_if": ["Our own trigger."],
    "actions": [
        {"text": "Our own step.", "owner": "Platform team", "due": "March 3, 2027", "priority": "p0"}
    ],
}


@pytest.fixture
def recorded(team):
    team.script(TWO_TO_ONE)
    team.spec(rounds=1)
    team.run()
    return team


def test_every_part_is_replaced_with_no_call_and_only_the_brief_changes(recorded):
    before = recorded.state()
    recorded.spec(rounds=1, edits=EVERY_PART)
    assert recorded.run()["status"] == "passed"
    after = recorded.state()
    assert recorded.bought == []
    assert [key for key in after if after[key] != before[key]] == ["summary"]
    assert after["summary"]["edited"] == list(EVERY_PART)[1:]
    assert after["summary"]["actions"][0]["due"] == "2027-03-03"
    memo = recorded.read("exports/cache/synthesis.md")
    for words in ("summary", "situation", "reason", "condition", "cost", "why", "risk", "mitigation", "step"):
        assert f"Our own {words}" in memo
    assert "Edited by a person" in memo
    assert "Platform team" in memo
    assert "not in the sources" not in memo


def test_a_part_that_is_not_named_stays_and_an_empty_list_removes_one(recorded):
    before = recorded.state()["summary"]
    assert before["risks"]
    recorded.spec(rounds=1, edits={"for": "Redis", "risks": []})
    recorded.run()
    assert recorded.state()["summary"] == {**before, "risks": [], "edited": ["risks"]}


@pytest.mark.parametrize("key", ["votes", "dissent", "comparison", "choice", "Cells"])
def test_an_edit_cannot_name_a_vote_a_cell_or_the_dissent(recorded, key):
    recorded.spec(rounds=1, edits={"for": "Redis", key: "In process"})
    ran = recorded.cli("run")
    assert ran.code == 4
    assert "never a vote, a cell or the dissent" in ran.output


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"edits": {"for": "In process", "summary": "x"}}, "the panel's choice is Redis"),
        (
            {
                "edits": {"for": "Redis", "summary": "x"},
                "decided": {"choice": "In process", "by": "The team"},
            },
            "the signed choice is In process",
        ),
    ],
)
def test_edits_for_another_choice_fail_and_name_the_cure(recorded, keys, said):
    memo = recorded.read("exports/cache/synthesis.md")
    recorded.spec(rounds=1, xfail=True, **keys)
    entry = recorded.run()
    assert entry["status"] == "error"
    assert said in entry["error"]
    assert "specs/cache.yaml:" in entry["error"]
    assert "Remove `edits`, or reword them" in entry["error"]
    assert recorded.read("exports/cache/synthesis.md") == memo


@pytest.mark.parametrize(
    ("edits", "said"),
    [
        ({"summary": "x"}, "`for` is missing"),
        ({"for": "Redis", "reasons": list("abcd")}, "up to 3 reasons"),
        ({"for": "Redis", "actions": [{"text": "x", "due": "01/02/2027"}]}, "`2027-01-02` or `2027-02-01`"),
        ({"for": "Redis", "actions": [{"text": "x", "depends_on": "A1"}]}, "is not another action"),
        ({"for": "Redis", "options": {"Reddis": {"pros": "x"}}}, "Did you mean `Redis`?"),
        ({"for": "Redis", "options": {"Redis": {"pro": "x"}}}, "Did you mean `pros`?"),
    ],
)
def test_a_slip_is_named_with_its_line(recorded, edits, said):
    recorded.spec(rounds=1, edits=edits)
    ran = recorded.cli("run")
    assert ran.code
    assert said in " ".join(ran.output.split())
    assert "specs/cache.yaml:" in ran.output


@pytest.mark.parametrize(
    "keys",
    [
        {},
        {"options": None, "decisions": TWO_POINTS},
        {"protocol": "duel", "options": None, "perspectives": None, "rounds": None},
    ],
    ids=["one point", "two points", "duel"],
)
def test_the_block_that_show_prints_can_be_pasted_as_it_is(team, keys):
    path = team.spec(**{"rounds": 1, **keys})
    team.run()
    before = team.state()["summary"]
    block = team.cli("show", "--edits").out
    path.write_text(path.read_text("utf-8") + block, "utf-8")
    assert team.run()["status"] == "passed"
    assert team.bought == []
    after = team.state()["summary"]
    assert set(after["edited"]) == set(yaml.safe_load(block)["edits"]) - {"for"}
    assert before is None or {**after, "edited": []} == before
