"""One seeded debate through faults, stops and resumes, judged from the providers' books alone."""

import asyncio
import json
import os
import random
import shutil
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from unittest import mock

import debatespec
from debatespec.recording.billing import analytics
from debatespec.spec.loader import load_spec
from debatespec.spec.project.root import find_project
from tests.simulation.world import FLAW, OPTIONS, PLANTED, World
from tests.support.standin import StandIn

MAKERS = ["anthropic", "openai", "gemini"]
NAMES = ["alpha", "beta", "gamma", "moderator", "judge", "expert"]
SETTINGS = "\n".join(
    [
        *(f"providers.{maker}.retries = 2" for maker in MAKERS),
        *(f'prices."{maker}/{name}" = {{input = 3, output = 15}}' for maker in MAKERS for name in NAMES),
    ]
)
MOST_RUNS = 4
SLACK = 1e-5  # the analytics log rounds each run
_project = cache(find_project)


@contextmanager
def simulated():
    """No socket is opened, and nothing waits for a disk or a clock."""
    server = StandIn()
    server.url = "http://127.0.0.1:9"
    with ExitStack() as stack:
        stack.enter_context(mock.patch.dict(os.environ, server.env()))
        stack.enter_context(mock.patch("os.fsync", lambda descriptor: None))
        stack.enter_context(mock.patch("debatespec.providers.pacing.FIRST_BACKOFF", 0))
        stack.enter_context(mock.patch("debatespec.runner.batch._PAUSE_SECONDS", 1e-4))
        yield


def simulate(seed, root):
    """The last report and the world, or an AssertionError that says which promise was broken."""
    pick = random.Random(seed)
    world, spec = World(pick), _spec(pick)
    _write_project(root, pick)
    report, cap = None, pick.choice([0.05, 0.15, 0.3, 0.6, 5])
    with (
        mock.patch("debatespec.providers.transport.Transport.send", world.send),
        mock.patch.dict(os.environ, DEBATESPEC_HOME=str(root / "home")),
    ):
        for _ in range(MOST_RUNS):
            spec["gates"]["max_cost"] = cap
            (root / "specs/s.yaml").write_text(json.dumps(spec), "utf-8")
            report = asyncio.run(_run(root, world, pick.choice([None, None, "interrupt", "kill"])))
            assert world.billed <= cap, f"seed {seed}: billed {world.billed} under a cap of {cap}"
            assert not world.bought_twice, f"seed {seed}: bought twice: {world.bought_twice}"
            if report is None:
                continue
            logged = analytics.totals(analytics.read_log().runs).known_usd
            for name, usd in (("reported", report.cost.total_usd), ("logged", logged)):
                assert abs(usd - world.billed_and_told) < SLACK, (
                    f"seed {seed}: {name} {usd}, not {world.billed_and_told}"
                )
            assert report.status != "passed" or _has_the_votes(spec, world), f"seed {seed}: an unearned pass"
            if report.status != "error":
                break
            if spec["protocol"] == "panel":
                pick.shuffle(spec["perspectives"])
            if any(gate.name == "max_cost" for gate in report.failed_gates):
                cap *= pick.choice([1, 2, 4])
    return report, world


def _has_the_votes(spec, world):
    answers = sorted(world.answers.values(), key=lambda answer: answer.round)

    def choices(kind):
        return [answer.choice for answer in answers if answer.kind == kind]

    last_votes = list(
        {
            answer.model: answer.choice for answer in answers if answer.kind == "turn" and answer.choice
        }.values()
    )
    match spec["protocol"]:
        case "duel":
            return choices("scorecard") == ["proposer", "proposer"]
        case "review":
            return choices("findings") == [None] or (
                bool(choices("findings")) and last_votes.count("dismissed") >= 2
            )
    return last_votes.count("Redis") > len(spec["perspectives"]) / 2


async def _run(root, world, stop):
    """The report, or None if it was stopped. A kill is undone to the files as they were at that moment."""
    files = {}

    def on_stop():
        if stop == "kill":
            world.is_cut_off = True
            files.update((path, path.read_bytes()) for path in root.rglob("*") if path.is_file())
        task.cancel()

    world.stop_after, world.on_stop = stop and world.pick.randint(1, 8), on_stop
    spec = load_spec(root / "specs/s.yaml", _project(root))
    task = asyncio.create_task(debatespec.run_async(spec, record_mode="once", write=False, yes=True))
    with suppress(asyncio.CancelledError):
        return await task
    world.is_cut_off = False
    for path in [path for path in root.rglob("*") if files and path.is_file()]:
        path.unlink()
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return None


def _spec(pick):
    def model(name):
        return {"id": f"{pick.choice(MAKERS)}/{name}", "max_tokens": 4000}

    protocol = pick.choice(["panel", "panel", "negotiation", "duel", "review"])
    names = NAMES[: pick.choice([2, 3]) if protocol == "panel" else 2]
    spec = {
        "topic": "Where should we cache prices?",
        "protocol": protocol,
        "context": ["app.py"],
        "perspectives": [{"name": name, "model": model(name)} for name in names],
        "moderator": {"model": model("moderator")},
        "gates": {"quality": 0},
    }
    if protocol == "duel":
        return {**spec, "judge": model("judge"), "gates": {"quality": 0, "winner": "proposer"}}
    if protocol == "negotiation":
        spec |= pick.choice([{"style": "quick"}, {"style": "quick"}, {"expert": {"model": model("expert")}}])
    else:
        spec["rounds"] = pick.choice([1, 2])
        spec["gates"] |= pick.choice([{}, {"quorum": 2}])
    if protocol == "review":
        spec["gates"]["consensus"] = 0.6
    else:
        spec["options"] = OPTIONS
        spec["gates"]["decision"] = "Redis"
    return spec


def _write_project(root, pick):
    shutil.rmtree(root, ignore_errors=True)
    (root / "specs").mkdir(parents=True)
    (root / "debatespec.toml").write_text(SETTINGS, "utf-8")
    planted = [f"# Reply with {json.dumps(answer)}" for answer in PLANTED.values()]
    figures = "# " + "1,2;3" * pick.choice([0, 0, 800])
    (root / "specs/app.py").write_text("\n".join([FLAW, *planted, figures]), "utf-8")
