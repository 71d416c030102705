"""pytest, given what a user gives it, on SYNTHETIC debates from the stand-in server."""

import json
import re
import shutil

import pytest

from tests.support.command import debatespec_here
from tests.support.debaters import debaters
from tests.support.standin import Fault, StandIn
from tests.support.suite import CACHE, MODEL, SEATS, edit, pytest_here, run_pytest, tree, write

SPECS = {
    "debatespec.toml": "",
    "specs/context/facts.md": "9,000 reads a second.\n",
    "specs/good.yaml": CACHE
    + "context: [context/facts.md]\ntags: [Security, slow one]\ngates: {consensus: 60%}\n",
    "specs/bad.yaml": CACHE
    + "tags: [skip, xfail, parametrize]\ngates:\n  consensus: 90%\n  assert:\n    - consensus > 0\n"
    + "    - consensus > 0.9\n",
    "specs/known.yaml": CACHE + "xfail: a known gap\ngates: {consensus: 60%, decision: In process}\n",
    "specs/mended.yaml": CACHE + "xfail: true\n",
    "specs/rotten.yaml": CACHE + "xfail: true\nbackground: At first.\n",
    "specs/later.yaml": CACHE + "skip: next quarter\n",
    "specs/deep/grid.yml": "topic: Cache at {{ load }}?\noptions: [Redis, In process]\n"
    + SEATS
    + "matrix: {load: [1x, 10x]}\ngates: {decision: Redis}\n",
    "specs/after.yaml": CACHE + "needs: [GOOD]\n",
    "specs/audit.yaml": f"topic: Is it safe?\nprotocol: review\nrounds: 2\nmodel: {MODEL}\n"
    + "context: context/facts.md\n",
}
WORST_FIRST = ("ERROR", "FAILED", "XFAIL", "XPASS", "SKIPPED", "PASSED")
STATUSES = dict(zip(WORST_FIRST, ("error", "failed", "xfailed", "xpassed", "skipped", "passed"), strict=True))


def vote(ask):
    if "Is it safe?" in ask.text:
        return None
    return "In process" if ask.seat == "money" or "Cache at 1x" in ask.text else "Redis"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    root = write(tmp_path_factory.mktemp("suite"), SPECS)
    with StandIn(debaters(vote)) as server:
        debatespec_here("run", "--yes", "-o", tmp_path_factory.mktemp("outputs"), cwd=root, env=server.env())
    edit(root / "specs/rotten.yaml", "At first", "Later")
    return root


@pytest.fixture
def project(recorded, tmp_path):
    return shutil.copytree(recorded, tmp_path / "project")


def outcomes(done):
    """By node id, from `-v`, with or without xdist."""
    words = "|".join(WORST_FIRST)
    found = re.findall(rf"^(\S+::\S+) ({words})", done.stdout, re.M)
    return dict(found) or {
        id_: word for word, id_ in re.findall(rf"^\[gw.*\] ({words}) (\S+)", done.stdout, re.M)
    }


def statuses(done):
    by_case = {}
    for node, word in outcomes(done).items():
        stem, case = re.search(r"(\w+)\.ya?ml::\w+(\[\d+x\])?", node).groups("")
        by_case.setdefault(stem + case, []).append(word)
    return {name: STATUSES[min(words, key=WORST_FIRST.index)] for name, words in by_case.items()}


@pytest.mark.parametrize("workers", [(), ("-n", "2")])
def test_it_agrees_with_run_and_writes_nothing(project, workers, tmp_path):
    before = tree(project)
    strictly = ("--strict-markers", "-W", "error", "-o", "xfail_strict=true")
    (temporary := tmp_path / "temporary").mkdir()
    done = run_pytest("specs/", "-v", *strictly, *workers, cwd=project, env={"TMPDIR": str(temporary)})
    assert tree(project) == before
    assert not list(temporary.glob("debatespec*"))

    ran = debatespec_here("run", "--offline", "--json", cwd=project)
    expected = {entry["name"]: entry["status"] for entry in json.loads(ran.stdout)["specs"]}
    assert set(expected.values()) == set(STATUSES.values())
    assert (statuses(done), done.returncode) == (expected, ran.returncode)
    assert {
        "specs/bad.yaml::assert[1]": "PASSED",
        "specs/bad.yaml::assert[2]": "FAILED",
        "specs/known.yaml::consensus": "PASSED",
        "specs/known.yaml::decision": "XFAIL",
        "specs/deep/grid.yml::decision[1x]": "FAILED",
        "specs/deep/grid.yml::decision[10x]": "PASSED",
        "specs/audit.yaml::max_severity": "PASSED",
    }.items() <= outcomes(done).items()
    for words in (
        "E     expected: at least 90%\nE     actual:   67%",
        'money: In process (dissent: "It is the safer path.")',
        "specs/bad.yaml:8: GateFailed",
        "E   assert consensus > 0.9\nE     where consensus = 0.67\n\nspecs/bad.yaml:11: GateFailed",
        "FAILED specs/bad.yaml::consensus - expected at least 90%, got 67%",
        "rotten.yaml is stale: background changed",
        "DebateWarning: good: All 3 seats share one model",
    ):
        assert words in done.stdout
    assert ".py:" not in done.stdout


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (
            ["-m", "security and Security and slow_one or tag_skip", "-k", "consensus"],
            {"good.yaml::consensus", "bad.yaml::consensus"},
        ),
        (["-k", "grid[10x] and decision"], {"grid.yml::decision[10x]"}),
        (["specs/deep/grid.yml::quorum[1x]"], {"grid.yml::quorum[1x]"}),
    ],
)
def test_selection(recorded, words, expected):
    done = pytest_here("--collect-only", "-q", "--strict-markers", *words, cwd=recorded)
    assert set(re.findall(r"\w+\.ya?ml::\S+", done.stdout)) == expected, done.output


def test_invalid_specs_are_clean_collection_errors(tmp_path):
    files = {
        "debatespec.toml": "",
        "specs/typo.yaml": "topic: Which?\nrouns: 2\n",
        "specs/loop.yaml": "topic: Which?\nneeds: loop\n",
        "specs/twin.yaml": "topic: Which?\n",
        "specs/more/Twin.yaml": "topic: Which?\n",
    }
    done = pytest_here(cwd=write(tmp_path, files))
    assert done.returncode == pytest.ExitCode.INTERRUPTED
    for words in (
        "specs/typo.yaml:2:1",
        "Did you mean `rounds`?",
        "cycle: loop → loop",
        "is taken by",
        "4 errors",
    ):
        assert words in done.stdout
    assert ".py:" not in done.stdout


def test_broken_settings_do_not_hide_the_specs(project):
    done = pytest_here("specs/good.yaml", cwd=write(project, {"debatespec.toml": "specs = ["}))
    assert done.returncode and "This is not valid TOML" in done.output


def test_a_missing_context_file_fails_only_its_own_spec(project):
    (project / "specs/context/facts.md").unlink()
    done = pytest_here("-v", "specs/good.yaml", "specs/known.yaml", cwd=project)
    assert statuses(done) == {"good": "error", "known": "xfailed"}
    assert "does not exist" in done.stdout and ".py:" not in done.stdout


def test_it_accepts_a_change_and_redoes_a_brief(project):
    with StandIn(debaters()) as server:
        words = ("specs/rotten.yaml", "--debate-accept", "Reworded", "--debate-redo", "summary")
        assert pytest_here(*words, cwd=project, env=server.env()).returncode == 0
    assert len(server.calls) == 1
    assert "reason: Reworded" in (project / "specs/cassettes/rotten.yaml").read_text("utf-8")


def test_it_calls_no_model_unless_told_to(tmp_path):
    bare = CACHE.replace(f"model: {MODEL}\n", "")
    write(tmp_path, {"debatespec.toml": "", "specs/cache.yaml": bare})
    with StandIn(debaters()) as server:
        env = {**server.env(), "DEBATE_COST_WARNING": "0"}
        done = pytest_here(cwd=tmp_path, env=env)
        assert done.returncode == 1 and "There is no cassette" in done.stdout
        record = ("--debate-record-mode", "once", "--debate-model", "anthropic/claude-sonnet-5-5")
        done = pytest_here(*record, cwd=tmp_path, env=env)
        assert done.returncode == 1 and "Nothing was bought" in done.stdout and "--debate-yes" in done.stdout
        assert server.calls == []
        done = pytest_here(*record, "--debate-yes", cwd=tmp_path, env=env)
    assert done.returncode == 0 and "Recorded with 4 calls" in done.stdout
    assert {call.wire for call in server.calls} == {"anthropic"}
    assert (tmp_path / "specs/cassettes/cache.yaml").exists() and not (tmp_path / "exports").exists()


def test_with_no_model_the_advice_names_pytests_own_flag(tmp_path):
    write(tmp_path, {"debatespec.toml": "", "specs/cache.yaml": CACHE.replace(f"model: {MODEL}\n", "")})
    done = pytest_here("--debate-record-mode", "once", cwd=tmp_path)
    assert "add --debate-model ollama/" in done.stdout and " --model" not in done.stdout


def test_a_bad_model_is_a_usage_error(tmp_path):
    done = pytest_here("--debate-model", "no model", cwd=tmp_path)
    assert done.returncode == 4 and "--debate-model:" in done.stderr


USERS = """
import pytest

@pytest.mark.parametrize("name", ["zeta", "alpha", "../extra/solo.yaml"] * 2)
def test_choice(debate, name):
    assert debate(name).choices == {"main": "Redis"}
"""


@pytest.mark.parametrize("workers", [(), ("-n", "2")])
def test_a_debate_is_bought_once_however_many_use_it(tmp_path, workers):
    gates = "gates: {consensus: 60%, decision: Redis, max_cost: 5}\n"
    files = {
        "debatespec.toml": "",
        "specs/zeta.yaml": CACHE + gates,
        "specs/alpha.yaml": CACHE + gates + "needs: zeta\n",
        "extra/solo.yaml": CACHE + gates + "needs: zeta\n",
        "checks/test_users.py": USERS,
    }
    with StandIn(debaters()) as server:
        done = run_pytest("--debate-record-mode=all", *workers, cwd=write(tmp_path, files), env=server.env())
    assert "14 passed" in done.stdout, done.output
    assert len(server.calls) == 3 * 4  # three seats and a summary each


def test_pytest_does_not_compile_the_package_again(tmp_path):
    test = """
def test_loaders():
    from debatespec.base import words
    assert "Rewriting" in type(__loader__).__name__
    assert "Rewriting" not in type(words.__loader__).__name__
"""
    done = run_pytest(cwd=write(tmp_path, {"test_it.py": test}))
    assert "1 passed" in done.stdout, done.output


def test_a_debate_that_breaks_is_not_tried_again_by_each_gate(tmp_path):
    files = {"debatespec.toml": "", "specs/cache.yaml": CACHE + "xfail: true\ngates: {consensus: 60%}\n"}
    with StandIn(debaters(special=lambda ask: Fault(400) if ask.seat == "money" else None)) as server:
        done = pytest_here("--debate-record-mode=all", cwd=write(tmp_path, files), env=server.env())
    assert done.returncode == 1 and "2 errors" in done.stdout
    assert sum("Your perspective is money" in call.prompt for call in server.calls) == 1


FIXTURE_USERS = """
from pathlib import Path

def test_name(debate): assert debate("GOOD").decisions[0].votes["money"] == "In process"
def test_path(debate): assert debate(Path("specs/bad.yaml")).status == "failed"
def test_case(debate): assert [case.flips for case in debate("grid[10x]").matrix.cases] == [False, True]
def test_own_copy(debate):
    debate("good").decisions.clear()
    assert debate("good").decisions
def test_skipped(debate): debate("later")
def test_stale(debate): debate("rotten")
def test_unknown(debate): debate("goood")
def test_matrix(debate): debate("grid")
"""


def test_the_fixture(project):
    done = run_pytest("-v", "checks", cwd=write(project, {"checks/test_it.py": FIXTURE_USERS}))
    assert list(outcomes(done).values()) == ["PASSED"] * 4 + ["SKIPPED"] + ["FAILED"] * 3, done.output
    for words in ("background changed", "Did you mean `good`?", "grid[1x], grid[10x]"):
        assert words in done.stdout


def test_yaml_outside_the_spec_paths_is_left_alone(tmp_path):
    files = {
        "pyproject.toml": '[tool.debatespec]\nspecs = ["docs/adr/*.yaml"]\n',
        "docs/adr/cache.yaml": CACHE,
        "docs/adr/cassettes/other.yaml": "not: a spec\n",
        "docs/site.yaml": "nav: []\n",
        "specs/openapi.yaml": "openapi: 3.1.0\n",
    }
    done = pytest_here("--collect-only", "-q", cwd=write(tmp_path, files))
    assert (done.returncode, re.findall(r"\S+::\S+", done.stdout)) == (0, ["docs/adr/cache.yaml::quorum"])


def test_with_no_settings_a_cassette_of_ours_claims_the_specs_folder(project):
    (project / "debatespec.toml").unlink()
    write(project, {"specs/new.yaml": CACHE, "compose.yaml": "services: {}\n"})
    done = pytest_here("-v", "-k", "good or new", cwd=project)
    assert statuses(done) == {"good": "passed", "new": "error"}


LIGHTNESS = """
import sys

def test_nothing_heavy_is_loaded(pytestconfig):
    assert pytestconfig.pluginmanager.has_plugin("debatespec")
    assert not {"pydantic", "yaml", "jinja2", "httpx", "rich", "filelock"} & set(sys.modules)
"""


def test_an_unrelated_project_is_unaffected_and_loads_nothing_heavy(tmp_path):
    files = {
        "pyproject.toml": '[project]\nname = "shop"\ndependencies = ["debatespec"]\n',
        "compose.yaml": "services: [\n",
        "specs/openapi.yaml": "topic: orders\n",
        "specs/cassettes/openapi.yaml": "interactions: []\nversion: 1\n",
        "specs/test_shop.py": LIGHTNESS,
    }
    done = run_pytest("-q", "-W", "error", "-p", "no:anyio", cwd=write(tmp_path, files))
    assert re.fullmatch(r"\.\s+\[100%\]\n1 passed in .*\n", done.output), done.output
