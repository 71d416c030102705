"""Filling the budget. Each option and row has a search of its own, and they take turns."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from debatespec.sources.search.index import Hit, Index
from debatespec.sources.search.terms import words_of

TOPIC = "the topic"

_MOST_HITS = 600  # of all searches together; weaker ones would only add to the bill
_FEWEST_HITS = 25  # of one search
_SHARE_WITHOUT_A_CELL = 0.3  # of a cell's share, for a search that is about no option or no row


@dataclass(frozen=True)
class Question:
    topic: str
    options: Sequence[str] = ()
    rows: Mapping[str, str] = field(default_factory=dict)  # each one's description, by its name
    more_words: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by option, row or TOPIC


@dataclass(frozen=True)
class _Search:
    words: Sequence[str]
    share: float = 1
    option: str = ""
    names: Sequence[str] = ()


def select(index: Index, question: Question, room: int, file_sizes: Sequence[int]) -> set[Hit]:
    """The passages that fit in `room` bytes. A file's first passage also costs its entry in `file_sizes`."""
    searches = list(_searches(question))
    most = max(_FEWEST_HITS, _MOST_HITS // len(searches))
    found = [index.best(each.words, most, each.option, each.names) for each in searches]
    if not any(found):  # the files' beginnings say more than nothing does
        found[0] = index.best((), _MOST_HITS)
    queues = [_without_copies(hits) for hits in found]
    chosen: set[Hit] = set()
    files: set[int] = set()
    turns = sorted((1 / search.share, number) for number, search in enumerate(searches))
    while turns:
        taken, number = heapq.heappop(turns)
        if (hit := next(queues[number], None)) is None:
            continue
        cost = hit.size + (0 if hit.file in files else file_sizes[hit.file])
        if hit not in chosen and cost <= room:
            room -= cost
            chosen.add(hit)
            files.add(hit.file)
        heapq.heappush(turns, (taken + 1 / searches[number].share, number))
    return chosen


def _searches(question: Question) -> Iterator[_Search]:
    def words(name: str, text: str) -> list[str]:
        return words_of(" ".join([text, *question.more_words.get(name, ())]))

    topic = words(TOPIC, question.topic)
    rows = [words(name, f"{name} {description}") for name, description in question.rows.items()]
    minor = _SHARE_WITHOUT_A_CELL if rows else 1
    names = {option: _names(option, question) for option in question.options}
    for row in rows:
        yield from (_Search(row, 1, option, names[option]) for option in names)
    yield from (_Search(topic, minor, option, names[option]) for option in names)
    yield from (_Search((), minor, option, names[option]) for option in names)
    yield _Search(topic, minor)
    yield from (_Search(row, minor if names else 1) for row in rows)


def _names(option: str, question: Question) -> list[str]:
    """Its name, each word of it that no other option has, and what else the documents may call it."""
    others = {word for other in question.options if other != option for word in words_of(other)}
    own = [word for word in words_of(option) if word not in others and not word.isdigit()]
    proper = [word for word in own if word not in option and word not in words_of(question.topic)]
    return [option, *(proper or own), *question.more_words.get(option, ())]


def _without_copies(hits: Sequence[Hit]) -> Iterator[Hit]:
    seen = set()
    for hit in hits:
        if hit.wording not in seen:
            seen.add(hit.wording)
            yield hit
