"""Numbers the sources of a document in the order in which a reader meets them."""

from collections.abc import Iterator
from dataclasses import dataclass

from debatespec.account.values import Citation
from debatespec.render.document.tree import Span


@dataclass(frozen=True, slots=True)
class Marks:
    """Stands after a sentence until its sources have their numbers."""

    citations: tuple[Citation, ...]
    sentence: str = ""


class SourceList:
    """Each place has one number in the whole document."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}
        self._listed: set[Citation] = set()  # a passage's words are given once
        self._unlisted: dict[str, dict[str, None]] = {}  # by place, the words that no sentence has shown

    @property
    def has_unlisted(self) -> bool:
        return bool(self._unlisted)

    def mark(self, marks: Marks) -> Span:
        for each in marks.citations:
            self._numbers.setdefault(each.place, len(self._numbers) + 1)
            words = self._unlisted.setdefault(each.place, {})
            if each.words not in marks.sentence and each not in self._listed:
                words[each.words] = None
                self._listed.add(each)
        cited = sorted({(self._numbers[each.place], each.place) for each in marks.citations})
        return Span(f"[{', '.join(str(number) for number, _ in cited)}]", tone="muted", sources=tuple(cited))

    def lines(self) -> Iterator[str]:
        """One for each place that was cited since the last list."""
        unlisted, self._unlisted = self._unlisted, {}
        for place in sorted(unlisted, key=self._numbers.__getitem__):
            words = [
                each
                for each in unlisted[place]
                if not any(each in other != each for other in unlisted[place])
            ]
            quoted = " ".join(f"“{each}”" for each in words)
            yield f"[{self._numbers[place]}] {place}{f': {quoted}' if quoted else ''}"
