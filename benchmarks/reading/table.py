"""The product's table on the agreements: each is an option with its own context, and each statement a row."""

from dataclasses import dataclass
from statistics import mean

from benchmarks.reading.agreements import MARKS
from benchmarks.real_model import heading, row

LABELS = list(MARKS.values())


@dataclass(frozen=True)
class Read:
    """One cell."""

    label: str
    seat_gave: str  # before code and the check
    mark: str
    cites_own_file: bool | None  # None where the cell has no mark
    cites_evidence: bool


def read_table(model, agreements):
    names = {f"Agreement {each.id}": each for each in agreements}
    for each in agreements:
        (model.folder / _file(each)).write_bytes(each.text.encode())
    # A panel has two seats at least, and a person fills in no cell. So one seat reads.
    (model.folder / "person.md").write_text("I have not read them.\n\nVote: abstain\n", encoding="utf-8")
    keys = {
        "topic": "Which agreement should we sign?",
        "options": [{"name": name, "context": _file(each)} for name, each in names.items()],
        "requirements": list(agreements[0].labels),
        "perspectives": ["counsel", {"name": "person", "turns": ["person.md"]}],
        "rounds": 1,
        "gates": {"quality": 0},
    }
    name = "agreements-" + "-".join(str(each.id) for each in agreements)
    comparison = model.debate(name, keys).decisions[0].comparison
    return [
        _read(comparison[name].cells[statement], label, each)
        for name, each in names.items()
        for statement, label in each.labels.items()
    ]


def _file(agreement):
    return f"agreement-{agreement.id}.txt"


def _read(cell, label, agreement):
    seat_gave = next((view.value for view in cell.views if view.value), "unknown")
    if cell.passes is None:
        return Read(label.mark, seat_gave, "unknown", None, False)
    is_own = cell.file == _file(agreement)
    # Most paragraphs are one long line, so the cited words themselves must overlap the labelled ones.
    text = " ".join(agreement.text.split())
    cited = [_span(text, each.words) for each in (cell.quotation, *cell.more_quotations)]
    labelled = (_span(text, agreement.text[start:end]) for start, end in label.evidence)
    is_labelled = is_own and any(
        start < last and first < end for start, end in labelled for first, last in cited
    )
    return Read(label.mark, seat_gave, "meets" if cell.passes else "fails", is_own, is_labelled)


def _span(text, words):
    """An empty one where the text lacks the words."""
    words = " ".join(words.split())
    start = text.find(words)
    return (start, start + len(words)) if start >= 0 else (0, 0)


def print_scores(cells):
    heading("Labelled", *(f"Table: {mark}" for mark in LABELS))
    for label in LABELS:
        row(label, *(sum(each.label == label and each.mark == mark for each in cells) for mark in LABELS))
    print()
    heading("Cells", "Right", "Balanced accuracy", "False passes")
    row("The seat's answers", *_scores([(each.label, each.seat_gave) for each in cells]))
    row("The table", *_scores([(each.label, each.mark) for each in cells]))
    cited = [each for each in cells if each.cites_own_file is not None]
    has_evidence = [each for each in cited if each.label != "unknown"]
    print(
        f"\nOf {len(cited)} citations, {sum(not each.cites_own_file for each in cited)} are in another "
        f"option's file. {len(has_evidence)} are for cells with a labelled passage, and "
        f"{sum(each.cites_evidence for each in has_evidence)} of those cite it."
    )


def _scores(pairs):
    by_label = ([given == label for each, given in pairs if each == label] for label in LABELS)
    false_passes = sum(given == "meets" != label for label, given in pairs)
    return (
        f"{sum(label == given for label, given in pairs)} of {len(pairs)}",
        f"{mean(mean(hits) for hits in by_label if hits):.0%}",
        f"{false_passes} ({false_passes / len(pairs):.0%})",
    )
