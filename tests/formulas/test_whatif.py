"""`debatespec whatif`."""

import json

import pytest

from tests.support.price_lists import SPEC, TOTAL, WITH_FACTS, script_seats, write_prices


def files(team):
    return {path: path.read_bytes() for path in team.root.rglob("*") if path.is_file()}


def test_it_shows_the_table_before_and_after_and_neither_calls_nor_writes(team):
    write_prices(team)
    script_seats(team)
    team.spec("desk", base=SPEC, context=["prices.md"])
    team.run()
    write_prices(team, Osprey=(24, 9000))
    before = files(team)
    ran = team.cli("whatif", "desk", "users=400", "osprey.Price=$12")
    assert (ran.code, ran.err, team.asks, files(team)) == (0, "", [], before)
    lines = [" ".join(line.split()) for line in ran.out.splitlines()]
    assert {
        "users: 250 → 400",
        "price $20 $24 → $12",
        f"{TOTAL} $180,000 → $288,000 $225,000 → $181,800",
    } < set(lines)
    assert f"Osprey is now cheaper: $181,800 against $288,000 ({TOTAL})." in lines

    (point,) = json.loads(team.cli("whatif", "specs/desk.yaml", "users=1k", "--json").out)["decisions"]
    figures = [point[when]["comparison"]["Kestrel"]["cells"][TOTAL]["value"] for when in ("before", "after")]
    assert (figures, point["choice"], point["turned"]) == ([180_000, 720_000], "Kestrel", [])


def test_it_needs_no_debate_where_the_team_gave_every_figure(team):
    team.spec("desk", base=WITH_FACTS, matrix={"users": [250, 500]})
    ran = team.cli("whatif", "desk[250]", f"{TOTAL}.at_most=200k", "users=290", "--json")
    assert json.loads(ran.out)["turned"] == [
        f"Kestrel now fails the limit on {TOTAL} (at most $200,000): $208,800"
    ]
    assert "Name one case: desk[250] or desk[500]" in team.cli("whatif", "desk", "users=1").err
    team.spec("desk", base=SPEC)
    assert "each cell that the seats would read is unknown" in team.cli("whatif", "desk", "users=1").err


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        ("usres=400", "Did you mean `users`?"),
        ("price=12", "Each option has its own `price`. Say whose, as in `Osprey.price`."),
        ("Ospray.price=12", "Did you mean `Osprey.price`?"),
        ("users=many", "`many`"),
        ("Osprey.price=€12", "`€12`"),
        ("growth=15", "Write the value with its `%` sign"),
        ("users", "sets nothing"),
    ],
)
def test_a_mistake_names_its_cure(team, assignment, message):
    team.spec("desk", base=WITH_FACTS, inputs=WITH_FACTS["inputs"] | {"growth": "10%"})
    ran = team.cli("whatif", "desk", assignment)
    assert (ran.code, ran.out) == (4, "") and message in ran.err
