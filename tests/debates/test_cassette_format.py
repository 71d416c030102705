"""Format 2 holds each long text once, and what only format 1 needs still works."""

import random
import shutil
from difflib import SequenceMatcher

import httpx
import pytest
import vcr
import yaml

from debatespec.recording.store import yaml_io
from debatespec.recording.store.evidence import split_body
from tests.support.command import REPOSITORY
from tests.support.standin import Fault
from tests.support.team import TWO_TO_ONE, when

FROZEN = REPOSITORY / "tests" / "frozen"
# A tab, a trailing space or an emoji makes PyYAML's own writer refold a whole text.
FACTS = "".join(f'  Fact {number}:\t"prices" move by {number}% ✅ 🙂 \n' for number in range(1000))
PIECES = [
    *"ab:#-?'\"\\|>&*!%@`[]{},=~ \t\n\r\x00\x1b\x7f\x85\xa0\u2028\ufeff\ufffeé🙂",
    *(
        "\n",
        "\n",
        " ",
        "\\n",
        "yes",
        "No",
        "null",
        "1e3",
        "0x1f",
        "12:30",
        "2026-01-01",
        "---",
        "...",
        "<<",
        "w" * 210,
    ),
]


def random_value(pick, depth=0):
    def text():
        return "".join(pick.choices(PIECES, k=pick.choice([0, 1, 2, 3, 8])))

    match pick.randrange(7 if depth < 3 else 5):
        case 0:
            return pick.choice([None, True, 0, -7, 0.1, 1e-07, 3.0, 1e22])
        case 1:
            return pick.choice([yaml_io.Lines, yaml_io.Repeated])(f"a{text()}")
        case 5:
            return [random_value(pick, depth + 1) for _ in range(pick.randrange(3))]
        case 6:
            return {text(): random_value(pick, depth + 1) for _ in range(pick.randrange(3))}
    return text()


def test_whatever_is_written_is_read_back():
    pick = random.Random(2)
    for _ in range(3000):
        data = {"first": random_value(pick), "second": random_value(pick)}
        assert yaml.load(yaml_io.dump(data), yaml.CSafeLoader) == data


def test_a_body_is_the_sum_of_its_parts():
    pick = random.Random(3)
    for _ in range(500):
        body = "".join(pick.choices(["<a>", "</a>", "<b x>", "</b>", "<", "x" * 150, "y" * 250], k=12))
        assert "".join(split_body(body, pick.choice(["", "y" * 250, "z" * 300]))) == body


@pytest.fixture
def large(team):
    team.write("specs/facts.md", FACTS)
    team.spec(context=["facts.md"], rounds=2)
    team.script(TWO_TO_ONE)
    return team


def test_a_long_text_stands_once_in_the_inputs_and_once_in_the_requests(large):
    large.script(TWO_TO_ONE, when(Fault(500), kind="summary"))
    large.run()
    (journal,) = large.root.rglob("*.jsonl")
    assert journal.read_text("ascii").count("Fact 777:") == 1
    sent = [call for call in large.server.calls if "summary" not in call.schema["properties"]]
    large.script(TWO_TO_ONE)
    large.run()
    large.spec(context=["facts.md"], rounds=2, moderator={"style": "transparent"})
    assert large.run("--update")["calls"] == {"live": 1, "replayed": 6}
    assert large.read("specs/cassettes/cache.yaml").count("Fact 777:") == 2

    sent += large.server.calls
    large.server.calls.clear()
    with vcr.use_cassette(
        str(large.cassette()), record_mode="none", match_on=["method", "uri", "body"]
    ) as played:
        replies = [httpx.post(large.server.url + call.path, json=call.body) for call in reversed(sent)]
    assert (played.all_played, len(replies), large.server.calls) == (True, 7, [])
    assert "The moderator's summary." in replies[0].text


def test_editing_one_line_changes_one_line_of_each_stored_copy(large):
    def stored():
        assert large.run("--update")["status"] == "passed"
        return [
            line
            for line in large.read("specs/cassettes/cache.yaml").split("\n")
            if "prices\\" in line or '"prices' in line
        ]

    before = stored()
    large.write("specs/facts.md", FACTS.replace("Fact 500:", "The much longer fact 500:"))
    changes = [each for each in SequenceMatcher(None, before, stored()).get_opcodes() if each[0] != "equal"]
    assert len(before) >= 2000
    assert [(end - start, new_end - new_start) for _, start, end, new_start, new_end in changes] == [
        (1, 1)
    ] * 2


def test_an_alias_is_refused_outside_a_requests_body(large):
    large.run()
    head, found, tail = large.read("specs/cassettes/cache.yaml").rpartition("  response:\n")
    large.cassette().write_text(f"{head}{found}    once: &a [x]\n    again: [*a, *a]\n{tail}", "utf-8")
    large.spec(context=["facts.md"], rounds=1)
    assert ("uses an alias" in large.run("--update")["error"], large.bought) == (True, [])


def test_it_notes_each_files_bytes_and_reader_and_the_folder_rule(team):
    team.write("specs/notes/a.md", "Redis costs $310.")
    team.spec(context=["notes"])
    team.run()
    inputs = yaml.safe_load(team.cassette().read_bytes())["inputs"]
    (file,) = inputs["context"]
    assert (len(file["sha256"]), file["reader"].partition("/")[0], inputs["folder_rule"]) == (64, "text", 3)


def from_the_release(team, sample, name):
    shutil.copytree(FROZEN / sample / "specs", team.root / "specs")
    if (FROZEN / sample / "templates/prompts").exists():
        shutil.copytree(FROZEN / sample / "templates/prompts", team.root / "templates/prompts")
    return f"specs/{name}.yaml"


def test_a_wrong_reading_keeps_its_cassette_until_all_reads_it_anew(team):
    spec = from_the_release(team, "v1-context", "encodings")
    entry = team.run(spec)
    assert (entry["calls"]["live"], "--record-mode all" in " ".join(entry["warnings"])) == (0, True)
    [doubt] = team.run(spec, "--record-mode", "all")["warnings"]
    assert doubt.startswith("`western.txt` is not UTF-8, and cp1252 is a guess. It reads `Le café coûte 3 €")
    assert "Кэш цен" in team.server.calls[0].shared


def test_a_stale_message_blames_only_what_a_person_changed(team):
    spec = from_the_release(team, "v1-context", "encodings")
    team.write("specs/western.txt", "New.")
    assert "is stale: western.txt changed." in team.run(spec)["error"]
    team.run(spec, "--update")
    assert "Кэш цен" in team.server.calls[0].shared


def test_an_unchanged_copy_of_a_released_prompt_gives_way_to_the_built_in(team, monkeypatch):
    from debatespec.recording.store.compat import RELEASED_PROMPTS
    from debatespec.recording.store.records import digest

    team.write("templates/prompts/shared.j2", "The wording of an earlier release.")
    monkeypatch.setitem(RELEASED_PROMPTS, "shared.j2", digest("The wording of an earlier release."))
    team.spec()
    team.run()
    assert all("Where should we cache prices?" in call.shared for call in team.server.calls)


def test_a_format_1_cassette_keeps_its_turns_and_evidence_when_it_is_saved_again(team):
    spec = from_the_release(team, "v1", "panel")
    before = yaml.safe_load(team.cassette("panel").read_bytes())
    entry = team.run(spec, "--redo", "summary")
    assert (entry["error"], team.bought) == (None, ["summary"])
    after = yaml_io.load_with_parts(team.read("specs/cassettes/panel.yaml"))
    assert (after["format_version"], after.get("later_steps")) == (3, None)
    assert len([turn for turn in before["turns"] if turn not in after["turns"]]) == 1
    assert (
        "".join(after["interactions"][0]["request"]["body"]) == before["interactions"][0]["request"]["body"]
    )
    assert team.run(spec, "--offline")["calls"]["live"] == 0
