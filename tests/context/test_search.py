"""Folders that pass the budget are searched. The repository and the replies are synthetic."""

import random
import sqlite3

import pytest

from debatespec.sources.search import index
from debatespec.spec.context import matching, searching
from tests.support.debaters import assessment
from tests.support.suite import commit, edit, tree, write
from tests.support.team import when

ALDER = "Alder keeps customer data in Frankfurt, so it stays in the EU."
BIRCH = "All customer data is copied to Virginia, outside the EU."
ROW = "Customer data stays in the EU."
BASE = {
    "topic": "Which vendor should host our orders?",
    "options": ["Alder", "Birch"],
    "requirements": [ROW],
    "perspectives": ["alpha", "beta"],
    "model": "ollama/synthetic",
    "rounds": 1,
    "context": ["../repo"],
    "context_budget": 500,
}
TEXT = "order queue vendor data host retry customer report index table stays build cache invoice log"


def noise(pick, paragraphs=3):
    return "\n\n".join(" ".join(pick.choices(TEXT.split(), k=30)) + "." for _ in range(paragraphs)) + "\n"


def repository(team, files=40, **keys):
    pick = random.Random(1)
    write(team.root, {f"repo/part{number % 30}/file{number}.md": noise(pick) for number in range(files)})
    team.write("repo/docs/hosting.md", f"# Hosting\n\nFirst of all, a word.\n\n{ALDER}\n\nGood night.\n")
    team.write("repo/vendors/birch/terms.md", f"{noise(pick)}\n{BIRCH}\n")
    cells = {("Alder", ROW): ("meets", ALDER)}
    team.script(special=when(lambda ask: assessment(ask, cells), kind="assessment"))
    team.spec(base=BASE, **keys)
    return team


@pytest.fixture
def searched(team):
    assert repository(team).run()["status"] == "passed"
    return team


def documents(call):
    start, end = call.shared.find("<document"), call.shared.rfind("</document>")
    return call.shared[start : end + len("</document>")] if start >= 0 else ""


def cell(team, option="Alder"):
    return team.state()["decisions"][0]["comparison"][option]["cells"][ROW]


def outputs(team):
    return {name: data for name, data in tree(team.root).items() if name.startswith("exports/")}


def test_among_3000_files_both_deciding_sentences_are_read_within_the_budget(team):
    # These match the row better than Birch's sentence does, so only its path can find that.
    decoys = (f"Customer data stays in the EU, says note {number}.\n\n" for number in range(700))
    team.write("repo/docs/notes.md", "".join(decoys))
    assert repository(team, 3000, context_budget=None).run()["status"] == "passed"
    reads = [documents(ask.call) for ask in team.asks if ask.kind in ("assessment", "turn")]
    assert len(set(reads)) == 1 and ALDER in reads[0] and BIRCH in reads[0]
    assert max(len(documents(call).encode()) for call in team.server.calls) <= 4 * 50_000
    (words,) = (ask for ask in team.asks if ask.kind == "search-words")
    assert not documents(words.call)
    checked_in = [data for name, data in tree(team.root).items() if name.startswith(("exports", "specs"))]
    assert sum(map(len, checked_in)) < 1_500_000
    assert (cell(team)["file"], cell(team)["line"]) == ("../repo/docs/hosting.md", 5)
    assert "of 3,003 files" in team.read("exports/cache/synthesis.md")
    assert "not found in the passages read" in cell(team, "Birch")["why"].lower()


@pytest.mark.parametrize("budget", [150, 400, 2000])
def test_no_call_passes_the_budget_with_a_named_file_in_it(team, budget):
    team.write("specs/brief.md", "A named file, which is read whole.\n")
    repository(team, context=["brief.md", "../repo"], context_budget=budget).run()
    sizes = [len(documents(call).encode()) for call in team.server.calls]
    assert 2 * budget < max(sizes) <= 4 * budget
    assert "which is read whole" in team.asks[-1].text or "which is read whole" in team.asks[1].text


def test_a_replay_opens_only_what_was_read_and_changes_elsewhere_change_nothing(searched, monkeypatch):
    before = outputs(searched)
    read = {file["path"] for file in searched.state()["context"]}
    unread = next(
        path
        for path in (searched.root / "repo").rglob("file*")
        if not any(each.endswith(path.name) for each in read)
    )
    unread.write_text("Birch keeps customer data in the EU.\n")
    searched.write("repo/new.md", "Alder moved customer data out of the EU.\n")
    edit(searched.root / "repo/docs/hosting.md", "Good night", "Good morning")
    monkeypatch.setattr(matching, "_entries", None)
    monkeypatch.setattr(searching, "Index", None)
    assert searched.run()["calls"]["live"] == 0
    assert outputs(searched) == before


def test_lines_added_above_a_passage_change_only_its_number(searched):
    before = outputs(searched)
    edit(searched.root / "repo/docs/hosting.md", "First of all", "A new line.\n\nFirst of all")
    assert (searched.run()["status"], searched.asks, cell(searched)["line"]) == ("passed", [], 7)
    name = "exports/cache/synthesis.md"
    assert outputs(searched)[name] == before[name].replace(b"hosting.md:5", b"hosting.md:7") != before[name]


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("Frankfurt", "Ohio", "in Ohio"),
        ("# Hosting", "# Hosting that we no longer offer", "no longer offer"),
        (ALDER, "", "Frankfurt"),
    ],
)
def test_an_edit_to_a_passage_that_was_read_is_stale_and_shows_the_lines(searched, old, new, shown):
    edit(searched.root / "repo/docs/hosting.md", old, new)
    error = searched.run()["error"]
    assert "is stale: ../repo/docs/hosting.md " in error and shown in error and not searched.asks
    searched.run("--update")
    assert "turn" in [ask.kind for ask in searched.asks] and "search-words" not in searched.bought
    assert searched.run("--offline")["calls"]["live"] == 0


def test_an_accepted_edit_stands_and_a_signed_one_drifts(searched):
    file = searched.root / "repo/docs/hosting.md"
    edit(file, "Frankfurt", "Frankfurt am Main")
    assert searched.run("--accept", "Its full name.")["status"] == searched.run()["status"] == "passed"
    searched.spec(base=BASE, decided={"choice": "Alder", "by": "Us"})
    assert searched.run()["standing"] == "accepted"
    edit(file, "Frankfurt am Main", "Ohio")
    assert (searched.run()["standing"], searched.asks) == ("drifted", [])
    assert "signed off" in searched.run("--redo", "search")["error"]


def test_update_names_what_is_new_and_redo_search_debates_on_it(searched):
    assert searched.run("--redo", "search")["warnings"] == ["The search finds nothing new."]
    searched.write("repo/vendors/birch/news.md", "Customer data now stays in the EU.\n")
    cassette = searched.cassette().read_bytes()
    (warning,) = searched.run("--update")["warnings"]
    assert "vendors/birch/news.md:1" in warning and "--redo search" in warning
    assert (searched.asks, searched.cassette().read_bytes()) == ([], cassette)
    searched.run("--redo", "search")
    assert "search-words" not in searched.bought and "now stays in the EU" in searched.asks[0].text
    assert searched.run("--update")["warnings"] == [] and not searched.asks


def test_the_search_turn_finds_what_the_specs_words_do_not(team):
    hidden = "Residency is offered in Dublin."
    team.write("repo/birch/z.md", f"{hidden}\n")
    for number in range(40):
        team.write(
            f"repo/birch/{number}.md", f"Birch is vendor {number} to host orders, and Birch has data.\n"
        )
    repository(team, context_budget=600)
    words = {"searches": [{"id": "4", "words": ["residency", 'NEAR(" OR *', ""]}]}
    assert hidden not in team.cli("plan", "--context").out and not team.asks
    team.script(special=when(words, kind="search-words"))
    team.run()
    assert hidden in team.asks[1].text and team.run()["calls"]["live"] == 0


def test_no_option_is_crowded_out_and_its_own_folder_is_its_alone(team):
    for number in range(60):
        team.write(f"repo/first/{number}.md", f"Customer data stays in the EU, in zone {number}.\n")
    team.write("repo/second/terms.md", f"{noise(random.Random(1), 9)}\n{BIRCH}\n")
    options = [{"name": "Alder", "context": "../repo/first"}, {"name": "Birch", "context": "../repo/second"}]
    team.spec(base=BASE, options=options, context=None)
    team.run()
    assessed = [ask.text for ask in team.asks if ask.kind == "assessment"]
    assert {(BIRCH in text, "in zone" in text) for text in assessed} == {(True, False), (False, True)}


@pytest.mark.parametrize(
    ("row", "sentence"),
    [
        ("数据保存在欧盟", "客户的数据全部保存在欧盟境内。"),
        ("データは暗号化される", "すべてのファイルを暗号化します。"),
        ("Encrypts its backups", "Each backup is encrypted."),
        ("Données hébergées en Europe", "Les donnees sont hebergees a Paris."),
    ],
)
def test_it_stems_english_and_reads_other_scripts(team, row, sentence):
    team.write("repo/x.md", f"{sentence}\n")
    repository(team, requirements=[row])
    assert sentence in team.cli("plan", "--context").out


def test_a_tables_row_is_read_under_its_columns(team):
    rows = "".join(f"Plan {number},{number},none\n" for number in range(300))
    team.write("repo/prices.csv", f"Vendor,Cost per month,Support\n{rows}Alder,$900,daily\n")
    repository(team, requirements=None, criteria=[{"name": "Cost", "unit": "$ a year", "better": "lower"}])
    team.script(
        special=when(
            lambda ask: assessment(ask, {("Alder", "Cost"): ("$900 a month", "Alder,$900")}),
            kind="assessment",
        )
    )
    team.run()
    cost = team.state()["decisions"][0]["comparison"]["Alder"]["cells"]["Cost"]
    assert (cost["value"], cost["line"]) == (10_800, 302)


def test_plan_says_what_is_read_what_is_passed_over_and_why(team):
    files = [
        "yarn.lock",
        "app.min.js",
        "node_modules/a/b.js",
        "tests/t.py",
        "logo.SVG",
        "old/x.md",
        "secrets.yml",
    ]
    write(team.root, {f"repo/{name}": "Alder data" for name in files})
    write(
        team.root,
        {
            "repo/api.go": "// Code generated by protoc. DO NOT EDIT.\nAlder",
            "repo/a.png": bytes(range(9)) * 99,
        },
    )
    repository(team, exclude=["tests", "*.svg", "../repo/old", "../repo/misspelt"])
    out = " ".join(team.cli("plan", "--context").out.replace("../repo/", "").split())
    assert "a lock file: yarn.lock" in out and "generated: api.go, app.min.js and node_modules/" in out
    assert "named by `exclude`: logo.SVG, old/ and tests/" in out and "unreadable: a.png" in out
    assert "`misspelt`, which matches nothing" in out and "in 42 files" in out
    assert f"[line 5] {ALDER}" in out and "Alder data" not in out and not team.asks


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"exclude": ["docs"]}, "hosting.md changed"),
        ({"context": ["../repo/vendors", "../repo/part*/*"]}, "was removed from the context"),
        ({"context_budget": 900}, "context_budget changed"),
        ({"exclude": ["nothing-read"]}, None),
    ],
)
def test_other_folders_or_another_budget_are_stale(searched, keys, cause):
    searched.spec(base=BASE, **keys)
    entry = searched.run()
    assert cause in entry["error"] if cause else entry["status"] == "passed"


def test_a_recording_of_the_whole_context_replays_as_it_did(team, monkeypatch):
    repository(team, context_budget=None).run()
    before = outputs(team)
    assert "search-words" not in team.bought
    monkeypatch.setattr("debatespec.spec.context.budget.DEFAULT_TOKENS", 500)
    assert (team.run("--update")["status"], team.asks, outputs(team)) == ("passed", [], before)
    team.spec(base=BASE)
    assert "context_budget changed" in team.run()["error"]


def test_a_small_window_lowers_the_budget_and_all_or_a_review_reads_everything(team):
    repository(team, context_budget=None)
    assert "found by a search" not in team.cli("plan").out
    team.write("debatespec.toml", "providers.ollama.context_window = 4096\n")
    assert "found by a search" in " ".join(team.cli("plan").out.split())
    for keys in (
        {"context_budget": "All"},
        {
            "protocol": "review",
            "options": None,
            "requirements": None,
            "perspectives": None,
            "context_budget": None,
        },
    ):
        team.spec(base=BASE, **keys)
        assert "30 more files" in " ".join(team.cli("plan").out.split())


def test_diff_names_the_changed_files_that_mention_an_option(searched):
    commit(searched.root)
    searched.write("repo/news.md", "Birch has a new owner.\n")
    searched.write("repo/unrelated.md", "Lunch is at noon.\n")
    out = searched.cli("diff", "HEAD").out
    assert "news.md" in out and "unrelated" not in out


def test_sqlite_without_fts5_is_named_with_its_cure(team, monkeypatch):
    monkeypatch.setattr(index, "_TABLE", index._TABLE.replace("fts5", "absent"))
    with pytest.raises(sqlite3.OperationalError, match="no such module"):
        sqlite3.connect(":memory:").execute(index._TABLE)
    error = repository(team).run()["error"]
    assert "no FTS5" in error and "context_budget: all" in error and not team.asks


def test_long_indexing_shows_its_progress(team, monkeypatch):
    monkeypatch.setattr(searching, "_PROGRESS_SECONDS", 0)
    assert "Indexing cache: 41 of 42 files" in repository(team).cli("plan").err


@pytest.mark.parametrize(
    ("limit", "value", "expected"),
    [("CONTEXT_FILES", 41, "more files than the limit of 41"), ("SEARCHED_CHARACTERS", 9_000, "MB of text")],
)
def test_a_folder_past_a_limit_is_refused_with_the_cure(team, monkeypatch, limit, value, expected):
    monkeypatch.setattr(f"debatespec.base.limits.{limit}", value)
    error = repository(team).cli("run").output
    assert expected in error and "cache.yaml:" in error and "use `exclude`" in error and not team.asks
