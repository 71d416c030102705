"""A full-text index of passages, in a temporary SQLite database."""

import math
import sqlite3
from array import array
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from debatespec.base.errors import SetupError
from debatespec.sources.excerpts import size_of
from debatespec.sources.passages import Passage
from debatespec.sources.search.terms import all_words_of, any_of, indexable

_TABLE = """CREATE VIRTUAL TABLE passages
USING fts5(words, headings, path, owners, tokenize='porter unicode61 remove_diacritics 2')"""
_RANK = "bm25(passages, 1.0, 0.7, 0.3, 0.0)"
_SHARED = "shared"
_FEEDBACK_PASSAGES = 20
_FEWEST_SIGHTINGS = 3
_COMPANIONS = 6
_SAMPLED_PASSAGES = 3_000
_NO_FTS5 = (
    "This Python's SQLite has no FTS5, which searching a large context needs. Use a Python from python.org, "
    "uv or your system's packages. Or set `context_budget: all`, or name fewer files."
)


class Hit(NamedTuple):
    file: int  # files and their passages are numbered as they were added
    passage: int
    size: int  # in bytes, with its headings
    wording: int  # equal for passages with the same words


class Index:
    def __init__(self) -> None:
        # With no name, the database spills into a temporary file, so a large one takes little memory.
        self._database = sqlite3.connect("", check_same_thread=False)
        try:
            self._database.execute(_TABLE)
        except sqlite3.OperationalError:
            raise SetupError(_NO_FTS5) from None
        self._hits = array("q")  # four numbers for each row
        self._files = 0
        self._known_companions: dict[tuple[str, ...], list[str]] = {}

    def __len__(self) -> int:
        return len(self._hits) // 4

    def add(self, path: str, owners: Collection[str], passages: Sequence[Passage]) -> None:
        """`owners` are the options whose own context the file is."""
        rows, whose = [], " ".join(map(_token, owners)) or _SHARED
        path = indexable(path)
        for number, passage in enumerate(passages):
            if passage.kind != "heading":  # it is read above each passage that stands under it
                above = " ".join((*passage.headings, *passage.columns))
                rows.append((len(self), indexable(passage.text), indexable(above), path, whose))
                self._hits.extend((self._files, number, size_of(passage), hash((passage.text, above))))
        self._database.executemany(
            "INSERT INTO passages(rowid, words, headings, path, owners) VALUES (?, ?, ?, ?, ?)", rows
        )
        self._files += 1

    def best(self, words: Sequence[str], most: int, option: str = "", names: Sequence[str] = ()) -> list[Hit]:
        """The passages with any of the words, best first. Words that often go with those raise the rank.

        With an `option`, they come from its own files, or have one of its `names` in them, above them or in
        their path. Without one, they come from the files that are no option's own.
        """
        query = f"owners: {_SHARED}"
        if option:
            named = f" OR ({query} AND {_anywhere(names)})" if any_of(names) else ""
            query = f"(owners: {_token(option)}{named})"
        if any_of(words):
            # The words stand in both parts, so they weigh twice as much as their companions.
            query += f" AND {_anywhere(words)} AND {_anywhere([*words, *self._companions(tuple(words))])}"
        return [Hit(*self._hits[4 * row : 4 * row + 4]) for row in self._ranked(query, most)]

    def _ranked(self, query: str, most: int) -> list[int]:
        select = f"SELECT rowid FROM passages WHERE passages MATCH ? ORDER BY {_RANK}, rowid LIMIT ?"
        return [row for (row,) in self._database.execute(select, (query, most))]

    def _companions(self, words: tuple[str, ...]) -> list[str]:
        """What the best passages for these words say far more often than others do.

        One vendor's "orally" is thus found from the others' "verbally or orally".
        """
        if words not in self._known_companions:
            counts = self._counts(self._ranked(_anywhere(words), _FEEDBACK_PASSAGES))
            sampled, usual = self._usual_counts

            def surprise(word: str) -> float:
                share = counts[word] / _FEEDBACK_PASSAGES
                return share * math.log(share / ((usual[word] + 1) / sampled))

            often = [word for word, count in counts.items() if count >= _FEWEST_SIGHTINGS]
            telling = [word for word in often if word not in words and surprise(word) > 0]
            self._known_companions[words] = sorted(telling, key=surprise, reverse=True)[:_COMPANIONS]
        return self._known_companions[words]

    @cached_property
    def _usual_counts(self) -> tuple[int, Counter[str]]:
        """The size of an even sample of the passages, and how many of them have each word."""
        sample = range(0, len(self), len(self) // _SAMPLED_PASSAGES + 1)
        return len(sample), self._counts(sample)

    def _counts(self, rows: Iterable[int]) -> Counter[str]:
        select = "SELECT words FROM passages WHERE rowid = ?"
        texts = (self._database.execute(select, (row,)).fetchone()[0] for row in rows)
        return Counter(word for text in texts for word in all_words_of(text))


def _anywhere(words: Iterable[str]) -> str:
    return f"{{words headings path}}: ({any_of(words)})"


def _token(option: str) -> str:
    """One word that stands for the option, and that the stemmer leaves alone."""
    return f"o{option.encode(errors='replace').hex()}0"
