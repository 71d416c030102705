"""What a release stored opens whole in every later one. The samples are synthetic, and are never edited."""

import json
import shutil
from pathlib import Path

import pytest

import debatespec
from debatespec.recording.store.records import CASSETTE_VERSION
from debatespec.result import STATE_VERSION
from debatespec.result.state import read_state
from tests.support.command import debatespec as command

HERE = Path(__file__).parent
VERSIONS = sorted(HERE.glob("v[0-9]*"))


def holds(now, then):
    """Whether all of `then` is in `now`, which may have gained keys."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(
            key in now and holds(now[key], value) for key, value in then.items()
        )
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return now == then


def seats_marks(table):
    """Each cell's seats, with the marks and ratings that they gave. A figure is code's reading."""
    return {
        (option, row): [
            (view["seat"], isinstance(view["value"], str) and view["value"]) for view in cell["views"]
        ]
        for option, found in (table or {}).items()
        for row, cell in found["cells"].items()
    }


def states(version):
    return {path.stem: path for path in sorted((version / "states").glob("*.json"))}


def test_todays_formats_have_a_sample():
    cassettes = [path.read_text("utf-8") for path in HERE.glob("v*/specs/cassettes/*.yaml")]
    assert any(f"\nformat_version: {CASSETTE_VERSION}\n" in text for text in cassettes)
    stored = [json.loads(path.read_bytes()) for path in HERE.glob("v*/states/*.json")]
    assert STATE_VERSION in {state["format_version"] for state in stored}


@pytest.mark.parametrize("version", VERSIONS, ids=lambda path: path.name)
def test_its_specs_and_cassettes_replay_to_the_same_result(version, tmp_path):
    project = shutil.copytree(version, tmp_path / "project")
    reports = debatespec.run_all([project / "specs"], record_mode="none", write=False)
    # A spec that only puts rules on a record stores nothing.
    ruling = [report for report in reports if b"\nrecord:" in (project / report.spec).read_bytes()]
    assert all(report.status == "passed" and report.gates for report in ruling)
    reports = [report for report in reports if report not in ruling]
    assert sorted(report.name for report in reports) == sorted(states(version))
    for report in reports:
        then, now = json.loads(states(version)[report.name].read_bytes()), report.model_dump(mode="json")
        # The product's own sentences may be reworded.
        free = {"format_version", "notices", "gates", "pause"}
        # A table is judged by today's rules, and so is the outcome that rests on it. The votes stand.
        tables = [each.pop("comparison", None) for each in then["decisions"]]
        if any(tables):
            free |= {"outcome", "status"}
            assert [seats_marks(each["comparison"]) for each in now["decisions"]] == list(
                map(seats_marks, tables)
            )
        # Changed lines are stored in today's words, so that removed text leaves the outputs.
        if then.get("accepted_changes") or then.get("drift"):
            then["context"] = [{"path": each["path"]} for each in then["context"]]
        for key in then.keys() - free:
            assert holds(now[key], then[key]), (report.name, key)


@pytest.mark.parametrize("version", VERSIONS, ids=lambda path: path.name)
def test_its_states_open_whole(version, tmp_path):
    for path in states(version).values():
        assert holds(read_state(path).model_dump(mode="json"), json.loads(path.read_bytes()))
    shutil.copy(states(version).get("panel", path), tmp_path / "state.json")
    assert "The moderator's summary." in command("show", "state.json", cwd=tmp_path).stdout
