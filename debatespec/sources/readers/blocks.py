"""What a reader's `blocks(content)` yields or raises.

It yields Markdown in reading order, a `Doubt` for what it may have got wrong, and `Progress` where it may
take long.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from debatespec.base.text import listing, quoted


class UnreadableError(Exception):
    def __init__(self, fault: str, cure: str) -> None:
        super().__init__(fault, cure)
        self.fault = fault  # a sentence that follows the file's name
        self.cure = cure

    def refusal(self, name: str) -> str:
        return f"{quoted(name)} {self.fault} {self.cure}, or leave it out."


def too_large(limit: str) -> UnreadableError:
    return UnreadableError(f"expands past the limit of {limit}.", "Save only the part that matters")


ENCRYPTED = ("is encrypted.", "Save a copy with no password")
NO_TEXT = "has no text."
HIDES = "The seats read only what is shown: unhide what they need."


class Doubt(NamedTuple):
    warning: str  # follows the file's name


def hides(parts: Sequence[str]) -> Iterator[Doubt]:
    """The parts are counted or placed, and never quoted, since a warning is shown and stored too."""
    if parts:
        yield Doubt(f"hides {listing(parts[:8])}. {HIDES}")


def numbered(noun: str, numbers: Sequence[int]) -> str:
    """Such as `pages 2 and 5`."""
    more = [f"{len(numbers) - 8:,} more"] if len(numbers) > 8 else []
    return f"{noun}{'s' * (len(numbers) > 1)} {listing([*map(str, numbers[:8]), *more])}"


class Progress(NamedTuple):
    place: str
    was_rendered: bool = False  # a page that had to be drawn, to tell what it shows, earns more time


Block = str | Doubt | Progress
