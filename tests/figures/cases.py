"""One cell, filled in by a stand-in seat from a model-written source."""

from debatespec.figures.cells import reading_of
from debatespec.figures.pooling import pool
from debatespec.result.comparison import Criterion
from debatespec.sources.documents import Document, Sources


def cell_of(
    value,
    quotation="",
    *,
    text=None,
    file="notes.md",
    files=None,
    own=None,
    options=("Alder", "Birch"),
    option="Alder",
    row="Cost",
    unit="",
    finding="",
    quotations=(),
    fellows=(),
    **limits,
):
    """Without a unit, the row is a requirement."""
    documents = [
        Document(name, each, (own or {}).get(name)) for name, each in (files or {file: text}).items()
    ]
    criterion = Criterion(name=row, kind="figure" if unit else "requirement", unit=unit, **limits)
    answer = {"quotation": quotation, "quotations": quotations, "finding": finding, "value": value}
    reading = reading_of(
        "seat", criterion, Sources(documents, options), option=option, fellows=fellows, **answer
    )
    return pool(criterion, [reading], 1)


def concluded(cell):
    """The figure or the range from which code concludes anything."""
    return (cell.range or cell.value) if cell.is_checked else None
