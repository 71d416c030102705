"""The small values that several parts of the account hold."""

from dataclasses import dataclass
from typing import Literal

from debatespec.base.text import Prose

Tone = Literal["good", "warn", "bad", "muted", "primary", "accent"]
NOTHING = Prose()


@dataclass(frozen=True)
class Badge:
    words: str
    tone: Tone
    meaning: str = ""
