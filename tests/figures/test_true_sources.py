"""Strictness has not emptied the table: true figures count, at their own line."""

from pathlib import Path

import pytest
import yaml

from tests.figures.cases import cell_of, concluded

FILES = [Path(__file__).parent / name for name in ("sources.yaml", "more_sources.yaml")]
SOURCES = [source for file in FILES for source in yaml.safe_load(file.read_text("utf-8"))]


@pytest.mark.parametrize("source", SOURCES, ids=lambda source: source["seat"][1])
def test_a_true_figure_counts_at_its_line(source):
    keys = dict(source)
    seat, right, line = keys.pop("seat"), keys.pop("right"), keys.pop("line")
    file = keys.pop("at", keys.get("file", "notes.md"))
    cell = cell_of(*seat, **keys)
    assert (concluded(cell), cell.file, cell.line, cell.why) == (pytest.approx(right), file, line, "")
