"""What one unbroken word costs a PDF."""

import time
from statistics import median

from benchmarks.figures import REPEATS, ratio
from tests.support.debaters import FILLER
from tests.support.rendering import export, project_at
from tests.support.results import Point, changed, panel

SIZE = 60_000


def long_word(bench):
    project = project_at(bench.folder)
    short = panel(
        seats=("one", "two"), points=[Point("main", "Which?", ("A", "B"), ("00",))], argument="Yes."
    )

    def seconds(argument):
        result = changed(short, turns=[changed(short.turns[0], argument=argument), short.turns[1]])
        started = time.perf_counter()
        export(result, project, "pdf")
        return time.perf_counter() - started

    seconds("Yes.")  # imports WeasyPrint
    texts = "x" * SIZE, (f"{FILLER}\n\n" * SIZE)[:SIZE]
    samples = [[seconds(text) for text in texts] for _ in range(REPEATS)]
    ratio("A PDF of one 60 kB word / of 60 kB of prose", *map(median, zip(*samples, strict=True)), 3)
