"""Several specs together: selection, needs, matrix, repeat and sign-off."""

import asyncio
import json
import shutil
from xml.etree import ElementTree

import pytest

import debatespec
from tests.support.debaters import usual
from tests.support.team import SEATS, TWO_TO_ONE, gate, when

SIGNED = {"choice": "in process", "by": "The platform team", "date": "2026-12-25", "why": "It is simpler."}


@pytest.fixture
def suite(team):
    team.spec("a", tags=["fast", "db"])
    team.spec("b", tags=["db"], gates={"decision": "In process", "assert": ["true", "false"]})
    team.spec("c", skip="Not yet.")
    team.spec("d", gates={"decision": "In process"}, xfail="Known.")
    team.spec("e", xfail=True)
    return team


def statuses(team, *words):
    return {name: entry["status"] for name, entry in team.cli("run", "--json", *words).entries.items()}


def test_statuses_exit_codes_and_selection(suite):
    assert statuses(suite) == {"a": "passed", "b": "failed", "c": "skipped", "d": "xfailed", "e": "xpassed"}
    assert list(statuses(suite, "--lf")) == ["b"]
    assert list(statuses(suite, "-x")) == ["a", "b"]
    assert list(statuses(suite, "-m", "DB and not fast")) == ["b"]
    assert list(statuses(suite, "-k", "(c or fas) and not b")) == ["c"]
    assert suite.cli("run", "-m", "not db").code == 0
    assert suite.cli("run", "-k", "nothing").code == 5
    assert suite.cli("run", "-k", "a and").code == 4
    assert suite.cli("run", "missing.yaml").code == 4
    suite.spec("b")
    assert list(statuses(suite, "--lf")) == ["b"]
    assert len(statuses(suite, "--lf")) == 5


def test_exitfirst_buys_nothing_after_the_failure(suite):
    suite.cli("run", "-x")
    assert len(suite.bought) == 8


def test_xfail_does_not_hide_a_stale_cassette(suite):
    suite.cli("run")
    suite.spec("e", xfail=True, topic="Another?")
    assert statuses(suite)["e"] == "error"


def test_a_missing_context_file_is_an_invalid_spec_and_nothing_is_bought(suite):
    suite.spec("z", context=["nowhere.md"])
    ran = suite.cli("run")
    assert (ran.code, suite.bought) == (4, [])
    assert "specs/z.yaml:" in ran.err


def test_piped_output_is_plain_with_a_running_total(suite):
    ran = suite.installed("run", "-o", "out", "-j", "1")
    assert "\x1b" not in ran.output
    assert ran.out.count("total $0.00") == 16
    assert all(
        part in ran.out
        for part in ("(alpha $0.00, beta", "out/a/synthesis.md", "1 failed, 1 passed, 1 skipped")
    )
    assert "PASSED" not in suite.cli("run", "-q").out
    assert "quorum: 3 of 3 seats" in suite.cli("run", "-v").out


def test_junit_has_a_case_for_each_gate(suite):
    suite.cli("run", "--junit-xml", "reports/junit.xml")
    tests = ElementTree.parse(suite.root / "reports/junit.xml").getroot()[0]
    outcomes = {(case.get("classname"), case.get("name")): [child.tag for child in case] for case in tests}
    assert {key: value for key, value in outcomes.items() if value} == {
        ("b", "decision"): ["failure"],
        ("b", "assert[2]"): ["failure"],
        ("c", "debate"): ["skipped"],
        ("d", "decision"): ["skipped"],
    }
    assert [tests.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["9", "2", "0", "2"]
    assert {name for case in tests for name in case.attrib} == {
        "classname",
        "name",
    }  # as JUnit's schema allows


def test_check_writes_nothing_and_fails_on_outputs_that_differ(team):
    team.spec()
    assert (team.run("--check")["status"], team.bought) == ("error", [])
    team.run()
    assert team.run("--check")["status"] == "passed"
    team.write("exports/cache/synthesis.md", "Edited.")
    before = {path: path.read_bytes() for path in team.root.rglob("*") if path.is_file()}
    assert "out of date: synthesis.md" in team.run("--check")["error"]
    assert {path: path.read_bytes() for path in team.root.rglob("*") if path.is_file()} == before


def test_state_holds_no_path_of_this_machine_and_no_calls(team):
    team.spec(exports=["adr"])
    team.run()
    assert str(team.root) not in team.read("exports/cache/state.json")
    assert not {"calls", "files", "warnings"} & set(team.state())


def test_a_dependant_sees_only_the_choice_and_goes_stale_when_it_flips(team):
    team.spec("store", background="SECRET-SAUCE")
    team.spec("after", topic="How do we roll out?", options=["Fast", "Slow"], needs=["Store"])
    assert list(statuses(team, "specs/after.yaml")) == ["store", "after"]
    seen = team.asks[-1].text
    assert "Where should we cache prices? Decision: Redis" in seen
    assert "SECRET-SAUCE" not in seen

    team.spec("store", background="Reworded, with the same choice.")
    assert "It needs store, which has no result" in team.run("specs/after.yaml", "--update")["error"]
    team.run("specs/store.yaml", "--update")
    assert team.run("specs/after.yaml")["calls"] == {"live": 0, "replayed": 4}

    team.script(dict.fromkeys(SEATS, "In process"))
    team.run("specs/store.yaml", "--record-mode", "all")
    assert "store now chooses In process, not Redis" in team.run("specs/after.yaml")["error"]


def test_an_undecided_upstream_is_an_error_until_it_is_signed_off(team):
    team.script({"beta": "other", "gamma": "abstain"})
    team.spec("store", rounds=1)
    team.spec("after", needs=["store"], rounds=1)
    assert (
        "undecided on 'Where should we cache prices?'" in team.cli("run", "--json").entries["after"]["error"]
    )
    team.spec("store", rounds=1, decided=SIGNED)
    assert statuses(team) == {"store": "passed", "after": "passed"}
    assert "Decision: In process" in team.asks[0].text


def test_a_matrix_shows_where_the_decision_flips(team):
    team.spec(topic="Where do we cache at {{ traffic }} traffic?", matrix={"traffic": ["1x", "10x", "100x"]})
    team.script(lambda ask: "In process" if " 1x " in ask.text else "Redis")
    ran = team.cli("run")
    assert "traffic = 10x   Redis  <- flips here\ntraffic = 100x  Redis\n" in ran.out
    assert team.cassette("cache[100x]").exists()
    table = team.state("cache[1x]")["matrix"]["cases"]
    assert [(case["choices"]["main"], case["flips"]) for case in table] == [
        ("In process", False),
        ("Redis", True),
        ("Redis", False),
    ]
    assert "100x" in team.read("exports/cache[1x]/synthesis.md")
    assert team.run("-k", "[10x]", "--check")["status"] == "passed"


def test_repeats_are_independent_runs_on_the_same_points(team):
    team.spec(
        options=None, repeat=4, model={"id": "ollama/synthetic", "seed": 10}, gates={"stability": "80%"}
    )
    team.script(lambda ask: "In process" if ask.call.body["options"]["seed"] == 12 else "Redis")
    entry = team.run()
    assert team.bought.count("points") == 1
    seeds = [ask.call.body["options"]["seed"] for ask in team.asks if ask.seat == "alpha"]
    assert sorted(seeds) == [10, 11, 12, 13]
    assert entry["stability"] == {"runs": 4, "share": 0.75, "wins": {"main": {"Redis": 3, "In process": 1}}}
    assert (entry["decisions"][0]["choice"], gate(entry, "stability")["passed"]) == ("Redis", False)
    assert sum(seat["requests"] for seat in entry["cost"]["by_seat"]) == 17
    assert team.run()["calls"] == {"live": 0, "replayed": 17}


def test_a_sign_off_freezes_the_recording(team):
    team.write("specs/facts.md", "Redis csots $310.")
    team.spec(context=["facts.md"], rounds=1)
    team.script(TWO_TO_ONE)
    team.run()
    team.spec(context=["facts.md"], rounds=1, decided=SIGNED)
    entry = team.run()
    assert (entry["decided"]["choices"], entry["decisions"][0]["choice"]) == ({"main": "In process"}, "Redis")

    team.write("specs/facts.md", "Redis costs $310.")
    for words in (["--update"], ["--check"], ["--record-mode", "all"]):
        entry = team.run(*words)
        assert (entry["status"], team.bought) == ("passed", [])
        assert "facts.md changed since the debate" in entry["warnings"][-1]
    (team.root / "specs/facts.md").unlink()
    assert team.run()["status"] == "passed"

    team.spec(context=["facts.md"], rounds=1, decided=SIGNED, topic="Something else?")
    assert "remove `decided`" in team.run("--update")["error"]


def test_a_sign_off_is_matched_to_the_points_that_the_moderator_found(team):
    points = [
        {"question": "Where?", "options": ["Redis", "In process"]},
        {"question": "When?", "options": ["Now", "Later"]},
    ]
    team.script(special=when(lambda ask: {**usual(ask), "points": points}, kind="points"))
    team.signed_spec(options=None, decided=SIGNED)
    assert team.run()["decided"]["choices"] == {"p1": "In process"}
    team.spec(options=None, decided={**SIGNED, "choice": "Never"})
    assert "points are p1 and p2" in team.run()["error"]


def test_the_python_api(team):
    spec = debatespec.load(team.spec())
    report = debatespec.run(spec)
    assert (spec.name, report.status, report.decisions[0].choice, report.calls.live) == (
        "cache",
        "passed",
        "Redis",
        4,
    )
    assert debatespec.Result.model_validate(team.state()).model_dump() == report.model_dump()

    async def from_a_loop():
        return await debatespec.run_async("specs/cache.yaml", write=False), debatespec.run(
            spec, record_mode="none"
        )

    assert [each.calls.replayed for each in asyncio.run(from_a_loop())] == [4, 4]
    assert json.loads(json.dumps(report.json_entry()))["calls"] == {"live": 4, "replayed": 0}

    team.spec("sized", topic="At {{ n }}?", matrix={"n": [1, 2]})
    assert [each.name for each in debatespec.run_all(["specs"])] == ["cache", "sized[1]", "sized[2]"]
    with pytest.raises(debatespec.DebateSpecError, match="run_all"):
        debatespec.run("specs/sized.yaml")
    with pytest.raises(debatespec.SpecError, match=r"bad\.yaml:1:1"):
        debatespec.load(team.write("bad.yaml", "topik: x"))


def test_a_suite_that_renders_while_it_runs_writes_what_one_process_would(team):
    for number in range(36):
        team.spec(f"plain{number}", topic=f"Where do we cache {number}?")
    team.spec(topic="Where do we cache at {{ n }}?", matrix={"n": list(range(12))})
    team.script(lambda ask: "Redis")
    assert team.cli("run", "--yes").code == 0
    # A matrix's table is added after its cases have run, so what was rendered before then is no use.
    assert len(team.state("cache[0]")["matrix"]["cases"]) == 12
    assert team.cli("run", "--check").code == 0
    shutil.rmtree(team.root / "exports")
    assert team.cli("run").code == 0
    assert team.cli("run", "--check").code == 0
