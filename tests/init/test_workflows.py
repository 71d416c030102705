"""The workflows are linted, and their shell steps are run here. None has run on GitHub in these tests."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from debatespec.cli import main
from tests.support.command import COMMAND
from tests.support.debaters import debaters
from tests.support.standin import Fault, StandIn
from tests.support.suite import CACHE, MODEL, commit, edit, git, write
from tests.support.team import when

CAPPED = CACHE + "gates: {max_cost: 1}\n"
REMOTE = {"url": "https://git.example/team/debatespec.git", "vcs_info": {"vcs": "git", "commit_id": "abc123"}}


@pytest.fixture
def init(tmp_path, monkeypatch, capsys):
    """Runs `init` as a copy that pip installed from `origin`, and gives its words and its jobs."""
    root = write(tmp_path / "repository", {"specs/cache.yaml": CAPPED})
    git(root, "init", "-q")
    monkeypatch.chdir(root)

    def run(*words, origin=None):
        record = {"METADATA": "Name: debatespec\n"} | (
            {"direct_url.json": json.dumps(origin)} if origin else {}
        )
        write(tmp_path / "site/debatespec-0.1.0.dist-info", record)
        monkeypatch.syspath_prepend(tmp_path / "site")
        assert main(["init", *words]) == 0
        files = sorted(root.glob(".github/workflows/*"))
        jobs = {
            name: job for file in files for name, job in yaml.safe_load(file.read_bytes())["jobs"].items()
        }
        return capsys.readouterr().out, jobs

    return run


def step(job, start):
    return next(each for each in job["steps"] if each.get("name", "").startswith(start))


def run_steps(job, first, env):
    """The shell steps from `first` on, until one fails. Secrets come from `env`."""
    steps = job["steps"][job["steps"].index(step(job, first)) :]
    path = f"{Path(COMMAND).parent}{os.pathsep}{os.environ['PATH']}"
    for each in (each for each in steps if "run" in each):
        own = {name: value for name, value in each.get("env", {}).items() if "${{" not in value}
        variables = {**os.environ, "CI": "true", "PATH": path, **env, **own}
        done = subprocess.run(["bash", "-ec", each["run"]], env=variables, capture_output=True, text=True)
        if done.returncode:
            break
    return done


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on the PATH")
@pytest.mark.parametrize(("folder", "origin"), [(".", None), ("services/price list", REMOTE)])
def test_both_pass_actionlint(init, folder, origin):
    write(Path(folder), {"specs/cache.yaml": CAPPED})
    _, jobs = init(folder, "--github", "--live", origin=origin)
    assert set(jobs) == {"replay", "record"}
    done = subprocess.run(["actionlint"], capture_output=True, text=True)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


def test_a_project_in_a_subfolder_has_its_workflow_at_the_top(init):
    write(Path("services/prices"), {"specs/cache.yaml": CAPPED})
    _, jobs = init("services/prices", "--github")
    text = Path(".github/workflows/debatespec-services-prices.yml").read_text(encoding="utf-8")
    assert yaml.safe_load(text)["defaults"]["run"]["working-directory"] == "services/prices"
    assert "services/prices/exports/*/*.pptx" in step(jobs["replay"], "Upload")["with"]["path"].split()
    assert "secrets." not in text and set(jobs) == {"replay"}


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("https://me:s3cret@git.example/t/d.git?token=s3cret", "git+https://git.example/t/d.git@abc123"),
        ("https://s3cret@git.example:8443/t/d", "git+https://git.example:8443/t/d@abc123"),
        ("ssh://git@git.example:2222/t/d.git", "git+https://git.example/t/d.git@abc123"),
        ("file:///home/me/debatespec", None),
        ("https://localhost/t/d", None),
        ("https://git.example/it's", None),
    ],
)
def test_it_installs_from_where_this_copy_came_from(init, url, expected):
    said, jobs = init("--github", origin={**REMOTE, "url": url})
    source = step(jobs["replay"], "Install debatespec")["env"]["DEBATESPEC_SOURCE"]
    assert source == "${{ vars.DEBATESPEC_SOURCE || '" + (expected or "") + "' }}"
    assert "s3cret" not in said and "debatespec init --source" in said


def test_a_named_source_stands_in_both_files_since_a_fork_gets_no_variables(init):
    _, jobs = init("--live", "--source", "git+https://git.example/ours.git@v2", origin=REMOTE)
    for job in (jobs["replay"], jobs["record"]):
        source = step(job, "Install debatespec")["env"]["DEBATESPEC_SOURCE"]
        assert source.endswith("|| 'git+https://git.example/ours.git@v2' }}")


@pytest.mark.parametrize(
    "source",
    ["git+https://me:s3cret@a.example/d", "git+ssh://a.example/d", "git@a.example:d", "a' || 'b", ""],
)
def test_a_source_that_cannot_work_or_be_committed_is_refused(init, source, capsys):
    assert main(["init", "--source", source]) == 4 and not Path(".github").exists()
    assert "--source" in (said := capsys.readouterr().err) and "s3cret" not in said


def test_a_summary_stays_within_what_github_keeps(init, tmp_path):
    _, jobs = init("--github")
    script = 'debatespec() { yes "| 결정 |" | head -n 200000; }\n' + step(jobs["replay"], "Show")["run"]
    summary = tmp_path / "summary.md"
    subprocess.run(
        ["bash", "-ec", script], env={**os.environ, "GITHUB_STEP_SUMMARY": str(summary)}, check=True
    )
    assert 900_000 < summary.stat().st_size < 2**20
    assert summary.read_text(encoding="utf-8").endswith(
        "결정 |\n\nThe rest is too long for this page. Run debatespec diff to see it all.\n"
    )


def test_with_no_source_the_job_fails_and_says_what_to_set(init):
    said, jobs = init("--github")
    only = {"steps": [step(jobs["replay"], "Install debatespec")]}
    done = run_steps(only, "Install", {"DEBATESPEC_SOURCE": "", "PIP_NO_INDEX": "1"})
    assert done.returncode == 1 and "between the quotes after DEBATESPEC_SOURCE" in done.stdout
    assert "fails until" in said


def test_a_pull_request_is_refused_as_stale_then_recorded_under_its_cap(init, tmp_path):
    _, jobs = init("--live")
    assert jobs["record"]["if"] == "github.event.pull_request.head.repo.full_name == github.repository"
    assert "--yes" not in json.dumps(jobs)
    commit(Path.cwd())
    edit(Path("specs/cache.yaml"), "prices", "all prices")
    commit(Path.cwd())
    summary = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md")}
    assert run_steps(jobs["replay"], "Show", summary).returncode == 1
    assert "| Where do we cache all prices? |" in (tmp_path / "summary.md").read_text(encoding="utf-8")

    with StandIn(debaters()) as server:
        assert run_steps(jobs["record"], "Refuse", {**server.env(), **summary}).returncode == 0
    assert "| Decision | — | Redis (3 of 3) |" in (tmp_path / "summary.md").read_text(encoding="utf-8")
    patterns = step(jobs["record"], "Upload")["with"]["path"].split()
    assert [path for each in patterns for path in Path().glob(each)] == [Path("specs/cassettes/cache.yaml")]


def test_a_pull_request_that_changes_only_code_is_tested_against_the_rules(init, tmp_path):
    signed = "decided: {choice: Playwright, by: Web team}\nrules: {forbid: cypress, why: One is enough.}\n"
    write(Path(), {"specs/cache.yaml": f"topic: Which runner?\nprotocol: none\n{signed}"})
    _, jobs = init("--github")
    workflow = yaml.safe_load(Path(".github/workflows/debatespec.yml").read_bytes())
    assert workflow[True] == "pull_request"  # YAML reads `on` as true. It has no filter on paths
    commit(Path.cwd())
    commit(write(Path.cwd(), {"web/package.json": '{\n"cypress": "14"}'}))
    env = {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"), "GITHUB_ACTIONS": "true"}
    done = run_steps(jobs["replay"], "Show", env)
    assert done.returncode == 1 and "::error file=web/package.json,line=2," in done.stdout
    assert "| Playwright | web/package.json |" in (tmp_path / "summary.md").read_text(encoding="utf-8")


def test_a_debate_that_stopped_resumes_from_the_uploaded_artifact(init):
    _, jobs = init("--live")
    with StandIn(debaters(special=when(Fault(400), kind="summary"))) as server:
        assert run_steps(jobs["record"], "Refuse", server.env()).returncode == 1
    patterns = step(jobs["record"], "Upload")["with"]["path"].split()
    artifact = {path: path.read_bytes() for each in patterns for path in Path().glob(each)}
    shutil.rmtree(".debatespec")
    write(Path(), artifact)

    with StandIn(debaters()) as server:
        done = subprocess.run([COMMAND, "run"], env={**os.environ, **server.env()}, capture_output=True)
    assert (done.returncode, len(server.calls)) == (0, 1)


@pytest.mark.parametrize("model", [MODEL, "compatible/of-unknown-price"])
def test_a_spec_with_no_max_cost_cannot_spend(init, model):
    _, jobs = init("--live")
    write(Path(), {"specs/open.yaml": CACHE.replace(MODEL, model)})
    with StandIn(debaters()) as server:
        done = run_steps(jobs["record"], "Refuse", server.env())
    assert (done.returncode, server.calls) == (1, [])
    assert "specs/open.yaml:1:1: There is no max_cost" in done.stdout
