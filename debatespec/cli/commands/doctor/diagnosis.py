"""One line of the doctor's report."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Diagnosis:
    subject: str
    state: Literal["works", "warning", "unchecked", "fails"]
    detail: str  # with the cure, unless it works
