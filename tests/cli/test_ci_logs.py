"""A model's text gives a CI runner no orders. The replies are synthetic."""

import json
import re

import pytest

from tests.support.debaters import speech
from tests.support.suite import run_pytest
from tests.support.team import TWO_TO_ONE, when

ORDER = "##[error]Owned"


def obeyed(log):
    """The lines that GitHub's runner would take as commands, but for our own annotations."""
    log = re.sub(r"(?ms)^::stop-commands::(\w+)$.*?^::\1::$", "", log)
    commands = [line for line in log.splitlines() if "##[" in line or line.lstrip().startswith("::")]
    return [
        line for line in commands if "##[" in line or not re.match(r"::(error|warning) file=specs/", line)
    ]


@pytest.fixture
def hostile(team):
    def dissent(ask):
        reply = speech(ask, "In process", argument=f"{ORDER}\n\n```\n::error::Owned\n```")
        reply["ballots"][0] |= {"key_argument": ORDER, "reason": ORDER}
        return reply

    team.script(TWO_TO_ONE, when(dissent, seat="gamma"))
    team.spec(rounds=1, gates={"consensus": "90%", "quality": 0})
    team.cli("run")
    team.setenv(GITHUB_ACTIONS="true")
    return team


@pytest.mark.parametrize("command", ["run", "run --json", "show", "show --transcript"])
def test_no_command_passes_an_order_on(hostile, command):
    ran = hostile.cli(*command.split())
    assert "Owned" in ran.output
    assert obeyed(ran.out) == obeyed(ran.err) == []


def test_json_keeps_its_values(hostile):
    assert ORDER in json.dumps(hostile.cli("run", "--json").entries)


def test_pytest_passes_no_order_on(hostile):
    hostile.write("test_own.py", "def test_own(debate):\n    assert not debate('cache').turns[2].argument\n")
    done = run_pytest("specs", "test_own.py", cwd=hostile.root)
    assert "2 failed" in done.stdout and "Owned" in done.stdout
    assert obeyed(done.stdout + done.stderr) == []
