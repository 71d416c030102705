"""How often a search puts the labelled evidence among the passages read. It needs no model.

Every agreement lies in one folder. Each spec has six of them as options, named only by their files' names,
and eight statements as requirements. No search turn adds words.
"""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

import debatespec
from benchmarks.real_model import heading, row
from debatespec.sources.items import BYTES_A_TOKEN
from debatespec.spec.context.files import context_of

SPECS, OPTIONS, STATEMENTS = 10, 6, 8
BUDGET = 10_000  # tokens


def print_recall(agreements, seed):
    pick = random.Random(seed)
    drawn = pick.sample(agreements, SPECS * OPTIONS)
    searched, from_start = [], []
    with TemporaryDirectory() as temporary:
        root = Path(temporary)
        (root / "debatespec.toml").touch()
        (root / "agreements").mkdir()
        for each in agreements:
            (root / _file(each)).write_bytes(each.text.encode())
        for first in range(0, len(drawn), OPTIONS):
            options, statements = (
                drawn[first : first + OPTIONS],
                pick.sample(list(drawn[0].labels), STATEMENTS),
            )
            read = _read(root, options, statements)
            for each in options:
                start = [(0, BUDGET * BYTES_A_TOKEN // OPTIONS)]
                for evidence in filter(None, (each.labels[statement].evidence for statement in statements)):
                    searched.append(_is_read(evidence, read.get(_file(each), [])))
                    from_start.append(_is_read(evidence, start))
    heading(f"Reading {BUDGET:,} tokens", "Cells whose evidence was read")
    for way, cells in (("By search", searched), ("Each option's agreement from its start", from_start)):
        row(way, f"{sum(cells)} of {len(cells)} ({sum(cells) / len(cells):.1%})")


def _file(agreement):
    return f"agreements/nda-{agreement.id}.txt"


def _read(root, options, statements):
    """The spans that the seats would read, by file."""
    keys = {
        "topic": "Which agreement should we sign?",
        "options": [f"NDA {each.id}" for each in options],
        "requirements": statements,
        "context": "agreements",
        "context_budget": BUDGET,
    }
    (root / "spec.yaml").write_text(yaml.safe_dump(keys), encoding="utf-8")
    items = context_of(debatespec.load(root / "spec.yaml")).items
    return {
        item.path: [(each.start, each.start + len(each.text)) for each in item.passages] for item in items
    }


def _is_read(evidence, spans):
    """Whether at least half of one labelled span was read."""
    return any(
        2 * sum(max(0, min(end, last) - max(start, first)) for first, last in spans) >= end - start
        for start, end in evidence
    )
