"""Options side by side: the seats read, and code compares. All replies here are synthetic."""

import json

import pytest

from tests.support.debaters import assessment, checks
from tests.support.standin import Reply
from tests.support.suite import commit, git
from tests.support.team import PANEL, SEATS, TWO_TO_ONE, gate, when

NOTES = """\
# Caches
Redis takes 1.2 ms a lookup, and costs $20 a month for each of our 3 nodes. It expires at once.
In process takes 0.05 ms a lookup, and costs $150 a month. It expires at once.
"""
FRESH = "A price is never stale."
TIME = {"name": "Lookup time", "unit": "ms", "at_most": 0.3}
COST = {"name": "Cost", "unit": "$ a month", "better": "lower"}
TABLE = {**PANEL, "context": ["notes.md"], "requirements": [FRESH], "criteria": [TIME, COST, "Ease"]}
CELLS = {
    ("Redis", FRESH): ("meets", "It expires at once."),
    ("In process", FRESH): ("meets", "It expires at once."),
    ("Redis", "Lookup time"): ("1.2", "Redis takes 1.2 ms"),
    ("In process", "Lookup time"): "0.05 ms",
    ("Redis", "Cost"): "20 * 3",
    ("In process", "Cost"): "$150",
    ("Redis", "Ease"): "weak",
    ("In process", "Ease"): "strong",
}


def script(team, choice="In process", cells=None, **by_seat):
    """Each seat fills in CELLS, as changed for all by `cells` and for itself by `by_seat`."""

    def fill(ask):
        own = by_seat.get(ask.seat, {})
        return assessment(ask, CELLS | (cells or {}) | own) if isinstance(own, dict) else own

    def agree(_, statement):
        is_denied = (
            "Redis" in statement and FRESH in statement and "fails" in (cells or {}).get(("Redis", FRESH), ())
        )
        return "contradicts" if is_denied else "supports"

    def special(ask):
        return fill(ask) if ask.kind == "assessment" else checks(ask, agree) if ask.kind == "check" else None

    team.write("specs/notes.md", NOTES)
    team.script(choice if isinstance(choice, dict) else lambda _: choice, special)


def comparison(entry):
    return entry["decisions"][0]["comparison"]


def notices(entry):
    return {notice["kind"]: notice["text"] for notice in entry["notices"] if notice["kind"] != "one_model"}


def prompts(team, **facts):
    return [ask.call.prompt for ask in team.asks if all(getattr(ask, k) == v for k, v in facts.items())]


def test_code_multiplies_applies_the_limits_and_gives_the_line(team):
    script(team)
    team.spec(base=TABLE)
    entry = team.run()
    redis, in_process = comparison(entry).values()
    assert (redis["ruled_out_by"], redis["unconfirmed"]) == (["Lookup time"], [])
    assert (in_process["ruled_out_by"], in_process["unconfirmed"]) == ([], [])
    cost = redis["cells"]["Cost"]
    assert (cost["value"], cost["source"], cost["file"], cost["line"]) == (60, "sources", "notes.md", 2)
    assert (redis["cells"]["Ease"]["value"], redis["cells"]["Ease"]["source"]) == ("weak", "seats")
    assert (entry["status"], entry["outcome"], notices(entry)) == ("passed", "adopted", {})
    assert gate(entry, "requirements")["passed"]
    assert "$60" in team.read("exports/cache/synthesis.md")

    team.without_providers()
    assert comparison(team.run("--offline")) == comparison(entry)


def test_a_choice_that_is_ruled_out_stands_but_is_not_adopted(team):
    script(team, "Redis")
    team.spec(base=TABLE)
    entry = team.run()
    assert (entry["decisions"][0]["choice"], entry["consensus"]) == ("Redis", 1)
    assert (entry["status"], entry["outcome"]) == ("failed", "needs_review")
    assert "1.2 ms" in notices(entry)["ruled_out"]
    assert gate(entry, "requirements")["actual"] == "Redis is ruled out"
    assert "Ruled out" in team.read("exports/cache/synthesis.md")[:1500]

    team.spec(base=TABLE, gates={"requirements": False})
    entry = team.run("--offline")
    assert (entry["status"], entry["outcome"]) == ("passed", "needs_review")


@pytest.mark.parametrize(
    ("row", "alpha", "beta", "source"),
    [
        (FRESH, "fails", "unknown", "disputed"),
        (FRESH, "unknown", "perhaps", "unknown"),
        ("Lookup time", "0.07", "0.07", "not in the sources"),
        ("Lookup time", "0.07", "quick", "disputed"),
    ],
)
def test_a_choice_that_is_unconfirmed_is_not_adopted(team, row, alpha, beta, source):
    script(team, alpha={("In process", row): alpha}, beta={("In process", row): beta})
    team.spec(base=TABLE)
    entry = team.run()
    found = comparison(entry)["In process"]
    assert (found["unconfirmed"], found["cells"][row]["source"]) == ([row], source)
    assert (entry["status"], entry["outcome"], next(iter(notices(entry)))) == (
        "failed",
        "needs_review",
        "unconfirmed",
    )
    assert "facts: {" in gate(entry, "requirements")["detail"]


def test_a_beaten_choice_is_pointed_out_and_not_adopted(team):
    script(team, cells={("Redis", "Ease"): "strong"})
    team.spec(base=TABLE, requirements=None, criteria=[COST, "Ease"])
    entry = team.run()
    assert (entry["status"], entry["outcome"]) == ("passed", "needs_review")
    assert notices(entry)["beaten"].startswith("In process is beaten by Redis")
    assert "requirements" not in [each["name"] for each in entry["gates"]]


def test_the_teams_facts_beat_the_seats_and_are_not_asked_for(team):
    script(team, "Redis")
    redis = {"name": "Redis", "description": "A shared store.", "facts": {"lookup time": "200 µs"}}
    team.spec(base=TABLE, options=[redis, "In process"])
    entry = team.run()
    cell = comparison(entry)["Redis"]["cells"]["Lookup time"]
    assert (cell["value"], cell["source"], entry["outcome"]) == (0.2, "facts", "adopted")
    assert entry["decisions"][0]["options"] == ["Redis", "In process"]
    assert not any('"Redis","criterion":"Lookup time"' in each for each in prompts(team, kind="assessment"))
    assert all("A shared store." in ask.call.prompt for ask in team.asks if ask.kind != "check")


def test_round_1_sees_checked_figures_and_later_rounds_the_seats_views(team):
    script(
        team,
        TWO_TO_ONE,
        cells={("In process", "Cost"): "777", ("Redis", FRESH): ("fails", "It expires at once.")},
    )
    team.spec(base=TABLE, rounds=2)
    team.run()
    first, second = prompts(team, round=1), prompts(team, round=2)
    assert len(first) == len(second) == 3
    for prompt in first:
        table = prompt.partition("<points>")[2]
        assert FRESH in table and "$60 a month" in table and "Redis is ruled out, by: Lookup time\n" in table
        assert not any(opinion in table for opinion in ("fails", "weak", "strong", "777"))
    for prompt in (*second, *prompts(team, kind="summary")):
        assert "nobody has checked" in prompt and "Redis: fails" in prompt
        assert "$777 a month (not in the sources)" in prompt


def test_seats_assess_blind_in_different_orders_with_one_schema(team):
    script(team)
    team.spec(base=TABLE)
    team.run()
    asks = {ask.seat: ask for ask in team.asks if ask.kind == "assessment"}
    assert [assessment(asks[seat])["figures"][0]["option"] for seat in SEATS] == [
        "Redis",
        "In process",
        "Redis",
    ]
    assert len({(json.dumps(ask.call.schema), ask.call.shared) for ask in asks.values()}) == 1
    assert not any("0.3" in ask.call.prompt for ask in asks.values())


def test_a_seat_that_fails_to_assess_still_counts_and_still_votes(team):
    script(team, alpha=Reply("I would rather not."), beta={("In process", FRESH): "unknown"})
    team.spec(base=TABLE)
    entry = team.run()
    assert comparison(entry)["In process"]["unconfirmed"] == [FRESH]
    assert comparison(entry)["Redis"]["ruled_out_by"] == ["Lookup time"]
    assert "seat 'alpha'" in notices(entry)["no_assessment"]
    assert entry["decisions"][0]["votes"]["alpha"] == "In process"


def test_a_cell_given_twice_with_two_values_is_unknown(team):
    def twice(ask):
        reply = assessment(ask, CELLS)
        reply["requirements"] += [{**each, "value": "fails"} for each in reply["requirements"]]
        return reply

    script(team)
    team.script(special=when(twice, kind="assessment"))
    team.spec(base=TABLE)
    assert comparison(team.run())["In process"]["unconfirmed"] == [FRESH]


def test_a_person_in_a_seat_is_not_asked_and_not_counted(team):
    script(team)
    team.write("specs/me.md", "I have thought about it.\n\nVote: In process\n")
    team.spec(base=TABLE, rounds=1, perspectives=["alpha", {"name": "me", "turns": ["me.md"]}])
    assert team.run()["outcome"] == "adopted"
    assert len(prompts(team, kind="assessment")) == 1


def test_a_write_in_is_unconfirmed_since_nobody_assessed_it(team):
    script(team, {seat: ["other", "Redis behind a local cache"] for seat in SEATS})
    team.spec(base=TABLE, rounds=1)
    entry = team.run()
    assert comparison(entry)["Redis behind a local cache"]["unconfirmed"] == [FRESH, "Lookup time"]
    assert (entry["outcome"], gate(entry, "requirements")["passed"]) == ("needs_review", False)


def test_a_point_has_its_own_rows_or_else_the_top_level_ones(team):
    script(team, None)
    points = [
        {"id": "store", "question": "Which store?", "options": ["Redis", "In process"]},
        {
            "id": "expiry",
            "question": "When?",
            "options": ["Hourly", "Daily"],
            "requirements": [],
            "criteria": "Load",
        },
    ]
    team.spec(base=TABLE, options=None, decisions=points)
    store, expiry = (each["comparison"] for each in team.run()["decisions"])
    assert [*store["Redis"]["cells"]] == [FRESH, "Lookup time", "Cost", "Ease"]
    assert [*expiry["Daily"]["cells"]] == ["Load"]


@pytest.mark.parametrize("keys", [{"options": None}, {"protocol": "negotiation", "perspectives": None}])
def test_negotiations_and_found_points_are_compared_too(team, keys):
    script(team, "Redis")
    team.spec(base=TABLE, **keys)
    entry = team.run()
    assert (comparison(entry)["Redis"]["ruled_out_by"], entry["outcome"]) == (["Lookup time"], "needs_review")


def test_names_with_quotation_marks_reach_the_schema_without_them(team):
    option, row = 'The 27" one', 'It is "quiet".'
    team.script(lambda _: option, when(lambda ask: assessment(ask, lambda *_: "meets"), kind="assessment"))
    team.spec(options=[option, "Another"], requirements=[row])
    entry = team.run()
    assert comparison(entry)[option]["cells"][row]["value"] == "meets"
    assert not any('\\"' in json.dumps(ask.call.schema) for ask in team.asks)


# The stand-in's brief quotes nothing, so its eight checks are planned and not bought.
@pytest.mark.parametrize(("base", "planned", "calls"), [(PANEL, 10, 10), (TABLE, 27, 19)])
def test_a_small_table_takes_a_call_a_seat_and_a_check_a_cell_and_plan_knows_it(team, base, planned, calls):
    script(team, TWO_TO_ONE)
    team.spec(base=base, gates={"quality": 0})
    assert f"{planned} turns" in team.cli("plan").out
    team.run()
    assert len(team.asks) == calls


def test_the_largest_table_is_asked_for_in_parts_that_fit_a_small_models_cap(team):
    options = [f"Managed queue service number {number}" for number in range(12)]
    rules = [
        f"Rule {number}: an invoice job is queued in the same transaction as its order."
        for number in range(8)
    ]
    figures = [{"name": f"Running cost {number}", "unit": "$ a month", "at_most": 100} for number in range(8)]
    quotation, sizes = NOTES.splitlines()[1], []

    def fill(ask):
        reply = assessment(ask, lambda _, row: ("meets" if row in rules else "20 * 3", quotation))
        sizes.append(len(json.dumps(reply, indent=2)) // 3)
        return reply

    script(team)
    team.script(special=when(fill, kind="assessment"))
    team.spec(base=TABLE, options=options, requirements=rules, criteria=figures, rounds=1)
    entry = team.run()
    cells = [cell for option in comparison(entry).values() for cell in option["cells"].values()]
    assert (len(cells), all(cell["passes"] for cell in cells), entry["status"]) == (192, True, "passed")
    assert len(sizes) == 8 * 3 and max(sizes) < 4000


def test_the_verified_quotes_gate_reads_the_cells_too(team):
    script(team, cells={("Redis", "Ease"): ("weak", "Redis is hard to run")})
    team.spec(base=TABLE, gates={"verified_quotes": True})
    assert gate(team.run(), "verified_quotes")["actual"] == "9 of 12 quotations found"


def test_diff_shows_the_cells_that_moved_and_the_keys_that_changed(team):
    script(team)
    team.spec(base=TABLE)
    team.run()
    git(team.root, "init", "-q")
    commit(team.root)
    script(team, "Redis", {("Redis", "Cost"): "75"})
    team.spec(base=TABLE | described(facts={"Ease": "fair"}), criteria=[TIME | {"at_most": 2}, COST, "Ease"])
    before_recording = team.cli("diff").out
    assert "| Cell |" not in before_recording and "| Fact on Redis: Ease | — | fair |" in before_recording
    team.run("--update")
    output = team.cli("diff").out
    assert output.partition("| Cell | Before | After |\n|---|---|---|\n")[2].partition("\n\n")[0].split(
        "\n"
    ) == [
        "| Redis: Lookup time | 1.2 ms, past the limit | 1.2 ms |",
        "| Redis: Cost | \\$60 a month | \\$75 a month, not in the sources |",
        "| Redis: Ease | weak | fair, given by the team |",
    ]
    assert "| Criterion Lookup time | at most 0.3 ms, lower is better | at most 2 ms, lower" in output


def described(**keys):
    return {
        "options": [{"name": "Redis", "description": "A store.", "facts": {"Cost": 60}, **keys}, "In process"]
    }


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (described(description="A shared store."), "the description of Redis changed"),
        (described(facts={"Cost": 60, "Lookup time": 0.01}), "Redis now"),
        (described(facts={"Cost": 1400}), None),  # Redis is ruled out, so its cost turns nothing
        (described(facts={}), "the fact 'Cost' of Redis was removed"),
        (
            {"criteria": [TIME | {"at_most": 2}, COST, "Ease"]},
            "at_most of the criterion 'Lookup time' changed from 0.3 to 2",
        ),
        ({"criteria": [TIME, COST]}, "the criterion 'Ease' was removed"),
        ({"criteria": [COST, TIME, "Ease"]}, "the order of the requirements and criteria changed"),
        ({"requirements": [FRESH, "It is quiet."]}, "the requirement 'It is quiet.' was added"),
        (described(facts={"cost": "$720 a year"}), None),
    ],
)
def test_an_edit_to_the_table_is_stale_and_says_which(team, edit, cause):
    script(team)
    team.spec(base=TABLE | described())
    team.run()
    team.spec(base=TABLE | described() | edit)
    entry = team.run("--offline")
    assert cause in entry["error"] if cause else entry["status"] == "passed"


def test_a_fact_may_be_a_range_and_is_never_arithmetic(team):
    script(team)
    team.spec(base=TABLE | described(facts={"Cost": "80-400"}))
    assert comparison(team.run())["Redis"]["cells"]["Cost"]["range"] == [80, 400]
    assert team.run("--offline")["status"] == "passed"
