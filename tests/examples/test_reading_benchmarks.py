"""The counting of the reading and statements benchmarks, against a synthetic model and made-up agreements."""

import json

import pytest

from benchmarks.reading.__main__ import main as reading
from benchmarks.statements.__main__ import labelled_pairs
from benchmarks.statements.__main__ import main as statements
from tests.support.debaters import asked, assessment, checks
from tests.support.standin import StandIn

IDS = ["nda-1", "nda-20", "nda-7", "nda-17", "nda-16", "nda-2", "nda-10", "nda-15"]
COPIES, SHARING, LAW = "Copies may be made.", "Nothing may be shared.", "English law applies."
TEXT = f"{COPIES} {SHARING} {LAW}"
LABELS = {"nda-1": ("Entailment", [0]), "nda-20": ("Contradiction", [1]), "nda-7": ("Entailment", [0])}
GIVEN = {
    "Statement nda-1.": ("meets", COPIES),  # right, on the labelled passage
    "Statement nda-20.": ("meets", SHARING),  # wrong, and the check stops it
    "Statement nda-7.": ("meets", LAW),  # right, on another passage
    "Statement nda-17.": ("meets", LAW),  # a false pass
}


def dataset():
    labels = (LABELS.get(name, ("NotMentioned", [])) for name in IDS)
    given = {
        name: {"choice": choice, "spans": spans} for name, (choice, spans) in zip(IDS, labels, strict=True)
    }
    spans = [[TEXT.index(each), TEXT.index(each) + len(each)] for each in (COPIES, SHARING, LAW)]
    document = {"text": TEXT, "spans": spans, "annotation_sets": [{"annotations": given}]}
    return {
        "labels": {name: {"hypothesis": f"Statement {name}."} for name in IDS},
        "documents": [{"id": number, **document} for number in (456, 488, 482, 82, 44, 70, *range(100, 154))],
    }


def model(call):
    if (ask := asked(call)).kind == "assessment":
        return assessment(ask, lambda _, row: GIVEN.get(row, "unknown"))
    return checks(ask, lambda _, said: "silent" if "nda-20" in said or "Celery" in said else "supports")


@pytest.fixture
def flags(tmp_path, monkeypatch):
    with StandIn(model) as server:
        monkeypatch.setenv("OLLAMA_HOST", server.env()["OLLAMA_HOST"])
        yield ["--model", "ollama/synthetic", "--folder", str(tmp_path / "kept")]


def test_the_tables_marks_are_scored_against_the_labels(flags, tmp_path, capsys):
    (tmp_path / "dev.json").write_text(json.dumps(dataset()), encoding="utf-8")
    reading([*flags, "--data", str(tmp_path), "--first", "2"])
    out = capsys.readouterr().out
    assert "| The seat's answers | 12 of 16 | 60% | 4 (25%) |" in out
    assert "| The table | 12 of 16 | 60% | 2 (12%) |" in out
    assert (
        "Of 6 citations, 0 are in another option's file. 4 are for cells with a labelled passage, and 2"
        in out
    )


def test_a_file_that_is_not_the_data_set_is_refused(flags, tmp_path):
    with pytest.raises(SystemExit, match="is not ContractNLI's"):
        reading([*flags, "--data", str(tmp_path)])


def test_the_statements_that_the_check_lets_through_are_counted(flags, monkeypatch, capsys):
    labels = labelled_pairs()
    assert (len(labels), sum(labels.values())) == (80, 40)
    monkeypatch.setattr(
        "benchmarks.statements.__main__.labelled_pairs", lambda: dict(list(labels.items())[:7])
    )
    statements(flags)
    out = capsys.readouterr().out
    assert "| True (4) | 2 | 0 | 2 | 0 |\n| False (3) | 1 | 0 | 2 | 0 |" in out
