"""Sentences that the seats once read, and that no new turn may be sent."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from debatespec.sources.documents import Document
from debatespec.sources.sentences import statements

_WITHHELD = "[withheld]"
_MOST_COMPARED = 200
_FEWEST_WORDS = 4
_STOPS = ".!?。"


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


def without_withdrawn(data: Any, withdrawn: Mapping[str, str], names: Iterable[str]) -> Any:
    """A prompt's data with none of the sentences in any text, whether it is a passage or a seat repeats it.

    One that is in a name, as a heading may be an option's, stays.
    """
    named = _bare("\n".join(names))
    patterns = [
        (_bare(gone), _pattern(gone, new), new) for gone, new in withdrawn.items() if _bare(gone) not in named
    ]

    def cleared(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: cleared(each) for key, each in value.items()}
        if isinstance(value, list | tuple):
            return list(map(cleared, value))
        if isinstance(value, str):
            said = _bare(value)
            for gone, pattern, stand_in in patterns:
                if gone in said:
                    value = stand_in.join(re.split(pattern, value))
        return value

    return cleared(data)


def _pattern(sentence: str, stand_in: str) -> str:
    """A seat that works a sentence into its own drops the capital and the stop.

    A few words must be exact, and so must those that today's wording still holds.
    """
    is_loose = len(sentence.split()) >= _FEWEST_WORDS and _bare(sentence) not in _bare(stand_in)
    words = r"\s+".join(map(re.escape, (sentence.rstrip(_STOPS) if is_loose else sentence).split()))
    return rf"(?<![A-Za-z\d]){f'(?i:{words})[{_STOPS}]?' if is_loose else words}(?![A-Za-z\d])"


def _bare(text: str) -> str:
    return " ".join(text.lower().split()).rstrip(_STOPS)
