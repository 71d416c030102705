import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from debatespec.recording.billing import analytics


def lines():
    return [
        line for path in analytics.log_folder().glob("*.log") for line in path.read_text("utf-8").splitlines()
    ]


def test_a_run_is_one_line_of_seven_fields(monkeypatch):
    monkeypatch.setenv("CLAUDE_CODE_SESSION", "s|1")
    analytics.log_run("001-cache", "Redis | 캐시?\r\nOr not", 3, 12_000, 0.1425)
    (line,) = lines()
    stamp, *fields = line.split("|")
    assert fields == ["001-cache", "Redis ¦ 캐시? Or not", "3", "12000", "0.142500", "s¦1"]
    assert (analytics.log_folder() / f"{stamp[:10]}.log").is_file()


@given(st.text(), st.text())
@example("a\u2028b\x1c", "\ud800|\x85\0" * 900)
def test_any_text_reads_back_as_one_run(debate, topic):
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        patch.setenv("DEBATESPEC_HOME", home)
        analytics.log_run(debate, topic, 2, 7, 0.5)
        assert [line.count("|") for line in lines()] == [6]
        assert [(run.rounds, run.tokens, run.cost_usd) for run in analytics.read_log().runs] == [(2, 7, 0.5)]


def test_an_unknown_cost_is_never_zero():
    analytics.log_run("a", "t", 1, 10, None)
    assert lines()[0].split("|")[5] == "unknown"
    assert analytics.totals(analytics.read_log().runs).cost == "unknown"
    analytics.log_run("b", "t", 1, 10, 0.25)
    assert analytics.totals(analytics.read_log().runs).cost == "at least $0.25"


def test_processes_that_append_at_once_lose_nothing():
    script = (
        "from debatespec.recording.billing.analytics import log_run\n"
        "for n in range(25): log_run('d', 'x' * 400, 1, n, 0.01)"
    )
    children = [subprocess.Popen([sys.executable, "-c", script]) for _ in range(4)]
    assert [child.wait() for child in children] == [0] * 4
    log = analytics.read_log()
    assert (sorted(run.tokens for run in log.runs), log.unreadable) == (sorted([*range(25)] * 4), [])


def test_a_line_cut_short_spoils_no_other():
    analytics.log_run("first", "t", 1, 10, 0.1)
    (path,) = analytics.log_folder().glob("*.log")
    with path.open("ab") as file:
        file.write(b"2026-12-01T00:00:00Z|x|t|1|1|nan|\n2026-12-01T00:00:00Z|cut")
    analytics.log_run("second", "t", 1, 10, 0.1)
    log = analytics.read_log()
    assert [run.debate for run in log.runs] == ["first", "second"]
    assert log.unreadable == [f"{path}:2", f"{path}:3"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_log_saved_by_an_editor_reads_the_same(encoding):
    analytics.log_folder().mkdir()
    line = "2026-12-01T01:00:00+09:00|d|캐시|1|10|0.5|s\r\n"
    (analytics.log_folder() / "2026-11-30.log").write_bytes(line.encode(encoding))
    (run,) = analytics.read_log().runs
    assert (f"{run.time:%Y-%m-%d %H}", run.topic, run.session) == ("2026-11-30 16", "캐시", "s")


def test_home_defaults_to_a_folder_in_the_users(monkeypatch):
    monkeypatch.setenv("DEBATESPEC_HOME", "")
    assert analytics.home() == Path.home() / ".debatespec"
