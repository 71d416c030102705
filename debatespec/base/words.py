"""Words and terms in any script."""

import re
from functools import lru_cache

from debatespec.base.text import fold

_HAN_AND_KANA = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
_THAI_TO_KHMER = "\u0e00-\u0fff\u1000-\u109f\u1780-\u17ff"
# Scripts that put no space between words, with the characters in an average word.
_UNSPACED = ((re.compile(f"[{_HAN_AND_KANA}]+"), 2), (re.compile(f"[{_THAI_TO_KHMER}]+"), 4))
_SPACED_WORD = re.compile(r"\w\S*")
# Indic vowel signs are not \w. An identifier such as os.path or read-through is one term.
_WORD = r"[\w\u0900-\u0dff]+"
_TERM = re.compile(rf"{_WORD}(?:['.-]{_WORD})*")

_STOP_WORDS = """
    a about above after again all also am an and any are as at be because been before being below between
    both but by can could did do does doing down during each few for from further had has have having he her
    here hers him his how i if in into is it it's its itself just may me might more most must my no nor not
    now of off on once only or other our ours out over own same shall she should so some such than that the
    their theirs them then there these they this those through to too under until up us very was we were what
    when where which while who whom why will with would you your yours
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())


def count_words(text: str) -> int:
    unspaced = 0
    for script, word_length in () if text.isascii() else _UNSPACED:
        unspaced += sum(-(-len(run) // word_length) for run in script.findall(text))
        text = script.sub(" ", text)
    return unspaced + len(_SPACED_WORD.findall(text))


@lru_cache(maxsize=256)  # every seat of a round reads the same positions
def terms(text: str) -> frozenset[str]:
    """Distinct words and identifiers, less stop words. Unspaced scripts give overlapping pairs."""
    text = fold(text).replace("’", "'")
    found: set[str] = set()
    for script, _ in () if text.isascii() else _UNSPACED:
        for run in script.findall(text):
            found.update(run[start : start + 2] for start in range(max(len(run) - 1, 1)))
        text = script.sub(" ", text)
    return frozenset(found.union(_TERM.findall(text)) - STOP_WORDS)


def stems(text: str) -> frozenset[str]:
    """The terms' first letters, so that "saves" and "saved" are alike."""
    return frozenset(term.removesuffix("'s").removesuffix("s")[:4] for term in terms(text))
