"""Sentences that the seats once read, and that no new turn may be sent."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from debatespec.sources.documents import Document
from debatespec.sources.sentences import statements

_WITHHELD = "[withheld]"
_MOST_COMPARED = 200


def withdrawn_sentences(debated: Iterable[Document], today: Iterable[Document]) -> dict[str, str]:
    """Each with what stands for it: today's wording where it was reworded, and otherwise a mark."""
    then, now = (
        dict.fromkeys(text for document in side for each in document.passages for text in statements(each))
        for side in (debated, today)
    )
    added, todays_text = [text for text in now if text not in then][:_MOST_COMPARED], "\n".join(now)
    gone = sorted(
        (text for text in then if text not in now and text not in todays_text), key=len, reverse=True
    )
    reworded = {text: get_close_matches(text, added, 1) for text in gone[:_MOST_COMPARED]}
    return {text: (reworded.get(text) or [_WITHHELD])[0] for text in gone}


def without_withdrawn(passage: str, withdrawn: Mapping[str, str]) -> str:
    for gone, stand_in in withdrawn.items():
        passage = passage.replace(gone, stand_in)
    return passage
