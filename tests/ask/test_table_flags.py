"""`ask` with requirements and criteria, against synthetic providers."""

import json

import pytest

COST = "{name: Cost, unit: $ a month, at_most: 100}"
RULE = "It is safe, and quiet."


def compared(done):
    (decision,) = json.loads(done.stdout)["specs"][0]["decisions"]
    return decision["comparison"]


def test_flags_make_a_table_that_a_follow_up_keeps_and_adds_to(ask):
    redis = f"{{name: Redis, description: A store, facts: {{Cost: $40, '{RULE}': yes}}}}"
    flags = ["--options", redis, "--options", "Memcached", "--requirement", RULE, "--criterion", COST]
    first = ask("Which cache?", "--quick", "--json", *flags)
    assert first.returncode == 0, first.output
    assert compared(first)["Memcached"]["unconfirmed"] == [RULE, "Cost"]

    second = ask("--from", "latest", "Prices rose", "--json", "--criteria", "Ease, Speed")
    cells = compared(second)["Redis"]["cells"]
    assert [*cells] == [RULE, "Cost", "Ease", "Speed"]
    assert (cells["Cost"]["value"], cells["Cost"]["source"], cells["Cost"]["passes"]) == (40, "facts", True)

    third = ask("--from", "latest", "We must save", "--json", "--criterion", COST.replace("100", "30"))
    assert (third.returncode, compared(third)["Redis"]["ruled_out_by"]) == (1, ["Cost"])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--criterion", "{name: Cost, at_most: 5}"], "--criterion: `at_most` is for a figure"),
        (["--criterion", "{name: Cost, unit: [}"], "--criterion: `{name: Cost, unit: [}` cannot be read"),
        (["--options", "A", "--options", "{name: B, facts: {Cost: 1}}"], "Add it with --criterion"),
        (["--protocol", "duel", "--requirement", RULE], "--requirement: `requirements` has no meaning"),
    ],
)
def test_a_mistake_names_its_flag_and_calls_nothing(ask, server, flags, message):
    done = ask("Which cache?", *flags)
    assert (done.returncode, server.calls) == (4, [])
    assert message in done.stderr
