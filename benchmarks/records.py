"""`list` in a project with many existing records, which are model-written."""

from benchmarks.figures import medians, ratio
from tests.support.command import COMMAND

_RECORD = """\
# Use store {number}

- Status: accepted
- Date: 2021-03-04

## Context and Problem Statement

{prose}

## Decision Outcome

Chosen option: "Store {number}", because we already run it.

## Pros and Cons of the Options

{bullets}
"""


def _project(bench, count):
    root = bench.project(f"records-{count}", 0)
    (root / "debatespec.toml").write_text('records = "adr"\n', encoding="utf-8")
    (root / "adr").mkdir()
    prose, bullets = (
        "Each service needs a **store** that the team can run. " * 12,
        "* Good, because it is plain\n" * 20,
    )
    for number in range(count):
        text = _RECORD.format(number=number, prose=prose, bullets=bullets)
        (root / "adr" / f"{number:04}-store.md").write_text(text, encoding="utf-8")
    return root


def records(bench):
    roots = _project(bench, 1000), _project(bench, 100)
    timings = medians(*(lambda root=root: bench.time([COMMAND, "list"], root) for root in roots))
    ratio("`list` with 1,000 records / 100", *timings, 11)
