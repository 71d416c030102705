"""Agent CLIs as seats, played by synthetic executables."""

import pytest

from tests.support.debaters import FILLER
from tests.support.fake_agents import FakeAgents

AGENTS = ("claude", "codex", "gemini")


@pytest.fixture
def agents(team, tmp_path_factory):
    agents = FakeAgents(tmp_path_factory.mktemp("bin"))
    for name in AGENTS:
        agents.install(name, {"argument": FILLER, "ballots": {"main": {"choice": "In process"}}})
    team.setenv(**agents.env())
    team.spec(perspectives=[{"name": name, "model": f"cli/{name}"} for name in AGENTS])
    return agents


def test_a_spec_alone_cannot_enable_a_command(team, agents):
    assert "the settings must enable it" in team.run("--yes", "--record-mode", "all")["error"]
    assert (agents.calls, team.bought) == ([], [])


def test_an_agent_that_may_bill_a_stored_key_is_counted_and_capped(team, agents):
    team.without_providers()
    team.settings('commands = ["claude"]')
    team.spec(model="cli/claude", gates={"max_cost": 0.05})
    entry = team.run()
    assert (entry["status"], agents.calls) == ("failed", [])
    assert "commands.claude.subscription" in entry["gates"][0]["detail"]

    team.spec(model="cli/claude/claude-sonnet-5-5", gates={"max_cost": 0.5})
    entry = team.run()
    assert "Stopped at the max_cost" in entry["error"]
    assert entry["cost"]["total_usd"] == pytest.approx(0.4 * len(agents.calls)) and agents.calls


def test_a_replay_starts_no_program(team, agents):
    team.settings("\n".join(f"commands.{name}.subscription = true" for name in AGENTS))
    live = team.run()
    assert (live["decisions"][0]["choice"], live["cost"]["total_usd"]) == ("In process", 0)
    assert sorted(call["name"] for call in agents.calls) == list(AGENTS)
    assert "Fake agent" not in team.read("specs/cassettes/cache.yaml")
    for settings in ('commands = ["claude", "codex", "gemini"]', ""):
        team.settings(settings)
        assert team.run("--update")["decisions"] == live["decisions"]
    assert len(agents.calls) == 3
