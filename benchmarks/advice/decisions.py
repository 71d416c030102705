"""The decisions, and the two specs that debate each."""

from dataclasses import dataclass
from pathlib import Path

import yaml

SEATS = ["cost", "risk", "day-to-day use"]
MAX_WORDS = 60
WORDINGS = ("clean", "notes")  # each is a file of decisions


@dataclass(frozen=True)
class Decision:
    name: str
    half: str
    kind: str
    topic: str
    options: list[str]
    context: str
    table: dict
    right: str

    def spec(self, *, with_table):
        return {
            "topic": self.topic,
            "options": self.options,
            **(self.table if with_table else {}),
            "context": [f"{self.name}.md"],
            "perspectives": SEATS,
            "rounds": 1,
            "max_words": MAX_WORDS,
            "gates": {"quality": 0},
        }


def decisions(wording):
    pairs = yaml.safe_load(Path(__file__).with_name(f"{wording}.yaml").read_text(encoding="utf-8"))
    for pair in pairs:
        for number, (fact, right) in enumerate(pair["right"].items(), start=1):
            keys = yaml.safe_load(yaml.safe_dump(pair, sort_keys=False).replace("FACT", fact))
            yield Decision(**keys | {"name": f"{pair['name']}-{number}", "right": right})
