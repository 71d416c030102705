"""ContractNLI's agreements, with the labels that people gave them."""

import json
from dataclasses import dataclass
from pathlib import Path

import yaml

MARKS = {"Entailment": "meets", "Contradiction": "fails", "NotMentioned": "unknown"}


@dataclass(frozen=True)
class Label:
    mark: str
    evidence: list[tuple[int, int]]  # where each span starts and ends in the agreement's text


@dataclass(frozen=True)
class Agreement:
    id: int
    text: str
    labels: dict[str, Label]  # by statement


def agreements(path, statement_ids=None):
    """Those of a split's JSON file, or of the `dev.json` in a folder."""
    file = path / "dev.json" if path.is_dir() else path
    try:
        data = json.loads(file.read_text(encoding="utf-8"))
        statements = {name: data["labels"][name]["hypothesis"] for name in statement_ids or data["labels"]}
        return [_agreement(document, statements) for document in data["documents"]]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise SystemExit(f"{file} is not ContractNLI's dev.json: {error}") from None


def chosen(path, half):
    """One half of the agreements in choice.yaml, with its statements."""
    choice = yaml.safe_load(Path(__file__).with_name("choice.yaml").read_text(encoding="utf-8"))
    by_id = {each.id: each for each in agreements(path, choice["statements"])}
    if missing := [number for number in choice["agreements"][half] if number not in by_id]:
        raise SystemExit(f"{path} has no agreement {missing[0]}. Name ContractNLI's dev.json.")
    return [by_id[number] for number in choice["agreements"][half]]


def _agreement(document, statements):
    given = document["annotation_sets"][0]["annotations"]
    labels = {
        statement: Label(
            MARKS[given[name]["choice"]], [tuple(document["spans"][index]) for index in given[name]["spans"]]
        )
        for name, statement in statements.items()
    }
    return Agreement(document["id"], document["text"], labels)
