"""The small values that several parts of the account hold."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, Self

from debatespec.base.text import Prose

Tone = Literal["good", "warn", "bad", "muted", "primary", "accent"]
# Who vouches for a sentence: code, the source, a model, a named seat or a person.
Kind = Literal["worked_out", "sourced", "judgement", "attributed", "person"]
NOTHING = Prose()


@dataclass(frozen=True)
class Badge:
    words: str
    tone: Tone
    meaning: str = ""


@dataclass(frozen=True)
class Citation:
    """A passage that a sentence or a cell rests on."""

    words: str  # the source's own
    place: str  # notes.md:4, or report.pdf, page 3
    file: str | None
    line: int | None


class Sentence(str):
    """Plain text that knows who vouches for it. A template prints it with a numbered mark for its sources."""

    kind: Kind
    citations: tuple[Citation, ...]

    def __new__(cls, text: str = "", kind: Kind = "worked_out", citations: Iterable[Citation] = ()) -> Self:
        made = super().__new__(cls, text)
        made.kind, made.citations = kind, tuple(dict.fromkeys(citations))
        return made

    def reworded(self, text: str) -> "Sentence":
        return Sentence(text, self.kind, self.citations)


def joined(parts: Iterable[Sentence]) -> Sentence:
    """Several sentences as one text, which has the kind of the first."""
    given = [part for part in parts if part]
    citations = (citation for part in given for citation in part.citations)
    return Sentence(" ".join(given), given[0].kind, citations) if given else Sentence()
