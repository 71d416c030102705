"""A team's existing records are read in place. The small ones here are model-written."""

import json
import shutil

import pytest

from tests.support.command import SAMPLES

MADR = """\
---
status: accepted
date: 2021-03-04
---
# Use Postgres

## Decision Outcome

Chosen option: "Postgres", because we already run it.
"""
NYGARD = """\
# 2. Use cron for jobs

Date: 4 March 2021

## Status

Accepted

## Decision

We will use **cron**.
"""
LOG4BRAINS = """\
# Use Redis

- Status: draft <!-- optional -->
- Date: 2021/03/04

## Decision Outcome

Chosen option: "Redis", because

- it is quick
"""
TABLE = "# ADR-0007: Use gRPC\n\n| | |\n|---|---|\n| **Status** | Rejected |\n| Date | 03/04/2021 |\n"
SAMPLE = SAMPLES / "documents/context/madr-decisions"


@pytest.fixture
def team(team):
    team.settings('records = "docs/adr"')
    (team.root / "docs/adr").mkdir(parents=True)
    return team


def records(team):
    return {each["name"]: each for each in json.loads(team.cli("list", "--json").out)["records"]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (MADR, ("Use Postgres", "accepted", "2021-03-04", "Postgres")),
        (NYGARD, ("Use cron for jobs", "accepted", "2021-03-04", "We will use cron.")),
        (
            NYGARD.replace("Accepted", "Accepted\n\nSuperceded by [3. Use a queue](0003-queue.md)"),
            ("Use cron for jobs", "superseded", "2021-03-04", "We will use cron."),
        ),
        (LOG4BRAINS, ("Use Redis", "proposed", "2021-03-04", "Redis")),
        (TABLE, ("Use gRPC", "rejected", "03/04/2021", None)),
        (
            "# Bare\n\n```\nStatus: accepted\n```\n\n## Notes\n\nDate: 2021-03-04\n",
            ("Bare", None, None, None),
        ),
        (
            "# Unfilled\n\n* Status: {proposed | accepted}\n* Date: YYYY-MM-DD\n",
            ("Unfilled", None, None, None),
        ),
    ],
    ids=["madr", "nygard", "superseded", "log4brains", "table", "bare", "unfilled"],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_each_layout_is_read_and_nothing_is_guessed(team, text, expected, encoding):
    (team.root / "docs/adr/20200101-one.md").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    record = records(team)["20200101-one"]
    assert tuple(record[key] for key in ("title", "standing", "date", "outcome")) == expected


@pytest.mark.skipif(not SAMPLE.is_dir(), reason="needs the sample records")
def test_a_real_folder(team):
    shutil.copytree(SAMPLE, team.root / "docs/adr", dirs_exist_ok=True)
    found = records(team)
    assert len(found) == 19
    assert {name: each["status"] for name, each in found.items() if each["status"]} == {
        "0003-provide-own-madr-tools": "on hold"
    }
    assert not any(each["date"] or each["standing"] for each in found.values())
    assert found["0008-add-status-field"]["outcome"] == "Use YAML front matter"
    assert found["0004-write-own-toc-tool"]["outcome"] == "Write own tool adr-log"
    assert found["0014-allow-neutral-arguments"]["outcome"] == "Neutral, because …"
    assert found["0017-use-same-format-for-outcomes-and-options"]["outcome"].endswith('"Bad, because"')
    assert found["0016-outcome-before-detailed-pros-cons"]["outcome"].startswith("Section 'Pros and Cons")


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"No heading.\n", "no title"),
        (b"\0\1\2" * 9, ""),
    ],
)
def test_an_unreadable_record_is_named_and_hides_no_other(team, data, said):
    team.write("docs/adr/0001-postgres.md", MADR)
    (team.root / "docs/adr/0002-bad.md").write_bytes(data)
    ran = team.cli("list")
    assert (ran.code, "Use Postgres" in ran.out) == (0, True)
    assert "docs/adr/0002-bad.md cannot be read as a decision record" in ran.err
    assert said in ran.err
    team.spec(needs="0002-bad")
    ran = team.cli("run")
    assert (ran.code, "0002-bad.md cannot be read" in ran.output, team.bought) == (4, True, [])


def test_a_spec_needs_one_and_supersedes_another_and_neither_is_changed(team):
    team.write("docs/adr/0001-postgres.md", MADR)
    team.write("docs/adr/0002-cron.md", NYGARD)
    keys = {"rounds": 1, "needs": "0001-postgres", "supersedes": "0002-CRON"}
    keys["exports"] = [{"format": "adr", "path": "../docs/adr/0003-cache.md"}]
    team.spec(**keys)
    team.run()
    assert all("Decision: Postgres" in ask.text and "We will use cron." in ask.text for ask in team.asks)
    assert records(team)["0002-cron"]["standing"] == "accepted"
    team.spec(**keys, decided={"choice": "Redis", "by": "Platform team"})
    assert team.run()["warnings"][-1].endswith("under its Status heading: Superseded by cache")
    assert {name: each["standing"] for name, each in records(team).items()} == {
        "0001-postgres": "accepted",
        "0002-cron": "superseded",
    }
    assert (team.read("docs/adr/0001-postgres.md"), team.read("docs/adr/0002-cron.md")) == (MADR, NYGARD)
    team.write("docs/adr/0002-cron.md", NYGARD.replace("Accepted", "Superseded by cache"))
    assert not any("Add this line" in warning for warning in team.run()["warnings"])
    assert team.bought == []


def test_needing_a_record_that_a_signed_spec_supersedes_is_warned_of(team):
    team.write("docs/adr/0001-postgres.md", MADR)
    signed = {"topic": "Which?", "protocol": "none", "decided": {"choice": "This", "by": "Us"}}
    team.spec("later", signed, supersedes="0001-postgres")
    team.spec("rollout", signed, needs="0001-postgres")
    assert "0001-postgres, which is superseded" in team.run("specs/rollout.yaml")["warnings"][-1]


def test_a_number_or_a_missing_folder_gets_its_cure(team):
    team.write("docs/adr/0002-cron.md", NYGARD)
    team.spec(supersedes="2")
    assert "Did you mean `0002-cron`?" in team.cli("run").output
    team.settings('records = "../elsewhere"')
    assert "not a folder in this project" in team.cli("list").err
