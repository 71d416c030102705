"""The passages that were read of a searched file: how they are shown, and finding them after an edit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from debatespec.sources.passages import Passage

_LEAST_LIKENESS = 0.5  # from which an edited passage is taken for the same one
_MOST_COMPARED = 300


def excerpt_text(passages: Sequence[Passage], *, with_lines: bool = False) -> str:
    """Each passage under its place and headings, which are given again only where they change."""
    lines: list[str] = []
    before = None
    for passage in passages:
        above = _above(passage)
        if above != before:
            lines += above
        is_next_row = passage.separator and above == before and not with_lines
        if is_next_row:
            lines.pop()
        label = f"[line {passage.line}] " if with_lines and not passage.place else ""
        lines += [label + passage.text, ""]
        before = above
    return "\n".join(lines)


def size_of(passage: Passage) -> int:
    """The most bytes that it adds to an excerpt."""
    return sum(len(line.encode(errors="replace")) + 1 for line in (*_above(passage), passage.text, ""))


def _above(passage: Passage) -> list[str]:
    page = None if passage.separator and ", row " in (passage.place or "") else passage.place
    title = " > ".join(filter(None, (page, *passage.headings)))
    columns = passage.separator.join(passage.columns)
    return [f"## {title}" if title else "[...]", *filter(None, (*passage.notes, columns))]


def meaning_of(passage: Passage) -> tuple[str, ...]:
    """All that a person reads in it and above it. Its place is no part of that."""
    return (passage.words, *passage.headings, *passage.notes)


def followed(read: Sequence[Passage], today: Sequence[Passage]) -> list[Passage | None]:
    """What each passage that was read is today: itself at its new place, its edited form, or None."""
    same = defaultdict(list)
    for passage in today:
        same[meaning_of(passage)].append(passage)
    found: list[Passage | None] = []
    for passage in read:
        places = same[meaning_of(passage)]
        nearest = min(places, key=lambda each: abs(each.line - passage.line), default=None)
        if nearest:
            places.remove(nearest)
        found.append(nearest)
    taken = set(found)
    for number, passage in enumerate(read):
        if found[number] is None:
            found[number] = _edited(passage, [each for each in today if each not in taken])
            taken.add(found[number])
    return found


def _edited(passage: Passage, today: Sequence[Passage]) -> Passage | None:
    words = passage.words.split()
    near = sorted(today, key=lambda each: (each.words != passage.words, abs(each.line - passage.line)))
    likeness = {
        each: SequenceMatcher(None, words, each.words.split(), autojunk=False).ratio()
        for each in near[:_MOST_COMPARED]
        if each.kind != "heading"
    }
    best = max(likeness, key=likeness.__getitem__, default=None)
    return best if best and likeness[best] >= _LEAST_LIKENESS else None


def at_todays_places(read: Sequence[Passage], today: Sequence[Passage]) -> tuple[Passage, ...]:
    """The passages as they were read. One that has only moved has its new place."""
    pairs = zip(read, followed(read, today), strict=True)
    placed = (now if now and meaning_of(now) == meaning_of(then) else then for then, now in pairs)
    return tuple(sorted(placed, key=lambda each: each.start))


def changed_passages(read: Sequence[Passage], today: Sequence[Passage]) -> tuple[str, str] | None:
    """Two texts that are blank but for the passages that changed, each at today's line; None if none did."""
    before, after = [], []
    for then, now in zip(read, followed(read, today), strict=True):
        if now is None:
            before.append(then)
        elif meaning_of(then) != meaning_of(now):
            is_moved_under = then.words == now.words  # then what changed stands above it
            before.append(replace(_with_headings(then) if is_moved_under else then, line=now.line))
            after.append(_with_headings(now) if is_moved_under else now)
    return ("\n".join(_on_their_lines(before)), "\n".join(_on_their_lines(after))) if before else None


def _with_headings(passage: Passage) -> Passage:
    return replace(passage, text=f"{' > '.join((*passage.headings, *passage.notes))}: {passage.words}")


def _on_their_lines(passages: Sequence[Passage]) -> Iterator[str]:
    line = 1
    for passage in sorted(passages, key=lambda each: each.line):
        yield from [""] * (passage.line - line)
        yield passage.text
        line = max(line, passage.line) + passage.text.count("\n") + 1
