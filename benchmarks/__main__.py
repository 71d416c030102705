"""Prints a Markdown table of every speed target. Words on the command line choose among the groups."""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.bench import CALL_SECONDS, Bench, never_agreeing, prompt_tokens
from benchmarks.cassettes import cassettes
from benchmarks.figures import REPEATS, medians, ratio, row
from benchmarks.formulas import formulas
from benchmarks.long_word import long_word
from benchmarks.providers import caching, pacing
from benchmarks.readers import readers
from benchmarks.records import records
from benchmarks.repository import repository
from benchmarks.rules import rules
from benchmarks.viewer import viewer
from tests.support.command import COMMAND
from tests.support.standin import StandIn

EXPORTS = "exports: [pptx, docx, pdf]\n"
BARE_SCRIPT = """
import glob, yaml, pydantic, jinja2, httpx
for path in glob.glob("specs/cassettes/*.yaml"):
    with open(path, "rb") as file:
        yaml.load(file, Loader=yaml.CSafeLoader)
"""


def recording(bench):
    bench.server.script = never_agreeing(CALL_SECONDS)
    calls, spans = bench.server.calls, []
    for _ in range(REPEATS):
        bench.run(bench.project("one", 1))
        spans.append(max(call.ended for call in calls) - min(call.started for call in calls))
    tokens = prompt_tokens(calls)
    row(
        "3 seats, 3 rounds",
        f"{len(calls)} calls, {tokens:,} prompt tokens",
        "10; 18,000",
        len(calls) == 10 and tokens < 18_000,
    )
    ratio("First request to last reply / 4 calls", median(spans), 4 * CALL_SECONDS, 1.10)
    many, one = medians(
        lambda: bench.run(bench.project("many", 50)), lambda: bench.run(bench.project("one", 1)), repeats=7
    )
    ratio("Recording 50 specs / one", many, one, 2)


def replay(bench):
    def afresh(root):
        shutil.rmtree(root / "exports", ignore_errors=True)
        return bench.run(root, "--offline")

    hundred, thousand = bench.recorded("hundred", 100), bench.recorded("thousand", 1000)
    ours, bare = medians(
        lambda: afresh(hundred), lambda: bench.time([sys.executable, "-c", BARE_SCRIPT], hundred), repeats=7
    )
    ratio("Replay of 100 / a bare parse", ours, bare, 4)
    large = afresh(thousand)
    ratio("Replay of 1,000 / 100", large.seconds, ours, 11)
    row("Memory for 1,000", f"{large.megabytes:.0f} MB", "500 MB", large.megabytes < 500)


def rendering(bench):
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    exported, plain = bench.recorded("exported", 6 * cores, EXPORTS), bench.recorded("plain", 6 * cores)
    first = bench.run(exported)
    busy = first.cpu_seconds / first.seconds
    row(
        f"First rendering of {6 * cores} specs",
        f"{busy:.2f} cores busy ({first.seconds:.1f} s)",
        f"all {cores}",
        busy > 0.8 * cores,
    )
    bench.run(plain)
    ratio(
        "Second run with exports / without",
        *medians(lambda: bench.run(exported), lambda: bench.run(plain), repeats=7),
        1.3,
    )


def start(bench):
    commands = [COMMAND, "--help"], [sys.executable, "-c", "pass"]
    ratio(
        "`--help` / `python -c pass`",
        *medians(*(lambda each=each: bench.time(each) for each in commands), repeats=21),
        5,
    )


def main():
    groups = {
        group.__name__: group
        for group in (
            recording,
            caching,
            pacing,
            cassettes,
            replay,
            formulas,
            rendering,
            long_word,
            readers,
            records,
            repository,
            rules,
            viewer,
            start,
        )
    }
    if unknown := set(sys.argv[1:]) - set(groups):
        raise SystemExit(f"There is no group {min(unknown)!r}. Use {', '.join(groups)}.")
    print("| Work | Measured | Target | |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, StandIn() as server:
        bench = Bench(Path(folder), server)
        for name in sys.argv[1:] or groups:
            groups[name](bench)


if __name__ == "__main__":
    main()
