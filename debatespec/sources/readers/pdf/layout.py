"""Puts a page's text in reading order. A PDF knows no columns or paragraphs, only where each letter is."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import median

from debatespec.sources.readers.markdown import is_figure
from debatespec.sources.readers.pdf.charts import chart_in
from debatespec.sources.readers.pdf.geometry import CELL_GAP, Fragment, Line, Ruling
from debatespec.sources.readers.pdf.tables import table_at

_BULLETS = "•◦▪■●○·*"
_LIST_MARKER = re.compile(rf"[{_BULLETS}]|\(?\w\w?[.)]|\[[ x]\]|[$€£¥]")
_DASHES = ("-", "–", "—")
_GUTTERS_TRIED = 12
_MOST_CHARTS = 8
_PROSE_LETTERS = 22  # in a typical line of a column
_BROKEN_WORD = re.compile(r"(?<=[^\W\d_]{2})-\n([a-zß-ÿа-я]\S*)\s?")


class Layout:
    def __init__(self, fragments: list[Fragment], rules: Ruling) -> None:
        self._rules = rules
        self.has_loose_figures = False  # figures stand side by side, and no table was made of them
        charts: list[str] = []
        while len(charts) < _MOST_CHARTS and (labels := chart_in(fragments, rules)):
            charts.append(f"Labels of a chart: {'; '.join(map(_line_text, self._lines(labels)))}")
            taken = set(map(id, labels))
            fragments = [each for each in fragments if id(each) not in taken]
        lowest = max(fragments, key=lambda each: each.baseline, default=None)
        others = [each for each in fragments if each is not lowest]
        if (
            lowest
            and lowest.text.isdigit()
            and all(each.baseline < lowest.baseline - 2 * lowest.size for each in others)
        ):
            self.blocks = [
                *self._region(others),
                *charts,
                lowest.text,
            ]  # the page's number belongs to no column
        else:
            self.blocks = [*self._region(fragments), *charts]

    def _region(self, fragments: list[Fragment]) -> Iterator[str]:
        lines = self._lines(fragments)
        for gutter in _gutters(fragments):
            for start, stop in _runs_clear_of(gutter, lines):
                band = [each for line in lines[start:stop] for each in line]
                left, right = (
                    [each for each in band if each.left < gutter],
                    [each for each in band if each.left >= gutter],
                )
                is_apart = _stand_apart(left, right)
                if (is_apart or _are_columns(left, right)) and not self._is_grid(left, right):
                    above, below = (
                        [each for line in part for each in line] for part in (lines[:start], lines[stop:])
                    )
                    sparser = min(left, right, key=_cells_a_line)
                    is_scattered = is_apart and _cells_a_line(sparser) < 2 and not _is_prose(sparser)
                    for part in (above, *_in_reading_order(left, right), below):
                        is_labels = is_scattered and part is sparser
                        yield from _paragraphs(self._lines(part)) if is_labels else self._region(part)
                    return
        yield from self._column(lines)

    def _is_grid(self, left: list[Fragment], right: list[Fragment]) -> bool:
        """Whether two rules or more cross both sides, which makes them cells."""
        top, bottom = min(each.baseline for each in left), max(each.baseline for each in left + right)
        places = [
            set(self._rules.horizontal.between(top, bottom, side[0].left + 1)) for side in (left, right)
        ]
        shared = places[0] & places[1]
        return bool(shared) and max(shared) - min(shared) > left[0].size

    def _lines(self, fragments: list[Fragment]) -> list[Line]:
        lines: list[Line] = []
        for each in sorted(fragments, key=lambda each: each.baseline):
            first = lines[-1][0] if lines else None
            if first and each.baseline - first.baseline < 0.45 * min(each.size, first.size):
                lines[-1].append(each)
            else:
                lines.append([each])
        return [self._joined(sorted(line, key=lambda each: each.left)) for line in lines]

    def _joined(self, line: Line) -> Line:
        """Joins a list's marker to its text, and words that the file holds out of order."""
        joined = line[:1]
        for each in line[1:]:
            last = joined[-1]
            gap = each.left - last.right
            if each.text == last.text and abs(each.left - last.left) < 0.2 * each.size:
                continue  # printed twice, to look bold
            is_marker = _LIST_MARKER.fullmatch(last.text) or (len(joined) == 1 and last.text in _DASHES)
            are_figures = last.text[-1].isdigit() and each.text[0].isdigit()
            is_near = gap < (4 if is_marker else 0.5 * CELL_GAP) * each.size and not are_figures
            if is_near and not self._rules.vertical.between(last.right - 1, each.left + 1, each.middle):
                space = " " if is_marker or abs(gap) > 0.17 * each.size else ""
                joined[-1] = replace(each, text=last.text + space + each.text, left=last.left)
            else:
                joined.append(each)
        return joined

    def _column(self, lines: list[Line]) -> Iterator[str]:
        prose: list[Line] = []
        index = 0
        while index < len(lines):
            if found := table_at(lines, index, self._rules):
                yield from _paragraphs(prose)
                yield found.text or "\n".join(map(_line_text, lines[index : index + found.lines]))
                self.has_loose_figures |= not found.text
                prose, index = [], index + found.lines
            else:
                self.has_loose_figures |= sum(is_figure(each.text) for each in lines[index]) > 3
                prose.append(lines[index])
                index += 1
        yield from _paragraphs(prose)


def _gutters(fragments: list[Fragment]) -> list[float]:
    """Just left of where several lines start, or of where the file goes back up the page."""
    starts = Counter(round(each.left) for each in fragments)
    margin = min(starts, default=0) + 40
    places = [x for x, count in starts.most_common() if count > 2 and x > margin][:_GUTTERS_TRIED]
    in_order = sorted(fragments, key=lambda each: each.order)
    turns = [
        n for n, (one, other) in enumerate(pairwise(in_order), 1) if other.baseline < one.baseline - one.size
    ]
    for turn in turns[:_GUTTERS_TRIED]:
        for near in (in_order[turn : turn + 8], in_order[max(turn - 8, 0) : turn]):
            places.append(round(min(each.left for each in near)))
    return [x - 1.5 for x in dict.fromkeys(places) if x > margin]


def _runs_clear_of(gutter: float, lines: list[Line]) -> Iterator[tuple[int, int]]:
    start = 0
    for index, line in enumerate(lines):
        is_crossed = any(each.left < gutter < each.right for each in line)
        if is_crossed or (index and line[0].baseline - lines[index - 1][0].baseline > 3.2 * line[0].size):
            yield start, index
            start = index + is_crossed
    yield start, len(lines)


def _are_columns(left: list[Fragment], right: list[Fragment]) -> bool:
    """Whether two sides are read one after the other, unlike a table's, which are read across."""
    if len(left) < 2 or len(right) < 2:
        return False
    if _crossings(left, right) > 2:
        return _flows(left) and _flows(right)
    are_lists = all(2 * sum(each.text[0] in _BULLETS for each in side) > len(side) for side in (left, right))
    return are_lists or _flows(left) or _flows(right) or (_is_prose(left) and _is_prose(right))


def _crossings(left: list[Fragment], right: list[Fragment]) -> int:
    """How often the file goes from one side to the other. In a table, it does so in each row."""
    by_order = sorted([(each.order, False) for each in left] + [(each.order, True) for each in right])
    return sum(one[1] != other[1] for one, other in pairwise(by_order))


def _stand_apart(left: list[Fragment], right: list[Fragment]) -> bool:
    """Whether one side is a table, and the other something else, such as a chart, that ignores its rows."""
    if min(len(left), len(right)) < 3 or any(each.order < 0 for each in left + right):
        return False
    one, other = (Counter(round(each.baseline) for each in side) for side in (left, right))
    lines = min(len(one), len(other))
    has_table = any(sum(count > 1 for count in side.values()) > 2 for side in (one, other))
    if not has_table or not all(any(is_figure(each.text) for each in side) for side in (left, right)):
        return False
    shared = sum(any(baseline + step in other for step in (-1, 0, 1)) for baseline in one)
    return lines > 1 and shared < 0.75 * lines and _crossings(left, right) <= min(lines, 4)


def _cells_a_line(side: list[Fragment]) -> float:
    return len(side) / len({round(each.baseline) for each in side}) if side else 0


def _is_prose(side: list[Fragment]) -> bool:
    return len(side) > 2 and median(len(each.text.encode()) for each in side) >= _PROSE_LETTERS


def _flows(side: list[Fragment]) -> bool:
    """Whether sentences run on from line to line."""
    run_on = sum(unicodedata.category(each.text[0]) in ("Ll", "Lo") for each in side)
    return _is_prose(side) and run_on >= 0.4 * len(side)


def _in_reading_order(left: list[Fragment], right: list[Fragment]) -> list[list[Fragment]]:
    right_to_left = sum(unicodedata.bidirectional(each.text[0]) in ("R", "AL") for each in left)
    return [right, left] if 2 * right_to_left > len(left) else [left, right]


def _paragraphs(lines: list[Line]) -> Iterator[str]:
    if not lines:
        return
    steps = [below[0].baseline - above[0].baseline for above, below in pairwise(lines)]
    text = _line_text(lines[0])
    usual = median(steps) if len(steps) > 3 else 0
    for step, line in zip(steps, lines[1:], strict=True):
        is_apart = step > max(1.3 * usual, 1.6 * line[0].size)
        text += ("\n\n" if is_apart else "\n") + _line_text(line)
    yield _BROKEN_WORD.sub(r"\1\n", text).strip()


def _line_text(line: Line) -> str:
    text = line[0].text
    for last, each in pairwise(line):
        are_figures = last.text[-1].isdigit() and each.text[0].isdigit()
        text += (" | " if are_figures or each.left - last.right > 3 * each.size else " ") + each.text
    return text
