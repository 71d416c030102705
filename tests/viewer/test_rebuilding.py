"""`view` on debates that were really run, against a stand-in whose replies are SYNTHETIC."""

import re
import sys
from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from debatespec.cli import known_current
from debatespec.recording.billing import analytics
from debatespec.render.viewer.money import bill_of, spending_variables
from debatespec.result.state import read_state
from tests.support import results
from tests.support.rendering import Page


@pytest.fixture
def replayed(monkeypatch):
    """The names of the debates that the last `view` replayed."""
    names, replay = [], known_current.freshness_of

    def noting(debates):
        names[:] = sorted(one.result.name for one in debates)
        return replay(debates)

    monkeypatch.setattr(known_current, "freshness_of", noting)
    return names


def pages(team):
    return {page.parent.name[:-9]: page for page in team.root.glob(".debatespec/viewer/debates/*/index.html")}


def rewritten_by_view(team):
    before = {name: page.stat().st_ino for name, page in pages(team).items()}
    assert team.cli("view").code == 0
    return sorted(name for name, page in pages(team).items() if page.stat().st_ino != before.get(name))


def test_a_second_view_replays_and_writes_only_what_changed(team, replayed):
    team.spec("one")
    team.spec("two")
    team.cli("run", "--yes")
    assert (rewritten_by_view(team), replayed) == (["one", "two"], ["one", "two"])
    assert (rewritten_by_view(team), replayed) == ([], [])
    team.spec("two", title="Renamed")
    team.cli("run")
    assert (rewritten_by_view(team), replayed) == (["two"], ["two"])
    team.spec("three", needs=["one"])
    team.cli("run", "--yes")
    assert rewritten_by_view(team) == ["one", "three"]
    assert "Needed by" in pages(team)["one"].read_text("utf-8")
    team.write("templates/viewer/tabs/state.html.j2", "Ours")
    assert rewritten_by_view(team) == ["one", "three", "two"]


OUT_OF_DATE = "<b>Out of date</b>"
SUCCESSOR = {"topic": "And now?", "protocol": "none", "supersedes": "cache"}


@pytest.mark.parametrize(
    ("change", "shown"),
    [
        (lambda team: team.write("specs/notes/a.md", "It costs $41.\n"), OUT_OF_DATE),
        (lambda team: team.write("specs/notes/deeper/new.md", "It costs more.\n"), OUT_OF_DATE),
        (lambda team: team.cassette().unlink(), OUT_OF_DATE),
        # These still replay, so the page has today's result.
        (lambda team: team.spec(context=["notes"], gates={"decision": "In process"}), ">Failed</span>"),
        (
            lambda team: team.spec("later", SUCCESSOR, decided={"choice": "No cache", "by": "Platform team"}),
            ">Superseded</span>",
        ),
    ],
    ids=["edited context", "new context", "lost cassette", "new gate", "superseded"],
)
def test_a_debate_that_was_current_is_found_out_of_date(team, change, shown):
    team.write("specs/notes/a.md", "It costs $40.\n")
    team.spec(context=["notes"])
    team.run("--yes")
    assert team.cli("view").err == ""
    assert shown not in pages(team)["cache"].read_text("utf-8")
    change(team)
    assert "out of date" in team.cli("view").err
    assert shown in pages(team)["cache"].read_text("utf-8")


def test_a_decision_shows_its_rules_and_the_lines_that_drifted(team):
    team.write("specs/notes.md", "It costs $40.\n")
    rules = [{"forbid": "<memcached>", "why": "One cache is enough."}]
    decided = {"choice": "Redis", "by": "Platform team"}
    team.signed_spec(context=["notes.md"], decided=decided, applies_to=["src/**"], rules=rules)
    team.run()
    team.write("specs/notes.md", "It costs <b>$90</b>.\n")
    assert team.cli("view").code == 0
    cards = dict(
        re.findall(r'(?s)id="(rules|drift)">(.*?)</section>', pages(team)["cache"].read_text("utf-8"))
    )
    rules, drift = (Page(cards[name]).text for name in ("rules", "drift"))
    assert all(words in rules for words in ("in force", "src/**", "<memcached>", "One cache is enough."))
    assert "notes.md:1It costs <b>$90</b>." in drift and "$40" not in drift


def test_a_dropped_case_is_flagged_and_is_not_shared(team):
    team.spec(topic="Where should we cache at {{ load }}?", matrix={"load": ["1x", "10x"]})
    team.cli("run", "--yes")
    dropped = team.read("exports/cache[10x]/state.json")
    team.spec(topic="Where should we cache at {{ load }}?", matrix={"load": ["1x", "2x"]})
    team.cli("run", "--yes")
    team.write("exports/cache[10x]/state.json", dropped)
    team.cli("view")
    assert "no longer exists" in pages(team)["cache-10x"].read_text("utf-8")
    team.cli("view", "--project-only")
    assert sorted(pages(team)) == ["cache-1x", "cache-2x"]
    assert "10x" not in team.read(".debatespec/viewer/index.html")


def test_the_browser_opens_before_the_other_pages_and_the_documents(team, monkeypatch):
    for number in range(14):
        results.store(results.panel(f"cache-{number}", spec=f"{number}.yaml"), team.root)

    def look():
        texts = [page.read_text("utf-8") for page in pages(team).values()]
        documents = list(team.root.glob(".debatespec/viewer/debates/*/*.docx"))
        return [sum(mark in text for text in texts) for mark in ('id="pending"', "being rendered")], documents

    seen = []
    monkeypatch.setattr("webbrowser.open", lambda _: not seen.append(look()))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert team.cli("view", "cache-3", "--render", "0").code == 0
    assert seen == [([2, 1], [])]
    assert look() == ([0, 0], [pages(team)["cache-3"].with_name("cache-3.docx")])


def costs(table):
    return [Decimal(row["cost"][1:].replace(",", "")) for row in (*table["rows"], table["total"])]


def test_cost_by_round_has_the_moderator_and_the_repeats(team):
    team.spec(model="openai/gpt-6.2-sol", repeat=3, rounds=1)
    team.run("--yes")
    result = read_state(team.root / "exports" / "cache" / "state.json")
    table = bill_of(result)["by_step"]
    assert [(row["label"], row["note"]) for row in table["rows"][1:]] == [
        ("Moderator", "Outside the rounds, in all runs"),
        ("The seats' other calls", "2 repeats"),
    ]
    *parts, whole = costs(table)
    assert sum(parts) == whole == round(Decimal(result.cost.total_usd), 4)
    assert min(parts) > 0


@given(st.lists(st.integers(1, 3_000_000), min_size=1, max_size=9))
def test_a_column_adds_up_to_its_total(millionths):
    seats = [results.r.SeatSpend(seat="a", model="m", usd=each / 1e6) for each in millionths]
    result = results.r.Result(name="n", spec="s", status="passed", topic="t", cost={"by_seat": seats})
    *parts, whole = costs(bill_of(result)["by_seat"])
    assert sum(parts) == whole
    assert all(
        abs(part - Decimal(each) / 10**6) < Decimal("0.01")
        for part, each in zip(parts, millionths, strict=True)
    )


def test_an_earlier_month_is_not_shown_as_this_one():
    run = analytics.Run(datetime(2026, 9, 30, tzinfo=UTC), "cache", "Redis?", 1, 10, 2.5, "")
    shown = spending_variables(analytics.Log([run], []), date(2026, 12, 25))
    assert (shown["this_month"]["label"], shown["this_month"]["cost"]) == ("December 2026", "$0.00")
    assert [month["cost"] for month in shown["months"]] == ["$0.00", "$2.50"]
    assert shown["days"][-1]["label"] == "25 December 2026"
