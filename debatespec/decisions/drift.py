"""The lines on which a text has changed, those that the debate cited first.

A terminal and `diff` show both sides. A stored output gets only today's words, since what a person has
removed must not live on in it.
"""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher, get_close_matches
from itertools import takewhile, zip_longest
from typing import NamedTuple

from pydantic import BaseModel

from debatespec.base.text import clean, fold, plural
from debatespec.result import Quotation, Result
from debatespec.result.people import DriftedLine
from debatespec.sources.places import place_of

BACKGROUND = "background"

_MOST_SHOWN = 12
_MOST_STORED = 20
_WIDTH = 160
_MOST_ALIGNED = 1_000  # difflib is quadratic, and a context file may have a million lines
_MOST_PAIRED = 20
_SHORTEST_PART = 12  # of a quotation that runs over several lines

_Numbered = tuple[int, str]


class ChangedLine(NamedTuple):
    line: int  # in today's text. For a line that was removed, the one that now follows
    before: str | None
    after: str | None
    is_cited: bool


def cited_words(results: Iterable[Result | None]) -> dict[str, set[str]]:
    """By file, the folded words that these debates quoted from it."""
    cited: dict[str, set[str]] = {}
    for result in filter(None, results):
        for quotation in _quotations([result.decisions, result.turns, result.summary]):
            words = filter(None, map(fold, (quotation.text, quotation.words)))
            cited.setdefault(quotation.file or BACKGROUND, set()).update(words)
        for finding in (each.finding for each in result.decisions if each.finding and each.finding.verified):
            cited.setdefault(finding.file, set()).add(fold(finding.quotation))
    return cited


def changed_lines(before: str, after: str, cited: Iterable[str] = ()) -> list[ChangedLine]:
    """Cited lines first, and then in the file's order. Blank lines do not count."""
    quotations = list(cited)
    changes = [
        ChangedLine(line, old, new, old is not None and _is_cited(old, quotations))
        for line, old, new in _pairs(before.split("\n"), after.split("\n"))
    ]
    return sorted(changes, key=lambda change: (not change.is_cited, change.line))


def patch(changes: Sequence[ChangedLine]) -> list[str]:
    """The first few, as removed and added lines."""
    sides = [(sign, text, each) for each in changes for sign, text in (("-", each.before), ("+", each.after))]
    present = [(sign, text, change) for sign, text, change in sides if text is not None]
    shown = [f"{sign} {_clipped(text, change)}" for sign, text, change in present[:_MOST_SHOWN]]
    rest = len(present) - len(shown)
    return [*shown, f"… and {plural(rest, 'more line')}"] if rest else shown


class Drift:
    """What has changed in the texts under a recording."""

    def __init__(
        self, texts: Iterable[tuple[str | None, str | None, str | None]], result: Result | None
    ) -> None:
        """Each text is a path, which is None for the background, and its words before and after."""
        cited = cited_words([result])
        files = [
            (
                path or BACKGROUND,
                after,
                changed_lines(before or "", after or "", cited.get(path or BACKGROUND, ())),
            )
            for path, before, after in texts
        ]
        self._files = sorted(files, key=lambda file: not any(change.is_cited for change in file[2][:1]))

    def for_outputs(self) -> list[DriftedLine]:
        """A file that is gone has no place to give."""
        every = [(path, text, each) for path, text, changes in self._files if text for each in changes]
        every.sort(key=lambda found: not found[2].is_cited)
        return [
            DriftedLine(
                file=path,
                line=change.line,
                place=place_of(path, text, change.line),
                text=_clipped(change.after or "", change),
                is_cited=change.is_cited,
            )
            for path, text, change in every[:_MOST_STORED]
        ]

    def for_terminal(self) -> list[str]:
        """For each of the first few changes, its place, and its line before and after."""
        every = [(path, text, each) for path, text, changes in self._files for each in changes]
        every.sort(key=lambda found: not found[2].is_cited)
        lines = []
        for path, text, change in every[: _MOST_SHOWN // 2]:
            place = place_of(path, text or "", change.line)
            where = f"{path}, {place}" if place else f"{path}:{change.line}" if text else path
            lines += [
                where + (" (cited)" if change.is_cited else ""),
                *(f"  {line}" for line in patch([change])),
            ]
        rest = len(every) - _MOST_SHOWN // 2
        return [*lines, f"… and {plural(rest, 'more line')}"] if rest > 0 else lines


def _quotations(value: object) -> Iterator[Quotation]:
    if isinstance(value, Quotation):
        yield from [value] if value.verified else ()
    elif isinstance(value, BaseModel | dict):
        yield from _quotations(list(dict(value).values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _quotations(item)


def _is_cited(line: str, quotations: Sequence[str]) -> bool:
    folded = fold(line) if quotations else ""
    return any(each in folded or (len(folded) >= _SHORTEST_PART and folded in each) for each in quotations)


def _pairs(old: list[str], new: list[str]) -> Iterator[tuple[int, str | None, str | None]]:
    for removed, added, line in _runs(old, new):
        removed = [text for text in removed if text.strip()]
        added = [(number, text) for number, text in added if text.strip()]
        # Where as many lines came as went, each replaces the one in its place. Otherwise, the likest.
        for text in list(removed) if len(added) != len(removed) <= _MOST_PAIRED >= len(added) else ():
            starts = {each[1][: 2 * _WIDTH]: each for each in reversed(added)}
            for start in get_close_matches(text[: 2 * _WIDTH], starts, n=1):
                removed.remove(text)
                added.remove(starts[start])
                yield starts[start][0], text, starts[start][1]
        for before, after in zip_longest(removed, added):
            yield (after[0], before, after[1]) if after else (line, before, None)


def _runs(old: list[str], new: list[str]) -> Iterator[tuple[list[str], list[_Numbered], int]]:
    """Each run of removed lines, the numbered lines that came in its place, and the line where it stood."""
    start = _alike(old, new)
    end = _alike(old[start:][::-1], new[start:][::-1])
    old, new = old[start : len(old) - end], new[start : len(new) - end]
    numbered = list(enumerate(new, start + 1))
    if max(len(old), len(new)) > _MOST_ALIGNED:
        olds, news = set(old), set(new)
        yield (
            [text for text in old if text not in news],
            [each for each in numbered if each[1] not in olds],
            start + 1,
        )
        return
    for tag, first, last, new_first, new_last in SequenceMatcher(None, old, new).get_opcodes():
        if tag != "equal":
            yield old[first:last], numbered[new_first:new_last], start + new_first + 1


def _alike(one: Sequence[str], other: Sequence[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _clipped(text: str, change: ChangedLine) -> str:
    """A long line, from shortly before the place where its two sides part."""
    parting = _alike(change.before or "", change.after or "")
    start = max(0, parting - _WIDTH // 3) if len(text) > _WIDTH else 0
    end = start + _WIDTH
    words = clean(text[start:end]).replace("\n", " ").strip()
    return f"{'…' if start else ''}{words}{'…' if end < len(text) else ''}"
