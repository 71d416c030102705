"""All three targets through the command, with synthetic results and services on loopback."""

import json
import sys

import pytest

from debatespec.cli import main
from debatespec.result import SignOff
from tests.support import results
from tests.support.command import debatespec_here
from tests.support.standin import Fault
from tests.support.suite import write

SETTINGS = """\
[publish]
markdown = "docs/DECISIONS.md"
gcs = "team-decisions"
bigquery = {table = "acme-1.debates.decisions", embeddings = "openai/text-embedding-3-small"}
"""
TOPIC = "결정'); DROP TABLE `decisions`; --"


@pytest.fixture
def project(tmp_path):
    (tmp_path / "debatespec.toml").write_text(SETTINGS, encoding="utf-8")
    # With no spec beside it, only a signed decision is published.
    signed = SignOff(choices={"main": "Redis"}, by="The platform team")
    results.store(results.panel(topic=TOPIC, decided=signed), tmp_path)
    return tmp_path


def changes(done):
    return [line.split()[1] for line in done.stdout.splitlines()]


def test_twice_leaves_one_entry_in_each_and_a_change_replaces_it(project, cloud, storage, bigquery, models):
    storage.make_bucket("team-decisions")
    log = project / "docs" / "DECISIONS.md"
    log.parent.mkdir()
    log.write_bytes(b"# Ours\r\n\r\nWe chose Postgres in 2019.")

    first = debatespec_here("publish", cwd=project, env=cloud)
    assert (first.returncode, changes(first)) == (0, ["added"] * 3), first.output
    log.write_bytes(once := log.read_bytes() + b"\r\nA later note.\r\n")
    second = debatespec_here("publish", "cache", "latest", cwd=project, env=cloud)

    assert (second.returncode, changes(second)) == (0, ["unchanged"] * 3), second.output
    assert log.read_bytes() == once
    assert len(models.embedding_calls) == 1
    [(name, record)] = storage.objects("team-decisions").items()
    assert (name, record["topic"], record["points"][0]["choice"]) == ("decisions/cache.json", TOPIC, "Redis")
    [row] = bigquery.rows
    assert (row["id"], row["topic"], row["decision"]) == ("cache", TOPIC, "Redis")
    assert json.loads(row["record"]) == record
    assert sum(float(value) ** 2 for value in row["embedding"]) == pytest.approx(1)

    signed = SignOff(choices={"main": "In-process cache"}, by="The platform team")
    results.store(results.panel(topic=TOPIC, decided=signed), project)
    third = debatespec_here("publish", cwd=project, env=cloud)

    assert (third.returncode, changes(third)) == (0, ["replaced"] * 3), third.output
    text = log.read_bytes().decode()
    assert text.startswith("# Ours\r\n\r\nWe chose Postgres in 2019.\r\n")
    assert text.endswith("\r\nA later note.\r\n")
    assert text.count("**Decision:**") == text.count("**Decision:** In-process cache") == 1
    assert "(../exports" not in text  # there is no synthesis to link to
    [record] = storage.objects("team-decisions").values()
    assert (record["points"][0]["choice"], record["points"][0]["counted_choice"]) == (
        "In-process cache",
        "Redis",
    )
    [row] = bigquery.rows
    assert (row["decision"], row["status"], len(row["dissent"])) == ("In-process cache", "decided", 3)
    assert not any("DROP" in statement or "cache" in statement for statement in bigquery.statements)
    assert bigquery.authorizations == {None}


def test_a_failure_stops_no_other_target_and_running_again_completes_it(
    project, cloud, storage, bigquery, models
):
    (project / "docs" / "DECISIONS.md").mkdir(parents=True)
    failed = debatespec_here("publish", cwd=project, env=cloud)
    assert (failed.returncode, changes(failed), len(bigquery.rows)) == (1, ["added"], 1), failed.output
    assert "Cannot update docs/DECISIONS.md" in failed.stderr
    assert "not published to gs://team-decisions/decisions/" in failed.stderr

    (project / "docs" / "DECISIONS.md").rmdir()
    storage.make_bucket("team-decisions")
    bigquery.refuses = True
    failed = debatespec_here("publish", "--to", "bigquery,gcs", cwd=project, env=cloud)
    assert (failed.returncode, changes(failed)) == (1, ["added"]), failed.output
    assert "Access Denied" in failed.stderr

    bigquery.refuses = False
    done = debatespec_here("publish", cwd=project, env=cloud)
    assert (done.returncode, changes(done)) == (0, ["added", "unchanged", "unchanged"]), done.output


def test_a_successor_marks_what_it_replaces_in_each_target_that_has_it(tmp_path, cloud, storage, bigquery):
    storage.make_bucket("team-decisions")
    signed = "topic: Which?\nprotocol: none\ndecided: {choice: A, by: Us}\n"
    write(tmp_path, {"debatespec.toml": SETTINGS, "specs/old.yaml": signed, "specs/unpublished.yaml": signed})
    for words in (["run"], ["publish", "old"]):
        debatespec_here(*words, cwd=tmp_path, env=cloud)
    write(tmp_path, {"specs/new.yaml": f"{signed}supersedes: [old, unpublished]"})
    for words in (["run"], ["publish", "new"]):
        assert debatespec_here(*words, cwd=tmp_path, env=cloud).returncode == 0
    for records in (
        storage.objects("team-decisions").values(),
        [json.loads(r["record"]) for r in bigquery.rows],
    ):
        assert {each["id"]: each["standing"] for each in records} == {"old": "superseded", "new": "accepted"}


def test_no_row_is_written_without_its_embedding(project, cloud, bigquery, models):
    models.embed = lambda text: Fault(404, "No such model.")

    done = debatespec_here("publish", "--to", "BigQuery", cwd=project, env=cloud)

    assert (done.returncode, bigquery.rows) == (1, [])
    assert "gave no embedding" in done.stderr


@pytest.fixture
def searches(project, monkeypatch):
    """Runs in this process, where the search for credentials is replaced by one that finds none."""
    # The clients tell whether the extra is there: google.auth also comes with the test extra.
    for client in ("google.cloud.bigquery", "google.cloud.storage"):
        pytest.importorskip(client, reason="needs the google extra")
    from google import auth

    made = []

    def find_none(*_, **__):
        made.append(True)
        raise auth.exceptions.DefaultCredentialsError("None here.")

    monkeypatch.setattr(auth, "default", find_none)
    monkeypatch.chdir(project)
    return made


def test_missing_credentials_say_how_to_log_in(searches, project, capsys):
    assert main(["publish"]) == 1
    assert capsys.readouterr().err.count("gcloud auth application-default login") == len(searches) == 2
    assert (project / "docs" / "DECISIONS.md").is_file()


@pytest.mark.parametrize("unset", [None, "STORAGE_EMULATOR_HOST", "BIGQUERY_EMULATOR_HOST"])
def test_beside_an_emulator_no_credentials_are_looked_for(
    searches, cloud, storage, monkeypatch, capsys, unset
):
    storage.make_bucket("team-decisions")
    for name in cloud.keys() - {unset}:
        monkeypatch.setenv(name, cloud[name])

    assert main(["publish"]) == (1 if unset else 0)
    assert not searches
    assert (f"{unset} is not" in capsys.readouterr().err) == bool(unset)


def test_a_missing_extra_gives_the_install_line(project, monkeypatch, capsys):
    for name in {"google", *(name for name in sys.modules if name.startswith("google."))}:
        monkeypatch.setitem(sys.modules, name, None)
    monkeypatch.chdir(project)

    assert main(["publish"]) == 1
    assert capsys.readouterr().err.count("pip install 'debatespec[google]'") == 2
    assert (project / "docs" / "DECISIONS.md").is_file()


def test_a_tables_name_cannot_carry_sql(searches, project, capsys):
    (project / "debatespec.toml").write_text('publish.bigquery = "a.b.c` WHERE true; --"', encoding="utf-8")

    assert main(["publish", "--to", "bigquery"]) == 1
    assert "project.dataset.table" in capsys.readouterr().err
    assert not searches
