"""A full-text index of passages, in a temporary SQLite database. It keeps their sizes, and not their text."""

import sqlite3
from array import array
from collections.abc import Collection, Sequence
from typing import NamedTuple

from debatespec.base.errors import SetupError
from debatespec.sources.excerpts import size_of
from debatespec.sources.passages import Passage
from debatespec.sources.search.terms import any_of, indexable

_TABLE = """CREATE VIRTUAL TABLE passages
USING fts5(words, headings, path, owners, content='', tokenize='porter unicode61 remove_diacritics 2')"""
_RANK = "bm25(passages, 1.0, 0.7, 0.3, 0.0)"
_SHARED = "shared"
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
        """The passages with any of the words, best first.

        With an `option`, they come from its own files, or have one of its `names` in them, above them or in
        their path. Without one, they come from the files that are no option's own.
        """
        whose = f"owners: {_SHARED}"
        if option:
            named = f" OR ({whose} AND {{words headings path}}: ({any_of(names)}))" if any_of(names) else ""
            whose = f"owners: {_token(option)}{named}"
        wanted = f"{{words headings path}}: ({any_of(words)}) AND " if any_of(words) else ""
        query = f"SELECT rowid FROM passages WHERE passages MATCH ? ORDER BY {_RANK}, rowid LIMIT ?"
        rows = self._database.execute(query, (f"{wanted}({whose})", most))
        return [Hit(*self._hits[4 * row : 4 * row + 4]) for (row,) in rows]


def _token(option: str) -> str:
    """One word that stands for the option, and that the stemmer leaves alone."""
    return f"o{option.encode(errors='replace').hex()}0"
