"""A decision in force is tested against the project's files."""

import json
import os
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pathspec import GitIgnoreSpec

from debatespec.decisions import rules
from debatespec.decisions.rules import words
from debatespec.decisions.rules.globs import Paths
from tests.support.suite import pytest_here, tree, write

SIGNED = {"choice": "Playwright", "by": "Web team"}
RUNNER = {
    "topic": "Which runner?",
    "protocol": "none",
    "options": ["Playwright", "Cypress"],
    "decided": SIGNED,
}
NO_CYPRESS = {"forbid": "cypress", "why": "One runner is enough."}
PACKAGE = '{\n  "devDependencies": {\n    "Cypress": "14"\n  }\n}\n'
RECORD = "# Use Playwright\n\n{}\n\n## Decision\n\nWe will use Playwright, and not Cypress.\n"


def decide(team, *rules, **keys):
    team.spec("runner", RUNNER, **{"rules": list(rules) or [NO_CYPRESS], **keys})


def breaches(team, *words):
    entry = team.cli("run", "--json", *words).entries["runner"]
    assert (entry["status"] == "failed") == bool(entry["breaches"]), entry["error"]
    return [f"{each['file']}:{each['line']}" for each in entry["breaches"]]


def test_a_breach_fails_at_its_line_with_the_reason_and_changes_no_output(team):
    decide(team, {"forbid_files": "cypress.config.*"}, NO_CYPRESS, exports=["adr"])
    assert team.cli("run").code == 0
    assert "No “cypress” in the project. One runner is enough." in team.read("exports/runner/runner.adr.md")
    outputs = tree(team.root / "exports")
    team.write("web/package.json", PACKAGE)
    team.setenv(GITHUB_ACTIONS="true")

    ran = team.cli("run", "--junit-xml", "report.xml")

    assert ran.code == 1 and tree(team.root / "exports") == outputs
    assert "web/package.json:3: holds `cypress`\n  why: One runner is enough.\n" in ran.out
    assert "decision: Which runner? Playwright. See specs/runner.yaml." in ran.out
    [annotation] = re.findall("^::error .*", ran.out, re.MULTILINE)
    assert annotation.startswith("::error file=web/package.json,line=3,") and "One runner" in annotation
    cases = ElementTree.parse(team.root / "report.xml").iter("testcase")
    assert {case.get("name"): len(case) for case in cases} == {"rule[1]": 0, "rule[2]": 1}
    checked = team.run("--check")
    assert (checked["status"], checked["error"], len(checked["breaches"])) == ("failed", None, 1)
    assert json.loads(team.cli("list", "--json").out)["debates"][0]["freshness"] == "current"


def test_under_pytest_each_rule_is_an_item(team):
    decide(team, {"forbid_files": "cypress.config.*"}, NO_CYPRESS)
    team.spec("retired", RUNNER, rules=NO_CYPRESS, decided={**SIGNED, "status": "deprecated"})
    team.spec(rounds=1, rules=NO_CYPRESS)
    team.cli("run")
    team.write("web/package.json", PACKAGE)
    done = pytest_here("-v", cwd=team.root)
    assert dict(re.findall(r"^specs/(\S+) (PASSED|FAILED)", done.stdout, re.MULTILINE)) == {
        **dict.fromkeys(["cache.yaml::quorum", "cache.yaml::rule"], "PASSED"),
        **dict.fromkeys(["retired.yaml::decided", "retired.yaml::rule"], "PASSED"),
        **dict.fromkeys(["runner.yaml::decided", "runner.yaml::rule[1]"], "PASSED"),
        "runner.yaml::rule[2]": "FAILED",
    }
    assert "web/package.json:3: holds `cypress`" in done.stdout and "One runner is enough." in done.stdout
    line = team.read("specs/runner.yaml").splitlines().index("- forbid: cypress") + 1
    assert f"specs/runner.yaml:{line}: GateFailed" in done.stdout


def test_rules_bind_from_the_sign_off_until_the_decision_ends(team):
    team.write("web/package.json", PACKAGE)
    team.write("specs/facts.md", "Cypress is slower.\n")
    keys = {"rounds": 1, "context": "facts.md", "rules": NO_CYPRESS}
    signed = {"choice": "Redis", "by": "Us"}
    team.spec("runner", **keys)
    entry = team.run()
    assert entry["status"] == "passed" and "will fail on:\n  web/package.json:3" in entry["warnings"][-1]
    team.spec("runner", **keys, decided=signed)
    assert (breaches(team), team.bought) == (["web/package.json:3"], [])
    team.write("specs/facts.md", "Cypress is quicker.\n")
    assert (breaches(team), team.state("runner")["standing"]) == (["web/package.json:3"], "drifted")
    team.spec("runner", **keys, decided={**signed, "status": "deprecated"})
    assert breaches(team) == []
    team.spec("runner", **keys, decided=signed)
    team.spec("later", RUNNER, supersedes="runner")
    assert breaches(team, "specs/runner.yaml") == []


def test_a_breach_does_not_stop_a_decision_that_needs_this_one(team):
    decide(team)
    team.spec("later", RUNNER, needs="runner")
    team.write("a.js", "cypress")
    assert team.run("specs/later.yaml")["status"] == "passed"


def test_scopes(team):
    paths = ["package.json", "web/package.json", "web/a.js", "web/old/package.json", "web/cypress.config.ts"]
    write(team.root, {**dict.fromkeys(paths, "cypress\n"), "tools/cypress.config.js": ""})

    def files(rule, **keys):
        decide(team, rule, **keys)
        return [each.removesuffix(":1") for each in breaches(team)]

    assert files(NO_CYPRESS) == sorted(paths)
    assert files(NO_CYPRESS, applies_to=["./web", "!web/old/"]) == sorted([*paths[1:3], paths[4]])
    assert files({**NO_CYPRESS, "in": "**/package.json", "except": "web\\old"}, applies_to="x") == paths[:2]
    assert files({"forbid_files": "cypress.config.*", "except": "web/**"}, applies_to="web") == [
        "tools/cypress.config.js"
    ]
    assert files({"require": ["cypress", "playwright"], "in": "/package.json"}) == ["package.json"]
    assert files({"require": "cypress", "in": "package.json"}) == []


@pytest.mark.parametrize(("kind", "status"), [("forbid", "passed"), ("require", "failed")])
def test_a_rule_that_matches_no_file_is_warned_of(team, kind, status):
    decide(team, {kind: "cypress", "in": "wbe/**"})
    entry = team.run()
    assert entry["status"] == status and "no text file matches `wbe/**`" in entry["warnings"][0]


def test_no_way_of_saving_a_text_file_hides_a_breach(team, tmp_path_factory):
    text = "première ligne\n\nuses Cypress.\n"
    files = {
        "crlf.txt": text.replace("\n", "\r\n"),
        "cr.txt": text.replace("\n", "\r"),
        "stray-zero.js": "a = '\0'\n\ncypress\n",
        "chinese.md": "测试\n\n我们使用cypress测试\n",
        "wrapped-in-one-line.js": "\n\n" + "x;" * 400_000 + "cypress",
        **{
            f"{name}.txt": text.encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")
        },
    }
    write(team.root, files)
    write(team.root, {"large.log": "a line of a log\n" * 700_000 + "cypress\n"})
    write(team.root, {"logo.png": b"\x89PNG\r\n\x1a\n\0\0\0\r cypress " + bytes(range(256)), "empty": ""})
    outside = write(tmp_path_factory.mktemp("outside"), {"a.txt": "cypress"})
    for name, target in {
        "out.txt": outside / "a.txt",
        "out": outside,
        "gone": "none",
        "loop": "loop",
    }.items():
        (team.root / name).symlink_to(target)
    (team.root / "linked.txt").symlink_to("crlf.txt")
    os.mkfifo(team.root / "pipe")
    decide(team)

    entry = team.run()

    found = {each["file"]: each["line"] for each in entry["breaches"]}
    assert found == {**dict.fromkeys([*files, "linked.txt"], 3), "large.log": 700_001}
    assert "leaves the project is not read: out and out.txt" in entry["warnings"][0]


def test_a_file_that_cannot_be_read_does_not_pass(team, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied")

    decide(team, {**NO_CYPRESS, "in": "*.js"})
    team.write("a.js", "")
    monkeypatch.setattr(words, "_blocks", refuse)  # the tests may run as root, who can read anything
    assert team.run()["breaches"][0]["fault"] == "cannot be read: Permission denied"


def test_the_decisions_own_files_and_ignored_ones_are_never_matched(team):
    team.settings('records = "adr"')
    team.write("adr/0001-runner.md", RECORD.format("Status: accepted"))
    team.write("specs/context/notes.md", "Cypress is slower.\n")
    keys = {"rounds": 1, "options": ["Playwright", "Cypress"], "context": "context", "rules": NO_CYPRESS}
    keys["exports"] = [{"format": "adr", "path": "../docs/runner.md"}]
    team.spec("runner", **keys)
    team.cli("run")
    team.spec("runner", **keys, decided={**SIGNED, "why": "Cypress is slower."})
    write(team.root, {".gitignore": "built/\n", "built/a.js": "cypress", "AGENTS.md": "Be brief.\n"})
    commands = ["run", "run -o out", "publish --to markdown,agents", "export --portfolio -f md -o index.md"]
    for command in (*commands, "view --no-open -o site --render 0"):
        assert team.cli(*command.split()).code == 0, command
    assert all("Cypress" in team.read(name) for name in ("AGENTS.md", "DECISIONS.md", "docs/runner.md"))
    assert breaches(team) == []
    write(team.root, {"specs/a.cy.js": "cypress", "AGENTS.md": "Try Cypress.\n" + team.read("AGENTS.md")})
    assert breaches(team, "--junit-xml", "a.xml") == breaches(team) == ["AGENTS.md:1", "specs/a.cy.js:1"]


def test_the_project_is_walked_once_and_each_file_read_once(team, monkeypatch):
    for name in ("a", "b", "c"):
        team.spec(name, RUNNER, rules=[{"forbid": name * 3}, {"require": "x", "in": "*.js"}])
    team.write("a.js", "x")
    walks, reads, walk, read = [], [], rules.project_paths, words._blocks
    monkeypatch.setattr(rules, "project_paths", lambda root: walks.append(root) or walk(root))
    monkeypatch.setattr(words, "_blocks", lambda path: reads.append(path) or read(path))
    assert team.cli("run").code == 0
    assert len(walks) == 1 and len(reads) == len(set(reads)) > 0


@pytest.mark.parametrize(
    ("status", "binds"),
    [("Status: accepted", True), ("", True), ("Status: on hold", False), ("Status: deprecated", False)],
)
def test_rules_on_an_existing_record_follow_its_status(team, status, binds):
    team.settings('records = "adr"')
    write(team.root, {"adr/0007-playwright.md": RECORD.format(status), "a.js": "cypress"})
    team.spec("runner", {"protocol": "none", "record": "0007-playwright", "rules": NO_CYPRESS})
    ran = team.cli("run")
    assert ran.code == int(binds) and not (team.root / "exports").exists()
    assert ("decision: Use Playwright. See adr/0007-playwright.md." in ran.out) == binds
    for name in ("0007-playwright", "runner") if binds else ():
        team.spec("later", RUNNER, supersedes=name)
        assert breaches(team, "specs/runner.yaml") == []
        assert json.loads(team.cli("list", "--json").out)["records"][0]["superseded_by"] == ["later"]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"rules": {"why": "No."}}, "a rule has one of"),
        ({"rules": {"forbid": "a", "require": "b"}}, "a rule has one of"),
        ({"rules": {"forbid": []}}, "a rule has one of"),
        ({"rules": {"forbid": "a", "in": None}}, "`in` has no value"),
        ({"rules": {"forbids": "a"}}, "Did you mean `forbid`?"),
        ({"rules": {"forbid_files": "*.js", "in": "web"}}, "takes no `in`"),
        ({"rules": {"forbid_files": "*.{js,ts}"}}, "List each glob"),
        ({"applies_to": "../web"}, "leaves the project"),
        ({"applies_to": "!web"}, "Put one before it"),
        ({"applies_to": "web/[a"}, "is not a glob"),
        ({"applies_to": "*a" * 20}, "List simpler ones"),
        ({"record": "0007"}, "`decided` has no meaning beside `record`"),
        ({"record": "0007", "decided": None, "options": None}, "There is no record `0007`"),
        ({"record": "0007", "protocol": None}, "Add `protocol: none`"),
    ],
)
def test_a_faulty_rule_is_refused_at_its_line(team, keys, said):
    decide(team, **keys)
    ran = team.cli("run")
    assert (ran.code, said in ran.err, "specs/runner.yaml:" in ran.err) == (4, True, True), ran.err


@pytest.mark.parametrize(
    ("sought", "text", "lines"),
    [
        ("cypress", "cypress_key\nmycypress\ncypressé\n@CYPRESS/react cypress", [4]),
        ("@playwright/test", "a@playwright/test\n@playwright/testing", [1]),
        ("eval(", "eval(x)\nmedieval(x)", [1]),
        ("import requests", "import\n    requests\nimport  requests_mock", [1]),
        ("Überweisung", "die ÜBERWEISUNG", [1]),
        ("пароль", "\nПАРОЛЬ паролье", [2]),
        ("c++", "C++17\nc+", [1]),
    ],
)
def test_whole_words_in_any_case(tmp_path, sought, text, lines):
    write(tmp_path, {"a": text})
    assert words.WordSearch([sought]).lines_in(tmp_path / "a") == {sought: lines}


@given(
    st.lists(st.sampled_from(["ab", "AB", "abc", "c", " ", "\n", "\r\n", "é", "-"]), max_size=60).map("".join)
)
def test_the_size_of_a_block_changes_nothing(tmp_path_factory, text):
    file = write(tmp_path_factory.getbasetemp(), {"blocks": f"     {text}"}) / "blocks"
    expected = [n for n, line in enumerate(text.split("\n"), 1) if "ab" in re.findall(r"\w+", line.lower())]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(words, "_BLOCK_BYTES", 5)
        assert words.WordSearch(["ab"]).lines_in(file).get("ab", []) == expected


SEGMENTS = st.sampled_from(["a", "ab", "a.js", "*", "**", "*.js", "?b", "[a-c]", "[!a]b", r"\[a\]"])
NAMES = st.lists(st.sampled_from(["a", "ab", "b", "bb", "a.js", "[a]"]), min_size=1, max_size=3).map("/".join)


@given(st.lists(SEGMENTS, min_size=1, max_size=3).map("/".join), st.lists(NAMES, max_size=20))
def test_the_quick_filter_drops_no_path_that_a_glob_matches(glob, paths):
    assert Paths(paths).matching([glob]) == set(GitIgnoreSpec.from_lines([glob]).match_files(paths))
