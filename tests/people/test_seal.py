"""A signature covers one recording."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.suite import commit, git, pytest_here, tree
from tests.support.team import TWO_TO_ONE

SIGNED = {"choice": "Redis", "by": "Platform team"}
KEYS = {"rounds": 1, "context": "facts.md"}
MATRIX = {"topic": "Cache at {{ load }}?", "rounds": 1, "matrix": {"load": ["1x", "9x"]}}
FROZEN = Path(__file__).parents[1] / "frozen"


@pytest.fixture
def signed(team):
    team.write("specs/facts.md", "We serve 9,000 reads a second.\n")
    team.signed_spec(**KEYS, decided=SIGNED)
    return team


@pytest.fixture
def sealed(signed):
    assert "now sealed" in signed.run()["warnings"][0]
    return signed


@pytest.fixture
def merged(sealed):
    """One branch signed. Another changed a fact and recorded again. They merged cleanly."""
    seal = sealed.read("specs/cassettes/cache.seal")
    sealed.write("specs/facts.md", "We serve 90 reads a second.\n")
    state = sealed.read("exports/cache/state.json")
    sealed.spec(**KEYS)
    assert sealed.run("--update")["standing"] == "proposed"
    sealed.spec(**KEYS, decided=SIGNED)
    sealed.write("specs/cassettes/cache.seal", seal)
    sealed.write("exports/cache/state.json", state)
    return sealed


def seals(team):
    return sorted(path.relative_to(team.root / "specs").as_posix() for path in team.root.rglob("*.seal"))


def in_ci(team, *words):
    team.setenv(CI="true")
    entries = team.cli("run", "--json", *words).entries
    team.setenv(CI=None)
    return [entry["error"] or entry["standing"] for entry in entries.values()]


def test_only_a_run_outside_ci_seals_and_says_so_once(signed):
    assert "not sealed" in in_ci(signed)[0]
    assert "not sealed yet" in signed.run("--check")["warnings"][0]
    done = pytest_here(cwd=signed.root)
    assert (done.returncode, "not sealed yet" in done.stdout, seals(signed)) == (0, True, [])
    assert "Commit specs/cassettes/cache.seal" in signed.run("--offline")["warnings"][0]
    files = tree(signed.root / "specs")
    assert (signed.run()["warnings"], tree(signed.root / "specs")) == ([], files)
    assert in_ci(signed, "--check") == ["accepted"]


@pytest.mark.parametrize(
    "flags", [[], ["--update"], ["--record-mode", "all"], ["--offline"], ["--redo", "summary"]]
)
def test_a_lost_cassette_is_not_bought_again_under_the_signature(sealed, flags):
    sealed.write("specs/facts.md", "It has drifted too.\n")
    sealed.cassette().unlink()
    assert "there is no cassette" in sealed.run(*flags)["error"]
    assert (sealed.bought, sealed.cassette().exists()) == ([], False)


def test_a_damaged_or_paused_cassette_is_not_finished_under_the_signature(sealed):
    sealed.cassette().write_text("half a fi")
    assert ("signed off" in sealed.run("--record-mode", "all")["error"], sealed.bought) == (True, [])
    seats = ["alpha", {"name": "me", "turns": "me.md"}]
    sealed.signed_spec("mine", perspectives=seats, rounds=1, decided=SIGNED)
    sealed.write("specs/me.md", "I vote for Redis.\n")
    assert ("is paused" in sealed.run("specs/mine.yaml")["error"], sealed.bought) == (True, [])


def test_a_clean_merge_of_a_signature_and_another_debate_is_an_error(team):
    team.write(".gitignore", "exports/\n")
    team.write("specs/facts.md", "We serve 9,000 reads a second.\n")
    team.spec(**KEYS)
    team.run()
    commit(team.root)
    git(team.root, "switch", "-qc", "signs")
    team.spec(**KEYS, decided=SIGNED)
    team.run()
    commit(team.root)
    git(team.root, "switch", "-q", "main")
    team.write("specs/facts.md", "We serve 90 reads a second.\n")
    team.run("--update")
    commit(team.root)
    git(team.root, "merge", "-q", "signs")
    assert "signed on another recording" in team.run()["error"]
    diff = team.cli("diff", "HEAD^1").out
    assert "signed on another recording" in diff and "accepted" not in diff.lower()


def test_another_recording_is_an_error_everywhere_until_it_is_signed_again(merged):
    files = tree(merged.root / "specs")
    commands = [
        "run",
        "run --check",
        "run --accept Fine",
        "run --redo summary",
        "run --record-mode all",
        "plan",
    ]
    for command in [*commands, "show", "export -f md", "publish", "publish --to agents"]:
        ran = merged.cli(*command.split())
        assert (ran.code, "signed on another recording" in ran.output, merged.bought) == (1, True, []), (
            command
        )
    assert tree(merged.root / "specs") == files
    ran = merged.cli("list", "--json")
    [listed] = json.loads(ran.out)["debates"]
    assert (listed["status"], listed["standing"], listed["decided"]) == ("error", "proposed", None)
    assert "signed on another recording" in ran.err
    merged.cli("export", "--portfolio", "-f", "md")
    merged.cli("view", "--no-open", "-o", "site", "--render", "0")
    for page in ("exports/portfolio.md", "site/index.html"):
        assert "signed on another recording" in merged.read(page) and "Platform team" not in merged.read(page)

    merged.spec(**KEYS)
    assert (merged.run()["standing"], seals(merged)) == ("proposed", [])
    merged.spec(**KEYS, decided=SIGNED)
    merged.run()
    assert in_ci(merged) == ["accepted"]


def test_accept_and_redo_carry_the_seal_over_and_leave_the_old_recording_behind(sealed):
    before = sealed.cassette().read_bytes()
    sealed.write("specs/facts.md", "We serve 9,001  \n\treads\u2028a second. é\n\n")
    assert in_ci(sealed, "--accept", "One more.") == in_ci(sealed) == ["accepted"]
    sealed.spec(**KEYS, decided={**SIGNED, "choice": "In process"})
    assert sealed.run("--redo", "summary")["status"] == "passed" and "summary" in sealed.bought
    assert in_ci(sealed) == ["accepted"]
    sealed.cassette().write_bytes(before)
    assert "another recording" in sealed.run()["error"]


def test_a_crash_while_the_cassette_is_replaced_breaks_no_seal(sealed, monkeypatch):
    from debatespec.runner import record

    write = record.write_cassette
    for number, steps in enumerate([[], [write]]):

        def crash(*arguments, steps=steps):
            [step(*arguments) for step in steps]
            raise OSError(28, "No space left on device")

        sealed.write("specs/facts.md", f"Change {number}.\n")
        monkeypatch.setattr(record, "write_cassette", crash)
        assert sealed.cli("run", "--accept", "Fine.").code == 1
        assert in_ci(sealed) == ["accepted" if steps else "drifted"]


@pytest.mark.parametrize(
    ("change", "needs_a_seal"),
    [
        ({"choice": "In process"}, True),
        ({"by": "The CTO"}, True),
        ({"status": "rejected"}, True),
        ({"why": "It is cheap.", "choice": "REDIS"}, False),
        ({"status": "deprecated", "by": "The CTO"}, False),
    ],
)
def test_another_sign_off_needs_its_own_seal(sealed, change, needs_a_seal):
    sealed.spec(**KEYS, decided=SIGNED | change)
    assert ("not sealed" in in_ci(sealed)[0]) == needs_a_seal
    sealed.run()
    assert in_ci(sealed) == [change.get("status", "accepted")]


@pytest.mark.parametrize("moved", [[], ["yaml"], ["yaml", "seal"]])
@pytest.mark.parametrize("folder", ["specs", "specs/web"])
def test_a_seal_follows_a_rename(team, moved, folder):
    old = team.signed_spec(rounds=1, decided=SIGNED)
    team.run()
    team.write(f"{folder}/cassettes/.keep", "")
    old.rename(f"{folder}/prices.yaml")
    for suffix in moved:
        Path(f"specs/cassettes/cache.{suffix}").rename(f"{folder}/cassettes/prices.{suffix}")
    assert in_ci(team) == ["accepted"]
    team.run()
    assert seals(team) == [f"{folder}/cassettes/prices.seal".removeprefix("specs/")]


def test_a_rename_does_not_shake_off_a_broken_seal(merged):
    for path in ("specs/cache.yaml", "specs/cassettes/cache.yaml"):
        Path(path).rename(path.replace("cache", "prices"))
    assert "as specs/cassettes/cache.seal shows" in merged.run()["error"]
    merged.spec("prices", **KEYS)
    assert (merged.run()["standing"], seals(merged)) == ("proposed", [])


def test_each_case_of_a_matrix_is_sealed_and_none_can_join_later(team):
    team.spec(**MATRIX | {"matrix": {"load": ["1x", "9x", "99x"]}})
    team.cli("run")
    team.spec(**MATRIX, decided=SIGNED)
    team.cli("run", "-k", "1x")
    team.cli("run")
    assert (in_ci(team), len(seals(team))) == (["accepted"] * 2, 2)
    team.spec(**MATRIX | {"matrix": {"load": ["1x", "9x", "99x", "0x"]}}, decided=SIGNED)
    errors = [entry["error"] for entry in team.cli("run", "--json").entries.values()]
    assert "joined the matrix after" in errors[2] and "no cassette" in errors[3]
    assert (errors[:2], team.bought) == ([None, None], [])


def test_every_run_of_a_repeat_is_under_the_seal(team):
    team.script(TWO_TO_ONE)
    team.signed_spec(rounds=1, repeat=2, decided=SIGNED)
    team.run()
    seal = team.read("specs/cassettes/cache.seal")
    team.spec(rounds=1, repeat=3, decided=SIGNED)
    assert ("signed off" in team.run("--update")["error"], team.bought) == (True, [])
    team.signed_spec(rounds=1, repeat=2, decided=SIGNED)
    team.spec(rounds=1, repeat=3)
    team.run("--update")
    team.spec(rounds=1, repeat=3, decided=SIGNED)
    team.write("specs/cassettes/cache.seal", seal)
    assert "another recording" in team.run()["error"]


@pytest.mark.parametrize("text", ["", "<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> other\n", "\0\0"])
def test_a_damaged_seal_is_an_error_with_a_cure_that_works(sealed, text):
    sealed.write("specs/cassettes/cache.seal", text)
    assert "cache.seal is damaged" in sealed.run()["error"]
    sealed.spec(**KEYS)
    assert (sealed.run()["status"], seals(sealed)) == ("passed", [])


def test_windows_line_ends_break_no_seal(sealed):
    for path in (sealed.root / "specs/cassettes").iterdir():
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert in_ci(sealed) == ["accepted"]


@pytest.mark.parametrize("release", ["v1", "v2"])
def test_a_signed_project_of_an_earlier_release_needs_no_seal_in_ci(team, release):
    shutil.copytree(FROZEN / release, team.root, dirs_exist_ok=True)
    cassette = team.cassette("panel").read_bytes()
    assert (in_ci(team, "specs/panel.yaml"), seals(team)) == (["accepted"], [])
    assert "now sealed" in team.run("specs/panel.yaml")["warnings"][0]
    assert (in_ci(team, "specs/panel.yaml"), team.cassette("panel").read_bytes()) == (["accepted"], cassette)
