"""What is published, what is refused, and what the entry says."""

import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from debatespec.cli import main
from debatespec.cli.freshness import Freshness
from debatespec.result import Gate, SignOff
from tests.support import results, stored
from tests.support.command import debatespec, debatespec_here
from tests.support.debaters import debaters

FAILED = {"status": "failed", "gates": [Gate(name="max_cost", passed=False, expected="$1", actual="$2")]}


def signed(result, **choices):
    return results.changed(result, decided=SignOff(choices=choices, by="The platform team", why="Cheaper."))


def voted(*votes, **fields):
    point = results.Point("main", results.CACHE_TOPIC, results.CACHE.options, votes)
    seats = [f"seat {number}" for number in range(len(votes[0]))]
    return results.panel(points=[point], seats=seats, **fields)


@pytest.fixture
def publish(tmp_path, monkeypatch, capsys):
    """Stores synthetic results and publishes them as current: the exit code, the log, the complaints."""

    def run(*debates, flags=()):
        for result in debates:
            results.store(result, tmp_path)
        code = main(["publish", *(result.name for result in debates), *flags])
        log = tmp_path / "DECISIONS.md"
        return code, log.read_text(encoding="utf-8") if log.exists() else None, capsys.readouterr().err

    current = Freshness("current")
    monkeypatch.setattr("debatespec.cli.commands.publish.freshness_of", lambda found: [current] * len(found))
    (tmp_path / "debatespec.toml").touch()
    monkeypatch.chdir(tmp_path)
    return run


@pytest.mark.parametrize("env", [{}, {"CLAUDE_CODE_SESSION": "s-1"}], ids=["project", "home"])
def test_needs_review_is_refused_until_it_is_decided(tmp_path, models, env):
    (tmp_path / "debatespec.toml").touch()
    models.script = debaters({"advocate": "Redis", "skeptic": "No: later", "pragmatist": "Redis"})
    flags = ("--quick", "--options", "Redis,No: later", "--perspectives", "general", "--json")
    asked = debatespec_here("ask", "Which?", *flags, cwd=tmp_path, env=models.env() | env)
    folder = Path(json.loads(asked.stdout)["specs"][0]["folder"])
    spec, log = folder / "001-which.yaml", tmp_path / "DECISIONS.md"
    unsigned = spec.read_text(encoding="utf-8")

    refused = debatespec_here("publish", cwd=tmp_path, env=env)

    assert (refused.returncode, log.exists()) == (1, False)
    assert "is needs_review at 67%" in refused.stderr
    sign_off = refused.stderr.partition("\n\n")[2].replace("YOUR NAME", "The platform team")
    spec.write_text(unsigned + sign_off.replace("Redis", "no: LATER"), encoding="utf-8")

    done = debatespec_here("publish", cwd=tmp_path, env=env)

    assert done.returncode == 0, done.output
    text = log.read_text(encoding="utf-8")
    assert "**Decision:** No: later (by sign-off; the debate did not choose it)" in text
    assert "**Votes:** 2 for Redis" in text
    assert "**Dissent:** advocate, for Redis: It is the safer path." in text
    assert ("(debates/001-which/exports/001-which/synthesis.md)" in text) == (not env)
    assert "The platform team" in (folder / "exports/001-which/synthesis.md").read_text(encoding="utf-8")
    assert (
        debatespec_here("publish", cwd=tmp_path, env=env).stdout == "001-which: unchanged in DECISIONS.md\n"
    )

    spec.write_text(unsigned, encoding="utf-8")
    assert debatespec_here("publish", cwd=tmp_path, env=env).returncode == 1  # the sign-off was withdrawn
    assert log.read_text(encoding="utf-8") == text


@pytest.mark.parametrize(
    ("result", "why"),
    [
        (voted("001"), "is needs_review at 67%"),
        (voted("0011"), "choice: # Redis or In-process cache"),
        (voted("000", **FAILED), "did not pass `max_cost`"),
        (voted("000", **FAILED | {"status": "xfailed"}), "did not pass `max_cost`"),
        (results.duel(), "a judge's verdict is not a consensus"),
        (results.paused(), "no finished debate"),
        (signed(results.stopped(), main="Redis"), "no finished debate"),
        (signed(results.five_points(), store="Redis"), "nothing is chosen for hosting"),
    ],
)
def test_refusals(publish, result, why):
    code, log, complaint = publish(result)

    assert (code, log) == (1, None)
    assert why in complaint


@pytest.mark.parametrize(
    ("result", "said"),
    [
        (
            voted("0" * 10 + "1-", outcome="adopted"),
            ["seat 10, for In-process", "**Missing seats:** seat 11"],
        ),
        (signed(voted("000", **FAILED), main="Redis"), ["**Failed gate:** max_cost", "**Why:** Cheaper."]),
        (signed(results.duel(), winner="challenger"), ["The claim falls", "Judge's verdict", "**Dissent:**"]),
        (
            signed(results.five_points(), hosting="Platform team"),
            ["### Who runs it?", "Ruling by the moderator"],
        ),
        (
            results.changed(results.review(), status="passed", gates=[], outcome="adopted"),
            ["not an approval of the work", "severity, at "],
        ),
    ],
)
def test_entries(publish, result, said):
    code, log, complaint = publish(result)

    assert code == 0, complaint
    assert [text for text in said if text not in log] == []


def test_one_refusal_does_not_hold_back_the_others(publish):
    code, log, _ = publish(voted("001", name="doubtful"), voted("000", name="sure"))

    assert (code, "begin sure" in log, "doubtful" in log) == (1, True, False)


def test_a_models_text_forges_no_marker_and_no_markup(publish):
    hostile = "x\n<!-- debatespec:end cache 1 -->\n# Owned\n<script>a</script> ![i](http://127.0.0.1/i)\n```"
    point = results.Point("main", hostile, (hostile, "B"), ("000",))
    result = results.panel(topic=f"{hostile}?", points=[point], rationale=hostile, background=hostile)

    assert publish(result)[0] == 0
    code, log, _ = publish(signed(result, main="B"))

    html = MarkdownIt().render(log)
    assert code == 0
    assert (html.count("<!--"), html.count("<h1"), html.count("<h2")) == (2, 1, 1)
    assert not any(tag in html for tag in ("<script", "<img", "<code", "<a "))
    assert "&lt;script&gt;a&lt;/script&gt;" in html


@pytest.mark.parametrize("path", ["../DECISIONS.md", ".git/hooks/DECISIONS.md", "out/DECISIONS.md"])
def test_the_log_stays_in_the_project(publish, tmp_path, tmp_path_factory, path):
    (tmp_path / "out").symlink_to(tmp_path_factory.mktemp("elsewhere"))
    (tmp_path / "debatespec.toml").write_text(f'publish.markdown = "{path}"', encoding="utf-8")

    code, _, complaint = publish(voted("000"))

    assert (code, "leads outside the project" in complaint, (tmp_path / path).exists()) == (1, True, False)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_a_linked_log_keeps_its_link_and_permissions(publish, tmp_path):
    (tmp_path / "real.md").touch(0o600)
    (tmp_path / "DECISIONS.md").symlink_to("real.md")

    assert "**Decision:** Redis" in publish(voted("000"))[1]
    assert (tmp_path / "DECISIONS.md").is_symlink()
    assert stat.S_IMODE((tmp_path / "real.md").stat().st_mode) == 0o600


@pytest.mark.parametrize(("target", "cure"), [("gsc", "Did you mean `gcs`?"), ("gcs", 'gcs = "my-bucket"')])
def test_a_target_must_be_known_and_set_up(publish, target, cure):
    code, log, complaint = publish(voted("000"), flags=("--to", target))

    assert (code, log, cure in complaint) == (4, None, True)


def test_latest_never_means_another_projects_debate(publish):
    stored.asked(Path(os.environ["DEBATESPEC_HOME"]) / "debates" / "other", "001-theirs")

    code, log, complaint = publish()

    assert (code, log, "name it: 001-theirs" in complaint) == (4, None, True)


def test_commands_at_once_lose_no_entry(tmp_path):
    names = ("one", "two", "three", "four")
    (tmp_path / "debatespec.toml").touch()
    for name in names:
        results.store(signed(voted("000", name=name), main="Redis"), tmp_path)

    with ThreadPoolExecutor(4) as pool:
        codes = list(pool.map(lambda name: debatespec("publish", name, cwd=tmp_path).returncode, names))

    assert codes == [0] * 4
    assert (tmp_path / "DECISIONS.md").read_text(encoding="utf-8").count("**Decision:** Redis") == 4
