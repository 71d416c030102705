"""The manual's worked example of a kind of turn, run as it is written."""

import re
from dataclasses import replace

from debatespec.debate import LATER_KINDS, PROTOCOLS
from tests.support.command import REPOSITORY


def example(language):
    page = (REPOSITORY / "docs" / "architecture.md").read_text(encoding="utf-8")
    return re.search(rf"```{language}\n([^\n]*premortem.*?)```", page, re.DOTALL)[1]


def test_it_is_estimated_recorded_replayed_and_shown_and_older_recordings_skip_it(team, monkeypatch):
    team.write("templates/prompts/premortem.j2", example("jinja"))
    team.spec(rounds=1)
    assert team.run()["calls"]["live"] == 4

    module, panel = {}, PROTOCOLS["panel"]
    exec(example("python"), module)
    *before, brief = panel.stages
    monkeypatch.setitem(PROTOCOLS, "panel", replace(panel, stages=(*before, module["PREMORTEM"], brief)))
    monkeypatch.setattr("debatespec.recording.replay.context.LATER_KINDS", LATER_KINDS | {"premortem"})
    assert team.run()["calls"] == {"live": 0, "replayed": 4}

    team.cassette().unlink()
    assert re.search(r"\b5 (calls|turns)", team.cli("plan").out)
    assert team.run()["calls"]["live"] == 5
    assert team.run()["calls"] == {"live": 0, "replayed": 5}
    turn = team.state()["turns"][-1]
    assert (turn["kind"], turn["round"]) == ("premortem", 2)
    assert turn["argument"] in team.read("exports/cache/rounds/r002_moderator.md")
