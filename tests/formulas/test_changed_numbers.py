"""A recording stands while its findings do."""

import json

import pytest

from tests.support.debaters import brief, speech
from tests.support.price_lists import SPEC, TOTAL, WITH_FACTS, script_seats, totals, workbook, write_prices
from tests.support.suite import commit, pytest_here
from tests.support.team import gate

SIGNED = {"choice": "Kestrel", "by": "The support team"}
IN_EU = "Data stays in the EU."


def recorded(team, suffix="md", **keys):
    write_prices(team, suffix)
    script_seats(team, suffix)
    team.spec(base=SPEC, context=[f"prices.{suffix}"], **keys)
    entry = team.run()
    assert (entry["status"], totals(entry)) == ("passed", {"Kestrel": 180_000, "Osprey": 234_000})
    team.without_providers()
    return entry


def with_facts(kestrel=(), osprey=(), limit=None, **keys):
    options = [
        {**option, "facts": option["facts"] | dict(facts)}
        for option, facts in zip(WITH_FACTS["options"], (kestrel, osprey), strict=True)
    ]
    criteria = [WITH_FACTS["criteria"][0] | ({"at_most": limit} if limit else {})]
    return WITH_FACTS | {"options": options, "criteria": criteria, **keys}


@pytest.mark.parametrize("suffix", ["md", "csv", "xlsx"])
def test_one_price_changes_and_exactly_the_decision_that_it_reverses_stops_passing(team, suffix, tmp_path):
    write_prices(team, suffix)
    script_seats(team, suffix)
    sizes = {"branch": 10, "region": 100, "company": 1000}
    for name, users in sizes.items():
        team.spec(name, base=SPEC, context=[f"prices.{suffix}"], inputs=SPEC["inputs"] | {"users": users})
    assert team.cli("run", "--yes").code == 0
    commit(team.root)

    write_prices(team, suffix, Osprey=(18.5, 9000))
    team.without_providers()
    team.setenv(GITHUB_ACTIONS="true", GITHUB_STEP_SUMMARY=str(tmp_path / "summary.md"))
    ran = team.cli("run", "--json")
    reversal = f"Osprey is now cheaper: $675,000 against $720,000 ({TOTAL})"
    statuses = {name: entry["status"] for name, entry in ran.entries.items()}
    assert (ran.code, team.asks, statuses) == (
        1,
        [],
        {"branch": "passed", "region": "passed", "company": "error"},
    )
    assert f"is stale: {reversal}; prices.{suffix} changed." in ran.entries["company"]["error"]
    for name in ("branch", "region"):
        assert totals(ran.entries[name])["Osprey"] == 9000 + 36 * sizes[name] * 18.5
        price = ran.entries[name]["decisions"][0]["comparison"]["Osprey"]["cells"]["price"]
        assert "18.5" in price["quotation"]["words"]
        assert "price for Osprey: $25 → $18.50" in team.read(f"exports/{name}/synthesis.md").replace("\\", "")
        assert "18.5" in team.read(f"exports/{name}/context.md")
    for text in (team.cli("diff").out, (tmp_path / "summary.md").read_text()):
        first = text.replace("\\", "").split("\n\n")[1]
        assert "company" in first and reversal in first


def test_ten_small_changes_add_up_to_a_reversal(team):
    recorded(team)
    statuses = []
    for step in range(1, 11):
        write_prices(team, Kestrel=(round(20 + 0.62 * step, 2), 0))
        statuses.append((entry := team.run())["status"])
    assert statuses == ["passed"] * 9 + ["error"]
    assert entry["turned"] == [f"Osprey is now cheaper: $234,000 against $235,800 ({TOTAL})"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("costs $25 per", "costs from $24 per"),
        ("costs $25 per", "costs $24-$30 per"),
        ("costs $25 per", "costs €25 per"),
        ("costs $25 per", "costs $25k per"),
        ("$25 per user per month", "$26 per user per year"),
        ("costs $25 per user per month.", "costs $26 per user per month. It is new."),
        ("Osprey costs $25", "# In thousands\n\nOsprey costs $26"),
        ("$9,000", "$9.500"),  # nine and a half, or a slip for 9,500?
    ],
)
def test_a_number_whose_sentence_changed_too_is_an_ordinary_edit(team, before, after):
    recorded(team)
    team.write("specs/prices.md", team.read("specs/prices.md").replace(before, after))
    entry = team.run()
    assert (entry["status"], entry["turned"]) == ("error", [])
    assert "is stale: prices.md changed." in entry["error"]


def test_a_number_that_nobody_cited_or_that_bears_a_mark_is_an_ordinary_edit(team):
    text = write_prices(team).read_text() + "\n\nWe have 12 agents.\n"
    team.write("specs/prices.md", text)
    script_seats(
        team, others={("Kestrel", "It is affordable."): ("meets", "Kestrel costs $20 per user per month.")}
    )
    team.spec(base=SPEC, context=["prices.md"], requirements=["It is affordable."])
    assert team.run()["status"] == "passed"
    statuses = {}
    for before, after in (("12 agents", "13 agents"), ("$20", "$19"), ("$25", "$26")):
        team.write("specs/prices.md", text.replace(before, after))
        statuses[before] = team.run("--offline")["status"]
    assert statuses == {"12 agents": "error", "$20": "error", "$25": "passed"}


@pytest.mark.parametrize("is_read_too", [False, True])
def test_an_input_follows_its_cell(team, is_read_too):
    def run(users):
        (team.root / "specs/plan.xlsx").write_bytes(workbook({"Plan": [["Year", "Users"], [2027, users]]}))
        return team.run()

    inputs = WITH_FACTS["inputs"] | {"users": "plan.xlsx#Plan!B2"}
    team.spec(base=WITH_FACTS, inputs=inputs, context=["plan.xlsx"] if is_read_too else None)
    assert run(250)["decisions"][0]["break_even"][0]["at"] is not None
    commit(team.root)
    team.without_providers()
    assert totals(run(300)) == {"Kestrel": 216_000, "Osprey": 216_000}
    assert run(400)["turned"] == [f"Osprey is now cheaper: $259,200 against $288,000 ({TOTAL})"]
    assert "| Input users | 250 | 400 |" in team.cli("diff").out


@pytest.mark.parametrize(
    ("debated", "today", "turned"),
    [
        ({}, {"kestrel": {"price": {"formula": "if(users > 200, 21, 25)"}}}, None),
        ({"limit": 200_000}, {"limit": 190_000}, None),
        ({}, {"limit": 190_000}, None),
        ({"limit": 200_000}, {"limit": 170_000}, "Kestrel now fails the limit on"),
        ({"limit": 190_000}, {"limit": 200_000}, "Osprey now meets the limit on"),
        ({"limit": 190_000}, {}, "Osprey is no longer ruled out"),
        # Kestrel was chosen at $225,000, though it trailed. A tenth of that is $2.50 a user.
        ({"kestrel": {"price": 25}}, {"kestrel": {"price": 27.5}}, None),
        ({"kestrel": {"price": 25}}, {"kestrel": {"price": 27.51}}, "Kestrel now trails Osprey further"),
        ({"requirements": [IN_EU]}, {"requirements": [IN_EU], "kestrel": {IN_EU: "yes"}}, None),
        (
            {"requirements": [IN_EU]},
            {"requirements": [IN_EU], "kestrel": {IN_EU: "no"}},
            "Kestrel now fails “Data",
        ),
        (
            {"requirements": [IN_EU]},
            {"requirements": [IN_EU], "osprey": {IN_EU: "yes"}},
            "Osprey now meets “Data",
        ),
    ],
    ids=lambda each: str(each)[-28:],
)
def test_facts_and_limits_stand_unless_they_go_against_the_choice(team, debated, today, turned):
    team.spec(base=with_facts(**debated))
    team.run()
    team.spec(base=with_facts(**today))
    entry = team.run()
    assert (team.asks, entry["status"]) == ([], "error" if turned else "passed")
    assert turned is None or entry["turned"][0].startswith(turned)
    assert turned or entry["decisions"][0]["changed_figures"]


def test_another_formula_or_a_cell_to_read_is_a_new_question(team):
    team.spec(base=WITH_FACTS)
    team.run()
    team.spec(
        base=WITH_FACTS, criteria=[WITH_FACTS["criteria"][0] | {"formula": "setup + 35 * users * price"}]
    )
    assert f"formula of the criterion '{TOTAL}' changed" in team.run()["error"]
    team.spec(base=WITH_FACTS, options=[WITH_FACTS["options"][0], {"name": "Osprey", "facts": {"price": 12}}])
    assert "the fact 'setup' of Osprey was removed" in team.run()["error"]


def test_a_signed_decision_stays_accepted_drifts_or_fails(team):
    recorded(team)
    team.spec(base=SPEC, context=["prices.md"], decided=SIGNED)

    def standing(*words, **prices):
        write_prices(team, **prices)
        entry = team.run(*words)
        return entry["standing"], entry["status"], entry["drift"][:1]

    reversal = f"Osprey is now cheaper: $144,000 against $180,000 ({TOTAL})"
    assert standing(Kestrel=(22, 0)) == ("accepted", "passed", [])
    assert standing(Kestrel=(22.5, 0)) == (
        "drifted",
        "passed",
        [f"{TOTAL} for Kestrel went from $180,000 to $202,500"],
    )
    assert standing(Osprey=(15, 9000)) == ("drifted", "failed", [reversal])
    assert gate(team.run(), "findings")["actual"] == reversal
    tests = pytest_here("specs", "-q", cwd=team.root)
    assert tests.returncode == 1 and "FAILED specs/cache.yaml::findings" in tests.output
    # Another edit to the file does not hide the reversal.
    team.write("specs/prices.md", "These are quotes.\n\n" + team.read("specs/prices.md"))
    assert team.run()["turned"] == [reversal]

    # From here on, changes add up from what was accepted: a tenth of $180,000 is $2 a user.
    assert standing("--accept", "We have moved in.", Osprey=(15, 9000)) == ("accepted", "passed", [])
    assert totals(team.run())["Osprey"] == 144_000
    assert standing(Osprey=(13, 9000))[:2] == ("accepted", "passed")
    assert standing(Osprey=(12.9, 9000))[:2] == ("drifted", "failed")
    assert standing()[:2] == ("accepted", "passed")


def test_a_figure_whose_words_changed_keeps_its_last_value_and_says_so(team):
    recorded(team)
    team.spec(base=SPEC, context=["prices.md"], decided=SIGNED)
    write_prices(team, Osprey=(15, 9000))
    team.run("--accept", "We have moved in.")
    team.write("specs/prices.md", team.read("specs/prices.md").replace("costs $15", "costs from $9"))
    entry = team.run()
    assert (entry["standing"], entry["turned"], totals(entry)["Osprey"]) == ("drifted", [], 144_000)
    (notice,) = (each["text"] for each in entry["notices"] if each["kind"] == "reworded")
    assert notice.startswith("The words behind price for Osprey ($15) have changed")


def test_a_loosened_limit_is_drift_and_an_ended_decision_stays_as_it_was(team):
    team.spec(base=with_facts(limit=200_000))
    team.run()
    team.spec(base=with_facts(limit=250_000, decided=SIGNED))
    entry = team.run()
    assert (entry["standing"], entry["status"]) == ("drifted", "passed") and "loosened" in entry["drift"][0]
    team.spec(base=with_facts(osprey={"price": 1}, limit=200_000, decided=SIGNED | {"status": "deprecated"}))
    entry = team.run()
    assert (entry["status"], totals(entry)["Osprey"]) == ("passed", 194_400)


def test_an_accepted_input_is_kept_and_a_reversed_one_can_be_debated_anew(team):
    def run(users, *words):
        team.spec(base=WITH_FACTS, inputs=WITH_FACTS["inputs"] | {"users": users})
        return team.run(*words)

    run(250)
    assert "--accept" in run(400)["error"]
    entry = run(400, "--accept", "The gap is small.")
    assert (entry["status"], entry["outcome"], team.asks) == ("passed", "needs_review", [])
    assert (run(410, "--update")["status"], team.asks) == ("passed", [])
    script_seats(team, choice="Osprey")
    entry = run(900, "--update")
    assert (entry["decisions"][0]["choice"], entry["decisions"][0]["changed_figures"]) == ("Osprey", [])
    assert "86,400 + 36 × 900 × $12 = $475,200" in next(ask.text for ask in team.asks if ask.kind == "turn")


def test_statements_that_cite_an_old_figure_are_dropped(team):
    kept, old = (
        "Kestrel may raise its $20 price.",
        ["Osprey may not hold $25.", "The $54k saving may shrink."],
    )

    def special(ask):
        if ask.kind == "summary":
            return brief(ask) | {
                "open_questions": [kept, *old],
                "conditions": ["Osprey stays near $234,000."],
            }
        return speech(ask, "Kestrel", "Osprey may not hold $25, I fear. " * 9) if ask.kind == "turn" else None

    write_prices(team)
    script_seats(team, special=special)
    team.spec(base=SPEC, context=["prices.md"])
    team.run()
    write_prices(team, Osprey=(24, 9000))
    assert team.run()["status"] == "passed"
    memo = team.read("exports/cache/synthesis.md").replace("\\", "")
    assert kept in memo and not any(text in memo for text in (*old, "stays near"))
    assert "Osprey may not hold" in team.read("exports/cache/transcript.md")
    assert (
        json.loads(team.read("exports/cache/state.json"))["decisions"][0]["changed_figures"][0]["before"]
        == 25
    )
