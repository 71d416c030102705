"""Finds a chart by the marks of its axis, so that they are not taken for cells of a table beside it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from debatespec.sources.readers.pdf.geometry import Fragment, Ruling

_MARK = re.compile(r"[$€£¥]?([-−]?\d[\d,. ]{0,14}?) ?(?:[%kKMB$€]|bn)?")


def chart_in(fragments: list[Fragment], rules: Ruling) -> list[Fragment]:
    """The labels of one chart, if there is any."""
    for axis in _even_runs(fragments):
        if _is_axis(axis, fragments):
            return _labels(axis, fragments, rules)
    return []


def _value(fragment: Fragment) -> float | None:
    found = _MARK.fullmatch(fragment.text)
    try:
        return float(re.sub("[, ]", "", found[1]).replace("−", "-")) if found else None
    except ValueError:
        return None


def _even_runs(fragments: list[Fragment]) -> Iterator[list[Fragment]]:
    """Three or more numbers, one under the other, that fall by equal steps at equal distances."""
    aligned = defaultdict(list)
    for each in sorted(fragments, key=lambda each: each.baseline):
        if (value := _value(each)) is not None:
            for edge in (round(each.right / 2), -round(each.left / 2)):
                aligned[edge].append((each, value))
    for marks in aligned.values():
        run: list[Fragment] = []
        fall = distance = 0.0
        for (above, high), (below, low) in pairwise(marks):
            step = below.baseline - above.baseline
            if not (run and abs(high - low - fall) < 1e-6 and abs(step - distance) < 1):
                yield from [run] if len(run) > 2 else []
                run, fall, distance = [above] if high > low else [], high - low, step
            run += [below] if run else []
        yield from [run] if len(run) > 2 else []


def _is_axis(marks: list[Fragment], fragments: list[Fragment]) -> bool:
    """A table's column may fall evenly too, but it has a heading, and each of its cells has a row."""
    top = marks[0]
    reach = marks[1].baseline - top.baseline + 2 * top.size
    above = (each for each in fragments if 0 < top.baseline - each.baseline < reach)
    headings = [each for each in above if each.left < top.right and top.left - 2 * top.size < each.right]
    in_rows = sum(_has_row(each, fragments) for each in marks)
    if any(_has_row(each, fragments) for each in headings):
        return False
    return (_value(marks[-1]) == 0 and not (headings and in_rows == len(marks))) or 2 * in_rows < len(marks)


def _labels(marks: list[Fragment], fragments: list[Fragment], rules: Ruling) -> list[Fragment]:
    size, left, right = marks[0].size, min(each.left for each in marks), max(each.right for each in marks)
    top, bottom = marks[0].baseline - 3 * size, marks[-1].baseline + 3 * size
    level = [each for each in fragments if top < each.baseline < bottom]
    # The plot is as wide as its lines. Without them, it has the side that nothing else does.
    ends = [
        rule.end for rule in rules.horizontal.within(top, bottom) if 0 < rule.start - right + 1 < 3 * size
    ]
    if not ends and any(each.right < left for each in level):
        ends = [max(each.right for each in level)]
    end = max([right, *ends])
    around = [each for each in level if not left <= each.left <= end]
    # A legend or the axis's title stands close by, and in no row.
    near = (each for each in around if left - 3 * size < each.right and each.left < end + 5 * size)
    legend = [each for each in near if not _has_row(each, around)]
    return [each for each in level if left <= each.left <= end] + legend


def _has_row(one: Fragment, others: list[Fragment]) -> bool:
    return any(each is not one and abs(each.baseline - one.baseline) < 0.15 * one.size for each in others)
