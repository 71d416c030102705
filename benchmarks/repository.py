"""Searching a large repository, and replaying a debate that read little of it."""

import json
import random
import shutil

from benchmarks.bench import _prose
from benchmarks.cassettes import peak_megabytes
from benchmarks.figures import medians, ratio, row
from tests.support.command import COMMAND
from tests.support.debaters import assessment, debaters
from tests.support.team import when

FACTS = {"Redis": "Redis costs $310 a month.", "In-process cache": "The in-process cache costs $40 a month."}
SPEC = {
    "topic": "Should we cache product prices in Redis or in process?",
    "options": list(FACTS),
    "criteria": [{"name": "Running cost", "unit": "$ a month", "better": "lower"}],
    "context": ["../repository"],
    "model": "openai/gpt-6.2-sol",
    "rounds": 1,
    "gates": {"quality": 0},
}


def repository(bench):
    cells = {
        (option, "Running cost"): (fact.split(" costs ")[1][:-1], fact) for option, fact in FACTS.items()
    }
    bench.server.script = debaters(special=when(lambda ask: assessment(ask, cells), kind="assessment"))
    small, large = (_project(bench, files) for files in (3_000, 30_000))
    indexing = (lambda root=root: bench.time([COMMAND, "plan"], root) for root in (large, small))
    ratio("Indexing 30,000 files / 3,000", *medians(*indexing, repeats=1), 12)
    megabytes = peak_megabytes(bench, large)
    row("Memory for recording on 30,000 files", f"{megabytes:.0f} MB", "500 MB", megabytes < 500)
    bench.run(small)
    replays = (lambda root=root: bench.run(root, "--offline") for root in (large, small))
    ratio("Replay on 30,000 files / 3,000", *medians(*replays, repeats=5), 1.2)
    for root in (small, large):
        shutil.rmtree(root)


def _project(bench, files):
    """Each file has about 2 kB of prose, and two of them hold the prices."""
    root, pick = bench.project(f"repository-{files}", 0), random.Random(1)
    paragraphs = [_prose(60, seed) for seed in range(500)]
    for number in range(files):
        folder = root / "repository" / f"part-{number // 100}"
        folder.mkdir(parents=True, exist_ok=True)
        text = "\n\n".join(f"Note {number}. {each}" for each in pick.sample(paragraphs, 6))
        (folder / f"note-{number}.md").write_text(text, encoding="utf-8")
    for number, fact in enumerate(FACTS.values()):
        (root / "repository" / f"price-{number}.md").write_text(f"{fact}\n", encoding="utf-8")
    (root / "specs" / "cache.yaml").write_text(json.dumps(SPEC), encoding="utf-8")
    return root
