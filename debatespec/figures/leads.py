"""The sentences of an option's own files that come nearest to each requirement.

Left to find its own way through a long document, a small model quotes the opening for every row.
"""

import math
from collections import Counter
from collections.abc import Iterable, Sequence

from debatespec.base.text import shorten
from debatespec.figures.vocabulary import stems
from debatespec.sources.documents import Document
from debatespec.sources.sentences import statements

_MOST_LEADS = 2
_LONGEST_LEAD = 260
CHARACTERS_A_ROW = _MOST_LEADS * _LONGEST_LEAD  # at most


def leads(requirements: Sequence[str], documents: Iterable[Document]) -> dict[str, list[str]]:
    """A word weighs more the fewer sentences have it. A lead is no evidence: a seat must still quote it."""
    passages = (each for document in documents for each in document.passages if each.kind != "heading")
    words = {text: stems(text) for each in passages for text in statements(each)}
    counts = Counter(word for own in words.values() for word in own)

    def nearest(requirement: str) -> list[str]:
        asked = stems(requirement)
        scores = {
            text: math.fsum(math.log(len(words) / counts[word]) ** 2 for word in asked & own)
            for text, own in words.items()
        }
        best = sorted(filter(scores.__getitem__, scores), key=lambda text: -scores[text])
        return [shorten(text, _LONGEST_LEAD) for text in best[:_MOST_LEADS]]

    return {name: found for name in requirements if (found := nearest(name))}
