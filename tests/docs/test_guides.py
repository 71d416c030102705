"""Each guide, followed as it is written. The replies are SYNTHETIC."""

import re
import shlex
from pathlib import Path

import pytest

from tests.docs.pages import GUIDES, text_of
from tests.support.debaters import assessment, checks, speech
from tests.support.suite import edit, git

BLOCK = r"\n\n```\w+\n(?P<{}>(?s:.*?))^```"
STEP = re.compile(
    rf"^(?P<verb>Write|Add to) `(?P<file>\S+)`:{BLOCK.format('text')}"
    rf"|^In `(?P<edited>\S+)`, (?:change `(?P<old>.+?)` to `(?P<new>.+?)`\."
    rf"|after the line `(?P<line>.+?)`, add:{BLOCK.format('added')})"
    r"|^```console\n(?P<console>(?s:.*?))^```",
    re.MULTILINE,
)


@pytest.fixture
def reader(team):
    """Someone with a key and an empty folder."""
    (team.root / "debatespec.toml").unlink()
    return team


def seats(cells, votes, drafted=None):
    """Seats that quote as `cells` has it, and a check that agrees with them."""
    failing = [cell[1] for cell in cells.values() if cell[0] == "fails"]

    def replies(ask):
        if ask.call.schema and "inputs" in ask.call.schema["properties"]:
            return drafted
        if ask.kind == "assessment":
            return assessment(ask, cells)
        if ask.kind == "check":
            return checks(
                ask, lambda passage, statement: "contradicts" if fails(passage, statement) else "supports"
            )
        if ask.kind == "turn":
            choice, argument = votes.get(ask.seat, votes["others"])
            reply = speech(ask, choice)
            reply["ballots"][0]["key_argument"] = argument
            return reply
        return None

    def fails(passage, statement):
        return statement.startswith("For ") and any(words in passage for words in failing)

    return replies


def as_pattern(shown):
    """`...` stands for any text, and on a line of its own for any lines."""
    lines = (re.escape(line).replace(re.escape("..."), ".*") for line in shown.splitlines())
    return "".join(r"(?:.*\n)*" if line == ".*" else rf"{line}\n" for line in lines)


def follow(reader, guide):
    """Gives the exit code of each `run`, and whether it called a model."""
    runs = []
    for step in STEP.finditer(text_of(guide)):
        if step["verb"]:
            before = reader.read(step["file"]) if step["verb"] == "Add to" else ""
            reader.write(step["file"], before + step["text"])
        elif step["old"]:
            edit(reader.root / step["edited"], step["old"], step["new"])
        elif step["line"]:
            edit(reader.root / step["edited"], f"{step['line']}\n", f"{step['line']}\n{step['added']}")
        for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", step["console"] or "", re.M):
            program, *words = shlex.split(command)
            if program == "git":
                printed = git(reader.root, *words)
            elif program == "cat":
                printed = reader.read(*words)
            else:
                ran = reader.cli(*words)
                printed = ran.out
                if words[0] == "run":
                    runs.append((ran.code, "bought" if reader.server.calls else "free"))
                else:
                    assert ran.code == 0, ran.output
            assert not shown or re.fullmatch(as_pattern(shown), printed), f"{command}\n{printed}"
    return runs


def test_every_guide_is_followed_below():
    source = Path(__file__).read_text(encoding="utf-8")
    assert [guide.name for guide in GUIDES if f'follow(reader, "{guide.name}")' not in source] == []


def test_a_first_decision(reader):
    fresh = "A price change shows within a minute."
    facts = {
        "Postgres search": (("meets", "Changes show at once."), "$40 a month", "180 ms"),
        "Hosted search": (("meets", "Changes show within seconds."), "$450 a month", "30 ms"),
        "Nightly index": (("fails", "Changes show the next day."), "$10 a month", "20 ms"),
    }
    cells = {}
    for option, (mark, cost, time) in facts.items():
        cells[option, fresh] = mark
        cells[option, "Running cost"] = cost, f"{option} costs {cost}"
        cells[option, "Response time"] = time, f"answers in {time}"
    drafted = {
        "options": [{"name": option, "quotation": option} for option in facts],
        "requirements": [{"name": fresh, "quotation": "A price change must show in the results"}],
        "criteria": [{"name": "Running cost", "quotation": "costs $40 a month", "unit": "$ a month"}],
    }
    votes = {
        "customers": ("Hosted search", "Shoppers notice 180 ms."),
        "others": ("Postgres search", "It is cheap."),
    }
    reader.script(special=seats(cells, votes, drafted))

    assert follow(reader, "first-decision.md") == [(0, "bought"), (0, "free")]
    assert "- Status: accepted" in reader.read("exports/search/search.adr.md")


def test_choosing_a_vendor(reader):
    cells = {
        ("Alder", "Data stays in the EU"): ("meets", "All customer data is stored in the EU"),
        ("Cedar", "Data stays in the EU"): ("fails", "All customer data is stored in the United States"),
        ("Alder", "Cost"): ("900", "$900 a month"),
        ("Birch", "Cost"): ("2000", "$2,000 a quarter"),
        ("Cedar", "Cost"): ("6000", "$6,000 a year"),
    }
    reader.script(special=seats(cells, {"others": ("Birch", "It is cheaper than Alder.")}))

    assert follow(reader, "choosing-a-vendor.md") == [(1, "bought"), (0, "free")]
    assert reader.state("hosting")["outcome"] == "adopted"


def test_a_cost_model(reader):
    def replies(ask):
        kestrel, osprey = reader.read("prices.csv").splitlines()[1:]
        is_cut = "$9" in osprey
        cells = {
            ("Kestrel", "price"): ("21" if is_cut else "20", kestrel),
            ("Kestrel", "setup"): ("0", kestrel),
            ("Osprey", "price"): ("9" if is_cut else "12", osprey),
            ("Osprey", "setup"): ("86400", osprey),
        }
        return seats(cells, {"others": ("Osprey" if is_cut else "Kestrel", "It is cheaper.")})(ask)

    reader.script(special=replies)

    assert follow(reader, "cost-model.md") == [(0, "bought"), (0, "free"), (1, "free"), (0, "bought")]
    assert (reader.root / "exports/help-desk/help-desk.xlsx").is_file()


def test_deciding_from_a_repository(reader):
    cells = {
        ("Celery", "Jobs survive a restart."): ("meets", "Jobs survive a restart, because Redis"),
        ("Cron", "Jobs survive a restart."): ("fails", "Jobs that are running at a restart are lost."),
        ("Celery", "Cost"): ("90", "It costs $90 a month."),
        ("Cron", "Cost"): ("5", "It costs $5 a month."),
    }
    reader.script(special=seats(cells, {"others": ("Celery", "It loses no job.")}))

    assert follow(reader, "from-a-repository.md") == [(0, "bought"), (0, "free"), (1, "free"), (0, "free")]
    cassette = reader.read("specs/cassettes/queue.yaml")
    assert "Redis writes" in cassette
    assert [words for words in ("kitchen", "not-a-real", "$20 a") if words in cassette] == []


def test_reviewing_and_signing_in_a_pull_request(reader):
    reader.script(special=seats({}, {"others": ("Redis", "Every server shows the same price.")}))

    assert follow(reader, "pull-requests.md") == [(0, "bought")] * 2 + [(0, "free")] * 3
    assert "Add a Redis replica" in reader.read("exports/cache/cache.adr.md")
    assert "Decided by Platform team" in reader.read("DECISIONS.md")
    reader.setenv(CI="true")
    assert reader.run()["standing"] == "accepted"


def test_enforcing_a_decision(reader):
    reader.without_providers()

    assert follow(reader, "enforcing.md") == [(0, "free"), (1, "free"), (0, "free"), (0, "free")]
    assert "Each team chooses" in reader.read("AGENTS.md")
