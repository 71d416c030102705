"""Text as FTS5 indexes it, and words as FTS5 is asked for them. A user's words are never its syntax."""

import re
from collections.abc import Iterable

# These scripts put no spaces between words, so each pair of characters stands for a word.
_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\uff66-\uff9f\uac00-\ud7af]+")
_WORD = re.compile(r"[^\W_]+")
_COMMON = """a about after all also an and any are as at be been before being both but by can could did do
does each for from had has have how if in into is it its may might more most must no not of on one only or
other our out over per shall should so some such than that the their them then there these they this those
to under up us use was we were what when where which while who will with within would you your"""
_COMMON_WORDS = frozenset(_COMMON.split())
_MOST_WORDS = 60


def indexable(text: str) -> str:
    return text if text.isascii() else _UNSPACED.sub(lambda run: f" {' '.join(_pairs(run[0]))} ", text)


def all_words_of(indexed: str) -> list[str]:
    """Each word once, less those that every English text has."""
    return [word for word in dict.fromkeys(_WORD.findall(indexed.lower())) if word not in _COMMON_WORDS]


def words_of(text: str) -> list[str]:
    return all_words_of(indexable(text))[:_MOST_WORDS]


def any_of(texts: Iterable[str]) -> str:
    """A query for any of these, each as a whole phrase. It is empty where they have no word."""
    phrases = dict.fromkeys(" ".join(_WORD.findall(indexable(text).lower())) for text in texts)
    return " OR ".join(f'"{phrase}"' for phrase in phrases if phrase)


def _pairs(run: str) -> list[str]:
    return [run[start : start + 2] for start in range(max(len(run) - 1, 1))]
