"""`debatespec doctor`, against the synthetic stand-in."""

import json

import pytest

from debatespec.base.errors import SetupError
from debatespec.cli import running
from debatespec.cli.commands.doctor import machine
from tests.support.standin import KEY, Fault, Reply

BALLOT = {"detailed_argument": "It is.", "ballots": [{"point": "main", "choice": "Three"}]}
KEYED = ["claude-sonnet-5-5", "gemini-3.8-flash", "gpt-6.2-sol"]


@pytest.fixture(autouse=True)
def answering(team, monkeypatch):
    team.server.script = lambda call: BALLOT
    monkeypatch.setattr(machine, "load_weasyprint", lambda: None)
    monkeypatch.setattr(machine, "installed_fonts", lambda: {("Liberation Sans", "20-7e")})


def called(team):
    return sorted(call.model for call in team.server.calls)


def test_each_model_gets_one_call_with_a_real_turns_schema(team):
    team.spec(perspectives=["alpha", {"name": "beta", "model": "openrouter/a/b"}])
    team.spec("other")
    ran = team.cli("doctor", "--yes")
    assert (ran.code, called(team)) == (0, ["a/b", *KEYED, "synthetic"]), ran.output
    assert "✓ anthropic/claude-sonnet-5-5: A ballot came from" in ran.out
    assert '[prices."openrouter/a/b"]' in ran.out and "matched by Liberation Sans" in ran.out
    probe = next(call.schema for call in team.server.calls if call.wire == "ollama")
    assert json.loads(team.cli("cost", "--month", "--json").out)["known_usd"] > 0

    team.script()
    team.cli("run", "specs/other.yaml")
    real = json.dumps(team.server.calls[0].schema).replace('"Redis", "In process"', '"Two", "Three"')
    assert json.loads(real) == probe


def test_nothing_is_spent_unasked(team, monkeypatch):
    team.spec()
    ran = team.cli("doctor")
    assert (ran.code, called(team)) == (1, ["synthetic"]) and "Add --yes" in ran.out

    monkeypatch.setattr(running, "has_terminal", lambda: True)
    for answer, models in (("n", ["synthetic"]), ("y", [*KEYED, "synthetic"])):
        monkeypatch.setattr("builtins.input", lambda answer=answer: answer)
        ran = team.cli("doctor")
        assert called(team) == models and "It costs up to $0.03" in ran.err


@pytest.mark.parametrize(
    ("reply", "cure"),
    [
        (Fault(401, f"Bad key {KEY}"), "ANTHROPIC_API_KEY"),
        (Fault(400, "This key requires a workspace id."), "ANTHROPIC_CUSTOM_HEADERS"),
        (Fault(529, "Overloaded"), "Run again later"),
        (Reply("Three, of course."), "ballot is unreadable"),
    ],
)
def test_a_failure_comes_with_its_cure(reply, cure, team):
    team.server.script = lambda call: reply
    ran = team.cli("doctor", "--yes", "--model", "anthropic/claude-sonnet-5-5")
    assert (ran.code, len(team.server.calls)) == (1, 1) and cure in ran.out and KEY not in ran.output


def test_what_is_not_set_up_is_named_and_the_rest_is_still_checked(team, monkeypatch):
    def without_pango():
        raise SetupError("A PDF needs Pango.")

    monkeypatch.setattr(machine, "load_weasyprint", without_pango)
    team.setenv(OPENAI_API_KEY=None)
    team.settings('models = ["openai/gpt-6.2-sol", "ollama/synthetic"]\nbrand.font = "Frutiger"')
    team.write("specs/broken.yaml", "topic: [")
    ran = team.cli("doctor", "--yes")
    assert (ran.code, called(team)) == (1, ["synthetic"])
    for line in (
        "✗ Pango",
        "! Fonts: Frutiger",
        "✗ Specs: specs/broken.yaml",
        "Set OPENAI_API_KEY",
        "✓ ollama/",
    ):
        assert line in ran.out


def test_the_installed_command_with_no_project_and_no_key(team):
    team.without_providers()
    ran = team.installed("doctor")
    assert ran.code == 1 and "✗ Models: None is named" in ran.out and "Pango: " in ran.out and not ran.err


def test_the_examples_model_is_called_only_when_it_is_named_or_changed(team):
    team.cli("init")
    assert (team.cli("doctor", "--yes").code, called(team)) == (0, KEYED)
    team.cli("doctor", "--yes", "specs/job-queue.yaml")
    assert "smollm3:3b" in called(team)
    team.write("specs/job-queue.yaml", team.read("specs/job-queue.yaml").replace("rounds: 1", "rounds: 2"))
    team.cli("doctor", "--yes")
    assert "smollm3:3b" in called(team)
